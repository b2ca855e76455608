//! Pastes that hold the output of several calls.

use super::*;
use crate::loops::{driver, purple};

const ONE_TO_TEN: &str = "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n";

fn check_as(method: Loop, pasted: &str) -> Verdict {
    check(&LoopCall::sample(method, Seed(0)), pasted)
}

fn triangle() -> String {
    purple().lines().join("\n")
}

#[test]
fn the_sites_own_run_is_right_on_every_page() {
    for seed in 0..50 {
        let pasted = driver::transcript(&driver::run_all(Seed(seed))).join("\n");
        let verdict = check_driver(&pasted);
        assert_eq!(verdict.outcome, Outcome::Right, "{verdict:?}");
        assert_eq!(verdict.findings.len(), 5);
        assert!(verdict.findings[4].contains("possible for orange"));
        for method in [Loop::Red, Loop::Green, Loop::Purple] {
            assert_eq!(check_as(method, &pasted), verdict);
        }
    }
}

#[test]
fn a_driver_needs_no_titles() {
    for gap in ["", "\n", "-----\n", "Loop 1\n"] {
        for draws in ["2\n47", "4 was found 2 times.\nIt took 47 tries."] {
            let pasted = format!("{ONE_TO_TEN}{gap}{ONE_TO_TEN}{gap}{}\n{gap}{draws}", triangle());
            for verdict in [check_driver(&pasted), check_as(Loop::Green, &pasted)] {
                assert_eq!(verdict.outcome, Outcome::Right, "{verdict:?}");
                assert_eq!(verdict.findings.len(), 5, "{verdict:?}");
            }
        }
    }
}

#[test]
fn titles_give_the_arguments() {
    let pasted = "red(2, 9, 3)\n2\n5\n8\nRed\nfrom -1 to 0 by 1\n-1\n0\nGreen: step 2, lower 4, upper 6\n4\n6";
    let verdict = check_as(Loop::Red, &pasted.replace("Red\n", ""));
    assert_eq!(
        verdict.findings,
        [
            "It matches red(2, 9, 3): 3 lines.",
            "It matches red(-1, 0, 1): 2 lines.",
            "It matches green(4, 6, 2): 2 lines."
        ]
    );
    assert_eq!(check_driver(pasted).outcome, Outcome::Right);
}

#[test]
fn one_wrong_loop_comes_first_and_leaves_the_others_right() {
    let verdict = check_driver("red(1, 2, 1)\n1\n2\ngreen(1, 2, 1)\n1");
    assert_eq!(verdict.outcome, Outcome::Wrong);
    assert!(verdict.findings[0].starts_with("green(1, 2, 1): Your output stops at line 5"));
    assert_eq!(verdict.findings[2], "It matches red(1, 2, 1): 2 lines.");
    assert_eq!(verdict.notes[0], "Not found, so not checked: purple, blue and orange.");
}

#[test]
fn a_call_with_unknown_arguments_is_neither_blamed_nor_passed() {
    for other in ["2\n5\n8", "Test 2\n11\n12", "green\n2\n5\n8", "1\n2\n3"] {
        let verdict = check_as(Loop::Red, &format!("{ONE_TO_TEN}{other}"));
        assert_eq!(verdict.outcome, Outcome::Unsure, "{other}");
    }
    assert_eq!(check_driver("red\n2\n5\n8").outcome, Outcome::Unsure);
}

#[test]
fn other_loops_do_not_stand_in_for_the_chosen_one() {
    assert_eq!(check_as(Loop::Red, &triangle()).outcome, Outcome::Unsure);
    assert_eq!(check_driver("blue(4)\n4 was found 2 times.").outcome, Outcome::Unsure);
}

#[test]
fn blank_lines_under_every_title_are_the_drivers() {
    let pasted = |gap| format!("red\n{gap}{ONE_TO_TEN}\npurple\n\n{}", triangle());
    assert_eq!(check_driver(&pasted("\n")).outcome, Outcome::Right);
    assert_eq!(check_driver(&pasted("")).outcome, Outcome::Wrong);
}

#[test]
fn random_results_are_checked_for_being_possible() {
    for (section, outcome) in [
        ("blue(4)\n7 4 10 4\nFound 2 of them", Outcome::Right),
        ("blue(11)\n11 was found 0 times.", Outcome::Right),
        ("blue(11)\n11 was found 1 time.", Outcome::Wrong),
        ("blue(4)\n11", Outcome::Wrong),
        ("blue(4)", Outcome::Unsure),
        ("Orange: 112", Outcome::Right),
        ("orange\nIt ran 61 loops", Outcome::Right),
        ("orange\nLooking for 4 now", Outcome::Unsure),
        ("orange(4)\nIt took 5 tries to get 4 five times.", Outcome::Unsure),
        ("orange(4)\n0", Outcome::Wrong),
    ] {
        assert_eq!(
            check_driver(&format!("red\n{ONE_TO_TEN}{section}")).outcome,
            outcome,
            "{section}"
        );
    }
}

#[test]
fn calls_beyond_the_limit_are_not_passed_unread() {
    assert_eq!(check_driver(&ONE_TO_TEN.repeat(MOST_CALLS)).outcome, Outcome::Right);
    assert_eq!(check_driver(&ONE_TO_TEN.repeat(MOST_CALLS + 1)).outcome, Outcome::Unsure);
}

#[test]
fn titles_printed_after_their_output_get_no_loop_blamed() {
    let verdict = check_driver("1\n2\nred(1, 2, 1) passed\n5\ngreen(5, 5, 1) passed");
    assert_eq!(verdict.outcome, Outcome::Unsure);
}
