//! The way into a program's JUnit tests.

use super::classes::ClassIndex;
use super::code::FunctionIndex;

#[derive(Clone, Copy)]
pub(crate) struct TestRunner {
    /// Takes the numbers of the tests to run, or null to list them all, and the work for each.
    pub(crate) function: FunctionIndex,
    /// The exception that ends one test. Only a handler that names this very class catches it.
    pub(crate) abandoned: ClassIndex,
}
