//! A class's check, which goes on while the teacher looks at one student's code.

use std::{cell::RefCell, rc::Rc};

use marking::{
    class::{Intake, Submission},
    class_results::ClassResults,
};
use project::decoding::Encoding;
use text::InputError;
use wasm_bindgen_futures::spawn_local;
use yew::{html::ImplicitClone, prelude::*};

use crate::browser::{checker_pool::CheckerPool, files::Picked};

#[derive(Default)]
struct ClassCheck {
    pool: Option<CheckerPool>,
    is_reading: bool,
    refusal: Option<InputError>,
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
        let failure = "Java could not be loaded. Check the connection, and open the files again.";
        check.refusal.as_ref().map(ToString::to_string).or(has_failed.then(|| failure.into()))
    }

    pub(super) fn on_cancel(&self) -> Callback<()> {
        let check = self.check.clone();
        Callback::from(move |()| check.borrow().pool.iter().for_each(CheckerPool::cancel))
    }

    pub(super) fn on_pick(&self, encoding: Option<&'static Encoding>) -> Callback<Picked> {
        let handle = self.clone();
        Callback::from(move |picked| spawn_local(handle.clone().open(picked, encoding)))
    }

    /// Files that are refused leave the last class's results as they are.
    async fn open(self, picked: Picked, encoding: Option<&'static Encoding>) {
        self.check.borrow_mut().is_reading = true;
        self.revision.dispatch(());
        let submissions = read(picked, encoding).await;
        let revision = self.revision.dispatcher();
        self.check.replace_with(|check| match submissions {
            Ok(submissions) => {
                let on_change = Callback::from(move |()| revision.dispatch(()));
                let pool = Some(CheckerPool::start(ClassResults::new(submissions), on_change));
                ClassCheck { pool, ..ClassCheck::default() }
            }
            Err(refusal) => {
                ClassCheck { pool: check.pool.take(), is_reading: false, refusal: Some(refusal) }
            }
        });
        self.revision.dispatch(());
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
