//! The Java engine as a wasm module, with as much of its API as the benchmarks call.

use java::{Options, Program, Run, SourceFile, Status, Stream, TestVerdict, compile};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// A few milliseconds of work, after which a page would look for a press of Stop.
const BUDGET: u64 = 1_000_000;

fn program(name: &str, text: &str) -> Result<Program, JsError> {
    let compilation = compile(vec![SourceFile::new(format!("{name}.java"), text)]);
    compilation.program.ok_or_else(|| JsError::new(&format!("{:?}", compilation.diagnostics)))
}

/// Compiles a file once, gives each of its tests a run of its own, and counts those that pass.
#[wasm_bindgen]
pub fn pass_tests_apart(name: &str, text: &str) -> Result<usize, JsError> {
    let program = program(name, text)?;
    let mut passed = 0;
    for test in 0..program.tests().len() {
        let mut run = Run::new(&program, Options::default());
        run.start_tests(&[test])?;
        while run.resume(BUDGET) == Status::Paused {}
        let results = run.take_test_results();
        passed += results.iter().filter(|result| result.verdict == TestVerdict::Pass).count();
    }
    Ok(passed)
}

/// A run of a program of one file.
#[wasm_bindgen]
pub struct Session(Run);

#[wasm_bindgen]
impl Session {
    /// Compiles the file, and starts its class of the same name.
    #[wasm_bindgen(constructor)]
    pub fn new(
        name: &str,
        text: &str,
        words: Vec<String>,
        keeps_history: bool,
    ) -> Result<Session, JsError> {
        let mut run =
            Run::new(&program(name, text)?, Options { keeps_history, ..Options::default() });
        run.start_main(name, &words)?;
        Ok(Self(run))
    }

    /// Runs for one budget, and says whether it can go on.
    pub fn resume(&mut self) -> Result<bool, JsError> {
        match self.0.resume(BUDGET) {
            Status::Paused => Ok(true),
            Status::Finished(_) | Status::NeedsInput => Ok(false),
            other => Err(JsError::new(&format!("{other:?}"))),
        }
    }

    /// What has been printed since this was last called.
    pub fn take_output(&mut self) -> String {
        self.0.take_output().text(Stream::Out)
    }

    /// How many steps have been begun.
    pub fn steps(&self) -> f64 {
        self.0.steps() as f64
    }

    /// Makes the whole view of a step, and gives the number of objects in it.
    pub fn go_to(&mut self, step: u32) -> Result<usize, JsError> {
        let view = self.0.go_to(step.into()).filter(|view| view.step == u64::from(step));
        view.map(|view| view.objects.len()).ok_or_else(|| JsError::new("there is no such step"))
    }
}
