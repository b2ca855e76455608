// The editor's colours, which are the site's own and so follow light and dark.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  {
    tag: [tags.keyword, tags.standard(tags.typeName)],
    color: "var(--loop-purple)",
    fontWeight: "700",
  },
  { tag: [tags.string, tags.character], color: "var(--loop-green)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--loop-orange)" },
  { tag: tags.typeName, color: "var(--loop-blue)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

const surface = {
  background: "var(--stock)",
  color: "var(--ink)",
  border: "1px solid var(--edge)",
};

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "2px solid var(--focus)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--sunken)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": {
    minWidth: "2.4em",
    paddingRight: "0.5em",
    cursor: "pointer",
  },
  ".cm-gutterElement.breakpoint": {
    borderRadius: "0 0.75em 0.75em 0",
    background: "var(--pocket-red)",
    color: "#fff",
  },
  ".step": {
    paddingBlock: "0.15em",
    borderRadius: "0.25em",
    background: "var(--highlight)",
    boxShadow: "0 0 0 2px var(--accent)",
  },
  ".step *": { color: "var(--ink)" },
  "&.cm-focused .cm-matchingBracket": { background: "none", outline: "1px solid var(--edge)" },
  ".cm-searchMatch": { background: "var(--note-wash)", outline: "1px solid var(--second)" },
  ".cm-searchMatch-selected": { background: "var(--highlight)" },
  ".cm-lintRange": {
    backgroundImage: "none",
    textDecoration: "underline wavy var(--bad)",
    textUnderlineOffset: "0.2em",
  },
  ".cm-lintRange-error": { background: "var(--bad-wash)" },
  ".cm-lintRange-warning": {
    backgroundImage: "none",
    textDecoration: "underline dotted var(--second) 2px",
  },
  ".cm-tooltip": { ...surface, maxWidth: "min(32rem, 90vw)" },
  ".cm-panels": surface,
  ".cm-textfield, .cm-button": { ...surface, borderRadius: "0.3rem", fontSize: "0.85rem" },
  ".cm-panel.cm-search [name=close]": { color: "var(--ink)", fontSize: "1.3rem" },
});

export const look = [theme, syntaxHighlighting(colours)];
