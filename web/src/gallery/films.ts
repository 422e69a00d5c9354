// Plays the films of the cards that are in view, and only those, so that 2,000 cards cost no more than 20.
import type { ShownEntry } from "./entry.ts";

const frameMilliseconds = 80;

export class Films {
  private readonly entries = new WeakMap<Element, ShownEntry>();
  private readonly inView = new Set<HTMLImageElement>();
  private frame = 0;
  private readonly observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      const image = target as HTMLImageElement;
      isIntersecting ? this.inView.add(image) : this.inView.delete(image);
      this.show(image);
    }
  });

  constructor(private arePlaying: boolean) {
    setInterval(() => {
      ++this.frame;
      for (const image of this.inView) this.show(image);
    }, frameMilliseconds);
  }

  watch(image: HTMLImageElement, entry: ShownEntry): void {
    this.entries.set(image, entry);
    this.observer.observe(image);
  }

  setPlaying(arePlaying: boolean): void {
    this.arePlaying = arePlaying;
  }

  forgetAll(): void {
    this.observer.disconnect();
    this.inView.clear();
  }

  private show(image: HTMLImageElement): void {
    const { picture, film, frames = [] } = this.entries.get(image) ?? {};
    const moving = this.arePlaying && this.inView.has(image) && (film ?? frames[this.frame % frames.length]);
    const source = moving || picture || "";
    if (image.getAttribute("src") !== source) image.src = source;
  }
}
