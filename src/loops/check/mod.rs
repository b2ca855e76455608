//! Checks what a student's own `red`, `green` or `purple` printed.

mod pasted_values;

use pasted_values::{PastedValue, PastedValues, read};

use super::{Loop, LoopCall, Mistake, trace::Trace};
use crate::text::{
    Keyword, counted,
    paste::{self, Verdict},
    quoted,
};

pub(crate) fn check(call: &LoopCall, pasted: &str) -> Verdict {
    let right = call.with_mistakes(&[]);
    if let Some(reason) = right.refusal() {
        return Verdict::wrong(format!(
            "{} has no right output to compare with. {reason}",
            right.written()
        ));
    }
    if let Some(fault) = paste::unprinted_object(pasted) {
        return Verdict::wrong(fault);
    }
    let expected = printed(&right);
    let PastedValues { values, mut notes, .. } = fairest_reading(&right, pasted, &expected);
    let mut faults = Vec::new();
    if let Some(crash) = paste::crash(pasted) {
        faults.push(crash);
    }

    // A blank line is usually the paste's own. Only one that opens it is blamed on the program.
    let first_line = values
        .first()
        .filter(|value| call.method == Loop::Purple && value.text == "a")
        .map(|value| value.line);
    let is_blank = |number: usize| {
        paste::lines(pasted).any(|line| line.number == number && line.text.is_empty())
    };
    if first_line == Some(2) && is_blank(1) {
        faults.push("Line 1 is blank, and should be “a”. If that line came only with the copying, take it out.".into());
        faults.push(diagnosis(Mistake::BlankLine));
    } else if first_line.is_some_and(|line| is_blank(line - 1)) {
        notes.push(
            "If purple itself printed the blank line above “a”, its loop starts one too early."
                .into(),
        );
    }

    if let Some(difference) = first_difference(&values, &expected) {
        faults.push(difference);
        if let Some(cause) = cause(&right, &values, &expected) {
            faults.push(cause);
        }
    }
    let praise = format!("It matches {}: {}.", right.written(), counted(expected.len(), "line"));
    Verdict::new(faults, praise, notes)
}

/// A number under a prompt is taken as the answer to it, unless the output is right with it.
fn fairest_reading(call: &LoopCall, pasted: &str, expected: &[String]) -> PastedValues {
    let echoed = read(call, pasted, true);
    if echoed.skipped_an_answer {
        let unechoed = read(call, pasted, false);
        if first_difference(&unechoed.values, expected).is_none() {
            return unechoed;
        }
    }
    echoed
}

fn printed(call: &LoopCall) -> Vec<String> {
    let trace = Trace::of(call);
    trace.lines_at(trace.opens_at).to_vec()
}

fn diagnosis(mistake: Mistake) -> String {
    format!("That is the common mistake “{}”. {}", mistake.label(), mistake.explanation())
}

fn first_difference(values: &[PastedValue], expected: &[String]) -> Option<String> {
    let agreed =
        values.iter().zip(expected).take_while(|(value, right)| value.text == **right).count();
    Some(match (values.get(agreed), expected.get(agreed), values.last()) {
        (None, None, _) => return None,
        (Some(value), Some(right), _) => {
            format!("Line {} has {}, and should have “{right}”.", value.line, quoted(&value.text))
        }
        (Some(value), None, _) => format!(
            "Line {} has {}, but the loop should have ended before it.",
            value.line,
            quoted(&value.text)
        ),
        (None, Some(right), Some(last)) => {
            format!("Your output stops at line {}, but “{right}” should come next.", last.line)
        }
        (None, Some(right), None) => {
            format!("No line looks like this loop's output, which begins with “{right}”.")
        }
    })
}

/// What would make a loop print these values in place of the expected ones.
fn cause(right: &LoopCall, values: &[PastedValue], expected: &[String]) -> Option<String> {
    let texts = || values.iter().map(|value| &value.text);
    let is_short = values.len() + 1 == expected.len();
    if is_short && texts().eq(&printed(&right.with_mistakes(&[Mistake::LessThan]))) {
        return Some(diagnosis(Mistake::LessThan));
    }
    if !right.method.counts() {
        return None;
    }
    if texts().any(|text| text.contains('.')) {
        return Some("A point means that the counter is a double. Declare it as an int.".into());
    }
    let numbers: Vec<i128> =
        texts().map(|text| text.parse::<i64>().ok().map(i128::from)).collect::<Option<_>>()?;
    let (from, step) = (i128::from(right.from), i128::from(right.step));
    let counts = |first: i128, stride: i128| {
        !numbers.is_empty()
            && (0..).zip(&numbers).all(|(pass, number)| *number == first + pass * stride)
    };
    let cause = if numbers.len() > 1 && counts(from, 0) {
        return Some(diagnosis(Mistake::NoUpdate));
    } else if counts(from + step, step) {
        "It starts one step late. Does the loop update i before it prints?"
    } else if counts(from - step, step) || counts(0, step) && from != 0 {
        "It starts in the wrong place. Set i to lowerBound before the first test."
    } else if counts(from, step) && values.len() == expected.len() + 1 {
        "It makes one pass too many. The test should be i <= upperBound, before each pass."
    } else if counts(from, 1) && step != 1 && numbers.len() > 1 {
        "It goes up by 1 each time. The update should be i += step."
    } else {
        return None;
    };
    Some(cause.into())
}

#[cfg(test)]
mod tests;
