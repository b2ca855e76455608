//! What the step is about to do, and the controls that move through the run.

use java_protocol::{Jump, scene::Working};
use yew::prelude::*;

use super::{sentence::Sentence, use_workshop::doing};
use crate::{
    components::parts::{Button, Glyph, Look, Stepper},
    workshop::{execution::Execution, open_program::Action},
};

#[derive(PartialEq, Properties)]
pub(super) struct StepsProps {
    pub run: Execution,
    pub breakpoints: Vec<(usize, u32)>,
    pub on_action: Callback<Action>,
    pub is_predicting: bool,
}

#[component]
pub(super) fn Steps(props: &StepsProps) -> Html {
    let &StepsProps { ref run, ref breakpoints, ref on_action, is_predicting } = props;
    let on_move = use_callback(on_action.clone(), |step: usize, on_action| {
        on_action.emit(Action::GoTo(step as u64));
    });
    let at = run.stepping.as_ref().map_or(0, |stepping| stepping.at);
    let question = run.question();
    let gives_answer_away = is_predicting && question.is_some();
    let workings =
        run.scene().filter(|_| !gives_answer_away).map_or(&[][..], |scene| &scene.workings);
    let travel = |to| doing(on_action, Action::Travel(to));
    let to_breakpoint =
        |is_back| travel(Jump::ToBreakpoint { is_back, breakpoints: breakpoints.clone() });
    let narrow = |step: u64| usize::try_from(step).unwrap_or(usize::MAX - 1);

    let is_opened = use_state_eq(|| false);
    let toggle_more = {
        let is_opened = is_opened.clone();
        move |()| is_opened.set(!*is_opened)
    };
    let place = run.scene().and_then(|scene| Some((scene.place?.line, &scene.code)));

    html! {
        <div class={classes!("panel", "steps", is_opened.then_some("opened"))}>
            // For where the code itself is out of sight.
            <p class="now" translate="no">
                if let Some((line, code)) = place {
                    <small>{ line }</small><code>{ code }</code>
                }
            </p>
            <div class="narration" role="status" aria-label="What happened">
                <p><Sentence text={run.narration().to_owned()} /></p>
                for working in workings {
                    <WorkedOut working={working.clone()} />
                }
            </div>
            <Stepper unit="Step" at={narrow(at)} last={narrow(run.last_step())} {is_predicting} {question} {on_move} />
            <Button label="More" look={Look::Quiet} class="more" is_pressed={*is_opened} on_press={toggle_more} />
            <div class="jumps" role="group" aria-label="Jumps">
                <Button label="Step over" look={Look::Quiet} on_press={travel(Jump::Over)} />
                <Button label="Step out" look={Look::Quiet} on_press={travel(Jump::Out)} />
                <Both name="breakpoint" on_back={to_breakpoint(true)} on_forward={to_breakpoint(false)} />
                <Both name="output" on_back={travel(Jump::ToOutput { is_back: true })} on_forward={travel(Jump::ToOutput { is_back: false })} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WorkedOutProps {
    working: Working,
}

#[component]
fn WorkedOut(WorkedOutProps { working }: &WorkedOutProps) -> Html {
    html! {
        <p class="working" translate="no">
            for (index, form) in working.iter().enumerate() {
                if index > 0 {
                    <span role="img" aria-label="becomes">{ " → " }</span>
                }
                <code>{ form }</code>
            }
        </p>
    }
}

#[derive(PartialEq, Properties)]
struct BothProps {
    name: &'static str,
    on_back: Callback<()>,
    on_forward: Callback<()>,
}

/// A jump that goes either way.
#[component]
fn Both(BothProps { name, on_back, on_forward }: &BothProps) -> Html {
    html! {
        <div class="both">
            <Button label={format!("Previous {name}")} look={Look::Quiet} class="icon-only" icon={Glyph::Back} on_press={on_back} />
            <span aria-hidden="true">{ name }</span>
            <Button label={format!("Next {name}")} look={Look::Quiet} class="icon-only" icon={Glyph::Forward} on_press={on_forward} />
        </div>
    }
}
