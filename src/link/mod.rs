//! Addresses like `#/loops?loop=red&to=9`, and the typed settings in them. Nothing here panics.
//!
//! Each view's file declares its parameters once, as typed constants. Settings typed into the page
//! go into the link as text too, so both are read by the same code.

mod address;
mod call_log;
pub(crate) mod custom;
pub(crate) mod deck;
pub(crate) mod java;
pub(crate) mod loops;
mod parameter;
pub(crate) mod plan;
mod reader;
pub(crate) mod roulette;
pub(crate) mod simulate;
pub(crate) mod teach;
mod tidy;
pub(crate) mod trial;
mod view;

pub(crate) use address::Link;
pub(crate) use call_log::CallLog;
pub(crate) use parameter::{
    AT, Choice, EMBED, FieldSpec, Name, PREDICT, Parameter, SEED, SOLUTIONS, SWAP, StepParameter,
};
pub(crate) use reader::{Position, Problems};
pub(crate) use view::View;
