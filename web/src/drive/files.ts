// A drive as a value. A change makes a new map, so whoever holds the old one can tell what has changed.
import { isFolder } from "./paths.ts";

/** Paths have "/" between folders. Each folder has an entry of its own, whose path ends in "/". */
export type Files = ReadonlyMap<string, Uint8Array>;

/** Null stands for a file that is gone. */
export type FileChanges = ReadonlyMap<string, Uint8Array | null>;

export function areSame(a?: Uint8Array | null, b?: Uint8Array | null): boolean {
  if (!a || !b) return !a && !b;
  return a === b || (a.length === b.length && a.every((byte, i) => byte === b[i]));
}

export function changesBetween(before: Files, after: Files): FileChanges {
  const changes = new Map<string, Uint8Array | null>();
  for (const path of before.keys()) if (!after.has(path)) changes.set(path, null);
  for (const [path, bytes] of after) if (!areSame(before.get(path), bytes)) changes.set(path, bytes);
  return changes;
}

export function withChanges(files: Files, changes: FileChanges): Files {
  const changed = new Map(files);
  for (const [path, bytes] of changes) {
    if (bytes) changed.set(path, bytes);
    else changed.delete(path);
  }
  return changed;
}

/** Adds an entry for each folder that a path leads through. */
export function withFolders(files: Files): Files {
  const all = new Map(files);
  for (const path of files.keys()) {
    for (const { index } of path.matchAll(/\//g)) {
      const folder = path.slice(0, index + 1);
      if (!all.has(folder)) all.set(folder, new Uint8Array());
    }
  }
  return all;
}

/** From a data: URI, as the command writes them. */
export function decodeUri(uri: string): Uint8Array<ArrayBuffer> {
  const letters = atob(uri.slice(uri.indexOf(",") + 1));
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

export const decodeFiles = (uris: Record<string, string>): Files =>
  withFolders(new Map(Object.entries(uris).map(([path, uri]) => [path, decodeUri(uri)])));

export const withoutFolders = (paths: Iterable<string>): string[] => [...paths].filter((path) => !isFolder(path));

/** To DOS, names in other letter case are the same. This finds the spelling that a drive already has. */
export class Spellings {
  private readonly known = new Map<string, string>();

  constructor(private readonly files: Files) {
    for (const path of files.keys()) this.known.set(path.toUpperCase(), path);
  }

  has(path: string): boolean {
    return this.known.has(path.toUpperCase());
  }

  /** Names that are new are spelled as given from then on. */
  spell(path: string): string {
    if (this.files.has(path)) return path;
    let spelled = "";
    for (const part of path.split(/(?<=\/)/)) {
      spelled = this.known.get((spelled + part).toUpperCase()) ?? spelled + part;
      this.known.set(spelled.toUpperCase(), spelled);
    }
    return spelled;
  }
}
