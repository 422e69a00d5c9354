// The editor on one file of a project, with what the engine finds wrong.
import { areSame } from "../drive/files.ts";
import { folderOf, nameOf } from "../drive/paths.ts";
import type { Advice, LineChange, Problem, View } from "../engine/page.ts";
import { describe } from "../player/player.ts";
import type { Project } from "../storage/project.ts";
import { adviceOf } from "../ui/advice.ts";
import { button, byId, make, refill } from "../ui/dom.ts";
import { Editor } from "./editor.ts";
import { jobFor, LatestJob } from "./jobs.ts";
import { decodeSource, encodeSource } from "./source-text.ts";

const checkDelayMilliseconds = 600;
const markMilliseconds = 200; // any faster, and the running line would flash
const mostProblems = 20;

export interface SourceOwner {
  project(): Project;
  edited(path: string, bytes: Uint8Array): void;
  /** Brings the editor into view with that file. */
  open(path: string): Promise<void>;
  follow(advice: Advice): void;
  breakpointsChanged(): void;
}

export class SourcePanel {
  path = "";
  /** The file as the editor has it. */
  private bytes?: Uint8Array;
  private problems: Problem[] = [];
  private nextMark = 0;
  private checkTimer?: ReturnType<typeof setTimeout>;
  readonly editor = new Editor(
    byId("source-text", HTMLElement),
    (text) => this.edited(text),
    () => this.owner.breakpointsChanged(),
  );
  private readonly reading = new LatestJob();
  private readonly checking = new LatestJob();

  constructor(
    private readonly list: HTMLElement,
    private readonly owner: SourceOwner,
  ) {}

  /** For another project. */
  reset(): void {
    this.path = "";
    this.editor.closeAll();
    this.runStarted();
  }

  async open(path: string): Promise<void> {
    const isFirst = this.path === "";
    this.path = path;
    byId("source-tab", HTMLElement).textContent = nameOf(path);
    const project = this.owner.project();
    this.bytes = project.files.get(path);
    this.reading.cancel();
    let text = this.bytes ? decodeSource(this.bytes) : "";
    if (text === undefined) {
      // It is in code page 437, UTF-16 or QuickBASIC's binary form, or has DOS's line ends.
      this.editor.show(path, null);
      const listing = await this.reading.run({ ...jobFor("list", project), program: path });
      if (!listing) return;
      if (listing.status !== 0) return this.show(listing.problems);
      text = listing.output;
    }
    this.editor.show(path, text);
    this.show(this.problems);
    if (!isFirst) this.checkSoon();
  }

  /** Shows what a run, a drop or another tab has made of the open file. */
  followFile(): void {
    const { files } = this.owner.project();
    if (areSame(files.get(this.path), this.bytes)) return;
    if (files.has(this.path)) return void this.open(this.path);
    this.path = ""; // the project's own choice of program holds again
    void this.open(this.owner.project().program);
  }

  focus(): void {
    this.editor.focus();
  }

  /** Gives a function that takes the changes back. That gives false if the editor has other text by then. */
  replaceLines(changes: LineChange[]): () => boolean {
    this.editor.replaceLines(changes);
    const { bytes } = this;
    return () => {
      if (!areSame(this.bytes, bytes)) return false;
      this.editor.undo();
      return true;
    };
  }

  runStarted(): void {
    this.stopChecking();
    this.editor.runStarted();
    this.show([]);
  }

  add(problem: Problem): void {
    const isKnown = this.problems.some((known) => describe(known) === describe(problem));
    if (!isKnown && (!problem.isWarning || this.problems.length < mostProblems)) this.show([...this.problems, problem]);
  }

  markRunning(view?: Pick<View, "paused" | "file" | "line">): void {
    if (view && !view.paused && performance.now() < this.nextMark) return;
    this.nextMark = performance.now() + markMilliseconds;
    const line = view?.file === nameOf(this.path) ? this.editor.lineNow(this.path, view.line) : 0;
    this.editor.markRunning(line, view?.paused ?? false);
  }

  async goTo(problem: Problem): Promise<void> {
    const path = this.pathOf(problem);
    if (path === undefined) return;
    await this.owner.open(path);
    this.editor.goTo(problem);
  }

  private edited(text: string): void {
    this.bytes = encodeSource(text);
    this.owner.edited(this.path, this.bytes);
    this.checkSoon();
  }

  private stopChecking(): void {
    clearTimeout(this.checkTimer);
    this.checking.cancel();
  }

  private checkSoon(): void {
    this.stopChecking();
    this.checkTimer = setTimeout(async () => {
      const outcome = await this.checking.run(jobFor("check", this.owner.project()));
      if (outcome) this.show([...outcome.problems, ...this.problems.filter(({ isOfRun }) => isOfRun)]);
    }, checkDelayMilliseconds);
  }

  private show(problems: Problem[]): void {
    this.problems = problems;
    const current = problems.flatMap((problem) => this.asItStands(problem));
    this.editor.markProblems(current.filter((problem) => this.pathOf(problem) === this.path));
    const itemOf = (problem: Problem): HTMLElement => {
      const [first = "", ...more] = describe(problem).split(/(?=\n)/);
      const hasPlace = this.pathOf(problem) !== undefined;
      return make(
        "li",
        { className: problem.isWarning ? "warning" : "error" },
        hasPlace
          ? Object.assign(
              button(first, () => void this.goTo(problem)),
              { className: "place" },
            )
          : first,
        ...more,
        ...adviceOf(problem, this.owner.follow),
      );
    };
    // Errors come first, since a phone shows only a few lines of the list.
    refill(this.list, current.sort((a, b) => Number(a.isWarning) - Number(b.isWarning)).map(itemOf));
  }

  // A run counts lines as they were when it began. Its error goes when its line does.
  private asItStands(problem: Problem): Problem[] {
    const path = this.pathOf(problem);
    if (!problem.isOfRun || problem.line === 0 || path === undefined) return [problem];
    const line = this.editor.lineNow(path, problem.line);
    return line > 0 ? [{ ...problem, line }] : [];
  }

  // The engine names a file by its path from the program's folder, or by its name alone.
  pathOf({ file }: Pick<Problem, "file">): string | undefined {
    if (file === "") return undefined;
    const { program, files } = this.owner.project();
    const paths = [folderOf(program) + file, this.path, ...files.keys()];
    return paths.find((path) => files.has(path) && nameOf(path) === nameOf(file));
  }
}
