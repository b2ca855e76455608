//! A class that is being marked, and how it is stored. docs/marking.md gives the format.

mod marked_class;
mod records;

pub(crate) use marked_class::{Job, MarkedClass};
pub(crate) use records::{Change, Heading, Record};

#[cfg(test)]
mod tests;
