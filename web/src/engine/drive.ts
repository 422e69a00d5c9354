// A job's files in Emscripten's file system, and what the program does to them.
import { requireRoom } from "./limits.ts";
import type { FileChanges, Files } from "./page.ts";
import { folderOf } from "./paths.ts";

export interface FileSystem {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  stat(path: string): { mode: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
}

const root = "/drive/";

const areSame = (a: Uint8Array, b: Uint8Array): boolean => a.length === b.length && a.every((byte, i) => byte === b[i]);

export class Drive {
  private lastLook: number;

  constructor(
    private readonly system: FileSystem,
    private known: Files,
    folder: string,
  ) {
    system.mkdirTree(root + folder);
    for (const [path, bytes] of known) {
      system.mkdirTree(root + folderOf(path));
      if (!path.endsWith("/")) system.writeFile(root + path, bytes);
    }
    system.chdir(root + folder);
    this.lastLook = Date.now();
  }

  /** Since the call before. Throws once the drive is past its limit. */
  takeChanges(): FileChanges {
    const entries = [...this.entriesOf("")];
    const size = entries.reduce((sum, entry) => sum + entry.size, 0);
    requireRoom("The program has filled the drive with", entries.length, size);
    const changes: FileChanges = new Map();
    const present: Files = new Map();
    for (const { path, size, changedAt } of entries) {
      const before = this.known.get(path);
      const isUntouched = before?.length === size && changedAt < this.lastLook;
      const bytes = isUntouched ? before : size === 0 ? new Uint8Array() : this.system.readFile(root + path);
      present.set(path, bytes);
      if (!isUntouched && !(before && areSame(before, bytes))) changes.set(path, bytes);
    }
    for (const path of this.known.keys()) if (!present.has(path)) changes.set(path, null);
    this.known = present;
    this.lastLook = Date.now();
    return changes;
  }

  private *entriesOf(folder: string): Generator<{ path: string; size: number; changedAt: number }> {
    const names = this.system.readdir(root + folder).filter((name) => name !== "." && name !== "..");
    if (names.length === 0 && folder !== "") yield { path: folder, size: 0, changedAt: 0 };
    const renamedAt = this.system.stat(root + folder).mtime.getTime();
    for (const name of names) {
      const { mode, size, mtime } = this.system.stat(root + folder + name);
      if (this.system.isDir(mode)) yield* this.entriesOf(`${folder}${name}/`);
      else yield { path: folder + name, size, changedAt: Math.max(mtime.getTime(), renamedAt) };
    }
  }
}
