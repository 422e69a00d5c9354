// The debugger's buttons and keys, and its timeline. They appear when the program is paused.
import type { DebugState, Move, Order } from "../engine/debugging.ts";
import { byId, isPressed, make } from "../ui/dom.ts";

const bar = byId("debug-controls", HTMLElement);
const timeline = byId("timeline", HTMLInputElement);
const time = byId("time", HTMLOutputElement);
const reason = byId("debug-reason", HTMLElement);
const journey = byId("journey", HTMLElement);

/** A step or a near breakpoint must not make the page jump. */
const hidingMilliseconds = 500;
const journeyMilliseconds = 300;

const moves: [Move | "runTo", label: string, key: string, title: string][] = [
  ["go", "Go on", "F5", "Run until the next breakpoint"],
  ["statement", "Into", "F8", "One statement, also into a call"],
  ["over", "Over", "F10", "To another line, past calls"],
  ["out", "Out", "Shift+F11", "Until this call has returned"],
  ["runTo", "To cursor", "F7", "Run to the editor's line"],
  ["back", "Back", "Shift+F8", "Back one statement"],
  ["frameBack", "Frame back", "Shift+F9", "Back one frame"],
  ["breakpointBack", "Last stop", "Shift+F5", "Back to the breakpoint before, or to the start"],
  ["damageBack", "Last flicker", "Shift+F10", "Back to the last damaged frame"],
];

export class DebugControls {
  private hiding?: ReturnType<typeof setTimeout>;
  private travellingSince?: number;
  private isDragging = false;

  constructor(send: (order: Order) => void, runToCursor: () => void) {
    const keys: Record<string, () => void> = {
      F2: () => send({ kind: "chosenPixelBack" }),
      F11: () => send({ kind: "over" }),
    };
    for (const [kind, label, key, title] of moves) {
      const onclick = (keys[key] = kind === "runTo" ? runToCursor : () => send({ kind }));
      byId("debug-moves", HTMLElement).append(
        make("button", { type: "button", title: `${title} (${key})`, onclick }, label),
      );
    }
    timeline.oninput = () => send({ kind: "time", seconds: timeline.valueAsNumber });
    timeline.onpointerdown = () => (this.isDragging = true);
    timeline.onpointerup = timeline.onpointercancel = () => (this.isDragging = false);
    byId("cancel-journey", HTMLButtonElement).onclick = () => send({ kind: "pause" });

    // The open X-ray has had its own keys by now.
    const obey = (event: KeyboardEvent): void => {
      const act = keys[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
      const isWanted = !bar.hidden || isPressed(byId("xray", HTMLElement));
      if (!act || !isWanted || event.defaultPrevented || event.ctrlKey || event.altKey) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", obey, { capture: true });
  }

  show(state: DebugState): void {
    clearTimeout(this.hiding);
    if (state.kind === "going") {
      this.hiding = setTimeout(() => this.hide(), hidingMilliseconds);
    } else {
      this.setShown(true);
    }
    this.travellingSince = state.kind === "travelling" ? (this.travellingSince ?? performance.now()) : undefined;
    journey.hidden = performance.now() - (this.travellingSince ?? Infinity) < journeyMilliseconds;
    if (state.kind !== "paused") {
      byId("journey-progress", HTMLProgressElement).value = state.progress;
      return;
    }
    reason.textContent = state.reason;
    time.value = `${state.seconds.toFixed(2)} of ${state.end.toFixed(2)} s`;
    timeline.max = String(state.end);
    if (!this.isDragging) timeline.valueAsNumber = state.seconds;
  }

  hide(): void {
    clearTimeout(this.hiding);
    this.setShown(false);
  }

  private setShown(shown: boolean): void {
    bar.hidden = byId("debug-panels", HTMLElement).hidden = !shown;
    document.body.classList.toggle("debugging", shown);
  }
}
