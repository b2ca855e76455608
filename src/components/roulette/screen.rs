//! The roulette table, put together.

use yew::prelude::*;

use super::{
    dock::Dock, felt::Felt, final_report::FinalReport, help::Help, new_game::NewGameDialog,
    notices::Notices, record::Record, shortcuts, stage::Stage, use_seat::use_seat,
};
use crate::{
    browser::focus,
    components::{
        hooks::{use_fallback_seed, use_link},
        parts::{Alerts, Button, Choices, Later, Look, PageHeading},
    },
    link::{
        View,
        roulette::{Replay, RouletteSettings, WHEEL},
    },
    roulette::{Wheel, seat::SeatAction, table::FeltEdit, welcome::welcome},
    text::Keyword,
};

/// The graphical roulette table, at `#/roulette`.
#[component]
pub fn RouletteTable() -> Html {
    let link = use_link(View::Roulette);
    let (settings, problems) = RouletteSettings::read(&link, use_fallback_seed());
    let (seat, on_action) = use_seat(settings, link);
    let seat = seat.read();
    let (session, table) = (&seat.session, seat.table());
    let (game, wheel) = (table.shown(), table.wheel());
    let section = use_focus_kept((table.is_spinning(), game.ending()));

    let on_new_game = on_action.reform(move |()| SeatAction::AskForNewGame(wheel));
    let onkeydown = {
        let on_action = on_action.clone();
        move |event: KeyboardEvent| {
            if let Some(action) = shortcuts::action_for(&event) {
                on_action.emit(action);
            }
        }
    };

    html! {
        <div class="table-screen stack">
            <PageHeading link={Replay { wheel, seed: table.seed() }.link()} />
            <Alerts messages={problems.all()} />
            <Notices
                replay_seed={session.is_replay().then(|| table.seed())}
                is_unsaved={session.is_unsaved()}
                notice={session.notice.clone()}
            />
            <section
                ref={section}
                class={classes!("roulette", "baize", table.is_spinning().then_some("spinning"))}
                aria-label="Roulette table"
                {onkeydown}
            >
                <div class="table-top">
                    <Choices<Wheel>
                        legend={WHEEL.label}
                        chosen={wheel}
                        on_choose={on_action.reform(SeatAction::AskForNewGame)}
                    />
                    <p class="welcome">{ welcome(wheel) }</p>
                    if game.ending().is_none() {
                        <Button
                            label="Cash out"
                            look={Look::OnFelt}
                            is_idle={table.is_spinning()}
                            on_press={on_action.reform(|()| SeatAction::CashOut)}
                        />
                    }
                </div>
                <Stage table={table.clone()} on_skip={on_action.reform(|()| SeatAction::Reveal)} />
                if let Some(ending) = game.ending() {
                    <FinalReport game={game.clone()} {ending} on_new_game={&on_new_game} />
                } else {
                    <Felt
                        key={wheel.keyword()}
                        {wheel}
                        placed={table.placed().clone()}
                        result={table.round_on_show().cloned()}
                        on_press={on_action.reform(SeatAction::Press)}
                        on_remove={on_action.reform(|bet| SeatAction::Edit(FeltEdit::Remove(bet)))}
                    />
                    <Dock
                        table={table.clone()}
                        chip={seat.chip.clone()}
                        is_removing={seat.is_removing}
                        feedback={seat.feedback.clone()}
                        on_action={&on_action}
                    />
                }
            </section>
            <Later milliseconds=50>
                <Record game={game.clone()} />
            </Later>
            <Help
                kept_saves={session.kept_before.clone()}
                on_start_again={game.is_in_progress().then_some(on_new_game)}
            />
            <NewGameDialog
                wheel={seat.proposed_wheel}
                chips={game.chips()}
                on_confirm={on_action.reform(|()| SeatAction::ConfirmNewGame)}
                on_cancel={on_action.reform(|()| SeatAction::CancelNewGame)}
            />
        </div>
    }
}

/// Skip, the felt and the report come and go with the game's `phase`, perhaps taking the focus with
/// them. This puts it back in the element that is given the node.
#[hook]
fn use_focus_kept<Phase: PartialEq + 'static>(phase: Phase) -> NodeRef {
    let section = use_node_ref();
    let is_first_phase = use_mut_ref(|| true);
    use_effect_with(phase, {
        let section = section.clone();
        move |_| {
            if !is_first_phase.replace(false) && focus::is_lost() {
                focus::on_first(&section, ".report h2, .spot[tabindex='0']");
            }
        }
    });
    section
}
