//! What the grader tells a teacher of their own assignment.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{assignment::Assignment, report::Report};

/// A fault of the assignment's, which no student is to blame for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// A file's path in the assignment, and a line of it.
    pub place: Option<(String, u32)>,
    /// Plain words, with code between backticks.
    pub message: String,
}

/// An assignment, tried on its own solution and starter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rehearsal {
    /// All that stands in the way of sharing it.
    pub mistakes: Vec<Mistake>,
    /// What the solution does on each call and each input, as far as it could be run.
    pub answers: Vec<Answer>,
    pub solution: Option<Report>,
    pub starter: Option<Report>,
    /// None unless there is no mistake.
    pub students_copy: Option<Assignment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The file in the assignment, and the line, that asks it.
    pub place: (String, u32),
    pub check: String,
    /// The call, or the input.
    pub question: String,
    /// Such as `gives "pots"`. For an input, all that is printed.
    pub outcome: String,
}

/// How well the checks tell the solution from programs that are nearly it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestions {
    /// Lines for `calls.txt`.
    pub calls: Vec<String>,
    /// How many changed programs were tried.
    pub changes: usize,
    /// How many of those fail the checks as they are.
    pub already_caught: usize,
    /// Those that would pass even with the calls.
    pub survivors: Vec<Survivor>,
    /// The methods for which no calls could be made up.
    pub passed_over: Vec<String>,
}

/// The solution with one line changed. It is wrong, or else does the same in another way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survivor {
    pub place: (String, u32),
    pub original: String,
    pub changed: String,
}

impl Mistake {
    pub fn at(path: &str, line: u32, message: impl Into<String>) -> Mistake {
        Mistake { place: Some((path.into(), line)), message: message.into() }
    }

    pub fn of_the_whole(message: impl Into<String>) -> Mistake {
        Mistake { place: None, message: message.into() }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((path, line)) = &self.place {
            write!(f, "{path}:{line} ")?;
        }
        f.write_str(&self.message)
    }
}
