//! The ready questions above a run, and the settings below it.

use yew::prelude::*;

use crate::{
    components::parts::{Form, button, choices, mistake_switches, tag, together, when},
    link::{RandomLoop, with_system},
    roulette::{
        plan::{Plan, TestWheel, Wager},
        systems::System,
    },
    simulation::{DeckQuestion, Experiment, Study, Subject, shuffles::Method},
    text::{Keyword, grouped},
};

pub fn questions(form: &Form, study: &Study) -> Html {
    let system = |&plan: &Plan, chosen: Option<System>| {
        let link = form.link().clone();
        let on_choose = form.leading_to(move |system| with_system(&link, &plan, system));
        choices(
            "system",
            "Betting system",
            chosen,
            |system| system.map_or("Compare all", System::name),
            on_choose,
        )
    };
    let choices = match &study.subject {
        Subject::Comparison(plan) => system(plan, None),
        Subject::One(Experiment::Roulette(plan)) => system(plan, Some(plan.system)),
        Subject::One(Experiment::Loop(call)) => together(vec![
            form.choices("loop", "Loop", RandomLoop(call.method), Keyword::keyword, &[]),
            mistake_switches(form, call),
        ]),
        Subject::One(Experiment::Deck(question, _)) => {
            let name =
                |question| ["Poker hands", "Orders", "Positions", "Riffles"][question as usize];
            form.choices("experiment", "Experiment", *question, name, &["method", "cards"])
        }
    };
    tag("div", "options", choices)
}

pub fn settings(form: &Form, study: &Study, on_run: Callback<()>) -> Html {
    let mut controls = match &study.subject {
        Subject::Comparison(plan) | Subject::One(Experiment::Roulette(plan)) => {
            game_settings(form, plan)
        }
        Subject::One(Experiment::Loop(call)) => vec![form.signed_field("val", "Value", &call.val)],
        Subject::One(Experiment::Deck(question, shuffler)) => vec![
            when(*question != DeckQuestion::Riffles, || {
                form.choices("method", "Shuffle", shuffler.method, Method::name, &[])
            }),
            when(*question != DeckQuestion::Poker || form.refuses("cards"), || {
                form.field("cards", "Cards", &shuffler.cards)
            }),
            when(shuffler.method == Method::Riffle || form.refuses("riffles"), || {
                form.field("riffles", "Riffles", &shuffler.riffles)
            }),
        ],
    };
    controls.extend([
        form.field("trials", "Trials", &grouped(study.trials)),
        form.field("seed", "Seed", &study.seed),
        button("New seed", "", form.reseed()),
    ]);
    form.view(controls, "Run", on_run)
}

fn game_settings(form: &Form, plan: &Plan) -> Vec<Html> {
    vec![
        form.menu("wheel", "Wheel", plan.wheel, TestWheel::name),
        form.menu("bet", "Bet", plan.wager, Wager::name),
        form.field("bank", "Bank", &plan.bank),
        form.field("unit", "Unit", &plan.unit),
        form.field("limit", "Limit, if any", &""),
        form.field("goal", "Goal, if any", &""),
        form.field("spins", "Spins", &plan.spins),
    ]
}
