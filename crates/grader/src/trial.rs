//! One run of the student's code, and the failure that it may show.

use java::{
    Direction, Line, Mark, Method, Options, Program, Run, Span, Status, StepKind, Uncaught, Value,
};
use marking::report::{Case, Dice};

use crate::{DRIVER, Objection, dice::DiceHost};

/// Begins a line in which the driver gives a value, to tell it from what the student prints.
pub(super) const SAYS: &str = "⇒ ";
/// In instructions. Right answers need under a hundredth of it.
const USUAL_WORK: u64 = 10_000_000;
const SLICE: u64 = 50_000;
const WORK_OF_A_SLEEP: u64 = 2_000;
const MOST_LINES: usize = 5_000;
/// An endless run is shown among its first steps.
const STEPS_SEARCHED: u64 = 20_000;
const STEPS_OF_AN_ENDLESS_RUN: u64 = 60;

#[derive(Clone)]
pub(super) struct Probe {
    /// The name of the method under test.
    pub method: Span,
    /// How a sentence names the run.
    pub label: String,
    pub call: String,
    pub input: Vec<String>,
    pub dice: Dice,
    pub work: u64,
}

impl Probe {
    pub(super) fn new(method: &Method, label: String, call: String) -> Probe {
        let input = Vec::new();
        let dice = Dice::Seeded(1);
        Probe { method: method.span, label, call, input, dice, work: USUAL_WORK }
    }

    pub(super) fn given(self, input: &[impl ToString]) -> Probe {
        let input: Vec<_> = input.iter().map(ToString::to_string).collect();
        Probe { label: format!("{}, given {},", self.label, input.join(" then ")), input, ..self }
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum End {
    Finished,
    Threw(Uncaught),
    Endless,
    WantsInput,
}

pub(super) struct Trial {
    pub probe: Probe,
    pub end: End,
    /// What the student's code printed, to either stream.
    pub lines: Vec<Line>,
    /// The values that the driver gave.
    pub said: Vec<String>,
    pub lines_read: usize,
    pub draws: usize,
    run: Run,
}

impl Trial {
    pub(super) fn of(program: &Program, probe: Probe) -> Result<Trial, Objection> {
        let host = DiceHost::new(probe.dice.clone());
        let draws = host.draws.clone();
        let keeps_history = probe.work <= USUAL_WORK;
        let options = Options { host: Box::new(host), keeps_history, ..Options::default() };
        let mut run = Run::new(program, options);
        let driver = program.main_classes().pop().filter(|(class, _)| class.ends_with(DRIVER));
        driver
            .and_then(|(class, _)| run.start_main(&class, &[]).ok())
            .ok_or_else(|| Objection::Unsure("The checker's driver could not start.".into()))?;
        let lines = Vec::new();
        let said = Vec::new();
        let mut trial =
            Trial { probe, end: End::Endless, lines, said, lines_read: 0, draws: 0, run };
        trial.end = trial.play()?;
        Ok(Trial { draws: draws.get(), ..trial })
    }

    fn play(&mut self) -> Result<End, Objection> {
        let mut work = 0;
        while work < self.probe.work {
            let status = self.run.resume(SLICE);
            self.run.take_output().lines().for_each(|line| self.hear(line));
            match status {
                Status::Paused => work += SLICE,
                Status::Sleeping(_) => work += WORK_OF_A_SLEEP,
                Status::NeedsInput => {
                    let Some(line) = self.probe.input.get(self.lines_read) else {
                        return Ok(End::WantsInput);
                    };
                    self.run.give_input(&format!("{line}\n"));
                    self.lines_read += 1;
                    self.end_line();
                }
                Status::Finished(_) | Status::Exited(_) => return Ok(End::Finished),
                Status::Threw(uncaught) => return Ok(End::Threw(uncaught)),
                Status::Unsupported(sentence) => return Err(Objection::Unsure(sentence)),
            }
        }
        Ok(End::Endless)
    }

    fn hear(&mut self, piece: &Line) {
        match self.lines.last_mut() {
            Some(last) if !last.text.ends_with('\n') => last.text.push_str(&piece.text),
            _ => self.lines.push(piece.clone()),
        }
        let Some(mut line) = self.lines.pop_if(|line| line.text.ends_with('\n')) else { return };
        if let Some((own, value)) = line.text.split_once(SAYS) {
            self.said.push(value.trim_end().into());
            if own.is_empty() {
                return;
            }
            line.text = format!("{own}\n");
        }
        if self.lines.len() < MOST_LINES {
            self.lines.push(line);
        }
    }

    /// As the Enter key does in a terminal.
    fn end_line(&mut self) {
        if let Some(last) = self.lines.last_mut().filter(|last| !last.text.ends_with('\n')) {
            last.text.push('\n');
        }
    }

    pub(super) fn text(&self) -> String {
        self.lines.iter().map(|line| &*line.text).collect()
    }

    pub(super) fn finished(mut self) -> Result<Trial, Objection> {
        let what = match &self.end {
            End::Finished => return Ok(self),
            End::Endless => "never ends.".into(),
            End::WantsInput if self.lines_read == 0 => {
                "waits for input that it needs none of.".into()
            }
            End::WantsInput => format!(
                "should accept {}, but it asks again.",
                self.probe.input[self.lines_read - 1]
            ),
            End::Threw(Uncaught { class, explanation, .. }) => format!(
                "throws `{}`. {}",
                class.rsplit('.').next().unwrap_or(class),
                explanation.as_deref().unwrap_or_default()
            ),
        };
        Err(self.fail(what.trim_end()))
    }

    /// The sentence goes on from the probe's label.
    pub(super) fn fail(&mut self, rest: &str) -> Objection {
        let step = self.last_decision().unwrap_or(0);
        self.fail_at(step, rest)
    }

    pub(super) fn fail_at(&self, step: u64, rest: &str) -> Objection {
        let Probe { label, call, input, dice, .. } = self.probe.clone();
        Objection::Fail(format!("{label} {rest}"), Some(Case { call, dice, input, step }))
    }

    /// Where the method settled what it would do: the last thing before it returned or asked again.
    fn last_decision(&mut self) -> Option<u64> {
        let marks = self.marks();
        let method = self.probe.method;
        let began =
            marks.iter().position(|mark| mark.kind == StepKind::Call && mark.span == method);
        let inside = &marks[began.unwrap_or(0)..];
        let last_test = |marks: &[Mark]| {
            let test = marks.iter().rfind(|mark| mark.kind == StepKind::LoopTest);
            test.or(marks.last()).map(|mark| mark.step)
        };
        match &self.end {
            End::Threw(uncaught) => Some(uncaught.step),
            End::WantsInput => last_test(inside),
            End::Endless => {
                last_test(&inside[..inside.len().min(STEPS_OF_AN_ENDLESS_RUN as usize)])
            }
            End::Finished => {
                let depth = inside.first()?.depth;
                let is_out = |mark: &&Mark| mark.kind == StepKind::Return && mark.depth == depth;
                let own = inside.iter().take_while(|mark| !is_out(mark));
                own.filter(|mark| mark.depth == depth).last().map(|mark| mark.step)
            }
        }
    }

    pub(super) fn marks(&mut self) -> Vec<Mark> {
        let mut marks = Vec::new();
        self.run.find_step(0..STEPS_SEARCHED, Direction::Forward, |mark| {
            marks.push(*mark);
            false
        });
        marks
    }

    /// The step at which a method was last called.
    pub(super) fn last_call(&mut self, method: &Method) -> Option<u64> {
        let is_call = |mark: &Mark| mark.kind == StepKind::Call && mark.span == method.span;
        self.run.find_step(0..self.run.steps(), Direction::Back, is_call)
    }

    /// The `int` that a method was last given, and the step of that call.
    pub(super) fn last_argument(&mut self, method: &Method) -> Option<(i32, u64)> {
        let step = self.last_call(method)?;
        match self.run.go_to(step)?.frames.last()?.variables.last()?.value {
            Value::Int(argument) => Some((argument, step)),
            _ => None,
        }
    }
}
