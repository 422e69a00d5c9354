// The X-ray's buttons, and the keys that stand for them as in the window.
import type { Input, Options } from "../engine/page.ts";
import { byId, isPressed, setPressed } from "../ui/dom.ts";

const toggle = byId("xray", HTMLButtonElement);
const bar = byId("xray-controls", HTMLElement);
const pause = byId("pause", HTMLButtonElement);
const speed = byId("speed", HTMLSelectElement);

export class XrayControls {
  constructor(private readonly send: (input: Input) => void) {
    toggle.onclick = () => this.setOpen(!isPressed(toggle));
    pause.onclick = () => send({ kind: isPressed(pause) ? "go" : "pause" });
    speed.onchange = () => this.changeSpeed(0);
    const steps = { F8: "statement", F9: "frame", F10: "trouble" } as const;
    const keys: Record<string, () => void> = {
      F5: () => pause.click(),
      F6: () => this.changeSpeed(1),
      F7: () => this.changeSpeed(-1),
    };
    for (const [key, kind] of Object.entries(steps))
      keys[key] = byId(`step-${kind}`, HTMLButtonElement).onclick = () => send({ kind });

    const obey = (event: KeyboardEvent): void => {
      const act = event.key === "F12" ? () => toggle.click() : isPressed(toggle) && keys[event.key];
      if (!act || event.ctrlKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", obey, { capture: true });
  }

  setOpen(open: boolean): void {
    setPressed(toggle, open);
    bar.hidden = !open;
    document.body.classList.toggle("xray-open", open);
    this.send({ kind: "xray", open });
    this.leaveSlowMotion();
  }

  leaveSlowMotion(): void {
    this.changeSpeed(-speed.length);
  }

  /** For a run that starts as the controls stand. */
  options(): Options {
    return isPressed(toggle) ? { slow: Number(speed.value) } : {};
  }

  showStopped(stopped: boolean): void {
    for (const button of bar.querySelectorAll("button")) button.disabled = stopped;
    byId("xray-hint", HTMLElement).hidden = !stopped;
  }

  showPaused(paused: boolean): void {
    if (isPressed(pause) !== paused) setPressed(pause, paused);
  }

  private changeSpeed(steps: number): void {
    speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + steps, 0), speed.length - 1);
    this.send({ kind: "slow", times: Number(speed.value) });
  }
}
