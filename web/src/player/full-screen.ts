import { button } from "../ui/dom.ts";

/** Chromium's way to let a page have Esc. The user then leaves full screen by holding it. */
interface KeyboardLock {
  keyboard?: { lock?(codes: string[]): Promise<void>; unlock?(): void };
}

/** It is hidden where the browser has no full screen, as on an iPhone. */
export function fullScreenButton(element: HTMLElement, changed: () => void): HTMLButtonElement {
  const { keyboard } = navigator as KeyboardLock;
  const toggle = button("Full screen", () => {
    // The option is the other browsers' way to the same.
    const options: FullscreenOptions & { keyboardLock: string } = { keyboardLock: "browser" };
    if (document.fullscreenElement) void document.exitFullscreen();
    else element.requestFullscreen(options).catch(() => element.requestFullscreen());
  });
  toggle.hidden = !document.fullscreenEnabled;
  element.onfullscreenchange = () => {
    const isFull = document.fullscreenElement !== null;
    toggle.textContent = isFull ? "Leave full screen" : "Full screen";
    if (isFull) keyboard?.lock?.(["Escape"]).catch(() => {});
    else keyboard?.unlock?.();
    changed();
  };
  return toggle;
}
