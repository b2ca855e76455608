//! The roulette table, put together.

use rules::roulette::{Wheel, seat::SeatAction};
use text::counted;
use yew::prelude::*;

use super::{
    cloth::Cloth,
    dock::{Dock, SpinButtons},
    extras::{Cover, Extras},
    final_report::FinalReport,
    help::Help,
    new_game::NewGameDialog,
    notices::Notices,
    record::Record,
    shortcuts,
    stage::Stage,
    use_seat::use_seat,
    use_sound::use_sound,
    welcome::{Welcome, use_welcome},
};
use crate::{
    browser::address,
    components::{
        hooks::{use_fallback_seed, use_focus_kept, use_link},
        parts::{Alerts, Button, Choices, Later, Look, PageHeading},
    },
    link::{
        Link, View,
        roulette::{Replay, RouletteSettings, WHEEL},
    },
    report::game::leaving_question,
};

const FOCUS_OF_LAST_RESORT: &str =
    ".report h2, :not(.covered) > .felt [tabindex='0'], .stall[tabindex='0'], .favourites h2";

/// The graphical roulette table, at `#/roulette`.
#[component]
pub fn RouletteTable() -> Html {
    let link = use_link(View::Roulette);
    let (settings, problems) = RouletteSettings::read(&link, use_fallback_seed());
    let sound = use_sound();
    let (seat, on_action) = use_seat(settings, link.clone(), sound.play.clone());
    let cover = use_state_eq(|| None);
    let on_cover = use_callback(cover.setter(), |chosen, cover| cover.set(chosen));
    let (is_welcome_wanted, dismiss_welcome) = use_welcome();
    let seat = seat.read();
    let session = &seat.session;
    let table = seat.table();
    let game = table.shown();
    let wheel = table.wheel();
    let opening = table.opening();
    let cover = cover.filter(|_| Cover::suits(wheel));
    // A change to any of these can remove the control that has the focus.
    let changes =
        (table.is_spinning(), game.ending(), seat.proposed, opening, is_welcome_wanted, cover);
    let section = use_focus_kept(changes, FOCUS_OF_LAST_RESORT);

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
            <PageHeading link={Replay { opening, seed: table.seed() }.link()} />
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
                        on_choose={on_action.reform(move |wheel| SeatAction::AskForNewGame(opening.on(wheel)))}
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
                    <Cloth table={table.clone()} {cover} on_cover={&on_cover} on_action={&on_action} />
                    <Dock
                        table={table.clone()}
                        chip={seat.chip.clone()}
                        is_removing={seat.is_removing}
                        feedback={seat.feedback.clone()}
                        on_action={&on_action}
                    >
                        <SpinButtons
                            can_spin_again={seat.can_spin_again()}
                            is_spinning={table.is_spinning()}
                            on_action={&on_action}
                        />
                    </Dock>
                    <Extras
                        table={table.clone()}
                        proposed={seat.proposed}
                        {cover}
                        {sound}
                        link={(*link).clone()}
                        {on_cover}
                        on_action={&on_action}
                    />
                }
                if is_welcome_wanted {
                    <Welcome {wheel} on_dismiss={dismiss_welcome} />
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
                    { format!("which began with {}. It is not saved. ", counted(opening.bank, "chip")) }
                    <a href={address::href(&Link::to(View::Roulette).framed_like(&link))}>
                        { "Go to your own game" }
                    </a>
                </p>
            }
            <Later milliseconds=50>
                <Record game={game.clone()} seed={table.seed()} />
            </Later>
            <Help
                link={(*link).clone()}
                kept_saves={session.kept_before.clone()}
                on_start_again={game.is_in_progress().then(|| on_action.reform(move |()| SeatAction::AskForNewGame(opening)))}
            />
            <NewGameDialog
                question={seat.proposed.map(|opening| leaving_question(table, opening))}
                on_confirm={on_action.reform(|()| SeatAction::ConfirmNewGame)}
                on_cancel={on_action.reform(|()| SeatAction::CancelNewGame)}
            />
        </div>
    }
}
