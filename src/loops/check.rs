//! Checks what a student's own `red`, `green` or `purple` printed.

use super::{
    Loop, LoopCall, Mistake,
    pasted_values::{Reading, Value, read},
    trace::Trace,
};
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
    let Reading { values, mut notes, .. } = fairest_reading(&right, pasted, &expected);
    let mut faults = Vec::from_iter(paste::crash(pasted));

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
        faults.extend(cause(&right, &values, &expected));
    }
    let praise = format!("It matches {}: {}.", right.written(), counted(expected.len(), "line"));
    Verdict::new(faults, praise, notes)
}

/// A number under a prompt is taken as the answer to it, unless the output is right with it.
fn fairest_reading(call: &LoopCall, pasted: &str, expected: &[String]) -> Reading {
    let echoed = read(call, pasted, true);
    let unechoed = echoed.skipped_an_answer.then(|| read(call, pasted, false));
    unechoed
        .filter(|reading| first_difference(&reading.values, expected).is_none())
        .unwrap_or(echoed)
}

fn printed(call: &LoopCall) -> Vec<String> {
    let trace = Trace::of(call);
    trace.lines_at(trace.opens_at).to_vec()
}

fn diagnosis(mistake: Mistake) -> String {
    format!("That is the common mistake “{}”. {}", mistake.label(), mistake.explanation())
}

fn first_difference(values: &[Value], expected: &[String]) -> Option<String> {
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
fn cause(right: &LoopCall, values: &[Value], expected: &[String]) -> Option<String> {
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
mod tests {
    use super::*;
    use crate::{loops::purple, random::Seed};

    fn green(from: i32, to: i32, pasted: &str) -> Verdict {
        check(&LoopCall { from, to, ..LoopCall::sample(Loop::Green, Seed(0)) }, pasted)
    }

    fn triangle(before: &str, lines: usize) -> Verdict {
        check(
            &LoopCall::sample(Loop::Purple, Seed(0)),
            &(before.to_owned() + &purple().lines()[..lines].join("\r\n")),
        )
    }

    #[test]
    fn untidy_pastes_match() {
        for pasted in [
            "999\n1000",
            "\u{feff}999\r\n1,000\r\n",
            " +999 \n\n1000",
            "999 1000",
            "999, 1000",
            "999,1000",
            "[999; 1000]",
            "i = 999\ni = 1000",
            "Step: 1\nGreen: 999, 1000.",
            "Output:\n999\n1000\nLines: 2",
            "Enter lower bound:\n999\nUpper bound?\n1000\nStep:\n1\n999\n1000",
            "Enter the bounds and the step:\n999\n1000",
            "From 999 to 1000, step 1:\n999\n1000",
        ] {
            assert!(green(999, 1000, pasted).is_right, "{pasted:?}");
        }
    }

    #[test]
    fn what_was_skipped_is_said() {
        let verdict = green(1, 2, "Testing green(1, 2, 1)\n-----\n\n1\n2\n");
        assert_eq!(verdict.findings, ["It matches green(1, 2, 1): 2 lines."]);
        assert_eq!(
            verdict.notes,
            ["Skipped “Testing green(1, 2, 1)” (line 1), “-----” (line 2) and 1 blank line."]
        );
    }

    #[test]
    fn the_first_difference_is_named_by_its_line_in_the_paste() {
        assert_eq!(
            green(1, 3, "Title\n1\n3\n4").findings,
            ["Line 3 has “3”, and should have “2”."]
        );
        assert_eq!(
            green(1, 2, "1\n2\n3").findings[0],
            "Line 3 has “3”, but the loop should have ended before it."
        );
        assert_eq!(
            green(1, 3, "hello").findings,
            ["No line looks like this loop's output, which begins with “1”."]
        );
    }

    #[test]
    fn common_mistakes_are_recognised() {
        for (verdict, mistake) in [
            (green(1, 3, "1\n2"), Mistake::LessThan),
            (green(1, 3, "1\n1\n1\n1"), Mistake::NoUpdate),
            (triangle("", 25), Mistake::LessThan),
            (triangle("\r\n", 26), Mistake::BlankLine),
        ] {
            assert!(!verdict.is_right);
            assert_eq!(verdict.findings[1], diagnosis(mistake));
        }
        assert_eq!(triangle("\n", 25).findings.len(), 4);
    }

    #[test]
    fn a_blank_line_under_a_title_is_only_remarked_on() {
        let verdict = triangle("purple\n\n", 26);
        assert!(verdict.is_right);
        assert!(verdict.notes[1].contains("blank line above"));
    }

    #[test]
    fn an_endless_loop_has_no_right_output() {
        let verdict = check(&LoopCall { step: 0, ..LoopCall::sample(Loop::Red, Seed(0)) }, "1");
        assert!(!verdict.is_right && verdict.findings[0].contains("never ends"));
    }

    #[test]
    fn other_slips_get_their_likely_cause() {
        for (pasted, cause) in [
            ("5 7 9", "before it prints"),
            ("5 7", "before it prints"),
            ("1 3 5 7", "Set i to lowerBound"),
            ("0 2 4 6", "Set i to lowerBound"),
            ("3 5 7 9", "one pass too many"),
            ("3 4 5 6 7", "i += step"),
            ("3.0 5.0 7.0", "double"),
        ] {
            let call = LoopCall { from: 3, to: 7, step: 2, ..LoopCall::sample(Loop::Red, Seed(0)) };
            assert!(check(&call, pasted).findings[1].contains(cause), "{pasted}");
        }
    }

    #[test]
    fn a_labelled_remark_does_not_make_up_for_a_missing_value() {
        assert!(!green(1, 3, "1\n2\nDone: 3").is_right);
    }

    #[test]
    fn titles_whose_letters_happen_to_be_in_order_are_skipped() {
        assert!(triangle("for loop\nBEGIN\n", 26).is_right);
    }

    #[test]
    fn right_output_that_ends_in_a_crash_is_not_right() {
        let verdict = green(1, 2, "1\n2\njava.lang.ArithmeticException: / by zero");
        assert!(!verdict.is_right && verdict.findings[0].contains("ArithmeticException"));
    }
}
