use super::{findings::diagnosis, *};
use crate::loops::{Mistake, purple};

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
        "Enter the bounds and the step:\n999 1000 1\n999\n1000",
        "Value 999\nValue 1000",
        "Step 1: 999\nStep 2: 1000",
        "1. 999\n2. 1000",
        "green: 999\ngreen: 1000\nEnd of green",
        "green(999, 1000, 1): 999 1000",
        "\u{1b}[32m999\u{1b}[0m\t\u{1b}[1;32m1000\u{1b}[0m",
        "←[32m999\n1000←[0m",
        "sam@3f9a1c2b7d4e:~$ java Driver\n999\n1000\nProcess finished with exit code 0",
    ] {
        assert_eq!(green(999, 1000, pasted).outcome, Outcome::Right, "{pasted:?}");
    }
}

#[test]
fn what_was_skipped_is_said() {
    let verdict = green(1, 2, "Testing green(1, 2, 1)\n-----\n\n1\n2\n");
    assert_eq!(verdict.findings, ["It matches green(1, 2, 1): 2 lines."]);
    assert_eq!(
        verdict.notes,
        [
            "Read lines 4 to 5.",
            "Skipped “Testing green(1, 2, 1)” (line 1), “-----” (line 2) and 1 blank line."
        ]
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
        assert_eq!(verdict.outcome, Outcome::Wrong);
        assert_eq!(verdict.findings[1], diagnosis(mistake));
    }
    assert_eq!(triangle("\n", 25).findings.len(), 4);
}

#[test]
fn purple_must_be_exact() {
    let right = purple().lines().join("\n");
    let check = |pasted: &str| check(&LoopCall::sample(Loop::Purple, Seed(0)), pasted);
    for (pasted, difference) in [
        (right.to_uppercase(), "Line 1 has “A”, and should have “a”."),
        (format!("{right}\nabcdefghijklmnopqrstuvwxyz{{"), "Line 27 has"),
        (format!("{right}\nabcdefghijklmnopqrstuvwxyz"), "Line 27 has"),
        (format!("purple\n\n{right}"), "Line 2 is blank"),
        (right.replace("cd", "dc"), "Line 4 has “abdc”"),
    ] {
        let verdict = check(&pasted);
        assert_eq!(verdict.outcome, Outcome::Wrong, "{difference}");
        assert!(verdict.findings[0].starts_with(difference), "{verdict:?}");
    }
    for pasted in [
        right.replace('\n', "\n\n"),
        format!("$ java Driver\r\n-----\r\n{right}"),
        format!("{right}\n{right}"),
    ] {
        assert_eq!(check(&pasted).outcome, Outcome::Right, "{pasted}");
    }
    assert_eq!(check("abcdefghijklmnopqrstuvwxyz").outcome, Outcome::Unsure);
}

#[test]
fn an_endless_loop_has_no_right_output() {
    let verdict = check(&LoopCall { step: 0, ..LoopCall::sample(Loop::Red, Seed(0)) }, "1");
    assert!(verdict.outcome == Outcome::Unsure && verdict.findings[0].contains("never ends"));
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
        ("357", "println"),
    ] {
        let call = LoopCall { from: 3, to: 7, step: 2, ..LoopCall::sample(Loop::Red, Seed(0)) };
        assert!(check(&call, pasted).findings[1].contains(cause), "{pasted}");
    }
}

#[test]
fn a_labelled_remark_does_not_make_up_for_a_missing_value() {
    assert_eq!(green(1, 3, "1\n2\nDone: 3").outcome, Outcome::Wrong);
}

#[test]
fn titles_whose_letters_happen_to_be_in_order_are_skipped() {
    assert_eq!(triangle("for loop\nBEGIN\n", 26).outcome, Outcome::Right);
}

#[test]
fn right_output_that_ends_in_a_crash_is_not_right() {
    let verdict = green(1, 2, "1\n2\njava.lang.ArithmeticException: / by zero");
    assert!(
        verdict.outcome == Outcome::Wrong && verdict.findings[0].contains("ArithmeticException")
    );
}

#[test]
fn a_title_that_names_the_parameters_swallows_no_value() {
    for title in [
        "Lower bound above upper bound",
        "Testing green with a step:",
        "green: lower > upper",
        "lower = 9, upper = 2, step = 1",
        "Out of bound test",
    ] {
        let do_while = green(9, 2, &format!("{title}\n9"));
        assert_eq!(do_while.outcome, Outcome::Wrong, "{title}");
        assert!(do_while.findings[1].contains("do-while"), "{title}");
    }
    assert_eq!(green(1, 2, "From lower to upper bound:\n1\n2").outcome, Outcome::Right);
    assert_eq!(green(1, 2, "From lower to upper bound:\n1\n1\n2").outcome, Outcome::Wrong);
    assert_eq!(green(9, 2, "green\nStep 1: 9").outcome, Outcome::Wrong);
}

#[test]
fn printing_nothing_is_right_only_under_the_loops_title() {
    for pasted in ["green(9, 2, 1)", "Testing green\nDone"] {
        assert_eq!(green(9, 2, pasted).outcome, Outcome::Right, "{pasted}");
    }
    for pasted in ["hello", "green\n9 is the value", "Process finished with exit code 0"] {
        assert_eq!(green(9, 2, pasted).outcome, Outcome::Unsure, "{pasted}");
    }
    assert_eq!(green(1, 2, "green(1, 2, 1)").outcome, Outcome::Wrong);
}

#[test]
fn errors_and_code_are_not_output() {
    for pasted in [
        "FrootLoops.java:4: error: ';' expected\n    green(9, 2, 1)\n    ^\n1 error",
        "java: missing return statement",
        "Exception in thread \"main\" java.lang.Error: Unresolved compilation problem:",
        "Error: Could not find or load main class Driver\nCaused by: java.lang.ClassNotFoundException",
        include_str!("../../../tests/fixtures/methods.java.txt"),
    ] {
        let verdict = green(9, 2, pasted);
        assert_eq!(verdict.outcome, Outcome::Unsure, "{pasted}");
        assert!(verdict.findings[0].starts_with("This is not a program's output"), "{pasted}");
    }
}

#[test]
fn a_wrap_past_the_largest_int_is_what_java_prints() {
    let outcome = |pasted: &str| green(i32::MAX - 1, i32::MAX, pasted).outcome;
    assert_eq!(outcome("2147483646\n2147483647"), Outcome::Right);
    assert_eq!(outcome("2147483646\n2147483647\n-2147483648\n-2147483647"), Outcome::Right);
    assert_eq!(outcome("2147483646\n2147483647\n2147483648"), Outcome::Wrong);
    assert_eq!(outcome("2147483646"), Outcome::Wrong);
}

#[test]
fn what_can_be_read_two_ways_is_not_judged() {
    for pasted in [
        "Enter the step:\n1\n1\n2\n3",
        "Counting: 1\n2\n3",
        "i = 1, sum = 1\ni = 2, sum = 3\ni = 3, sum = 6",
    ] {
        assert_eq!(green(1, 3, pasted).outcome, Outcome::Unsure, "{pasted}");
    }
}

#[test]
fn the_longest_loop_is_read_and_an_endless_paste_is_not() {
    let longest: Vec<String> = (1..=100_000).map(|i| i.to_string()).collect();
    assert_eq!(green(1, 100_000, &longest.join("\n")).outcome, Outcome::Right);
    let endless = green(1, 3, &"1\n".repeat(500_000));
    assert_eq!(endless.outcome, Outcome::Unsure);
    assert!(endless.findings[0].contains("paste its first lines"));
}
