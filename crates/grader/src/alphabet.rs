//! `purple`: the alphabet. The assignment's sample is lost, so only the growing triangle passes.

use crate::{
    Judgement, Objection,
    examiner::Examiner,
    printed::{plain, quote},
    trial::Trial,
};

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

pub(super) fn purple(examiner: &Examiner) -> Judgement {
    let method = examiner.method("purple", &[])?;
    let mut trial = examiner.finish(examiner.probe(method, ""))?;
    let letters = |text: &str| {
        plain(text).to_lowercase().replace(|c: char| !c.is_alphabetic() && c != '{', "")
    };
    let rows: Vec<_> = trial.lines.iter().map(|line| letters(&line.text)).collect();
    let is_whole = rows.concat().contains(ALPHABET);
    let second_row = rows.windows(2).position(|pair| pair == ["ab", "abc"]);
    let another_layout = || {
        let why = "It prints every letter, but not as the triangle a, ab, abc. Compare it with your teacher's sample.";
        Err(Objection::Unsure(why.into()))
    };
    let Some(second_row) = second_row else {
        return match ALPHABET.chars().find(|&letter| !rows.concat().contains(letter)) {
            Some(missing) => Err(trial.fail(&format!("never prints the letter {missing}."))),
            None => another_layout(),
        };
    };
    let Some(start) = second_row.checked_sub(1).filter(|&start| rows[start] == "a") else {
        return Err(trial.fail_at(trial.lines[second_row].step, "should begin with the line “a”."));
    };
    for length in 1..=ALPHABET.len() {
        let wanted = &ALPHABET[..length];
        let index = start + length - 1;
        match rows.get(index) {
            Some(row) if row == wanted => {}
            Some(_) if is_whole => return another_layout(),
            Some(row) if row.starts_with('a') => {
                let line = &trial.lines[index];
                let rest = format!("should print “{wanted}”, but printed {}.", quote(&line.text));
                return Err(trial.fail_at(line.step, &rest));
            }
            _ => {
                let last = &ALPHABET[length - 2..length - 1];
                return Err(trial.fail(&format!("should go on to z, but it stops at {last}.")));
            }
        }
    }
    if rows.get(start + ALPHABET.len()).is_some_and(|row| row.starts_with("ab")) {
        return another_layout();
    }
    match blank_row_before(&mut trial, start) {
        Some(step) => {
            Err(trial.fail_at(step, "prints a blank line before “a”: its first row is empty."))
        }
        None => Ok("The triangle from a to z.".into()),
    }
}

/// The step of a blank line that a loop printed, which is not mere spacing.
fn blank_row_before(trial: &mut Trial, start: usize) -> Option<u64> {
    let marks = trial.marks();
    let blank =
        trial.lines.get(start.checked_sub(1)?).filter(|line| line.text.trim().is_empty())?;
    let statement = marks.get(blank.step as usize)?.span;
    (marks.iter().filter(|mark| mark.span == statement).count() > 1).then_some(blank.step)
}
