//! `red` and `green`: the values from one bound to another.

use java::{Method, StepKind};

use crate::{
    Judgement, Objection,
    examiner::Examiner,
    printed::{Number, numbers, quote, spaced, values},
    trial::Trial,
};

type Bounds = [i64; 3];

/// Its values are like no number in a title, so its output shows where the values stand.
const TELLING: Bounds = [101, 112, 5];
/// The smallest first.
const CALLS: [Bounds; 6] = [[1, 1, 1], [2, 3, 1], [1, 4, 2], [2, 8, 3], [-2, 1, 1], [3, 153, 10]];
const EMPTY: Bounds = [5, 4, 1];

pub(super) fn red(examiner: &Examiner) -> Judgement {
    judge(examiner, "red", "for")
}

pub(super) fn green(examiner: &Examiner) -> Judgement {
    judge(examiner, "green", "while")
}

fn judge(examiner: &Examiner, name: &str, keyword: &str) -> Judgement {
    let method = examiner.method(name, &["int", "int", "int"])?;
    let mut telling = call(examiner, method, TELLING)?;
    let text = telling.text();
    let positions = ValuePositions::of(&numbers(&text));
    if positions.is_none() && has_values_in_another_layout(&text) {
        let why = format!("Its values cannot be told from the rest of {}.", quote(&text));
        return Err(Objection::Unsure(why));
    }
    let is_bare = numbers(&text).iter().all(|number| !number.is_labelled);
    if let Some(positions) = positions.or(is_bare.then_some(ValuePositions::BARE)) {
        for bounds in CALLS {
            let mut trial = call(examiner, method, bounds)?;
            let printed = positions.values(&numbers(&trial.text()));
            if printed != expected(bounds) {
                return Err(mismatch(&mut trial, bounds, &printed));
            }
        }
    }
    let Some(positions) = positions else {
        return Err(mismatch(&mut telling, TELLING, &values(&text)));
    };

    let mut empty = call(examiner, method, EMPTY)?;
    let printed = numbers(&empty.text());
    let is_a_warning = printed.iter().all(|number| number.is_labelled) && is_bare;
    if positions.values(&printed) == [EMPTY[0]] && !is_a_warning {
        return Err(empty.fail("should print no values, since 5 is already past 4. It printed 5."));
    }
    if !uses_loop(examiner, &mut telling, keyword) {
        let rest =
            format!("prints the right values, but the assignment asks for a `{keyword}` loop.");
        return Err(telling.fail(&rest));
    }
    Ok(format!("A `{keyword}` loop, and right for {} calls.", CALLS.len() + 2))
}

fn call(examiner: &Examiner, method: &Method, bounds: Bounds) -> Result<Trial, Objection> {
    let [lower, upper, step] = bounds;
    examiner.finish(examiner.probe(method, &format!("{lower}, {upper}, {step}")))
}

fn expected([lower, upper, step]: Bounds) -> Vec<i64> {
    (lower..=upper).step_by(step as usize).collect()
}

fn mismatch(trial: &mut Trial, bounds: Bounds, printed: &[i64]) -> Objection {
    let expected = expected(bounds);
    let cause = match printed {
        _ if expected.last() == Some(&bounds[1]) && printed == &expected[..expected.len() - 1] => {
            " The upper bound was left out."
        }
        [first, ..] if *first != bounds[0] => " It did not start at the lower bound.",
        [first, second, ..] if second - first != bounds[2] => " It did not go up by the step.",
        [.., last] if *last > bounds[1] => " It went past the upper bound.",
        _ => "",
    };
    let text = trial.text();
    let rest = format!("should print {}. It printed {}.{cause}", spaced(&expected), quote(&text));
    let stray = numbers(&text)
        .into_iter()
        .find(|number| printed.contains(&number.value) && !expected.contains(&number.value));
    match stray.and_then(|number| trial.lines.get(number.line)) {
        Some(line) => trial.fail_at(line.step, &rest),
        None => trial.fail(&rest),
    }
}

/// Where the values stand among all the numbers printed, with titles and counters around them.
#[derive(Clone, Copy)]
struct ValuePositions {
    before: usize,
    stride: usize,
    after: usize,
}

impl ValuePositions {
    const BARE: ValuePositions = ValuePositions { before: 0, stride: 1, after: 0 };

    fn of(numbers: &[Number]) -> Option<ValuePositions> {
        let fitting = |(stride, before): (usize, usize)| {
            let after = numbers.len().checked_sub(before + 2 * stride + 1)?;
            let positions = ValuePositions { before, stride, after };
            let mut around = numbers[..before].iter().chain(&numbers[numbers.len() - after..]);
            let is_trimming = |number: &Number| {
                could_be_trimming(number.value) && (number.is_labelled || stride > 1)
            };
            let fits = positions.values(numbers) == expected(TELLING) && around.all(is_trimming);
            fits.then_some(positions)
        };
        let places = 0..numbers.len().min(50);
        (1..=4)
            .flat_map(|stride| places.clone().map(move |place| (stride, place)))
            .find_map(fitting)
    }

    fn values(self, numbers: &[Number]) -> Vec<i64> {
        let middle = numbers.get(self.before..numbers.len().saturating_sub(self.after));
        middle.unwrap_or_default().iter().step_by(self.stride).map(|number| number.value).collect()
    }
}

/// A counter, a number in a title or a bound that is echoed, and not a value gone astray.
fn could_be_trimming(value: i64) -> bool {
    !(50..200).contains(&value) || TELLING.contains(&value)
}

fn has_values_in_another_layout(text: &str) -> bool {
    let numbers = numbers(text);
    let expected = expected(TELLING);
    let is_sound = |number: &Number| {
        expected.contains(&number.value) || (number.is_labelled && could_be_trimming(number.value))
    };
    let has_all = expected.iter().all(|value| numbers.iter().any(|number| number.value == *value));
    let has_words = numbers.iter().any(|number| number.is_labelled);
    (has_all && has_words && numbers.iter().all(is_sound)) || values(text).contains(&101_106_111)
}

fn uses_loop(examiner: &Examiner, trial: &mut Trial, keyword: &str) -> bool {
    trial.marks().iter().filter(|mark| mark.kind == StepKind::LoopTest).any(|test| {
        let (before, from) = examiner.text_around(test.span);
        let opens = before.trim_end().trim_end_matches('(').trim_end();
        let is_while = opens.ends_with("while") || from.starts_with("while");
        is_while == (keyword == "while")
    })
}
