// The drive as a list.
import { isProgram, nameOf } from "../engine/paths.ts";
import { button, byId, download, make } from "../player/dom.ts";
import type { Project } from "./project.ts";

export interface FileActions {
  run(path: string): void;
  edit(path: string): void;
  remove(path: string): void;
}

const rows = byId("file-rows", HTMLElement);

export function showFiles({ files, program }: Project, actions: FileActions): void {
  const rowOf = ([path, bytes]: [string, Uint8Array]): HTMLElement => {
    const offer = (label: string, isOffered: boolean, act: () => void): HTMLElement[] =>
      isOffered ? [Object.assign(button(label, act), { ariaLabel: `${label} ${path}` })] : [];
    const isFile = !path.endsWith("/");
    const buttons = [
      ...offer("Run", isProgram(path), () => actions.run(path)),
      ...offer("Edit", path === program || /\.(bas|bi)$/i.test(path), () => actions.edit(path)),
      ...offer("Download", isFile, () => download(nameOf(path), bytes)),
      ...offer("Delete", path !== program, () => actions.remove(path)),
    ];
    return make(
      "tr",
      { className: path === program ? "program" : "" },
      make("th", { scope: "row" }, path),
      make("td", {}, isFile ? bytes.length.toLocaleString("en") : ""),
      make("td", {}, ...buttons),
    );
  };
  const focused = rows.contains(document.activeElement) ? document.activeElement?.ariaLabel : undefined;
  rows.replaceChildren(...[...files].sort(([a], [b]) => a.localeCompare(b)).map(rowOf));
  if (focused) [...rows.querySelectorAll("button")].find((each) => each.ariaLabel === focused)?.focus();
}
