use java_protocol::PadOutcome::{Done, Failed, NotRun};

use super::*;

const LOOPS: &str = "class Loops {
    int count;
    void red(int n) { count += n; IO.println(n + 1); }
    static int[] pair(double x) { return new int[] {1, (int) x}; }
}";

fn padded(source: &str, lines: &[&str]) -> Driver {
    let project = Project { call: lines.join("\n"), ..project(source) };
    let conditions = Conditions { is_pad: true, ..Conditions::default() };
    Driver::under(project, conditions, Pace::RealTime).finished()
}

fn gives(value: &str) -> PadOutcome {
    Done(Some(value.into()))
}

#[test]
fn with_no_main_run_starts_the_pad_and_prints_its_results() {
    let calling = |call: &str| Driver::start(Project { call: call.into(), ..project(LOOPS) }, 1);
    let uncalled = calling(" ").analysis;
    assert!(uncalled.problems[0].message.contains("no `main`"));
    assert_eq!(uncalled.entries.unwrap().calls, ["new Loops().red(1)", "Loops.pair(1.0)"]);
    assert_eq!(text(&calling("new Loops().red(2);").console), "3\n");
    assert_eq!(text(&calling("Loops.pair(2.5)").console), "[1, 2]\n");
    let inside = calling("Loops.pair(2.5)").last_on_line(4).frames.items;
    assert_eq!([&*inside[0].method, &*inside[1].method], ["Code pad", "Loops.pair"]);
}

#[test]
fn variables_last_from_line_to_line_and_are_drawn() {
    let lines = [
        "Loops loops = new Loops()",
        "for (int i = 1; i < 3; i++) { loops.red(i); }",
        "loops.red(4) // more",
        "loops.count;",
        "import java.math.BigInteger;",
        "BigInteger.TEN.pow(2)",
        "\"\"",
        "\"ab\".charAt(0)",
        "null",
    ];
    let mut driver = padded(LOOPS, &lines);
    let values = ["100", "\"\"", "'a'", "null"].map(gives);
    let statements = [Done(None), Done(None), Done(None), gives("7"), Done(None)];
    assert_eq!(driver.pad, [&statements[..], &values].concat());
    let scene = driver.travel(driver.steps - 1, Jump::Stay);
    let variables = &scene.frames.items[0].variables;
    assert_eq!(variables.iter().map(|slot| &*slot.label).collect::<Vec<_>>(), ["loops"]);
    assert_eq!(scene.objects[0].class, "Loops");
}

#[test]
fn the_methods_of_a_file_without_a_class_can_be_called() {
    let source =
        "int base = 40;\nint plus(int n) { return base + n; }\nvoid main() { IO.println(0); }";
    let mut driver = padded(source, &["int n = plus(1);", "plus(n - 39)"]);
    assert_eq!(driver.pad, [Done(None), gives("42")]);
    assert_eq!(text(&driver.console), "42\n");
    assert_eq!(driver.travel(driver.steps - 1, Jump::Stay).place, None);
    assert!(matches!(&padded(source, &["minus(1)"]).pad[..], [Failed(_)]));
}

#[test]
fn a_failure_is_told_at_its_own_line() {
    for (line, words) in [
        ("new Loops().red()", "red"),
        ("int n = 2", "taken"),
        ("n +", "illegal start"),
        ("if (n > 0) {", "needs its `}`"),
        ("\"open", "unclosed"),
        ("n / 0", "ArithmeticException"),
        ("System.exit(0)", "ended"),
    ] {
        let driver = padded(LOOPS, &["int n = 1", line]);
        let [first, Failed(why)] = &driver.pad[..] else { panic!("{line}: {:?}", driver.pad) };
        assert!(why.contains(words) && !matches!(first, Failed(_)), "{line}: {why}");
        assert_eq!(driver.analysis.problems, []);
    }
    let driver = padded(LOOPS, &["1", "Loops.pair(1)[2]", "3"]);
    assert!(matches!(&driver.pad[..], [Done(Some(_)), Failed(_), NotRun]));
}

#[test]
fn an_unfinished_file_stops_only_the_lines_that_need_it() {
    let broken = "class Broken { int }";
    assert_eq!(padded(broken, &["1 + 1"]).pad, [gives("2")]);
    let driver = padded(broken, &["new Broken()"]);
    assert_eq!((driver.pad, driver.analysis.problems.len()), (vec![NotRun], 1));
}

#[test]
fn a_list_can_be_declared_and_a_loop_need_not_end_by_its_test() {
    let lines =
        ["List<List<String>> all = new ArrayList<>()", "Set<String> none;", "all.size() < 1"];
    assert_eq!(padded(LOOPS, &lines).pad, [Done(None), Done(None), gives("true")]);
    let outcomes = padded(LOOPS, &["while (true) { System.exit(0); }"]).pad;
    assert_eq!(outcomes, [Failed("It ended the program.".into())]);
}
