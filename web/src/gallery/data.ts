// A gallery's programs and files. Each is a script, since a page that is opened as a file may fetch nothing.
import { decodeFiles, type Files } from "../drive/files.ts";
import { make } from "../ui/dom.ts";

/** As cli/src/gallery/site.cpp writes it. */
export interface GalleryProgram {
  /** On the disk, and on the program's own drive. */
  path: string;
  program: string;
  title: string;
  cpu: string;
  flashes: boolean;
  listing: string;
  /** By its place on the drive, the name of each file's script. A folder has none. */
  files: Record<string, string>;
}

const delivered = new Map<string, unknown>();
Object.assign(globalThis, { retraceData: (name: string, data: unknown) => delivered.set(name, data) });

function load<T>(site: string, name: string): Promise<T> {
  const missing = new Error("This gallery has no such program. Perhaps it was made again, or not copied whole.");
  if (!/^[0-9a-f]{16}$/.test(name)) return Promise.reject(missing);
  return new Promise((resolve, reject) => {
    const script = make("script", { src: `${site}data/${name}.js` });
    script.onload = script.onerror = () => {
      script.remove();
      delivered.has(name) ? resolve(delivered.get(name) as T) : reject(missing);
    };
    document.head.append(script);
  });
}

/** `site` leads from this page to the gallery's folder. */
export async function loadProgram(site: string, name: string): Promise<{ about: GalleryProgram; files: Files }> {
  const about = await load<GalleryProgram>(site, name);
  const loading = Object.entries(about.files).map(async ([path, file]) => [path, file && (await load(site, file))]);
  return { about, files: decodeFiles(Object.fromEntries(await Promise.all(loading))) };
}
