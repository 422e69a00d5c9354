// The tab with the lab's verdict.
import { nameOf } from "../drive/paths.ts";
import type { Advice, Edit, Message } from "../engine/page.ts";
import type { Outcome } from "../engine/session.ts";
import { describe } from "../player/player.ts";
import type { Project } from "../storage/project.ts";
import { adviceOf, cpuName, curesName } from "../ui/advice.ts";
import { ask } from "../ui/ask.ts";
import { button, byId, make } from "../ui/dom.ts";
import { givenUp, jobFor, LatestJob } from "./jobs.ts";

export interface MeasureOwner {
  follow(advice: Advice): void;
  /** `measured` is the project for which the edit was found. */
  apply(edit: Edit, measured: Project): void;
}

const diffClasses: Record<string, string> = { "+": "added", "-": "removed", "@": "place" };

function showDiff(diff: string[]): HTMLElement {
  const lines = diff.map((line) => make("span", { className: diffClasses[line.charAt(0)] ?? "" }, `${line}\n`));
  return make("pre", { className: "diff", tabIndex: 0 }, ...lines);
}

export class MeasurePanel {
  private readonly measuring = new LatestJob();
  private readonly verdicts = byId("verdict", HTMLElement);
  private readonly keys = byId("measure-keys", HTMLInputElement);
  /** The program that the keys were typed for. */
  private subject = "";

  constructor(private readonly owner: MeasureOwner) {}

  /** A cure hides the faults that the user is to mend, so the program is always measured without any first. */
  async show(project: Project): Promise<void> {
    const subject = `${project.id} ${project.program}`;
    if (subject !== this.subject) this.keys.value = "";
    this.subject = subject;
    const waiting = make("p");
    this.verdicts.replaceChildren(waiting);
    const { settings } = project;
    for (const cures of settings.cures.length > 0 ? [[], settings.cures] : [[]]) {
      const measured = { ...project, settings: { ...settings, cures } };
      const report = make("section");
      waiting.before(report);
      waiting.textContent = "Measuring the first ten seconds…";
      const job = jobFor("measure", measured, { keys: this.keys.value });
      const outcome = await this.measuring.run(job, (message) => {
        if (message.kind !== "verdict") return;
        report.replaceChildren(...this.reportOf(measured, { verdict: message.verdict, problems: [] }));
        waiting.textContent = "Trying edits…";
      });
      if (!outcome) return;
      report.replaceChildren(...this.reportOf(measured, outcome), outcome.status === null ? givenUp : "");
      if (!outcome.verdict) break;
    }
    waiting.remove();
  }

  askForKeys(): void {
    this.keys.focus();
  }

  private reportOf(measured: Project, { verdict, problems }: Pick<Outcome, "verdict" | "problems">): HTMLElement[] {
    const { program, settings } = measured;
    const words = (message: Message): (Node | string)[] => [message.message, ...adviceOf(message, this.owner.follow)];
    const errors = problems
      .filter(({ isWarning }) => !isWarning)
      .map((problem) =>
        make(
          "pre",
          { className: "error" },
          ...words({ ...problem, message: describe(problem).replace(/^.*--keys,/, "In the keys,") }),
        ),
      );
    if (!verdict) return errors;
    const setup = `${nameOf(program)} with ${cpuName(settings.cpu)} and ${curesName(settings.cures)}, `;
    const topics = verdict.topics.flatMap(({ name, remarks }) => [
      make("dt", {}, name),
      ...remarks.map((remark) => {
        const listing =
          remark.listing.length > 0 ? [make("pre", { className: "listing" }, remark.listing.join("\n"))] : [];
        return make("dd", {}, ...words(remark), ...remark.lines.map((line) => make("pre", {}, line)), ...listing);
      }),
    ]);
    const { edit } = verdict;
    if (edit)
      topics.push(
        make(
          "dd",
          {},
          button("Show the edit…", () => void this.offer(edit, measured)),
        ),
      );
    return [make("h3", {}, setup, ...words(verdict.duration)), ...errors, make("dl", {}, ...topics)];
  }

  private async offer(edit: Edit, measured: Project): Promise<void> {
    if (await ask(`The edit to ${nameOf(measured.program)}`, "Apply", showDiff(edit.diff)))
      this.owner.apply(edit, measured);
  }
}
