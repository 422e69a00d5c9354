// An open project. Every change goes through here, whether it comes from the user, a run or another tab.
import { type Backup, lostBetween, withBackup } from "../drive/backups.ts";
import type { Files } from "../drive/files.ts";
import { type Conflict, merge } from "../drive/merge.ts";
import { mergeProjects, type Project } from "./project.ts";
import type { Snapshot, Store } from "./store.ts";

export class Draft {
  private current: Project;
  private mustWrite = false;

  /** `original` has the files that need not be stored. */
  constructor(
    private base: Snapshot,
    readonly original: Files,
    private readonly changed: (before: Project) => void,
  ) {
    this.current = base.project;
  }

  get project(): Project {
    return this.current;
  }

  get isSaved(): boolean {
    return this.current === this.base.project && !this.mustWrite;
  }

  get wasStored(): boolean {
    return this.base.revision !== undefined;
  }

  change(change: Partial<Omit<Project, "id">>): void {
    this.show({ ...this.current, ...change });
  }

  /** What this replaces or deletes is kept, to be put back. `cause` says why, as in "adding A.DAT". */
  replaceFiles(files: Files, cause: string): void {
    const backup = { time: Date.now(), cause, files: lostBetween(this.current.files, files) };
    this.change({ files, backups: withBackup(this.current.backups, backup) });
  }

  putBack(backup: Backup): void {
    const { files } = this.current;
    this.replaceFiles(merge(files, files, new Map([...files, ...backup.files])).files, "putting files back");
  }

  /** Has it written even though nothing has changed. */
  markUnsaved(): void {
    this.mustWrite = true;
  }

  /** Stores this tab's changes and takes in those of others. Gives null if another tab has deleted the project. */
  async exchangeWith(store: Store): Promise<Conflict[] | null> {
    const sent = this.current;
    const mustWrite = !this.isSaved;
    const agreed = await store.exchange(this.base, sent, this.original, mustWrite);
    if (!agreed) return this.isSaved ? null : [];
    if (mustWrite) this.mustWrite = false;
    this.base = agreed;
    // The user or the program may have gone on meanwhile.
    const { project, conflicts } = mergeProjects(sent, this.current, agreed.project);
    if (project !== this.current) this.show(project);
    return [...agreed.conflicts, ...conflicts];
  }

  private show(project: Project): void {
    const before = this.current;
    this.current = project;
    this.changed(before);
  }
}
