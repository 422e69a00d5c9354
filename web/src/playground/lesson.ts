// An example's text. The options and commands that it names become buttons.
import { button, byId } from "../player/dom.ts";
import { exampleAfter, exampleOf } from "./library.ts";
import type { Settings } from "./project.ts";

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
  const cpu = /--cpu (\S+)/.exec(command)?.[1];
  const cures = /--cure (\S+)/.exec(command)?.[1]?.split(",");
  const apply = (): void => actions.apply({ ...(cpu && { cpu }), ...(cures && { cures }) }, command.includes("--xray"));
  return Object.assign(button(command, apply), { className: "option" });
}

export function showLesson(id: string, isChanged: boolean, actions: LessonActions): void {
  const example = exampleOf(id);
  lesson.hidden = !example;
  byId("original", HTMLElement).hidden = !isChanged;
  if (!example || text.dataset.id === id) return;
  text.dataset.id = id;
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
