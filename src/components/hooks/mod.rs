//! State and effects that several screens need.

mod focus;
mod link;
mod memory;
mod put_aside;
mod timeout;
mod width;

pub(super) use focus::{use_focus_kept, use_own_focus_kept};
pub(super) use link::{LinkHandle, use_arrivals, use_fallback_seed, use_link, use_pinned};
pub(super) use memory::{Memory, Model, use_memory, use_model};
pub(super) use put_aside::use_put_aside_as_made;
pub(super) use timeout::use_timeout;
pub(super) use width::use_width;
