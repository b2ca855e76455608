//! The deck: the two games, and a table to carry on at.

mod card;
mod card_table;
mod cloth;
mod shuffle;

use std::rc::Rc;

use yew::prelude::*;

use super::{
    hooks::{use_fallback_seed, use_link},
    parts::{Form, Heading, Lines, OutputCheck, button, tag, when},
};
use crate::{
    deck::{Deal, Game, Setup, check::check, history::History},
    link::{Log, View},
    text::Keyword,
};

/// A game, both as the plain function deals it and as calls to step through.
pub struct Dealt {
    setup: Setup,
    deal: Deal,
    lines: Lines,
    history: History,
}

impl Dealt {
    fn of(setup: Setup) -> Option<Dealt> {
        let deal = setup.deal().ok()?;
        Some(Dealt {
            setup,
            lines: Lines::of(&deal.lines()),
            deal,
            history: History::of_game(&setup).ok()?,
        })
    }
}

impl PartialEq for Dealt {
    fn eq(&self, other: &Dealt) -> bool {
        self.setup == other.setup
    }
}

/// The dealing games and the card table, at `#/deck`.
#[component]
pub fn DeckViewer() -> Html {
    let (link, set_link) = use_link(View::Deck);
    let (setup, problems) = Setup::read(&link, use_fallback_seed());
    let link = link.or_with("seed", setup.seed);
    let dealt = use_memo((setup, problems.allow_a_run()), |&(setup, may_run)| {
        may_run.then(|| Dealt::of(setup)).flatten().map(Rc::new)
    });
    let checker = use_callback(setup, |pasted: AttrValue, setup| check(setup, &pasted));

    let game_link = link.without(&Log::PARAMETERS);
    let form = Form::new(&game_link, &problems, set_link.clone());
    let game_name = |game| if game == Game::Single { "Single deck" } else { "Double deck" };

    let controls = vec![
        form.choices("game", "Game", setup.game, game_name, &["players", "cards"]),
        form.field("players", "Players", &setup.players),
        form.field("cards", "Cards each", &setup.cards),
        when(setup.game == Game::Single, || {
            form.choices(
                "shuffle",
                "Order",
                setup.shuffle,
                |on| if on { "Shuffled" } else { "Unshuffled" },
                &[],
            )
        }),
        form.field("seed", "Seed", &setup.seed),
        button("New seed", "", form.reseed()),
    ];
    let hint = format!(
        "Paste what your own {}-deck game printed for {}. Prompts and titles can stay in.",
        setup.game.keyword(),
        setup.size()
    );
    html! {
        <>
            <Heading link={link.clone()} />
            { tag("div", "panel controls", form.view(controls, "Deal game", form.go(game_link.clone()))) }
            if let Some(dealt) = &*dealt {
                <card_table::CardTable dealt={dealt.clone()} {link} on_link={set_link} />
                <OutputCheck name="deck" {hint} check={checker} />
            }
        </>
    }
}
