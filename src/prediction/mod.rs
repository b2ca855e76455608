//! What each stepper asks before it shows a step, and how a guess is marked.

pub(crate) mod deck;
pub(crate) mod loops;
mod question;
pub(crate) mod roulette;

pub(crate) use question::{Expected, Marking, Question};
