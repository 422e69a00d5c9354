// A program with its own drive and its settings. Nothing that is opened can touch another's files.
import type { Backups } from "../drive/backups.ts";
import { changesBetween, type Files, withChanges } from "../drive/files.ts";
import { type Conflict, merge } from "../drive/merge.ts";

export interface Settings {
  /** A name such as "486", or a number of cycles. */
  readonly cpu: string;
  /** Empty for the one that the program needs. */
  readonly adapter: string;
  readonly cures: readonly string[];
  /** The length of the experiment's filter, once the user has chosen one. */
  readonly n?: number;
}

export interface Project {
  /** In the playground, this is its place in the address. */
  readonly id: string;
  readonly title: string;
  readonly program: string;
  readonly settings: Settings;
  readonly files: Files;
  readonly backups: Backups;
}

export interface Merged {
  project: Project;
  conflicts: Conflict[];
}

/** Files go by the drive's rule. Of two different changes to a name or a setting, ours stays. */
export function mergeProjects(base: Project, ours: Project, theirs: Project): Merged {
  if (theirs === base) return { project: ours, conflicts: [] };
  if (ours === base) return { project: theirs, conflicts: [] };
  const pick = <T>(field: (project: Project) => T): T =>
    field(String(field(ours)) === String(field(base)) ? theirs : ours);
  const { files, conflicts } = merge(base.files, ours.files, theirs.files);
  const project = {
    id: ours.id,
    title: pick(({ title }) => title),
    program: pick(({ program }) => program),
    settings: {
      cpu: pick(({ settings }) => settings.cpu),
      adapter: pick(({ settings }) => settings.adapter),
      cures: pick(({ settings }) => settings.cures),
      n: pick(({ settings }) => settings.n),
    },
    files,
    backups: withChanges(ours.backups, changesBetween(base.backups, theirs.backups)),
  };
  return { project, conflicts };
}
