// The tab with the lab's verdict.
import { nameOf } from "../drive/paths.ts";
import type { Advice, Message } from "../engine/page.ts";
import type { Outcome } from "../engine/session.ts";
import { describe } from "../player/player.ts";
import type { Project } from "../storage/project.ts";
import { adviceOf, cpuName, curesName } from "../ui/advice.ts";
import { byId, make } from "../ui/dom.ts";
import { givenUp, jobFor, LatestJob } from "./jobs.ts";

export class MeasurePanel {
  private readonly measuring = new LatestJob();
  private readonly verdicts = byId("verdict", HTMLElement);
  private readonly keys = byId("measure-keys", HTMLInputElement);
  /** The program that the keys were typed for. */
  private subject = "";

  constructor(private readonly follow: (advice: Advice) => void) {}

  /** A cure hides the faults that the user is to mend, so the program is always measured without any first. */
  async show(project: Project): Promise<void> {
    const subject = `${project.id} ${project.program}`;
    if (subject !== this.subject) this.keys.value = "";
    this.subject = subject;
    const waiting = make("p", {}, "Measuring the first ten seconds…");
    this.verdicts.replaceChildren(waiting);
    const { settings } = project;
    for (const cures of settings.cures.length > 0 ? [[], settings.cures] : [[]]) {
      const measured = { ...project, settings: { ...settings, cures } };
      const outcome = await this.measuring.run(jobFor("measure", measured, { keys: this.keys.value }));
      if (!outcome) return;
      waiting.before(this.reportOf(measured, outcome));
      if (!outcome.verdict) break;
    }
    waiting.remove();
  }

  askForKeys(): void {
    this.keys.focus();
  }

  private reportOf({ program, settings }: Project, { status, verdict, problems }: Outcome): HTMLElement {
    const words = (message: Message): (Node | string)[] => [message.message, ...adviceOf(message, this.follow)];
    const errors = problems
      .filter(({ isWarning }) => !isWarning)
      .map((problem) =>
        make(
          "pre",
          { className: "error" },
          ...words({ ...problem, message: describe(problem).replace(/^.*--keys,/, "In the keys,") }),
        ),
      );
    if (!verdict) return make("section", {}, status === null ? givenUp : "", ...errors);
    const setup = `${nameOf(program)} with ${cpuName(settings.cpu)} and ${curesName(settings.cures)}, `;
    const topics = verdict.topics.flatMap(({ name, remarks }) => [
      make("dt", {}, name),
      ...remarks.map((remark) =>
        make("dd", {}, ...words(remark), ...remark.lines.map((line) => make("pre", {}, line))),
      ),
    ]);
    return make("section", {}, make("h3", {}, setup, ...words(verdict.duration)), ...errors, make("dl", {}, ...topics));
  }
}
