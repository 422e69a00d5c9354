// The drive as a list.
import type { Backup } from "../drive/backups.ts";
import { isFolder, isProgram, isSource, nameOf } from "../drive/paths.ts";
import type { Project } from "../storage/project.ts";
import { backupList } from "../ui/backup-list.ts";
import { button, byId, download, make, refill } from "../ui/dom.ts";

export interface FileActions {
  run(path: string): void;
  edit(path: string): void;
  remove(path: string): void;
  putBack(backup: Backup): void;
}

export function showFiles({ files, program, backups }: Project, actions: FileActions): void {
  const rowOf = ([path, bytes]: [string, Uint8Array]): HTMLElement => {
    const offer = (label: string, isOffered: boolean, act: () => void): HTMLElement[] =>
      isOffered ? [Object.assign(button(label, act), { ariaLabel: `${label} ${path}` })] : [];
    const holdsProgram = isFolder(path) ? program.startsWith(path) : path === program;
    const buttons = [
      ...offer("Run", isProgram(path), () => actions.run(path)),
      ...offer("Edit", path === program || isSource(path), () => actions.edit(path)),
      ...offer("Download", !isFolder(path), () => download(nameOf(path), bytes)),
      ...offer("Delete", !holdsProgram, () => actions.remove(path)),
    ];
    return make(
      "tr",
      { className: path === program ? "program" : "" },
      make("th", { scope: "row" }, path),
      make("td", {}, isFolder(path) ? "" : bytes.length.toLocaleString("en")),
      make("td", {}, ...buttons),
    );
  };
  refill(byId("file-rows", HTMLElement), [...files].sort(([a], [b]) => a.localeCompare(b)).map(rowOf));
  refill(byId("backups", HTMLElement), backupList(backups, actions.putBack));
}
