import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { requireRoom } from "../engine/limits.ts";
import type { Files } from "../engine/page.ts";

/** Without "..", and without what macOS adds to a folder. Empty if nothing is left. */
export function tidyPath(path: string): string {
  const parts = path.split(/[/\\]/).filter((part) => !["", ".", ".."].includes(part));
  if (parts.length === 0 || parts.includes("__MACOSX") || parts.includes(".DS_Store")) return "";
  return parts.join("/") + (/[/\\]$/.test(path) ? "/" : "");
}

/** `name` is for messages. The sizes are checked before anything is unpacked. */
export function unzip(name: string, archive: Uint8Array): Files {
  let count = 0;
  let size = 0;
  const measure = ({ originalSize }: { originalSize: number }): boolean => {
    ++count;
    size += originalSize;
    return false;
  };
  const read = (filter?: typeof measure): [string, Uint8Array][] => {
    try {
      return Object.entries(unzipSync(archive, { filter }));
    } catch (cause) {
      throw new Error(`${name} cannot be unpacked: ${(cause as Error).message}.`, { cause });
    }
  };
  read(measure);
  requireRoom(`${name} holds`, count, size);
  const files: Files = new Map(read().map(([path, bytes]) => [tidyPath(path), bytes]));
  files.delete("");
  return files;
}

/** The same files give the same bytes. */
export const zip = (files: Files): Uint8Array =>
  zipSync(
    Object.fromEntries(
      [...files].map(([path, bytes]) => (path.endsWith("/") ? [path.slice(0, -1), {}] : [path, bytes])),
    ),
    {
      level: 9,
      mtime: new Date(2000, 0, 1),
    },
  );

export const toBase64Url = (bytes: Uint8Array): string =>
  btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

export const fromBase64Url = (text: string): Uint8Array =>
  strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
