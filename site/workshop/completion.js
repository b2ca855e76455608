// Suggestions as a name is typed. None is chosen until Tab or an arrow key is pressed, so Enter
// still makes a new line, except in half a member's name.
import {
  acceptCompletion,
  autocompletion,
  currentCompletions,
  insertBracket,
  moveCompletionSelection,
  pickedCompletion,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { offersFor } from "./assistant.js";
import { element } from "./element.js";

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** @import { Offer } from "./assistant.js" */

const KEYWORDS = `abstract boolean break byte case catch char class continue default do double else
  enum extends false final finally float for if implements import instanceof int interface long new
  null private protected public record return short static super switch this throw throws true try
  var void while`
  .split(/\s+/)
  .map((label) => ({ label, type: "keyword" }));

const WORD = /^[\p{L}\p{N}_$]*$/u;
const WORD_START = /^[\p{L}\p{N}_$]*/u;
const WORD_END = /[\p{L}\p{N}_$]*$/u;

/** @type {WeakMap<import("@codemirror/state").Text, number>} */
const bracketsAdded = new WeakMap();

/** @param {CompletionContext} context */
async function suggest(context) {
  const { state, pos, explicit } = context;
  const line = state.doc.lineAt(pos);
  const typed = context.matchBefore(WORD_END)?.text ?? "";
  const from = pos - typed.length;
  const before = state.sliceDoc(line.from, from);
  const isMember = /(\.|::)\s*$/.test(before);
  const isNumber = /^\d/.test(typed) || /(^|[^\p{L}\p{N}_$])\d+\.$/u.test(before);
  const isProse = /Comment|String|Character|TextBlock/.test(
    syntaxTree(state).resolveInner(pos, -1).name,
  );
  const isWanted = explicit || typed || /([^.]\.|::)$/.test(before);
  if (state.readOnly || isNumber || isProse || !isWanted) return null;

  const rest = WORD_START.exec(state.sliceDoc(pos, line.to))?.[0] ?? "";
  const offers = await offersFor(state, from, pos + rest.length);
  if (!offers) return null;
  const keywords = isMember || /\bnew\s+$/.test(before) || offers.length === 0 ? [] : KEYWORDS;
  return { from, options: [...offers.map(completionOf), ...keywords], validFor: WORD };
}

/**
 * A method brings its brackets, and a class its import.
 * @param {Offer} offer
 * @returns {Completion}
 */
function completionOf(offer) {
  return {
    ...offer,
    apply(view, completion, from, to) {
      const { state } = view;
      const isCall =
        offer.type === "method" &&
        state.sliceDoc(to, to + 1) !== "(" &&
        state.sliceDoc(from - 2, from) !== "::";
      const insert = isCall ? `${offer.label}()` : offer.label;
      const changes = state.changes([offer.import ?? [], { from, to, insert }]);
      view.dispatch({
        changes,
        selection: { anchor: changes.mapPos(to, 1) - Number(isCall && offer.takesArguments) },
        annotations: pickedCompletion.of(completion),
        userEvent: "input.complete",
        scrollIntoView: true,
      });
      if (isCall) bracketsAdded.set(view.state.doc, changes.mapPos(to, 1) - "()".length);
    },
  };
}

/** Someone who types a `(` straight after taking a method gets one pair, and not two. */
const retypeBracket = EditorView.inputHandler.of((view, from, _to, text) => {
  const at = bracketsAdded.get(view.state.doc);
  if (text !== "(" || at === undefined || from <= at || from > at + 2) return false;
  view.dispatch({ changes: { from: at, to: at + 2 }, userEvent: "input.type" });
  view.dispatch(
    insertBracket(view.state, "(") ?? view.state.update(view.state.replaceSelection("(")),
  );
  return true;
});

/** @param {Completion & Partial<Pick<Offer, "gloss">>} completion */
const glossOf = ({ gloss }) => (gloss ? element("span", { className: "gloss" }, gloss) : null);

/** @param {EditorView} view */
function acceptFirst(view) {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** @param {EditorView} view */
function finishMember(view) {
  const { head } = view.state.selection.main;
  const before = view.state.sliceDoc(view.state.doc.lineAt(head).from, head);
  const typed = /\.([\p{L}\p{N}_$]+)$/u.exec(before)?.[1];
  const isWhole = currentCompletions(view.state).some(({ label }) => label === typed);
  return typed !== undefined && !isWhole && acceptFirst(view);
}

export const completion = [
  autocompletion({
    override: [suggest],
    selectOnOpen: false,
    filterStrict: true,
    activateOnTypingDelay: 10,
    interactionDelay: 0,
    maxRenderedOptions: 50,
    addToOptions: [{ render: glossOf, position: 90 }],
  }),
  Prec.high(retypeBracket),
  Prec.high(
    keymap.of([
      { key: "Tab", run: acceptFirst },
      { key: "Enter", run: finishMember },
    ]),
  ),
];
