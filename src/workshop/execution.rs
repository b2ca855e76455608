//! A run as the page knows it, and what to ask of the engine next.

use std::rc::Rc;

use java_protocol::{
    Conditions, Focus, Input, Jump, Pace, Problem, Progress, Request, RunEnding, RunPhase,
    scene::{ConsoleLines, Scene},
    test_results::{TestLine, summary},
};
use project::File;
use text::counted;

use crate::prediction::{Expected, Question};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Execution {
    /// What would repeat it.
    pub conditions: Conditions,
    /// All that has been typed, of which the program has been given the first `given`.
    pub input: Vec<Input>,
    given: usize,
    pub phase: RunPhase,
    pub steps: u64,
    /// Counts its sleeps, so that two of one length are told apart.
    pub naps: u64,
    console: Rc<ConsoleLines>,
    pub tests: Rc<Vec<TestLine>>,
    pub stepping: Option<Stepping>,
    /// Whether the code has changed since, so that its places and steps mean nothing now.
    pub is_stale: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stepping {
    /// Where the student wants to be, which the scene may have yet to reach.
    pub at: u64,
    pub scene: Option<Rc<Scene>>,
    pub focus: Focus,
    /// Whether the step cannot be reached.
    pub is_lost: bool,
    /// One scene is asked for at a time, so that a dragged slider builds no queue.
    asked: Option<u64>,
    next: Option<Jump>,
}

impl Stepping {
    pub(super) fn at(step: u64) -> Stepping {
        Stepping { at: step, ..Stepping::default() }
    }
}

/// What sending the input box gives. Ending the input sends a last line only if one was typed.
pub(crate) fn typed_lines(text: &str, ends: bool) -> Vec<Input> {
    let mut input: Vec<_> = text.lines().map(|line| Input::Line(line.into())).collect();
    if ends {
        input.push(Input::End);
    } else if input.is_empty() {
        input.push(Input::Line(String::new()));
    }
    input
}

impl Execution {
    pub(crate) fn new(conditions: Conditions, input: Vec<Input>, step: Option<u64>) -> Execution {
        Execution {
            conditions,
            input,
            given: 0,
            phase: RunPhase::Running,
            steps: 0,
            naps: 0,
            console: Rc::default(),
            tests: Rc::default(),
            stepping: step.map(Stepping::at),
            is_stale: false,
        }
    }

    pub(crate) fn ending(&self) -> Option<&RunEnding> {
        match &self.phase {
            RunPhase::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    pub(crate) fn has_not_compiled(&self) -> bool {
        self.steps == 0
            && matches!(
                self.ending(),
                Some(RunEnding::NotCompiled | RunEnding::NothingToRun | RunEnding::Unsupported(_))
            )
    }

    pub(crate) fn is_live(&self) -> bool {
        self.ending().is_none()
    }

    /// Whether it ran, and the code has not changed since.
    pub(crate) fn is_current(&self) -> bool {
        !self.is_stale && self.steps > 0
    }

    pub(crate) fn scene(&self) -> Option<&Rc<Scene>> {
        self.stepping.as_ref()?.scene.as_ref()
    }

    pub(crate) fn console(&self) -> &ConsoleLines {
        self.scene().map_or(&self.console, |scene| &scene.console)
    }

    /// How many milliseconds it is asleep for. A browser's timer holds no more than an `i32`.
    pub(crate) fn sleep(&self) -> Option<u32> {
        let RunPhase::Sleeping(milliseconds) = self.phase else { return None };
        Some(milliseconds.min(i32::MAX as u64) as u32)
    }

    /// From when it first waits for a line, until it or its input ends.
    pub(crate) fn takes_input(&self) -> bool {
        self.is_live()
            && (self.phase == RunPhase::Waiting || self.given > 0)
            && !self.input.contains(&Input::End)
    }

    /// The label and step of the way from the run's problem into the stepper.
    pub(crate) fn jump(&self) -> Option<(&'static str, u64)> {
        match self.ending()? {
            RunEnding::Threw { step, .. } => Some(("Go to the step before it", *step)),
            RunEnding::Stopped(Some(_)) => Some(("Step through it", self.last_step())),
            _ => None,
        }
    }

    pub(crate) fn narration(&self) -> &str {
        match self.scene() {
            _ if self.stepping.as_ref().is_some_and(|stepping| stepping.is_lost) => {
                "This step cannot be shown: the record ends after 8 million random draws."
            }
            Some(scene) => scene.remark.as_ref().unwrap_or(&scene.narration),
            None => "",
        }
    }

    pub(crate) fn queued(&self) -> &[Input] {
        &self.input[self.given..]
    }

    pub(crate) fn last_step(&self) -> u64 {
        self.steps.saturating_sub(1)
    }

    /// What the run's end has to say about a place in the code.
    pub(crate) fn problem(&self) -> Option<&Problem> {
        match self.ending().filter(|_| !self.is_stale)? {
            RunEnding::Threw { problem, .. } => Some(problem),
            RunEnding::Stopped(problem) => problem.as_ref(),
            _ => None,
        }
    }

    pub(crate) fn written(&self) -> &[File] {
        match self.ending() {
            Some(RunEnding::Finished { written, .. }) if !self.is_stale => written,
            _ => &[],
        }
    }

    pub(crate) fn status(&self) -> String {
        let steps = counted(self.last_step(), "step");
        match &self.phase {
            RunPhase::Running | RunPhase::Sleeping(_) => "Running".into(),
            RunPhase::Waiting => "Waiting for input".into(),
            RunPhase::Ended(RunEnding::Finished { .. }) if !self.tests.is_empty() => {
                format!("Finished: {}", summary(&self.tests))
            }
            RunPhase::Ended(RunEnding::Finished { status: 0, .. }) => {
                format!("Finished in {steps}")
            }
            RunPhase::Ended(RunEnding::Finished { status, .. }) => {
                format!("Finished with exit status {status}")
            }
            RunPhase::Ended(RunEnding::Threw { class, .. }) => format!("Stopped by {class}"),
            RunPhase::Ended(RunEnding::Stopped(_)) => format!("Stopped after {steps}"),
            RunPhase::Ended(RunEnding::Repeated) => format!("Repeated in {steps}"),
            RunPhase::Ended(RunEnding::NotCompiled) => "Did not compile".into(),
            RunPhase::Ended(RunEnding::NothingToRun) => "Compiled, but nothing to run".into(),
            RunPhase::Ended(RunEnding::Unsupported(sentence)) => {
                format!("Not supported. {sentence}")
            }
        }
    }

    /// What `predict=on` asks before the step is taken.
    pub(crate) fn question(&self) -> Option<Question> {
        let scene = self.scene().filter(|scene| scene.step < self.last_step())?;
        if let Some(line) = scene.prints.strip_suffix('\n').filter(|line| !line.contains('\n')) {
            return Some(Question {
                prompt: "What line is printed next?".into(),
                answer: Expected::Line(line.trim().into()),
            });
        }
        let (code, outcome) = scene.test.as_ref()?;
        Some(Question { prompt: format!("Is {code} true?"), answer: Expected::Truth(*outcome) })
    }

    pub(super) fn pace(&self) -> Pace {
        match &self.stepping {
            Some(stepping) => Pace::AheadOf(stepping.at),
            None => Pace::RealTime,
        }
    }

    pub(super) fn hear_progress(&mut self, progress: Progress) -> Vec<Request> {
        self.steps = progress.steps;
        self.conditions.clock = progress.clock;
        if !progress.tests.is_empty() {
            Rc::make_mut(&mut self.tests).extend(progress.tests);
        }
        if let Some(console) = progress.console {
            self.console = Rc::new(console);
        }
        // A slice that was under way when Stop was pressed does not undo it.
        if !self.is_live() && !matches!(progress.phase, RunPhase::Ended(_)) {
            return Vec::new();
        }
        self.phase = progress.phase;
        match self.phase {
            RunPhase::Running => {
                let resume = Request::Resume(None, self.pace());
                self.first_scene().into_iter().chain([resume]).collect()
            }
            RunPhase::Sleeping(_) => {
                self.naps += 1;
                Vec::new()
            }
            RunPhase::Waiting | RunPhase::Ended(_) => {
                Vec::from_iter(self.give_input().or_else(|| self.refresh()))
            }
        }
    }

    /// The stepper opens as soon as its step is past, however long the rest of the run takes.
    fn first_scene(&mut self) -> Option<Request> {
        let stepping = self.stepping.as_ref()?;
        let is_wanted = stepping.scene.is_none() && stepping.asked.is_none();
        if is_wanted && stepping.at < self.last_step() { self.refresh() } else { None }
    }

    pub(super) fn wake(&mut self) -> Option<Request> {
        matches!(self.phase, RunPhase::Sleeping(_)).then(|| {
            self.phase = RunPhase::Running;
            Request::Resume(None, self.pace())
        })
    }

    pub(super) fn stop(&mut self) -> Option<Request> {
        self.is_live().then(|| {
            self.phase = RunPhase::Ended(RunEnding::Stopped(None));
            Request::Stop
        })
    }

    /// Marks the run as one of code that is no longer there.
    pub(super) fn outdate(&mut self) {
        self.stop();
        self.is_stale = true;
        self.stepping = None;
    }

    pub(super) fn queue(&mut self, input: impl IntoIterator<Item = Input>) -> Option<Request> {
        self.input.extend(input);
        self.give_input()
    }

    fn give_input(&mut self) -> Option<Request> {
        let input = self.queued().first().filter(|_| self.phase == RunPhase::Waiting)?.clone();
        self.given += 1;
        self.phase = RunPhase::Running;
        Some(Request::Resume(Some(input), self.pace()))
    }

    pub(super) fn go_to(&mut self, step: u64) -> Option<Request> {
        let was_stepping = self.stepping.is_some();
        let stepping = self.stepping.get_or_insert_default();
        stepping.at = step;
        stepping.focus.first_frame = None;
        let is_under_way = matches!(self.phase, RunPhase::Running | RunPhase::Sleeping(_));
        // The engine's answer to Stop brings the scene.
        if is_under_way && !was_stepping { self.stop() } else { self.refresh() }
    }

    pub(super) fn refresh(&mut self) -> Option<Request> {
        self.travel(Jump::Stay)
    }

    pub(super) fn travel(&mut self, to: Jump) -> Option<Request> {
        if self.steps == 0 && !self.is_live() {
            self.stepping = None;
        }
        let last = self.last_step();
        let stepping = self.stepping.as_mut().filter(|_| self.steps > 0)?;
        if stepping.asked.is_some() {
            stepping.next = Some(to);
            return None;
        }
        stepping.at = stepping.at.min(last);
        stepping.asked = Some(stepping.at);
        Some(Request::Show { from: stepping.at, to, focus: stepping.focus.clone() })
    }

    pub(super) fn hear_scene(&mut self, scene: Option<Scene>) -> Option<Request> {
        let stepping = self.stepping.as_mut()?;
        let has_moved_on = stepping.asked.take() != Some(stepping.at);
        stepping.is_lost = scene.is_none();
        if let Some(scene) = scene {
            if !has_moved_on {
                stepping.at = scene.step;
            }
            stepping.scene = Some(Rc::new(scene));
        }
        let next = stepping.next.take()?;
        self.travel(next)
    }
}
