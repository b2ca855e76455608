//! The assignment's text dialogue.

use rules::roulette::Console;
use text::Lines;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::bank::Bank;
use crate::{
    browser::{address, focus, fresh_seed},
    components::{
        hooks::{use_link, use_model},
        parts::{
            Alert, Alerts, Button, CheckLink, Facts, LONGEST_ENTRY, Look, Output, PageHeading,
            Panel,
        },
    },
    lessons::{SAMPLE_ANSWERS, SAMPLE_SEED},
    link::{Link, SEED, View, roulette::read_console},
};

const METHODS: [(&str, &str); 7] = [
    ("welcome", "Prints the payouts"),
    ("getMenuChoice", "Asks until it gets 1, 2 or 3"),
    ("getNumber", "Asks until it gets 0 to 36"),
    ("getColor", "Asks until it gets Red or Black"),
    ("getBet", "Asks until the stake fits"),
    ("determineColor", "Even is red, odd is black"),
    ("report", "Says how much was won or lost"),
];

/// Roulette as the assignment prints it, at `#/roulette/console`.
#[component]
pub fn RouletteConsole() -> Html {
    let link = use_link(View::Console);
    let (seed, problems) = read_console(&link);
    let new_game = move || Console::new(seed.unwrap_or_else(fresh_seed));
    let model = use_model(|memory| &memory.consoles, seed, new_game);
    let on_answer = model.callback(|console, answer: String| console.answer(&answer));
    let on_new_game = model.callback(move |console, ()| *console = new_game());

    let console = model.read();
    let same_spins_at = |view| Link::to(view).with(SEED, Some(console.seed()));
    html! {
        <div class="console-screen stack">
            <PageHeading link={same_spins_at(View::Console)} />
            <Alerts messages={problems.all()} />
            if seed == Some(SAMPLE_SEED) {
                <p class="note sample-run">
                    { "For the sample run, enter these in turn: " }
                    <b translate="no">{ SAMPLE_ANSWERS.join(", ") }</b>
                </p>
            }
            <div class="console">
                <Output lines={Lines::new(console.lines())} follows=true is_spoken=true>
                    <Prompt
                        is_over={console.game().ending().is_some()}
                        refusal={console.refusal().map(str::to_owned)}
                        {on_answer}
                        {on_new_game}
                    />
                </Output>
                <Panel title="About this game">
                    <Bank chips={console.game().chips()} />
                    <p>
                        { "The classic game as the assignment prints it. Type an answer and press " }
                        { "Enter. Each step is a small method:" }
                    </p>
                    <Facts
                        class="keys"
                        has_code_names=true
                        facts={METHODS.map(|(name, job)| (name, job.to_owned())).to_vec()}
                    />
                    <a href={address::href(&same_spins_at(View::Roulette).framed_like(&link))}>
                        { "Play the same spins at the table" }
                    </a>
                    <div class="row"><CheckLink from={(*link).clone()} /></div>
                </Panel>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PromptProps {
    is_over: bool,
    refusal: Option<String>,
    on_answer: Callback<String>,
    on_new_game: Callback<()>,
}

#[component]
fn Prompt(PromptProps { is_over, refusal, on_answer, on_new_game }: &PromptProps) -> Html {
    let input = use_node_ref();
    use_effect_with(*is_over, {
        let input = input.clone();
        move |_| focus::on(&input)
    });
    let onsubmit = {
        let input = input.clone();
        let on_answer = on_answer.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(field) = input.cast::<HtmlInputElement>() {
                on_answer.emit(field.value());
                field.set_value("");
            }
            focus::on(&input);
        }
    };
    html! {
        <form class="prompt" {onsubmit}>
            <label for="answer">{ "Your answer" }</label>
            <input
                ref={input}
                id="answer"
                type="text"
                maxlength={LONGEST_ENTRY}
                autocomplete="off"
                autocapitalize="off"
                enterkeyhint="send"
                readonly={*is_over}
                aria-invalid={refusal.is_some().then_some("true")}
            />
            // Enter does not start a new game, or one too many would wipe the report.
            if *is_over {
                <Button label="New game" look={Look::Brass} on_press={on_new_game} />
            } else {
                <button class="button brass">{ "Enter" }</button>
            }
            if let Some(refusal) = refusal {
                <Alert message={refusal.clone()} />
            }
        </form>
    }
}
