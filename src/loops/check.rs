//! Checks what a student's own `red`, `green` or `purple` printed.

use super::{Call, Loop, Mistake, trace::Trace};
use crate::text::{
    counted,
    paste::{self, Line, Skipped, Verdict},
    quoted, whole_number,
};

/// One value that the student's loop printed, in the form that the right loop prints.
struct Value {
    line: usize,
    text: String,
}

pub(crate) fn check(call: &Call, pasted: &str) -> Verdict {
    let right = call.with_mistakes(&[]);
    let (values, mut notes) = read(call.method, pasted);
    let mut faults = Vec::new();
    if let Some(reason) = right.refusal() {
        faults.push(format!("{} has no right output to compare with. {reason}", right.written()));
        return Verdict::new(faults, String::new(), notes);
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

    let expected = printed(&right);
    if let Some(difference) = first_difference(&values, &expected) {
        faults.push(difference);
        faults.extend(mistake_behind(&right, &values).map(diagnosis));
    }
    let praise = format!("It matches {}: {}.", right.written(), counted(expected.len(), "line"));
    Verdict::new(faults, praise, notes)
}

fn printed(call: &Call) -> Vec<String> {
    let trace = Trace::of(call);
    trace.lines_at(trace.home).to_vec()
}

fn diagnosis(mistake: Mistake) -> String {
    format!("That is the common mistake “{}”. {}", mistake.name(), mistake.explanation())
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

fn mistake_behind(right: &Call, values: &[Value]) -> Option<Mistake> {
    let texts = || values.iter().map(|value| &value.text);
    let first = right.from.to_string();
    if right.method.counts() && values.len() > 1 && texts().all(|text| *text == first) {
        Some(Mistake::NoUpdate)
    } else {
        texts()
            .eq(&printed(&right.with_mistakes(&[Mistake::LessThan])))
            .then_some(Mistake::LessThan)
    }
}

fn read(method: Loop, pasted: &str) -> (Vec<Value>, Vec<String>) {
    let (mut values, mut skipped, mut crowded) = (Vec::new(), Skipped::default(), None);
    for line in paste::lines(pasted) {
        match values_on(line, method) {
            Some(texts) if !texts.is_empty() => {
                crowded = crowded.or((texts.len() > 1).then_some(line.number));
                values.extend(texts.into_iter().map(|text| Value { line: line.number, text }));
            }
            _ => skipped.add(line),
        }
    }
    let crowded = crowded.map(|line| format!("Line {line} holds several values, which were read one by one. The assignment prints one a line."));
    (values, crowded.into_iter().chain(skipped.summary()).collect())
}

/// None for a line with anything else on it, such as a prompt or a title.
fn values_on(line: Line, method: Loop) -> Option<Vec<String>> {
    let read: fn(&str) -> Option<String> = if method.counts() { number } else { letters };
    let words = line.text.split(|c: char| c.is_whitespace() || ";[]".contains(c));
    let mut values = Vec::new();
    for word in words.map(|word| word.trim_matches(',')).filter(|word| !word.is_empty()) {
        // `1,000` is one number and `1,2,3` is three.
        match read(word) {
            Some(value) => values.push(value),
            None => values.extend(word.split(',').map(read).collect::<Option<Vec<_>>>()?),
        }
    }
    Some(values)
}

fn number(word: &str) -> Option<String> {
    whole_number(word, i64::MIN..=i64::MAX).ok().map(|number| number.to_string())
}

/// A run of the alphabet, even a garbled one, as against a word like `purple`.
fn letters(word: &str) -> Option<String> {
    let word = word.to_ascii_lowercase();
    let is_run = word.starts_with("abc") || word.as_bytes().is_sorted();
    (is_run && word.bytes().all(|byte| byte.is_ascii_lowercase()) && !word.is_empty())
        .then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{loops::purple, random::Seed};

    fn green(from: i32, to: i32, pasted: &str) -> Verdict {
        check(&Call { from, to, ..Call::sample(Loop::Green, Seed(0)) }, pasted)
    }

    fn triangle(before: &str, lines: usize) -> Verdict {
        check(
            &Call::sample(Loop::Purple, Seed(0)),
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
            green(1, 2, "1\n2\n3").findings,
            ["Line 3 has “3”, but the loop should have ended before it."]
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
        let verdict = check(&Call { step: 0, ..Call::sample(Loop::Red, Seed(0)) }, "1");
        assert!(!verdict.is_right && verdict.findings[0].contains("never ends"));
    }
}
