// What the player has only in a gallery.
import type { GalleryProgram } from "../gallery/data.ts";
import { button, make } from "../ui/dom.ts";

export const backLink = (): HTMLElement => make("a", { href: "index.html" }, "All programs");

export function sourceButtons({ path, listing }: GalleryProgram): HTMLElement[] {
  const dialog = make("dialog", { className: "listing", ariaLabel: "Source" });
  const close = button("Close", () => dialog.close());
  dialog.append(make("div", { className: "bar" }, make("h2", {}, path), close), make("pre", { tabIndex: 0 }, listing));
  document.body.append(dialog);
  const playground = `playground/index.html#gallery=${location.hash.slice(1)}`;
  return [
    button("Source", () => dialog.showModal()),
    button("Edit in the playground", () => location.assign(playground)),
  ];
}
