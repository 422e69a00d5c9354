// A running program with its monitor, speaker, keys and mouse. The playground and an exported page each have one.
import type { FileChanges } from "../drive/files.ts";
import type { DebugState } from "../engine/debugging.ts";
import type { FromWorker } from "../engine/messages.ts";
import type { Input, Job, Problem, View } from "../engine/page.ts";
import { type Outcome, Session } from "../engine/session.ts";
import { make, toggleButton } from "../ui/dom.ts";
import { fullScreenButton } from "./full-screen.ts";
import { Keyboard } from "./keyboard.ts";
import { Monitor } from "./monitor.ts";
import { ScreenKeys } from "./screen-keys.ts";
import { Speaker } from "./speaker.ts";

export type State = "running" | "ended" | "stopped";

export interface Audience {
  stateChanged(state: State): void;
  problemFound(problem: Problem): void;
  pictureShown?(view: View): void;
  printed?(text: string): void;
  recorded?(json: string): void;
  debugged?(state: DebugState): void;
  answered?(text: string): void;
}

export interface Run {
  job: Job;
  filesChanged(changes: FileChanges): void;
  exited?(outcome: Outcome): void;
}

export class Player {
  /** Holds Sound, Keys and Full screen. */
  readonly bar = make("div", { className: "bar" });
  /** For errors and warnings. It is a part of the player, so that they show in full screen too. */
  readonly problems = make("ul", { id: "problems", ariaLabel: "Errors and warnings", ariaLive: "polite" });
  readonly keyboard = new Keyboard(
    (input) => this.send(input),
    () => this.state === "running",
  );
  state: State = "stopped";
  private readonly screenKeys = new ScreenKeys((input) => this.send(input));
  private readonly monitor = new Monitor((view) => this.pictureShown(view));
  private readonly speaker = new Speaker();
  private session?: Session;
  private turn = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly audience: Audience,
  ) {
    const { canvas } = this.monitor;
    const keys = this.screenKeys.element;
    this.listenToPointer(canvas);
    for (const part of [canvas, keys]) {
      part.addEventListener("pointerdown", () => this.keyboard.focus());
      part.addEventListener("mousedown", (event) => event.preventDefault()); // or it would move the focus again
    }
    keys.hidden = !matchMedia("(pointer: coarse)").matches;
    this.bar.append(
      toggleButton("Sound", true, (on) => (this.speaker.muted = !on)),
      toggleButton("Keys", !keys.hidden, (on) => {
        keys.hidden = !on;
        this.screenKeys.reset();
      }),
      fullScreenButton(element, () => this.keyboard.focus()),
    );
    element.classList.add("player");
    element.append(make("div", { className: "tube" }, canvas, this.keyboard.field), this.problems, this.bar, keys);
    document.addEventListener("visibilitychange", () => this.restIfHidden());
  }

  /** The run is asked for once the program before has closed its files. */
  async start(prepare: () => Run): Promise<void> {
    const stopped = this.stop();
    const turn = this.turn;
    await stopped;
    if (turn !== this.turn) return;
    this.monitor.clear();
    this.screenKeys.reset();
    const run = prepare();
    const session = new Session(run.job, (message) => {
      if (message.kind === "files") run.filesChanged(message.changes);
      else this.hear(session, message);
    });
    this.session = session;
    this.restIfHidden();
    this.enter("running");
    void session.outcome.then((outcome) => {
      this.session = undefined;
      this.element.classList.remove("own-pointer");
      this.enter("stopped");
      run.exited?.(outcome);
    });
  }

  async stop(): Promise<void> {
    ++this.turn;
    await this.session?.stop();
  }

  clear(): void {
    this.monitor.clear();
    this.element.classList.remove("xray");
  }

  send(input: Input): void {
    this.session?.send(input);
  }

  private enter(state: State): void {
    this.state = state;
    this.audience.stateChanged(state);
  }

  private hear(session: Session, message: FromWorker): void {
    if (message.kind === "sound") this.speaker.play(message.samples);
    if (message.kind === "problem") this.audience.problemFound(message.problem);
    if (message.kind === "ended") this.enter("ended");
    if (message.kind === "printed") this.audience.printed?.(message.text);
    if (message.kind === "recording") this.audience.recorded?.(message.json);
    if (message.kind === "answer") this.audience.answered?.(message.text);
    if (message.kind === "debug") {
      if (this.state === "ended" && message.state.kind === "paused") this.enter("running"); // it has gone back
      this.audience.debugged?.(message.state);
    }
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
}

/** "GAME.BAS:12: what is wrong" */
export function describe({ file, line, message, isWarning }: Problem): string {
  const place = [file, line].filter(Boolean).join(":");
  return [place, isWarning && "warning", message].filter(Boolean).join(": ");
}
