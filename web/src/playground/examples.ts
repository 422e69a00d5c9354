// The experiment and the lessons.
import examples from "generated:examples";
import type { Project } from "../storage/project.ts";
import type { Example } from "./example.ts";
import { encodeSource } from "./source-text.ts";

export { examples };

export const experiment = examples[0] as Example;

export const exampleOf = (id: string): Example | undefined => examples.find((example) => example.id === id);

export const exampleAfter = (id: string): Example | undefined =>
  examples[examples.findIndex((each) => each.id === id) + 1];

const programOf = ({ programs }: Example): string => Object.keys(programs)[0] ?? "";

// These two go by the program's name, which a copy or a link keeps.
export const flashes = ({ program }: Project): boolean =>
  examples.some((example) => example.flashes && programOf(example) === program);

export const isExperiment = ({ program }: Project): boolean => program === programOf(experiment);

export function projectOf(example: Example): Project {
  const { id, title, programs, cpu } = example;
  const files = new Map(Object.entries(programs).map(([name, text]) => [name, encodeSource(text)]));
  return {
    id,
    title,
    program: programOf(example),
    settings: { cpu, adapter: "", cures: [] },
    files,
    backups: new Map(),
  };
}
