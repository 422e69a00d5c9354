// The BASIC editor, and the view of the port.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { cpp } from "@codemirror/legacy-modes/mode/clike";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import {
  Annotation,
  type ChangeSet,
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Text,
  Transaction,
} from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Breakpoint } from "../engine/debugging.ts";
import type { LineChange, Problem } from "../engine/page.ts";
import { basic } from "./basic.ts";
import { breakpoints, breakpointsIn, setBreakpoint } from "./breakpoints.ts";

const look = (label: string): Extension => [
  lineNumbers(),
  // A no-break space is CHR$(255). As a sign of its own, it is not taken for a space by the user or the browser.
  highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": label }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)" },
      { tag: tags.string, color: "var(--good)" },
      { tag: tags.number, color: "var(--warning)" },
      { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
    ]),
  ),
];

/** Where the line starts, or null. */
const markRunning = StateEffect.define<number | null>();
const runningLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const start = effects.find((effect) => effect.is(markRunning))?.value;
    if (start === undefined) return marks.map(changes);
    return start === null ? Decoration.none : Decoration.set(Decoration.line({ class: "running-line" }).range(start));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const readOnly = new Compartment();

/** Marks a change that the user did not make in this editor. */
const fromOutside = Annotation.define<true>();

/** The smallest single change that makes one text the other, so that the cursor and the marks keep their places. */
function difference(old: string, text: string): ChangeSpec {
  const most = Math.min(old.length, text.length);
  let from = 0;
  while (from < most && old[from] === text[from]) ++from;
  let after = 0;
  while (from + after < most && old.at(-1 - after) === text.at(-1 - after)) ++after;
  return { from, to: old.length - after, insert: text.slice(from, text.length - after) };
}

export class Editor {
  private readonly view: EditorView;
  private path = "";
  /** Each file keeps its cursor and its undo history while another is shown. */
  private readonly states = new Map<string, EditorState>();
  private readonly editsSinceRun = new Map<string, { atStart: Text; changes: ChangeSet }>();
  private markedLine = 0;

  constructor(
    parent: HTMLElement,
    private readonly edited: (text: string) => void,
    private readonly breakpointsChanged: () => void,
  ) {
    this.view = new EditorView({ parent, extensions: EditorState.readOnly.of(true) });
  }

  /** With null it takes no typing, so that nothing can replace a file that has not been read. */
  show(path: string, text: string | null): void {
    if (path !== this.path || (!this.states.has(path) && text !== null)) {
      if (this.states.has(this.path)) this.states.set(this.path, this.view.state);
      this.path = path;
      this.view.setState(this.states.get(path) ?? this.newState(text ?? ""));
      if (text !== null) this.states.set(path, this.view.state);
      this.view.scrollDOM.scrollTo(0, 0);
      this.markRunning(0, true);
    }
    const old = this.view.state.doc.toString();
    this.view.dispatch({
      changes: text === null || text === old ? [] : difference(old, text),
      effects: readOnly.reconfigure(EditorState.readOnly.of(text === null)),
      annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
    });
  }

  /** It counts as typing, and is one step of the history. */
  replaceLines(lineChanges: LineChange[]): void {
    const { doc } = this.view.state;
    const changes = lineChanges.map(({ line, lines }) => {
      const { from, to } = doc.line(line);
      return { from, to, insert: lines.join("\n") };
    });
    const selection = { anchor: changes[0]?.from ?? 0 };
    this.view.dispatch({ changes, selection, scrollIntoView: true, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.view);
  }

  closeAll(): void {
    this.path = "";
    this.states.clear();
  }

  runStarted(): void {
    this.editsSinceRun.clear();
  }

  /** Where a line has moved to since the run began; 0 if it is gone. */
  lineNow(path: string, lineAtStart: number): number {
    const edits = this.editsSinceRun.get(path);
    if (!edits) return lineAtStart;
    if (lineAtStart < 1 || lineAtStart > edits.atStart.lines) return 0;
    const line = edits.atStart.line(lineAtStart);
    const from = edits.changes.mapPos(line.from + line.text.search(/\S|$/), 1);
    const state = path === this.path ? this.view.state : this.states.get(path);
    return state && from < edits.changes.mapPos(line.to, -1) ? state.doc.lineAt(from).number : 0;
  }

  /** The line that this one was when the run began; 0 if it is new. */
  lineAtStart(path: string, lineNow: number): number {
    const edits = this.editsSinceRun.get(path);
    if (!edits) return lineNow;
    let line = edits.atStart.lines;
    while (line > 0 && this.lineNow(path, line) !== lineNow) --line;
    return line;
  }

  get cursorLine(): number {
    return this.view.state.doc.lineAt(this.view.state.selection.main.head).number;
  }

  /** By path. */
  get breakpoints(): Map<string, Breakpoint[]> {
    const stateOf = (path: string, kept: EditorState): EditorState => (path === this.path ? this.view.state : kept);
    return new Map([...this.states].map(([path, kept]) => [path, breakpointsIn(stateOf(path, kept))]));
  }

  setBreakpoint(path: string, line: number, condition: string | null): void {
    const effects = setBreakpoint.of({ line, condition });
    if (path === this.path) return void this.view.dispatch({ effects });
    const kept = this.states.get(path);
    if (kept) this.states.set(path, kept.update({ effects }).state);
    this.breakpointsChanged();
  }

  markProblems(problems: Problem[]): void {
    const marks = problems.filter(({ line }) => line > 0).map((problem) => this.diagnosticOf(problem));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  /** 0 for none. */
  markRunning(line: number, follow: boolean): void {
    if (line === this.markedLine && !follow) return;
    this.markedLine = line;
    const start = line > 0 && line <= this.view.state.doc.lines ? this.view.state.doc.line(line).from : null;
    this.view.dispatch({ effects: markRunning.of(start) });
    if (follow && start !== null) this.reveal(start);
  }

  goTo(problem: Problem): void {
    this.view.dispatch({ selection: { anchor: this.diagnosticOf(problem).from }, scrollIntoView: true });
    this.focus();
  }

  focus(): void {
    this.view.focus();
  }

  private newState(doc: string): EditorState {
    const listener = EditorView.updateListener.of((update) => {
      if (update.docChanged) this.noteEdit(update);
      const [before, after] = [update.startState, update.state].map((state) => JSON.stringify(breakpointsIn(state)));
      if (before !== after) this.breakpointsChanged();
    });
    const editing = [
      basic,
      history(),
      keymap.of([indentWithTab]),
      lintGutter(),
      runningLine,
      readOnly.of([]),
      listener,
    ];
    return EditorState.create({ doc, extensions: [breakpoints, look("The BASIC program"), editing] });
  }

  private noteEdit({ changes, startState, state, transactions }: ViewUpdate): void {
    const before = this.editsSinceRun.get(this.path);
    this.editsSinceRun.set(this.path, {
      atStart: before?.atStart ?? startState.doc,
      changes: before?.changes.compose(changes) ?? changes,
    });
    if (!transactions.some((transaction) => transaction.annotation(fromOutside))) this.edited(state.doc.toString());
  }

  // Only the editor scrolls: on a phone, the page would carry the X-ray out of sight.
  private reveal(position: number): void {
    const { top, bottom } = this.view.lineBlockAt(position);
    const { scrollTop, clientHeight } = this.view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight) this.view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  // The word at the column, the last letter if the line ends too soon, or the whole line.
  private diagnosticOf({ line, column, message, advice, isWarning }: Problem): Diagnostic {
    const { doc } = this.view.state;
    const { from: start, to: end, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    const offset = column > 0 ? [...text].slice(0, column - 1).join("").length : text.search(/\S|$/);
    const from = Math.max(start, Math.min(start + offset, end - 1));
    const to = column > 0 ? Math.min(end, from + (/^\w+/.exec(text.slice(offset))?.[0].length ?? 1)) : end;
    return {
      from,
      to,
      message: advice ? (message.split("\n")[0] as string) : message,
      severity: isWarning ? "warning" : "error",
    };
  }
}

export function portViewer(parent: HTMLElement): (text: string) => void {
  const view = new EditorView({ parent });
  const extensions = [look("The C++ port"), StreamLanguage.define(cpp), EditorState.readOnly.of(true)];
  return (doc) => view.setState(EditorState.create({ doc, extensions }));
}
