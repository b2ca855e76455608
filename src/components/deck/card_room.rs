//! The card table at one place in its log, with its controls.

use std::rc::Rc;

use rules::deck::{DealingGame, call::DeckCall, dealt::DealtGame, selection::Selection};
use text::Lines;
use yew::prelude::*;

use super::{
    call_list::CallList, cloth::Cloth, hands::ReturnedHands, methods::Methods,
    shuffle::ShuffleViewer,
};
use crate::{
    components::{
        hooks::LinkHandle,
        parts::{Alert, Output, Stepper},
    },
    link::{AT, CallLog, Link, PREDICT, SWAP, deck::SPREAD},
    prediction,
};

#[derive(PartialEq, Properties)]
pub(super) struct CardRoomProps {
    pub dealt: Rc<DealtGame>,
    /// Counts the presses of Deal game, until something else is done.
    pub fresh_deal: Option<u32>,
    pub link: LinkHandle,
}

/// Why a call was refused. It is about the table that it met, so it is shown only with that link.
#[derive(PartialEq)]
struct RefusedCall {
    link: Link,
    reason: String,
}

#[component]
pub(super) fn CardRoom(CardRoomProps { dealt, fresh_deal, link }: &CardRoomProps) -> Html {
    let calls_link = link.without(&[AT.name, SWAP.name, SPREAD.name]);
    let log = use_memo((dealt.clone(), calls_link.clone()), |(dealt, link)| {
        CallLog::read(link, &dealt.history)
    });
    let printed =
        use_memo((dealt.clone(), calls_link), |(dealt, _)| Lines::new(log.printed(dealt)));
    let last = log.history.calls().len();
    let position = link.position(AT, last);
    let at = link.step_shown(&position, last);
    let table = Rc::new(log.history.table_at(at));

    let selection = use_state_eq(Selection::default);
    let on_select = use_callback(selection.setter(), |new, selection| selection.set(new));
    let refused = use_state_eq(|| None::<RefusedCall>);
    let on_call = {
        let log = log.clone();
        let link = link.clone();
        let refused = refused.setter();
        let selection = selection.setter();
        Callback::from(move |call: DeckCall| match log.link_after(&link, at, &call) {
            Ok(after) => {
                refused.set(None);
                if call.takes_cards_back() {
                    selection.set(Selection::default());
                }
                link.set(after);
            }
            Err(reason) => refused.set(Some(RefusedCall { link: (*link).clone(), reason })),
        })
    };
    let refusal = match &*refused {
        Some(refused) if refused.link == **link => Some(refused.reason.clone()),
        _ => None,
    };
    // A small screen shows the rest of its controls only when they are asked for.
    let shows_more = use_state_eq(|| false);
    let on_more = use_callback(shows_more.setter(), |wanted, shows_more| shows_more.set(wanted));
    let last_call = log.history.calls()[..at].last().cloned();

    html! {
        <>
            if let Some(problem) = log.problem.clone() {
                <Alert message={problem} />
            }
            if let Some(problem) = position.problem {
                <Alert message={problem} />
            }
            if link.has(SWAP.name) {
                <ShuffleViewer table={table.clone()} link={link.clone()} />
            }
            <div class={classes!("card-room", (!*shows_more).then_some("brief"))}>
                <Cloth
                    table={table.clone()}
                    {at}
                    {last_call}
                    fresh_deal={*fresh_deal}
                    follows={position.step.is_some() || !log.is_the_game(at)}
                    note={log.history.small_deck_note(at)}
                    is_spread={link.is_on(SPREAD)}
                    selection={selection.on(&table)}
                    on_spread={link.setter(SPREAD)}
                    {on_select}
                    on_call={&on_call}
                >
                    if dealt.setup.game == DealingGame::Double && log.is_the_game(at) {
                        <ReturnedHands dealt={dealt.clone()} count={table.hands_returned()} />
                    }
                </Cloth>
                <div class="panel stepping">
                    <div class="sentence" role="status" aria-label="What happened">
                        { log.history.sentence(at) }
                    </div>
                    <Stepper
                        unit="Call"
                        {at}
                        {last}
                        is_predicting={link.is_on(PREDICT) && !link.has(SWAP.name)}
                        question={prediction::deck::next_call(&log.history, at)}
                        back_label="Undo"
                        forward_label="Redo"
                        on_move={link.callback(|link, to| link.without(&[SWAP.name]).at(AT, to))}
                    />
                </div>
                <Methods {refusal} shows_more={*shows_more} {on_call} {on_more} />
                <CallList log={log.clone()} {at} />
            </div>
            <Output lines={(*printed).clone()} />
        </>
    }
}
