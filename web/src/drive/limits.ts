import type { Files } from "./files.ts";
import { isFolder } from "./paths.ts";

const mostBytes = 32 * 1024 * 1024;
const mostFiles = 2000;

/** Counts what goes on a drive, and throws as soon as that is too much. */
export class Room {
  private bytes = 0;
  private readonly counts = { files: 0, folders: 0 };

  /** `what` begins the message. */
  constructor(private readonly what: string) {}

  take(path: string, size: number): void {
    const kind = isFolder(path) ? "folders" : "files";
    if (++this.counts[kind] > mostFiles) this.refuse(`${mostFiles} ${kind}`);
    if ((this.bytes += size) > mostBytes) this.refuse(`${mostBytes >> 20} MB`);
  }

  private refuse(limit: string): never {
    throw new Error(`${this.what} more than ${limit}, which is the limit.`);
  }
}

export function requireRoom(what: string, files: Files): void {
  const room = new Room(what);
  for (const [path, bytes] of files) room.take(path, bytes.length);
}
