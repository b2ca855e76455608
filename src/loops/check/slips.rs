//! Compares counted values with what Java prints, and names the slip that explains a difference.

use std::iter::successors;

use super::{
    findings::{FirstDifference, RUN_TOGETHER, diagnosis},
    output_lines::PastedNumber,
};
use crate::loops::{LoopCall, Mistake};

/// What the right loop prints in Java, where `i` wraps round past the largest `int`.
fn java_values(call: &LoopCall) -> impl Iterator<Item = i64> {
    let counter = successors(Some(call.from), |i| Some(i.wrapping_add(call.step)));
    counter.take_while(|i| *i <= call.to).map(i64::from)
}

/// A loop that wraps round is right from the wrap on wherever it was stopped.
pub(super) fn first_difference<'a>(
    values: &[PastedNumber<'a>],
    call: &LoopCall,
) -> Option<FirstDifference<'a>> {
    let mut right = java_values(call);
    for &PastedNumber { line, text: found, whole } in values {
        match right.next() {
            None => return Some(FirstDifference::Extra { line, found }),
            Some(due) if whole != Some(due) => {
                return Some(FirstDifference::Other { line, found, due: due.to_string() });
            }
            Some(_) => {}
        }
    }
    let (last, due) = (values.last()?, right.next()?);
    let has_wrapped = Some(due) < last.whole || !values.is_sorted_by_key(|value| value.whole);
    if has_wrapped {
        return None;
    }
    Some(FirstDifference::Missing { after_line: last.line, due: due.to_string() })
}

/// How many values are right before the first that is not.
pub(super) fn agreed(values: &[PastedNumber], call: &LoopCall) -> usize {
    values
        .iter()
        .zip(java_values(call))
        .take_while(|(value, due)| value.whole == Some(*due))
        .count()
}

/// What would make a loop print these values in place of the right ones.
pub(super) fn cause(values: &[PastedNumber], call: &LoopCall) -> Option<String> {
    let Some(numbers) = values.iter().map(|value| value.whole).collect::<Option<Vec<i64>>>() else {
        return Some("A point means that the counter is a double. Declare it as an int.".into());
    };
    let (from, to, step) = (i64::from(call.from), i64::from(call.to), i64::from(call.step));
    let counts = |first: i64, stride: i64| {
        (0..).zip(&numbers).all(|(pass, number)| *number == first + pass * stride)
    };
    let (last, several) = (*numbers.last()?, numbers.len() > 1);

    let cause = if counts(from, step) && last + step == to {
        return Some(diagnosis(Mistake::LessThan));
    } else if several && counts(from, 0) {
        return Some(diagnosis(Mistake::NoUpdate));
    } else if from > to && numbers == [from] {
        "The body ran before the first test, as in a do-while. Test i <= upperBound first."
    } else if counts(from + step, step) {
        "It starts one step late. Does the loop update i before it prints?"
    } else if counts(from - step, step) || (counts(0, step) && from != 0) {
        "It starts in the wrong place. Set i to lowerBound before the first test."
    } else if counts(from, step) && last > to && last - step <= to {
        "It makes one pass too many. The test should be i <= upperBound, before each pass."
    } else if several && step != 1 && counts(from, 1) {
        "It goes up by 1 each time. The update should be i += step."
    } else if values[0].text.starts_with(&format!("{from}{}", from + step)) {
        RUN_TOGETHER
    } else {
        return None;
    };
    Some(cause.into())
}
