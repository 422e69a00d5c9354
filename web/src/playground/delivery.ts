// What a drop or a choice of files holds.
import { withoutFolders } from "../drive/files.ts";
import type { Delivery } from "../drive/intake.ts";
import { isProgram, stemOf } from "../drive/paths.ts";

/** Takes a program out of the folders that hold nothing else. A folder of data keeps its name, which may be needed. */
export function withoutWrapping(delivery: Delivery): Delivery {
  const paths = [...delivery.files.keys()];
  const [top = ""] = paths[0]?.split("/") ?? [];
  if (!paths.some(isProgram) || !paths.every((path) => path.startsWith(`${top}/`))) return delivery;
  const files = new Map([...delivery.files].map(([path, bytes]) => [path.slice(top.length + 1), bytes]));
  files.delete("");
  return withoutWrapping({ name: top, files });
}

/** The one that is named like its folder, or else the largest of those nearest the top. */
export function likeliestProgram({ name, files }: Delivery): string | undefined {
  const rank = (path: string): number =>
    (stemOf(path).toUpperCase() === name.toUpperCase() ? 1e12 : 0) -
    1e9 * path.split("/").length +
    (files.get(path)?.length ?? 0);
  return [...files.keys()].filter(isProgram).sort((a, b) => rank(b) - rank(a))[0];
}

const compiled = /\.(exe|com)$/i;

const kinds: [RegExp, string][] = [
  [compiled, "a compiled program"],
  [/\.(png|jpe?g|gif|bmp|pcx|webp|heic|svg)$/i, "a picture"],
  [/\.(wav|voc|mid|mod|mp3|ogg)$/i, "a sound"],
  [/\.(txt|md|docx?|pdf|html?)$/i, "a document"],
  [/\.(rar|7z|arj|lzh|lha|gz|tar)$/i, "an archive that must be unpacked first"],
  [/\.bi$/i, "an include file"],
];

/** For a delivery that has no program. */
export function describeData({ name, files }: Delivery): string {
  const paths = withoutFolders(files.keys());
  const [first = ""] = paths;
  const kind = kinds.find(([form]) => form.test(first))?.[1] ?? "a data file";
  const what =
    name === "" && paths.length === 1
      ? `${first} is ${kind}, not a BASIC program.`
      : `There is no BASIC program (.BAS) in ${name || "that"}.`;
  const note = paths.some((path) => compiled.test(path)) ? " Retrace runs only a program's source, its .BAS." : "";
  return `${what}${note} Add it only if the open program reads it.`;
}
