//! Compiled code, joined to the natives that it calls.

use std::cell::OnceCell;
use std::rc::Rc;

use super::testing::list_tests;
use crate::instruction_set::code::Code;
use crate::instruction_set::entries::Method;
use crate::machine::environment::Environment;
use crate::machine::native::Native;
use crate::machine::state::State;
use crate::machine::test_reports::Test;
use crate::machine::{Machine, own_natives};
use crate::natives;
use crate::source::Span;

/// A compiled program. A copy is cheap, and any number of runs can share it.
#[derive(Clone)]
pub struct Program {
    code: Rc<Code>,
    natives: Rc<[Option<Native>]>,
    tests: Rc<OnceCell<Vec<Test>>>,
}

impl Program {
    /// The classes that `java` could launch, in the order of the source, each with the span of its
    /// name. The `main` may be an instance method, and may take no arguments.
    pub fn main_classes(&self) -> Vec<(String, Span)> {
        self.code.entries.mains.iter().map(|main| (main.class.clone(), main.span)).collect()
    }

    /// The methods and constructors of the student's classes, but for local and inner classes.
    pub fn methods(&self) -> &[Method] {
        &self.code.entries.methods
    }

    /// The JUnit tests, in the order in which they run.
    pub fn tests(&self) -> &[Test] {
        self.tests.get_or_init(|| list_tests(self))
    }

    pub(crate) fn new(code: Code) -> Self {
        let find = |signature| own_natives::find(signature).or_else(|| natives::find(signature));
        let natives = code.natives.iter().map(|method| find(&method.signature)).collect();
        Self { code: Rc::new(code), natives, tests: Rc::default() }
    }

    pub(super) fn code(&self) -> &Code {
        &self.code
    }

    pub(super) fn machine<'a>(
        &'a self,
        state: &'a mut State,
        environment: &'a mut Environment,
    ) -> Machine<'a> {
        Machine { code: &self.code, natives: &self.natives, state, environment }
    }
}
