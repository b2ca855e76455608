//! The links of the page where a teacher sets an assignment.

use text::Keyword;

use super::{Choice, Link, Name, Problems, reader::LinkReader};

pub(crate) const STEP: Choice<Step> =
    Choice { name: Name("step"), label: "Step", default: Step::Task };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Task,
    Solution,
    Checks,
    Starter,
    Share,
    /// The whole folder.
    Files,
    /// All of the teacher's own.
    Assignments,
}

impl Keyword for Step {
    const CHOICES: &'static [Self] = &[
        Step::Task,
        Step::Solution,
        Step::Checks,
        Step::Starter,
        Step::Share,
        Step::Files,
        Step::Assignments,
    ];

    fn keyword(self) -> &'static str {
        match self {
            Step::Task => "task",
            Step::Solution => "solution",
            Step::Checks => "checks",
            Step::Starter => "starter",
            Step::Share => "share",
            Step::Files => "files",
            Step::Assignments => "assignments",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Step::Task => "Task",
            Step::Solution => "Solution",
            Step::Checks => "Checks",
            Step::Starter => "Starter",
            Step::Share => "Share",
            Step::Files => "All files",
            Step::Assignments => "Assignments",
        }
    }
}

impl Step {
    /// The way from nothing to a student's link.
    pub(crate) const IN_ORDER: [Step; 5] =
        [Step::Task, Step::Solution, Step::Checks, Step::Starter, Step::Share];

    pub(crate) fn read(link: &Link) -> (Step, Problems) {
        let mut reader = LinkReader::new(link);
        (reader.read(STEP), reader.finish())
    }

    pub(crate) fn next(self) -> Option<Step> {
        Step::IN_ORDER.into_iter().skip_while(|&step| step != self).nth(1)
    }
}
