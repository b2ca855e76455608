//! The workshop's screen, put together.

use yew::prelude::*;

use super::{
    checks::Checks,
    console::RunConsole,
    editor::Editor,
    file_tabs::FileTabs,
    launch::LaunchControls,
    memory::MemoryDrawing,
    opening::{DropZone, use_opening},
    problems::ProblemList,
    programs::ProgramsSheet,
    run_bar::RunBar,
    sentence::Sentence,
    share::ShareButton,
    steps::Steps,
    use_workbench::WorkbenchHandle,
};
use crate::{
    browser::{focus, java_engine::Readiness},
    components::{
        hooks::use_link,
        parts::{Alert, Alerts, Button},
    },
    link::{
        PREDICT, View,
        java::{JavaSettings, unloaded},
    },
    text::{listed, quoted},
    workshop::{
        desk::{Action, Edit},
        project::File,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct WorkshopScreenProps {
    pub handle: WorkbenchHandle,
}

#[component]
pub(super) fn WorkshopScreen(WorkshopScreenProps { handle }: &WorkshopScreenProps) -> Html {
    let link = use_link(View::Java);
    let (settings, problems) = JavaSettings::read(&link);
    use_effect_with(link.visit, {
        let (handle, link) = (handle.clone(), link.clone());
        move |_| handle.ask(|workbench| workbench.follow(&link))
    });
    let was_as_linked = use_mut_ref(|| false);
    use_effect_with(handle.read().is_as_linked, {
        let link = link.clone();
        move |&is_as_linked| {
            if was_as_linked.replace(is_as_linked) && !is_as_linked {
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
    let on_pick = use_opening(handle);

    let on_start = {
        let handle = handle.clone();
        Callback::from(move |step| handle.ask(|workbench| workbench.start(settings.seed, step)))
    };
    let onkeydown = {
        let on_start = on_start.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
                on_start.emit(None);
            }
        }
    };
    let workbench = handle.read();
    let run = workbench.desk.execution.as_ref();
    let stepping = run.and_then(|run| run.stepping.as_ref());

    html! {
        <div class="workshop-screen stack" {onkeydown}>
            <div class="heading">
                <h1 tabindex="-1">{ View::Java.title() }</h1>
                <p class="hint">{ "Your code never leaves this browser." }</p>
                <ShareButton {handle} link={(*link).clone()} />
            </div>
            <DropZone class={classes!("bench", stepping.is_some().then_some("stepping"))} on_pick={&on_pick}>
                <RunBar {handle} on_start={&on_start} on_pick={&on_pick} />
                <div class="notices stack">
                    <Alerts messages={problems.all()} />
                    <Troubles {handle} />
                </div>
                <div class="panel code">
                    <FileTabs {handle} />
                    <Editor {handle} />
                    <ProblemList {handle} />
                    if stepping.is_some() {
                        <Steps {handle} is_predicting={link.is_on(PREDICT)} />
                    } else {
                        <LaunchControls {handle} on_run={on_start.reform(|()| None)} />
                    }
                </div>
                if let Some(stepping) = stepping {
                    <MemoryDrawing
                        scene={stepping.scene.clone()}
                        focus={stepping.focus.clone()}
                        on_action={handle.on_action()}
                    />
                }
                if workbench.desk.review.is_open {
                    <Checks {handle} />
                } else {
                    <RunConsole {handle} />
                }
            </DropZone>
            <ProgramsSheet {handle} {on_pick} />
        </div>
    }
}

#[component]
fn Troubles(WorkshopScreenProps { handle }: &WorkshopScreenProps) -> Html {
    let workbench = handle.read();
    let restart = {
        let handle = handle.clone();
        move |()| handle.restart_engine()
    };
    let written = workbench.desk.execution.as_ref().map_or(&[][..], |run| run.written());
    html! {
        <>
            if let Some(refusal) = &workbench.refusal {
                <Alert message={refusal.to_string()} />
            }
            if let Some(failure) = &workbench.desk.review.shown {
                <p class="note failure" role="status" aria-label="The failure" tabindex="0"><Sentence text={failure.detail.clone()} /></p>
            }
            if workbench.is_unsaved() {
                <Alert message="This browser’s storage is blocked or full, so your changes are not saved. They stay here until you close the page. Download them, under Programs." />
            }
            if handle.readiness() == Readiness::Failed {
                <div class="alert row" role="alert">
                    { "Java could not be loaded, or has crashed. Your code is safe." }
                    <Button label="Try again" on_press={restart} />
                </div>
            }
            if !written.is_empty() {
                <div class="note row">
                    { format!("The program wrote {}.", listed_files(written)) }
                    <Button label="Keep what it wrote" on_press={handle.doing(Action::Edit(Edit::KeepWritten))} />
                </div>
            }
        </>
    }
}

fn listed_files(files: &[File]) -> String {
    listed(&files.iter().map(|file| quoted(&file.name)).collect::<Vec<_>>(), "and")
}
