// A job's files in Emscripten's file system, and what the program does to them.
import { areSame, type FileChanges, type Files } from "../drive/files.ts";
import { Room } from "../drive/limits.ts";
import { folderOf, isFolder } from "../drive/paths.ts";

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

/** The engine's messages name files by their place in its file system, which means nothing to the user. */
export const withoutRoot = (message: string): string =>
  message.replace(/ \/drive\/?(?=[\s,;]|$)/g, " the program's folder").replace(/(?<=^| )\/drive\//g, "");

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
      if (!isFolder(path)) system.writeFile(root + path, bytes);
    }
    system.chdir(root + folder);
    this.lastLook = Date.now();
  }

  /** Since the call before. Throws once the drive is past its limit. */
  takeChanges(): FileChanges {
    const entries = [...this.entriesOf("")];
    const room = new Room("The program has filled the drive with");
    for (const { path, size } of entries) room.take(path, size);
    const changes = new Map<string, Uint8Array | null>();
    const present = new Map<string, Uint8Array>();
    for (const { path, size, changedAt } of entries) {
      const before = this.known.get(path);
      const isUntouched = before?.length === size && changedAt < this.lastLook;
      const bytes = isUntouched ? before : size === 0 ? new Uint8Array() : this.system.readFile(root + path);
      present.set(path, bytes);
      if (!isUntouched && !areSame(before, bytes)) changes.set(path, bytes);
    }
    for (const path of this.known.keys()) if (!present.has(path)) changes.set(path, null);
    this.known = present;
    this.lastLook = Date.now();
    return changes;
  }

  private *entriesOf(folder: string): Generator<{ path: string; size: number; changedAt: number }> {
    const names = this.system.readdir(root + folder).filter((name) => name !== "." && name !== "..");
    if (folder !== "") yield { path: folder, size: 0, changedAt: 0 };
    const renamedAt = this.system.stat(root + folder).mtime.getTime();
    for (const name of names) {
      const { mode, size, mtime } = this.system.stat(root + folder + name);
      if (this.system.isDir(mode)) yield* this.entriesOf(`${folder}${name}/`);
      else yield { path: folder + name, size, changedAt: Math.max(mtime.getTime(), renamedAt) };
    }
  }
}
