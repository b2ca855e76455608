// A line too long for the editor wraps under its own indent, so the code keeps its shape.
import { countColumn } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from "@codemirror/view";

const DEEPEST = 16;

const hangingIndents = new MatchDecorator({
  regexp: /^\s*\S/g,
  decorate(add, from, _, [start], { state }) {
    const columns = Math.min(countColumn(start, state.tabSize) + 1, DEEPEST);
    add(
      from,
      from,
      Decoration.line({ attributes: { style: `text-indent: ${columns}ch hanging` } }),
    );
  },
});

export const wrapping = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      indents: hangingIndents.createDeco(view),
      update(update) {
        this.indents = hangingIndents.createDeco(update.view);
      },
    }),
    { decorations: (plugin) => plugin.indents },
  ),
];
