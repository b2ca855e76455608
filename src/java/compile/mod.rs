//! From checked bodies to typed register code.

pub(crate) mod classes;
pub(crate) mod exception;

/// A whole program, ready to run.
pub(crate) struct Code {
    pub(crate) classes: Vec<classes::RuntimeClass>,
}
