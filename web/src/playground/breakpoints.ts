// The editor's breakpoints. They move with their lines as the text is edited.
import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { type BlockInfo, type EditorView, GutterMarker, gutter, keymap, lineNumbers } from "@codemirror/view";
import type { Breakpoint } from "../engine/debugging.ts";
import { make } from "../ui/dom.ts";

class Dot extends GutterMarker {
  constructor(readonly condition: string) {
    super();
  }

  override toDOM(): Node {
    return make("span", { className: "breakpoint", title: this.condition }, this.condition ? "◆" : "●");
  }
}

/** A null condition takes the breakpoint away. */
export const setBreakpoint = StateEffect.define<{ line: number; condition: string | null }>();

const dots = StateField.define<RangeSet<Dot>>({
  create: () => RangeSet.empty,
  update(old, { changes, effects, newDoc }) {
    const byLine = new Map<number, string>();
    for (const dot = old.iter(); dot.value; dot.next())
      byLine.set(newDoc.lineAt(changes.mapPos(dot.from, 1)).number, dot.value.condition);
    for (const effect of effects) {
      if (!effect.is(setBreakpoint)) continue;
      const { line, condition } = effect.value;
      if (condition === null) byLine.delete(line);
      else byLine.set(line, condition);
    }
    const ranges = [...byLine].map(([line, condition]) => new Dot(condition).range(newDoc.line(line).from));
    return RangeSet.of(ranges, true);
  },
});

export function breakpointsIn(state: EditorState): Breakpoint[] {
  const found: Breakpoint[] = [];
  for (const dot = state.field(dots, false)?.iter(); dot?.value; dot.next())
    found.push({ line: state.doc.lineAt(dot.from).number, condition: dot.value.condition });
  return found;
}

function toggleAt(view: EditorView, position: number): boolean {
  const line = view.state.doc.lineAt(position).number;
  const isSet = breakpointsIn(view.state).some((breakpoint) => breakpoint.line === line);
  view.dispatch({ effects: setBreakpoint.of({ line, condition: isSet ? null : "" }) });
  return true;
}

const domEventHandlers = { click: (view: EditorView, line: BlockInfo) => toggleAt(view, line.from) };

export const breakpoints: Extension = [
  dots,
  gutter({ class: "breakpoint-gutter", markers: (view) => view.state.field(dots), domEventHandlers }),
  lineNumbers({ domEventHandlers }),
  keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
];
