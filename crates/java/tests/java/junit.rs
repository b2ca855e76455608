//! JUnit tests: their results against recordings from the real JUnit, and the API that runs them.

use java::{
    Options, Program, Run, Severity, SourceFile, StartError, Status, TestResult, TestVerdict,
    compile,
};

fn compiled(name: &str, text: &str) -> Program {
    let compilation = compile(vec![SourceFile::new(name, text)]);
    compilation.program.unwrap_or_else(|| panic!("{:?}", compilation.diagnostics))
}

fn jupiter(members: &str) -> Program {
    let imports =
        "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;";
    let order = "@TestMethodOrder(MethodOrderer.MethodName.class)";
    compiled("T.java", &format!("{imports} {order} class T {{ {members} }}"))
}

fn run_all(program: &Program, options: Options, slice: u64) -> (Run, Vec<TestResult>) {
    let mut run = Run::new(program, options);
    run.start_tests(&(0..program.tests().len()).collect::<Vec<_>>()).expect("it has tests");
    while matches!(run.resume(slice), Status::Paused | Status::Sleeping(_)) {}
    assert_eq!(run.resume(0), Status::Finished(None));
    let results = run.take_test_results();
    (run, results)
}

fn verdicts(results: &[TestResult]) -> Vec<TestVerdict> {
    results.iter().map(|result| result.verdict).collect()
}

fn assert_as_recorded(name: &str, text: &str, recording: &str) {
    let program = compiled(name, text);
    let (_, results) = run_all(&program, Options::default(), 100_000);
    let lines = results.iter().map(|result| {
        let test = &program.tests()[result.test];
        let verdict = format!("{:?}", result.verdict).to_lowercase();
        let mut line = format!("{verdict} {}.{}", test.class, test.method);
        line.extend(result.invocation.iter().map(|invocation| format!(" {invocation}")));
        line.extend(result.message.iter().map(|message| format!("  {message}")));
        line.replace('\n', "\\n")
    });
    assert_eq!(lines.collect::<Vec<_>>(), recording.lines().collect::<Vec<_>>());
}

macro_rules! recorded {
    ($($test:ident: $name:literal,)*) => {$(
        #[test]
        fn $test() {
            assert_as_recorded(
                concat!($name, ".java"),
                include_str!(concat!("junit/", $name, ".java")),
                include_str!(concat!("junit/", $name, ".out")),
            );
        }
    )*};
}

recorded! {
    assertj_finds_parts_and_sequences: "AssertJParts",
    junit_5_assertions_give_the_real_messages: "JupiterAssertions",
    junit_5_runs_in_the_real_order: "JupiterLifecycle",
    junit_4_and_3_give_the_real_results: "Vintage",
    hamcrest_gives_the_real_messages: "Hamcrest",
    assertj_gives_the_real_messages: "AssertJ",
}

#[test]
fn tests_are_listed_without_running_the_program() {
    let program = jupiter(
        r#"static { while (Math.random() < 2) {} }
           @Test @DisplayName("It adds") void adds() {}
           @Test void subtracts() {}"#,
    );
    let names: Vec<_> = program.tests().iter().map(|test| test.display_name.as_str()).collect();
    assert_eq!(names, ["It adds", "subtracts()"]);
    let test = &program.tests()[1];
    assert_eq!((&*test.class, &*test.method), ("T", "subtracts"));
    assert_eq!(test.span.end - test.span.start, 9);
    assert!(compiled("Main.java", "void main() {}").tests().is_empty());
}

#[test]
fn only_the_chosen_tests_run() {
    let program = jupiter(
        "static int runs; @Test void a() { runs++; } @Test void b() { assertEquals(0, runs); }",
    );
    let mut run = Run::new(&program, Options::default());
    assert_eq!(run.start_tests(&[2]), Err(StartError::NoSuchMethod));
    run.start_tests(&[1]).expect("it is listed");
    assert_eq!(run.resume(u64::MAX), Status::Finished(None));
    let results = run.take_test_results();
    assert_eq!((results[0].test, verdicts(&results)), (1, vec![TestVerdict::Pass]));
}

#[test]
fn a_failure_after_a_timeout_opens_in_the_stepper_however_the_run_was_sliced() {
    let program = jupiter(
        "static int turns;
         static int deep(int depth) { return depth == 0 ? 0 : deep(depth - 1); }
         @Test @Timeout(value = 1, unit = java.util.concurrent.TimeUnit.MILLISECONDS)
         void a() { while (true) try { deep(turns++ % 300); } catch (Throwable all) {} }
         @Test void b() { int seen = turns; assertEquals(-1, seen); }",
    );
    let options = || Options { keeps_history: true, ..Options::default() };
    let (mut run, results) = run_all(&program, options(), 777);
    assert_eq!(verdicts(&results), [TestVerdict::Fail, TestVerdict::Fail]);
    assert_eq!(run_all(&program, options(), u64::MAX).1, results);

    let step = results[1].failure.as_ref().expect("it failed").step;
    assert!(results[1].steps.contains(&step));
    let view = run.go_to(step).expect("there is history");
    let [frame] = &view.frames[..] else { panic!("only the test's frame is shown") };
    let seen = frame.variables.iter().find(|variable| variable.name == "seen").expect("it is set");
    let java::Value::Int(seen) = seen.value else { panic!("it is an int") };
    assert_eq!(results[1].message, Some(format!("expected: <-1> but was: <{seen}>")));
}

#[test]
fn what_cannot_be_judged_is_refused_and_the_other_tests_go_on() {
    let program = jupiter(
        r#"static class Holder { static String home = System.getProperty("user.home"); }
           @Test void a() { assertThrows(Throwable.class, () -> Holder.home.length()); }
           @Test void b() { assertNotNull(Holder.home); }
           @Test void c() { while (true) {} }
           @Test void d() { System.exit(0); }
           @Test void e() {}"#,
    );
    let options = Options { work_per_test: 500_000, ..Options::default() };
    let (_, results) = run_all(&program, options, 10_000);
    let expected = [
        TestVerdict::Refused,
        TestVerdict::Refused,
        TestVerdict::Refused,
        TestVerdict::Fail,
        TestVerdict::Pass,
    ];
    assert_eq!(verdicts(&results), expected);
    assert!(results[0].message.as_ref().is_some_and(|message| message.contains("user.home")));
}

#[test]
fn what_the_library_lacks_is_refused_and_a_mistake_is_not() {
    let severity = |members: &str| {
        let text = format!(
            "import org.junit.jupiter.api.*; import org.junit.jupiter.api.extension.*;
             import static org.junit.jupiter.api.Assertions.*; class T {{ {members} }}"
        );
        compile(vec![SourceFile::new("T.java", text)]).diagnostics[0].severity
    };
    assert_eq!(severity("@ExtendWith(T.class) void a() {}"), Severity::Unsupported);
    assert_eq!(severity("void a() { assertLinesMatch(null, null); }"), Severity::Unsupported);
    assert_eq!(severity("void a() { assertEqual(1, 1); }"), Severity::Error);
    assert_eq!(severity("@DisplayName void a() {}"), Severity::Error);
    assert_eq!(severity("@DisplayName(3) void a() {}"), Severity::Error);
    assert_eq!(severity("static int n; @Order(n) void a() {}"), Severity::Error);
}

#[test]
fn assert_runs_only_when_it_is_turned_on() {
    let text =
        "void main() { int n = 1; Runnable check = () -> { assert n > 1 : n; }; check.run(); }";
    let program = compiled("Main.java", text);
    let ending = |enables_assertions| {
        let mut run = Run::new(&program, Options { enables_assertions, ..Options::default() });
        run.start_main("Main", &[]).expect("it has a main");
        run.resume(u64::MAX)
    };
    assert_eq!(ending(false), Status::Finished(None));
    let Status::Threw(thrown) = ending(true) else { panic!("the assertion fails") };
    assert_eq!(
        (&*thrown.class, thrown.message.as_deref()),
        ("java.lang.AssertionError", Some("1"))
    );
}

#[test]
fn a_class_has_the_nested_tests_that_it_inherits() {
    let program = compiled(
        "T.java",
        r#"import org.junit.jupiter.api.*;
        abstract class Contract {
            @Test void plain() {}
            @Nested @DisplayName("when empty") class Empty { @Test void inner() {} }
        }
        class T extends Contract {}"#,
    );
    let groups = program.tests_of("T").into_iter().map(|at| &*program.tests()[at].groups);
    assert_eq!(groups.collect::<Vec<_>>(), ["", "when empty > "]);
}

#[test]
fn searching_a_list_of_numbers_fits_the_timeout_that_it_does_on_the_jdk() {
    let program = jupiter(
        "@Test @Timeout(value = 10, unit = java.util.concurrent.TimeUnit.MILLISECONDS) void t() {
            var all = new java.util.ArrayList<Integer>();
            for (int i = 0; i < 1000; i++) if (!all.contains(i)) all.add(i);
        }",
    );
    assert_eq!(verdicts(&run_all(&program, Options::default(), 100_000).1), [TestVerdict::Pass]);
}
