// The experiment's n. The slider types it into the program, and follows what the program then prints.
import type { Input } from "../engine/page.ts";
import { byId } from "../ui/dom.ts";

const slider = byId("n-slider", HTMLInputElement);
const output = byId("n-output", HTMLOutputElement);

/** As SetN prints it in samples/experiment/planets.bas. */
const announcement = /.*Filter, n = *(\d+) /s;
const typingDelayMilliseconds = 100; // the PC's buffer holds only fifteen keys

export class FilterSlider {
  private chosen?: number;
  /** What the program itself began with in the latest run. */
  private own?: number;
  private isStarting = false;
  private unread = "";
  private typing?: ReturnType<typeof setTimeout>;

  /** `choose` gets nothing when the program's own n holds again. */
  constructor(
    private readonly send: (input: Input) => void,
    private readonly choose: (n?: number) => void,
  ) {
    slider.oninput = () => {
      choose(slider.valueAsNumber);
      clearTimeout(this.typing);
      this.typing = setTimeout(() => this.type(), typingDelayMilliseconds);
    };
  }

  /** For another project. */
  reset(): void {
    clearTimeout(this.typing);
    this.own = this.typing = undefined;
  }

  show(chosen?: number): void {
    this.chosen = chosen;
    output.value = slider.value = String(chosen ?? this.own ?? slider.defaultValue);
  }

  runStarted(): void {
    this.isStarting = true;
    this.unread = "";
  }

  printed(text: string): void {
    this.unread = this.unread.slice(-40) + text;
    const found = announcement.exec(this.unread);
    if (!found) return;
    this.unread = this.unread.slice(found[0].length);
    const n = Number(found[1]);
    if (this.isStarting) this.began(n);
    else if (this.typing === undefined && n !== this.chosen) this.choose(n);
  }

  private began(n: number): void {
    const wasEdited = this.own !== undefined && n !== this.own;
    this.isStarting = false;
    this.own = n;
    if (wasEdited) this.choose(undefined);
    this.show(this.chosen);
    this.type();
  }

  // The program takes the last three digits, so these replace any that the user had begun to type.
  private type(): void {
    this.typing = undefined;
    if (this.chosen === undefined || this.isStarting) return;
    this.send({ kind: "text", text: `${String(this.chosen).padStart(3, "0")}\r` });
  }
}
