// What can be opened: the examples, the user's programs, links, and the programs of a gallery.
import type { Files } from "../drive/files.ts";
import { loadProgram } from "../gallery/data.ts";
import type { Draft } from "../storage/draft.ts";
import { Keeper } from "../storage/keeper.ts";
import type { Project } from "../storage/project.ts";
import { make } from "../ui/dom.ts";
import { exampleOf, examples, experiment, projectOf } from "./examples.ts";
import { checksumOf, isLink, readLink } from "./link.ts";

export const keeper = new Keeper("retrace");

export interface Found {
  draft: Draft;
  /** The lesson or the link as it came. */
  original?: Project;
}

/** A gallery has a playground of its own, one folder down. Its programs are kept as links are. */
async function readFromGallery(name: string): Promise<Project> {
  const { about, files } = await loadProgram("../", name);
  const { title, program, cpu } = about;
  const id = `link=${checksumOf([program, about.files])}`;
  return { id, title, program, settings: { cpu: cpu || "486", adapter: "", cures: [] }, files, backups: new Map() };
}

/** By the fragment of an address. A lesson or a link that the user has changed opens as they left it. */
export async function find(fragment: string): Promise<Found> {
  const inGallery = /^gallery=(.*)/.exec(fragment)?.[1];
  if (inGallery !== undefined || isLink(fragment)) {
    const original = inGallery !== undefined ? await readFromGallery(inGallery) : await readLink(fragment);
    const kept = await keeper.load(original.id).catch(() => undefined);
    return { original, draft: kept ?? keeper.create({ ...original, title: await unusedTitle(original.title) }) };
  }
  const id = fragment || experiment.id;
  const example = exampleOf(id);
  if (example) {
    const original = projectOf(example);
    return { original, draft: await keeper.loadOver(original) };
  }
  if (!/^(mine|link)=/.test(id)) throw new Error(`There is nothing here called "${id.slice(0, 40)}".`);
  const draft = await keeper.load(id);
  if (!draft) throw new Error("That program is not in this browser. To pass a program on, use Share.");
  return { draft };
}

/** Makes a new entry under My programs. */
export async function create(
  title: string,
  program: string,
  files: Files,
  rest: Partial<Project> = {},
): Promise<Draft> {
  return keeper.create({
    settings: { cpu: "486", adapter: "", cures: [] },
    backups: new Map(),
    ...rest,
    id: `mine=${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`,
    title: await unusedTitle(title),
    program,
    files,
  });
}

/** The title, with a number if a project other than `ownId` has it already. */
export async function unusedTitle(title: string, ownId?: string): Promise<string> {
  const others = (await keeper.list()).filter(({ id }) => id !== ownId && !exampleOf(id));
  const taken = new Set(others.map((entry) => entry.title));
  let number = 1;
  const numbered = (): string => (number === 1 ? title : `${title} (${number})`);
  while (taken.has(numbered())) ++number;
  return numbered();
}

export async function chooserGroups(): Promise<HTMLElement[]> {
  const entries = (await keeper.list()).sort((a, b) => a.title.localeCompare(b.title, "en", { numeric: true }));
  const isChanged = (id: string): boolean => entries.some((entry) => entry.id === id && !entry.hasOriginalFiles);
  const own = entries.filter(({ id }) => !exampleOf(id));
  const group = (label: string, options: HTMLOptionElement[]): HTMLElement[] =>
    options.length > 0 ? [make("optgroup", { label }, ...options)] : [];
  return [
    ...group(
      "Learn",
      examples.map(({ id, title }) => new Option(isChanged(id) ? `${title} (changed)` : title, id)),
    ),
    ...group(
      "My programs",
      own.map(({ id, title }) => new Option(title, id)),
    ),
  ];
}
