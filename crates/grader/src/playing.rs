//! One run of a probe, within a budget of work.

use std::{cell::Cell, ops::RangeInclusive, rc::Rc};

use java::{Contents, Host, Line, Options, Run, SeededHost, Status, Stream, TestResult, Value};

use crate::{
    bench::Bench,
    calls::{DRIVER, method_name},
    judging::Judgement,
    probe::{Behaviour, Ending, ProbeKind},
};

/// In instructions. No probe may take more, not even of the solution.
pub(crate) const MOST_WORK: u64 = 3_000_000_000;
const SLICE: u64 = 20_000;
const MOST_PRINTED: usize = 2 << 20;
/// A longer input is data, and no dialogue.
const MOST_PAUSES: usize = 1_000;

/// Where a run's draws come from.
#[derive(Clone, Copy)]
pub(crate) struct Chance {
    pub seed: u64,
    pub chart_trials: u64,
}

impl Chance {
    pub(crate) const FIXED: Chance = Chance { seed: 1, chart_trials: 0 };
}

pub(crate) struct Played {
    pub run: Run,
    /// `Paused` if it never ended.
    pub status: Status,
    /// Only as many as might be compared.
    pub lines: Vec<Line>,
    pauses: Vec<usize>,
    pub tests: Vec<TestResult>,
    pub work: u64,
}

/// Fails if the work lacks what the probe starts. It has no input yet.
pub(crate) fn start(bench: &Bench, probe: &ProbeKind, chance: Chance) -> Result<Run, Judgement> {
    start_with(bench, probe, chance.chart_trials, Box::new(SeededHost::new(chance.seed)))
}

/// Plays a probe of the solution, and says whether it drew by chance.
pub(crate) fn play_watching_draws(
    bench: &Bench,
    probe: &ProbeKind,
    budget: u64,
) -> Result<(Played, bool), Judgement> {
    let has_drawn = Rc::new(Cell::new(false));
    let host =
        WatchedHost { host: SeededHost::new(Chance::FIXED.seed), has_drawn: has_drawn.clone() };
    let played = play(start_with(bench, probe, 0, Box::new(host))?, probe.input(), budget);
    Ok((played, has_drawn.get()))
}

fn start_with(
    bench: &Bench,
    probe: &ProbeKind,
    chart_trials: u64,
    host: Box<dyn Host>,
) -> Result<Run, Judgement> {
    let program = bench.program().ok_or_else(Judgement::unrun)?;
    let test_data =
        if matches!(probe, ProbeKind::Test(_)) { &bench.materials.test_data[..] } else { &[] };
    let files = bench.data().iter().chain(test_data);
    let options = Options {
        host,
        files: files.map(|file| (file.name.clone(), file.text.to_string())).collect(),
        keeps_history: chart_trials == 0,
        work_per_test: u64::MAX,
        work_files: Some(bench.work_files()),
        chart_trials,
        ..Options::default()
    };
    let mut run = Run::new(program, options);
    let started = match probe {
        ProbeKind::Test(name) => {
            let tests = program.tests();
            let is_it = |&at: &usize| {
                let test = &tests[at];
                test.class == name.class && test.method == name.method && bench.is_test(test.span)
            };
            let chosen: Vec<_> = (0..tests.len()).filter(is_it).collect();
            !chosen.is_empty() && run.start_tests(&chosen).is_ok()
        }
        ProbeKind::Call { index, .. } => {
            let name = method_name(*index);
            let mut methods = program.methods().iter();
            let method = methods.rfind(|own| own.name == name && own.class.ends_with(DRIVER));
            method.is_some_and(|method| run.start(method, &[]).is_ok())
        }
        ProbeKind::Dialogue { .. } => run.start_main(&bench.main_class()?, &[]).is_ok(),
        ProbeKind::Rule(_) => false,
    };
    if started {
        return Ok(run);
    }
    let lost = bench.gaps().iter().find(|gap| !bench.is_work(gap.span));
    Err(lost.map_or_else(Judgement::unrun, |gap| bench.blame(gap)))
}

pub(crate) fn play(run: Run, input: &str, budget: u64) -> Played {
    let (lines, pauses, tests) = Default::default();
    let mut played = Played { run, status: Status::Paused, lines, pauses, tests, work: 0 };
    let mut input = input.split_inclusive('\n');
    let (mut printed, mut printed_to_out) = (0, 0);
    while played.status == Status::Paused && played.work < budget {
        let status = played.run.resume(SLICE);
        for line in played.run.take_output().lines() {
            printed += line.text.len();
            if printed <= MOST_PRINTED {
                printed_to_out += if line.stream == Stream::Out { line.text.len() } else { 0 };
                played.lines.push(line.clone());
            }
        }
        match status {
            Status::Sleeping(_) => played.work += SLICE / 10,
            Status::NeedsInput => {
                let line = input.next().unwrap_or_default();
                played.run.give_input(line);
                if !line.ends_with('\n') {
                    played.run.end_input();
                }
                if !line.is_empty() && played.pauses.len() < MOST_PAUSES {
                    played.pauses.push(printed_to_out);
                }
            }
            status => (played.status, played.work) = (status, played.work + SLICE),
        }
    }
    played.tests = played.run.take_test_results();
    played
}

impl Played {
    /// None if it never ended, or was refused.
    pub(crate) fn behaviour(&mut self) -> Option<Behaviour> {
        let ending = match &self.status {
            Status::Finished(Some(Value::Object(id))) => match self.run.object(*id)?.contents {
                Contents::Text(shown) => Ending::Gives(shown),
                _ => return None,
            },
            Status::Finished(_) => Ending::Ends,
            Status::Exited(_) => Ending::Exits,
            Status::Threw(uncaught) => Ending::Throws(uncaught.class.clone()),
            _ => return None,
        };
        let (printed, pauses) = (self.printed(), self.pauses.clone());
        Some(Behaviour { printed, pauses, prompts: Vec::new(), ending })
    }

    pub(crate) fn printed(&self) -> String {
        self.lines
            .iter()
            .filter(|line| line.stream == Stream::Out)
            .map(|line| &*line.text)
            .collect()
    }

    /// Whether there may be more than was kept.
    pub(crate) fn has_printed_too_much(&self) -> bool {
        self.lines.iter().map(|line| line.text.len()).sum::<usize>() > MOST_PRINTED / 2
    }

    /// The step that printed a byte of standard output.
    pub(crate) fn step_that_printed(&mut self, mut byte: usize) -> Option<u64> {
        let mut before = 0;
        let at = self.lines.iter().position(|line| {
            let is_out = line.stream == Stream::Out;
            if is_out && byte < line.text.len() {
                return true;
            }
            byte -= if is_out { line.text.len() } else { 0 };
            before += line.text.len();
            false
        })?;
        // A line may be built by many steps.
        let mut first = self.lines[at].step;
        let mut last =
            self.lines.get(at + 1).map_or(self.run.steps().saturating_sub(1), |next| next.step);
        while first < last {
            let middle = (first + last).div_ceil(2);
            if self.run.go_to(middle)?.printed <= (before + byte) as u64 {
                first = middle;
            } else {
                last = middle - 1;
            }
        }
        Some(first)
    }
}

struct WatchedHost {
    host: SeededHost,
    has_drawn: Rc<Cell<bool>>,
}

impl Host for WatchedHost {
    fn whole(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.has_drawn.set(true);
        self.host.whole(range)
    }

    fn fraction(&mut self) -> f64 {
        self.has_drawn.set(true);
        self.host.fraction()
    }

    fn now(&mut self) -> i64 {
        self.host.now()
    }

    fn sleep(&mut self, millis: u64) {
        self.host.sleep(millis);
    }
}
