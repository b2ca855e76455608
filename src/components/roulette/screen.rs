//! The roulette table, put together.

use yew::prelude::*;

use super::{
    dock::Dock,
    felt::Felt,
    final_report::FinalReport,
    help::Help,
    new_game::NewGameDialog,
    notices::Notices,
    record::Record,
    shortcuts,
    stage::Stage,
    use_seat::use_seat,
    welcome::{FrontDoor, Welcome, use_welcome},
};
use crate::{
    components::{
        hooks::{use_fallback_seed, use_focus_kept, use_link},
        parts::{Alerts, Button, Choices, Later, Look, PageHeading},
    },
    link::{
        EMBED, Link, View,
        roulette::{Replay, RouletteSettings, WHEEL},
    },
    report::{files::game_stem, game::leaving_question},
    roulette::{STARTING_CHIPS, Wheel, seat::SeatAction, table::FeltEdit},
    text::Keyword,
};

/// The graphical roulette table, at `#/roulette`.
#[component]
pub fn RouletteTable() -> Html {
    let link = use_link(View::Roulette);
    let (settings, problems) = RouletteSettings::read(&link, use_fallback_seed());
    let (seat, on_action) = use_seat(settings, link.clone());
    let (is_welcome_wanted, dismiss_welcome) = use_welcome();
    let seat = seat.read();
    let (session, table) = (&seat.session, seat.table());
    let (game, wheel) = (table.shown(), table.wheel());
    // A change to any of these can remove the control that has the focus.
    let changes = (
        table.is_spinning(),
        game.ending(),
        seat.proposed_wheel,
        seat.games_started,
        is_welcome_wanted,
    );
    let section = use_focus_kept(changes, ".report h2, .spot[tabindex='0']");
    let is_front_door = wheel == Wheel::Classic && !session.is_replay() && !link.is_on(EMBED);

    let onkeydown = {
        let on_action = on_action.clone();
        move |event: KeyboardEvent| {
            if let Some(action) = shortcuts::action_for(&event) {
                on_action.emit(action);
            }
        }
    };

    html! {
        <div class={classes!("table-screen", "stack", is_front_door.then_some("has-door"))}>
            if is_front_door {
                <FrontDoor />
            }
            <PageHeading link={Replay { wheel, seed: table.seed() }.link()} />
            <Alerts messages={problems.all()} />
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
                    if session.is_replay() {
                        <span class="replay-badge">{ "Replay" }</span>
                    }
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
                    <FinalReport
                        game={game.clone()}
                        {ending}
                        on_new_game={on_action.reform(|()| SeatAction::PlayAnother)}
                    />
                } else {
                    <div class="felt-holder">
                        <Felt
                            key={wheel.keyword()}
                            {wheel}
                            placed={table.placed().clone()}
                            result={table.round_on_show().cloned()}
                            on_press={on_action.reform(SeatAction::Press)}
                            on_remove={on_action.reform(|bet| SeatAction::Edit(FeltEdit::Remove(bet)))}
                        />
                    </div>
                    <Dock
                        table={table.clone()}
                        chip={seat.chip.clone()}
                        is_removing={seat.is_removing}
                        can_spin_again={seat.can_spin_again()}
                        feedback={seat.feedback.clone()}
                        on_action={&on_action}
                    />
                }
                if is_welcome_wanted {
                    <Welcome {wheel} on_dismiss={dismiss_welcome} />
                }
                // For a moment after a new game, this catches the second half of a double tap.
                if seat.games_started > 0 {
                    <div key={seat.games_started} class="shield" />
                }
            </section>
            <Notices
                is_unsaved={session.is_unsaved()}
                notice={session.notice.clone()}
                on_discard={on_action.reform(|()| SeatAction::DiscardUnreadableSave)}
            />
            if session.is_replay() {
                <p class="note">
                    { format!("This is a replay of seed {}, ", table.seed()) }
                    { format!("which began with {STARTING_CHIPS} chips. It is not saved. ") }
                    <a href={Link::to(View::Roulette).framed_like(&link).to_string()}>
                        { "Go to your own game" }
                    </a>
                </p>
            }
            <Later milliseconds=50>
                <Record game={game.clone()} file_stem={game_stem(wheel, table.seed())} />
            </Later>
            <Help
                kept_saves={session.kept_before.clone()}
                on_start_again={game.is_in_progress().then(|| on_action.reform(move |()| SeatAction::AskForNewGame(wheel)))}
            />
            <NewGameDialog
                question={seat.proposed_wheel.map(|wheel| leaving_question(table, wheel))}
                on_confirm={on_action.reform(|()| SeatAction::ConfirmNewGame)}
                on_cancel={on_action.reform(|()| SeatAction::CancelNewGame)}
            />
        </div>
    }
}
