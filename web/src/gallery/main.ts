// The index that `retrace gallery` fills.
import { byId, make } from "../ui/dom.ts";
import { Cards } from "./cards.ts";
import type { Entry } from "./entry.ts";

const { title, entries }: { title: string; entries: Entry[] } = JSON.parse(byId("data", HTMLScriptElement).text);
document.title = byId("title", HTMLElement).textContent = title;

const cards = new Cards(({ player }) => (player ? make("a", { href: player }) : null));
byId("cards", HTMLElement).append(cards.element);
cards.show(entries);

// Coming back from the player finds the list as it was left.
const filters = [cards.search, cards.kind, cards.mode, cards.order];
const left: { values: string[]; count: number; top: number } | null = history.state;
if (left) {
  for (const [index, filter] of filters.entries()) filter.value = left.values[index] ?? "";
  cards.refresh(left.count);
  scrollTo(0, left.top);
}
addEventListener("click", () =>
  history.replaceState({ values: filters.map(({ value }) => value), count: cards.shownCount, top: scrollY }, ""),
);
