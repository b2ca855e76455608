//! The card table at one place in its log, with its controls.

use std::rc::Rc;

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
    deck::{DealingGame, call::DeckCall, dealt::DealtGame, selection::Selection},
    link::{AT, CallLog, Link, SWAP, deck::SPREAD},
    text::Lines,
};

#[derive(PartialEq, Properties)]
pub(super) struct CardRoomProps {
    pub dealt: Rc<DealtGame>,
    pub link: LinkHandle,
}

/// Why a call was refused. It is about the table that it met, so it is shown only with that link.
#[derive(PartialEq)]
struct RefusedCall {
    link: Link,
    reason: String,
}

#[component]
pub(super) fn CardRoom(CardRoomProps { dealt, link }: &CardRoomProps) -> Html {
    let calls_link = link.without(&[AT.name, SWAP.name, SPREAD.name]);
    let log =
        use_memo((dealt.clone(), calls_link), |(dealt, link)| CallLog::read(link, &dealt.history));
    let printed = use_memo(dealt.clone(), |dealt| Lines::new(dealt.deal.lines()));
    let last = log.history.calls().len();
    let position = link.position(AT, last);
    let at = position.step.unwrap_or(last);
    let table = Rc::new(log.history.table_at(at));

    let selection = use_state_eq(Selection::default);
    let on_select = use_callback(selection.setter(), |new, selection| selection.set(new));
    let refused = use_state_eq(|| None::<RefusedCall>);
    let on_call = {
        let (log, link) = (log.clone(), link.clone());
        let (refused, selection) = (refused.setter(), selection.setter());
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
    let just_shuffled = log.history.calls()[..at].last().is_some_and(DeckCall::shuffles);

    html! {
        <>
            if let Some(problem) = log.problem.clone() {
                <Alert message={problem} />
            }
            if let Some(problem) = position.problem {
                <Alert message={problem} />
            }
            <div class="card-room">
                <Methods {refusal} on_call={&on_call} />
                <div class="panel stepping">
                    <Stepper
                        unit="Call"
                        {at}
                        {last}
                        back_label="Undo"
                        forward_label="Redo"
                        on_move={link.callback(|link, to| link.without(&[SWAP.name]).at(AT, to))}
                    />
                </div>
                <Cloth
                    table={table.clone()}
                    sentence={log.history.sentence(at)}
                    shuffled_at={just_shuffled.then_some(at)}
                    is_spread={link.read(SPREAD) == Ok(true)}
                    selection={selection.on(&table)}
                    on_spread={link.setter(SPREAD)}
                    {on_select}
                    {on_call}
                >
                    if dealt.setup.game == DealingGame::Double && log.is_the_game(at) {
                        <ReturnedHands dealt={dealt.clone()} count={table.hands_returned()} />
                    }
                </Cloth>
                <CallList lines={log.history.log_around(at)} {at} />
            </div>
            <Output lines={(*printed).clone()} />
            <ShuffleViewer {table} link={link.clone()} />
        </>
    }
}
