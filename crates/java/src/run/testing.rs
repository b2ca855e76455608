//! Listing and running a program's JUnit tests.

use super::{Options, Program, Run, StartError, Status};
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::entries::Shape;
use crate::instruction_set::values::Primitive;
use crate::machine::arguments::Argument;
use crate::machine::native::Word;
use crate::machine::test_reports::{Test, TestResult};
use crate::machine::view::Value;
use crate::source::FileId;

impl Program {
    /// The places among [`Program::tests`] of a class's own, and of those in the classes inside it.
    pub fn tests_of(&self, class: &str) -> Vec<usize> {
        let tests = self.tests();
        (0..tests.len())
            .filter(|&place| tests[place].suite.split('$').next() == Some(class))
            .collect()
    }

    fn files_without_tests(&self) -> Vec<FileId> {
        let files = self.code().sources.student_files();
        files.filter(|&file| self.tests().iter().all(|test| test.span.file != file)).collect()
    }
}

impl Run {
    /// Starts some of [`Program::tests`], given by their places there, with `assert` on and the
    /// input ended. They run in JUnit's order and share their statics, as in one JVM.
    ///
    /// [`Run::resume`] gives [`Status::Finished`] when each has had at least one result.
    pub fn start_tests(&mut self, tests: &[usize]) -> Result<(), StartError> {
        if tests.iter().any(|&test| test >= self.program.tests().len()) {
            return Err(StartError::NoSuchMethod);
        }
        self.environment.work_files =
            self.work_files.clone().unwrap_or_else(|| self.program.files_without_tests());
        let element = Box::new(Shape::Primitive(Primitive::Int));
        let shape = Shape::Array { class: ClassIndex::array_of(Primitive::Int), element };
        let numbers = tests.iter().map(|&test| Argument::Value(Value::Int(test as i32))).collect();
        let selection = self.machine().arguments(&[shape], &[Argument::Array(numbers)]);
        self.begin_test_runner(selection.ok_or(StartError::WrongArguments)?[0])
    }

    /// The results that have come since this was last called.
    pub fn take_test_results(&mut self) -> Vec<TestResult> {
        std::mem::take(&mut self.environment.test_results)
    }

    fn begin_test_runner(&mut self, selection: Word) -> Result<(), StartError> {
        let runner = self.program.code().entries.test_runner.ok_or(StartError::NoSuchMethod)?;
        let work = i64::try_from(self.work_per_test).unwrap_or(i64::MAX);
        self.end_input();
        self.state.enable_assertions(self.program.code());
        self.begin(runner.function, false, vec![selection, work.into()], None);
        Ok(())
    }
}

/// The runner finds the tests, so that the list and a run cannot disagree. No student's code runs.
pub(super) fn list_tests(program: &Program) -> Vec<Test> {
    if program.code().entries.test_runner.is_none() {
        return Vec::new();
    }
    let mut run = Run::new(program, Options::default());
    if run.begin_test_runner(Word::default()).is_ok() {
        while run.resume(u64::MAX) == Status::Paused {}
    }
    run.environment.listed_tests
}
