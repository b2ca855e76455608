// A line too long for the editor wraps under its own indent, so the code keeps its shape.
import { countColumn, Prec } from "@codemirror/state";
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

/** A call with no spaces would otherwise be cut in the middle of a name or a number. */
const openBrackets = new MatchDecorator({
  regexp: /\((?!\))/g,
  decoration: Decoration.mark({ class: "may-wrap" }),
});

/** @param {MatchDecorator} decorator */
const applying = (decorator) =>
  ViewPlugin.define(
    (view) => ({
      decorations: decorator.createDeco(view),
      update(update) {
        this.decorations = decorator.createDeco(update.view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );

export const wrapping = [
  EditorView.lineWrapping,
  applying(hangingIndents),
  // The highest lies innermost, and so splits no other mark.
  Prec.highest(applying(openBrackets)),
];
