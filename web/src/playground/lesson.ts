// An example's text. The options and commands that it names become buttons.
import type { Settings } from "../storage/project.ts";
import { cpuName, curesName, inlineButton, splitCures } from "../ui/advice.ts";
import { button, byId } from "../ui/dom.ts";
import { exampleAfter, exampleOf } from "./examples.ts";

export interface LessonActions {
  apply(settings: Partial<Settings>, xray: boolean): void;
  measure(): void;
}

const lesson = byId("lesson", HTMLElement);
const text = byId("lesson-text", HTMLElement);
const next = byId("next-lesson", HTMLAnchorElement);

function buttonFor(command: string, actions: LessonActions): HTMLElement | undefined {
  if (command.includes("lab measure")) return button("Measure", actions.measure);
  if (!command.startsWith("--")) return undefined;
  const xray = command.includes("--xray");
  const cpu = /--cpu (\S+)/.exec(command)?.[1];
  const names = /--cure (\S+)/.exec(command)?.[1];
  const cures = names === undefined ? undefined : splitCures(names);
  const label = [xray && "the X-ray", cpu && cpuName(cpu), cures && curesName(cures)].filter(Boolean).join(" and ");
  return inlineButton(label, () => actions.apply({ ...(cpu && { cpu }), ...(cures && { cures }) }, xray));
}

export function showLesson(id: string, actions: LessonActions): void {
  const example = exampleOf(id);
  lesson.hidden = !example;
  if (!example) return;
  text.innerHTML = example.html; // our own, from samples/
  for (const code of text.querySelectorAll("code")) {
    const replacement = buttonFor(code.textContent, actions);
    if (replacement) (code.closest("pre") ?? code).replaceWith(replacement);
  }
  const after = exampleAfter(id);
  next.hidden = !after;
  Object.assign(next, { href: `#${after?.id}`, text: `Next: ${after?.title}` });
  lesson.scrollTop = 0;
}
