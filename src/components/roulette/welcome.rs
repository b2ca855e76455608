//! What a newcomer is told: what the bets pay.

use rules::{
    roulette::{Wheel, welcome::welcome},
    storage::Store,
};
use yew::prelude::*;

use crate::{
    browser::storage::WebStorage,
    components::parts::{Button, Glyph, Look},
};

const DISMISSED_KEY: &str = "welcome-dismissed";

/// Whether the welcome is wanted, and the callback that dismisses it for good.
#[hook]
pub(super) fn use_welcome() -> (bool, Callback<()>) {
    let is_wanted = use_state_eq(|| !matches!(WebStorage::Local.get(DISMISSED_KEY), Ok(Some(_))));
    let setter = is_wanted.setter();
    let dismiss = Callback::from(move |()| {
        // If this cannot be stored, the only harm is a welcome on the next visit.
        let _ = WebStorage::Local.set(DISMISSED_KEY, "");
        setter.set(false);
    });
    (*is_wanted, dismiss)
}

#[derive(PartialEq, Properties)]
pub(super) struct WelcomeProps {
    pub wheel: Wheel,
    pub on_dismiss: Callback<()>,
}

#[component]
pub(super) fn Welcome(WelcomeProps { wheel, on_dismiss }: &WelcomeProps) -> Html {
    html! {
        <div class="welcome">
            <p>{ welcome(*wheel) }</p>
            <Button
                label="Dismiss the welcome"
                look={Look::Quiet}
                class="icon-only"
                icon={Glyph::Cross}
                on_press={on_dismiss}
            />
        </div>
    }
}
