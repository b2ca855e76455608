//! Keeping work that lives in the address, which any other link would replace.

use rules::put_aside::Kind;
use yew::prelude::*;

use super::use_memory;
use crate::{browser::storage::WebStorage, link::Link};

/// Puts `work` aside as it is made. A state that only `carries_on` from the last takes its place,
/// so that one piece of work is one item.
#[hook]
pub(crate) fn use_put_aside_as_made(
    kind: Kind,
    work: Option<Link>,
    visit: u32,
    carries_on: fn(&Link, &Link) -> bool,
) {
    let memory = use_memory();
    let last_put = use_mut_ref(|| None::<(u32, Link)>);
    let redraw = use_force_update();
    use_effect_with((work, visit), move |(work, _)| {
        let last = last_put.take();
        let Some(work) = work else { return };
        let store = &WebStorage::Local;
        if memory.put_aside.items(store, kind).contains(&work.to_string()) {
            return;
        }
        if let Some((last_visit, last)) = last
            && last_visit == visit
            && carries_on(&last, work)
        {
            memory.put_aside.remove(store, kind, &last.to_string());
        }
        memory.put_aside.add(store, kind, &work.to_string());
        last_put.replace(Some((visit, work.clone())));
        redraw.force_update();
    });
}
