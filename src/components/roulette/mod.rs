//! The roulette table and its console.

mod console;
mod dock;
mod felt;
mod new_game;
mod record;
mod seat;
mod stage;
mod wheel;

pub use console::RouletteConsole;
use gloo_timers::callback::Timeout;
use seat::{Action, Seat};
use web_sys::Element;
use yew::prelude::*;

use super::{
    hooks::{use_fallback_seed, use_link, use_model},
    parts::{Button, Heading, Later, alert, alerts, choices, filtered, group, link, tag, when},
};
use crate::{
    browser::{self, storage},
    link::{Link, RouletteSettings, View},
    roulette::{
        Bet, Wheel,
        session::{Notice, Session},
    },
    text::Keyword,
};

/// The graphical roulette table, at `#/roulette`.
#[component]
pub fn RouletteTable() -> Html {
    let (link, set_link) = use_link(View::Roulette);
    let (RouletteSettings { wheel: asked, seed }, problems) = RouletteSettings::read(&link);
    // A mistyped seed still asks for a replay, and so must not stake the saved game's chips.
    let fallback = use_fallback_seed();
    let seed = seed.or(problems.about("seed").map(|_| fallback));
    let name = format!(
        "table {}",
        seed.map(|seed| format!("{seed} {}", asked.unwrap_or_default())).unwrap_or_default()
    );
    let model = use_model(name.clone(), || Seat::open(asked.unwrap_or_default(), seed));
    let act = model.callback(Seat::act);
    let (wheel, is_spinning, is_over) = {
        let table = &model.read().session.table;
        (table.wheel(), table.is_spinning(), table.shown().ending().is_some())
    };

    use_effect_with((name.clone(), asked), {
        let act = act.clone();
        move |(_, asked)| {
            act.emit(Action::Arrive(*asked));
            let listener = storage::on_change(move || act.emit(Action::CatchUp));
            move || drop(listener)
        }
    });
    use_effect_with((name, is_spinning), {
        let act = act.clone();
        move |(_, is_spinning)| {
            let timer = is_spinning
                .then(|| Timeout::new(wheel::SPIN_MILLISECONDS, move || act.emit(Action::Reveal)));
            move || drop(timer)
        }
    });
    let table = use_node_ref();
    let phase = use_mut_ref(|| (is_spinning, is_over));
    use_effect({
        let table = table.clone();
        move || {
            // Skip, the felt and the report come and go, perhaps taking the focus with them.
            if phase.replace((is_spinning, is_over)) != (is_spinning, is_over)
                && let Some(table) = table.cast::<Element>().filter(|_| browser::focus_is_lost())
            {
                browser::focus(&table, ".report h2, .spot[tabindex='0']");
            }
        }
    });

    // The address must not go on asking for a wheel that the player has turned down or left.
    let answer = Callback::from({
        let (act, link, model) = (act.clone(), link.clone(), model.clone());
        move |action: Action| {
            let chosen = model.read().wheel_after(&action);
            match (seed, chosen) {
                // A replay on another wheel is another link.
                (Some(_), Some(chosen)) if chosen != wheel => {
                    model.update(|seat| *seat = Seat::open(wheel, seed));
                    set_link.emit(link.with("wheel", chosen.keyword()));
                }
                _ => {
                    act.emit(action);
                    if seed.is_none() && asked.is_some() {
                        set_link.emit(link.without(&["wheel"]));
                    }
                }
            }
        }
    });

    let seat = model.read();
    let game = seat.session.table.shown();
    let shared = Link::to(View::Roulette)
        .with("wheel", wheel.keyword())
        .with("seed", seat.session.table.seed());
    let cash_out =
        Button { label: "Cash out", class: "on-felt", is_idle: is_spinning, ..Button::default() };
    let top = [
        choices("wheel", "Wheel", wheel, Wheel::name, answer.reform(Action::AskForNewGame)),
        tag("p", "welcome", welcome(wheel)),
        when(!is_over, || cash_out.view(act.reform(|()| Action::CashOut))),
    ];
    let middle = match game.ending() {
        Some(ending) => {
            record::report(game, ending, act.reform(move |()| Action::AskForNewGame(wheel)))
        }
        None => html! {
            <>
                <felt::Felt
                    key={wheel.keyword()}
                    {wheel}
                    placed={seat.session.table.placed().clone()}
                    result={seat.session.table.round_on_show().cloned()}
                    on_press={act.reform(Action::Press)}
                    on_remove={act.reform(Action::remove)}
                />
            </>
        },
    };
    html! {
        <>
            <Heading link={shared} />
            { alerts(problems.except(&[])) }
            { notices(&seat.session) }
            <section
                ref={table}
                class={classes!("roulette", "baize", is_spinning.then_some("spinning"))}
                aria-label="Roulette table"
                onkeydown={filtered(&act, dock::shortcut)}
            >
                { group("div", "table-top", top) }
                { stage::stage(&seat.session.table, act.reform(|()| Action::Reveal)) }
                { middle }
                { when(!is_over, || dock::dock(&seat, &act)) }
            </section>
            <Later milliseconds=50><record::Record game={record::Shown(game.clone())} /></Later>
            { dock::help(&seat, answer.reform(move |()| Action::AskForNewGame(wheel))) }
            <new_game::NewGameDialog wheel={seat.asking} chips={game.chips()} on_answer={answer.reform(Action::Answer)} />
        </>
    }
}

fn welcome(wheel: Wheel) -> String {
    let odds = |start: &str| {
        Bet::all(wheel).find(|bet| bet.to_string().starts_with(start)).map(Bet::payout)
    };
    let kinds = [
        ("a number", "1 "),
        ("split", "Split"),
        ("street", "Street"),
        ("corner", "Corner"),
        ("five-number", "Five"),
        ("six-line", "Six"),
        ("dozen or column", "Dozen"),
        (if wheel == Wheel::Classic { "a colour" } else { "even-money" }, "Red"),
    ];
    let payouts: Vec<String> = kinds
        .iter()
        .filter_map(|(kind, start)| Some(format!("{kind}\u{a0}{}:1", odds(start)?)))
        .collect();
    let rule = if wheel == Wheel::Classic {
        " One bet a round. Even is red, odd is black, 0 is green."
    } else {
        ""
    };
    format!("Welcome! Payouts: {}.{rule}", payouts.join(", "))
}

fn notices(session: &Session) -> Html {
    let replay = when(session.is_replay(), || {
        let text = format!(
            "This is a replay of seed {}, from 100 chips. It is not saved. ",
            session.table.seed()
        );
        group(
            "p",
            "note",
            [text.into(), link(Link::to(View::Roulette).to_string(), "", "Go to your own game")],
        )
    });
    let unsaved = when(session.is_unsaved(), || {
        alert(
            "This browser's storage is blocked or full, so the game is not being saved. You can play on until you close this tab.",
        )
    });
    let kept = match &session.notice {
        Some(Notice::KeptAside { text, .. }) => dock::save_download("Download the old save", text),
        _ => Html::default(),
    };
    let notice =
        session.notice.as_ref().map(|notice| alert(&notice.to_string())).unwrap_or_default();
    group("div", "notices", [replay, unsaved, notice, kept])
}
