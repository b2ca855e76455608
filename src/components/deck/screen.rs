//! The deck's screen, put together.

use std::rc::Rc;

use rules::deck::{DealingGame, dealt::DealtGame};
use yew::prelude::*;

use super::{card_room::CardRoom, earlier_logs::EarlierLogs};
use crate::{
    components::{
        hooks::{use_fallback_seed, use_link, use_pinned},
        parts::{
            CheckLink, Choices, PageHeading, RefusedSettings, SettingsForm, Sheet, SheetButton,
            SheetKind, Switch,
        },
    },
    link::{
        CallLog, SWAP, View,
        deck::{DeckOrder, GAME, ORDER, fields, read_setup, with_game},
    },
};

/// The dealing games and the card table, at `#/deck`.
#[component]
pub fn DeckViewer() -> Html {
    let link = use_link(View::Deck);
    let (setup, problems) = read_setup(&link, use_fallback_seed());
    let seeded = link.or_seed(setup.seed);
    let link = use_pinned(link, seeded);
    // Changing the game starts its log again.
    let game_link = link.map(|link| link.without(&CallLog::PARAMETERS));
    let dealt = use_memo((setup, problems.allow_a_run()), |&(setup, may_run)| {
        if may_run { DealtGame::of(setup).map(Rc::new) } else { None }
    });
    // The same cards again would look as if nothing had happened.
    let last_deal = use_state(|| (0, None));
    let on_deal = game_link.callback({
        let last_deal = last_deal.clone();
        move |link, ()| {
            last_deal.set((last_deal.0 + 1, Some(link.clone())));
            link.clone()
        }
    });
    let fresh_deal = (last_deal.1.as_ref() == Some(&*link)).then_some(last_deal.0);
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
                <CheckLink from={(*link).clone()} />
            </div>
            if let Some(dealt) = &*dealt {
                <CardRoom dealt={dealt.clone()} {fresh_deal} link={link.clone()} />
            } else {
                <div class="panel vacant"><RefusedSettings problems={problems.clone()} /></div>
            }
            <EarlierLogs link={link.clone()} />
            <Sheet kind={SheetKind::Settings}>
                <SettingsForm
                    link={game_link.clone()}
                    fields={fields(&setup)}
                    {problems}
                    submit_label="Deal game"
                    on_submit={on_deal}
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
        </div>
    }
}
