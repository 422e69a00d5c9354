// Zips and floppy images are read by the engine, which has the command's reader.
import { type Files, withChanges } from "../drive/files.ts";
import { Session } from "./session.ts";

const smallestFloppy = 160 * 1024;

/** Games keep their pictures in .IMG files too, so a floppy's image must also be whole sectors. */
export const isArchive = (name: string, size: number): boolean =>
  /\.zip$/i.test(name) || (/\.(img|ima|dsk|vfd|flp)$/i.test(name) && size >= smallestFloppy && size % 512 === 0);

export async function unpack(name: string, archive: Uint8Array): Promise<Files> {
  let files: Files = new Map([[name, archive]]);
  const session = new Session({ verb: "unpack", files, program: name, options: {} }, (message) => {
    if (message.kind === "files") files = withChanges(files, message.changes);
  });
  const { status, problems } = await session.outcome;
  if (status !== 0) throw new Error(`${name} cannot be unpacked: ${problems[0]?.message}.`);
  return files;
}
