// The licences of what goes into the pages, which ask to travel with it.
import { readFileSync } from "node:fs";
import { inProject } from "./places.ts";

const read = (path: string): string => readFileSync(inProject(path), "utf8").replaceAll("*/", "* /");

function editorLicences(): [string, string][] {
  const { packages }: { packages: Record<string, { dev?: boolean }> } = JSON.parse(read("web/package-lock.json"));
  return Object.entries(packages)
    .filter(([path, { dev }]) => path !== "" && !dev)
    .map(([path]) => [path.replace("node_modules/", ""), read(`web/${path}/LICENSE`)]);
}

export function licenceNotices(withEditor: boolean): string {
  const licences: [string, string][] = [
    ["Retrace", read("LICENSE")],
    ["libx86emu", read("build/web/engine/_deps/x86emu-src/LICENSE")],
    [
      "Also in the engine",
      "{fmt} (MIT), CLI11 (BSD-3-Clause), and Emscripten (MIT) with musl (MIT) and libc++ (Apache-2.0 with LLVM's exception).\n",
    ],
    ...(withEditor ? editorLicences() : []),
  ];
  const names = new Map<string, string[]>();
  for (const [name, text] of licences) names.set(text, [...(names.get(text) ?? []), name]);
  return [...names].map(([text, holders]) => `${holders.join(", ")}:\n\n${text}`).join("\n");
}
