//! The five loops: choose one, run it, step through it, and check your own.

mod code;
mod picture;
mod run_all;
mod walk;

use yew::prelude::*;

use super::{
    hooks::{use_fallback_seed, use_link},
    parts::{
        Form, Heading, OutputCheck, button, fieldset, group, mistake_switches, switch, tag,
        together, when,
    },
};
use crate::{
    link::{LoopSettings, View},
    loops::{Loop, check::check},
    text::Keyword,
};

/// The loops and their stepper, at `#/loops`.
#[component]
pub fn LoopPlayground() -> Html {
    let (link, set_link) = use_link(View::Loops);
    let (LoopSettings { call, runs_all, side_by_side }, problems) =
        LoopSettings::read(&link, use_fallback_seed());
    let method = call.method;
    let is_random = runs_all || method.draws();
    let link = if is_random { link.or_with("seed", call.seed) } else { link };
    let checker = use_callback(call.clone(), |pasted: AttrValue, call| check(call, &pasted));

    let unstepped = link.without(&["at"]);
    let form = Form::new(&unstepped, &problems, set_link.clone());
    let mut fields = Vec::new();
    if method.counts() && !runs_all {
        fields.push(form.signed_field("from", "From", &call.from));
        fields.push(form.signed_field("to", "To", &call.to));
        fields.push(form.signed_field("step", "Step size", &call.step));
    }
    if method.draws() {
        fields.push(form.signed_field("val", "Value", &call.val));
    }
    if is_random {
        fields.push(form.field("seed", "Seed", &call.seed));
        fields.push(button("New draws", "", form.reseed()));
    }
    let loops = Loop::CHOICES.iter().map(|&other| {
        html! {
            <button
                type="button"
                class={classes!("loop-choice", other.keyword())}
                aria-pressed={(other == method && !runs_all).to_string()}
                onclick={form.go(unstepped.with("loop", other.keyword())).reform(drop)}
            >
                { tag("b", "", other.keyword()) }{ " " }{ tag("small", "", purpose(other)) }
            </button>
        }
    });
    let run_all = html! {
        <button type="button" class="loop-choice all" aria-pressed={runs_all.to_string()} onclick={form.go(unstepped.with("loop", "all")).reform(drop)}>
            { tag("b", "", "Run all") }
        </button>
    };
    let side = when(method.counts(), || {
        let toggle = form.go(link.with("side", (!side_by_side).keyword()));
        fieldset("switches", "Compare", switch("red and green side by side", side_by_side, toggle))
    });
    let options =
        when(!runs_all, || group("div", "options", [mistake_switches(&form, &call), side]));
    let controls = group(
        "div",
        "panel controls",
        [form.view(fields, "Run", form.go(unstepped.clone())), options],
    );

    let run = when(problems.allow_a_run(), || match runs_all {
        true => run_all::run_all(call.seed),
        false => {
            html! { <walk::Walk call={call.clone()} {side_by_side} link={link.clone()} on_link={&set_link} /> }
        }
    });
    let own_output = when(problems.allow_a_run() && !runs_all, || {
        if is_random {
            return tag(
                "p",
                "hint",
                "Your own program draws other numbers, so its output cannot be checked line by line. Simulate shows what to expect of it.",
            );
        }
        let hint = format!(
            "Paste what your own {} printed. Prompts and titles can stay in.",
            call.written()
        );
        html! { <OutputCheck name="loops" {hint} check={checker} /> }
    });
    html! {
        <div class={classes!("loops", "stack", (!runs_all).then(|| method.keyword()))}>
            <Heading link={link.clone()} />
            <div class="loop-choices" role="group" aria-label="Loop">{ together(loops.collect()) }{ run_all }</div>
            { controls }
            { run }
            { own_output }
        </div>
    }
}

fn purpose(method: Loop) -> &'static str {
    match method {
        Loop::Red => "counts with for",
        Loop::Green => "counts with while",
        Loop::Purple => "grows a triangle",
        Loop::Blue => "draws ten times",
        Loop::Orange => "waits for five hits",
    }
}
