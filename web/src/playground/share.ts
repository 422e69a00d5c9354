// The dialog that gives a project's link.
import { listPaths } from "../drive/paths.ts";
import type { Project } from "../storage/project.ts";
import { byId, messageOf } from "../ui/dom.ts";
import { writeLink } from "./link.ts";

const name = byId("link-name", HTMLInputElement);
const field = byId("link", HTMLInputElement);
const note = byId("link-note", HTMLElement);

/** Throws if the project is too large for a link. */
export async function share(project: Project): Promise<void> {
  const update = async (): Promise<void> => {
    const typed = name.value;
    const { fragment, leftOut } = await writeLink({ ...project, title: typed.trim() || project.title });
    if (name.value !== typed) return;
    field.value = new URL(`#${fragment}`, location.href).href;
    note.textContent =
      leftOut.length > 0
        ? `The link holds the program and its settings. ${listPaths(leftOut)} did not fit: send the zip from Files as well.`
        : "The link holds the program, its files and its settings. Nothing is sent to a server.";
  };
  name.value = project.title;
  let updated = update();
  await updated;
  name.oninput = () => {
    field.value = "";
    updated = update().catch((error) => void (note.textContent = messageOf(error)));
  };
  byId("copy-link", HTMLButtonElement).onclick = async () => {
    await updated;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      note.textContent = "Copied.";
    } catch {
      note.textContent = "The link is selected: copy it with Ctrl+C.";
    }
  };
  byId("share-dialog", HTMLDialogElement).showModal();
  name.select();
}
