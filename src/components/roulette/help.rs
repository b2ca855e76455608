//! The rules and keys, and the controls that are seldom wanted.

use std::rc::Rc;

use rules::roulette::BANK_LIMIT;
use text::grouped;
use yew::prelude::*;

use super::{
    notices::SaveDownload,
    shortcuts::{AGAIN_KEY, CHIP_KEYS, SKIP_KEY, SPIN_KEY, TOOLS},
};
use crate::{
    components::parts::{Button, CheckLink, Facts},
    link::Link,
};

#[derive(PartialEq, Properties)]
pub(super) struct HelpProps {
    pub link: Link,
    /// The unreadable saves that earlier visits kept aside.
    pub kept_saves: Vec<Rc<str>>,
    /// None where there is no game in progress to give up.
    pub on_start_again: Option<Callback<()>>,
}

#[component]
pub(super) fn Help(HelpProps { link, kept_saves, on_start_again }: &HelpProps) -> Html {
    let mut keys = vec![
        ("Arrows", "Move over the felt; with Shift, from number to number".to_owned()),
        ("Home, End", "Go to 0, or to Red".into()),
        ("Enter", "Place a chip".into()),
        ("Delete", "Take the chips off, as a right click does".into()),
        (CHIP_KEYS, "Choose a chip".into()),
        (SPIN_KEY, "Spin".into()),
        (AGAIN_KEY, "Spin the same bets again".into()),
        (SKIP_KEY, "Skip to the result".into()),
    ];
    keys.extend(TOOLS.map(|tool| (tool.key, tool.label.into())));

    html! {
        <>
            <details class="panel">
                <summary>{ "Rules and keyboard shortcuts" }</summary>
                <div class="stack">
                    <p>
                        { "Choose a chip or type an amount, then choose a bet. On a real wheel's " }
                        { "layout, a dot between numbers bets on all the numbers that it " }
                        { "touches. A game ends when you cash out, run out of chips, or pass " }
                        { grouped(BANK_LIMIT) }{ "." }
                    </p>
                    <p>
                        { "On the French wheel, 0 gives back half of each even-money bet, rounded " }
                        { "down. The racetrack bets on a stretch of the wheel, with your chip on " }
                        { "each of its bets." }
                    </p>
                    <p id="felt-keys">
                        { "Arrow keys move over the felt, Enter places a chip and " }
                        { SPIN_KEY }{ " spins." }
                    </p>
                    <Facts class="keys" facts={keys} />
                </div>
            </details>
            <div class="row">
                if let Some(on_press) = on_start_again {
                    <Button label="Start again" {on_press} />
                }
                <CheckLink from={link.clone()} />
                for (index, save) in kept_saves.iter().enumerate() {
                    <SaveDownload
                        label={format!("Download unreadable save {}", index + 1)}
                        save={save.clone()}
                    />
                }
            </div>
        </>
    }
}
