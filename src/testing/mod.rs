//! What the unit tests share, and the tests that span several crates.

mod any_text;
mod coordinating;
mod exact_answers;
mod house_edges;
mod links;
mod stakes;
mod strips;
mod whole_runs;

pub(crate) use links::{link, plan, study};
