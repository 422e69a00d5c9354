import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (...parts: string[]): string =>
  join(fileURLToPath(new URL("../..", import.meta.url)), ...parts);

/** The first two each have an engine of their own. */
export type PageName = "playground" | "player" | "gallery";

export const enginePath = (page: PageName, extension: string): string =>
  inProject("build/web/engine/web/engine", page + extension);
export const siteFolder = inProject("build/web/site");
/** What the command fills or copies. */
export const pagesFolder = inProject("build/share/retrace");
export const playerPath = join(pagesFolder, "player.html");
export const commandPath = inProject("build/bin/retrace");
