// A drive as a zip, for downloads and links. The browser itself does the compressing.
// The zips that users bring are read by the engine, which also knows the methods of PKZIP 1.
import { configure, Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core.js";
import { type Files, withFolders } from "./files.ts";
import { Room } from "./limits.ts";
import { folderOf, isFolder, tidyPath } from "./paths.ts";

configure({ useWebWorkers: false });

/** Reads what `zip` has written. Gives nothing if that is damaged, and throws if it is too large. */
export async function unzip(name: string, archive: Uint8Array): Promise<Files | undefined> {
  const reader = new ZipReader(new Uint8ArrayReader(archive), { checkCrc32: true, checkLocalFilename: true });
  const entries = await reader.getEntries().catch(() => undefined);
  if (!entries || reader.warnings?.length) return undefined;
  const room = new Room(`${name} holds`);
  for (const { filename, uncompressedSize } of entries) room.take(filename, uncompressedSize);

  const files = new Map<string, Uint8Array>();
  for (const entry of entries) {
    const bytes = entry.directory
      ? new Uint8Array()
      : await entry.getData(new Uint8ArrayWriter()).catch(() => undefined);
    if (bytes?.length !== entry.uncompressedSize) return undefined;
    const path = tidyPath(entry.filename + (entry.directory ? "/" : ""));
    if (path !== "") files.set(path, bytes);
  }
  return withFolders(files);
}

/** The same files give the same bytes, and as few as can be, since links are made of them. */
export async function zip(files: Files): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    lastModDate: new Date(2000, 0, 1),
    extendedTimestamp: false,
    dataDescriptor: false,
  });
  const filledFolders = new Set([...files.keys()].map((path) => folderOf(path.replace(/\/$/, ""))));
  for (const [path, bytes] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (!isFolder(path)) await writer.add(path, new Uint8ArrayReader(bytes));
    else if (!filledFolders.has(path)) await writer.add(path, undefined, { directory: true });
  }
  return writer.close();
}
