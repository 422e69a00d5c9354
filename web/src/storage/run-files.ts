// A run works on a copy of the drive. This brings its changes back to the project, where the user may have made others.
import { type Backup, lostBetween, withBackup } from "../drive/backups.ts";
import { type FileChanges, type Files, withChanges } from "../drive/files.ts";
import { type Conflict, merge } from "../drive/merge.ts";
import type { Draft } from "./draft.ts";

export interface Report {
  /** All that the run has changed or deleted so far, as it was. */
  backup: Backup;
  /** The paths that are new in `backup`. */
  lost: string[];
  conflicts: Conflict[];
  /** The run deleted the program, which the project has kept. */
  sparedProgram: boolean;
}

export class RunFiles {
  /** The run's copy, with each file under the name that it has in the project. */
  private copy: Files;
  /** After a conflict the run goes on writing to its own version, by the path that the run knows. */
  private readonly diverted = new Map<string, string>();
  private readonly touched = new Set<string>();
  private backup: Backup;

  constructor(
    private readonly draft: Draft,
    program: string,
  ) {
    this.copy = draft.project.files;
    this.backup = { time: Date.now(), cause: `a run of ${program}`, files: new Map() };
  }

  take(reported: FileChanges): Report {
    const { files: before, backups, program } = this.draft.project;
    const changes = new Map([...reported].map(([path, bytes]) => [this.diverted.get(path) ?? path, bytes]));
    // As in QBasic, a program that deletes its own file is still there to be edited and run.
    const sparedProgram = changes.get(program) === null && changes.delete(program);
    const copy = withChanges(this.copy, changes);
    const { files, conflicts } = merge(this.copy, before, copy);
    this.copy = copy;
    for (const conflict of conflicts) this.divert(conflict);

    const lost = new Map([...lostBetween(before, files)].filter(([path]) => !this.touched.has(path)));
    for (const path of changes.keys()) this.touched.add(path);
    this.backup = { ...this.backup, files: new Map([...this.backup.files, ...lost]) };
    this.draft.change({ files, backups: withBackup(backups, { ...this.backup, files: lost }) });
    return { backup: this.backup, lost: [...lost.keys()], conflicts, sparedProgram };
  }

  private divert({ path, copy }: Conflict): void {
    const knownAs = [...this.diverted].find(([, target]) => target === path)?.[0] ?? path;
    this.diverted.set(knownAs, copy);
    this.touched.add(copy);
    this.copy = withChanges(
      this.copy,
      new Map([
        [path, null],
        [copy, this.copy.get(path) ?? null],
      ]),
    );
  }
}
