//! Running the code pad's lines against the open program.

use std::rc::Rc;

use java_protocol::{Conditions, Focus, Jump, PadOutcome, Request, scene::Scene};

use super::{Action, Front, OpenProgram};
use crate::workshop::{execution::Execution, pad::PadChange};

impl OpenProgram {
    /// Unasked, it is there for a program that has no assignment, and no other way to start.
    pub(crate) fn shows_pad(&self) -> bool {
        self.pad.is_shown.unwrap_or(!self.entries.calls.is_empty() && !self.review.is_task_known)
    }

    fn pad_run(&self) -> Option<&Execution> {
        self.execution.as_ref().filter(|run| run.conditions.is_pad && !run.is_stale)
    }

    /// The step that is shown, or else what the code pad holds.
    pub(crate) fn drawing(&self) -> Option<(Option<Rc<Scene>>, Focus)> {
        if let Some(stepping) = &self.execution.as_ref()?.stepping {
            return Some((stepping.scene.clone(), stepping.focus.clone()));
        }
        self.pad_run().filter(|_| self.shows_pad())?;
        Some((Some(self.pad.scene.clone()?), self.pad.focus.clone()))
    }

    /// It stands where the stepper does.
    pub(super) fn show_pad(&mut self) {
        if let Some(run) = self.run() {
            run.stepping = None;
        }
        self.pad.is_shown = Some(true);
        self.pad.requests += 1;
        self.front = Front::Code;
    }

    /// The seed is for the first line. Later ones keep its draws.
    pub(super) fn change_pad(&mut self, change: PadChange, seed: u64) -> Option<Request> {
        let lines = self.pad.change(&self.draft.project, change)?;
        // The files are as they were, so what was said of them still holds.
        Rc::make_mut(&mut self.draft).project.call = lines.join("\n");
        if lines.is_empty() {
            self.interrupt();
            return None;
        }
        let first = || (Conditions { seed, is_pad: true, ..Conditions::default() }, Vec::new());
        let (conditions, input) = self.pad.record.get_or_insert_with(first).clone();
        let request = self.act(Action::Start { conditions, input, step: None });
        // The pad shows its own results, and on a phone it lies under the code.
        self.front = Front::Code;
        request
    }

    pub(super) fn hear_pad(&mut self, outcomes: Vec<PadOutcome>) -> Option<Request> {
        let run = self.execution.as_mut()?;
        run.conditions.is_pad = true;
        if outcomes.iter().all(|outcome| matches!(outcome, PadOutcome::Done(_))) {
            self.pad.record = Some((run.conditions.clone(), run.input.clone()));
        }
        self.pad.hear(outcomes, run.steps > 0);
        self.draw_pad()
    }

    pub(super) fn draw_pad(&self) -> Option<Request> {
        let run = self.pad_run().filter(|run| run.steps > 0 && run.stepping.is_none())?;
        Some(Request::Show { from: run.last_step(), to: Jump::Stay, focus: self.pad.focus.clone() })
    }

    /// One that the stepper asked for may come after it has closed.
    pub(super) fn hear_pad_scene(&mut self, scene: Scene) {
        if self.pad_run().is_some_and(|run| run.last_step() == scene.step) {
            self.pad.scene = Some(Rc::new(scene));
        }
    }
}
