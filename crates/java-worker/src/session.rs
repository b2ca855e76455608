//! One run of a project, with all that it has printed.

use std::{cell::RefCell, ops::Range, rc::Rc};

use grader::Repeat;
use java::{
    Argument, Direction, Mark, Method, Options, Program, Run, SeededHost, Status, Uncaught, View,
};
use java_protocol::{
    Conditions, Focus, Input, Jump, Pace, PadOutcome, Problem, ProblemKind, Progress, Reply,
    RunEnding, RunPhase,
    scene::{ConsoleLines, Scene},
};
use marking::report::Case;
use project::{File, Project};

use crate::{
    Clock,
    build::{Build, Launch, Start},
    drawing::{Artist, Numbering},
    endless, pad,
    recursion::Recursion,
    run_clock::{RepeatableHost, RunClock},
    testing,
    transcript::{Length, Transcript},
    travel, workings,
};

const MILLISECONDS_A_SLICE: f64 = 30.0;
const WORK_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 200_000;
/// A run that is only there to be stepped through is stopped this far past the step shown.
const STEPS_AHEAD: u64 = 2_000_000;

pub(super) struct RunSession {
    build: Build,
    program: Program,
    home: String,
    run: Run,
    /// Where it repeats a failure, the only steps that are shown. The page counts from the first.
    case_steps: Option<Range<u64>>,
    /// As tests do, and the code pad, which would otherwise wait again at each new line.
    skips_sleeps: bool,
    /// The code pad's, until the object that it is called on has been made.
    next_method: Option<Method>,
    clock: Clock,
    run_clock: Rc<RefCell<RunClock>>,
    transcript: Transcript,
    numbering: Numbering,
    recursion: Recursion,
    /// None while it waits for input.
    last_input_step: Option<u64>,
}

impl RunSession {
    pub(super) fn start(
        Launch { build, program, start, home }: Launch,
        conditions: Conditions,
        clock: Clock,
    ) -> Option<RunSession> {
        let run_clock = Rc::new(RefCell::new(RunClock::new(clock, conditions.clock)));
        let draws = SeededHost::new(conditions.seed);
        let host = Box::new(RepeatableHost { draws, clock: run_clock.clone() });
        let files = build.project.files_seen_from(&home).into_iter();
        let files = files.map(|(path, file)| (path.to_owned(), file.text.to_string()));
        let mut run = Run::new(
            &program,
            Options { host, files: files.collect(), keeps_history: true, ..Options::default() },
        );
        match &start {
            Start::Main(class) => run.start_main(class, &build.project.argument_list()).ok()?,
            Start::Pad { maker, .. } => run.start(maker, &[]).ok()?,
            Start::Tests(tests) => run.start_tests(tests).ok()?,
        }
        Some(RunSession {
            skips_sleeps: !matches!(start, Start::Main(_)),
            next_method: match start {
                Start::Pad { method, .. } => Some(method),
                _ => None,
            },
            build,
            program,
            home,
            run,
            case_steps: None,
            clock,
            run_clock,
            transcript: Transcript::default(),
            numbering: Numbering::default(),
            recursion: Recursion::default(),
            last_input_step: Some(0),
        })
    }

    pub(super) fn repeat(
        project: Project,
        Repeat { compilation, files, run }: Repeat,
        case: &Case,
        clock: Clock,
    ) -> Option<RunSession> {
        let build = Build::graded(project, compilation, files);
        Some(RunSession {
            program: build.program()?.clone(),
            build,
            home: String::new(),
            run,
            case_steps: Some(case.steps.clone()),
            skips_sleeps: true,
            next_method: None,
            clock,
            run_clock: Rc::new(RefCell::new(RunClock::new(clock, Default::default()))),
            transcript: Transcript::of_steps(case.steps.clone()),
            numbering: Numbering::default(),
            recursion: Recursion::default(),
            last_input_step: Some(case.steps.start),
        })
    }

    /// Those that have been run, and can be shown.
    fn steps(&self) -> Range<u64> {
        let so_far = self.run.steps();
        match &self.case_steps {
            Some(steps) => steps.start..steps.end.min(so_far).max(steps.start),
            None => 0..so_far,
        }
    }

    pub(super) fn resume(&mut self, input: Option<Input>, pace: Pace) -> Reply {
        let mut has_news = input.is_some();
        if let Some(input) = input {
            self.give(input);
        }
        let deadline = (self.clock)() + MILLISECONDS_A_SLICE;
        let status = loop {
            let status = match self.run.resume(WORK_BETWEEN_LOOKS_AT_THE_CLOCK) {
                Status::Sleeping(_) if self.skips_sleeps || pace != Pace::RealTime => {
                    Status::Paused
                }
                Status::Finished(Some(object)) if let Some(method) = self.next_method.take() => {
                    let started = self.run.start(&method, &[Argument::Value(object)]);
                    started.map_or(Status::Finished(None), |()| Status::Paused)
                }
                status => status,
            };
            has_news |= self.transcript.add(&self.run.take_output());
            if self.has_repeated_all(&status) {
                self.leave_out_the_callers_last_steps();
                return self.progress(RunPhase::Ended(RunEnding::Repeated), true);
            }
            if status == Status::Paused && self.is_far_enough_ahead(pace) {
                return self.stop();
            }
            if status != Status::Paused || (self.clock)() >= deadline {
                break status;
            }
        };
        if status == Status::NeedsInput {
            self.last_input_step = None;
        }
        self.progress(self.phase(status), has_news)
    }

    fn give(&mut self, input: Input) {
        self.last_input_step = Some(self.run.steps());
        match input {
            Input::Line(line) => {
                let line = line + "\n";
                self.run.give_input(&line);
                self.transcript.echo(line, self.run.steps().saturating_sub(1));
            }
            Input::End => self.run.end_input(),
        }
    }

    /// What a test goes on to do, and how it ends, is no part of the failure.
    fn has_repeated_all(&self, status: &Status) -> bool {
        self.case_steps.as_ref().is_some_and(|steps| match status {
            Status::Threw(uncaught) => !steps.contains(&uncaught.step),
            Status::Finished(_) | Status::Exited(_) => true,
            _ => self.run.steps() > steps.end,
        })
    }

    /// They only turn the result into text, or compare it.
    fn leave_out_the_callers_last_steps(&mut self) {
        let steps = self.steps();
        let is_in_the_work = |mark: &Mark| self.build.line(mark.span).is_some();
        if let Some(last) = self.run.find_step(steps.clone(), Direction::Back, is_in_the_work) {
            self.case_steps = Some(steps.start..last + 1);
        }
    }

    /// Going on would soon push the shown step's output out of the transcript.
    fn is_far_enough_ahead(&self, pace: Pace) -> bool {
        let Pace::AheadOf(shown) = pace else { return false };
        let shown = shown.saturating_add(self.steps().start);
        self.run.steps() > shown.saturating_add(STEPS_AHEAD)
            || self.transcript.is_mostly_after(shown)
    }

    pub(super) fn stop(&mut self) -> Reply {
        let problem = self
            .last_input_step
            .and_then(|step| endless::diagnose(&mut self.run, &self.build, step));
        self.progress(RunPhase::Ended(RunEnding::Stopped(problem)), true)
    }

    fn progress(&mut self, phase: RunPhase, has_news: bool) -> Reply {
        let console = match phase {
            RunPhase::Ended(_) => Some(self.transcript.console(Length::Long)),
            RunPhase::Waiting => Some(self.transcript.console(Length::Medium)),
            _ => has_news.then(|| self.transcript.console(Length::Short)),
        };
        let clock = self.run_clock.borrow().record();
        let results =
            self.run.take_test_results().into_iter().filter(|_| self.case_steps.is_none());
        let tests = results
            .map(|result| testing::line(result, self.program.tests(), &self.build))
            .collect();
        let Range { start, end } = self.steps();
        let console = console.map(|console| self.renumbered(console));
        Reply::Progress(Box::new(Progress { phase, steps: end - start, console, clock, tests }))
    }

    fn renumbered(&self, mut console: ConsoleLines) -> ConsoleLines {
        for line in &mut console.lines {
            line.step = line.step.saturating_sub(self.steps().start);
        }
        console
    }

    fn phase(&self, status: Status) -> RunPhase {
        RunPhase::Ended(match status {
            Status::Paused => return RunPhase::Running,
            Status::NeedsInput => return RunPhase::Waiting,
            Status::Sleeping(milliseconds) => return RunPhase::Sleeping(milliseconds),
            Status::Finished(_) => RunEnding::Finished { status: 0, written: self.written() },
            Status::Exited(status) => RunEnding::Finished { status, written: self.written() },
            Status::Threw(uncaught) => self.threw(uncaught),
            Status::Unsupported(sentence) => RunEnding::Unsupported(sentence),
        })
    }

    fn written(&self) -> Vec<File> {
        let before = self.build.project.files_seen_from(&self.home);
        let if_changed = |(path, text): (String, String)| {
            let name = match before.get(&*path) {
                Some(file) if *file.text == text => return None,
                Some(file) => file.name.clone(),
                None => format!("{}{path}", self.home),
            };
            Some(File { name, text: text.into() })
        };
        self.run.files().into_iter().filter_map(if_changed).collect()
    }

    fn threw(&self, uncaught: Uncaught) -> RunEnding {
        const LONGEST_MESSAGE: usize = 300;
        let Uncaught { class, message, span, step, explanation, .. } = uncaught;
        let class = class.rsplit(['.', '$']).next().unwrap_or_default().to_owned();
        let message = match explanation.or(message) {
            Some(detail) => format!("{class}: {}", workings::shortened(&detail, LONGEST_MESSAGE)),
            None => class.clone(),
        };
        let place = span.and_then(|span| self.build.place(span));
        RunEnding::Threw {
            class,
            problem: Problem { kind: ProblemKind::Error, place, message, cure: None },
            step: step.saturating_sub(self.steps().start),
        }
    }

    /// None unless this is the code pad's run, and has ended.
    pub(super) fn pad_outcomes(&mut self, phase: &RunPhase) -> Option<Vec<PadOutcome>> {
        let (Some(pad), RunPhase::Ended(ending)) = (&self.build.pad, phase) else { return None };
        let step = match ending {
            RunEnding::Threw { step, .. } => *step,
            _ => self.run.steps().saturating_sub(1),
        };
        Some(pad.outcomes(self.run.go_to(step).as_ref(), ending))
    }

    pub(super) fn standard_output(&self) -> String {
        self.transcript.standard_output()
    }

    pub(super) fn show(&mut self, from: u64, to: &Jump, focus: &Focus) -> Reply {
        let steps = self.steps();
        let from = from.saturating_add(steps.start);
        let arrival =
            travel::destination(&mut self.run, &self.build, &self.transcript, steps, from, to);
        let step = *arrival.as_ref().unwrap_or(&from);
        let remark = arrival.err();
        Reply::Scene(self.scene(step, focus).map(|scene| Box::new(Scene { remark, ..scene })))
    }

    fn view(&mut self, step: u64) -> Option<View> {
        let mut view = self.run.go_to(step)?;
        if self.build.pad.is_some() {
            pad::dress(&mut view);
        }
        Some(view)
    }

    fn scene(&mut self, step: u64, focus: &Focus) -> Option<Scene> {
        let steps = self.steps();
        let view = self.view(step)?;
        let before = step.checked_sub(1).and_then(|step| self.view(step));
        let mut artist = Artist::new(&view, before.as_ref(), focus, &mut self.numbering);
        let frames = artist.frames(&self.build);
        let statics = artist.statics(&self.build);
        let constants = artist.constants(&self.build);
        let result = artist.result();
        let objects = artist.objects();
        let calls = self.recursion.tree(&mut self.run, &view, &self.build, &mut self.numbering);
        let is_last = step + 1 == steps.end;
        // No later step could show what the last one prints.
        let console = if is_last {
            self.transcript.console(Length::Short)
        } else {
            self.transcript.console_before(step, view.printed)
        };
        Some(Scene {
            step: step - steps.start,
            place: self.build.place(view.span),
            code: workings::code(&view, &self.build),
            narration: workings::narration(&view, &self.build, result),
            workings: workings::of(&view, &self.build, &mut self.numbering),
            remark: None,
            test: workings::test(&view, &self.build),
            prints: self.transcript.printed_by(step),
            statics,
            constants,
            frames,
            objects,
            calls,
            unread_input: view.unread_input.clone(),
            console: self.renumbered(console),
        })
    }
}
