//! Judging work, and repeating its failures.

use marking::report::Report;

use super::*;

const COUNT: &str = "public class Main {
    static int count(int to) {
        int counted = 0;
        while (counted < to - 1) {
            System.out.println(++counted);
        }
        return counted;
    }
}";

const TEST: &str = r#"import static org.junit.jupiter.api.Assertions.*;
class CountTest {
    static int expected = 3;
    @org.junit.jupiter.api.Test void counts() { warm(); compare(); }
    void warm() { System.out.println("before"); Main.count(2); }
    void compare() { int wanted = expected; assertEquals(wanted, Main.count(3)); }
}"#;

fn assignment() -> Assignment {
    let mut assignment = Assignment::default();
    assignment.set_text("assignment.md", "# Count".into());
    assignment.set_text("starter/Main.java", COUNT.into());
    assignment.set_text("tests/CountTest.java", TEST.into());
    assignment
}

fn judged(driver: &mut Driver, assignment: Assignment, source: &str) -> Result<Report, String> {
    match driver.engine.answer(Request::Judge(assignment, project(source).files)).pop() {
        Some(Reply::Judged(outcome)) => outcome.map_err(|mistakes| mistakes[0].to_string()),
        other => panic!("{other:?}"),
    }
}

/// Repeats the failure, as `narrow` leaves its case.
fn repeated(source: &str, narrow: impl FnOnce(&mut Case)) -> (Driver, Case) {
    let mut driver = Driver::of("");
    let report = judged(&mut driver, assignment(), source).unwrap();
    let mut case = report.finding("counts").unwrap().case.clone().unwrap();
    narrow(&mut case);
    driver.ask(Request::Repeat {
        assignment: assignment(),
        project: project(source),
        case: case.clone(),
    });
    (driver.finished_at(Pace::AheadOf(case.steps_before_the_fault())), case)
}

fn printed(console: &ConsoleLines) -> String {
    console.lines.iter().map(|line| &*line.text).collect()
}

#[test]
fn another_assignment_gets_another_grader() {
    let mut driver = Driver::of("");
    let mut broken = assignment();
    broken.set_text("assignment.toml", "\ncolour = 1".into());
    assert!(judged(&mut driver, assignment(), COUNT).is_ok());
    assert!(judged(&mut driver, broken, COUNT).unwrap_err().starts_with("assignment.toml:2"));
    assert!(judged(&mut driver, assignment(), &COUNT.replace(" - 1", "")).unwrap().is_all_passed());
}

#[test]
fn a_failure_is_shown_in_the_work_under_one_frame_for_the_test() {
    let (mut driver, case) = repeated(COUNT, |_| ());
    assert_eq!((&driver.phase, driver.tests.len()), (&RunPhase::Ended(RunEnding::Repeated), 0));
    let at = case.steps_before_the_fault();
    let scene = driver.focused(at, Jump::Stay, Focus::default());
    let methods: Vec<_> = scene.frames.items.iter().map(|frame| &*frame.method).collect();
    assert_eq!((scene.step, methods), (at, vec!["The call", "Main.count"]));
    assert_eq!((scene.statics, &scene.frames.items[0].variables), (Vec::new(), &Vec::new()));

    let to_change = Jump::ToLastChange { frame: Some(1), name: "counted".into() };
    let change = driver.focused(at, to_change, Focus::default());
    assert!(change.remark.is_none() && change.step < at);
}

#[test]
fn only_the_steps_and_the_output_of_the_case_are_shown() {
    let (whole, case) = repeated(COUNT, |_| ());
    assert_eq!(printed(&whole.console), "before\n1\n1\n2\n");
    let second_one = case.steps.start + whole.console.lines[2].step;
    let (mut driver, _) = repeated(COUNT, |case| case.steps = second_one - 1..second_one + 2);
    assert_eq!((driver.steps, printed(&driver.console)), (3, "1\n".into()));
    assert_eq!(driver.console.lines[0].step, 1);
    assert_eq!(printed(&driver.focused(0, Jump::Stay, Focus::default()).console), "");
    let back = Jump::ToBreakpoint { is_back: true, breakpoints: vec![(0, 3)] };
    assert!(driver.focused(1, back, Focus::default()).remark.is_some());
    assert_eq!(driver.focused(1, Jump::Out, Focus::default()).step, 2);
}
