//! Buttons.

use yew::prelude::*;

use super::{Glyph, Icon};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Look {
    #[default]
    Plain,
    Primary,
    Quiet,
    OnFelt,
    Brass,
}

impl Look {
    fn class(self) -> Option<&'static str> {
        match self {
            Look::Plain => None,
            Look::Primary => Some("primary"),
            Look::Quiet => Some("quiet"),
            Look::OnFelt => Some("on-felt"),
            Look::Brass => Some("brass"),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ButtonProps {
    pub label: AttrValue,
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub class: Classes,
    /// With an icon, the style sheet decides whether the label is seen or only heard.
    #[prop_or_default]
    pub icon: Option<Glyph>,
    /// An idle button looks disabled, but keeps the focus and can still say why it does nothing.
    #[prop_or_default]
    pub is_idle: bool,
    /// Given only for a button that stays down.
    #[prop_or_default]
    pub is_pressed: Option<bool>,
    #[prop_or_default]
    pub shortcut: Option<&'static str>,
}

#[component]
pub(crate) fn Button(props: &ButtonProps) -> Html {
    let title = match (props.shortcut, props.icon) {
        (Some(key), _) => Some(format!("{} ({key})", props.label)),
        (None, Some(_)) => Some(props.label.to_string()),
        (None, None) => None,
    };
    html! {
        <button
            type="button"
            class={classes!("button", props.look.class(), props.class.clone())}
            {title}
            aria-disabled={props.is_idle.then_some("true")}
            aria-pressed={props.is_pressed.map(|is_pressed| is_pressed.to_string())}
            aria-keyshortcuts={props.shortcut}
            onclick={props.on_press.reform(|_| ())}
        >
            if let Some(glyph) = props.icon {
                <Icon {glyph} />
            }
            <span class="label">{ &props.label }</span>
        </button>
    }
}
