import type { Conflict } from "../drive/merge.ts";
import { listPaths } from "../drive/paths.ts";

/** `how` is such as "in two tabs at once". */
export function describeConflicts(conflicts: Conflict[], how: string): string {
  const paths = listPaths(conflicts.map(({ path }) => path));
  const copies = listPaths(conflicts.map(({ copy }) => copy));
  return `${paths} changed ${how}. Both versions are kept: the other is now ${copies}.`;
}
