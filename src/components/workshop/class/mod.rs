//! Marking a class: the grid at `#/java/check`, and one student's work in the workshop.

mod assignment_bar;
mod downloads;
mod findings;
mod grid;
mod handle;
mod kept_classes;
mod marks_pane;
mod points_field;
mod reading;
mod screen;
mod student_bar;

pub(super) use handle::{ClassHandle, use_class};
pub(super) use marks_pane::MarksPane;
pub(super) use screen::ClassScreen;
pub(super) use student_bar::{StudentBar, use_student};
