// A keyboard on the screen, for phones. Its first row is enough for most games.
import type { KeyInput } from "../engine/page.ts";
import { make, setPressed, toggleButton } from "../ui/dom.ts";
import { keyInput } from "./key-codes.ts";

/** The last code is the key's own, and any before it are held with it. A second label is what Shift makes of it. */
type Key = [labels: string, ...codes: string[]];

const letters = (row: string): Key[] => [...row].map((letter) => [letter, `Key${letter}`]);

// biome-ignore format: a line for each row of keys
const rows: Key[][] = [
  [["Esc", "Escape"], ["Space", "Space"], ["←", "ArrowLeft"], ["↑", "ArrowUp"], ["↓", "ArrowDown"], ["→", "ArrowRight"], ["Enter", "Enter"]],
  [..."1234567890"].map((digit, i) => [`${digit} ${"!@#$%^&*()"[i]}`, `Digit${digit}`]),
  letters("QWERTYUIOP"),
  [...letters("ASDFGHJKL"), ["⌫", "Backspace"]],
  [...letters("ZXCVBNM"), [", <", "Comma"], [". >", "Period"], ["/ ?", "Slash"]],
  [[";", "Semicolon"], [":", "ShiftLeft", "Semicolon"], ["'", "Quote"], ['"', "ShiftLeft", "Quote"], ["[ {", "BracketLeft"], ["] }", "BracketRight"], ["\\ |", "Backslash"], ["` ~", "Backquote"], ["- _", "Minus"], ["= +", "Equal"]],
  [["Shift", "ShiftLeft"], ["Ctrl", "ControlLeft"], ["Alt", "AltLeft"], ["Tab", "Tab"], ["Pause", "Pause"]],
  [["Ins", "Insert"], ["Del", "Delete"], ["Home", "Home"], ["End", "End"], ["PgUp", "PageUp"], ["PgDn", "PageDown"]],
  Array.from({ length: 10 }, (_, i) => [`F${i + 1}`, `F${i + 1}`]),
];

const isModifier = (code: string): boolean => /^(Shift|Control|Alt)/.test(code);

const longestTapMilliseconds = 500;

/**
 * A key is down just as long as a finger is on it. A tap on Shift, Ctrl or Alt also has it pressed along with the
 * next key, so one finger is enough, and nothing stays down in the PC.
 */
export class ScreenKeys {
  readonly element: HTMLElement;
  private readonly buttons = new Map<HTMLButtonElement, Key>();
  private readonly forNextKey = new Set<string>();
  /** By how many fingers each code is held. */
  private readonly holds = new Map<string, number>();
  private presses = 0;

  constructor(private readonly send: (input: KeyInput) => void) {
    const lines = rows.map((keys) => make("div", {}, ...keys.map((key) => this.buttonFor(key))));
    const showLetters = (shown: boolean): void => {
      for (const line of lines.slice(1)) line.hidden = !shown;
      this.reset();
    };
    showLetters(false);
    lines[0]?.append(toggleButton("ABC", false, showLetters));
    this.element = make("div", { className: "screen-keys", role: "group", ariaLabel: "Keys" }, ...lines);
    this.element.oncontextmenu = (event) => event.preventDefault();
  }

  reset(): void {
    this.forNextKey.clear();
    this.showModifiers();
  }

  private buttonFor(key: Key): HTMLButtonElement {
    const button = make("button", { type: "button" });
    this.buttons.set(button, key);
    let release: ((time: number) => void) | undefined;
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      release ??= this.press(key, event.timeStamp);
    };
    button.onpointerup = button.onpointercancel = (event) => {
      release?.(event.timeStamp);
      release = undefined;
    };
    button.onclick = (event) => {
      const isByKeyboard = event.detail === 0 && !(event as PointerEvent).pointerType;
      if (isByKeyboard) this.press(key, 0)(0);
    };
    return button;
  }

  /** Gives the function that lets go again. */
  private press([, ...own]: Key, pressedAt: number): (time: number) => void {
    const modifier = own.length === 1 ? own.find(isModifier) : undefined;
    const codes = modifier ? own : [...this.forNextKey, ...own];
    const number = ++this.presses;
    if (!modifier) this.reset();
    for (const code of codes) this.hold(code, 1);
    return (time) => {
      for (const code of [...codes].reverse()) this.hold(code, -1);
      const wasTapped = number === this.presses && time - pressedAt < longestTapMilliseconds;
      if (modifier && wasTapped && !this.forNextKey.delete(modifier)) this.forNextKey.add(modifier);
      this.showModifiers();
    };
  }

  private hold(code: string, change: 1 | -1): void {
    const before = this.holds.get(code) ?? 0;
    this.holds.set(code, before + change);
    if (before === 0 || before + change === 0) this.send(keyInput(code, change > 0));
  }

  private showModifiers(): void {
    for (const [button, [labels, code = "", ...more]] of this.buttons) {
      const [plain = "", shifted = plain] = labels.split(" ");
      const label = this.forNextKey.has("ShiftLeft") ? shifted : plain;
      if (button.textContent !== label) button.textContent = label;
      if (isModifier(code) && more.length === 0) setPressed(button, this.forNextKey.has(code));
    }
  }
}
