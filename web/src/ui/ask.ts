// A question in a dialog. Unlike confirm(), it works in a sandboxed frame, and does not end full screen.
import { button, make } from "./dom.ts";

/** Gives true if the user chose `action`, which Enter in a text field does too. */
export function ask(heading: string, action: string, ...content: (Node | string)[]): Promise<boolean> {
  const accept = Object.assign(
    button(action, () => dialog.close(action)),
    { className: "primary" },
  );
  const cancel = button("Cancel", () => dialog.close());
  const dialog: HTMLDialogElement = make(
    "dialog",
    { ariaLabel: heading },
    make("h2", {}, heading),
    ...content,
    make("div", { className: "bar" }, accept, cancel),
  );
  dialog.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    accept.click();
  };
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === action);
    };
  });
}
