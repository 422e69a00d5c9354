// A running program with its monitor, speaker, keys and mouse. The playground and an exported page each have one.
import type { FromWorker } from "../engine/messages.ts";
import type { FileChanges, Input, Job, Problem, View } from "../engine/page.ts";
import { Session } from "../engine/session.ts";
import { button, make, toggleButton } from "./dom.ts";
import { listenToKeys } from "./keyboard.ts";
import { Monitor } from "./monitor.ts";
import { screenKeys } from "./screen-keys.ts";
import { Speaker } from "./speaker.ts";

export type State = "running" | "ended" | "stopped";

export interface Audience {
  stateChanged(state: State): void;
  problemFound(problem: Problem): void;
  pictureShown?(view: View): void;
}

export class Player {
  /** Holds Sound, Keys and Full screen. */
  readonly bar = make("div", { className: "bar" });
  private readonly monitor = new Monitor((view) => this.pictureShown(view));
  private readonly speaker = new Speaker();
  private session?: Session;
  private turn = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly audience: Audience,
  ) {
    const { canvas } = this.monitor;
    canvas.role = "application";
    canvas.ariaLabel = "The monitor. Keys go to the program; Tab moves on.";
    listenToKeys(canvas, (input) => this.send(input));
    this.listenToPointer(canvas);
    const keys = screenKeys((input) => this.send(input));
    keys.hidden = !matchMedia("(pointer: coarse)").matches;
    const fullScreen = button("Full screen", () => void this.toggleFullScreen());
    fullScreen.hidden = !document.fullscreenEnabled;
    this.bar.append(
      toggleButton("Sound", true, (on) => (this.speaker.muted = !on)),
      toggleButton("Keys", !keys.hidden, (on) => (keys.hidden = !on)),
      fullScreen,
    );
    element.classList.add("player");
    element.append(make("div", { className: "tube" }, canvas), this.bar, keys);
    document.addEventListener("visibilitychange", () => this.restIfHidden());
  }

  /** The job is asked for once the program before has closed its files. */
  async start(makeJob: () => Job, filesChanged: (changes: FileChanges) => void): Promise<void> {
    const stopped = this.stop();
    const turn = this.turn;
    await stopped;
    if (turn !== this.turn) return;
    this.monitor.clear();
    const session = new Session(makeJob(), (message) => {
      if (message.kind === "files") filesChanged(message.changes);
      else this.hear(session, message);
    });
    this.session = session;
    this.restIfHidden();
    this.audience.stateChanged("running");
    void session.outcome.then(() => {
      this.session = undefined;
      this.element.classList.remove("own-pointer");
      this.audience.stateChanged("stopped");
    });
  }

  async stop(): Promise<void> {
    ++this.turn;
    await this.session?.stop();
  }

  clear(): void {
    this.monitor.clear();
  }

  send(input: Input): void {
    this.session?.send(input);
  }

  focus(): void {
    this.monitor.canvas.focus({ preventScroll: true });
  }

  private hear(session: Session, message: FromWorker): void {
    if (message.kind === "sound") this.speaker.play(message.samples);
    if (message.kind === "problem") this.audience.problemFound(message.problem);
    if (message.kind === "ended") this.audience.stateChanged("ended");
    if (message.kind === "picture") {
      const { pixels } = message;
      this.monitor.take(message, () => session.post({ kind: "shown", pixels }, [pixels]));
    }
  }

  private pictureShown(view: View): void {
    this.element.classList.toggle("xray", view.xray);
    this.element.classList.toggle("own-pointer", view.ownPointer);
    this.audience.pictureShown?.(view);
  }

  private restIfHidden(): void {
    this.session?.post({ kind: "rest", resting: document.hidden });
  }

  private listenToPointer(canvas: HTMLCanvasElement): void {
    const send = (event: MouseEvent, down?: boolean): void => {
      const box = canvas.getBoundingClientRect();
      const place = { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
      const isButton = down !== undefined && event.button <= 2;
      this.send({ kind: "pointer", ...place, ...(isButton && { button: event.button, down }) });
    };
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      send(event, true);
    };
    canvas.onpointerup = (event) => send(event, false);
    canvas.onpointercancel = () => this.send({ kind: "pointer", x: -1, y: -1, button: 0, down: false });
    // A second button comes as a move that names it.
    canvas.onpointermove = (event) =>
      send(event, event.button < 0 ? undefined : (event.buttons & ([1, 4, 2][event.button] ?? 0)) !== 0);
    canvas.oncontextmenu = (event) => event.preventDefault();
  }

  private async toggleFullScreen(): Promise<void> {
    await (document.fullscreenElement ? document.exitFullscreen() : this.element.requestFullscreen());
    this.focus();
  }
}

/** "GAME.BAS:12: what is wrong" */
export function describe({ file, line, message, isWarning }: Problem): string {
  const place = [file, line].filter(Boolean).join(":");
  return [place, isWarning && "warning", message].filter(Boolean).join(": ");
}
