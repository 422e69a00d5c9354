import type { Keeper } from "../storage/keeper.ts";
import { make } from "./dom.ts";

/** A word that always tells whether the work is saved. */
export function saveStatus(keeper: Keeper): HTMLElement {
  const status = make("span");
  const show = (): void => {
    const text = keeper.unsaved.length === 0 ? "Saved" : keeper.failure ? "Not saved" : "Saving…";
    if (status.textContent === text) return;
    status.textContent = text;
    status.className = text === "Not saved" ? "save-status error" : "save-status";
  };
  keeper.listen({ state: show });
  show();
  return status;
}
