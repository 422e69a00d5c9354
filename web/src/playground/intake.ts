// What the user drops or chooses: files, folders and zips.
import { requireRoom, sizeOf } from "../engine/limits.ts";
import type { Files } from "../engine/page.ts";
import { folderOf, isProgram, stemOf } from "../engine/paths.ts";
import { tidyPath, unzip } from "./zip.ts";

/** A folder has no file. */
type Offered = [path: string, file?: File];

export interface Delivery {
  /** Of the one folder or zip that it all came in, or empty. */
  name: string;
  files: Files;
}

async function* walk(entry: FileSystemEntry): AsyncGenerator<Offered> {
  if (entry.isFile) {
    yield [entry.fullPath, await new Promise<File>((got, failed) => (entry as FileSystemFileEntry).file(got, failed))];
    return;
  }
  yield [`${entry.fullPath}/`];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed));
    if (batch.length === 0) return;
    for (const inner of batch) yield* walk(inner);
  }
}

/** Call it within the drop's event: the browser then takes the items away. */
export function takeDropped(transfer: DataTransfer): Promise<Delivery> {
  const items = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  async function* offered(): AsyncGenerator<Offered> {
    for (const item of items) {
      if (item instanceof File) yield [item.name, item];
      else if (item) yield* walk(item);
    }
  }
  return take(offered());
}

export const takeChosen = (chosen: File[]): Promise<Delivery> => take(chosen.map((file) => [file.name, file]));

async function take(offered: AsyncIterable<Offered> | Offered[]): Promise<Delivery> {
  const files: Files = new Map();
  let name = "";
  let size = 0;
  for await (const [given, file] of offered) {
    const path = tidyPath(given);
    if (path === "") continue;
    size += file?.size ?? 0;
    requireRoom(`With ${path}, that is`, files.size + 1, size);
    const bytes = new Uint8Array((await file?.arrayBuffer()) ?? new ArrayBuffer(0));
    const isArchive = folderOf(path) === "" && /\.zip$/i.test(path);
    if (isArchive) name = stemOf(path);
    for (const [inner, content] of isArchive ? unzip(path, bytes) : [[path, bytes] as const]) {
      if (files.has(inner) && !inner.endsWith("/")) throw new Error(`${inner} comes twice. Open one at a time.`);
      files.set(inner, content);
    }
    if (isArchive) size = sizeOf(files);
  }
  requireRoom("That is", files.size, size);
  return withoutWrapping({ name, files: withoutFilledFolders(files) });
}

function withoutFilledFolders(files: Files): Files {
  const filled = new Set([...files.keys()].map((path) => folderOf(path.replace(/\/$/, ""))));
  return new Map([...files].filter(([path]) => !filled.has(path)));
}

// A folder of data keeps its name, since a program may look for it.
function withoutWrapping(delivery: Delivery): Delivery {
  const paths = [...delivery.files.keys()];
  const [top = ""] = paths[0]?.split("/") ?? [];
  if (!paths.some(isProgram) || !paths.every((path) => path.startsWith(`${top}/`))) return delivery;
  const inside = [...delivery.files].map(([path, bytes]) => [path.slice(top.length + 1), bytes] as const);
  return withoutWrapping({ name: top, files: new Map(inside) });
}

/** The one that is named like its folder, or else the largest of those nearest the top. */
export function likeliestProgram({ name, files }: Delivery): string | undefined {
  const rank = (path: string): number =>
    (stemOf(path).toUpperCase() === name.toUpperCase() ? 1e12 : 0) -
    1e9 * path.split("/").length +
    (files.get(path)?.length ?? 0);
  return [...files.keys()].filter(isProgram).sort((a, b) => rank(b) - rank(a))[0];
}
