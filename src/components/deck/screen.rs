//! The deck's screen, put together.

use std::rc::Rc;

use yew::prelude::*;

use super::card_room::CardRoom;
use crate::{
    components::{
        hooks::{use_fallback_seed, use_link},
        parts::{Choices, OutputCheck, PageHeading, SettingsForm},
    },
    deck::{DealSetup, DealingGame, check::check, dealt::DealtGame},
    link::{
        CallLog, View,
        deck::{DeckOrder, GAME, ORDER, with_game},
    },
    text::Keyword,
};

/// The dealing games and the card table, at `#/deck`.
#[component]
pub fn DeckViewer() -> Html {
    let link = use_link(View::Deck);
    let (setup, problems) = DealSetup::read(&link, use_fallback_seed());
    let link = link.map(|link| link.or_seed(setup.seed));
    // Changing the game starts its log again.
    let game_link = link.map(|link| link.without(&CallLog::PARAMETERS));
    let dealt = use_memo((setup, problems.allow_a_run()), |&(setup, may_run)| {
        if may_run { DealtGame::of(setup).map(Rc::new) } else { None }
    });
    let check_paste = use_callback(setup, |pasted: AttrValue, setup| check(setup, &pasted));
    let hint = format!(
        "Paste what your own {}-deck game printed for {}. Prompts and titles can stay in.",
        setup.game.keyword(),
        setup.size()
    );

    html! {
        <div class="deck-screen stack">
            <PageHeading link={(*link).clone()} />
            <div class="panel controls">
                <SettingsForm
                    link={game_link.clone()}
                    fields={setup.fields()}
                    {problems}
                    submit_label="Deal game"
                    on_submit={game_link.callback(|link, ()| link.clone())}
                >
                    <Choices<DealingGame> legend={GAME.label} chosen={setup.game} on_choose={game_link.callback(with_game)} />
                    if setup.game == DealingGame::Single {
                        <Choices<DeckOrder>
                            legend={ORDER.label}
                            chosen={if setup.shuffle { DeckOrder::Shuffled } else { DeckOrder::Unshuffled }}
                            on_choose={game_link.setter(ORDER)}
                        />
                    }
                </SettingsForm>
            </div>
            if let Some(dealt) = &*dealt {
                <CardRoom dealt={dealt.clone()} {link} />
                <OutputCheck view={View::Deck} {hint} check={check_paste} />
            }
        </div>
    }
}
