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
  return { kind: "key", scanCode, grey: code in greyKeys, down, text: "", shortcut: false, dead: false };
}

const isMac = /Mac|iP/.test(navigator.platform);

/** The key belongs to an accent or an input method, whose text comes later and in another event. */
const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.key === "Dead" || event.key === "Process" || event.keyCode === 229;

/** `rightAltIsHeld` tells a Mac's two Option keys apart. */
export function pressOf(event: KeyboardEvent, rightAltIsHeld: boolean): KeyInput {
  const press = { ...keyInput(event.code, true), dead: isComposing(event), locks: locksOf(event) };
  if (press.dead || [...event.key].length !== 1 || event.code.startsWith("Numpad")) return press;
  if (isMac && event.altKey && !event.ctrlKey) {
    // Option is both Alt and the way to type \ or @ in many layouts. The left one types only such ASCII signs.
    const types = rightAltIsHeld || /^[!-/:-@[-`{-~]$/.test(event.key);
    return types ? { ...press, text: event.key } : press;
  }
  const shortcut = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  return { ...press, text: event.key, shortcut };
}

function locksOf(event: KeyboardEvent): number | undefined {
  // A lock key's own event already has the state that its press is about to make.
  if (event.code in lockFlags) return undefined;
  // A Mac has no Num Lock, and its keypad always types digits.
  const typesDigit = event.code.startsWith("Numpad") && /^[\d.,]$/.test(event.key) && !event.shiftKey;
  const isOn = (name: string): boolean => event.getModifierState(name) || (name === "NumLock" && typesDigit);
  return Object.entries(lockFlags).reduce((sum, [name, flag]) => sum | (isOn(name) ? flag : 0), 0);
}
