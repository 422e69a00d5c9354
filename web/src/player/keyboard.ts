// The user's keyboard as the PC's: a key's place gives its scan code, and the user's layout its character.
import type { KeyInput } from "../engine/page.ts";

const letters = (row: string): string[] => [...row].map((letter) => `Key${letter}`);
const numbered = (name: string, numbers: number[]): string[] => numbers.map((number) => name + number);

// In the order of their scan codes, from 1.
// biome-ignore format: a line for each row of keys
const xtKeys = [
  "Escape", ...numbered("Digit", [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]), "Minus", "Equal", "Backspace",
  "Tab", ...letters("QWERTYUIOP"), "BracketLeft", "BracketRight", "Enter",
  "ControlLeft", ...letters("ASDFGHJKL"), "Semicolon", "Quote", "Backquote",
  "ShiftLeft", "Backslash", ...letters("ZXCVBNM"), "Comma", "Period", "Slash", "ShiftRight",
  "NumpadMultiply", "AltLeft", "Space", "CapsLock",
  ...numbered("F", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]), "NumLock", "ScrollLock",
  ...numbered("Numpad", [7, 8, 9]), "NumpadSubtract", ...numbered("Numpad", [4, 5, 6]), "NumpadAdd",
  ...numbered("Numpad", [1, 2, 3, 0]), "NumpadDecimal",
];

const laterKeys: Record<string, number> = { IntlBackslash: 86, F11: 87, F12: 88, Pause: 0x7f };

// biome-ignore format: a table
const greyKeys: Record<string, number> = {
  NumpadEnter: 28, ControlRight: 29, NumpadDivide: 53, AltRight: 56, Home: 71, ArrowUp: 72, PageUp: 73,
  ArrowLeft: 75, ArrowRight: 77, End: 79, ArrowDown: 80, PageDown: 81, Insert: 82, Delete: 83,
};

const lockFlags = { ScrollLock: 16, NumLock: 32, CapsLock: 64 };

/** `code` is a KeyboardEvent's. Its scan code is 0 if the PC has no such key. */
export function keyInput(code: string, down: boolean): KeyInput {
  const scanCode = greyKeys[code] ?? laterKeys[code] ?? xtKeys.indexOf(code) + 1;
  return { kind: "key", scanCode, grey: code in greyKeys, down, text: "", shortcut: false };
}

function pressOf(event: KeyboardEvent): KeyInput {
  const press = keyInput(event.code, true);
  if ([...event.key].length === 1 && !event.code.startsWith("Numpad")) press.text = event.key;
  press.shortcut = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  // A lock key's own event already has the state that its press is about to make.
  if (!(event.code in lockFlags)) {
    press.locks = Object.entries(lockFlags).reduce(
      (sum, [name, flag]) => sum | (event.getModifierState(name) ? flag : 0),
      0,
    );
  }
  return press;
}

/** The focus can always move on, and the page be zoomed or reloaded. */
function isTheBrowsers({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  if (key === "Tab") return !document.fullscreenElement;
  return metaKey || key === "Dead" || (ctrlKey && !altKey && /^[-+=0rl]$/i.test(key));
}

export function listenToKeys(target: HTMLElement, send: (input: KeyInput) => void): void {
  const held = new Set<string>();
  const release = (code: string): void => {
    if (held.delete(code)) send(keyInput(code, false));
  };
  target.addEventListener("keydown", (event) => {
    const press = pressOf(event);
    if (event.defaultPrevented || isTheBrowsers(event) || (press.scanCode === 0 && press.text === "")) return;
    event.preventDefault();
    if (event.repeat) return; // the PC repeats by itself
    held.add(event.code);
    send(press);
  });
  target.addEventListener("keyup", (event) => release(event.code));
  target.addEventListener("blur", () => held.forEach(release));
}
