// The user's projects, kept by the browser. Each file is a record of its own, so that a keystroke saves only one.
import { type DBSchema, openDB } from "idb";
import type { Project } from "./project.ts";

export type Entry = Omit<Project, "files">;

interface Schema extends DBSchema {
  projects: { key: string; value: Entry };
  files: { key: [id: string, path: string]; value: Uint8Array };
}

// A later format must bring this one's records along in `upgrade`.
const formatVersion = 1;

let opened: ReturnType<typeof openDB<Schema>> | undefined;
const database = async (): NonNullable<typeof opened> =>
  (opened ??= openDB<Schema>("retrace", formatVersion, {
    upgrade(fresh) {
      fresh.createObjectStore("projects", { keyPath: "id" });
      fresh.createObjectStore("files");
    },
  }));

// Among keys, an array comes after every string.
const filesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, ""], [id, []]);

export async function listProjects(): Promise<Entry[]> {
  return (await (await database()).getAll("projects")).sort((a, b) => a.title.localeCompare(b.title));
}

export async function loadProject(id: string): Promise<Project | undefined> {
  const transaction = (await database()).transaction(["projects", "files"]);
  const stored = transaction.objectStore("files");
  const [entry, keys, contents] = await Promise.all([
    transaction.objectStore("projects").get(id),
    stored.getAllKeys(filesOf(id)),
    stored.getAll(filesOf(id)),
  ]);
  return entry && { ...entry, files: new Map(keys.map(([, path], i) => [path, contents[i] as Uint8Array])) };
}

/** Saves those files, or that they are gone. A project that is not there yet is saved whole. */
export async function saveProject({ files, ...entry }: Project, paths: Iterable<string>): Promise<void> {
  const transaction = (await database()).transaction(["projects", "files"], "readwrite");
  const projects = transaction.objectStore("projects");
  const stored = transaction.objectStore("files");
  const write = async (): Promise<unknown> => {
    const changed = [...((await projects.count(entry.id)) > 0 ? paths : files.keys())];
    const requests = changed.map((path) => {
      const bytes = files.get(path);
      return bytes ? stored.put(bytes, [entry.id, path]) : stored.delete([entry.id, path]);
    });
    return Promise.all([projects.put(entry), ...requests]);
  };
  await Promise.all([write(), transaction.done]);
}

export async function deleteProject(id: string): Promise<void> {
  const transaction = (await database()).transaction(["projects", "files"], "readwrite");
  await Promise.all([
    transaction.objectStore("projects").delete(id),
    transaction.objectStore("files").delete(filesOf(id)),
    transaction.done,
  ]);
}
