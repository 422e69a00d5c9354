/** With its "/", or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const nameOf = (path: string): string => path.slice(folderOf(path).length);

export const stemOf = (path: string): string => nameOf(path).replace(/\.[^.]*$/, "");

export const isFolder = (path: string): boolean => path.endsWith("/");

export const isProgram = (path: string): boolean => /\.bas$/i.test(path);

export const isSource = (path: string): boolean => /\.(bas|bi)$/i.test(path);

/** Without "..", and without what macOS adds to a folder. Empty if nothing is left. */
export function tidyPath(path: string): string {
  const parts = path.split(/[/\\]/).filter((part) => !["", ".", ".."].includes(part));
  if (parts.length === 0 || parts.some((part) => /^(__MACOSX$|\.DS_Store$|\._)/.test(part))) return "";
  return parts.join("/") + (/[/\\]$/.test(path) ? "/" : "");
}

/** For a message: "A.DAT, B.DAT, C.DAT and 4 more". */
export function listPaths(paths: string[]): string {
  const shown = paths.length > 4 ? [...paths.slice(0, 3), `${paths.length - 3} more`] : paths;
  return new Intl.ListFormat("en-GB").format(shown);
}
