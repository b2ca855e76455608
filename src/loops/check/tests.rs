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
    assert_eq!(green(1, 3, "Title\n1\n3\n4").findings, ["Line 3 has “3”, and should have “2”."]);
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
