//! Runs a student's classes as a teaching assistant's driver would.
//!
//! Each run is a few lines of Java that call the student's code, with its input and its draws. So a
//! failure can be opened in the stepper, and no verdict depends on luck.

mod alphabet;
mod counting;
mod deck;
mod dice;
mod draws;
mod driver;
mod examiner;
mod game;
mod printed;
mod prompts;
mod runnable_work;
mod sampling;
mod shuffles;
mod telling;
mod trial;

pub use driver::{DRIVER, driver};
use examiner::Examiner;
use java::Host;
use marking::{
    assignment::{Assignment, COMPILES},
    report::{Case, Finding, Report, Verdict},
};
use project::File;
pub use runnable_work::RunnableWork;
pub use sampling::sample;

/// A pass says what was tried.
type Judgement = Result<String, Objection>;

#[derive(Clone, Debug)]
enum Objection {
    Fail(String, Option<Case>),
    Unsure(String),
}

impl Objection {
    fn blocked_by(check: &str) -> Objection {
        Objection::Unsure(format!("It cannot be judged until `{check}` passes."))
    }
}

pub fn check(files: &[File]) -> Report {
    if !files.iter().any(File::is_java) {
        return Report::blocked(None, Verdict::Fail, "There is no .java file.".into());
    }
    let work = RunnableWork::of(files);
    let assignment = work.assignment;
    let compiles = finding(COMPILES, work.compiles.clone());
    let Some(examiner) = Examiner::of(work) else {
        return Report::blocked(assignment, compiles.verdict, compiles.detail);
    };
    let judgements = match examiner.assignment {
        Assignment::Loops => vec![
            counting::red(&examiner),
            counting::green(&examiner),
            alphabet::purple(&examiner),
            draws::judge(&examiner, &draws::BLUE),
            draws::judge(&examiner, &draws::ORANGE),
        ],
        Assignment::Roulette => game::all(&examiner),
        Assignment::Deck => deck::all(&examiner),
    };
    let named = examiner.assignment.checks().iter().zip(judgements);
    let findings = named.map(|(check, judgement)| finding(check, judgement));
    Report { assignment, findings: std::iter::once(compiles).chain(findings).collect() }
}

fn finding(check: &str, judgement: Judgement) -> Finding {
    let (verdict, detail, case) = match judgement {
        Ok(detail) => (Verdict::Pass, detail, None),
        Err(Objection::Fail(detail, case)) => (Verdict::Fail, detail, case),
        Err(Objection::Unsure(detail)) => (Verdict::Unsure, detail, None),
    };
    Finding { check: check.into(), verdict, detail, case }
}

/// The draws and the clock that one of the checker's runs had.
pub fn host_of(case: &Case) -> Box<dyn Host> {
    Box::new(dice::DiceHost::new(case.dice.clone()))
}

#[cfg(test)]
mod tests;
