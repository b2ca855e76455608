//! What a test can say beyond its verdict.

use std::ops::Range;

use super::native::{Call, Ref, to_utf8};
use super::uncaught::describe_with_cause;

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
    /// The call's loop went round too often, or too seldom.
    WrongTurns,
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

/// A `java.internal.Findings`, which is read by the names of its fields.
pub(super) struct Findings<'a> {
    pub(super) call: &'a Call<'a>,
    pub(super) object: Ref,
}

impl Findings<'_> {
    pub(super) fn text(&self, field: &str) -> Option<String> {
        let text = self.call.field(self.object, field).reference();
        (!text.is_null()).then(|| to_utf8(self.call.text_of(text)))
    }

    pub(super) fn comparison(&self) -> Option<Comparison> {
        Some(Comparison { expected: self.text("expected")?, got: self.text("got")? })
    }

    pub(super) fn trial(&self) -> Option<FailedTrial> {
        let [first, end, step] = ["firstStep", "endStep", "step"]
            .map(|field| self.call.field(self.object, field).long() as u64);
        let symptom = match self.text("symptom")?.as_str() {
            "WRONG_LINE" => Symptom::WrongLine(step),
            "EXTRA_LINE" => Symptom::ExtraLine(step),
            "MISSING_OUTPUT" => Symptom::MissingOutput,
            "WRONG_RESULT" => Symptom::WrongResult,
            "WRONG_ARGUMENT" => Symptom::WrongArgument(step),
            "THREW" => Symptom::Threw(self.thrown_step()),
            "ENDLESS" => Symptom::Endless,
            "WANTS_INPUT" => Symptom::WantsInput,
            "WRONG_TURNS" => Symptom::WrongTurns,
            _ => Symptom::At(step),
        };
        Some(FailedTrial { call: self.text("call")?, steps: first..end, symptom })
    }

    fn thrown_step(&self) -> u64 {
        describe_with_cause(self.call, self.call.field(self.object, "origin").reference()).step
    }

    pub(super) fn chart(&self) -> Option<Chart> {
        let title = self.text("chartTitle")?;
        let call = self.call;
        let [labels, chances, counts] =
            ["labels", "chances", "counts"].map(|field| call.field(self.object, field).reference());
        let bar = |index| Bar {
            label: to_utf8(call.text_of(call.element(labels, index).reference())),
            chance: call.element(chances, index).double(),
            count: call.element(counts, index).long() as u64,
        };
        Some(Chart { title, bars: (0..call.length(labels)).map(bar).collect() })
    }
}
