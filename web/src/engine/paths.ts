/** With its "/", or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const nameOf = (path: string): string => path.slice(folderOf(path).length);

export const stemOf = (path: string): string => nameOf(path).replace(/\.[^.]*$/, "");

export const isProgram = (path: string): boolean => /\.bas$/i.test(path);
