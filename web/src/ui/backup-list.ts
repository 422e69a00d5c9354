// The earlier versions of a drive's files, each with a button that puts it back.
import { type Backup, type Backups, listBackups } from "../drive/backups.ts";
import { namesOf } from "./add-files.ts";
import { button, make } from "./dom.ts";

export function backupList(backups: Backups, putBack: (backup: Backup) => void): HTMLElement[] {
  const itemOf = (backup: Backup): HTMLElement => {
    const time = new Date(backup.time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
    const occasion = make("span", { className: "hint" }, `Before ${backup.cause}, ${time}`);
    return make(
      "li",
      {},
      make("span", {}, namesOf(backup.files), make("br"), occasion),
      button("Put back", () => putBack(backup)),
    );
  };
  const items = listBackups(backups).map(itemOf);
  return items.length > 0 ? [make("h3", {}, "Earlier versions"), make("ul", { className: "rows" }, ...items)] : [];
}
