// What a paused program holds: its callers, variables and watches; and the breakpoints, and the Immediate line.
import { nameOf } from "../drive/paths.ts";
import type { Breakpoint, Order, Pause, Stop, Variable } from "../engine/debugging.ts";
import { button, byId, make, refill, setPressed } from "../ui/dom.ts";

export interface PanelsOwner {
  send(order: Order): void;
  setBreakpoint(path: string, line: number, condition: string | null): void;
}

function smallButton(sign: string, label: string, onclick: () => void): HTMLButtonElement {
  return make("button", { type: "button", className: "small", title: label, ariaLabel: label, onclick }, sign);
}

function onSubmit(formId: string, take: (text: string) => void): void {
  const form = byId(formId, HTMLFormElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    const text = String(new FormData(form).get("text")).trim();
    form.reset();
    if (text) take(text);
  };
}

export class DebugPanels {
  private call = 0;
  private readonly watches = new Set<string>();
  private readonly opened = new Set<string>();
  private readonly stops = new Map<string, Stop>();

  constructor(private readonly owner: PanelsOwner) {
    onSubmit("watch-form", (text) => this.change(() => this.watches.add(text)));
    onSubmit("immediate-form", (text) => owner.send({ kind: "immediate", text }));
  }

  /** For another project. */
  reset(): void {
    for (const list of [this.watches, this.opened, this.stops]) list.clear();
  }

  /** Tells the engine what to show, and what to stop at. */
  inspect(): void {
    const { call, watches, opened, stops } = this;
    this.owner.send({ kind: "inspect", call, watches: [...watches], opened: [...opened], stops: [...stops.values()] });
  }

  answer(text: string): void {
    byId("answer", HTMLElement).textContent = text;
  }

  show({ calls, call, own, shared, watches }: Pause): void {
    this.call = call;
    const callers = calls.slice(0, 200).map(({ name, file, line }, index) => {
      const place = file === calls.at(-1)?.file ? `line ${line}` : `${file}:${line}`;
      const choose = button(`${name}, ${place}`, () => this.change(() => (this.call = index)));
      setPressed(choose, index === call);
      return make("li", {}, choose);
    });
    refill(byId("callers", HTMLElement), callers);
    const variables = own.map((variable) => this.itemFor(variable));
    if (shared.length > 0) variables.push(make("li", { className: "hint" }, "Shared"));
    refill(byId("variables", HTMLElement), [...variables, ...shared.map((variable) => this.itemFor(variable))]);
    refill(
      byId("watches", HTMLElement),
      watches.map((watch) => this.itemFor(watch, ...this.buttonsOf(watch))),
    );
  }

  showBreakpoints(byPath: Map<string, Breakpoint[]>): void {
    const items = [...byPath].flatMap(([path, breakpoints]) =>
      breakpoints.map(({ line, condition }) => {
        const place = `${nameOf(path)}:${line}`;
        const field = make("input", { value: condition, placeholder: "only if…", ariaLabel: `Condition at ${place}` });
        field.onchange = () => this.owner.setBreakpoint(path, line, field.value.trim());
        const remove = smallButton("×", `Clear the breakpoint at ${place}`, () =>
          this.owner.setBreakpoint(path, line, null),
        );
        return make("li", { className: "row" }, place, field, remove);
      }),
    );
    byId("breakpoints", HTMLElement).replaceChildren(...items);
  }

  private change(work: () => unknown): void {
    work();
    this.inspect();
  }

  private buttonsOf({ expression, routine }: Variable): HTMLElement[] {
    const stop = smallButton("●", `Stop when ${expression} changes`, () =>
      this.change(
        () => this.stops.delete(expression) || this.stops.set(expression, { routine: routine ?? "", expression }),
      ),
    );
    setPressed(stop, this.stops.has(expression));
    stop.disabled = routine === undefined && !this.stops.has(expression);
    const remove = (): void => this.change(() => [this.watches.delete(expression), this.stops.delete(expression)]);
    return [stop, smallButton("×", `Remove the watch ${expression}`, remove)];
  }

  private itemFor({ name, value, expression, partCount, parts }: Variable, ...more: HTMLElement[]): HTMLElement {
    const toggle = (): void => this.change(() => this.opened.delete(expression) || this.opened.add(expression));
    const label = partCount > 0 ? button(name, toggle) : make("span", {}, name);
    if (partCount > 0) label.setAttribute("aria-expanded", String(parts.length > 0));
    const back = smallButton("↶", `Back to the last change of ${expression}`, () =>
      this.owner.send({ kind: "changeBack", expression }),
    );
    const row = make("div", { className: "row" }, label, make("span", { className: "value" }, value), back, ...more);
    if (parts.length === 0) return make("li", {}, row);
    const items = parts.map((part) => this.itemFor(part));
    if (parts.length < partCount) items.push(make("li", { className: "hint" }, "A watch shows any of the others."));
    return make("li", {}, row, make("ul", {}, ...items));
  }
}
