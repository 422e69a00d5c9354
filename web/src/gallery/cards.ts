// The cards of many programs, with a search and filters. A gallery's index and the playground both show them.
import { make, toggleButton } from "../ui/dom.ts";
import { type ShownEntry, tallyOf } from "./entry.ts";
import { Films } from "./films.ts";

/** Makes what the user clicks to open the program. Null if it cannot be opened. */
export type MakeLink = (entry: ShownEntry) => HTMLElement | null;

const moves = ({ film, frames, flashes }: ShownEntry): boolean => film !== null || Boolean(frames?.length) || flashes;

const kinds: Record<string, (entry: ShownEntry) => boolean> = {
  All: () => true,
  Graphics: ({ mode }) => mode?.startsWith("SCREEN") ?? false,
  Moving: moves,
  Failing: ({ status }) => status !== "runs",
};

const collator = new Intl.Collator("en", { numeric: true });
const orders: Record<string, (a: ShownEntry, b: ShownEntry) => number> = {
  "Best first": () => 0,
  "By name": (a, b) => collator.compare(a.path, b.path),
  "By date": (a, b) => collator.compare(a.date ?? "~", b.date ?? "~"),
};

const cardsAtOnce = 60;

const selectOf = (name: string, ariaLabel: string, options: string[]): HTMLSelectElement =>
  make("select", { name, ariaLabel }, ...options.map((option) => new Option(option)));

export class Cards {
  readonly element = make("div", { className: "gallery" });
  readonly search = make("input", { type: "search", name: "search", placeholder: "Search", ariaLabel: "Search" });
  readonly kind = selectOf("kind", "Kind", Object.keys(kinds));
  readonly mode = selectOf("mode", "Screen mode", []);
  readonly order = selectOf("order", "Order", Object.keys(orders));
  private readonly tally = make("p", { className: "hint", role: "status" });
  private readonly grid = make("ul", { className: "cards" });
  private readonly failures = make("details", { className: "failures" });
  private readonly films: Films;
  private entries: ShownEntry[] = [];
  /** Each is a card's program, and then those that are folded into it. */
  private waiting: ShownEntry[][] = [];

  constructor(private readonly makeLink: MakeLink) {
    const plays = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.films = new Films(plays);
    const motion = toggleButton("Motion", plays, (on) => this.films.setPlaying(on));
    const bar = make("div", { className: "bar" }, this.search, this.kind, this.mode, this.order, motion);
    bar.oninput = () => this.refresh();
    // More cards are made when the end of the list comes near.
    const end = make("div");
    const ending = new IntersectionObserver(
      (changes) => {
        if (!changes.at(-1)?.isIntersecting || this.waiting.length === 0) return;
        this.addCards();
        ending.unobserve(end);
        ending.observe(end);
      },
      { rootMargin: "100%" },
    );
    ending.observe(end);
    this.element.append(bar, this.tally, this.failures, this.grid, end);
  }

  show(entries: ShownEntry[]): void {
    this.entries = entries;
    const modes = [...new Set(entries.flatMap(({ mode }) => mode ?? []))].sort(collator.compare);
    const chosen = this.mode.value;
    this.mode.replaceChildren(new Option("Any mode", ""), ...modes.map((mode) => new Option(mode)));
    this.mode.value = chosen;
    this.refresh();
  }

  get shownCount(): number {
    return this.grid.childElementCount;
  }

  /** `atLeast` is for coming back to a place far down the list. */
  refresh(atLeast = cardsAtOnce): void {
    const words = this.search.value.toLowerCase().split(/\s+/);
    const found = this.entries.filter((entry) => {
      const text = [entry.title, entry.path, entry.date, entry.mode].join(" ").toLowerCase();
      const hasMode = this.mode.value === "" || entry.mode === this.mode.value;
      return hasMode && kinds[this.kind.value]?.(entry) && words.every((word) => text.includes(word));
    });
    const groups = new Map<string, ShownEntry[]>();
    for (const entry of found) {
      if (entry.status === "refused") continue;
      const key = entry.similar_to ?? entry.path;
      groups.get(key)?.push(entry) ?? groups.set(key, [entry]);
    }
    const order = orders[this.order.value];
    this.waiting = [...groups.values()].sort(([a], [b]) => (a && b && order?.(a, b)) || 0);
    const filtered = found.length < this.entries.length ? ` Found: ${found.length}.` : "";
    this.tally.textContent = tallyOf(this.entries) + filtered;
    this.listFailures(found.filter(({ status }) => status !== "runs"));
    this.films.forgetAll();
    this.grid.replaceChildren();
    this.addCards(Math.max(atLeast, cardsAtOnce));
  }

  private listFailures(failed: ShownEntry[]): void {
    const rows = failed.map((entry) => make("li", {}, this.linkTo(entry, entry.path), ` ${entry.message}`));
    this.failures.hidden = failed.length === 0;
    this.failures.open ||= this.kind.value === "Failing";
    this.failures.replaceChildren(make("summary", {}, `Why ${failed.length} fail`), make("ul", {}, ...rows));
  }

  private addCards(count = cardsAtOnce): void {
    for (const [entry, ...similar] of this.waiting.splice(0, count))
      if (entry) this.grid.append(this.cardOf(entry, similar));
  }

  private linkTo(entry: ShownEntry, ...content: (Node | string)[]): HTMLElement {
    const link = this.makeLink(entry) ?? make("span");
    link.append(...content);
    return link;
  }

  private cardOf(entry: ShownEntry, similar: ShownEntry[]): HTMLElement {
    const facts = [entry.path, entry.date, entry.mode].filter(Boolean).join(" · ");
    const card = make(
      "li",
      { className: "card" },
      this.linkTo(entry, this.pictureOf(entry), make("strong", {}, entry.title)),
      make("span", { className: "hint" }, facts),
    );
    if (entry.flashes) card.append(make("span", { className: "warning" }, "It flashes."));
    if (entry.status === "error") card.append(make("span", { className: "error" }, entry.message));
    if (similar.length > 0) {
      const rows = similar.map((other) => make("li", {}, this.linkTo(other, other.path)));
      card.append(make("details", {}, make("summary", {}, `${similar.length} similar`), make("ul", {}, ...rows)));
    }
    return card;
  }

  private pictureOf(entry: ShownEntry): HTMLElement {
    if (entry.picture === null) return make("span", { className: "picture hint" }, "Its screen stayed blank.");
    const image = make("img", { className: "picture", loading: "lazy", alt: "", src: entry.picture });
    if (moves(entry)) this.films.watch(image, entry);
    return image;
  }
}
