//! The steps, and the one that is open.

use java_protocol::Request;
use text::Keyword;
use yew::prelude::*;

use super::{
    assignments::Assignments,
    checks_step::ChecksStep,
    code_steps::{FilesStep, SolutionStep, StarterStep},
    desk::{Desk, Onward},
    notices::Notices,
    opening::{on_assignment_picked, on_solution_picked},
    share_step::ShareStep,
    task_step::TaskStep,
    use_answer::use_answer,
};
use crate::{
    browser::focus,
    components::{
        hooks::{use_link, use_own_focus_kept},
        parts::{Alerts, Button, Glyph, Icon, Look},
        workshop::{opening::DropZone, use_workshop::WorkshopHandle},
    },
    link::{
        View,
        teach::{STEP, Step},
    },
    teach::{changing, progress::is_begun, shelf::assignment_in},
};

#[derive(PartialEq, Properties)]
pub(super) struct TeachScreenProps {
    pub handle: WorkshopHandle,
    pub onward: Onward,
}

#[component]
pub(super) fn TeachScreen(TeachScreenProps { handle, onward }: &TeachScreenProps) -> Html {
    let link = use_link(View::Teach);
    let (step, problems) = Step::read(&link);
    let (generation, epoch) = {
        let program = &handle.dispatcher.read().program;
        (program.generation, program.epoch)
    };
    let assignment = use_memo(epoch, |_| assignment_in(&handle.dispatcher.read()));
    let is_rehearsed = matches!(step, Step::Checks | Step::Share | Step::Files);
    let rehearsed = use_answer(is_rehearsed.then(|| Request::Rehearse((*assignment).clone())));
    let loss = use_state_eq(|| None);
    let on_action = use_callback(handle.dispatcher.clone(), |action, dispatcher| {
        dispatcher.ask(|workshop| changing::act(workshop, action));
    });
    let desk = Desk {
        onward: onward.clone(),
        handle: handle.clone(),
        assignment,
        rehearsed,
        on_action,
        on_step: link.setter(STEP),
        on_loss: Callback::from({
            let loss = loss.setter();
            move |new| loss.set(new)
        }),
    };
    // Someone who came by a link has the focus there, or on the door that this replaces.
    use_effect_with((), |()| {
        if !focus::is_lost() {
            focus::on_heading();
        }
    });
    let screen = use_own_focus_kept((step, generation, loss.is_some()), ".prompt h2");
    let on_next = step.next().map(|next| {
        let screen = screen.clone();
        desk.callback(move |desk, ()| {
            focus::on_first(&screen, ".prompt h2");
            desk.on_step.emit(next);
        })
    });
    let on_pick = match step {
        Step::Solution => on_solution_picked(&desk),
        _ => on_assignment_picked(&desk),
    };
    let (prompt, advice) = prompt_of(step);
    let aside = |to: Step, icon| {
        html! {
            <Button label={to.label()} look={Look::Quiet} {icon} is_pressed={step == to} on_press={desk.leading_to(to)} />
        }
    };

    html! {
        <div ref={screen} class="workshop-screen teach-screen stack">
            <div class="heading">
                <h1 tabindex="-1">{ View::Teach.title() }</h1>
                <p class="subject">{ handle.dispatcher.read().program.draft.name.clone() }</p>
                { aside(Step::Files, Glyph::Folder) }
                { aside(Step::Assignments, Glyph::Copy) }
            </div>
            <DropZone class={classes!("desk")} {on_pick}>
                <nav aria-label="Steps">
                    <ol>
                        for (number, own) in (1..).zip(Step::IN_ORDER) {
                            <li>{ step_button(&desk, number, own, own == step) }</li>
                        }
                    </ol>
                </nav>
                <div class="prompt">
                    <h2 tabindex="-1">{ prompt }</h2>
                    <p class="hint">{ advice }</p>
                </div>
                <div class="notices stack">
                    <Alerts messages={problems.all()} />
                    <Notices desk={&desk} loss={(*loss).clone()} />
                </div>
                <div class="work">
                    <key={generation}>{ body_of(step, &desk) }</>
                </div>
                if let Some((next, on_press)) = step.next().zip(on_next) {
                    <Button label={format!("Next: {}", next.label())} look={Look::Primary} class="next" icon={Glyph::Forward} {on_press} />
                }
            </DropZone>
        </div>
    }
}

fn step_button(desk: &Desk, number: u32, step: Step, is_open: bool) -> Html {
    let is_begun = is_begun(step, &desk.assignment);
    html! {
        <button
            type="button"
            class={is_begun.then_some("begun")}
            aria-current={is_open.then_some("step")}
            onclick={desk.leading_to(step)}
        >
            <span class="token" aria-hidden="true">
                if is_begun && !is_open {
                    <Icon glyph={Glyph::Tick} />
                } else {
                    { number }
                }
            </span>
            { step.label() }
        </button>
    }
}

fn prompt_of(step: Step) -> (&'static str, &'static str) {
    match step {
        Step::Task => ("Say what to write", "Students read this beside their work."),
        Step::Solution => {
            ("Solve it yourself", "It gives the right answers, and is never sent out.")
        }
        Step::Checks => {
            ("Choose what to try", "A student’s work must do whatever your solution does.")
        }
        Step::Starter => ("Give them a start", "Students begin with these files."),
        Step::Share => {
            ("Send it out", "First your solution must pass every check, and the starter must not.")
        }
        Step::Files => ("The whole folder", "An assignment is only these files."),
        Step::Assignments => ("Your assignments", "They are kept in this browser as you type."),
    }
}

fn body_of(step: Step, desk: &Desk) -> Html {
    match step {
        Step::Task => html! { <TaskStep {desk} /> },
        Step::Solution => html! { <SolutionStep {desk} /> },
        Step::Checks => html! { <ChecksStep {desk} /> },
        Step::Starter => html! { <StarterStep {desk} /> },
        Step::Share => html! { <ShareStep {desk} /> },
        Step::Files => html! { <FilesStep {desk} /> },
        Step::Assignments => html! { <Assignments {desk} /> },
    }
}
