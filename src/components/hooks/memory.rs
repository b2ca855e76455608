//! State that outlives its screen, so that a visit to another table loses nothing.

use std::{
    cell::{Ref, RefCell},
    collections::HashMap,
    hash::Hash,
    ptr,
    rc::Rc,
};

use rules::{
    put_aside::PutAside,
    random::Seed,
    roulette::{Console, seat::Seat},
};
use yew::prelude::*;

use crate::link::roulette::Replay;

/// All that the app keeps while it is open.
#[derive(Default)]
pub(crate) struct Memory {
    /// The player's own game is under `None`.
    pub seats: Shelf<Option<Replay>, Seat>,
    pub consoles: Shelf<Option<Seed>, Console>,
    pub put_aside: PutAside,
}

/// The app has one memory, so identity is all that a context needs to compare.
impl PartialEq for Memory {
    fn eq(&self, other: &Memory) -> bool {
        ptr::eq(self, other)
    }
}

impl Memory {
    /// So that a replay opens at its start, as it would for someone else.
    pub(crate) fn forget_replays(&self) {
        self.seats.borrow_mut().retain(|replay, _| replay.is_none());
        self.consoles.borrow_mut().retain(|seed, _| seed.is_none());
    }
}

/// Models of one type, each under its key.
pub(super) type Shelf<K, T> = RefCell<HashMap<K, Rc<RefCell<T>>>>;

/// The app's memory. A screen that is mounted by itself gets one of its own.
#[hook]
pub(crate) fn use_memory() -> Rc<Memory> {
    let own = use_memo((), |()| Memory::default());
    use_context::<Rc<Memory>>().unwrap_or(own)
}

/// State that is changed in place, for what a pure reducer cannot do: a spin is saved as it is
/// made, before anything is drawn.
pub(crate) struct Model<T> {
    state: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T> Clone for Model<T> {
    fn clone(&self) -> Self {
        Model { state: self.state.clone(), redraw: self.redraw.clone() }
    }
}

impl<T: 'static> Model<T> {
    pub(crate) fn read(&self) -> Ref<'_, T> {
        self.state.borrow()
    }

    pub(crate) fn update(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.state.borrow_mut());
        self.redraw.force_update();
    }

    pub(crate) fn callback<E>(&self, change: impl Fn(&mut T, E) + 'static) -> Callback<E> {
        let model = self.clone();
        Callback::from(move |event| model.update(|state| change(state, event)))
    }
}

/// The model under `key` on one of the memory's shelves, which `make` makes if it is not there.
#[hook]
pub(crate) fn use_model<K, T, F>(shelf: fn(&Memory) -> &Shelf<K, T>, key: K, make: F) -> Model<T>
where
    K: Eq + Hash,
    F: FnOnce() -> T,
{
    let memory = use_memory();
    let mut models = shelf(&memory).borrow_mut();
    let state = models.entry(key).or_insert_with(|| Rc::new(RefCell::new(make()))).clone();
    Model { state, redraw: use_force_update() }
}
