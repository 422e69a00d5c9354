// A project in the fragment of an address, which no server ever sees:
//
//   #v=1&run=GAME.BAS&cpu=486&adapter=vga&cure=timer,flip&zip=...
//
// `zip` is a zip archive of the drive, in base64url. Links are kept for years, so format 1 must always open.
import type { Files } from "../engine/page.ts";
import { nameOf } from "../engine/paths.ts";
import { newId, type Project, usualSettings } from "./project.ts";
import { fromBase64Url, toBase64Url, unzip, zip } from "./zip.ts";

export const mostLinkLength = 100_000;
const limitText = `the limit is ${mostLinkLength.toLocaleString("en")}`;

function fragmentOf({ program, settings }: Project, files: Files): string {
  const fields = { v: "1", run: program, cpu: settings.cpu, adapter: settings.adapter, cure: settings.cures.join() };
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  return `${new URLSearchParams(given)}&zip=${toBase64Url(zip(files))}`;
}

/** With the whole drive if that fits, or else with the program and any .BI files. */
export function writeLink(project: Project): { fragment: string; leftOut: number } {
  const sources = new Map([...project.files].filter(([path]) => path === project.program || /\.bi$/i.test(path)));
  let length = 0;
  for (const files of [project.files, sources]) {
    const fragment = fragmentOf(project, files);
    if (fragment.length <= mostLinkLength) return { fragment, leftOut: project.files.size - files.size };
    length = fragment.length;
  }
  throw new Error(
    `The link would have ${length.toLocaleString("en")} characters, and ${limitText}. Send the zip from Files instead.`,
  );
}

export const isLink = (fragment: string): boolean => new URLSearchParams(fragment).has("v");

export function readLink(fragment: string): Project {
  if (fragment.length > mostLinkLength)
    throw new Error(`This link has ${fragment.length.toLocaleString("en")} characters, and ${limitText}.`);
  const fields = new URLSearchParams(fragment);
  if (fields.get("v") !== "1")
    throw new Error(
      `This link is in format ${fields.get("v")}, and this page knows only format 1. It needs a newer Retrace.`,
    );
  const program = fields.get("run") ?? "";
  const files = unpack(fields.get("zip") ?? "");
  if (!files.has(program)) throw new Error(`This link does not hold the program that it names, "${program}".`);
  const settings = {
    cpu: fields.get("cpu") ?? usualSettings().cpu,
    adapter: fields.get("adapter") ?? "",
    cures: fields.get("cure")?.split(",") ?? [],
  };
  return { id: newId(), title: nameOf(program), program, settings, files };
}

function unpack(text: string): Files {
  try {
    return unzip("This link", fromBase64Url(text));
  } catch (error) {
    const isDamaged = error instanceof DOMException || (error as Error).cause !== undefined;
    throw isDamaged ? new Error("This link is damaged. Perhaps it was cut short when it was copied.") : error;
  }
}
