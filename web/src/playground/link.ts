// A project in the fragment of an address, which no server ever sees:
//
//   #v=2&name=Rocket&run=GAME.BAS&cpu=486&adapter=vga&cure=timer,flip&n=8&zip=...&check=...
//
// `zip` is a zip archive of the drive, in base64url. `check` is the start of a SHA-256 of the other values.
// Format 1 lacks `name`, `n` and `check`. Links are kept for years, so every format must always open.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Files, withoutFolders } from "../drive/files.ts";
import { nameOf } from "../drive/paths.ts";
import { unzip, zip } from "../drive/zip.ts";
import type { Project, Settings } from "../storage/project.ts";

const mostLinkLength = 100_000;
const limitText = `the limit is ${mostLinkLength.toLocaleString("en")}`;

const damaged = (): Error => new Error("This link is damaged. Perhaps it was cut short when it was copied.");

export const checksumOf = (values: unknown): string =>
  bytesToHex(sha256(new TextEncoder().encode(JSON.stringify(values)))).slice(0, 16);

// It goes by the values, since mail and chat programs may spell them differently in the address.
function checkOf(fields: URLSearchParams): string {
  return checksumOf(["name", "run", "cpu", "adapter", "cure", "n", "zip"].map((name) => fields.get(name)));
}

async function fragmentOf({ title, program, settings }: Project, files: Files): Promise<string> {
  const { cpu, adapter, cures, n = "" } = settings;
  const all = { v: "2", name: title, run: program, cpu, adapter, cure: cures.join(), n: String(n) };
  const fields = new URLSearchParams(Object.entries(all).filter(([, value]) => value !== ""));
  fields.set("zip", toBase64Url(await zip(files)));
  fields.set("check", checkOf(fields));
  return String(fields);
}

/** With the whole drive if that fits, or else with the program and any .BI files. */
export async function writeLink(project: Project): Promise<{ fragment: string; leftOut: string[] }> {
  const sources = new Map([...project.files].filter(([path]) => path === project.program || /(\.bi|\/)$/i.test(path)));
  let length = 0;
  for (const files of [project.files, sources]) {
    const fragment = await fragmentOf(project, files);
    const leftOut = withoutFolders(project.files.keys()).filter((path) => !files.has(path));
    if (fragment.length <= mostLinkLength) return { fragment, leftOut };
    length = fragment.length;
  }
  throw new Error(
    `The link would have ${length.toLocaleString("en")} characters, and ${limitText}. Send the zip from Files instead.`,
  );
}

export const isLink = (fragment: string): boolean => new URLSearchParams(fragment).has("v");

/** The same link always gives the same id, so it has one entry however often it is opened. */
export async function readLink(fragment: string): Promise<Project> {
  if (fragment.length > mostLinkLength)
    throw new Error(`This link has ${fragment.length.toLocaleString("en")} characters, and ${limitText}.`);
  const fields = new URLSearchParams(fragment);
  const version = fields.get("v");
  if (version !== "1" && version !== "2")
    throw new Error(`This link is in format ${version}, and this page knows only 1 and 2. It needs a newer Retrace.`);
  const check = checkOf(fields);
  if (version === "2" && fields.get("check") !== check) throw damaged();
  const program = fields.get("run") ?? "";
  const files = await unpack(fields.get("zip") ?? "");
  if (!files.has(program)) throw new Error(`This link does not hold the program that it names, "${program}".`);
  const title = fields.get("name") ?? nameOf(program);
  return { id: `link=${check}`, title, program, settings: settingsOf(fields), files, backups: new Map() };
}

function settingsOf(fields: URLSearchParams): Settings {
  const read = (name: string, form: RegExp): string | undefined => {
    const value = fields.get(name) ?? undefined;
    if (value === undefined || form.test(value)) return value;
    throw new Error(`This link is damaged: its ${name} cannot be "${value.slice(0, 40)}".`);
  };
  const n = read("n", /^\d{1,3}$/);
  return {
    cpu: read("cpu", /^(xt|at|p3|\d+)$/) ?? "486",
    adapter: read("adapter", /^(ega|vga)$/) ?? "",
    cures: read("cure", /^((timer|flicker|flip)(,(?!$)|$))+$/)?.split(",") ?? [],
    n: n === undefined ? undefined : Number(n),
  };
}

async function unpack(text: string): Promise<Files> {
  try {
    const files = await unzip("This link", fromBase64Url(text));
    if (files) return files;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  throw damaged();
}

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

const fromBase64Url = (text: string): Uint8Array =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
