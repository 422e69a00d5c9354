// What can be opened: the examples, the user's projects and links.
import examples from "generated:examples";
import { byId, make } from "../player/dom.ts";
import type { Example } from "./example.ts";
import { isLink, readLink } from "./link.ts";
import { type Project, projectOf } from "./project.ts";
import { listProjects, loadProject } from "./store.ts";

export interface Found {
  project: Project;
  /** Whether the browser keeps it yet. */
  isKept: boolean;
}

export const experiment = examples[0] as Example;
export const chooser = byId("chooser", HTMLSelectElement);

export const exampleOf = (id: string): Example | undefined => examples.find((example) => example.id === id);

export const exampleAfter = (id: string): Example | undefined =>
  examples[examples.findIndex((each) => each.id === id) + 1];

/** By its program's name, which a copy or a link keeps. */
export const flashes = ({ program }: Project): boolean =>
  examples.some((example) => example.flashes && projectOf(example).program === program);

/** By the fragment of an address. An example that the user has changed opens as they left it. */
export async function find(fragment: string): Promise<Found> {
  if (isLink(fragment)) return { project: readLink(fragment), isKept: false };
  const id = fragment || experiment.id;
  const kept = await loadProject(id).catch(() => undefined); // the examples need no storage
  if (kept) return { project: kept, isKept: true };
  const example = exampleOf(id);
  if (example) return { project: projectOf(example), isKept: false };
  throw new Error(
    id.startsWith("mine=")
      ? "That program is not in this browser. To pass a program on, use Share."
      : `There is nothing here called "${id.slice(0, 40)}".`,
  );
}

export async function fillChooser(current: Project): Promise<void> {
  const kept = await listProjects().catch(() => []);
  const isKept = (id: string): boolean => kept.some((entry) => entry.id === id);
  const own = [...kept, ...(isKept(current.id) ? [] : [current])].filter(({ id }) => !exampleOf(id));
  const group = (label: string, options: HTMLOptionElement[]): HTMLElement[] =>
    options.length > 0 ? [make("optgroup", { label }, ...options)] : [];
  chooser.replaceChildren(
    ...group(
      "Learn",
      examples.map(({ id, title }) => new Option(isKept(id) ? `${title} (changed)` : title, id)),
    ),
    ...group(
      "My programs",
      own.map(({ id, title }) => new Option(title, id)),
    ),
  );
  chooser.value = current.id;
}
