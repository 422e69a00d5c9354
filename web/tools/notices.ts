// The licences of what goes into the pages, which ask to travel with it.
import { readFileSync } from "node:fs";
import { inProject } from "./places.ts";

const read = (path: string): string => readFileSync(inProject(path), "utf8").replaceAll("*/", "* /");

/** `sources` are the paths of all that a page's script was bundled from. */
export function licenceNotices(sources: string[]): string {
  const packages = new Set(sources.flatMap((path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const licences: [string, string][] = [
    ["Retrace", read("LICENSE")],
    ["libx86emu", read("build/web/engine/_deps/x86emu-src/LICENSE")],
    [
      "Also in the engine",
      "{fmt} (MIT), CLI11 (BSD-3-Clause), and Emscripten (MIT) with musl (MIT) and libc++ (Apache-2.0 with LLVM's exception).\n",
    ],
    ...[...packages].sort().map((name): [string, string] => [name, read(`web/node_modules/${name}/LICENSE`)]),
  ];
  const names = new Map<string, string[]>();
  for (const [name, text] of licences) names.set(text, [...(names.get(text) ?? []), name]);
  return [...names].map(([text, holders]) => `${holders.join(", ")}:\n\n${text}`).join("\n");
}
