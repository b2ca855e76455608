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

/** @import { Tooltip } from "@codemirror/view" */
/** @import { Card } from "./assistant.js" */

const NO_NAME = "Put the caret on the name of a variable, a method or a class.";

/**
 * One that was asked for, on its way to being shown as if it had come under the mouse.
 * @type {Tooltip | undefined}
 */
let askedFor;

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
    toDeclaration
      ? button("Go to declaration", "F12", () => send(view.state, toDeclaration))
      : null,
    canRename && !view.state.readOnly
      ? button("Rename", "F2", () => startRenaming(view, from))
      : null,
  );
}

/** @type {(view: EditorView, card: Card | null, at: number) => Tooltip} */
const tooltipOf = (view, card, at) => ({
  pos: card?.from ?? at,
  end: card?.to,
  above: true,
  create: () => ({ dom: card ? draw(view, card) : element("div", { className: "card" }, NO_NAME) }),
});

/** @type {(view: EditorView, at: number) => Promise<Tooltip | null>} */
async function underTheMouse(view, at) {
  const card = view.state.wordAt(at) && (await cardAt(view.state, at));
  return card && tooltipOf(view, card, at);
}

const cards = hoverTooltip((view, at) => askedFor ?? underTheMouse(view, at), {
  hideOnChange: true,
});

/** @param {EditorView} view */
export function explain(view) {
  const { doc, selection } = view.state;
  const at = selection.main.head;
  cardAt(view.state, at).then((card) => {
    if (view.state.doc !== doc) return;
    const words = card ? `${card.signature}. ${card.gloss ?? card.provenance}` : NO_NAME;
    view.dispatch({ effects: EditorView.announce.of(words) });
    askedFor = tooltipOf(view, card, at);
    activateHover(view, at, 1, {
      tooltip: cards,
      until: (change) => change.docChanged || Boolean(change.selection),
    });
    askedFor = undefined;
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
