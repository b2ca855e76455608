//! The blank for what a system does after a win or a loss: a verb, and a number if it takes one.

use rules::roulette::custom::Move;
use yew::prelude::*;

use crate::{
    components::{
        hooks::LinkHandle,
        parts::{Alert, Menu, TextField},
    },
    link::custom::MoveParameter,
    report::custom::wording,
};

/// Each verb, with the number that it starts with.
const VERBS: [Move; 6] =
    [Move::Same, Move::Reset, Move::Times(2), Move::Times(3), Move::Plus(1), Move::Minus(1)];

#[derive(PartialEq, Properties)]
pub(super) struct MoveBlankProps {
    pub parameter: MoveParameter,
    pub problem: Option<String>,
    pub link: LinkHandle,
}

#[component]
pub(super) fn MoveBlank(
    &MoveBlankProps { parameter, ref problem, ref link }: &MoveBlankProps,
) -> Html {
    // Typing 2 after "multiply by" must not turn it into "double", and take the field away.
    let typed = use_state_eq(|| None::<Move>);
    let (verb, number) = parameter.verb_in(link);
    let is_typed = *typed == Some(verb) && number == "2";
    let shown =
        if link.read(parameter) == Ok(Move::Times(2)) && !is_typed { Move::Times(2) } else { verb };
    let (words, usual_number) = wording(shown);

    let on_choose = link.callback({
        let typed = typed.setter();
        move |link, index: usize| {
            typed.set(None);
            link.with(parameter, VERBS[index])
        }
    });
    let on_number = link.callback({
        let typed = typed.setter();
        move |link, number: String| {
            typed.set(Some(verb));
            parameter.with_number(link, &number)
        }
    });

    html! {
        <>
            <Menu
                id={parameter.name.to_string()}
                label={parameter.label}
                options={VERBS.map(|verb| wording(verb).0.to_owned()).to_vec()}
                chosen={VERBS.iter().position(|&verb| verb == shown).unwrap_or(0)}
                {on_choose}
            />
            if usual_number.is_some() {
                <TextField
                    id={format!("{}-number", parameter.name)}
                    label={format!("{}, {words}", parameter.label)}
                    value={number}
                    problem={problem.clone()}
                    on_change={on_number}
                />
            } else if let Some(message) = problem.clone() {
                <Alert {message} />
            }
        </>
    }
}
