//! What the engine's replies do to the open program.

use std::rc::Rc;

use java_protocol::{Epoch, ProblemKind, Reply, Request, RunEnding, RunPhase, scene::Scene};

use super::{Front, OpenProgram, Pane};

impl OpenProgram {
    pub(crate) fn hear(&mut self, epoch: Epoch, reply: Reply) -> Vec<Request> {
        match reply {
            _ if epoch != self.epoch => Vec::new(),
            Reply::Checked(analysis) => {
                if let Some(entries) = &analysis.entries {
                    self.entries = Rc::new(entries.clone());
                }
                self.analysis = Rc::new(analysis);
                self.is_checked = true;
                Vec::new()
            }
            Reply::Progress(mut progress) => {
                progress.phase = self.with_refusal_named(progress.phase);
                let Some(run) = self.run() else { return Vec::new() };
                let requests = run.hear_progress(*progress);
                let needs_typing = run.phase == RunPhase::Waiting && run.stepping.is_none();
                if needs_typing && self.pane == Pane::Output {
                    self.front = Front::Pane;
                }
                self.show_first_error();
                requests
            }
            Reply::Scene(scene) => Vec::from_iter(self.hear_scene(scene.map(|scene| *scene))),
            Reply::Judged(outcome) => Vec::from_iter(self.hear_report(outcome)),
            Reply::Sampled(batch) => Vec::from_iter(self.hear_batch(batch)),
            Reply::Pad(outcomes) => Vec::from_iter(self.hear_pad(outcomes)),
            Reply::Ready
            | Reply::Answered(_)
            | Reply::Output(_)
            | Reply::Rehearsed(_)
            | Reply::StarterMade(_)
            | Reply::ChecksSuggested(_) => Vec::new(),
        }
    }

    fn hear_scene(&mut self, scene: Option<Scene>) -> Option<Request> {
        if self.run()?.stepping.is_none() {
            self.hear_pad_scene(scene?);
            return None;
        }
        let was_at = self.run()?.scene().map(|scene| scene.step);
        if let Some(scene) = &scene
            && Some(scene.step) != was_at
            && let Some(place) = scene.place
        {
            self.tab = place.file;
        }
        self.run()?.hear_scene(scene)
    }

    /// Valid Java that does not run here is not said to have failed to compile.
    fn with_refusal_named(&self, phase: RunPhase) -> RunPhase {
        match self.analysis.problems.iter().find(|problem| problem.kind == ProblemKind::Unsupported)
        {
            Some(refusal) if phase == RunPhase::Ended(RunEnding::NotCompiled) => {
                RunPhase::Ended(RunEnding::Unsupported(refusal.message.clone()))
            }
            _ => phase,
        }
    }

    fn show_first_error(&mut self) {
        let has_ended =
            self.execution.as_ref().is_some_and(|run| !run.is_live() && run.stepping.is_none());
        if let Some(place) = self.pointed_at().filter(|_| has_ended) {
            self.tab = place.file;
            self.front = Front::Code;
        }
    }
}
