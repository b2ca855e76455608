//! A class's check, which goes on while the teacher looks at one student's code.

use std::{cell::RefCell, rc::Rc};

use assignments::UNRECOGNISED;
use java_protocol::{Reply, Request};
use marking::{
    assignment::Assignment,
    class::{Intake, Submission},
    class_results::{ClassResults, Row},
    rehearsal::Mistake,
};
use project::decoding::Encoding;
use text::InputError;
use wasm_bindgen_futures::spawn_local;
use yew::{html::ImplicitClone, prelude::*};

use super::assignment_files::read_assignment;
use crate::{
    browser::{checker_pool::CheckerPool, files::Picked, java_errand},
    workshop::task::{Origin, Task},
};

const NOT_LOADED: &str =
    "Java could not be loaded. Check the connection, and open the files again.";

#[derive(Default)]
struct ClassCheck {
    /// The teacher's whole copy. With none, each submission is recognised.
    task: Option<Task>,
    pool: Option<CheckerPool>,
    is_reading: bool,
    refusal: Option<InputError>,
    /// Those of the last assignment to be refused.
    mistakes: Vec<Mistake>,
}

#[derive(Clone)]
pub(super) struct ClassHandle {
    check: Rc<RefCell<ClassCheck>>,
    /// The check changes in place, so this counts its changes.
    revision: UseReducerHandle<Revision>,
}

#[derive(Default, PartialEq)]
struct Revision(u64);

impl Reducible for Revision {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Rc::new(Revision(self.0 + 1))
    }
}

impl ImplicitClone for ClassHandle {}

impl PartialEq for ClassHandle {
    fn eq(&self, other: &ClassHandle) -> bool {
        Rc::ptr_eq(&self.check, &other.check) && self.revision == other.revision
    }
}

#[hook]
pub(super) fn use_class() -> ClassHandle {
    ClassHandle {
        check: use_mut_ref(ClassCheck::default),
        revision: use_reducer(Revision::default),
    }
}

impl ClassHandle {
    /// None until a class has been opened.
    pub(super) fn results<T>(&self, read: impl FnOnce(&ClassResults) -> T) -> Option<T> {
        self.check.borrow().pool.as_ref().map(|pool| read(&pool.results()))
    }

    pub(super) fn status(&self) -> String {
        match self.check.borrow().is_reading {
            true => "Checking: reading the files".into(),
            false => self.results(ClassResults::status).unwrap_or_default(),
        }
    }

    pub(super) fn refusal(&self) -> Option<String> {
        let check = self.check.borrow();
        let has_failed = check.pool.as_ref().is_some_and(CheckerPool::has_failed_to_load);
        check.refusal.as_ref().map(ToString::to_string).or(has_failed.then(|| NOT_LOADED.into()))
    }

    pub(super) fn on_cancel(&self) -> Callback<()> {
        let check = self.check.clone();
        Callback::from(move |()| check.borrow().pool.iter().for_each(CheckerPool::cancel))
    }

    pub(super) fn on_pick(&self, encoding: Option<&'static Encoding>) -> Callback<Picked> {
        let handle = self.clone();
        Callback::from(move |picked| spawn_local(handle.clone().open(picked, encoding)))
    }

    pub(super) fn assignment_title(&self) -> Option<String> {
        self.check.borrow().task.as_ref().map(|task| task.name().to_owned())
    }

    pub(super) fn mistakes(&self) -> Vec<Mistake> {
        self.check.borrow().mistakes.clone()
    }

    /// What some work is marked by.
    pub(super) fn task_for(&self, submission: &Submission) -> Option<Task> {
        self.check.borrow().task.clone().or_else(|| Task::recognised(&submission.files))
    }

    /// Marks by this assignment from now on, and marks again any class that is open.
    pub(super) fn choose(&self, assignment: Assignment) {
        spawn_local(self.clone().take_up(async { Ok(assignment) }));
    }

    pub(super) fn on_pick_assignment(&self) -> Callback<Picked> {
        let handle = self.clone();
        Callback::from(move |picked| spawn_local(handle.clone().take_up(read_assignment(picked))))
    }

    pub(super) fn on_forget_assignment(&self) -> Callback<()> {
        let handle = self.clone();
        Callback::from(move |()| handle.set_task(None))
    }

    fn change(&self, change: impl FnOnce(&mut ClassCheck)) {
        change(&mut self.check.borrow_mut());
        self.revision.dispatch(());
    }

    fn begin_reading(&self) {
        self.change(|check| {
            check.is_reading = true;
            check.refusal = None;
            check.mistakes.clear();
        });
    }

    /// Files that are refused leave the last class's results as they are.
    async fn open(self, picked: Picked, encoding: Option<&'static Encoding>) {
        self.begin_reading();
        match read(picked, encoding).await {
            Ok(submissions) => self.mark(submissions),
            Err(refusal) => self.change(|check| check.refusal = Some(refusal)),
        }
        self.change(|check| check.is_reading = false);
    }

    /// An assignment with a mistake is refused before anyone is marked by it.
    async fn take_up(self, reading: impl Future<Output = Result<Assignment, InputError>>) {
        self.begin_reading();
        match reading.await {
            Ok(assignment) => {
                match java_errand::ask(Request::Judge(assignment.clone(), Vec::new())).await {
                    Some(Reply::Judged(Ok(_))) => {
                        self.set_task(Some(Task::new(Origin::Borrowed, assignment)))
                    }
                    Some(Reply::Judged(Err(mistakes))) => {
                        self.change(|check| check.mistakes = mistakes)
                    }
                    _ => self.change(|check| check.refusal = Some(InputError(NOT_LOADED.into()))),
                }
            }
            Err(refusal) => self.change(|check| check.refusal = Some(refusal)),
        }
        self.change(|check| check.is_reading = false);
    }

    fn set_task(&self, task: Option<Task>) {
        self.change(|check| check.task = task);
        let submissions = |results: &ClassResults| {
            results.rows.iter().map(|row| row.submission.clone()).collect()
        };
        if let Some(submissions) = self.results(submissions) {
            self.mark(submissions);
        }
    }

    fn mark(&self, submissions: Vec<Submission>) {
        let row = |submission: Submission| {
            let task = self.task_for(&submission);
            let assignment = task.as_ref().map(|task| task.name().to_owned()).unwrap_or_default();
            let report = task.is_none().then(|| submission.without_assignment(UNRECOGNISED));
            (Row { submission, assignment, report }, task.map(|task| task.assignment))
        };
        let (rows, assignments) = submissions.into_iter().map(row).unzip();
        let revision = self.revision.dispatcher();
        let on_change = Callback::from(move |()| revision.dispatch(()));
        let pool = CheckerPool::start(ClassResults::new(rows), assignments, on_change);
        self.change(|check| check.pool = Some(pool));
    }
}

async fn read(
    picked: Picked,
    encoding: Option<&'static Encoding>,
) -> Result<Vec<Submission>, InputError> {
    let mut intake = Intake::new(encoding);
    for (path, bytes) in picked.read(|path, size| intake.wants(path, size as u64)).await? {
        intake.add(&path, &bytes)?;
    }
    intake.submissions()
}
