//! What a test can say beyond its verdict.

use std::ops::Range;

/// The two values that a failed test compared, as the student should read them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// What should have come.
    pub expected: String,
    /// What came.
    pub got: String,
}

/// The call of the student's code that a test failed on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedTrial {
    /// As the student reads it, such as `red(2, 9, 3)`.
    pub call: String,
    /// The steps that it took.
    pub steps: Range<u64>,
    /// How the fault showed.
    pub symptom: Symptom,
}

/// How a fault showed, which says where to look for it. Each number is a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// This step printed a line that is wrong.
    WrongLine(u64),
    /// This step printed a line too many.
    ExtraLine(u64),
    /// The call ended before it had printed all that it should.
    MissingOutput,
    /// The call returned the wrong value, or left its object wrong.
    WrongResult,
    /// The method that is running at this step was handed a wrong value by its caller.
    WrongArgument(u64),
    /// This step threw.
    Threw(u64),
    /// The call used up its work.
    Endless,
    /// The call asked for more input than it should need.
    WantsInput,
    /// The fault is at this very step, such as a draw.
    At(u64),
}

/// The outcomes of a random method, beside their exact chances.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// What is counted.
    pub title: String,
    /// One for each outcome.
    pub bars: Vec<Bar>,
}

/// One outcome in a [`Chart`].
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// The outcome.
    pub label: String,
    /// Its chance in a right solution.
    pub chance: f64,
    /// How many trials gave it.
    pub count: u64,
}
