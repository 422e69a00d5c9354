// An exported page's one menu for all that the program has written.
import { changesBetween, type Files, withoutFolders } from "../drive/files.ts";
import { placeIn, takeChosen } from "../drive/intake.ts";
import { isFolder, nameOf, stemOf } from "../drive/paths.ts";
import { zip } from "../drive/zip.ts";
import type { Draft } from "../storage/draft.ts";
import type { Keeper } from "../storage/keeper.ts";
import { askWhereToAdd, namesOf } from "../ui/add-files.ts";
import { backupList } from "../ui/backup-list.ts";
import { button, chooseFiles, download, make, messageOf, refill } from "../ui/dom.ts";

export class SavesMenu {
  private readonly dialog = make("dialog", { ariaLabel: "Saves" });
  private note = "";

  /** `restart` stops the program, makes the change, and starts it again, so that it cannot write over the change. */
  constructor(
    private readonly keeper: Keeper,
    private readonly draft: Draft,
    private readonly restart: (change: () => void) => Promise<void>,
  ) {
    document.body.append(this.dialog);
    keeper.listen({ state: () => this.refresh(), changed: () => this.refresh() });
  }

  open(note = ""): void {
    this.note = note;
    if (!this.dialog.open) this.dialog.showModal();
    this.refresh();
    this.dialog.querySelector<HTMLElement>(".bar :enabled")?.focus();
  }

  async restore(chosen: Iterable<File>): Promise<void> {
    try {
      const { files } = await takeChosen(chosen);
      const folder = await askWhereToAdd(this.draft.project, files, "The program then starts again.");
      if (folder === undefined) return;
      await this.change(() => {
        const drive = this.draft.project.files;
        this.draft.replaceFiles(new Map([...drive, ...placeIn(drive, folder, files)]), `restoring ${namesOf(files)}`);
      });
    } catch (error) {
      this.open(messageOf(error));
    }
  }

  private change(change: () => void): Promise<void> {
    this.dialog.close();
    return this.restart(change);
  }

  private refresh(): void {
    if (!this.dialog.open) return;
    const { draft, keeper } = this;
    const { files, backups, program } = draft.project;
    const changes = changesBetween(draft.original, files);
    const saves: Files = new Map([...files].filter(([path]) => changes.has(path)));
    const rowOf = ([path, bytes]: [string, Uint8Array]): HTMLElement => {
      const save = button("Download", () => download(nameOf(path), bytes));
      return make("li", {}, make("span", {}, path), Object.assign(save, { ariaLabel: `Download ${path}` }));
    };
    const downloadAll = button("Download all", async () => download(`${stemOf(program)}-saves.zip`, await zip(saves)));
    const reset = button("Delete all", () =>
      this.change(() => draft.replaceFiles(draft.original, "deleting the saves")),
    );
    downloadAll.disabled = saves.size === 0;
    reset.disabled = changes.size === 0;
    const state = keeper.failure
      ? `Not saved: ${keeper.failure}. Download your saves before you leave.`
      : withoutFolders(saves.keys()).length > 0
        ? "These are kept in this browser. Download them to take them elsewhere."
        : "The program has not written any file yet.";
    refill(this.dialog, [
      make("h2", {}, "Saves"),
      make("p", { className: keeper.failure ? "error" : "" }, state),
      make("p", { className: "error", role: "alert" }, this.note),
      make(
        "div",
        { className: "bar" },
        downloadAll,
        button("Restore…", () => chooseFiles((chosen) => void this.restore(chosen))),
        reset,
        button("Close", () => this.dialog.close()),
      ),
      make("ul", { className: "rows" }, ...[...saves].filter(([path]) => !isFolder(path)).map(rowOf)),
      ...backupList(backups, (backup) => void this.change(() => draft.putBack(backup))),
    ]);
  }
}
