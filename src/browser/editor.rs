//! The code editor, which `site/workshop/editor.js` defines.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    pub(crate) type JavaEditor;

    /// `ask` and `send` are those of `site/workshop/assistant.js`.
    #[wasm_bindgen(constructor)]
    pub(crate) fn new(
        host: &Element,
        on_text: &JsValue,
        on_breakpoints: &JsValue,
        ask: &JsValue,
        send: &JsValue,
    ) -> JavaEditor;

    /// Each file keeps its own cursor and undo, until the generation changes. If its text is not
    /// what the editor has, `is_undoable` says whether Ctrl+Z should take the difference back.
    #[wasm_bindgen(method)]
    pub(crate) fn open(
        this: &JavaEditor,
        generation: u32,
        file: u32,
        text: &str,
        is_java: bool,
        breakpoints: &[u32],
        is_undoable: bool,
    );

    /// Says whether the open file can only be read.
    #[wasm_bindgen(method)]
    pub(crate) fn lock(this: &JavaEditor, is_read_only: bool);

    /// Takes a JSON list of `from`, `to`, `severity`, `message` and `cure`, which may have
    /// the `label` and the `errand` of a button.
    #[wasm_bindgen(method)]
    pub(crate) fn mark(this: &JavaEditor, problems: &str);

    /// Highlights the code of a step, or with no range, nothing.
    #[wasm_bindgen(method)]
    pub(crate) fn point(this: &JavaEditor, from: Option<usize>, to: Option<usize>);

    /// Puts the cursor there.
    #[wasm_bindgen(method)]
    pub(crate) fn reveal(this: &JavaEditor, from: usize, to: usize);

    #[wasm_bindgen(method)]
    pub(crate) fn focus(this: &JavaEditor);

    /// Shows the card of the name at the cursor.
    #[wasm_bindgen(method)]
    pub(crate) fn explain(this: &JavaEditor);

    #[wasm_bindgen(method)]
    pub(crate) fn destroy(this: &JavaEditor);
}
