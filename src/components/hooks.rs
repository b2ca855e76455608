//! State that several views need.

use std::{
    any::Any,
    cell::{Ref, RefCell},
    rc::Rc,
};

use yew::prelude::*;

use crate::{
    browser::{self, address},
    link::{Link, View},
    random::Seed,
};

/// A view's link, which follows the address bar, and a way to change both.
#[hook]
pub fn use_link(view: View) -> (Link, Callback<Link>) {
    let current = move || address::current().filter(|link| link.view == view);
    let link = use_state_eq(|| current().unwrap_or(Link::to(view)));
    let waiting_write = use_mut_ref(|| None);
    use_address_change({
        let (link, waiting_write) = (link.setter(), waiting_write.clone());
        move || {
            waiting_write.take();
            current().into_iter().for_each(|current| link.set(current));
        }
    });
    use_effect_with((), {
        let waiting_write = waiting_write.clone();
        move |()| move || drop(waiting_write.take())
    });
    let drawn = (*link).clone();
    use_effect_with(drawn.clone(), address::remember);
    let set = use_callback(drawn.clone(), move |new: Link, drawn| {
        // A control that has yet to be redrawn would bring the old settings back.
        if link.has_settings_of(drawn) {
            *waiting_write.borrow_mut() = address::replace(new.clone());
            link.set(new);
        }
    });
    (drawn, set)
}

/// Listens from the first render on. An effect may run later, and miss a change.
#[hook]
pub fn use_address_change<F: Fn() + 'static>(listener: F) {
    use_memo((), |()| address::on_change(listener));
}

/// The seed for a link that gives none. It stays the same while the view is open.
#[hook]
pub fn use_fallback_seed() -> Seed {
    *use_memo((), |()| browser::fresh_seed())
}

/// Models that outlive their views, so that a visit to another table loses nothing.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Vec<Kept>>>);

type Kept = (String, Rc<dyn Any>);

impl PartialEq for Memory {
    fn eq(&self, other: &Memory) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Memory {
    fn keep(&self, name: &str, make: impl FnOnce() -> Rc<dyn Any>) -> Rc<dyn Any> {
        let found =
            self.0.borrow().iter().find(|(other, _)| other == name).map(|(_, model)| model.clone());
        found.unwrap_or_else(|| {
            let model = make();
            self.0.borrow_mut().push((name.into(), model.clone()));
            model
        })
    }
}

/// State that changes at once, where a reducer's would wait for the next render. A spin can
/// therefore be saved before anything is drawn, and a second click sees what the first did.
pub struct Model<T> {
    state: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T> Clone for Model<T> {
    fn clone(&self) -> Self {
        Model { state: self.state.clone(), redraw: self.redraw.clone() }
    }
}

impl<T: 'static> Model<T> {
    pub fn read(&self) -> Ref<'_, T> {
        self.state.borrow()
    }

    pub fn update(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.state.borrow_mut());
        self.redraw.force_update();
    }

    pub fn callback<E>(&self, change: impl Fn(&mut T, E) + 'static) -> Callback<E> {
        let model = self.clone();
        Callback::from(move |event| model.update(|state| change(state, event)))
    }
}

/// The model that the app keeps under this name. Each name must go with one type.
#[hook]
pub fn use_model<T: 'static, F: FnOnce() -> T>(name: String, make: F) -> Model<T> {
    let memory = use_context::<Memory>().unwrap_or_default();
    let kept = use_memo(name, |name| memory.keep(name, || Rc::new(RefCell::new(make()))));
    let state = Rc::clone(&*kept).downcast().expect("a model's name is used for one type only");
    Model { state, redraw: use_force_update() }
}
