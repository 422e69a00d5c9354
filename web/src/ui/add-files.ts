// Asks whether files should join a drive, and in which folder.
import { type Files, withoutFolders } from "../drive/files.ts";
import { likeliestFolder, placeIn } from "../drive/intake.ts";
import { folderOf, isFolder, listPaths } from "../drive/paths.ts";
import type { Project } from "../storage/project.ts";
import { ask } from "./ask.ts";
import { make, messageOf } from "./dom.ts";

/** Gives the folder, or nothing if the user cancels. `remark` says what the files are. */
export async function askWhereToAdd(project: Project, added: Files, remark = ""): Promise<string | undefined> {
  const { files, program, title } = project;
  const home = folderOf(program);
  const below = [...files.keys()].filter((path) => isFolder(path) && path.startsWith(home) && path !== home).sort();
  const folder = make("select", {}, new Option("Beside the program", home), ...below.map((path) => new Option(path)));
  folder.value = likeliestFolder(files, program, added);

  const effect = make("p", { role: "status" });
  const showEffect = (): void => {
    try {
      const replaced = withoutFolders(placeIn(files, folder.value, added).keys()).filter((path) => files.has(path));
      effect.textContent = replaced.length > 0 ? `This replaces ${listPaths(replaced)}, which can be put back.` : "";
    } catch (error) {
      effect.textContent = messageOf(error);
    }
  };
  folder.onchange = showEffect;
  showEffect();

  const where = make("label", { hidden: below.length === 0 }, "Folder: ", folder);
  const isWanted = await ask(`Add ${namesOf(added)} to ${title}?`, "Add", make("p", {}, remark), where, effect);
  return isWanted ? folder.value : undefined;
}

/** Folders are named only if there is nothing else. */
export function namesOf(files: Files): string {
  const paths = withoutFolders(files.keys());
  return listPaths(paths.length > 0 ? paths : [...files.keys()]);
}
