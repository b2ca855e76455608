//! The editor of the user's own system: a sentence with blanks, beside the stakes that it leads to.

use rules::roulette::{Bets, custom::AtLimit, plan::Plan};
use yew::prelude::*;

use super::{move_blank::MoveBlank, presets::Presets, strip::Strip};
use crate::{
    components::{
        hooks::LinkHandle,
        parts::{Alert, Button, Glyph, KeywordMenu, TextField},
        roulette::LayoutPicker,
    },
    link::{
        Name, Parameter, Problems,
        custom::{AT_LIMIT, BETS, BetsParameter, LADDER, LOSS, WAIT, WIN},
        plan::{FLOOR, GOAL, LIMIT},
    },
    report::felt::described,
};

#[derive(PartialEq, Properties)]
pub(super) struct OwnSystemProps {
    pub plan: Plan,
    pub problems: Problems,
    pub link: LinkHandle,
}

#[component]
pub(super) fn OwnSystem(OwnSystemProps { plan, problems, link }: &OwnSystemProps) -> Html {
    let is_picking = use_state_eq(|| false);
    let wheel = plan.wheel.felt();
    let bets = link.read(BetsParameter(wheel)).unwrap_or_default();
    let pick = use_callback(is_picking.setter(), |(), is_picking| is_picking.set(true));
    let on_picked = {
        let is_picking = is_picking.setter();
        let link = link.clone();
        let before = bets.clone();
        move |picked: Bets| {
            is_picking.set(false);
            if picked != before {
                link.set(link.with(BetsParameter(wheel), picked));
            }
        }
    };
    let problem = |name: Name| problems.about(name).map(str::to_owned);
    let blank = |name: Name, label: &'static str, placeholder: &'static str| {
        html! {
            <TextField
                id={name.to_string()}
                {label}
                {placeholder}
                value={link.text(name).unwrap_or_default().to_owned()}
                problem={problem(name)}
                on_change={link.text_setter(name)}
            />
        }
    };

    html! {
        <section class="panel own-system" aria-label="Your system">
            <div class="sentence">
                <div class="clause">
                    { "Bet" }
                    <Button
                        label={if bets.is_empty() { "Choose bets".into() } else { described(&bets) }}
                        class="layout"
                        icon={Glyph::Logo}
                        on_press={pick}
                    />
                    if let Some(message) = problem(BETS) {
                        <Alert {message} />
                    }
                </div>
                for parameter in [LOSS, WIN] {
                    <div class="clause">
                        { parameter.label }{ "," }
                        <MoveBlank {parameter} problem={problem(parameter.name)} link={link.clone()} />
                    </div>
                }
                <div class="clause">
                    { "Stop when up to" }
                    { blank(GOAL.name, GOAL.label, "no goal") }
                    <span>{ "or down to" }</span>
                    { blank(FLOOR.name, FLOOR.label, "0") }
                </div>
            </div>
            <div class="sentence finer">
                <div class="clause">
                    { "Climb the ladder" }
                    <TextField
                        id={LADDER.name().to_string()}
                        label="Ladder"
                        placeholder="1-2-3-…"
                        is_long=true
                        takes_any_text=true
                        value={LADDER.text_in(link)}
                        problem={problem(LADDER.name())}
                        on_change={link.text_setter(LADDER.name())}
                    />
                </div>
                <div class="clause">
                    { "Wait for" }
                    { blank(WAIT.name, WAIT.label, "0") }
                    { "losses in a row" }
                </div>
                <div class="clause">
                    { "Past a limit of" }
                    { blank(LIMIT.name, LIMIT.label, "none") }
                    <KeywordMenu<AtLimit>
                        parameter={AT_LIMIT}
                        chosen={link.read(AT_LIMIT).unwrap_or(AT_LIMIT.default)}
                        on_choose={link.setter(AT_LIMIT)}
                    />
                    if let Some(message) = problem(AT_LIMIT.name) {
                        <Alert {message} />
                    }
                </div>
            </div>
            <Presets {wheel} link={link.clone()} />
            <Strip plan={problems.allow_a_run().then(|| plan.clone())} />
            <LayoutPicker is_open={*is_picking} {wheel} {bets} on_close={on_picked} />
        </section>
    }
}
