//! `blue` and `orange`: counting among draws from 1 to 10.

use java::Method;
use marking::report::Dice;

use crate::{
    Judgement, Objection,
    examiner::Examiner,
    printed::{mentions, numbers, quote, spaced},
    trial::{End, Probe, Trial},
};

pub(super) struct RandomLoop {
    pub name: &'static str,
    /// The draws of each run: `x` is the value sought, and `.` any other.
    patterns: &'static [&'static str],
    answer: fn(&str) -> usize,
}

pub(super) const BLUE: RandomLoop = RandomLoop {
    name: "blue",
    patterns: &["..x..x....", "x.........", ".........x", "..........", "xx.x.x.xxx", "xxxxxxxxxx"],
    answer: |pattern| pattern.matches('x').count(),
};

pub(super) const ORANGE: RandomLoop = RandomLoop {
    name: "orange",
    patterns: &[".xxxxx", "xxxxx", "x..x.xx....x", "x.........xx.........x..x", LONG_WAIT],
    answer: str::len,
};

/// One run in 2,000 takes this long, which overflows an array of 100.
const LONG_WAIT: &str = "x..........................................................................\
                         x.......................................................................xxx";
/// One from the middle, and both ends of the range.
pub(super) const VALUES: [u32; 3] = [4, 10, 1];

struct Attempt {
    trial: Trial,
    draws: Vec<u32>,
    answer: i64,
}

pub(super) fn judge(examiner: &Examiner, random_loop: &RandomLoop) -> Judgement {
    let method = examiner.method(random_loop.name, &["int"])?;
    let objection = match first_wrong(attempts(examiner, method, random_loop, false)?) {
        None => return Ok("Right for every run of draws that it was given.".into()),
        Some(attempt) if attempt.trial.draws == 0 => {
            examiner.objection_to_own_seed().unwrap_or_else(|| explain(attempt))
        }
        Some(attempt) => explain(attempt),
    };
    if first_wrong(attempts(examiner, method, random_loop, true)?).is_none() {
        return Ok("Right, though its first draw is never used.".into());
    }
    if draws_again_on_zero(examiner, method)? {
        let why = "It throws some draws away and draws again, so the checker cannot steer it.";
        return Err(Objection::Unsure(why.into()));
    }
    Err(objection)
}

/// The place of the answer among the numbers that a run prints, if most runs agree on one.
pub(super) fn answer_slot(
    examiner: &Examiner,
    random_loop: &RandomLoop,
) -> Result<Slot, Objection> {
    let method = examiner.method(random_loop.name, &["int"])?;
    Ok(best_slot(&attempts(examiner, method, random_loop, false)?))
}

fn attempts(
    examiner: &Examiner,
    method: &Method,
    random_loop: &RandomLoop,
    wastes_first_draw: bool,
) -> Result<Vec<Attempt>, Objection> {
    let mut attempts = Vec::new();
    for value in VALUES {
        let mut misses = (1..=10).filter(|&other| other != value).cycle();
        for (index, pattern) in random_loop.patterns.iter().enumerate() {
            let mut draw = |mark| if mark == 'x' { value } else { misses.next().unwrap_or(value) };
            let wasted = wastes_first_draw.then(|| draw(if index % 2 == 0 { 'x' } else { '.' }));
            let draws: Vec<_> = pattern.chars().map(draw).collect();
            // A draw too many is a hit, so that it shows.
            let given: Vec<_> = wasted.into_iter().chain(draws.clone()).chain([value]).collect();
            let trial = examiner.run(probe(examiner, method, value, &given))?;
            let is_endless = trial.end == End::Endless;
            attempts.push(Attempt { trial, draws, answer: (random_loop.answer)(pattern) as i64 });
            if is_endless {
                return Ok(attempts);
            }
        }
    }
    Ok(attempts)
}

fn probe(examiner: &Examiner, method: &Method, value: u32, draws: &[u32]) -> Probe {
    let dice = Dice::Loaded { sides: 10, faces: draws.iter().map(|draw| draw - 1).collect() };
    Probe { dice, ..examiner.probe(method, &value.to_string()) }
}

fn first_wrong(attempts: Vec<Attempt>) -> Option<Attempt> {
    let slot = best_slot(&attempts);
    attempts.into_iter().find(|attempt| !attempt.is_right_at(slot))
}

fn best_slot(attempts: &[Attempt]) -> Slot {
    let slots = (0..8).flat_map(|index| [Slot::FromEnd(index), Slot::FromStart(index)]);
    let misses = |&slot: &Slot| attempts.iter().filter(|run| !run.is_right_at(slot)).count();
    slots.min_by_key(misses).unwrap_or(Slot::FromEnd(0))
}

impl Attempt {
    fn is_right_at(&self, slot: Slot) -> bool {
        let text = self.trial.text();
        let last_line = text.trim_end().lines().next_back().unwrap_or_default();
        let is_in_words = match self.answer {
            0 => mentions(last_line, &["never", "no", "zero", "didn", "wasn"]),
            1 => mentions(last_line, &["once", "one"]),
            _ => false,
        };
        self.trial.end == End::Finished && (slot.read(&text) == Some(self.answer) || is_in_words)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Slot {
    FromStart(usize),
    FromEnd(usize),
}

impl Slot {
    /// A line that is printed for every draw holds no answer, unless it ends the output.
    pub(super) fn read(self, text: &str) -> Option<i64> {
        let numbers = numbers(text);
        let index = match self {
            Slot::FromStart(index) => index,
            Slot::FromEnd(index) => numbers.len().checked_sub(index + 1)?,
        };
        let number = numbers.get(index)?;
        let shape = |line: &str| line.replace(|letter: char| letter.is_ascii_digit(), "");
        let own = shape(text.lines().nth(number.line)?);
        let is_repeated = text.lines().filter(|line| shape(line) == own).count() > 1;
        if is_repeated && index + 1 != numbers.len() {
            return None;
        }
        Some(number.value)
    }
}

fn explain(Attempt { mut trial, draws, answer }: Attempt) -> Objection {
    const RANGE: &str = "Check that a draw can be 1, can be 10, and can be nothing outside them.";
    let drawn = match draws.len() {
        ..=25 => spaced(&draws),
        many => format!("{many} numbers, the last of them the fifth hit"),
    };
    trial.probe.label += &format!(", given random numbers that should draw {drawn},");
    if trial.end == End::Endless && trial.draws > draws.len() {
        return trial.fail(&format!("never ends. {RANGE}"));
    }
    let mut trial = match trial.finished() {
        Ok(trial) => trial,
        Err(objection) => return objection,
    };
    let cause = match trial.draws {
        made if made != draws.len() => format!(" It drew {made} times, not {}.", draws.len()),
        _ if draws.len() == 10 => format!(" {RANGE}"),
        _ => String::new(),
    };
    let last = trial.lines.iter().rfind(|line| !numbers(&line.text).is_empty()).cloned();
    let printed = last.as_ref().map_or_else(|| trial.text(), |line| line.text.clone());
    let rest = format!("should print {answer}. It printed {}.{cause}", quote(&printed));
    match last {
        Some(line) => trial.fail_at(line.step, &rest),
        None => trial.fail(&rest),
    }
}

/// As `do n = nextInt(11); while (n == 0)` does, which is right but takes draws of its own choosing.
fn draws_again_on_zero(examiner: &Examiner, method: &Method) -> Result<bool, Objection> {
    let run = |draws: &[u32]| examiner.run(probe(examiner, method, 10, draws));
    let hits = run(&[10])?;
    let lowest_first = run(&[1, 10])?;
    let middle_first = run(&[5, 10])?;
    Ok(lowest_first.text() == hits.text() && middle_first.text() != hits.text())
}
