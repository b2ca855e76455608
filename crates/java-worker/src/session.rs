//! One run of a project, with all that it has printed.

use std::{cell::RefCell, rc::Rc};

use grader::host_of;
use java::{Host, Options, Program, Run, SeededHost, Status, Uncaught};
use java_protocol::{
    Conditions, Focus, Input, Jump, Pace, Problem, ProblemKind, Progress, Reply, RunEnding,
    RunPhase, scene::Scene,
};
use project::File;

use crate::{
    Clock,
    build::{Build, Launch, Start},
    drawing::{Artist, Numbering},
    endless,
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
    /// Tests do not wait for their sleeps.
    is_testing: bool,
    clock: Clock,
    run_clock: Rc<RefCell<RunClock>>,
    transcript: Transcript,
    numbering: Numbering,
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
        let host: Box<dyn Host> = match conditions.case {
            Some(case) => host_of(&case),
            None => Box::new(RepeatableHost {
                draws: SeededHost::new(conditions.seed),
                clock: run_clock.clone(),
            }),
        };
        let files = build.project.files_seen_from(&home).into_iter();
        let files = files.map(|(path, file)| (path.to_owned(), file.text.to_string()));
        let mut run = Run::new(
            &program,
            Options { host, files: files.collect(), keeps_history: true, ..Options::default() },
        );
        let arguments: Vec<_> =
            build.project.arguments.split_whitespace().map(String::from).collect();
        match &start {
            Start::Main(class) => run.start_main(class, &arguments).ok()?,
            Start::Tests(tests) => run.start_tests(tests).ok()?,
        }
        Some(RunSession {
            build,
            program,
            home,
            run,
            is_testing: matches!(start, Start::Tests(_)),
            clock,
            run_clock,
            transcript: Transcript::default(),
            numbering: Numbering::default(),
            last_input_step: Some(0),
        })
    }

    pub(super) fn resume(&mut self, input: Option<Input>, pace: Pace) -> Reply {
        let mut has_news = input.is_some();
        if let Some(input) = input {
            self.give(input);
        }
        let deadline = (self.clock)() + MILLISECONDS_A_SLICE;
        let status = loop {
            let status = match self.run.resume(WORK_BETWEEN_LOOKS_AT_THE_CLOCK) {
                Status::Sleeping(_) if self.is_testing || pace != Pace::RealTime => Status::Paused,
                status => status,
            };
            has_news |= self.transcript.add(&self.run.take_output());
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

    /// Going on would soon push the shown step's output out of the transcript.
    fn is_far_enough_ahead(&self, pace: Pace) -> bool {
        let Pace::AheadOf(shown) = pace else { return false };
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
        let results = self.run.take_test_results().into_iter();
        let tests = results.map(|result| testing::line(result, self.program.tests())).collect();
        Reply::Progress(Box::new(Progress {
            phase,
            steps: self.run.steps(),
            console,
            clock,
            tests,
        }))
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
            problem: Problem { kind: ProblemKind::Error, place, message },
            step,
        }
    }

    pub(super) fn standard_output(&self) -> String {
        self.transcript.standard_output()
    }

    pub(super) fn show(&mut self, from: u64, to: &Jump, focus: &Focus) -> Reply {
        let arrival = travel::destination(&mut self.run, &self.build, &self.transcript, from, to);
        let step = *arrival.as_ref().unwrap_or(&from);
        let remark = arrival.err();
        Reply::Scene(self.scene(step, focus).map(|scene| Box::new(Scene { remark, ..scene })))
    }

    fn scene(&mut self, step: u64, focus: &Focus) -> Option<Scene> {
        let view = self.run.go_to(step)?;
        let before = step.checked_sub(1).and_then(|step| self.run.go_to(step));
        let mut artist = Artist::new(&view, before.as_ref(), focus, &mut self.numbering);
        let frames = artist.frames(&self.build);
        let statics = artist.statics();
        let is_last = step + 1 == self.run.steps();
        Some(Scene {
            step,
            place: self.build.place(view.span),
            narration: workings::narration(&view, &self.build),
            workings: workings::of(&view, &self.build),
            remark: None,
            test: workings::test(&view, &self.build),
            prints: self.transcript.printed_by(step),
            statics,
            frames,
            objects: artist.objects(),
            unread_input: view.unread_input.clone(),
            // No later step could show what the last one prints.
            console: if is_last {
                self.transcript.console(Length::Short)
            } else {
                self.transcript.console_before(step, view.printed)
            },
        })
    }
}
