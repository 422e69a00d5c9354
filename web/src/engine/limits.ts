import type { Files } from "./page.ts";

export const driveLimit = { bytes: 32 * 1024 * 1024, files: 2000 };

/** Throws if a drive cannot hold so much. `what` begins the message. */
export function requireRoom(what: string, files: number, bytes: number): void {
  if (files > driveLimit.files) throw new Error(`${what} more than ${driveLimit.files} files, which is the limit.`);
  if (bytes > driveLimit.bytes) throw new Error(`${what} more than ${driveLimit.bytes >> 20} MB, which is the limit.`);
}

export const sizeOf = (files: Files): number => [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
