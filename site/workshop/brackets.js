// Each bracket and quote brings its partner, and typing the partner steps over it.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { javaLanguage } from "@codemirror/lang-java";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** @param {string} text */
function hasOpenBrace(text) {
  const code = text.replace(NOT_CODE, "");
  return code.split("{").length > code.split("}").length;
}

/** Enter has moved a `{`'s partner to a later line. Someone who copies from a book types it anyway. */
const stepOverBrace = EditorView.inputHandler.of((view, from, to, text) => {
  const { doc, readOnly } = view.state;
  if (text !== "}" || from !== to || readOnly) return false;
  const line = doc.lineAt(from);
  if (line.text.trim() || line.number === doc.lines) return false;
  const next = doc.line(line.number + 1);
  if (!next.text.trimStart().startsWith("}") || hasOpenBrace(doc.toString())) return false;
  view.dispatch({
    changes: { from: line.from, to: next.from },
    selection: { anchor: line.from + next.text.indexOf("}") + 1 },
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
});

export const brackets = [
  stepOverBrace,
  closeBrackets(),
  javaLanguage.data.of({ closeBrackets: { brackets: ["(", "[", "{", "'", '"', '"""'] } }),
  Prec.high(keymap.of(closeBracketsKeymap)),
];
