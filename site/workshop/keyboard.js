// While a phone's keyboard is up for the editor, this marks the page with `data-keyboard`, says what
// is left of the screen, and works the row of symbols that the style sheet then shows.
import { undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";

/** A browser's own bars come and go too, but take less than this. */
const LEAST_KEYBOARD_HEIGHT = 140;

/** The most height that there has been, since the phone was last turned. */
let whole = { width: 0, height: 0 };

function focusedEditor() {
  const host = document.activeElement?.closest(".code > .editor");
  const editor = host?.shadowRoot?.querySelector(".cm-editor");
  return editor instanceof HTMLElement ? EditorView.findFromDOM(editor) : null;
}

/** @param {VisualViewport} viewport */
function fit({ height, offsetTop, scale }) {
  const root = document.documentElement;
  // Zooming in leaves less in view too.
  const unzoomed = height * scale;
  const isTurned = whole.width !== root.clientWidth;
  whole = {
    width: root.clientWidth,
    height: Math.max(unzoomed, isTurned ? innerHeight : whole.height),
  };
  const isCovered = whole.height - unzoomed >= LEAST_KEYBOARD_HEIGHT;
  const editor = isCovered && matchMedia("(pointer: coarse)").matches ? focusedEditor() : null;
  const wasUp = root.hasAttribute("data-keyboard");
  root.toggleAttribute("data-keyboard", editor !== null);
  if (!editor) return;
  root.style.setProperty("--visible-top", `${offsetTop}px`);
  root.style.setProperty("--visible-height", `${height}px`);
  if (!wasUp) editor.dispatch({ scrollIntoView: true });
}

/**
 * The editor treats it as a key, so it indents and closes brackets as usual.
 * @param {EditorView} editor
 * @param {string} symbol
 */
function type(editor, symbol) {
  const { state } = editor;
  if (state.readOnly) return;
  const { from, to } = state.selection.main;
  const plainly = () =>
    state.update(state.replaceSelection(symbol), { userEvent: "input.type", scrollIntoView: true });
  const handlers = state.facet(EditorView.inputHandler);
  if (!handlers.some((handle) => handle(editor, from, to, symbol, plainly)))
    editor.dispatch(plainly());
}

/** @param {Event} event */
function pressedKey({ target }) {
  const key = target instanceof Element ? target.closest(".symbols button") : null;
  return key instanceof HTMLElement ? key : null;
}

/** @param {MouseEvent} event */
function press(event) {
  const { symbol, command } = pressedKey(event)?.dataset ?? {};
  const editor = focusedEditor();
  if (!editor) return;
  if (symbol) type(editor, symbol);
  if (command === "undo") undo(editor);
  if (command === "done") editor.contentDOM.blur();
}

export function watchKeyboard() {
  const viewport = visualViewport;
  if (!viewport) return;
  const refit = () => fit(viewport);
  refit();
  for (const change of ["resize", "scroll"]) viewport.addEventListener(change, refit);
  for (const change of ["focusin", "focusout"]) addEventListener(change, refit);
  // The editor keeps the focus, or the keyboard would go down.
  addEventListener("mousedown", (event) => pressedKey(event) && event.preventDefault());
  addEventListener("click", press);
}
