//! The workshop's screen, put together.

use yew::prelude::*;

use super::{
    checks::Checks,
    console::RunConsole,
    editor::Editor,
    file_tabs::FileTabs,
    launch::LaunchControls,
    memory::MemoryDrawing,
    notices::Notices,
    opening::{DropZone, use_opening},
    problems::ProblemList,
    programs::ProgramsSheet,
    run_bar::RunBar,
    share::ShareButton,
    steps::Steps,
    use_workbench::WorkbenchHandle,
};
use crate::{
    browser::focus,
    components::{
        hooks::{use_focus_kept, use_link},
        parts::{Alerts, Button, Look},
    },
    link::{
        PREDICT, SEED, View,
        java::{JavaSettings, unloaded},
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
        let seed = settings.seed;
        Callback::from(move |step| handle.ask(|workbench| workbench.start(seed, step)))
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
    let questions = (
        workbench.undecoded.is_some(),
        workbench.notice.is_some(),
        workbench.is_backup_due(),
        settings.seed,
    );
    let screen = use_focus_kept(questions, ".run-bar button");

    html! {
        <div ref={screen} class="workshop-screen stack" {onkeydown}>
            <div class="heading">
                <h1 tabindex="-1">{ View::Java.title() }</h1>
                <p class="hint">{ "Your code never leaves this browser." }</p>
                <ShareButton {handle} link={(*link).clone()} />
            </div>
            <DropZone class={classes!("bench", stepping.is_some().then_some("stepping"))} on_pick={&on_pick}>
                <RunBar {handle} on_start={&on_start} on_pick={&on_pick} />
                <div class="notices stack">
                    <Alerts messages={problems.all()} />
                    if let Some(seed) = settings.seed.filter(|_| settings.cargo.is_none()) {
                        <div class="note row">
                            <span>{ format!("The link’s seed, {seed}, makes every run draw the same numbers.") }</span>
                            <Button label="Use new draws" look={Look::Quiet} on_press={link.setter(SEED).reform(|()| None)} />
                        </div>
                    }
                    <Notices {handle} />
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
