import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (...parts: string[]): string =>
  join(fileURLToPath(new URL("../..", import.meta.url)), ...parts);

/** Each page has an engine of its own. */
export type PageName = "playground" | "player";

export const enginePath = (page: PageName, extension: string): string =>
  inProject("build/web/engine/web/engine", page + extension);
export const siteFolder = inProject("build/web/site");
export const playerPath = inProject("build/share/retrace/player.html");
export const commandPath = inProject("build/bin/retrace");
