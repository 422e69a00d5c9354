// A keyboard on the screen, for phones. Its first row is enough for most games.
import type { KeyInput } from "../engine/page.ts";
import { make, toggleButton } from "./dom.ts";
import { keyInput } from "./keyboard.ts";

type Key = [label: string, code: string];

const row = (labels: string, prefix: string): Key[] => [...labels].map((label) => [label, prefix + label]);

// biome-ignore format: a line for each row of keys
const rows: Key[][] = [
  [["Esc", "Escape"], ["Space", "Space"], ["←", "ArrowLeft"], ["↑", "ArrowUp"], ["↓", "ArrowDown"], ["→", "ArrowRight"], ["Enter", "Enter"]],
  row("1234567890", "Digit"),
  row("QWERTYUIOP", "Key"),
  [...row("ASDFGHJKL", "Key"), ["⌫", "Backspace"]],
  [...row("ZXCVBNM", "Key"), [",", "Comma"], [".", "Period"], ["/", "Slash"]],
  [["Shift", "ShiftLeft"], ["Ctrl", "ControlLeft"], ["Alt", "AltLeft"], ["Tab", "Tab"], ["-", "Minus"], ["=", "Equal"], ["Pause", "Pause"]],
  Array.from({ length: 10 }, (_, i) => [`F${i + 1}`, `F${i + 1}`]),
];

function keyButton([label, code]: Key, send: (input: KeyInput) => void): HTMLButtonElement {
  const set = (down: boolean): void => send(keyInput(code, down));
  if (/^(Shift|Control|Alt)/.test(code)) return toggleButton(label, false, set);
  const key = make("button", { type: "button", oncontextmenu: (event) => event.preventDefault() }, label);
  key.onpointerdown = (event) => {
    key.setPointerCapture(event.pointerId);
    set(true);
  };
  key.onlostpointercapture = () => set(false);
  key.onclick = (event) => {
    if (event.detail === 0) [true, false].forEach(set); // pressed without a pointer
  };
  return key;
}

export function screenKeys(send: (input: KeyInput) => void): HTMLElement {
  const lines = rows.map((keys) => make("div", {}, ...keys.map((key) => keyButton(key, send))));
  const showLetters = (shown: boolean): void => {
    for (const line of lines.slice(1)) line.hidden = !shown;
  };
  showLetters(false);
  lines[0]?.append(toggleButton("ABC", false, showLetters));
  return make("div", { className: "screen-keys", role: "group", ariaLabel: "Keys" }, ...lines);
}
