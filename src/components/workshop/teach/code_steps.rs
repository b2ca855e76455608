//! The steps that are mostly an editor: the solution, the starter and the whole folder.

use java_protocol::{Reply, Request};
use marking::assignment::Part;
use project::File;
use yew::prelude::*;

use super::{
    code_pane::CodePane,
    desk::{Desk, DeskProps},
    mistakes::mistake_list,
    notices::crash_alert,
    opening::on_solution_picked,
    use_answer::use_answer,
};
use crate::{
    components::{
        hooks::use_own_focus_kept,
        parts::{Button, Dialog, Look},
        workshop::opening::FilePicker,
    },
    link::teach::Step,
    teach::{
        files::{is_starter, part_of, take_starter_for_solution},
        progress::is_begun,
    },
};

const SOLUTION: &[Option<Part>] = &[Some(Part::Solution), Some(Part::Given)];
const STARTER: &[Option<Part>] = &[Some(Part::Starter), Some(Part::Given)];
const ALL: &[Option<Part>] = &[
    None,
    Some(Part::Solution),
    Some(Part::Starter),
    Some(Part::Given),
    Some(Part::Tests),
    Some(Part::Hidden),
];

#[component]
pub(super) fn SolutionStep(DeskProps { desk }: &DeskProps) -> Html {
    let may_be_the_starter =
        !is_begun(Step::Solution, &desk.assignment) && is_begun(Step::Starter, &desk.assignment);
    let take_starter = desk.callback(|desk, ()| {
        desk.discard("The starter became the solution.".into(), take_starter_for_solution);
    });
    let on_pick = on_solution_picked(desk);
    html! {
        <>
            if may_be_the_starter {
                <div class="note row">
                    <span>{ "This came with no solution, and its code was taken for the starter. Is that code really the answer?" }</span>
                    <Button label="Make it the solution" look={Look::Primary} on_press={take_starter} />
                </div>
            }
            <CodePane {desk} folders={SOLUTION}>
                <div class="foot row">
                    <span class="hint">{ "Written already?" }</span>
                    <FilePicker label="Open solution" on_pick={&on_pick} />
                    <FilePicker label="Open its folder" {on_pick} takes_folder=true />
                </div>
            </CodePane>
        </>
    }
}

#[component]
pub(super) fn StarterStep(DeskProps { desk }: &DeskProps) -> Html {
    // Without the starter, so that editing that asks nothing anew.
    let mut source = (*desk.assignment).clone();
    source.files.retain(|file| matches!(part_of(&file.name), Some(Part::Solution | Part::Given)));
    let answered = use_answer(Some(Request::MakeStarter(source)));
    let made = match answered.reply() {
        Some(Reply::StarterMade(made)) => Some(made.clone()),
        _ => None,
    };
    let stubs = made.clone().and_then(Result::ok);
    let has_starter = !desk.assignment.part(Part::Starter).is_empty();
    let is_as_made = stubs.as_ref().is_some_and(|stubs| is_starter(&desk.assignment, stubs));
    let is_wanted = use_state_eq(|| false);
    let wanting = |now| {
        let is_wanted = is_wanted.setter();
        Callback::from(move |()| is_wanted.set(now))
    };
    let replace = desk.callback({
        let (stubs, settle) = (stubs.clone(), wanting(false));
        move |desk, ()| {
            settle.emit(());
            stubs.iter().for_each(|stubs| set_starter(desk, stubs.clone()));
        }
    });
    // A press may come before the stubs do. Only a starter that differs from them needs a question.
    let is_due = *is_wanted && made.is_some();
    let is_asking = is_due && stubs.is_some() && has_starter && !is_as_made;
    use_effect_with(is_due && !is_asking, {
        let replace = replace.clone();
        move |&goes_ahead| {
            if goes_ahead {
                replace.emit(());
            }
        }
    });
    let step = use_own_focus_kept(has_starter, ".foot button, .vacancy button");
    let mistakes = Vec::from_iter(made.clone().and_then(Result::err));
    let is_idle = !mistakes.is_empty() || is_as_made;
    let standing = match &stubs {
        Some(_) if is_as_made => "These are your solution’s stubs. Edit them as you like.",
        Some(_) => "This differs from the stubs that your solution now gives.",
        None => "",
    };

    html! {
        <div ref={step} class="column fills">
            { crash_alert(answered.on_retry.clone()) }
            if has_starter {
                <CodePane {desk} folders={STARTER}>
                    <div class="foot row">
                        <span class="hint" role="status" aria-label="Starter status">{ standing }</span>
                        <Button label="Make the starter" class="sheet-button" {is_idle} on_press={wanting(true)} />
                    </div>
                    { mistake_list(desk, &mistakes) }
                </CodePane>
            } else {
                <div class="panel vacancy fills">
                    <p class="lead">{ "Your solution, with the answers taken out" }</p>
                    <p class="hint">{ "Each method keeps its heading and its comment, and what is private goes. It still compiles, and you can edit it afterwards." }</p>
                    <Button label="Make the starter" look={Look::Brass} {is_idle} on_press={wanting(true)} />
                    { mistake_list(desk, &mistakes) }
                </div>
            }
            <Dialog named_by="replace-starter" class="panel" is_open={is_asking} on_escape={wanting(false)}>
                <div class="stack">
                    <h2 id="replace-starter">{ "Replace the starter?" }</h2>
                    <p>{ "It will be made afresh from the solution, without anything that you wrote in it." }</p>
                    <div class="row">
                        <Button label="Keep mine" on_press={wanting(false)} />
                        <Button label="Replace it" look={Look::Primary} on_press={replace} />
                    </div>
                </div>
            </Dialog>
        </div>
    }
}

fn set_starter(desk: &Desk, stubs: Vec<File>) {
    desk.discard("The starter was replaced.".into(), |own| own.set_part(Part::Starter, stubs));
}

#[component]
pub(super) fn FilesStep(DeskProps { desk }: &DeskProps) -> Html {
    let workshop = desk.dispatcher().read();
    let open = &workshop.program.project().files[workshop.program.tab];
    let mut mistakes =
        desk.rehearsed.last_rehearsal().map(|own| own.mistakes.clone()).unwrap_or_default();
    // The editor has its own list of what does not compile.
    let is_listed = open.is_java() && workshop.program.problems().next().is_some();
    mistakes.retain(|mistake| {
        !is_listed && mistake.place.as_ref().is_some_and(|(path, _)| *path == open.name)
    });
    html! {
        <CodePane {desk} folders={ALL}>
            { mistake_list(desk, &mistakes) }
        </CodePane>
    }
}
