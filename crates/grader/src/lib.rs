//! Marks a student's Java against any assignment, and helps a teacher to write one.
//!
//! The work is compiled once, with the assignment's tests and calls. Each probe of it is then a
//! fresh run with the same draws, so a failure can be repeated in the stepper.

mod arranging;
mod bench;
mod calls;
mod checks;
mod comparing;
mod dialogue;
mod judging;
mod key;
mod locating;
mod manifest;
mod materials;
mod playing;
mod probe;
mod rehearsing;
mod starter;
mod suggesting;

use bench::Bench;
pub use calls::DRIVER;
use checks::Check;
use java::{Compilation, Run};
use judging::Judgement;
use key::Key;
use marking::{
    assignment::Assignment,
    rehearsal::Mistake,
    report::{COMPILES, Case, Finding, Report, Tally, TallyBar, Verdict},
};
use materials::Materials;
use playing::Chance;
use probe::{Probe, ProbeKind};
use project::File;
pub use rehearsing::rehearse;
pub use starter::make_starter;
pub use suggesting::{suggest_checks, surviving_changes};

/// An assignment that is ready to mark any number of submissions.
pub struct Grader {
    materials: Materials,
    key: Key,
    probes: Vec<Probe>,
    /// The first is `compiles`.
    checks: Vec<Check>,
}

/// The run of a [`Case`], which has been started and has all its input.
pub struct Repeat {
    pub compilation: Compilation,
    /// For each compiled file, its index among the work's. The teacher's own files have none.
    pub files: Vec<Option<usize>>,
    pub run: Run,
}

impl Grader {
    /// Runs the solution, if there is one. It must pass every check.
    pub fn new(assignment: &Assignment) -> Result<Grader, Vec<Mistake>> {
        let grader = Grader::unproven(assignment)?;
        match grader.key.solutions_faults.is_empty() {
            true => Ok(grader),
            false => Err(grader.key.solutions_faults),
        }
    }

    fn unproven(assignment: &Assignment) -> Result<Grader, Vec<Mistake>> {
        let materials = Materials::read(assignment)?;
        let (key, probes) = Key::make(&materials)?;
        let checks = checks::gather(&probes, &materials)?;
        Ok(Grader { materials, key, probes, checks })
    }

    pub fn mark(&self, work: &[File]) -> Report {
        if !work.iter().any(File::is_java) {
            return self.blocked(Judgement::fail("There is no .java file."));
        }
        let bench = match self.bench(work) {
            Ok(bench) => bench,
            Err(objection) => return self.blocked(objection),
        };
        let mut passed = Vec::new();
        let mut findings = Vec::new();
        for check in &self.checks {
            let judgement = match &*check.name {
                COMPILES => bench.compiles(),
                _ => Judgement::of_all(
                    check.probes.iter().map(|&at| self.judge(&bench, at, &passed)),
                ),
            };
            if judgement.verdict == Verdict::Pass && self.runs_the_work(check) {
                passed.push(&*check.name);
            }
            findings.push(check.finding(judgement));
        }
        Report { findings }
    }

    /// The report on work that could not be read.
    pub fn unjudged(&self, why: &str) -> Report {
        self.blocked(Judgement::unsure(why))
    }

    pub fn repeat(&self, work: &[File], case: &Case) -> Option<Repeat> {
        let bench = self.bench(work).ok()?;
        let probe = &self.probes.get(case.probe)?.kind;
        let mut run = playing::start(&bench, probe, Chance::FIXED).ok()?;
        run.give_input(probe.input());
        run.end_input();
        Some(Repeat { files: bench.places_in(work), compilation: bench.into_compilation(), run })
    }

    /// Runs the chart that a check offers, with fair draws, or says why it cannot be run.
    pub fn tally(
        &self,
        work: &[File],
        check: &str,
        seed: u64,
        trials: u64,
    ) -> Result<Tally, String> {
        let bench = self.bench(work).map_err(|objection| objection.detail)?;
        let check = self.checks.iter().find(|own| own.name == check);
        let mut trouble = "The check has no chart.".to_owned();
        for probe in check.iter().flat_map(|check| &check.probes).map(|&at| &self.probes[at]) {
            let chance = Chance { seed, chart_trials: trials };
            let Ok(run) = playing::start(&bench, &probe.kind, chance) else { continue };
            for result in playing::play(run, probe.kind.input(), playing::MOST_WORK).tests {
                match result.chart.filter(|_| result.failure.is_none()) {
                    Some(java::Chart { title, bars }) => {
                        let bar =
                            |java::Bar { label, chance, count }| TallyBar { label, chance, count };
                        return Ok(Tally { title, bars: bars.into_iter().map(bar).collect() });
                    }
                    None => trouble = result.message.unwrap_or(trouble),
                }
            }
        }
        Err(trouble)
    }

    fn bench(&self, work: &[File]) -> Result<Bench<'_>, Judgement> {
        Bench::new(&self.materials, &self.key, work)?.runnable()
    }

    fn runs_the_work(&self, check: &Check) -> bool {
        check.probes.iter().any(|&at| !matches!(self.probes[at].kind, ProbeKind::Rule(_)))
    }

    fn judge(&self, bench: &Bench, at: usize, passed: &[&str]) -> Judgement {
        let probe = &self.probes[at];
        judging::judge(bench, probe, at, probe.budget(&self.materials.manifest), passed)
    }

    fn blocked(&self, objection: Judgement) -> Report {
        let unrun = |check: &Check| check.finding(Judgement::unrun());
        let mut findings: Vec<Finding> = self.checks.iter().map(unrun).collect();
        findings[0] = self.checks[0].finding(objection);
        Report { findings }
    }
}
