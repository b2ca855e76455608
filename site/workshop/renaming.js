// The form that gives a variable or a class a new name.
import { StateEffect, StateField } from "@codemirror/state";
import { keymap, showPanel } from "@codemirror/view";
import { renameAt } from "./assistant.js";
import { element } from "./element.js";

/** @import { EditorView, PanelConstructor } from "@codemirror/view" */

/** @type {import("@codemirror/state").StateEffectType<PanelConstructor | null>} */
const setForm = StateEffect.define();
/** @type {StateField<PanelConstructor | null>} */
const formField = StateField.define({
  create: () => /** @type {PanelConstructor | null} */ (null),
  update(form, { effects, docChanged }) {
    const effect = effects.find((effect) => effect.is(setForm));
    if (effect) return effect.value;
    return docChanged ? null : form;
  },
  provide: (field) => showPanel.from(field),
});

/** @type {(at: number, name: string) => PanelConstructor} */
const formFor = (at, name) => (view) => {
  const input = element("input", {
    className: "cm-textfield",
    value: name,
    maxLength: 200,
    autocapitalize: "off",
    spellcheck: false,
  });
  const refusal = element("p", { role: "alert" });
  const close = () => {
    view.dispatch({ effects: setForm.of(null) });
    view.focus();
  };
  const dom = element(
    "form",
    { className: "renaming" },
    element("label", {}, "New name ", input),
    element("button", { className: "cm-button" }, "Rename"),
    element("button", { className: "cm-button", type: "button", onclick: close }, "Cancel"),
    refusal,
  );
  dom.onkeydown = ({ key }) => void (key === "Escape" && close());
  dom.onsubmit = async (event) => {
    event.preventDefault();
    const answer = await renameAt(view.state, at, input.value.trim());
    if (answer && !answer.refusal) close();
    else refusal.textContent = answer?.refusal ?? "Java is not ready yet. Try again.";
  };
  const mount = () => {
    input.focus();
    input.select();
  };
  return { dom, top: true, mount };
};

/** @param {EditorView} view */
export function startRenaming(view, at = view.state.selection.main.head) {
  const word = view.state.wordAt(at);
  if (!word || view.state.readOnly) return false;
  view.dispatch({ effects: setForm.of(formFor(at, view.state.sliceDoc(word.from, word.to))) });
  return true;
}

export const renaming = [formField, keymap.of([{ key: "F2", run: (view) => startRenaming(view) }])];
