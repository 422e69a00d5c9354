// Which keys go to the program: all that are pressed on the page, unless the user is typing text or is working a
// control by keyboard.
import type { Input } from "../engine/page.ts";
import { make } from "../ui/dom.ts";
import { keyInput, pressOf } from "./key-codes.ts";

const textFields = "dialog, textarea, input:not([type]), [contenteditable], .cm-editor";
const controls = "a, button, input, select";

/** The focus can always move on, text be copied, and the page be zoomed or reloaded. */
function isTheBrowsers({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  if (key === "Tab") return !document.fullscreenElement;
  const copies = /^(c|Control)$/.test(key) && String(getSelection()) !== "";
  return metaKey || (ctrlKey && !altKey && (copies || /^[-+=0rl]$/i.test(key)));
}

export class Keyboard {
  /** It has the focus for the monitor. Only in a text field does a browser put an accent and its letter together. */
  readonly field = make("textarea", {
    className: "monitor-keys",
    ariaLabel: "The monitor. Keys go to the program; Tab moves on.",
    inputMode: "none",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  private readonly held = new Set<string>();
  /** A control that was clicked keeps the focus, though the user does not mean to work it by keyboard. */
  private clicked?: Element | null;

  constructor(
    private readonly send: (input: Input) => void,
    private readonly isRunning: () => boolean,
  ) {
    const capture = { capture: true };
    document.addEventListener("keydown", (event) => this.press(event), capture);
    document.addEventListener("keyup", (event) => this.release(event.code), capture);
    document.addEventListener("pointerdown", ({ target }) => this.noteClick(target as Element), capture);
    addEventListener("blur", () => this.releaseAll());
    this.field.addEventListener("compositionend", () => this.typeComposed());
    this.field.addEventListener("input", (event) => (event as InputEvent).isComposing || this.typeComposed());
  }

  /** Whether the user is working the focused control by keyboard, or typing in it. */
  get isElsewhere(): boolean {
    const focused = document.activeElement;
    if (!focused || focused === this.field) return false;
    return focused.closest(textFields) !== null || (focused.matches(controls) && focused !== this.clicked);
  }

  focus(): void {
    // A phone may answer a focused text field with bars of its own, so there the first real key takes the focus.
    if (matchMedia("(pointer: coarse)").matches) (document.activeElement as HTMLElement | null)?.blur();
    else this.field.focus({ preventScroll: true });
  }

  private noteClick(target: Element): void {
    if (!target.closest("dialog")) this.clicked = target.closest("label")?.control ?? target.closest(controls);
  }

  private press(event: KeyboardEvent): void {
    if (event.key === "Tab") this.clicked = undefined;
    if (event.defaultPrevented || this.isElsewhere || isTheBrowsers(event)) return;
    if (event.target !== this.field && !this.isRunning()) return;
    const press = pressOf(event, this.held.has("AltRight"));
    if (press.scanCode === 0 && press.text === "") return;
    this.field.focus({ preventScroll: true });
    event.stopPropagation();
    if (!press.dead) event.preventDefault();
    if (event.repeat) return; // the PC repeats by itself
    this.held.add(event.code);
    this.send(press);
  }

  private release(code: string): void {
    // A Mac does not tell of keys that are let go while Cmd is down.
    if (code.startsWith("Meta")) this.releaseAll();
    if (this.held.delete(code)) this.send(keyInput(code, false));
  }

  private releaseAll(): void {
    for (const code of this.held) this.release(code);
  }

  private typeComposed(): void {
    if (this.field.value !== "") this.send({ kind: "text", text: this.field.value });
    this.field.value = "";
  }
}
