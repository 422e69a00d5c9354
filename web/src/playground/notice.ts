// The line at the top that tells what went wrong, or what was done.
import { byId } from "../player/dom.ts";

const notice = byId("notice", HTMLElement);
const text = byId("notice-text", HTMLElement);

export function tell(message: string, isError = false): void {
  notice.hidden = message === "";
  notice.classList.toggle("error", isError);
  text.textContent = message;
}

export const complain = (error: unknown): void => tell(error instanceof Error ? error.message : String(error), true);

byId("notice-close", HTMLButtonElement).onclick = () => tell("");
