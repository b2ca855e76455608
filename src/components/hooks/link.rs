//! A screen's settings, which live in the address.

use std::ops::Deref;

use rules::random::Seed;
use yew::prelude::*;

use crate::{
    browser::{self, address, trail},
    link::{Link, Name, Parameter, StepParameter, View},
};

/// A link, and the means to move the screen and the address bar to another.
#[derive(Clone, PartialEq)]
pub(crate) struct LinkHandle {
    link: Link,
    /// Counts the arrivals at this view, so that following the same link again is a change too.
    pub visit: u32,
    on_change: Callback<Link>,
}

impl LinkHandle {
    pub(crate) fn set(&self, link: Link) {
        self.on_change.emit(link);
    }

    /// A handle whose changes start from an adjusted link.
    #[must_use]
    pub(crate) fn map(&self, adjust: impl FnOnce(&Link) -> Link) -> LinkHandle {
        LinkHandle { link: adjust(&self.link), ..self.clone() }
    }

    /// A callback that moves to the link that `change` makes of this one.
    pub(crate) fn callback<T: 'static>(
        &self,
        change: impl Fn(&Link, T) -> Link + 'static,
    ) -> Callback<T> {
        let link = self.link.clone();
        self.on_change.reform(move |value| change(&link, value))
    }

    pub(crate) fn setter<P: Parameter>(&self, parameter: P) -> Callback<P::Value> {
        self.callback(move |link, value| link.with(parameter, value))
    }

    pub(crate) fn text_setter(&self, name: Name) -> Callback<String> {
        self.callback(move |link, text| link.with_text(name, text))
    }

    pub(crate) fn step_setter(&self, place: StepParameter) -> Callback<usize> {
        self.callback(move |link, step| link.at(place, step))
    }
}

impl Deref for LinkHandle {
    type Target = Link;

    fn deref(&self) -> &Link {
        &self.link
    }
}

/// A view's link, which follows the address bar.
#[hook]
pub(crate) fn use_link(view: View) -> LinkHandle {
    let in_address_bar = move || address::current().filter(|link| link.view == view);
    let state = use_state_eq(|| in_address_bar().unwrap_or(Link::to(view)));
    let link = (*state).clone();
    let visit = use_state(|| 0);

    // The address bar is written after a wait, which ends if the user goes elsewhere first.
    let waiting_write = use_mut_ref(|| None);
    // A view that has been left may still run an effect, which must not take the address back.
    let has_left = use_mut_ref(|| false);
    use_arrivals({
        let state = state.setter();
        let visit = visit.clone();
        let waiting_write = waiting_write.clone();
        let has_left = has_left.clone();
        move || {
            waiting_write.take();
            has_left.replace(in_address_bar().is_none());
            if let Some(link) = in_address_bar() {
                state.set(link);
                visit.set(*visit + 1);
            }
        }
    });
    use_effect_with((), {
        let waiting_write = waiting_write.clone();
        move |()| move || drop(waiting_write.take())
    });

    use_effect_with(link.clone(), trail::remember);

    let on_change = use_callback(link.clone(), move |new: Link, drawn| {
        // `state` has the latest link. A control drawn from an older one would bring old settings
        // back.
        if state.has_settings_of(drawn) {
            if !*has_left.borrow() {
                waiting_write.replace(address::replace(new.clone()));
            }
            // The view may be left before it is drawn again.
            trail::remember(&new);
            state.set(new);
        }
    });
    LinkHandle { link, visit: *visit, on_change }
}

/// Writes `filled_in`, which is the link with its seed or other defaults added, to the address bar,
/// so that a reload or Back repeats the run.
#[hook]
pub(crate) fn use_pinned(link: LinkHandle, filled_in: Link) -> LinkHandle {
    use_effect_with((link.clone(), filled_in.clone()), |(link, filled_in)| {
        if **link != *filled_in {
            link.set(filled_in.clone());
        }
    });
    LinkHandle { link: filled_in, ..link }
}

/// Listens from the first render on. An effect may run later, and miss a change.
#[hook]
pub(crate) fn use_arrivals<F: Fn() + 'static>(listener: F) {
    use_memo((), |()| address::on_arrival(listener));
}

/// The seed for a link that gives none. It stays the same while the view is open.
#[hook]
pub(crate) fn use_fallback_seed() -> Seed {
    *use_memo((), |()| browser::fresh_seed())
}
