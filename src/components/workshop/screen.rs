//! The workshop's screen, put together.

use yew::prelude::*;

use super::{
    assignment_files::{open_exercise, open_hosted},
    assistant::rename_file,
    checks::Checks,
    class::{ClassHandle, MarksPane, StudentBar, use_student},
    code_pad::{CodePad, PadLines},
    console::RunConsole,
    draft_list::ListedDrafts,
    editor::{Editor, EditorState},
    file_tabs::{FileList, FileTabs},
    launch::LaunchControls,
    memory::MemoryDrawing,
    notices::{News, Notices},
    opening::{DropZone, use_adding, use_opening},
    own_work::WorkOnTask,
    pane_bar::PaneBar,
    problems::{ListedProblems, ProblemList},
    programs::ProgramsSheet,
    run_bar::RunBar,
    share::ShareButton,
    steps::Steps,
    symbol_row::SymbolRow,
    task_pane::TaskPane,
    use_workshop::{WorkshopHandle, doing},
};
use crate::{
    browser::{focus, java_engine::Readiness},
    components::{
        hooks::{use_link, use_own_focus_kept},
        parts::{Alerts, Button, Look},
    },
    link::{
        PREDICT, SEED, View,
        java::{Cargo, JavaSettings, unloaded},
    },
    workshop::{
        open_program::{Action, Front, Pane},
        task::Task,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct WorkshopScreenProps {
    pub handle: WorkshopHandle,
    pub class: ClassHandle,
}

#[component]
pub(super) fn WorkshopScreen(WorkshopScreenProps { handle, class }: &WorkshopScreenProps) -> Html {
    let WorkshopHandle { dispatcher, on_action, .. } = handle;
    let link = use_link(View::Java);
    let (settings, problems) = JavaSettings::read(&link);
    use_effect_with(link.visit, {
        let dispatcher = dispatcher.clone();
        let link = link.clone();
        let cargo = settings.cargo.clone();
        move |_| match cargo {
            Some(Cargo::Hosted(name)) => open_hosted(&dispatcher, &name),
            Some(Cargo::Exercise(exercise)) => open_exercise(&dispatcher, exercise),
            _ => dispatcher.ask(|workshop| workshop.follow(&link)),
        }
    });
    let student = use_student(class, dispatcher, settings.cargo.clone(), link.visit);
    let last_held = use_mut_ref(|| None);
    let is_held = dispatcher.read().holds(settings.cargo.as_ref());
    use_effect_with((is_held, settings.cargo.clone()), {
        let link = link.clone();
        move |(is_held, cargo)| {
            let before = last_held.replace(is_held.then(|| cargo.clone()));
            if !is_held && before.as_ref() == Some(cargo) {
                link.set(unloaded(&link));
            }
        }
    });
    // Someone who came by the navigation has the focus there, or on the door that this replaces.
    use_effect_with((), |()| {
        if !focus::is_lost() {
            focus::on_heading();
        }
    });
    let on_pick = use_opening(dispatcher);
    let on_add = use_adding(dispatcher);

    let on_start = use_callback((dispatcher.clone(), settings.seed), |step, (dispatcher, seed)| {
        dispatcher.ask(|workshop| workshop.start(*seed, step));
    });
    let on_rename =
        use_callback(dispatcher.clone(), |name, dispatcher| rename_file(dispatcher, name));
    let is_filling = use_state_eq(|| false);
    let on_fill = use_callback(is_filling.setter(), |fills, is_filling| is_filling.set(fills));
    let on_pad = use_callback((dispatcher.clone(), settings.seed), |change, (dispatcher, seed)| {
        dispatcher.ask(|workshop| workshop.change_pad(change, *seed));
    });
    let onkeydown = {
        let on_start = on_start.clone();
        let on_fill = on_fill.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
                on_start.emit(None);
            } else if event.key() == "Escape" {
                on_fill.emit(false);
            }
        }
    };
    let workshop = dispatcher.read();
    let program = &workshop.program;
    let project = program.project();
    let run = program.execution.as_ref();
    let readiness = dispatcher.readiness();
    let mendable_cause = use_memo((program.epoch, program.tab, program.is_checked), |_| {
        program.mending().map(|mending| mending.cause)
    });
    let stepping = run.and_then(|run| run.stepping.as_ref());
    let drawing = program.drawing();
    let questions = (
        workshop.undecoded.is_some(),
        workshop.notice.is_some(),
        workshop.is_backup_due(),
        settings.seed,
        program.pane,
        program.shows_pad(),
    );
    let panes = program.panes();
    let has_picture = drawing.is_some() && program.pane == Pane::Output;
    use_effect_with(has_picture, {
        let on_fill = on_fill.clone();
        move |_| on_fill.emit(false)
    });
    let front = match program.front() {
        Front::Code => "code-in-front",
        Front::Picture => "picture-in-front",
        Front::Pane => "pane-in-front",
    };
    let screen = use_own_focus_kept(questions, ".run-bar button");

    html! {
        <div ref={screen} class="workshop-screen stack" {onkeydown}>
            if let Some(row) = student {
                <StudentBar {class} {row} link={link.clone()} {dispatcher} />
            } else {
                <div class="heading">
                    <h1 tabindex="-1">{ View::Java.title() }</h1>
                    <p class="hint">{ "Your code never leaves this browser." }</p>
                    <ShareButton epoch={program.epoch} {dispatcher} link={(*link).clone()} />
                </div>
            }
            <DropZone class={classes!("bench", front, has_picture.then_some("stepping"), (has_picture && *is_filling).then_some("filled"))} on_pick={&on_pick}>
                <RunBar run={run.cloned()} is_run_chosen={!program.has_chosen_another()} is_loading={readiness == Readiness::Loading} {on_action} on_start={&on_start} on_pick={&on_pick} />
                <div class="notices stack">
                    <Alerts messages={problems.all()} />
                    if let Some(seed) = settings.seed.filter(|_| settings.cargo.is_none()) {
                        <div class="note row">
                            <span>{ format!("The link’s seed, {seed}, makes every run draw the same numbers.") }</span>
                            <Button label="Use new draws" look={Look::Quiet} on_press={link.setter(SEED).reform(|()| None)} />
                        </div>
                    }
                    <Notices news={News::of(&workshop, readiness)} {dispatcher} {on_action} />
                </div>
                <div class="source">
                    <div class="panel code">
                        <FileTabs files={FileList::of(program)} {on_action} {on_add} {on_rename} />
                        <Editor state={EditorState::of(program)} {dispatcher} {on_action} />
                        <ProblemList problems={ListedProblems::of(program, (*mendable_cause).clone())} {on_action} />
                        if stepping.is_none() {
                            <LaunchControls
                                entries={program.entries.clone()}
                                main={program.target().map(|target| target.label.clone())}
                                {on_action}
                            />
                            if program.shows_pad() {
                                <CodePad pad={PadLines::of(program)} on_change={on_pad} on_close={doing(on_action, Action::HidePad)} />
                            }
                        }
                        <SymbolRow />
                    </div>
                    if let Some(run) = run.filter(|_| stepping.is_some()) {
                        <Steps run={run.clone()} breakpoints={program.breakpoints()} {on_action} is_predicting={link.is_on(PREDICT)} />
                    }
                </div>
                <PaneBar {panes} chosen={program.pane} front={program.front()} has_picture={drawing.is_some()} can_hand_in={program.review.task.as_ref().is_some_and(Task::is_handed_in)} {dispatcher} {on_action} />
                if let Some(task) = program.review.task.clone().filter(|_| program.pane == Pane::Task) {
                    <TaskPane key={program.generation} {task} work={WorkOnTask::of(&workshop)} {dispatcher} />
                } else if let Some(row) = student.filter(|_| program.pane == Pane::Verdicts && program.is_locked) {
                    <MarksPane {class} {row} review={program.review.clone()} {on_action} />
                } else if program.pane == Pane::Verdicts {
                    <Checks review={program.review.clone()} title={program.draft.title().to_owned()} has_tests={program.entries.targets.iter().any(|target| target.is_tests)} {on_action} />
                } else {
                    if let Some((scene, focus)) = drawing {
                        <MemoryDrawing {scene} {focus} is_filling={*is_filling} {on_fill} {on_action} />
                    }
                    <RunConsole run={run.cloned()} {on_action} />
                }
            </DropZone>
            <ProgramsSheet
                generation={program.generation}
                name={program.draft.name.clone()}
                arguments={project.arguments.clone()}
                drafts={ListedDrafts::of(&workshop)}
                {dispatcher}
                {on_action}
                {on_pick}
            />
        </div>
    }
}
