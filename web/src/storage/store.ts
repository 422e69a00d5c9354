// Projects in IndexedDB. Each file is a record of its own, so that a keystroke writes only one.
//
// Only what differs from a project's original files is stored. So a lesson or an exported game that gets better keeps
// the user's settings and saves, and brings its new files.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { areSame, changesBetween, type FileChanges, type Files, withChanges, withFolders } from "../drive/files.ts";
import { folderOf } from "../drive/paths.ts";
import { type Merged, mergeProjects, type Project } from "./project.ts";

// Format 1 had no backups and no revisions, and stored every file of a project. Its records are read as they are.
const formatVersion = 2;

interface ProjectRecord extends Omit<Project, "files" | "backups"> {
  /** New at each write, so that a tab can tell that nothing has changed without reading the files. */
  revision?: string;
  hasOriginalFiles?: boolean;
}

/** It tells a tab that still has the project open that the user deleted it, and not the browser. */
interface Tombstone {
  id: string;
  isDeleted: true;
}

interface FileRecords {
  key: [id: string, path: string];
  /** Null for an original file that was deleted. */
  value: Uint8Array | null;
}

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord | Tombstone };
  files: FileRecords;
  backups: FileRecords;
}

const tables = ["projects", "files", "backups"] as const;
type Transaction = IDBPTransaction<Schema, typeof tables, "readwrite">;

export type Entry = Pick<ProjectRecord, "id" | "title" | "hasOriginalFiles">;

/** A project as the store had it. It has no revision if it was not there. */
export interface Snapshot {
  project: Project;
  revision?: string;
}

export interface StoreEvents {
  /** The browser has closed the database, perhaps to delete it. */
  closed(): void;
  /** A tab with an older Retrace holds the database open, and it cannot be used until that tab is closed. */
  blocked(isBlocked: boolean): void;
}

// Among keys, an array comes after every string.
const recordsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, ""], [id, []]);

export class Store {
  private connection?: Promise<IDBPDatabase<Schema>>;

  constructor(
    private readonly name: string,
    private readonly events: StoreEvents,
  ) {}

  list(): Promise<Entry[]> {
    return this.transact(async (transaction) =>
      (await transaction.objectStore("projects").getAll()).filter((record) => "title" in record),
    );
  }

  load(id: string, original: Files): Promise<Snapshot | undefined> {
    return this.transact(async (transaction) => {
      const record = await transaction.objectStore("projects").get(id);
      return record && "title" in record ? read(transaction, record, original) : undefined;
    });
  }

  /**
   * Merges what other tabs have stored since `base` into `ours`, and stores the result, all in one transaction.
   * Without `mustWrite` it only reads, and gives null for a project that the user has deleted.
   */
  exchange(base: Snapshot, ours: Project, original: Files, mustWrite: boolean): Promise<(Snapshot & Merged) | null> {
    return this.transact(async (transaction) => {
      const found = await transaction.objectStore("projects").get(ours.id);
      const record = found && "title" in found ? found : undefined;
      if (found && !record && !mustWrite) return null;
      const isKnown = !record || revisionOf(record) === base.revision;
      const theirs = isKnown ? base : await read(transaction, record, original);
      const merged = mergeProjects(base.project, ours, theirs.project);
      const hasVanished = !record && base.revision !== undefined;
      if (!mustWrite && !hasVanished) return { ...merged, revision: theirs.revision };
      const stored = record ? theirs.project : { files: original, backups: new Map() };
      return { ...merged, revision: await write(transaction, stored, merged.project, original) };
    });
  }

  delete(id: string): Promise<unknown> {
    return this.transact((transaction) =>
      Promise.all([
        transaction.objectStore("projects").put({ id, isDeleted: true }),
        transaction.objectStore("files").delete(recordsOf(id)),
        transaction.objectStore("backups").delete(recordsOf(id)),
      ]),
    );
  }

  private async transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    // A connection can be closed without notice, and then a new one is needed.
    const transaction = await this.begin().catch(() => this.begin());
    const done = transaction.done.then(
      () => undefined,
      (error: unknown) => error,
    );
    const result = await work(transaction).catch(async (error: unknown) => {
      try {
        transaction.abort();
      } catch {
        throw (await done) ?? error; // it had been aborted already, and knows best why
      }
      throw error;
    });
    const failure = await done;
    if (failure) throw failure;
    return result;
  }

  private async begin(): Promise<Transaction> {
    try {
      return (await (this.connection ??= this.connect())).transaction(tables, "readwrite");
    } catch (error) {
      this.connection = undefined;
      throw error;
    }
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    let wasBlocked = false;
    const database = await openDB<Schema>(this.name, formatVersion, {
      upgrade(upgraded, oldVersion) {
        if (oldVersion < 1) {
          upgraded.createObjectStore("projects", { keyPath: "id" });
          upgraded.createObjectStore("files");
        }
        upgraded.createObjectStore("backups");
      },
      blocked: () => this.events.blocked((wasBlocked = true)),
      blocking: () => database.close(),
      terminated: () => this.events.closed(),
    });
    if (wasBlocked) this.events.blocked(false);
    return database;
  }
}

const revisionOf = (record: ProjectRecord): string => record.revision ?? "format 1";

async function read(transaction: Transaction, record: ProjectRecord, original: Files): Promise<Snapshot> {
  const { id, title, program, settings } = record;
  const readTable = async (name: "files" | "backups"): Promise<FileChanges> => {
    const table = transaction.objectStore(name);
    const [keys, values] = await Promise.all([table.getAllKeys(recordsOf(id)), table.getAll(recordsOf(id))]);
    return new Map(keys.map(([, path], i) => [path, values[i] ?? null]));
  };
  const files = withFolders(withChanges(original, await readTable("files")));
  const backups = withChanges(new Map(), await readTable("backups"));
  return { project: { id, title, program, settings, files, backups }, revision: revisionOf(record) };
}

/** Gives the new revision. */
async function write(
  transaction: Transaction,
  stored: Pick<Project, "files" | "backups">,
  { files, backups, ...details }: Project,
  original: Files,
): Promise<string> {
  const writeTable = async (name: "files" | "backups", changes: FileChanges, unstored: Files): Promise<void> => {
    const table = transaction.objectStore(name);
    await Promise.all(
      [...changes].map(async ([path, bytes]) =>
        areSame(bytes, unstored.get(path)) ? table.delete([details.id, path]) : table.put(bytes, [details.id, path]),
      ),
    );
  };
  // Format 1 has no record for a folder that holds files. One that loses a file may now need its own.
  const changes = new Map(changesBetween(stored.files, files));
  for (const path of [...changes.keys()]) {
    const folder = folderOf(path.replace(/\/$/, ""));
    const entry = files.get(folder);
    if (entry && !files.has(path)) changes.set(folder, entry);
  }
  await writeTable("files", changes, original);
  await writeTable("backups", changesBetween(stored.backups, backups), new Map());
  const revision = crypto.getRandomValues(new Uint32Array(2)).join();
  const hasOriginalFiles = changesBetween(original, files).size === 0;
  await transaction.objectStore("projects").put({ ...details, revision, hasOriginalFiles });
  return revision;
}
