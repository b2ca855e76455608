//! The assignment's text dialogue.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::fresh_seed,
    components::{
        hooks::{use_link, use_model},
        parts::{Heading, Lines, Output, alerts, facts, group, link, panel, status, tag, together},
    },
    link::{Link, RouletteSettings, View},
    roulette::Console,
    text::grouped,
};

/// Roulette as the assignment prints it, at `#/roulette/console`.
#[component]
pub fn RouletteConsole() -> Html {
    let (address, _) = use_link(View::Console);
    let (RouletteSettings { seed, .. }, problems) = RouletteSettings::read(&address);
    let new_game = move || Console::new(seed.unwrap_or_else(fresh_seed));
    let model = use_model(
        format!("console {}", seed.map(|seed| seed.to_string()).unwrap_or_default()),
        new_game,
    );
    let input = use_node_ref();
    let onsubmit = Callback::from({
        let (model, input) = (model.clone(), input.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(input) = input.cast::<HtmlInputElement>() else { return };
            model.update(|console| match console.game().ending() {
                None => console.answer(&input.value()),
                Some(_) => *console = new_game(),
            });
            input.set_value("");
            let _ = input.focus();
        }
    });

    let console = model.read();
    let is_over = console.game().ending().is_some();
    let at_the_table = Link::to(View::Roulette).with("seed", console.seed());
    let about = together(vec![
        group(
            "div",
            "bank",
            [
                html! { <span aria-hidden="true">{ "Chips" }</span> },
                status("Chips", "total", grouped(console.game().chips()).into()),
            ],
        ),
        tag(
            "p",
            "",
            "The classic game as the assignment prints it. Type an answer and press Enter. Each step is a small function:",
        ),
        facts(
            "keys",
            &[
                ("welcome", "Prints the payouts".into()),
                ("get_menu_choice", "Asks until it gets 1, 2 or 3".into()),
                ("get_number", "Asks until it gets 0 to 36".into()),
                ("get_color", "Asks until it gets Red or Black".into()),
                ("get_bet", "Asks until the stake fits".into()),
                ("determine_color", "Even is red, odd is black".into()),
                ("report", "Compares the chips with 100".into()),
            ],
        ),
        link(at_the_table.to_string(), "", "Play the same spins at the table"),
    ]);
    html! {
        <>
            <Heading link={Link::to(View::Console).with("seed", console.seed())} />
            { alerts(problems.except(&[])) }
            <div class="console">
                <Output lines={Lines::new(console.lines())} follows=true is_spoken=true>
                    <form class="prompt" {onsubmit}>
                        <label for="answer">{ "Your answer" }</label>
                        <input
                            ref={input}
                            id="answer"
                            type="text"
                            autocomplete="off"
                            autocapitalize="off"
                            enterkeyhint="send"
                            readonly={is_over}
                            aria-invalid={console.refusal().map(|_| "true")}
                        />
                        <button class="button spin">{ if is_over { "New game" } else { "Enter" } }</button>
                        { alerts(console.refusal()) }
                    </form>
                </Output>
                { panel("About this game", "", about) }
            </div>
        </>
    }
}
