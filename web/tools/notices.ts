// The licences of what goes into the pages, which ask to travel with it.
import { readFileSync } from "node:fs";
import { inProject } from "./places.ts";

const read = (path: string): string => readFileSync(inProject(path), "utf8").replaceAll("*/", "* /");

/** `sources` are the paths of all that a page's script was bundled from. */
export function licenceNotices(sources: string[]): string {
  const packages = new Set(sources.flatMap((path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const licences: [string, string][] = [
    ["Retrace and its engine", read("NOTICES.txt")],
    ...[...packages].sort().map((name): [string, string] => [name, read(`web/node_modules/${name}/LICENSE`)]),
  ];
  const names = new Map<string, string[]>();
  for (const [name, text] of licences) names.set(text, [...(names.get(text) ?? []), name]);
  return [...names].map(([text, holders]) => `${holders.join(", ")}:\n\n${text}`).join("\n");
}
