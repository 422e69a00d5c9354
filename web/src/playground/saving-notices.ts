// What the user is told about saving.
import { listPaths } from "../drive/paths.ts";
import { zip } from "../drive/zip.ts";
import type { Keeper } from "../storage/keeper.ts";
import type { Project } from "../storage/project.ts";
import { describeConflicts } from "../ui/conflicts.ts";
import { byId, download } from "../ui/dom.ts";
import { saveStatus } from "../ui/save-status.ts";
import { complain, tell } from "./notice.ts";

export async function downloadProject({ title, files }: Project): Promise<void> {
  download(`${title}.zip`, await zip(files));
}

export function showSaving(keeper: Keeper): void {
  byId("save-status", HTMLElement).append(saveStatus(keeper));
  byId("unsaved-download", HTMLButtonElement).onclick = () => Promise.all(keeper.unsaved.map(downloadProject));
  keeper.listen({
    state() {
      const titles = keeper.unsaved.map(({ title }) => `"${title}"`);
      const isRefused = keeper.failure !== "" && titles.length > 0;
      const message = `Not saved: ${listPaths(titles)}, because ${keeper.failure}. The page keeps trying while it is open.`;
      const text = byId("unsaved-text", HTMLElement);
      byId("unsaved", HTMLElement).hidden = !isRefused;
      if (isRefused && text.textContent !== message) text.textContent = message;
    },
    conflicts: (draft, conflicts) =>
      tell(`${describeConflicts(conflicts, "in two tabs at once")} See Files in "${draft.project.title}".`),
    blocked: (isBlocked) =>
      isBlocked
        ? complain("Another tab has an older Retrace open. Close or reload it, and this one goes on.")
        : tell(""),
  });
}
