//! The foot of every page but the workshop's.

use yew::prelude::*;

use crate::{
    browser::address,
    link::{View, java},
};

#[derive(PartialEq, Properties)]
pub(crate) struct FooterProps {
    pub view: Option<View>,
    pub hides_solutions: bool,
}

#[component]
pub(crate) fn Footer(&FooterProps { view, hides_solutions }: &FooterProps) -> Html {
    html! {
        <footer>
            if let Some(task) = view.and_then(java::task_of) {
                <p><a href={address::href(&task)}>{ "Write this assignment yourself, and have it checked" }</a></p>
            }
            if hides_solutions {
                { "Homework mode is on. " }
            }
            { "Play money only. No account and no tracking: everything happens in your browser. " }
            <a href="licences.txt">{ "Licences" }</a>
        </footer>
    }
}
