//! Buttons for what the editor can do to a file of Java, so that none of it needs a keyboard.

use yew::prelude::*;

use super::use_workshop::doing;
use crate::{
    components::parts::{Button, Glyph, Look},
    workshop::open_program::{Action, Edit, EditorCommand},
};

#[derive(PartialEq, Properties)]
pub(super) struct EditorToolProps {
    pub on_action: Callback<Action>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(super) fn FormatButton(EditorToolProps { on_action, class }: &EditorToolProps) -> Html {
    html! {
        <Button
            label="Format"
            look={Look::Quiet}
            class={class.clone()}
            icon={Glyph::Indent}
            shortcut="Shift+Alt+F"
            on_press={doing(on_action, Action::Edit(Edit::Format))}
        />
    }
}

/// Its card leads on to the name's declaration, and to renaming it.
#[component]
pub(super) fn ExplainButton(EditorToolProps { on_action, class }: &EditorToolProps) -> Html {
    html! {
        <Button
            label="About this name"
            look={Look::Quiet}
            class={class.clone()}
            icon={Glyph::Query}
            shortcut="Control+I"
            on_press={doing(on_action, Action::Command(EditorCommand::Explain))}
        />
    }
}
