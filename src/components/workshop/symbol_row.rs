//! The keys that a phone's keyboard hides, for while it is up. `site/workshop/keyboard.js` shows
//! the row and does what its buttons say.

use yew::prelude::*;

use crate::components::parts::{Glyph, Icon};

/// The commonest first, since the row scrolls.
const SYMBOLS: [&str; 20] = [
    ";", "(", ")", "{", "}", "=", "\"", ".", "[", "]", "+", "-", "<", ">", "*", "/", "!", "&", "|",
    "%",
];

#[component]
pub(super) fn SymbolRow() -> Html {
    html! {
        <div class="symbols" role="group" aria-label="Symbols" translate="no">
            <button type="button" data-command="undo" aria-label="Undo"><Icon glyph={Glyph::Undo} /></button>
            <div>
                for symbol in SYMBOLS {
                    <button type="button" data-symbol={symbol}>{ symbol }</button>
                }
            </div>
            <button type="button" data-command="done">{ "Done" }</button>
        </div>
    }
}
