//! Opening a class's files, and the assignment to mark them by.

use std::{cell::Cell, collections::BTreeSet, rc::Rc};

use class_worker::Unpacked;
use java_protocol::{Reply, Request};
use marking::{
    assignment::Assignment,
    class::{Class, Layout, UnclearLayout},
    markbook::{Marks, Row},
};
use project::decoding::ENCODINGS;
use text::{InputError, counted, listed};
use wasm_bindgen_futures::spawn_local;

use super::{ClassHandle, NOT_LOADED, Source};
use crate::{
    browser::{class_errand, files::Picked, fresh_seed, java_errand},
    classes::MarkedClass,
    components::workshop::assignment_files::read_assignment,
};

impl ClassHandle {
    pub(in crate::components) fn open_files(&self, picked: Picked) {
        spawn_local(self.clone().unpack(Source { picked, layouts: Vec::new(), class: None }, None));
    }

    /// Reads the last files again.
    pub(in crate::components) fn group_by(&self, layout: Option<Layout>) {
        if let Some(source) = self.read().source.clone() {
            spawn_local(self.clone().unpack(source, layout));
        }
    }

    pub(in crate::components) fn choose_encoding(&self, encoding: Option<usize>) {
        self.change(|state| state.encoding = encoding);
        let Some(layout) = self.read().class.as_ref().map(|class| class.work.layout) else {
            return;
        };
        if self.read().source_of_class().is_some() {
            self.group_by(Some(layout));
        } else {
            let advice = "Open the download again, to read it in that encoding.";
            self.change(|state| state.notice = Some(advice.into()));
        }
    }

    pub(in crate::components) fn choose_assignment(&self, assignment: Assignment) {
        spawn_local(self.clone().take_up(async { Ok(assignment) }));
    }

    pub(in crate::components) fn open_assignment(&self, picked: Picked) {
        spawn_local(self.clone().take_up(read_assignment(picked)));
    }

    /// The assignment that was offered is for a class still to be opened.
    pub(in crate::components) fn put_class_away(&self) {
        let offered = self.read().offered.clone();
        self.show(None);
        self.change(|state| state.assignment = offered);
    }

    /// None if it was refused, or if `turns` has moved on meanwhile.
    async fn reading<T>(
        &self,
        turns: &Cell<u32>,
        read: impl Future<Output = Result<T, InputError>>,
    ) -> Option<T> {
        turns.update(|count| count + 1);
        let turn = turns.get();
        self.wake().await;
        self.change(|state| {
            state.is_reading = true;
            state.refusal = None;
            state.mistakes.clear();
        });
        let outcome = read.await;
        if turns.get() != turn {
            return None;
        }
        self.change(|state| {
            state.is_reading = false;
            outcome.map_err(|refusal| state.refusal = Some(refusal)).ok()
        })
    }

    /// Files that are refused leave the open class as it is.
    async fn unpack(self, source: Source, layout: Option<Layout>) {
        let Source { picked, class: earlier, .. } = source;
        let name = picked.name().await.unwrap_or_default();
        let encoding = self.change(|state| {
            state.unclear.clear();
            state.encoding
        });
        let unpacking = class_errand::unpack(&picked, encoding, layout);
        let Some(Unpacked { class, layouts }) =
            self.reading(&self.wiring.openings, unpacking).await
        else {
            return;
        };
        let class = match class {
            Ok(work) => Some(self.take_in(name, work, earlier).await),
            Err(UnclearLayout(unclear)) => {
                self.change(|state| state.unclear = unclear);
                None
            }
        };
        self.change(|state| state.source = Some(Source { picked, layouts, class }));
    }

    /// Gives the class's id. `earlier` is that of the last reading of the same files.
    async fn take_in(&self, name: String, work: Class, earlier: Option<String>) -> String {
        let same = self.stored_class_of(&name, &work).await;
        let recent = if same.is_none() { self.recent_classes().await } else { Vec::new() };
        // Opening a class answers the question of whom an assignment is for.
        let assignment = self.read().offered.clone().or(self.read().assignment.clone());
        if let Some(same) = same {
            let id = same.id.clone();
            let is_marked_otherwise = assignment.is_some() && same.assignment != assignment;
            self.show(Some(same));
            match assignment.filter(|_| is_marked_otherwise) {
                Some(assignment) => self.offer(assignment),
                None => self.mark_the_rest(),
            }
            return id;
        }
        let now = js_sys::Date::now();
        let id = format!("{now:.0}-{}", fresh_seed());
        let mut class = MarkedClass::new(id.clone(), name, now, work, assignment);
        class.heading.encoding = self.read().encoding.map(|at| ENCODINGS[at].1.name().into());
        let mut again = BTreeSet::new();
        for before in recent {
            class.markbook.keep_marks_of(&before.markbook);
            again.extend(class.markbook.handed_in_again(&before.markbook));
        }
        let notice = what_was_kept(&class, again);
        let before = self.change(|state| state.class.take());
        self.show(Some(class));
        self.change(|state| state.notice = notice);
        self.store_whole();
        self.mark_the_rest();
        let is_spare =
            |own: &MarkedClass| Some(&own.id) == earlier.as_ref() && own.markbook.touched() == 0;
        if let Some(spare) = before.filter(is_spare) {
            self.erase(&spare.id).await;
        }
        id
    }

    /// An assignment with a mistake is refused before anyone is marked by it.
    async fn take_up(self, read: impl Future<Output = Result<Assignment, InputError>>) {
        let trial = async {
            let assignment = read.await?;
            match java_errand::ask(Request::Judge(assignment.clone(), Vec::new())).await {
                Some(Reply::Judged(outcome)) => Ok(outcome.map(|_| assignment)),
                _ => Err(InputError(NOT_LOADED.into())),
            }
        };
        match self.reading(&self.wiring.choosings, trial).await {
            Some(Ok(assignment)) => self.offer(Rc::new(assignment)),
            Some(Err(mistakes)) => self.change(|state| state.mistakes = mistakes),
            None => {}
        }
    }

    fn offer(&self, assignment: Rc<Assignment>) {
        let is_other = |class: &MarkedClass| class.is_marked_by_other_than(&assignment);
        if self.read().class.as_ref().is_some_and(is_other) {
            self.change(|state| state.offered = Some(assignment));
        } else {
            self.mark_by(Some(assignment));
        }
    }
}

/// `again` are those whose work has changed since the teacher said something of it.
fn what_was_kept(class: &MarkedClass, again: BTreeSet<String>) -> Option<String> {
    let mut sentences = Vec::new();
    let kept = class.markbook.touched();
    if kept > 0 {
        let students = counted(kept, "student");
        sentences.push(format!("Your changes are kept for {students} whose work is the same."));
    }
    let names_of = |is_meant: &dyn Fn(&Row) -> bool| {
        let rows = class.markbook.rows.iter().filter(|row| is_meant(row));
        let names: Vec<_> = rows.map(|row| row.submission.name.clone()).collect();
        (!names.is_empty()).then(|| listed(&names, "and"))
    };
    let is_marked = |row: &Row| row.marks != Marks::default();
    if let Some(names) = names_of(&|row| is_marked(row) && row.submission.files.is_empty()) {
        sentences.push(format!("Nothing from {names} can be read, so that work may have changed."));
    }
    if let Some(names) = names_of(&|row| !is_marked(row) && again.contains(&row.submission.name)) {
        sentences.push(format!(
            "The work of {names} has changed, so your marks on it stay with the earlier download."
        ));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
