// A program with its own drive and its settings. Nothing that is opened can touch another's files.
import { requireRoom, sizeOf } from "../engine/limits.ts";
import type { Files, Job } from "../engine/page.ts";
import type { Example } from "./example.ts";

export interface Settings {
  /** A name such as "486", or a number of cycles. */
  cpu: string;
  /** Empty for the one that the program needs. */
  adapter: string;
  cures: string[];
}

export interface Project {
  /** Its place in the address: an example's id, or "mine=" and a random number. */
  id: string;
  title: string;
  program: string;
  settings: Settings;
  files: Files;
}

export const usualSettings = (): Settings => ({ cpu: "486", adapter: "", cures: [] });

export const newId = (): string => `mine=${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;

/** With a mark where it is more than ASCII, so that it cannot be taken for code page 437. */
export const encodeSource = (text: string): Uint8Array =>
  new TextEncoder().encode(/[\u0080-\uffff]/.test(text) ? `\ufeff${text}` : text);

export function projectOf({ id, title, programs, cpu }: Example): Project {
  const files: Files = new Map(Object.entries(programs).map(([name, text]) => [name, encodeSource(text)]));
  return { id, title, program: Object.keys(programs)[0] ?? "", settings: { ...usualSettings(), cpu }, files };
}

export function jobFor(verb: Job["verb"], { files, program, settings }: Project, more: string[] = []): Job {
  const { cpu, adapter, cures } = settings;
  const options = ["--cpu", cpu, "--cure", cures.join() || "none", ...(adapter ? ["--adapter", adapter] : []), ...more];
  return { verb, files: new Map(files), program, options };
}

export function requireRoomFor(added: Files, { files }: Project): void {
  const all = new Map([...files, ...added]);
  requireRoom("The drive would hold", all.size, sizeOf(all));
}
