// The tabs that the engine writes: the C++ port, and the lab's verdict.
import type { Job } from "../engine/page.ts";
import { stemOf } from "../engine/paths.ts";
import { type Outcome, Session } from "../engine/session.ts";
import { byId, download, make } from "../player/dom.ts";
import { describe } from "../player/player.ts";
import { portViewer } from "./editor.ts";
import { jobFor, type Project } from "./project.ts";

const mostSeconds = 60;

/** Runs one job at a time. One that a later job has replaced gives nothing. */
export class Errand {
  private session?: Session;

  async run(job: Job): Promise<Outcome | undefined> {
    this.cancel();
    const session = new Session(job);
    this.session = session;
    const deadline = setTimeout(() => session.cutOff(), mostSeconds * 1000);
    const outcome = await session.outcome;
    clearTimeout(deadline);
    return session === this.session ? outcome : undefined;
  }

  cancel(): void {
    this.session?.cutOff();
    this.session = undefined;
  }
}

const complaintsOf = ({ status, problems }: Outcome): string =>
  status === null
    ? `This was given up after ${mostSeconds} seconds. Try a slower CPU.`
    : problems
        .filter(({ isWarning }) => !isWarning)
        .map(describe)
        .join("\n");

const porting = new Errand();
const showPortText = portViewer(byId("port-text", HTMLElement));
const portProblems = byId("port-problems", HTMLElement);
const savePort = byId("port-download", HTMLButtonElement);

export async function showPort(project: Project): Promise<void> {
  savePort.disabled = true;
  showPortText("");
  const outcome = await porting.run(jobFor("port", project));
  if (!outcome) return;
  portProblems.textContent = complaintsOf(outcome);
  showPortText(outcome.output);
  savePort.disabled = outcome.status !== 0;
  savePort.onclick = () => download(`${stemOf(project.program).toLowerCase()}.cpp`, outcome.output);
}

const measuring = new Errand();
const verdict = byId("verdict", HTMLElement);
const keys = byId("measure-keys", HTMLInputElement);

export async function showVerdict(project: Project): Promise<void> {
  verdict.textContent = "Measuring the first ten seconds…";
  const outcome = await measuring.run(jobFor("measure", project, keys.value ? [`--keys=${keys.value}`] : []));
  if (!outcome) return;
  const lines = (outcome.output + complaintsOf(outcome)).split("\n");
  verdict.replaceChildren(...lines.map((line) => make("div", {}, line)));
}
