// What the user drops or chooses: files, folders, zips and floppy images.
import { isArchive, unpack } from "../engine/unpack.ts";
import { type Files, Spellings, withFolders, withoutFolders } from "./files.ts";
import { Room, requireRoom } from "./limits.ts";
import { folderOf, isFolder, nameOf, stemOf, tidyPath } from "./paths.ts";

/** A folder has no file. */
export type Offered = [path: string, file?: File];

export interface Delivery {
  /** Of the archive or the folder that it came in, or empty. */
  name: string;
  files: Files;
}

export const takeChosen = (chosen: Iterable<File>): Promise<Delivery> =>
  take([...chosen].map((file) => [file.name, file]));

export async function take(offered: AsyncIterable<Offered> | Offered[]): Promise<Delivery> {
  const files = new Map<string, Uint8Array>();
  const room = new Room("That is");
  let name = "";
  for await (const [given, file] of offered) {
    const path = tidyPath(given);
    if (path === "") continue;
    const isPacked = folderOf(path) === "" && isArchive(path, file?.size ?? 0);
    (isPacked ? new Room(`${path} is`) : room).take(path, file?.size ?? 0);
    const bytes = file ? await read(path, file) : new Uint8Array();
    if (isPacked) name = stemOf(path);
    for (const [inner, content] of isPacked ? await unpack(path, bytes) : [[path, bytes] as const]) {
      if (isPacked) room.take(inner, content.length);
      if (files.has(inner) && !isFolder(inner)) throw new Error(`${inner} comes twice. Open one at a time.`);
      files.set(inner, content);
    }
  }
  if (files.size === 0) throw new Error("There were no files in that.");
  return { name, files: withFolders(files) };
}

async function read(path: string, file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`The browser cannot read ${path}. If it is a folder, make a zip of it.`);
  }
}

/** The added files by the paths that they get in that folder of the drive. Throws if they do not fit. */
export function placeIn(drive: Files, folder: string, added: Files): Files {
  const spellings = new Spellings(drive);
  const placed = new Map<string, Uint8Array>();
  for (const [given, bytes] of added) {
    const wanted = folder + given;
    const usual = withoutNumber(wanted);
    const path = spellings.spell(added.size === 1 && spellings.has(usual) ? usual : wanted);
    if (spellings.has(isFolder(path) ? path.slice(0, -1) : `${path}/`))
      throw new Error(`${path} cannot be both a file and a folder.`);
    if (placed.has(path) && !isFolder(path)) throw new Error(`${path} comes twice, in different letter case.`);
    placed.set(path, bytes);
  }
  requireRoom("The drive would hold", new Map([...drive, ...placed]));
  return placed;
}

// A browser calls the second download of SAVE.DAT "SAVE (1).DAT".
const withoutNumber = (path: string): string => path.replace(/ ?\(\d+\)(?=(\.[^./]*)?$)/, "");

/** The program's own folder, unless a file that is coming back has its namesake only in one below that. */
export function likeliestFolder(drive: Files, program: string, added: Files): string {
  const home = folderOf(program);
  const names = new Set([...added.keys()].map((path) => withoutNumber(path).toUpperCase()));
  const folders = withoutFolders(drive.keys())
    .filter((path) => path.startsWith(home) && names.has(nameOf(path).toUpperCase()))
    .map(folderOf);
  return new Set(folders).size === 1 ? (folders[0] as string) : home;
}
