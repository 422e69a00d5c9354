// The BASIC editor, and the view of the port.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { cpp } from "@codemirror/legacy-modes/mode/clike";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Problem } from "../engine/page.ts";
import { basic } from "./basic.ts";

const look = (label: string): Extension => [
  lineNumbers(),
  highlightSpecialChars(),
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

export class Editor {
  private readonly view: EditorView;
  private markedLine = 0;

  constructor(
    parent: HTMLElement,
    private readonly edited: (text: string) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  /** With null it is empty and takes no typing, so that nothing can replace a file that it could not read. */
  show(text: string | null): void {
    const tell = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) this.edited(state.doc.toString());
    });
    const editing = [basic, history(), lintGutter(), runningLine, tell, EditorState.readOnly.of(text === null)];
    this.markedLine = 0;
    this.view.setState(EditorState.create({ doc: text ?? "", extensions: [look("The BASIC program"), editing] }));
    this.view.scrollDOM.scrollTo(0, 0);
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

  // Only the editor scrolls: on a phone, the page would carry the X-ray out of sight.
  private reveal(position: number): void {
    const { top, bottom } = this.view.lineBlockAt(position);
    const { scrollTop, clientHeight } = this.view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight) this.view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  // The word at the column, the last letter if the line ends too soon, or the whole line.
  private diagnosticOf({ line, column, message, isWarning }: Problem): Diagnostic {
    const { doc } = this.view.state;
    const { from: start, to: end, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    const offset = column > 0 ? [...text].slice(0, column - 1).join("").length : text.search(/\S|$/);
    const from = Math.max(start, Math.min(start + offset, end - 1));
    const to = column > 0 ? Math.min(end, from + (/^\w+/.exec(text.slice(offset))?.[0].length ?? 1)) : end;
    return { from, to, message, severity: isWarning ? "warning" : "error" };
  }
}

export function portViewer(parent: HTMLElement): (text: string) => void {
  const view = new EditorView({ parent });
  const extensions = [look("The C++ port"), StreamLanguage.define(cpp), EditorState.readOnly.of(true)];
  return (doc) => view.setState(EditorState.create({ doc, extensions }));
}
