//! One run of the solution in a console, whose input becomes a check.

use java_protocol::{Conditions, RunEnding};
use yew::prelude::*;

use super::desk::Desk;
use crate::{
    components::{
        hooks::use_own_focus_kept,
        parts::{Button, Glyph, Look},
        workshop::console::RunConsole,
    },
    teach::checks::add_run,
    workshop::open_program::Action,
};

#[derive(PartialEq, Properties)]
pub(super) struct WayProps {
    pub desk: Desk,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn Playing(WayProps { desk, on_close }: &WayProps) -> Html {
    let start = Action::Start { conditions: Conditions::default(), input: Vec::new(), step: None };
    use_effect_with((), {
        let (on_action, start) = (desk.on_action.clone(), start.clone());
        move |()| {
            on_action.emit(start);
            move || on_action.emit(Action::Stop)
        }
    });
    // There is no stepper here for a line of output to open.
    let on_action = desk.callback(|desk, action| {
        if !matches!(action, Action::GoTo(_)) {
            desk.on_action.emit(action);
        }
    });
    let workshop = desk.dispatcher().read();
    let program = &workshop.program;
    let run = program.execution.clone();
    let ending = run.as_ref().and_then(|run| run.ending());
    let is_stale = run.as_ref().is_some_and(|run| run.is_stale);
    let is_kept = use_state_eq(|| false);
    let is_finished = matches!(ending, Some(RunEnding::Finished { .. }));
    let input = run.as_ref().filter(|_| is_finished && !is_stale).map(|run| run.input.clone());
    let can_keep = input.is_some();
    let keep = desk.callback({
        let is_kept = is_kept.setter();
        move |desk, ()| {
            if let Some(input) = &input {
                is_kept.set(desk.attempt(|assignment| add_run(assignment, input)).is_some());
            }
        }
    });
    let play_again = desk.on_action.reform({
        let is_kept = is_kept.setter();
        move |()| {
            is_kept.set(false);
            start.clone()
        }
    });
    let standing = match (&run, ending) {
        _ if *is_kept => "It is now a check. Play again for another.".into(),
        _ if is_stale => "The assignment has changed since. Play it again.".into(),
        _ if is_finished => "It has finished. Students’ programs must print the same.".into(),
        (_, Some(RunEnding::NotCompiled | RunEnding::NothingToRun))
            if program.target().is_none() =>
        {
            "The solution has no main method that compiles, so there is nothing to play.".into()
        }
        (Some(run), Some(_)) => format!("{}. Only a run that finishes can be kept.", run.status()),
        _ => "Answer as a user would, until the program ends.".to_owned(),
    };
    let panel = use_own_focus_kept(can_keep, ".row button");
    html! {
        <div ref={panel} class="stack">
            <h3 tabindex="-1">{ "Play the program" }</h3>
            <RunConsole {run} {on_action} />
            <p class="hint" role="status" aria-label="Run status">{ standing }</p>
            <div class="row">
                <Button label="Keep as a check" look={Look::Brass} is_idle={!can_keep} on_press={keep} />
                <Button label="Play again" icon={Glyph::Play} on_press={play_again} />
                <Button label="Done" look={Look::Quiet} on_press={on_close} />
            </div>
        </div>
    }
}
