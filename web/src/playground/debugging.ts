// Joins the debugger's controls and panels to the editor and the running program.
import { nameOf } from "../drive/paths.ts";
import type { DebugState, Order, Pause } from "../engine/debugging.ts";
import { DebugControls } from "./debug-controls.ts";
import { DebugPanels } from "./debug-panels.ts";
import { tell } from "./notice.ts";
import type { SourcePanel } from "./source-panel.ts";

export class Debugging {
  private pause?: Pause;
  private readonly controls: DebugControls;
  private readonly panels: DebugPanels;

  constructor(
    private readonly send: (order: Order) => void,
    private readonly source: SourcePanel,
  ) {
    const { editor } = source;
    this.controls = new DebugControls(send, () =>
      send({ kind: "runTo", file: nameOf(source.path), line: editor.lineAtStart(source.path, editor.cursorLine) }),
    );
    this.panels = new DebugPanels({ send, setBreakpoint: (...change) => editor.setBreakpoint(...change) });
  }

  get isPaused(): boolean {
    return this.pause !== undefined;
  }

  /** For another project. */
  reset(): void {
    this.panels.reset();
  }

  runStarted(): void {
    this.sendBreakpoints();
    this.panels.inspect();
  }

  runEnded(): void {
    this.pause = undefined;
    this.controls.hide();
  }

  /** The running program counts lines as they were when it began. */
  sendBreakpoints(): void {
    const { editor } = this.source;
    this.panels.showBreakpoints(editor.breakpoints);
    for (const [path, inEditor] of editor.breakpoints) {
      const breakpoints = inEditor.map((each) => ({ ...each, line: editor.lineAtStart(path, each.line) }));
      this.send({ kind: "breakpoints", file: nameOf(path), breakpoints });
    }
  }

  show(state: DebugState): void {
    const before = this.pause;
    this.pause = state.kind === "paused" ? state : undefined;
    this.controls.show(state);
    if (state.kind !== "paused") return;
    if (!before) this.panels.answer("");
    this.panels.show(state);
    void this.markLine(state);
  }

  answer(text: string): void {
    if (this.pause) this.panels.answer(text);
    else tell(`${text}.`);
  }

  private async markLine({ calls, call }: Pause): Promise<void> {
    const place = calls[call];
    const path = place && this.source.pathOf(place);
    if (path !== undefined && path !== this.source.path) await this.source.open(path);
    this.source.markRunning(place && { ...place, paused: true });
  }
}
