// The tab with the C++ port.
import { stemOf } from "../drive/paths.ts";
import { describe } from "../player/player.ts";
import type { Project } from "../storage/project.ts";
import { byId, download } from "../ui/dom.ts";
import { portViewer } from "./editor.ts";
import { givenUp, jobFor, LatestJob } from "./jobs.ts";

const porting = new LatestJob();
const showText = portViewer(byId("port-text", HTMLElement));
const problems = byId("port-problems", HTMLElement);
const save = byId("port-download", HTMLButtonElement);

export async function showPort(project: Project): Promise<void> {
  save.disabled = true;
  showText("");
  const outcome = await porting.run(jobFor("port", project));
  if (!outcome) return;
  const errors = outcome.problems.filter(({ isWarning }) => !isWarning);
  problems.textContent = outcome.status === null ? givenUp : errors.map(describe).join("\n");
  showText(outcome.output);
  save.disabled = outcome.status !== 0;
  save.onclick = () => download(`${stemOf(project.program).toLowerCase()}.cpp`, outcome.output);
}
