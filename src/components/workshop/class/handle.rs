//! The class that is open, wired to its workers and to storage. It is marked on while the teacher
//! looks at one student's code.

mod opening;
mod storing;

use std::{
    cell::{Cell, Ref, RefCell},
    rc::Rc,
};

use gloo_timers::callback::Timeout;
use marking::{
    assignment::Assignment, class::Layout, markbook::Marks, rehearsal::Mistake, report::Points,
};
use project::decoding::ENCODINGS;
use text::InputError;
use wasm_bindgen_futures::spawn_local;
use yew::{html::ImplicitClone, prelude::*};

use crate::{
    browser::{
        checker_pool::{CheckerPool, PoolNews},
        class_errand,
        files::Picked,
    },
    classes::{Change, Heading, MarkedClass, Record},
};

const NOT_LOADED: &str = "Java could not be loaded. Check the connection, and try again.";
/// Verdicts can come faster than a large grid can be drawn.
const MILLISECONDS_BETWEEN_REDRAWS: u32 = 250;

#[derive(Default)]
pub(in crate::components) struct ClassState {
    pub(super) class: Option<MarkedClass>,
    /// What marks the next class that is opened, which is also what marks the open one.
    pub(super) assignment: Option<Rc<Assignment>>,
    /// An assignment of which the teacher has yet to say whether it is for the open class.
    pub(super) offered: Option<Rc<Assignment>>,
    /// Those of the last assignment to be refused.
    pub(super) mistakes: Vec<Mistake>,
    /// The last files to be opened, which can be read again in another way.
    source: Option<Source>,
    /// The ways to group them, while only the teacher can tell which is right.
    pub(super) unclear: Vec<Layout>,
    /// A place among the encodings.
    pub(super) encoding: Option<usize>,
    /// Groups of rows.
    pub(super) alike: Vec<Vec<usize>>,
    /// Each stored class's id and heading, the latest first. A later version's has no heading.
    pub(super) kept: Vec<(String, Option<Heading>)>,
    /// The ids and records of what was last deleted, until the page closes.
    pub(super) deleted: Vec<(String, Vec<Record>)>,
    pub(super) is_unsaved: bool,
    pub(super) has_loaded: bool,
    pub(super) is_reading: bool,
    pub(super) refusal: Option<InputError>,
    pub(super) notice: Option<String>,
    pool: Option<CheckerPool>,
}

#[derive(Clone)]
struct Source {
    picked: Picked,
    layouts: Vec<Layout>,
    /// The id of the class that was made of it.
    class: Option<String>,
}

struct Wiring {
    state: RefCell<ClassState>,
    is_awake: Cell<bool>,
    /// Counts what has been opened, so that a slow zip does not replace a later one.
    openings: Cell<u32>,
    /// The same for assignments, which may still be on their way when a class is opened.
    choosings: Cell<u32>,
    revision: Cell<u64>,
    redraw: UseForceUpdateHandle,
    redraw_timer: RefCell<Option<Timeout>>,
}

/// The class as of one change.
#[derive(Clone)]
pub(in crate::components) struct ClassHandle {
    wiring: Rc<Wiring>,
    revision: u64,
}

impl ImplicitClone for ClassHandle {}

impl PartialEq for ClassHandle {
    fn eq(&self, other: &ClassHandle) -> bool {
        Rc::ptr_eq(&self.wiring, &other.wiring) && self.revision == other.revision
    }
}

#[hook]
pub(in crate::components) fn use_class() -> ClassHandle {
    let redraw = use_force_update();
    let wiring = use_memo((), |()| Wiring {
        state: RefCell::default(),
        is_awake: Cell::new(false),
        openings: Cell::new(0),
        choosings: Cell::new(0),
        revision: Cell::new(0),
        redraw,
        redraw_timer: RefCell::default(),
    });
    ClassHandle { revision: wiring.revision.get(), wiring }
}

impl ClassState {
    pub(super) fn is_running(&self) -> bool {
        self.pool.is_some()
    }

    pub(super) fn status(&self) -> String {
        match &self.class {
            _ if self.is_reading => "Checking: reading the files".into(),
            Some(class) => class.markbook.status(self.is_running()),
            None => String::new(),
        }
    }

    /// The ways in which the open class could be grouped, if its files are still at hand.
    pub(super) fn layouts(&self) -> &[Layout] {
        self.source_of_class().map_or(&[], |source| &source.layouts)
    }

    fn source_of_class(&self) -> Option<&Source> {
        let id = &self.class.as_ref()?.id;
        self.source.as_ref().filter(|source| source.class.as_ref() == Some(id))
    }
}

impl ClassHandle {
    pub(super) fn read(&self) -> Ref<'_, ClassState> {
        self.wiring.state.borrow()
    }

    pub(super) fn callback<T>(&self, act: impl Fn(&ClassHandle, T) + 'static) -> Callback<T> {
        let handle = self.clone();
        Callback::from(move |value| act(&handle, value))
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut ClassState) -> T) -> T {
        let result = change(&mut self.wiring.state.borrow_mut());
        self.redraw();
        result
    }

    fn redraw(&self) {
        self.wiring.redraw_timer.take();
        self.wiring.revision.update(|revision| revision + 1);
        self.wiring.redraw.force_update();
    }

    fn redraw_soon(&self) {
        let handle = self.clone();
        let timer = || Timeout::new(MILLISECONDS_BETWEEN_REDRAWS, move || handle.redraw());
        self.wiring.redraw_timer.borrow_mut().get_or_insert_with(timer);
    }

    pub(super) fn edit_marks(&self, row: usize, edit: impl FnOnce(&mut Marks)) {
        self.make(|class| class.editing(row, edit));
    }

    pub(super) fn set_own_worth(&self, points: Points) {
        self.make(|_| vec![Change::OwnWorth(points)]);
    }

    pub(super) fn mark_again(&self) {
        let assignment = self.read().assignment.clone();
        self.mark_by(assignment);
    }

    /// From now on, and the open class again.
    pub(super) fn mark_by(&self, assignment: Option<Rc<Assignment>>) {
        self.change(|state| {
            state.assignment = assignment.clone();
            state.offered = None;
        });
        self.make(|class| vec![class.marking_by(assignment)]);
    }

    /// Makes the teacher's changes to the open class, and marks what they leave unmarked.
    fn make(&self, changes: impl FnOnce(&MarkedClass) -> Vec<Change>) {
        let changes = self.read().class.as_ref().map(changes).unwrap_or_default();
        let is_new_round = changes.iter().any(|own| matches!(own, Change::Marking { .. }));
        let unmarks = changes.iter().any(|own| matches!(own, Change::Verdicts { .. }));
        self.apply_and_store(changes);
        if is_new_round {
            self.find_alike();
        }
        if is_new_round || unmarks {
            self.mark_the_rest();
        }
        self.redraw();
    }

    pub(super) fn mark_the_rest(&self) {
        let jobs = self.read().class.as_ref().map(MarkedClass::jobs).unwrap_or_default();
        let has_jobs = !jobs.is_empty();
        let pool = has_jobs.then(|| CheckerPool::start(jobs, self.callback(Self::hear))).flatten();
        self.change(|state| {
            state.refusal = (has_jobs && pool.is_none()).then(|| InputError(NOT_LOADED.into()));
            state.pool = pool;
        });
    }

    pub(super) fn cancel(&self) {
        self.wiring.openings.update(|count| count + 1);
        self.wiring.choosings.update(|count| count + 1);
        self.change(|state| {
            state.pool = None;
            state.is_reading = false;
        });
    }

    fn hear(&self, news: PoolNews) {
        let PoolNews::Marked(row, report) = news else {
            return self.change(|state| {
                state.pool = None;
                state.refusal = Some(InputError(NOT_LOADED.into()));
            });
        };
        let round = self.read().class.as_ref().map_or(0, |class| class.round);
        self.apply_and_store(vec![Change::Verdicts { row, round, report: Some(report) }]);
        self.note_progress();
    }

    fn note_progress(&self) {
        let is_done = |class: &MarkedClass| class.markbook.done() == class.markbook.rows.len();
        if self.read().class.as_ref().is_none_or(is_done) {
            self.change(|state| state.pool = None);
        } else {
            self.redraw_soon();
        }
    }

    /// Shows a class, or none, and leaves it to the caller to store or mark it.
    fn show(&self, class: Option<MarkedClass>) {
        storing::note_open(class.as_ref());
        self.change(|state| {
            if let Some(class) = &class {
                state.assignment = class.assignment.clone();
                let name = class.heading.encoding.as_deref();
                let chosen = ENCODINGS.iter().position(|(_, own)| Some(own.name()) == name);
                state.encoding = chosen.or(state.encoding);
            }
            state.class = class;
            state.pool = None;
            state.offered = None;
            state.notice = None;
            state.is_unsaved = false;
        });
        self.find_alike();
    }

    fn find_alike(&self) {
        self.change(|state| state.alike.clear());
        let state = self.read();
        let Some(class) = state.class.as_ref().filter(|own| own.markbook.rows.len() > 1) else {
            return;
        };
        let submissions = class.markbook.rows.iter().map(|row| row.files()).collect();
        let finding = class_errand::find_alike(submissions, class.handed_out());
        let asked_of = (class.id.clone(), class.round);
        let handle = self.clone();
        spawn_local(async move {
            let alike = finding.await.unwrap_or_default();
            handle.change(|state| {
                if state.class.as_ref().map(|own| (own.id.clone(), own.round)) == Some(asked_of) {
                    state.alike = alike;
                }
            });
        });
    }
}
