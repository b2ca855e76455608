//! What the checker says of one submission.

use serde::{Deserialize, Serialize};

use crate::assignment::{Assignment, COMPILES};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// None where the files are none of the three.
    pub assignment: Option<Assignment>,
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub check: String,
    pub verdict: Verdict,
    /// Plain words, with code between backticks.
    pub detail: String,
    pub case: Option<Case>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Pass,
    Fail,
    Unsure,
}

/// All that it takes to repeat one of the checker's runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    /// The Java statements that call the student's code.
    pub call: String,
    pub dice: Dice,
    pub input: Vec<String>,
    /// Where it goes wrong.
    pub step: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dice {
    Seeded(u64),
    /// The faces count from 0, and the last comes up for ever after.
    Loaded {
        sides: u32,
        faces: Vec<u32>,
    },
}

/// A random part of a student's work, which can be run many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chance {
    Blue,
    Orange,
    Wheel,
    Shuffle,
}

impl Chance {
    pub fn behind(check: &str) -> Option<Chance> {
        match check {
            "blue" => Some(Chance::Blue),
            "orange" => Some(Chance::Orange),
            "game" => Some(Chance::Wheel),
            "shuffle" => Some(Chance::Shuffle),
            _ => None,
        }
    }

    /// A whole game is played for each spin, so there are fewer of those.
    pub fn trials_a_batch(self) -> u64 {
        if self == Chance::Wheel { 400 } else { 1_000 }
    }
}

impl Report {
    /// No check could be made, and this is why.
    pub fn blocked(assignment: Option<Assignment>, verdict: Verdict, why: String) -> Report {
        let finding = |check: &str, verdict, detail| Finding {
            check: check.into(),
            verdict,
            detail,
            case: None,
        };
        let unrun = |check: &&str| {
            finding(check, Verdict::Unsure, "It could not be run: see `compiles`.".into())
        };
        let rest = assignment.into_iter().flat_map(Assignment::checks).map(unrun);
        let findings = std::iter::once(finding(COMPILES, verdict, why)).chain(rest).collect();
        Report { assignment, findings }
    }
}
