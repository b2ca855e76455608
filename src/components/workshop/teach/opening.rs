//! An assignment, or a solution, from the teacher's disk.

use marking::assignment::{Assignment, Part};
use project::chosen_files::ChosenFiles;
use text::{InputError, counted, quoted};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::desk::{Desk, DeskProps};
use crate::{
    browser::files::Picked,
    components::{
        parts::Button,
        workshop::{assignment_files::read_assignment, opening::FilePicker},
    },
    link::teach::Step,
    teach::{files::belongs_in_a_solution, progress::first_unbegun, shelf},
};

/// The ways to begin other than with a blank page.
#[component]
pub(super) fn WaysIn(DeskProps { desk }: &DeskProps) -> Html {
    let on_pick = on_assignment_picked(desk);
    html! {
        <>
            <FilePicker label="Open assignment" on_pick={&on_pick} />
            <FilePicker {on_pick} takes_folder=true />
            <Button label="See an example" class="sheet-button" on_press={desk.callback(|desk, ()| open(desk, shelf::example(), Step::Task))} />
        </>
    }
}

pub(super) fn on_assignment_picked(desk: &Desk) -> Callback<Picked> {
    desk.callback(|desk, picked| {
        let desk = desk.clone();
        spawn_local(async move {
            match read_assignment(picked).await {
                Ok(assignment) => {
                    let step = first_unbegun(&assignment);
                    let news = format!("Opened {}.", counted(assignment.files.len(), "file"));
                    open(&desk, assignment, step);
                    if step == Step::Task {
                        let news = format!(
                            "{news} There is no README among them, so write the task here."
                        );
                        desk.dispatcher().change(|workshop| workshop.notice = Some(news));
                    }
                }
                Err(refusal) => refuse(&desk, refusal),
            }
        });
    })
}

fn open(desk: &Desk, assignment: Assignment, step: Step) {
    desk.dispatcher().change(|workshop| shelf::open(workshop, assignment));
    desk.on_step.emit(step);
}

fn refuse(desk: &Desk, refusal: InputError) {
    desk.dispatcher().change(|workshop| workshop.refusal = Some(refusal));
}

pub(super) fn on_solution_picked(desk: &Desk) -> Callback<Picked> {
    desk.callback(|desk, picked| {
        let desk = desk.clone();
        spawn_local(async move {
            match read_solution(picked).await {
                Ok(files) => desk.discard("The solution was replaced.".into(), |assignment| {
                    assignment.set_part(Part::Solution, files);
                }),
                Err(refusal) => refuse(&desk, refusal),
            }
        });
    })
}

async fn read_solution(picked: Picked) -> Result<Vec<project::File>, InputError> {
    let mut chosen = ChosenFiles::default();
    let is_wanted = |path: &str, size| Ok(belongs_in_a_solution(path) && chosen.wants(path, size)?);
    for (path, bytes) in picked.read(is_wanted).await? {
        chosen.add(&path, bytes)?;
    }
    chosen.require_java()?;
    let project = chosen.project(None).map_err(|file| {
        InputError(format!("In {}, {}. Save it as UTF-8.", quoted(&file.name), file.error))
    })?;
    Ok(project.files)
}
