//! Opening an assignment, on the student's own work if there is some.

use std::rc::Rc;

use exercises::Ticks;
use marking::assignment::Assignment;
use text::{InputError, quoted};

use super::WorkshopState;
use crate::workshop::{
    draft::Draft,
    given,
    review::Success,
    task::{Origin, Task},
};

impl WorkshopState {
    pub(super) fn open_linked_task(&mut self, task: Task) {
        self.open_task(task);
        self.is_as_linked = true;
    }

    pub(crate) fn open_assignment_from_disk(
        &mut self,
        copy: Result<Assignment, InputError>,
        had_secrets: bool,
    ) {
        self.is_opening = false;
        match copy {
            Ok(copy) => {
                self.open_task(Task::new(Origin::Sent, copy));
                if had_secrets {
                    let news = "That was the teacher’s copy. This is the students’, without its solution and hidden checks.";
                    self.notice = Some(news.into());
                }
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    /// It takes a students' copy. One that the site does not hold is kept at once.
    fn open_task(&mut self, task: Task) {
        let work = self.drafts.kept().into_iter().find(|draft| draft.is_work_on(&task)).cloned();
        if let Some(work) = work {
            self.open(work);
            self.correct(task);
            return;
        }
        let is_the_sites = task.origin.is_the_sites();
        self.open(Rc::new(Draft::starting(self.browser.new_id(), task)));
        if !is_the_sites {
            self.save();
        }
    }

    /// Gives the open draft this version of its assignment.
    fn correct(&mut self, mut task: Task) {
        let Some(earlier) = self.program.draft.task() else { return };
        if task.origin == Origin::Sent {
            task.origin = earlier.origin.clone();
        }
        if task == earlier {
            return;
        }
        let has_changed = task.assignment != earlier.assignment;
        self.program.adopt(Rc::new(Draft::clone(&self.program.draft).corrected(task)));
        let is_as_linked = self.is_as_linked;
        self.save();
        self.is_as_linked = is_as_linked;
        if has_changed {
            let news = "The assignment has changed since you last opened it. Your own work is as you left it.";
            self.notice = Some(news.into());
        }
    }

    /// Opens the copy that was kept, if any, so that nobody waits for the network or needs it.
    pub(crate) fn expect_task(&mut self, origin: Origin) {
        let drafts = [self.drafts.kept(), self.drafts.deleted()].concat();
        let mut tasks = drafts.into_iter().filter_map(|draft| draft.assignment.as_ref());
        match tasks.find(|task| task.origin == origin).cloned() {
            Some(kept) => self.open_linked_task(kept),
            None => self.is_opening = true,
        }
        self.awaited = Some(origin);
    }

    /// It is dropped if something else has been opened since it was asked for.
    pub(crate) fn hear_task(&mut self, origin: Origin, fetched: Result<Assignment, InputError>) {
        if self.awaited.take_if(|awaited| *awaited == origin).is_none() {
            return;
        }
        let has_no_copy = std::mem::take(&mut self.is_opening);
        match fetched.map(|assignment| Task::new(origin, assignment)) {
            Ok(task) if has_no_copy => self.open_linked_task(task),
            Ok(task) => self.correct(task),
            Err(refusal) if has_no_copy => self.refusal = Some(refusal),
            Err(why) => {
                self.notice = Some(format!("This is the assignment as you last had it. {why}"))
            }
        }
    }

    /// Where every check has just passed, ticks the exercise and finds the next.
    pub(super) fn note_success(&mut self) {
        let review = &mut self.program.review;
        let has_passed = review.report.as_ref().is_some_and(|report| report.is_all_passed());
        let Some(task) = review.task.as_ref().filter(|_| has_passed) else { return };
        let store = &*self.browser.local_storage;
        let solved = task.exercise();
        review.success = Some(Success {
            solved,
            is_tick_lost: solved.is_some_and(|solved| Ticks::of(solved).add_to(store).is_err()),
            next: Ticks::kept_in(store).next_after(solved),
        });
    }

    /// The name and bytes of a zip of the student's own files.
    pub(crate) fn hand_in(&mut self) -> Option<(String, Vec<u8>)> {
        let assignment = &self.program.review.task.as_ref()?.assignment;
        let name = format!("{}.zip", self.program.draft.title());
        let bytes = given::handed_in(assignment, self.program.project());
        self.notice = Some(format!(
            "Your files are in the download {}. Nothing has been sent: give it to your teacher.",
            quoted(&name)
        ));
        Some((name, bytes))
    }

    /// Files that were written elsewhere join the open assignment, if they are named as it asks.
    pub(super) fn on_the_open_task(&self, draft: Draft) -> Draft {
        // The built-in ones are recognised, whatever is open.
        match self.program.draft.assignment.clone() {
            Some(task) if task.is_answered_in(&draft.project.files) => draft.answering(task),
            _ => draft,
        }
    }
}
