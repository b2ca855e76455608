//! The class's screen, put together.

use project::decoding::ENCODINGS;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    ClassHandle,
    assignment_bar::AssignmentBar,
    downloads::Downloads,
    findings::{Alike, CommonFaults, MarkedBelowAPass},
    grid::Grid,
    kept_classes::{Deleted, KeptClasses, Unsaved},
    reading::{LayoutQuestion, Reading},
};
use crate::{
    browser::focus,
    components::{
        hooks::{use_focus_kept, use_link},
        parts::{Alert, Alerts, Button, Look, Menu},
        workshop::{
            encoding_question::encoding_names,
            opening::{DropZone, FilePicker},
        },
    },
    link::{Link, View},
};

#[derive(PartialEq, Properties)]
pub(in crate::components) struct ClassProps {
    pub class: ClassHandle,
}

#[component]
pub(in crate::components) fn ClassScreen(ClassProps { class }: &ClassProps) -> Html {
    let link = use_link(View::JavaCheck);
    use_effect_with((), {
        let class = class.clone();
        |()| {
            spawn_local(async move { class.wake().await });
            if !focus::is_lost() {
                focus::on_heading();
            }
        }
    });
    let state = class.read();
    let is_busy = state.is_running() || state.is_reading;
    let open = state.class.as_ref();
    let phase =
        (is_busy, open.map(|own| own.id.clone()), state.offered.is_some(), state.deleted.len());
    let screen = use_focus_kept(phase, "input");
    let on_pick = class.callback(ClassHandle::open_files);
    let progress = open.map(|own| (own.markbook.done(), own.markbook.rows.len()));
    let choose_encoding = class.callback(|class, at: usize| {
        class.choose_encoding(at.checked_sub(1).filter(|&at| at < ENCODINGS.len()));
    });

    html! {
        <div ref={screen}>
            <DropZone class={classes!("workshop-screen", "class", "stack")} on_pick={&on_pick}>
                <div class="heading">
                    <h1 tabindex="-1">{ View::JavaCheck.title() }</h1>
                    <p class="hint">{ "The work never leaves this browser." }</p>
                </div>
                <div class="toolbar">
                    <FilePicker on_pick={&on_pick} />
                    <FilePicker on_pick={&on_pick} takes_folder=true />
                    <div class="standing">
                        <p role="status" aria-label="Check status" aria-busy={is_busy.to_string()}>{ state.status() }</p>
                        if let Some((done, all)) = progress.filter(|_| state.is_running()) {
                            <progress aria-label="Submissions checked" value={done.to_string()} max={all.to_string()} />
                        }
                    </div>
                    if is_busy {
                        <Button label="Cancel" on_press={class.callback(|class, ()| class.cancel())} />
                    } else if progress.is_some_and(|(done, all)| done < all) {
                        <Button label="Mark the rest" on_press={class.callback(|class, ()| class.mark_the_rest())} />
                    } else if open.is_some() {
                        <Button label="Mark again" look={Look::Quiet} on_press={class.callback(|class, ()| class.mark_again())} />
                    }
                </div>
                <AssignmentBar {class} />
                <Alerts messages={link.problems().all()} />
                if let Some(refusal) = &state.refusal {
                    <Alert message={refusal.to_string()} />
                }
                <Unsaved {class} />
                <Deleted {class} />
                if let Some(notice) = &state.notice {
                    <p class="note" role="status" aria-label="Notice">{ notice }</p>
                }
                <MarkedBelowAPass {class} />
                if !state.unclear.is_empty() {
                    <LayoutQuestion {class} />
                }
                if let Some(open) = open {
                    <Reading {class} />
                    <Downloads key={open.id.clone()} {class} />
                    <Grid key={format!("grid {}", open.id)} {class} workshop={Link::to(View::Java).framed_like(&link)} />
                } else if state.has_loaded {
                    <div class="panel invitation">
                        <h2>{ "Drop one student’s work here, or a whole class’s" }</h2>
                        <p>{ "It takes Java files, a folder with a folder for each student, or the zip that Moodle, Canvas, Brightspace or Blackboard gives." }</p>
                        <p>{ "Each program is run against the assignment that you open above, or else the built-in one that it answers. You can then change any mark, add a comment, and fill in your gradebook." }</p>
                    </div>
                }
                <div class="about-class">
                    <CommonFaults {class} />
                    <Alike {class} workshop={Link::to(View::Java).framed_like(&link)} />
                    <KeptClasses {class} />
                </div>
                <div class="settings">
                    <Menu
                        id="encoding"
                        label="Encoding of files that are not UTF-8"
                        options={[vec!["Unknown: leave them unsure".to_owned()], encoding_names()].concat()}
                        chosen={state.encoding.map_or(0, |at| at + 1)}
                        on_choose={choose_encoding}
                    />
                </div>
            </DropZone>
        </div>
    }
}
