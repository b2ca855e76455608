//! What is said of a program that is stopped.

use java_protocol::Problem;

use super::*;

/// Stops it at several moments, since which step comes last must not matter.
fn diagnoses(source: &str, input: &[&str]) -> Vec<Option<Problem>> {
    let stopped_after = |slices| {
        let mut driver = Driver::of(source);
        for line in input {
            driver.ask(Request::Resume(Some(Input::Line(line.to_string())), Pace::RealTime));
        }
        for _ in 0..slices {
            driver.ask(Request::Resume(None, Pace::RealTime));
        }
        driver.ask(Request::Stop);
        match driver.phase {
            RunPhase::Ended(RunEnding::Stopped(problem)) => problem,
            other => panic!("{other:?}"),
        }
    };
    [14, 15, 17].into_iter().map(stopped_after).collect()
}

fn assert_blames(source: &str, line: u32, ending: &str) {
    for problem in diagnoses(source, &[]) {
        let problem = problem.expect(source);
        assert_eq!(problem.place.map(|place| place.line), Some(line), "{}", problem.message);
        assert!(problem.message.ends_with(ending), "{}", problem.message);
    }
}

#[test]
fn a_loop_whose_test_never_changes_is_named_with_its_variables() {
    let round_an_inner_loop = "void main() { int i = 0, laps = 0;
        while (i < 10) {
            for (int j = 0; j < 300; j++) { laps++; }
        }
    }";
    assert_blames(round_an_inner_loop, 2, "rounds, `i` was still 0.");
    let inside_an_outer_loop = "void main() { String word = \"abc\";
        for (int lap = 0; lap < 3; lap++) { int i = lap;
            while (i < word.length()) { }
        }
    }";
    assert_blames(inside_an_outer_loop, 3, "`i` was still 0 and `word` was still \"abc\".");
    let on_fields =
        "static boolean isDone; int lives = 3;\nvoid main() { while (!isDone && lives > 0) { } }";
    assert_blames(on_fields, 2, "`isDone` was still false and `lives` was still 3.");
}

#[test]
fn a_loop_that_has_ended_is_not_named() {
    let after_a_short_loop = "void main() throws Exception {
        for (int i = 0; i < 11; i++) IO.println(i);
        while (true) Thread.sleep(5);
    }";
    assert_blames(after_a_short_loop, 3, "whose test is `true`.");
    let in_a_method =
        "int sum(int n) { int sum = 0; for (int i = 0; i < n; i++) sum += i; return sum; }
        void main() { do { sum(5000); } while (true); }";
    assert_blames(in_a_method, 2, "whose test is `true`.");
    let before_a_recursion = "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
        void main() { for (int i = 0; i < 50; i++) IO.println(i); fib(60); }";
    assert_eq!(diagnoses(before_a_recursion, &[]), [None, None, None]);
}

#[test]
fn no_cause_is_given_where_something_in_the_test_changes() {
    assert_blames("void main() { long n = 10; for (long i = 0; i < n; i--) { } }", 1, "`i < n`.");
    let in_a_cycle = "void main() { int i = 0, n = 9; while (i < n) i = (i + 1) % 3; }";
    assert_blames(in_a_cycle, 1, "`i < n`.");
    let by_chance = "void main() { int n = 7; while ((int) (Math.random() / 9) < n) { } }";
    assert_blames(by_chance, 1, "< n`.");
}

#[test]
fn an_inner_loop_that_only_takes_long_is_not_singled_out() {
    let source = "void main() { boolean isDone = false;
        while (!isDone)
            for (long i = 0; i < 9_000_000_000L; i++) { }
    }";
    for problem in diagnoses(source, &[]) {
        let Problem { place, message, .. } = problem.unwrap();
        assert_eq!(place, None);
        assert_eq!(
            message,
            "These loops had not ended: `!isDone` on line 2 and `i < 9_000_000_000L` on line 3."
        );
    }
}

#[test]
fn a_program_that_waits_for_input_is_not_going_round() {
    let source = "void main() {
        for (int i = 0; i < 50; i++) IO.print('-');
        while (!IO.readln().equals(\"quit\")) { }
    }";
    assert_eq!(diagnoses(source, &[]), [None, None, None]);
    assert_eq!(diagnoses(source, &["again"; 20]), [None, None, None]);
}
