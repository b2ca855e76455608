//! The library for teachers' tests, and what it adds to a test's result.

use java::{
    Comparison, FileId, Options, Run, SourceFile, Status, Stream, Symptom, TestResult, TestVerdict,
    compile,
};

const IMPORTS: &str = "import java.util.*; import loopsandluck.*; import org.junit.jupiter.api.*;
    import static org.junit.jupiter.api.Assertions.*;";

/// Runs one test, with these statements, beside a class `Work` with these members.
fn run_with(members: &str, statements: &str, options: Options) -> (Run, TestResult) {
    let work = format!("import java.util.*; class Work {{ {members} }}");
    let test = format!(
        "{IMPORTS} class T {{ StudentClass work = StudentClass.named(\"Work\");
            @Test void test() throws Throwable {{ {statements} }} }}"
    );
    let compilation =
        compile(vec![SourceFile::new("Work.java", work), SourceFile::new("T.java", test)]);
    let program = compilation.program.unwrap_or_else(|| panic!("{:?}", compilation.diagnostics));
    let mut run = Run::new(&program, Options { keeps_history: true, ..options });
    run.start_tests(&[0]).expect("it has a test");
    while run.resume(1_000_000) == Status::Paused {}
    let [result] = run.take_test_results().try_into().expect("it has one result");
    (run, result)
}

fn result_of(members: &str, statements: &str) -> TestResult {
    run_with(members, statements, Options::default()).1
}

fn assert_passes(members: &str, statements: &str) {
    let result = result_of(members, statements);
    assert_eq!((result.verdict, result.message), (TestVerdict::Pass, None));
}

fn failure_of(members: &str, statements: &str) -> (String, Option<Symptom>) {
    let result = result_of(members, statements);
    assert_eq!(result.verdict, TestVerdict::Fail);
    (result.message.unwrap_or_default(), result.trial.map(|trial| trial.symptom))
}

fn comparison(expected: &str, got: &str) -> Option<Comparison> {
    Some(Comparison { expected: expected.into(), got: got.into() })
}

#[test]
fn input_is_typed_when_asked_for_and_echoed_but_not_recorded() {
    let (mut run, result) = run_with(
        r#"void add() { Scanner in = new Scanner(System.in); System.out.print("A: ");
            int a = in.nextInt(); System.out.println("\u001b[31mSum " + (a + in.nextInt())); }"#,
        r#"TrialResult result = work.method("add").trial().input("2", "-5").run();
        assertEquals("A: \nSum -3\n", result.output());
        assertEquals("[a, sum, -3]", result.words().toString());
        PrintedText sum = result.numbers().getFirst();
        assertEquals(List.of(1, 2), List.of(sum.line(), sum.linesRead()));
        assertTrue(sum.isInside("add") && !sum.isInside("test"));"#,
        Options::default(),
    );
    assert_eq!(result.message, None);
    assert_eq!(run.take_output().text(Stream::Out), "A: 2\n-5\n\u{1b}[31mSum -3\n");
}

#[test]
fn a_dash_is_a_sign_only_where_it_could_be_nothing_else() {
    assert_passes(
        "",
        r#"TrialResult result = Trial.of("x", () -> System.out.print("-1 1-2 ---3 x=-4 -$5 to-6")).run();
        assertEquals("[-1, 1, 2, 3, -4, -5, 6]", result.numbers().toString());"#,
    );
}

#[test]
fn no_catch_keeps_a_trial_from_ending() {
    let members = r#"
        void ask() { while (true) try { new Scanner(System.in).next(); } catch (Throwable any) {} }
        void spin() { while (true) try { Thread.sleep(1000); } catch (Throwable any) {} }
        void quit() { try { System.exit(0); } finally { System.out.print("late"); } }"#;
    let ending = |name| failure_of(members, &format!("work.method(\"{name}\").trial().run();"));
    assert_eq!(ending("ask").1, Some(Symptom::WantsInput));
    assert_eq!(ending("spin"), ("`spin()` never ends.".into(), Some(Symptom::Endless)));
    assert_eq!(ending("quit").0, "`quit()` ends the whole program with `System.exit`.");
    assert_passes(
        members,
        r#"assertEquals("", work.method("quit").trial().mayExit().run().output());"#,
    );
}

#[test]
fn trials_do_not_put_off_the_limit_on_their_test() {
    let options = Options { work_per_test: 500_000, ..Options::default() };
    let (_, result) = run_with("", r#"while (true) Trial.of("x", () -> {}).run();"#, options);
    assert_eq!(result.verdict, TestVerdict::Refused);
}

#[test]
fn a_failure_leads_to_its_step_in_the_students_code() {
    let (mut run, result) = run_with(
        r#"void count(int to) { for (int i = 1; i <= to; i++) System.out.print(i + " "); }"#,
        r#"TrialResult result = work.method("count", int.class).trial(3).given("at first").run();
        throw result.extraLine(result.numbers().get(2), "goes too far.")
            .comparing("1 2", "1 2 3").hint("Stop sooner.");"#,
        Options::default(),
    );
    assert_eq!(result.message.as_deref(), Some("`count(3)`, at first, goes too far."));
    assert_eq!(result.hint.as_deref(), Some("Stop sooner."));
    assert_eq!(result.comparison, comparison("1 2", "1 2 3"));
    let trial = result.trial.expect("it names its trial");
    let Symptom::ExtraLine(step) = trial.symptom else { panic!("{trial:?}") };
    assert_eq!((&*trial.call, trial.steps.contains(&step)), ("count(3)", true));
    let view = run.go_to(step).expect("the step can be replayed");
    assert_eq!((view.span.file, view.printed), (FileId(0), 4));
}

#[test]
fn an_exception_is_explained_where_it_was_thrown() {
    let result = result_of(
        "int last(int[] all) { return all[all.length]; }",
        r#"work.method("last", int[].class).trial(new int[] {7}).run();"#,
    );
    let failure = result.failure.expect("it failed");
    assert_eq!(failure.span.map(|span| span.file), Some(FileId(0)));
    assert_eq!(result.trial.map(|trial| trial.symptom), Some(Symptom::Threw(failure.step)));
    assert_eq!(
        result.message.as_deref(),
        Some(
            "`last([7])` throws `ArrayIndexOutOfBoundsException`. `all.length` is 1, but `all` has \
             only place 0."
        )
    );
}

#[test]
fn a_fresh_trial_starts_statics_and_the_shared_object_anew() {
    assert_passes(
        "static int chips = 100; static int rounds; static final int STAKE = 5; int own;
        static Scanner in = new Scanner(System.in);
        int play() { return (chips -= STAKE) + 1000 * ++rounds + 10000 * ++own + in.nextInt(); }",
        r#"StudentMethod play = work.method("play");
        assertEquals(11096, play.trial().input("1 2 3").run().value());
        assertEquals(22092, play.trial().run().value());
        assertEquals(11099, play.trial().input("4").fresh().run().value());"#,
    );
}

#[test]
fn draws_are_chosen_however_they_are_asked_for() {
    assert_passes(
        r#"String roll() { return (int) (Math.random() * 10) + " " + new Random().nextInt(1, 7)
            + " " + new Random(System.nanoTime()).nextInt(100); }
        int fixed() { return new Random(42).nextInt(100); }"#,
        r#"StudentMethod roll = work.method("roll");
        TrialResult chosen = roll.trial().draws(0.35, 0.99, 0.5).run();
        assertEquals("3 6 50", chosen.value());
        assertFalse(chosen.usedFixedSeed());
        TrialResult seeded = roll.trial().seed(7).run();
        assertEquals(seeded.value(), roll.trial().draws(seeded.draws()).run().value());
        assertNotEquals(seeded.value(), roll.trial().seed(8).run().value());
        TrialResult fixed = work.method("fixed").trial().draws(0.9).run();
        assertTrue(fixed.usedFixedSeed());
        assertEquals(new Random(42).nextInt(100), fixed.value());"#,
    );
}

#[test]
fn a_sweep_gives_each_outcome_its_share() {
    assert_passes(
        "int exact() { return new Random().nextInt(10); }
        int remainder() { return (int) (Math.random() * 1000) % 10; }
        int wide() { return Math.floorMod(new Random().nextLong(), 10); }
        int rounded() { return (int) Math.round(Math.random() * 9); }",
        r#"List<String> spreads = new ArrayList<>();
        for (String name : List.of("exact", "remainder", "wide", "rounded")) {
            StudentMethod method = work.method(name);
            int[] shares = new int[10];
            for (double draw : method.trial().run().sweep(102)) {
                shares[(Integer) method.trial().draws(draw).run().value()]++;
            }
            Arrays.sort(shares);
            spreads.add(shares[0] + " to " + shares[9]);
        }
        assertEquals(List.of("1 to 1", "10 to 11", "10 to 11", "5 to 12"), spreads);"#,
    );
}

#[test]
fn what_is_missing_is_named_with_its_nearest() {
    let members = "int getColour() { return 0; } private void hide() {} void deal(long n) {}";
    for (statement, start) in [
        (
            r#"work.method("getColor");"#,
            "There is no method `getColor()`. The nearest is `getColour()`",
        ),
        (
            r#"work.method("deal", int.class);"#,
            "There is no method `deal(int)`. The nearest is `deal(long)`",
        ),
        (r#"work.method("hide");"#, "`hide()` is private"),
        (
            r#"work.method("getColour").returning(String.class);"#,
            "`getColour` should be declared to return `String`",
        ),
        (r#"StudentClass.named("work");"#, "There is no class `work`. The nearest is `Work`"),
        (r#"StudentClass.withMethods("test");"#, "No class has a method `test`."),
        (r#"work.make(1);"#, "There is no constructor for another class to call as `new Work(1)`."),
    ] {
        let (message, _) = failure_of(members, statement);
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn only_the_work_files_are_searched() {
    let options = Options { work_files: Some(vec![FileId(1)]), ..Options::default() };
    assert_eq!(run_with("", "", options).1.message.as_deref(), Some("There is no class `Work`."));
}

#[test]
fn unsure_and_refusals_end_the_whole_test() {
    let unsure = result_of("", r#"try { Feedback.unsure("Unread."); } catch (Throwable any) {}"#);
    assert_eq!((unsure.verdict, unsure.message), (TestVerdict::Refused, Some("Unread.".into())));
    let refused = result_of(
        r#"void home() { System.getProperty("user.home"); }"#,
        r#"work.method("home").trial().attempt();"#,
    );
    assert_eq!(refused.verdict, TestVerdict::Refused);
    assert_eq!(
        refused.failure.and_then(|failure| failure.span).map(|span| span.file),
        Some(FileId(0))
    );
}

#[test]
fn a_hint_is_for_a_failure_and_a_note_for_any_result() {
    let said = r#"Feedback.hint("Try."); Feedback.note("One."); Feedback.note("Two.");"#;
    let passed = result_of("", said);
    assert_eq!((passed.hint, passed.note), (None, Some("One. Two.".into())));
    assert_eq!(result_of("", &format!("{said} fail();")).hint, Some("Try.".into()));
}

#[test]
fn plain_assertions_give_the_values_that_they_compared() {
    for (statement, expected) in [
        ("assertEquals(1, 2);", comparison("1", "2")),
        ("assertNull(\"a\");", comparison("null", "a")),
        ("assertArrayEquals(new int[][] {{1}}, new int[][] {{2}});", comparison("[[1]]", "[[2]]")),
        ("org.junit.Assert.assertEquals(\"ab\", \"ac\");", comparison("ab", "ac")),
        ("org.junit.Assert.assertArrayEquals(new int[] {1}, new int[0]);", comparison("[1]", "[]")),
        ("org.assertj.core.api.Assertions.assertThat(2).isEqualTo(1);", comparison("1", "2")),
        (
            "org.hamcrest.MatcherAssert.assertThat(2, org.hamcrest.CoreMatchers.is(1));",
            comparison("1", "2"),
        ),
        ("try { assertEquals(1, 2); } catch (AssertionError caught) { fail(); }", None),
    ] {
        assert_eq!(result_of("", statement).comparison, expected, "{statement}");
    }
}

#[test]
fn a_chart_is_described_or_else_run_on_the_hosts_draws() {
    let chart_of = |chart_trials| {
        let (_, result) = run_with(
            "int toss() { return new Random().nextInt(3); }",
            r#"ChanceChart.titled("Toss").bar("0", 0.5).bar("1", 0.5)
                .offer(() -> "" + work.method("toss").trial().run().value());
            fail();"#,
            Options { chart_trials, ..Options::default() },
        );
        (result.verdict, result.chart.expect("it offers a chart").bars)
    };
    let (verdict, bars) = chart_of(0);
    assert_eq!((verdict, bars.len(), bars[0].count), (TestVerdict::Fail, 2, 0));
    let (verdict, bars) = chart_of(90);
    assert_eq!((verdict, &*bars[2].label, bars[2].chance), (TestVerdict::Pass, "2", 0.0));
    assert_eq!(bars.iter().map(|bar| bar.count).sum::<u64>(), 90);
    assert!(bars.iter().all(|bar| bar.count > 15));
}

#[test]
fn a_choice_of_unchecked_exceptions_needs_no_throws() {
    assert_passes(
        "void stop(boolean hard) { throw hard ? new Error() : new AssertionError(); }",
        r#"assertThrows(AssertionError.class, () -> work.method("stop", boolean.class).call(false));"#,
    );
}
