//! Roulette's three methods that only tell: `welcome`, `determineColor` and `report`.

use crate::{
    Judgement, Objection,
    examiner::Examiner,
    printed::{mentions, quote, values},
    trial::{End, Probe},
};

const WINS: &[&str] = &["won", "win", "gain", "profit", "up", "ahead", "earn", "made", "more"];
const LOSSES: &[&str] = &["los", "down", "behind", "less", "fewer"];

pub(super) fn welcome(examiner: &Examiner) -> Judgement {
    let method = examiner.method("welcome", &[])?;
    let mut trial = examiner.finish(examiner.probe(method, ""))?;
    let text = trial.text();
    let values = values(&trial.text());
    let says_evens = values.windows(2).any(|pair| pair == [1, 1])
        && values.windows(3).any(|three| three != [35, 1, 1] && three[1..] == [1, 1])
        || values.starts_with(&[1, 1])
        || text.to_lowercase().contains("even money");
    match (values.contains(&35), says_evens) {
        (true, true) => Ok("It names both payouts.".into()),
        (true, false) if mentions(&text, &["doubl", "x", "times", "same", "equal"]) => Err(
            Objection::Unsure("It names 35:1, but puts a colour's payout in other words.".into()),
        ),
        (true, false) => Err(trial.fail("should say that a colour pays 1:1, and does not.")),
        (false, _) => Err(trial.fail("should say that a number pays 35:1, and does not.")),
    }
}

pub(super) fn colour_of(pocket: u32) -> &'static str {
    match pocket {
        0 => "Green",
        _ if pocket.is_multiple_of(2) => "Red",
        _ => "Black",
    }
}

pub(super) fn determine_colour(examiner: &Examiner) -> Judgement {
    let method = examiner.method("determineColor", &["int"])?;
    let asking = |spin: &str| format!("say({});", examiner.call(method, spin));
    let every = format!("for (int spin = 0; spin <= 36; spin++) {}", asking("spin"));
    let all = examiner.run(Probe::new(method, "`determineColor`".into(), every))?;
    let is_right = |said: Option<&String>, pocket| {
        said.is_some_and(|said| said.trim().eq_ignore_ascii_case(colour_of(pocket)))
    };
    let mut wrong = (0..=36).filter(|&pocket| !is_right(all.said.get(pocket as usize), pocket));
    let Some(first) = wrong.next() else { return Ok("Right for all 37 numbers.".into()) };
    // One call is easier to follow than 37, if it shows the fault too.
    for pocket in std::iter::once(first).chain(wrong.take(3)) {
        let label = format!("`determineColor({pocket})`");
        let call = asking(&pocket.to_string());
        let mut trial = examiner.finish(Probe::new(method, label, call))?;
        if !is_right(trial.said.first(), pocket) {
            let cause = if trial.draws > 0 { " It spins the wheel again." } else { "" };
            let wanted = colour_of(pocket);
            let given = quote(&trial.said.concat());
            return Err(
                trial.fail(&format!("should return “{wanted}”, but returns {given}.{cause}"))
            );
        }
    }
    let rest = format!("is wrong for {first} when it is called for each number in turn.");
    Err(all.finished()?.fail(&rest))
}

pub(super) fn report(examiner: &Examiner) -> Judgement {
    let method = examiner.method("report", &["int"])?;
    let mut doubt = None;
    for chips in [145, 93, 101, 99, 0] {
        let mut trial = examiner.finish(examiner.probe(method, &chips.to_string()))?;
        let text = trial.text();
        let change = chips - 100;
        match reading(&text, change) {
            Some(true) => {}
            Some(false) => {
                let verb = if change > 0 { "won" } else { "lost" };
                let rest =
                    format!("should say “{verb} {}”. It printed {}.", change.abs(), quote(&text));
                return Err(trial.fail(&rest));
            }
            None => doubt = doubt.or(Some((chips, quote(&text)))),
        }
    }
    let mut even = examiner.run(examiner.probe(method, "100"))?;
    if even.end != End::Finished || even.text().trim().is_empty() {
        even = even.finished()?;
        return Err(even.fail("should say that nothing was won or lost. It printed nothing."));
    }
    match doubt {
        Some((chips, text)) => Err(Objection::Unsure(format!(
            "`report({chips})` printed {text}, which does not plainly say how many were won or lost."
        ))),
        None => Ok("It says how many were won or lost, against 100.".into()),
    }
}

/// Whether a report rightly tells of this change in the bank, or none if that is not clear.
fn reading(text: &str, change: i64) -> Option<bool> {
    let (right, wrong) = if change > 0 { (WINS, LOSSES) } else { (LOSSES, WINS) };
    let has = |value| text.lines().rfind(|line| values(line).contains(&value));
    let negative = has(-change.abs());
    let Some(line) = negative.or(has(change.abs())) else {
        // With no chips left, “you lost them all” needs no number.
        return Some(change == -100 && mentions(text, &["all", "every", "out", "broke"]));
    };
    let is_worded = mentions(line, right) || mentions(line, wrong);
    let words = if is_worded { line } else { text };
    match (negative.is_some(), mentions(words, right), mentions(words, wrong)) {
        (true, _, _) if change > 0 => Some(false),
        (true, true, false) => Some(!is_worded),
        (true, false, true) => None,
        (true, _, _) | (false, true, false) => Some(true),
        (false, false, true) => Some(false),
        (false, _, _) => (change > 0).then_some(true),
    }
}
