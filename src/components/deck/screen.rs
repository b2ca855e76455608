//! The deck's screen, put together.

use std::rc::Rc;

use yew::prelude::*;

use super::{card_room::CardRoom, earlier_logs::EarlierLogs};
use crate::{
    components::{
        hooks::{use_fallback_seed, use_link, use_pinned},
        parts::{
            Choices, OutputCheck, PageHeading, RefusedSettings, SettingsForm, Sheet, SheetButton,
            SheetKind, Switch,
        },
    },
    deck::{DealSetup, DealingGame, check::check, dealt::DealtGame},
    link::{
        CallLog, SWAP, View,
        deck::{DeckOrder, GAME, ORDER, with_game},
    },
    text::Keyword,
};

/// The dealing games and the card table, at `#/deck`.
#[component]
pub fn DeckViewer() -> Html {
    let link = use_link(View::Deck);
    let (setup, problems) = DealSetup::read(&link, use_fallback_seed());
    let seeded = link.or_seed(setup.seed);
    let link = use_pinned(link, seeded);
    // Changing the game starts its log again.
    let game_link = link.map(|link| link.without(&CallLog::PARAMETERS));
    let dealt = use_memo((setup, problems.allow_a_run()), |&(setup, may_run)| {
        if may_run { DealtGame::of(setup).map(Rc::new) } else { None }
    });
    let check_paste = use_callback(setup, |pasted: AttrValue, setup| check(setup, &pasted));
    let hint = format!(
        "Paste what your own {}-deck game printed for {}.",
        setup.game.keyword(),
        setup.size()
    );
    let on_watch = link
        .callback(|link, is_on| if is_on { link.at(SWAP, 0) } else { link.without(&[SWAP.name]) });

    html! {
        <div class="deck-screen stack">
            <PageHeading link={(*link).clone()} />
            <div class="toolbar">
                <Switch
                    label="Watch it swap by swap"
                    is_on={link.has(SWAP.name)}
                    on_change={on_watch}
                />
                <SheetButton kind={SheetKind::Settings} />
                <SheetButton kind={SheetKind::OutputCheck} />
            </div>
            if let Some(dealt) = &*dealt {
                <CardRoom dealt={dealt.clone()} link={link.clone()} />
            } else {
                <div class="panel vacant"><RefusedSettings problems={problems.clone()} /></div>
            }
            <EarlierLogs link={(*link).clone()} />
            <Sheet kind={SheetKind::Settings}>
                <SettingsForm
                    link={game_link.clone()}
                    fields={setup.fields()}
                    {problems}
                    submit_label="Deal game"
                    on_submit={game_link.callback(|link, ()| link.clone())}
                >
                    <Choices<DealingGame>
                        legend={GAME.label}
                        chosen={setup.game}
                        on_choose={game_link.callback(with_game)}
                    />
                    if setup.game == DealingGame::Single {
                        <Choices<DeckOrder>
                            legend={ORDER.label}
                            chosen={if setup.shuffle { DeckOrder::Shuffled } else { DeckOrder::Unshuffled }}
                            on_choose={game_link.setter(ORDER)}
                        />
                    }
                </SettingsForm>
            </Sheet>
            <OutputCheck view={View::Deck} {hint} check={check_paste} />
        </div>
    }
}
