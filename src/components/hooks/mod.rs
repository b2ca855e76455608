//! State and effects that several screens need.

mod link;
mod memory;
mod timeout;
mod width;

pub(super) use link::{LinkHandle, use_address_change, use_fallback_seed, use_link};
pub(super) use memory::{Memory, Model, use_memory, use_model};
pub(super) use timeout::use_timeout;
pub(super) use width::use_width;
