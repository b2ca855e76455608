//! Folders that hold more than one program, and JUnit tests.

use java_protocol::test_results::{TestOutcome, summary};

use super::*;

fn course(main: &str) -> Project {
    let files = [
        ("lab1/Main.java", "void main() { IO.println(Sum.of(1, 2)); }"),
        ("lab1/Sum.java", "class Sum { static int of(int a, int b) { return a + b; } }"),
        ("lab2/Main.java", "void main() { IO.println(Sum.of(1, 2)); }"),
        ("lab2/Sum.java", "class Sum {\n static int of(int a, int b) { return a - b; } }"),
        ("lab2/Half.java", "class Half { int x }"),
        (
            "lab2/SumTest.java",
            "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;
            class SumTest {
                @Test void zeros() { assertEquals(0, Sum.of(0, 0)); }
                @Test @DisplayName(\"one and two\") void small() { assertEquals(3, Sum.of(1, 2)); }
                @Test @Disabled void later() {}
            }",
        ),
    ];
    let files = files.map(|(name, text)| File { name: name.into(), text: text.into() });
    Project { files: files.into(), main: main.into(), ..Project::default() }
}

#[test]
fn each_program_of_a_course_runs_with_its_own_files() {
    let first = Driver::start(course(""), 1);
    assert_eq!(
        labels(&first.analysis),
        ["Main in lab1/Main.java", "Main in lab2/Main.java", "SumTest (tests)"]
    );
    assert_eq!(text(&first.console), "3\n");
    assert_eq!(text(&Driver::start(course("Main in lab2/Main.java"), 1).console), "-1\n");
}

#[test]
fn an_unfinished_file_is_marked_when_it_is_open() {
    assert_eq!(Build::check(&course(""), 0, &mut FolderReader::default()).problems, []);
    assert_eq!(
        Build::check(&course(""), 4, &mut FolderReader::default()).problems[0].place.unwrap().file,
        4
    );
}

#[test]
fn a_failed_test_leads_back_into_the_students_method() {
    let mut driver = Driver::start(course("SumTest (tests)"), 1).finished();
    assert_eq!(summary(&driver.tests), "1 passed, 1 failed, 1 skipped");
    let failed =
        driver.tests.iter().find(|test| test.outcome == TestOutcome::Failed).unwrap().clone();
    assert_eq!(failed.name, "one and two");
    assert_eq!(failed.message.unwrap(), "expected: <3> but was: <-1>");
    assert!(failed.place.unwrap().starts_with("SumTest.java:"));
    let step = failed.failed_at.unwrap();
    let files: Vec<_> =
        (step - 1..=step).map(|step| driver.travel(step, Jump::Stay).place.unwrap().file).collect();
    assert!(files.contains(&3), "{files:?}");
}

#[test]
fn a_file_that_has_changed_since_the_last_check_is_read_again() {
    let mut reader = FolderReader::default();
    let mut classes_to_run = |text: &str| {
        let entries = Build::check(&Project::of_source(text), 0, &mut reader).entries.unwrap();
        entries.targets.into_iter().map(|target| target.class).collect::<Vec<_>>()
    };
    assert_eq!(classes_to_run("class One { void main() {} }"), ["One"]);
    assert_eq!(classes_to_run("class Two { void main() {} }"), ["Two"]);
}

#[test]
fn a_program_reads_and_writes_in_its_own_lab_and_leaves_no_temporary_file() {
    let main = r#"void main() throws Exception {
        Files.writeString(Path.of("out.txt"), Files.readString(Path.of("in.txt")));
        Files.createTempFile("scratch", null);
    }"#;
    let file = |name: &str, text: &str| File { name: name.into(), text: text.into() };
    let files = vec![file("b/src/Main.java", main), file("a/in.txt", "a"), file("b/in.txt", "b")];
    assert_eq!(
        Driver::start(Project { files, ..Project::default() }, 1).phase,
        RunPhase::Ended(RunEnding::Finished { status: 0, written: vec![file("b/out.txt", "b")] })
    );
}
