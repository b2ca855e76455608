//! Changing the open assignment, and taking a change back.

use java_protocol::Request;
use marking::assignment::{Assignment, TASK};
use project::File;

use super::shelf::{assignment_in, is_untouched};
use crate::workshop::{
    draft::Draft,
    open_program::{Action, Edit},
    state::WorkshopState,
};

/// A change that took something away.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Loss {
    /// Plain words, with code between backticks.
    pub message: String,
    draft: String,
    gone: Vec<File>,
    come: Vec<File>,
}

/// For a change that loses nothing.
pub(crate) fn change<T>(
    workshop: &mut WorkshopState,
    make: impl FnOnce(&mut Assignment) -> T,
) -> T {
    let mut assignment = assignment_in(workshop);
    let result = make(&mut assignment);
    put(workshop, assignment, Vec::new());
    result
}

/// What goes stays among the draft's removed files. None if that is nothing of the teacher's.
pub(crate) fn discard(
    workshop: &mut WorkshopState,
    message: String,
    make: impl FnOnce(&mut Assignment),
) -> Option<Loss> {
    let before = assignment_in(workshop);
    let mut after = before.clone();
    make(&mut after);
    let only_in = |one: &Assignment, other: &Assignment| -> Vec<File> {
        one.files.iter().filter(|file| !other.files.contains(file)).cloned().collect()
    };
    let (gone, come) = (only_in(&before, &after), only_in(&after, &before));
    let set_aside: Vec<_> = gone.iter().filter(|file| !is_untouched(file)).cloned().collect();
    let is_lossless = set_aside.is_empty() && !come.is_empty();
    put(workshop, after, set_aside);
    let draft = workshop.program.draft.id.clone();
    (!is_lossless && !gone.is_empty()).then_some(Loss { message, draft, gone, come })
}

fn put(workshop: &mut WorkshopState, assignment: Assignment, set_aside: Vec<File>) {
    act(workshop, Action::Edit(Edit::Files { files: assignment.files, set_aside }));
}

/// As the workshop does, and the draft's name follows the task's title.
pub(crate) fn act(workshop: &mut WorkshopState, action: Action) -> Option<Request> {
    let before = workshop.program.draft.clone();
    let request = workshop.act(action);
    let draft = &workshop.program.draft;
    if draft.changed != before.changed {
        let title = title_of(draft);
        if draft.name.is_empty() || title != title_of(&before) {
            workshop.act(Action::Edit(Edit::Name(title)));
        }
    }
    request
}

fn title_of(draft: &Draft) -> String {
    let task = draft.project.files.iter().filter(|file| file.name == TASK);
    Assignment { files: task.cloned().collect() }.title().to_owned()
}

impl Loss {
    /// Not once its files have changed again, since that would lose the later change.
    pub(crate) fn can_be_undone(&self, workshop: &WorkshopState) -> bool {
        let files = &workshop.program.project().files;
        let is_in_the_way = |file: &File| {
            !self.come.contains(file) && self.gone.iter().any(|gone| gone.name == file.name)
        };
        workshop.program.draft.id == self.draft
            && self.come.iter().all(|file| files.contains(file))
            && !files.iter().any(is_in_the_way)
    }

    pub(crate) fn undo(&self, workshop: &mut WorkshopState) {
        if self.can_be_undone(workshop) {
            change(workshop, |assignment| {
                assignment.files.retain(|file| !self.come.contains(file));
                assignment.files.extend(self.gone.iter().cloned());
            });
        }
    }
}
