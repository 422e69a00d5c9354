// A drive as a zip archive. The browser itself does the compressing.
import {
  configure,
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core.js";
import { type Files, withFolders } from "./files.ts";
import { Room } from "./limits.ts";
import { folderOf, isFolder, tidyPath } from "./paths.ts";

configure({ useWebWorkers: false });

export class DamagedZip extends Error {}

/** `name` is for messages. The sizes are checked before anything is unpacked, and each file's CRC afterwards. */
export async function unzip(name: string, archive: Uint8Array): Promise<Files> {
  const refuse = (cause: string): Error =>
    new Error(`${name} cannot be unpacked: ${cause}. Unpack it with another program, and open its files.`);
  const damaged = (cause: string): Error => new DamagedZip(`${name} cannot be unpacked: ${cause}.`);

  const reader = new ZipReader(new Uint8ArrayReader(archive), {
    checkCrc32: true,
    checkLocalFilename: true,
    filenameValidation: "tolerant", // tidyPath sees to that
  });
  const entries = await reader.getEntries().catch(() => undefined);
  if (!entries?.length) throw damaged("it is damaged or empty, or it is no zip");
  if (reader.warnings?.some(({ reason }) => reason === WARNING_TRAILING_CENTRAL_DIRECTORY_DATA))
    throw damaged("its list of files is damaged");
  const room = new Room(`${name} holds`);
  for (const { filename, uncompressedSize } of entries) room.take(filename, uncompressedSize);

  const files = new Map<string, Uint8Array>();
  for (const entry of entries) {
    if (entry.encrypted) throw refuse(`${entry.filename} has a password`);
    const path = tidyPath(entry.filename + (entry.directory ? "/" : ""));
    if (path === "") continue;
    if (entry.directory) {
      if (entry.uncompressedSize > 0) throw damaged(`${entry.filename} is damaged`);
      files.set(path, new Uint8Array());
      continue;
    }
    if (files.has(path)) throw refuse(`it holds ${path} twice`);
    const bytes = await entry.getData(new Uint8ArrayWriter()).catch((error: Error) => {
      throw error.message === ERR_UNSUPPORTED_COMPRESSION
        ? refuse(`${path} is compressed by a method that browsers lack`)
        : damaged(`${path} is damaged`);
    });
    files.set(path, bytes);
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
