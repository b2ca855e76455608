//! A class's check, which goes on while the teacher looks at one student's code.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen_futures::spawn_local;
use yew::{html::ImplicitClone, prelude::*};

use crate::{
    browser::{files::Picked, markers::Markers},
    checker::{
        class::{Intake, Submission},
        marks::Marks,
    },
    source_text::decoding::Encoding,
    text::InputError,
};

#[derive(Default)]
struct ClassCheck {
    markers: Option<Markers>,
    is_reading: bool,
    refusal: Option<InputError>,
}

#[derive(Clone)]
pub(super) struct ClassHandle {
    check: Rc<RefCell<ClassCheck>>,
    redraw: UseForceUpdateHandle,
}

impl ImplicitClone for ClassHandle {}

/// The check changes in place, so whatever is given a handle is drawn again with the root.
impl PartialEq for ClassHandle {
    fn eq(&self, _: &ClassHandle) -> bool {
        false
    }
}

#[hook]
pub(super) fn use_class() -> ClassHandle {
    ClassHandle { check: use_mut_ref(ClassCheck::default), redraw: use_force_update() }
}

impl ClassHandle {
    /// None until a class has been opened.
    pub(super) fn marks<T>(&self, read: impl FnOnce(&Marks) -> T) -> Option<T> {
        self.check.borrow().markers.as_ref().map(|markers| read(&markers.marks()))
    }

    pub(super) fn status(&self) -> String {
        match self.check.borrow().is_reading {
            true => "Checking: reading the files".into(),
            false => self.marks(Marks::status).unwrap_or_default(),
        }
    }

    pub(super) fn refusal(&self) -> Option<String> {
        let check = self.check.borrow();
        let has_failed = check.markers.as_ref().is_some_and(Markers::has_failed_to_load);
        let failure = "Java could not be loaded. Check the connection, and open the files again.";
        check.refusal.as_ref().map(ToString::to_string).or(has_failed.then(|| failure.into()))
    }

    pub(super) fn on_cancel(&self) -> Callback<()> {
        let check = self.check.clone();
        Callback::from(move |()| check.borrow().markers.iter().for_each(Markers::cancel))
    }

    pub(super) fn on_pick(&self, encoding: Option<&'static Encoding>) -> Callback<Picked> {
        let handle = self.clone();
        Callback::from(move |picked| spawn_local(handle.clone().open(picked, encoding)))
    }

    /// Files that are refused leave the last class's marks as they are.
    async fn open(self, picked: Picked, encoding: Option<&'static Encoding>) {
        self.check.borrow_mut().is_reading = true;
        self.redraw.force_update();
        let (submissions, redraw) = (read(picked, encoding).await, self.redraw.clone());
        self.check.replace_with(|check| match submissions {
            Ok(submissions) => {
                let on_change = Callback::from(move |()| redraw.force_update());
                let markers = Some(Markers::start(Marks::new(submissions), on_change));
                ClassCheck { markers, ..ClassCheck::default() }
            }
            Err(refusal) => ClassCheck {
                markers: check.markers.take(),
                is_reading: false,
                refusal: Some(refusal),
            },
        });
        self.redraw.force_update();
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
