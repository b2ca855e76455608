//! What a program that uses reflection can learn of its own classes.

use super::classes::ClassIndex;

/// Data that `java.internal.Mirror` is given as Java's objects, and takes apart by position.
#[derive(Debug, Default)]
pub(crate) enum Description {
    #[default]
    Null,
    Text(String),
    Class(ClassIndex),
    /// An `int[]`.
    Numbers(Vec<u32>),
    /// An `Object[]`.
    List(Vec<Description>),
}

/// Each is empty unless the program can ask for it, and then has a place for each class.
#[derive(Default)]
pub(crate) struct Mirrors {
    pub(crate) outlines: Vec<Description>,
    pub(crate) members: Vec<Description>,
}
