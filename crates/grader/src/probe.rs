//! One thing that is tried on a submission. A check is one probe, or several.

use serde::{Deserialize, Serialize};

use crate::manifest::{Manifest, Rule};

/// In instructions. It takes about half a second.
const LEAST_BUDGET: u64 = 100_000_000;
/// Where there is no solution to say how much work is right.
const BLIND_BUDGET: u64 = 300_000_000;
const TIMES_THE_SOLUTIONS_WORK: u64 = 50;

#[derive(Clone, Debug)]
pub(crate) struct Probe {
    /// The file of the assignment, and the line, that it comes from.
    pub place: (String, u32),
    /// What its check would be called, if no other had that name.
    pub name: String,
    pub is_hidden: bool,
    /// The instructions that the solution takes.
    pub work: Option<u64>,
    pub kind: ProbeKind,
}

#[derive(Clone, Debug)]
pub(crate) enum ProbeKind {
    Test(TestName),
    Call { index: usize, text: String, expected: Behaviour },
    Dialogue { input: String, expected: Behaviour },
    Rule(Box<Rule>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TestName {
    pub class: String,
    pub method: String,
}

/// What a call or a `main` did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Behaviour {
    pub printed: String,
    /// How many bytes it had printed when it waited for each line of input.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pauses: Vec<usize>,
    /// For the solution, how many bytes before each of those are a prompt.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prompts: Vec<usize>,
    pub ending: Ending,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    #[default]
    Ends,
    /// As the driver shows it.
    Gives(String),
    Throws(String),
    Exits,
}

impl ProbeKind {
    pub(crate) fn input(&self) -> &str {
        if let ProbeKind::Dialogue { input, .. } = self { input } else { "" }
    }
}

impl Probe {
    /// Past this many instructions it is taken never to end.
    pub(crate) fn budget(&self, manifest: &Manifest) -> u64 {
        let by_the_solution =
            self.work.map(|work| work.saturating_mul(TIMES_THE_SOLUTIONS_WORK).max(LEAST_BUDGET));
        let stated = manifest.work.map(|millions| u64::from(millions) * 1_000_000);
        stated.or(by_the_solution).unwrap_or(BLIND_BUDGET).min(crate::playing::MOST_WORK)
    }
}
