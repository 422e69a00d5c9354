// The experiment and the lessons, from the same texts and programs as samples/ shows.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Marked } from "marked";
import type { Example } from "../src/playground/example.ts";
import { inProject } from "./places.ts";

// Beside the running program, its picture and the links into the sources have no use.
const markdown = new Marked({
  renderer: {
    image: () => "",
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  },
});

/** A heading, a paragraph of links to its programs, then its text. Comments may say "cpu: NAME" and "flashes". */
function exampleOf(section: string): Example {
  const [title = "", links = "", ...paragraphs] = section.split("\n\n");
  const paths = [...links.matchAll(/\]\((.*?\.bas)\)/g)].map(([, path]) => inProject("samples", path as string));
  if (paths.length === 0) throw new Error(`samples/README.md: "${title}" links to no BASIC program.`);
  const number = /^\d+/.exec(title)?.[0];
  return {
    id: number ? `lesson=${number}` : "experiment",
    title,
    html: markdown.parse([`## ${title}`, ...paragraphs].join("\n\n"), { async: false }).replaceAll("<p></p>", ""),
    programs: Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path, "utf8")])),
    cpu: /<!-- cpu: (\w+) -->/.exec(section)?.[1] ?? "486",
    flashes: section.includes("<!-- flashes -->"),
  };
}

export const readExamples = (): Example[] =>
  readFileSync(inProject("samples/README.md"), "utf8").split(/^## /m).slice(1).map(exampleOf);
