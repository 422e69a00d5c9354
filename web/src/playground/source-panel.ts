// The editor on one file of a project, with what the engine finds wrong.
import type { Problem, View } from "../engine/page.ts";
import { folderOf, nameOf } from "../engine/paths.ts";
import { button, byId, make } from "../player/dom.ts";
import { describe } from "../player/player.ts";
import { Editor } from "./editor.ts";
import { encodeSource, jobFor, type Project } from "./project.ts";
import { Errand } from "./reports.ts";

const checkDelayMilliseconds = 600;
const markMilliseconds = 200; // any faster, and the running line would flash
const mostProblems = 20;

export interface SourceEvents {
  edited(path: string, bytes: Uint8Array): void;
  /** The editor is wanted in view. */
  wanted(): void;
}

export class SourcePanel {
  path = "";
  private project?: Project;
  private problems: Problem[] = [];
  private nextMark = 0;
  private checkTimer?: ReturnType<typeof setTimeout>;
  private readonly editor = new Editor(byId("source", HTMLElement), (text) => this.edited(text));
  private readonly list = byId("problems", HTMLElement);
  private readonly reading = new Errand();
  private readonly checking = new Errand();

  constructor(private readonly events: SourceEvents) {}

  /** The engine reads the file, since it may be in code page 437, UTF-16 or QuickBASIC's binary form. */
  async open(project: Project, path: string): Promise<void> {
    if (project !== this.project) this.clearProblems();
    this.project = project;
    this.path = path;
    byId("source-tab", HTMLElement).textContent = nameOf(path);
    this.editor.show(null);
    const listing = await this.reading.run({ ...jobFor("list", project), program: path });
    if (!listing) return;
    if (listing.status === 0) this.editor.show(listing.output);
    this.show(listing.status === 0 ? this.problems : listing.problems);
  }

  focus(): void {
    this.editor.focus();
  }

  add(problem: Problem): void {
    const isKnown = this.problems.some((known) => describe(known) === describe(problem));
    if (!isKnown && (!problem.isWarning || this.problems.length < mostProblems)) this.show([...this.problems, problem]);
  }

  clearProblems(): void {
    clearTimeout(this.checkTimer);
    this.checking.cancel();
    this.show([]);
  }

  follow(view?: View): void {
    if (view && !view.paused && performance.now() < this.nextMark) return;
    this.nextMark = performance.now() + markMilliseconds;
    this.editor.markRunning(view?.file === nameOf(this.path) ? view.line : 0, view?.paused ?? false);
  }

  private edited(text: string): void {
    this.events.edited(this.path, encodeSource(text));
    clearTimeout(this.checkTimer);
    this.checking.cancel();
    this.checkTimer = setTimeout(async () => {
      const outcome = this.project && (await this.checking.run(jobFor("check", this.project)));
      if (outcome) this.show(outcome.problems);
    }, checkDelayMilliseconds);
  }

  private show(problems: Problem[]): void {
    this.problems = problems;
    this.editor.markProblems(problems.filter((problem) => this.pathOf(problem) === this.path));
    const itemOf = (problem: Problem): HTMLElement =>
      make(
        "li",
        { className: problem.isWarning ? "warning" : "error" },
        button(describe(problem), () => void this.goTo(problem)),
      );
    this.list.replaceChildren(...problems.map(itemOf));
  }

  // The engine names a file by its path from the program's folder, or by its name alone.
  private pathOf({ file }: Problem): string | undefined {
    if (!this.project || file === "") return undefined;
    const paths = [folderOf(this.project.program) + file, this.path, ...this.project.files.keys()];
    return paths.find((path) => this.project?.files.has(path) && nameOf(path) === nameOf(file));
  }

  private async goTo(problem: Problem): Promise<void> {
    const path = this.pathOf(problem);
    if (!this.project || path === undefined) return;
    this.events.wanted();
    if (path !== this.path) await this.open(this.project, path);
    this.editor.goTo(problem);
  }
}
