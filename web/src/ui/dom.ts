/** The page's element with that id, which must be of that class. */
export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} called ${id}.`);
  return found;
}

/** Strings among the children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (label: string, onclick: () => void): HTMLButtonElement =>
  make("button", { type: "button", onclick }, label);

export const isPressed = (toggle: HTMLElement): boolean => toggle.getAttribute("aria-pressed") === "true";

export const setPressed = (toggle: HTMLElement, pressed: boolean): void =>
  toggle.setAttribute("aria-pressed", String(pressed));

export function toggleButton(label: string, pressed: boolean, change: (pressed: boolean) => void): HTMLButtonElement {
  const toggle = button(label, () => {
    setPressed(toggle, !isPressed(toggle));
    change(isPressed(toggle));
  });
  setPressed(toggle, pressed);
  return toggle;
}

export function download(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content.slice()], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Opens the browser's file chooser. Call it within a click. */
export function chooseFiles(chosen: (files: File[]) => void): void {
  const input = make("input", { type: "file", multiple: true, hidden: true });
  input.onchange = () => {
    chosen([...(input.files ?? [])]);
    input.remove();
  };
  document.body.append(input); // Safari sends no event to an input outside the page
  input.click();
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/**
 * Replaces the children, but leaves alone those that would look the same. A list may change several times a second
 * while a program writes, and its buttons must keep the focus and not vanish between press and release.
 */
export function refill(parent: Element, children: Node[]): void {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(child);
    else if (
      old instanceof HTMLElement &&
      child instanceof HTMLElement &&
      old.cloneNode().isEqualNode(child.cloneNode())
    ) {
      old.onclick = child.onclick;
      refill(old, [...child.childNodes]);
    } else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}
