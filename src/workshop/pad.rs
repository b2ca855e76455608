//! The code pad, as the page knows it. Its lines are the project's, and this is what came of them.

use std::rc::Rc;

use java_protocol::{Conditions, Focus, Input, PadOutcome, scene::Scene};
use project::{Project, mending::mending};

/// Each new line runs them all again.
pub(crate) const MOST_LINES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pad {
    /// None until the student, or a run of its lines, has decided.
    pub is_shown: Option<bool>,
    /// Counts the student's requests to type there.
    pub requests: u32,
    /// Of the first lines. There are none once the code has changed.
    pub outcomes: Vec<PadOutcome>,
    /// Its variables and their objects, as the last run left them.
    pub scene: Option<Rc<Scene>>,
    pub focus: Focus,
    /// What makes the lines so far do again what they did.
    pub record: Option<(Conditions, Vec<Input>)>,
    /// The lines that were there before some were last taken out.
    pub earlier_lines: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PadChange {
    /// It takes the place of a last line that failed. An empty one runs those that have not been.
    Enter(String),
    Remove(usize),
    Clear,
    BringBack,
}

impl Pad {
    /// Gives the lines as they are to be, or None if there is nothing to do.
    pub(super) fn change(&mut self, project: &Project, change: PadChange) -> Option<Vec<String>> {
        let mut lines: Vec<_> = project.pad_lines().map(String::from).collect();
        let kept_outcomes = match change {
            PadChange::Enter(typed) if typed.trim().is_empty() => {
                return (self.outcomes.is_empty() && !lines.is_empty()).then_some(lines);
            }
            PadChange::Enter(typed) => {
                // A phone's keyboard makes curly quotes.
                let line = mending(&typed).map_or(typed, |mended| mended.text);
                let has_failed = matches!(self.outcomes.last(), Some(PadOutcome::Failed(_)));
                if has_failed && self.outcomes.len() == lines.len() {
                    lines.pop();
                }
                if lines.len() >= MOST_LINES {
                    return None;
                }
                lines.push(line.trim().to_owned());
                self.earlier_lines = None;
                lines.len() - 1
            }
            PadChange::Remove(index) => {
                lines.get(index)?;
                self.earlier_lines = Some(lines.clone());
                lines.remove(index);
                index
            }
            PadChange::Clear => {
                self.earlier_lines = Some(std::mem::take(&mut lines));
                0
            }
            PadChange::BringBack => {
                lines = self.earlier_lines.take()?;
                0
            }
        };
        self.outcomes.truncate(kept_outcomes);
        if lines.is_empty() {
            self.scene = None;
            self.record = None;
        }
        self.is_shown = Some(true);
        Some(lines)
    }

    /// Where a line does not compile none is run, and the earlier ones stand as they did.
    pub(super) fn hear(&mut self, mut outcomes: Vec<PadOutcome>, has_run: bool) {
        for (new, old) in outcomes.iter_mut().zip(&self.outcomes) {
            if *new == PadOutcome::NotRun && !has_run && matches!(old, PadOutcome::Done(_)) {
                *new = old.clone();
            }
        }
        self.outcomes = outcomes;
        self.is_shown.get_or_insert(true);
    }

    pub(super) fn outdate(&mut self) {
        self.outcomes.clear();
        self.scene = None;
    }
}
