// The one rule by which two copies of a drive come together, be they two tabs' or the page's and a run's.
import { areSame, changesBetween, type Files, Spellings, withFolders } from "./files.ts";
import { folderOf, isFolder, nameOf, stemOf } from "./paths.ts";

/** Both sides changed the file at `path`, so the other side's version is now at `copy`. */
export interface Conflict {
  path: string;
  copy: string;
}

/**
 * Both sides began with `base`. What only one of them changed is taken from that one, and a change wins over a
 * deletion. Where both wrote a file, ours keeps the name and theirs is put beside it.
 */
export function merge(base: Files, ours: Files, theirs: Files): { files: Files; conflicts: Conflict[] } {
  const changes = changesBetween(base, theirs);
  if (changes.size === 0) return { files: ours, conflicts: [] };
  const files = new Map(ours);
  for (const [path, bytes] of changes) if (!bytes && areSame(ours.get(path), base.get(path))) files.delete(path);

  const spellings = new Spellings(withFolders(files));
  const displaced: [string, Uint8Array][] = [];
  for (const [given, bytes] of changes) {
    if (!bytes) continue;
    const path = spellings.spell(given);
    const own = files.get(path);
    if (!own || areSame(own, base.get(given))) files.set(path, bytes);
    else if (!areSame(own, bytes)) displaced.push([path, bytes]);
  }

  // A file cannot have the name of a folder.
  const merged = new Map(withFolders(files));
  const taken = new Spellings(merged);
  for (const [path, bytes] of merged) {
    if (isFolder(path) || !taken.has(`${path}/`)) continue;
    merged.delete(path);
    displaced.push([path, bytes]);
  }

  const conflicts = displaced.map(([path, bytes]) => {
    const copy = taken.spell(unusedName(path, taken));
    merged.set(copy, bytes);
    return { path, copy };
  });
  return { files: merged, conflicts };
}

/** "GAME (2).BAS" */
function unusedName(path: string, taken: Spellings): string {
  const extension = nameOf(path).slice(stemOf(path).length);
  for (let number = 2; ; ++number) {
    const name = `${folderOf(path)}${stemOf(path)} (${number})${extension}`;
    if (!taken.has(name) && !taken.has(`${name}/`)) return name;
  }
}
