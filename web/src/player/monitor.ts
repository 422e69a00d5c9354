// The pictures on a canvas, one to each refresh of the display.
import type { Picture } from "../engine/messages.ts";
import type { View } from "../engine/page.ts";
import { make } from "../ui/dom.ts";

// One in reserve, or pictures that come just as the display refreshes would be dropped and doubled in turn.
const mostWaiting = 2;

interface Waiting extends Picture {
  release(): void;
}

export class Monitor {
  readonly canvas = make("canvas", { width: 640, height: 480 });
  private readonly source = make("canvas");
  private readonly waiting: Waiting[] = [];
  private width = 0; // in the display's own pixels
  private height = 0;
  private isDue = false;

  constructor(private readonly shown: (view: View) => void) {
    new ResizeObserver(([entry]) => {
      this.width = (entry?.contentRect.width ?? 0) * devicePixelRatio;
      this.height = (entry?.contentRect.height ?? 0) * devicePixelRatio;
      if (this.source.width > 0) this.enlarge();
    }).observe(this.canvas);
    this.clear();
  }

  /** `release` is called once the pixels are no longer needed. */
  take(picture: Picture, release: () => void): void {
    if (this.waiting.push({ ...picture, release }) > mostWaiting) this.waiting.shift()?.release();
    this.askForRefresh();
  }

  clear(): void {
    this.waiting.length = 0;
    delete this.canvas.dataset.seconds;
    this.source.width = 0;
    this.canvas.getContext("2d", { alpha: false })?.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  private askForRefresh(): void {
    if (this.isDue || this.waiting.length === 0) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      const next = this.waiting.shift();
      if (next) this.draw(next);
      this.askForRefresh();
    });
  }

  private draw({ pixels, view, release }: Waiting): void {
    // The X-ray is lettering, and reads best when the browser scales it.
    const target = view.xray ? this.canvas : this.source;
    resize(target, view.width, view.height);
    const image = new ImageData(new Uint8ClampedArray(pixels), view.width, view.height);
    target.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
    if (view.xray) this.source.width = 0;
    else this.enlarge();
    this.canvas.dataset.seconds = view.seconds.toFixed(3); // for tests and the benchmark
    release();
    this.shown(view);
  }

  // By whole numbers to at least its size on the page. The browser's last step then blurs only the pixels' edges.
  private enlarge(): void {
    const whole = (size: number, wanted: number): number => size * Math.max(1, Math.ceil(wanted / size));
    resize(this.canvas, whole(this.source.width, this.width), whole(this.source.height, this.height));
    const context = this.canvas.getContext("2d", { alpha: false });
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.source, 0, 0, this.canvas.width, this.canvas.height);
  }
}

function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
