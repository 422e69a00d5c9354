// Files as they were before something replaced or deleted them.
import { changesBetween, type Files } from "./files.ts";

/** What replaced or deleted some files, and when. */
export interface Occasion {
  time: number;
  /** It follows "Before", as in "a run of GAME.BAS". */
  cause: string;
}

export interface Backup extends Occasion {
  files: Files;
}

/** Old files by their time, cause and path. In this form they are stored and merged just as a drive is. */
export type Backups = Files;

const keyOf = ({ time, cause }: Occasion, path: string): string => JSON.stringify([time, cause, path]);

const entriesOf = (backups: Backups): (Occasion & { key: string; path: string; bytes: Uint8Array })[] =>
  [...backups]
    .map(([key, bytes]) => {
      const [time, cause, path] = JSON.parse(key);
      return { key, time, cause, path, bytes };
    })
    .sort((a, b) => b.time - a.time);

/** How many of a file's latest versions are kept, besides its first. */
const versionsKept = (bytes: Uint8Array): number => (bytes.length > 1 << 20 ? 2 : 10);

/** The files of `before` that `after` no longer has as they were. */
export function lostBetween(before: Files, after: Files): Files {
  const changes = changesBetween(before, after);
  return new Map([...before].filter(([path]) => changes.has(path)));
}

/** A file's first version always stays, so a game that saves at every run cannot push out the original. */
export function withBackup(backups: Backups, backup: Backup): Backups {
  if (backup.files.size === 0) return backups;
  const all = new Map(backups);
  for (const [path, bytes] of backup.files) all.set(keyOf(backup, path), bytes);
  const entries = entriesOf(all);
  const firstKeys = new Map(entries.map(({ path, key }) => [path, key]));
  const counts = new Map<string, number>();
  for (const { key, path, bytes } of entries) {
    const count = (counts.get(path) ?? 0) + 1;
    counts.set(path, count);
    if (count > versionsKept(bytes) && key !== firstKeys.get(path)) all.delete(key);
  }
  return all;
}

/** The newest comes first. */
export function listBackups(backups: Backups): Backup[] {
  const list = new Map<string, Occasion & { files: Map<string, Uint8Array> }>();
  for (const { time, cause, path, bytes } of entriesOf(backups)) {
    const backup = list.get(time + cause) ?? { time, cause, files: new Map() };
    backup.files.set(path, bytes);
    list.set(time + cause, backup);
  }
  return [...list.values()];
}
