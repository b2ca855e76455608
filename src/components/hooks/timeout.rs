//! Doing something after a wait.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// Calls `then` after the wait, if there is one. The wait starts again when it or `deps` change,
/// and ends when the component goes.
#[hook]
pub(crate) fn use_timeout<D, F>(milliseconds: Option<u32>, deps: D, then: F)
where
    D: PartialEq + 'static,
    F: FnOnce() + 'static,
{
    use_effect_with((milliseconds, deps), move |_| {
        let timer = milliseconds.map(|milliseconds| Timeout::new(milliseconds, then));
        move || drop(timer)
    });
}
