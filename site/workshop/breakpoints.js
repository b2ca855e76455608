// Breakpoints, which are set on a line's number or with F9, and move with their lines.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";

/** @import { EditorState, Extension } from "@codemirror/state" */

class Breakpoint extends GutterMarker {
  elementClass = "breakpoint";
}

const marker = new Breakpoint();
/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const setLines = StateEffect.define();

/**
 * @param {EditorState} state
 * @param {number[]} lines
 * @returns {RangeSet<GutterMarker>}
 */
function markers({ doc }, lines) {
  const present = lines.filter((line) => line <= doc.lines);
  return RangeSet.of(
    present.map((line) => marker.range(doc.line(line).from)),
    true,
  );
}

/** @type {StateField<RangeSet<GutterMarker>>} */
const field = StateField.define({
  create: () => RangeSet.empty,
  update(set, transaction) {
    const lines = transaction.effects.find((effect) => effect.is(setLines))?.value;
    return lines ? markers(transaction.state, lines) : set.map(transaction.changes);
  },
  provide: (own) => gutterLineClass.from(own),
});

/**
 * @param {EditorState} state
 * @returns {number[]}
 */
export function breakpointLines(state) {
  const lines = [];
  for (const cursor = state.field(field).iter(); cursor.value; cursor.next()) {
    lines.push(state.doc.lineAt(cursor.from).number);
  }
  return lines;
}

/**
 * @param {EditorView} view
 * @param {number} position
 */
function toggle(view, position) {
  const [lines, line] = [breakpointLines(view.state), view.state.doc.lineAt(position).number];
  const wasSet = lines.includes(line);
  view.dispatch({
    effects: setLines.of(wasSet ? lines.filter((own) => own !== line) : [...lines, line]),
  });
  view.dispatch({
    effects: EditorView.announce.of(
      `Breakpoint ${wasSet ? "removed from" : "set on"} line ${line}`,
    ),
  });
  return true;
}

/**
 * @param {number[]} lines
 * @returns {Extension}
 */
export function breakpoints(lines) {
  return [
    field.init((state) => markers(state, lines)),
    lineNumbers({ domEventHandlers: { click: (view, line) => toggle(view, line.from) } }),
    keymap.of([{ key: "F9", run: (view) => toggle(view, view.state.selection.main.head) }]),
  ];
}
