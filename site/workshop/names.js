// What a name means: its card, and the way to its declaration.
import { Prec } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
} from "@codemirror/view";
import { cardAt, send } from "./assistant.js";
import { element } from "./element.js";
import { startRenaming } from "./renaming.js";

/** @import { Card } from "./assistant.js" */

/** Whether the next card was asked for, and did not just come under the mouse. */
let isAskedFor = false;

/**
 * @param {EditorView} view
 * @param {Card} card
 */
function draw(view, { from, signature, gloss, provenance, toDeclaration, canRename }) {
  /** @type {(label: string, key: string, act: () => void) => HTMLElement} */
  const button = (label, key, act) => {
    const onclick = () => {
      view.dispatch({ effects: closeHoverTooltips });
      act();
    };
    const properties = { type: /** @type {const} */ ("button"), className: "cm-button", onclick };
    return element("button", { ...properties, title: key, ariaKeyShortcuts: key }, label);
  };
  return element(
    "div",
    { className: "card", role: "group", ariaLabel: "About this name" },
    element("code", {}, signature),
    gloss && element("p", {}, gloss),
    element("p", { className: "gloss" }, provenance),
    toDeclaration ? button("Go to declaration", "F12", () => send(view.state, toDeclaration)) : null,
    canRename && !view.state.readOnly
      ? button("Rename", "F2", () => startRenaming(view, from))
      : null,
  );
}

const cards = hoverTooltip(
  async (view, at) => {
    const wasAskedFor = isAskedFor;
    isAskedFor = false;
    const card = view.state.wordAt(at) && (await cardAt(view.state, at));
    if (!card && !wasAskedFor) return null;
    const advice = "Put the caret on the name of a variable, a method or a class.";
    if (wasAskedFor) {
      const words = card ? `${card.signature}. ${card.gloss ?? card.provenance}` : advice;
      view.dispatch({ effects: EditorView.announce.of(words) });
    }
    const dom = card ? draw(view, card) : element("div", { className: "card" }, advice);
    return { pos: card?.from ?? at, end: card?.to, above: true, create: () => ({ dom }) };
  },
  { hideOnChange: true },
);

/** @param {EditorView} view */
export function explain(view) {
  isAskedFor = true;
  activateHover(view, view.state.selection.main.head, 1, {
    tooltip: cards,
    until: (change) => change.docChanged || Boolean(change.selection),
  });
  return true;
}

/** @param {EditorView} view */
function goToDeclaration(view, at = view.state.selection.main.head) {
  cardAt(view.state, at).then((card) => {
    if (card?.toDeclaration) send(view.state, card.toDeclaration);
  });
  return true;
}

/** @param {EditorView} view */
function closeCard(view) {
  if (hasHoverTooltips(view.state)) view.dispatch({ effects: closeHoverTooltips });
  // Escape goes on to let Tab leave the editor.
  return false;
}

export const names = [
  cards,
  Prec.high(
    keymap.of([
      { key: "Mod-i", run: explain },
      { key: "F12", run: (view) => goToDeclaration(view) },
      { key: "Escape", run: closeCard },
    ]),
  ),
  EditorView.domEventHandlers({
    click(event, view) {
      const at = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
      return at !== null && goToDeclaration(view, at);
    },
  }),
];
