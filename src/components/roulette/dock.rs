//! The controls under the felt, and their keys.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::seat::{Action, DENOMINATIONS, Seat};
use crate::{
    components::parts::{
        Button, Field, alert, button, download_button, facts, folded, group, status, tag, together,
        when,
    },
    roulette::{BANK_LIMIT, table::Edit},
    text::{counted, grouped},
};

/// Each edit's label, icon and key.
const EDITS: [(Edit, &str, &str, &str); 4] = [
    (Edit::Undo, "Undo", "undo", "U"),
    (Edit::Clear, "Clear", "cross", "C"),
    (Edit::Repeat, "Repeat", "repeat", "R"),
    (Edit::Double, "Double", "double", "D"),
];
const SPIN_KEY: &str = "S";
const SKIP_KEY: &str = "Escape";

/// A pile is drawn as the largest chip in it.
pub fn chip_class(chips: u64) -> &'static str {
    let classes = ["chip white", "chip red", "chip blue", "chip green", "chip black"];
    classes[DENOMINATIONS.iter().rposition(|value| *value <= chips).unwrap_or(0)]
}

pub fn shortcut(event: KeyboardEvent) -> Option<Action> {
    let is_typing =
        event.target_unchecked_into::<Element>().matches("input[type=text]").unwrap_or(false);
    if is_typing || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let is = |key: &str| event.key().eq_ignore_ascii_case(key);
    let edit = EDITS.iter().find(|(.., key)| is(key)).map(|(edit, ..)| Action::Edit(*edit));
    let chip = (1..).zip(DENOMINATIONS).find(|(key, _): &(u8, _)| is(&key.to_string()));
    let chip = chip.map(|(_, value)| Action::SetChip(value.to_string()));
    edit.or(chip)
        .or(is(SPIN_KEY).then_some(Action::Spin))
        .or(is(SKIP_KEY).then_some(Action::Reveal))
}

pub fn dock(seat: &Seat, act: &Callback<Action>) -> Html {
    let table = &seat.session.table;
    let doing = |action: Action| act.reform(move |()| action.clone());
    let chips = DENOMINATIONS.map(|value| {
        let text = value.to_string();
        html! {
            <button
                type="button"
                class={chip_class(value)}
                aria-label={counted(value, "chip")}
                aria-pressed={(seat.chip == text && !seat.is_removing).to_string()}
                onclick={doing(Action::SetChip(text.clone())).reform(drop)}
            >
                { text }
            </button>
        }
    });
    let amount = html! {
        <Field name="amount" label="Amount" value={seat.chip.clone()} problem={seat.chip_problem.clone()} on_input={act.reform(Action::SetChip)} />
    };
    let edits = EDITS.map(|(edit, label, icon, key)| {
        let is_idle = !table.offers(edit);
        Button {
            label,
            class: "tool",
            icon: Some(icon),
            is_idle,
            is_pressed: None,
            shortcut: Some(key),
        }
        .view(doing(Action::Edit(edit)))
    });
    let remove = Button {
        label: "Remove",
        class: "tool",
        icon: Some("remove"),
        is_pressed: Some(seat.is_removing),
        ..Button::default()
    };
    let spin = Button {
        label: "Spin",
        class: "spin",
        is_idle: table.is_spinning(),
        shortcut: Some(SPIN_KEY),
        ..Button::default()
    };
    let account = match &seat.account {
        _ if seat.is_removing => "Choose a bet to take its chips off.",
        Ok(account) => account,
        Err(_) => "",
    };
    let refusal =
        seat.account.as_ref().err().map(|refusal| alert(&refusal.to_string())).unwrap_or_default();
    group(
        "div",
        "dock",
        [
            group("div", "account", [status("Last action", "", account.into()), refusal]),
            group("div", "tray", [together(chips.into()), amount]),
            group(
                "div",
                "tools",
                [
                    together(edits.into()),
                    remove.view(doing(Action::ToggleRemoving)),
                    spin.view(doing(Action::Spin)),
                ],
            ),
        ],
    )
}

pub fn help(seat: &Seat, on_start_again: Callback<()>) -> Html {
    let mut keys = vec![
        ("Arrows", "Move over the felt; with Shift, from number to number".to_owned()),
        ("Home, End", "Go to 0, or to Red".into()),
        ("Enter", "Place a chip".into()),
        ("Delete", "Take the chips off, as a right click does".into()),
        ("1 to 5", "Choose a chip".into()),
        (SPIN_KEY, "Spin".into()),
        (SKIP_KEY, "Skip to the result".into()),
    ];
    keys.extend(EDITS.map(|(_, label, _, key)| (key, label.into())));
    let rules = format!(
        "Choose a chip or type an amount, then choose a bet. On the European and American layouts, a dot between \
         numbers bets on all the numbers that it touches. A game ends when you cash out, run out of chips, or pass {}.",
        grouped(BANK_LIMIT)
    );
    let start_again = when(seat.session.table.shown().is_in_progress(), || {
        button("Start again", "", on_start_again)
    });
    let kept = (1_usize..)
        .zip(&seat.session.kept_before)
        .map(|(number, save)| save_download(&format!("Download unreadable save {number}"), save));
    let hint = html! { <p id="felt-keys">{ "Arrow keys move over the felt, Enter places a chip and S spins." }</p> };
    together(vec![
        folded(
            "Rules and keyboard shortcuts",
            together(vec![tag("p", "", rules), hint, facts("keys", &keys)]),
        ),
        group("div", "row", [start_again, kept.collect()]),
    ])
}

pub fn save_download(label: &str, save: &Rc<str>) -> Html {
    let save = save.clone();
    download_button(label, "roulette-save.txt", "text/plain", move || save.to_string())
}
