// The line at the top that tells what went wrong, or what was done.
import { button, byId, messageOf } from "../ui/dom.ts";

const notice = byId("notice", HTMLElement);
const text = byId("notice-text", HTMLElement);
const buttons = byId("notice-buttons", HTMLElement);

/** `offers` are buttons, by their labels. */
export function tell(message: string, offers: Record<string, () => void> = {}): void {
  notice.hidden = message === "";
  notice.classList.remove("alarm");
  text.textContent = message;
  const buttonOf = ([label, act]: [string, () => void]): HTMLElement =>
    button(label, () => {
      tell("");
      act();
    });
  buttons.replaceChildren(...Object.entries({ ...offers, Close: () => {} }).map(buttonOf));
}

export function complain(error: unknown): void {
  tell(messageOf(error));
  notice.classList.add("alarm");
}
