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

/** The letter and the colour that mark each kind of suggestion. */
const KINDS = {
  variable: ["v", "loop-orange"],
  property: ["f", "loop-orange"],
  method: ["m", "loop-green"],
  class: ["C", "loop-blue"],
  namespace: ["p", "loop-blue"],
  keyword: ["k", "loop-purple"],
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
  ".may-wrap::after": { content: '"\\200b" / ""' },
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
  ".cm-tooltip": {
    ...surface,
    width: "max-content",
    maxWidth: "min(34rem, 96%)",
    borderRadius: "0.5rem",
    boxShadow: "var(--shadow)",
    overflow: "hidden auto",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    minWidth: "14rem",
    maxWidth: "100%",
    // One that has to be cut to fit keeps that height when its list grows shorter.
    maxHeight: "min(15rem, 27vh)",
    fontFamily: "var(--mono)",
    whiteSpace: "normal",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": {
    padding: "0.3rem 0.6rem 0.3rem 2rem",
    lineHeight: "1.3",
    overflowWrap: "anywhere",
    "&:hover": { background: "var(--sunken)" },
    "&[aria-selected]": {
      background: "var(--good-wash)",
      boxShadow: "inset 3px 0 var(--accent)",
      color: "var(--ink)",
    },
  },
  ".cm-completionIcon": {
    width: "1.35rem",
    marginLeft: "-1.35rem",
    padding: "0",
    fontSize: "inherit",
    fontWeight: "700",
    textAlign: "left",
    opacity: "1",
  },
  ...Object.fromEntries(
    Object.entries(KINDS).map(([kind, [letter, colour]]) => [
      `.cm-completionIcon-${kind}:after`,
      { content: `"${letter}"`, color: `var(--${colour})` },
    ]),
  ),
  ".cm-completionMatchedText": { fontWeight: "700", textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "0", color: "var(--muted)", fontStyle: "normal" },
  ".gloss": { display: "block", color: "var(--muted)", font: "0.8rem/1.3 system-ui, sans-serif" },
  ".card, .cm-diagnostic": { padding: "0.45rem 0.7rem", fontSize: "0.85rem" },
  ".card code": { fontFamily: "var(--mono)", fontWeight: "700", overflowWrap: "anywhere" },
  ".card p": { margin: "0.15rem 0 0" },
  ".card .cm-button, .cm-diagnosticAction": { margin: "0.4rem 0.4rem 0 0", cursor: "pointer" },
  ".cm-diagnosticAction": { ...surface, display: "block", borderRadius: "0.3rem" },
  ".renaming": { display: "flex", flexWrap: "wrap", gap: "0.3rem", padding: "0.3rem 0.6rem" },
  ".renaming .cm-button": { paddingInline: "0.5rem" },
  ".renaming input": { width: "8rem", fontFamily: "var(--mono)", fontSize: "1rem" },
  ".renaming p": { flexBasis: "100%", margin: "0", color: "var(--bad)", fontSize: "0.85rem" },
  ".cm-panels": surface,
  ".cm-textfield, .cm-button": { ...surface, borderRadius: "0.3rem", fontSize: "0.85rem" },
  ".cm-panel.cm-search [name=close]": { color: "var(--ink)", fontSize: "1.3rem" },
});

export const look = [theme, syntaxHighlighting(colours)];
