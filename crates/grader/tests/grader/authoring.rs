//! Starters, suggested checks and the students' copy.

use grader::{make_starter, rehearse, suggest_checks};
use marking::assignment::{AssignmentFiles, Part};

use super::*;

const SECRETS: &str = r#"=== hidden/calls.txt
Words.reverse("secret")
=== assignment.toml
# The secret one is worth more.
[points]
count = 2
"reverse (hidden)" = 5
[[rule]]
check = "secret"
hidden = true
method = "count"
uses = "loop"
"#;

#[test]
fn a_students_copy_has_no_secret_and_gives_the_same_verdicts() {
    let mut teachers = assignment(&(words_lab() + junit::TESTS + SECRETS));
    teachers.set_part(Part::Starter, make_starter(&teachers).unwrap());
    let rehearsal = rehearse(&teachers);
    assert_eq!(rehearsal.mistakes, []);
    assert_eq!(rehearsal.answers[0].outcome, "gives `\"pots\"`");
    let copy = rehearsal.students_copy.unwrap();
    for File { name, text } in &copy.files {
        assert!(
            !["secret", "terces", "hidden", "charAt"].iter().any(|word| text.contains(word)),
            "{name}"
        );
    }
    let mut zipped = AssignmentFiles::default();
    zipped.add("Lab.zip", copy.zip()).unwrap();
    let students = Grader::new(&zipped.assignment(None).unwrap()).unwrap();
    for work in
        [files(WORDS), changed(WORDS, "i >= 0", "i > 0"), changed(WORDS, "count(", "tally(")]
    {
        let mut report = Grader::new(&teachers).unwrap().mark(&work);
        report.findings.retain(|finding| !finding.is_hidden);
        assert_eq!(students.mark(&work), report);
    }
}

#[test]
fn nothing_is_shared_until_the_solution_passes_and_the_starter_does_not() {
    let solved_starter = words_lab() + &WORDS.replace("=== ", "=== starter/");
    let failing_solution = as_solution(WORDS) + &junit::TESTS.replace("pots", "post");
    for (text, words) in [
        (&*solved_starter, "starter already passes"),
        (&*failing_solution, "solution does not pass"),
        (junit::TESTS, "no solution"),
    ] {
        let rehearsal = rehearse(&assignment(text));
        assert!(
            rehearsal.students_copy.is_none() && rehearsal.mistakes[0].message.contains(words),
            "{words}"
        );
    }
}

#[test]
fn a_starter_keeps_headings_and_their_comments_and_compiles() {
    let solution = "=== solution/Dog.java
class Dog extends Exception {
    public static final int LEGS = 4;
    // In years.
    private final int age;

    Dog(int age) {
        super(\"dog\");
        this.age = age;
    }

    /** Seven to a year. */
    public int humanAge() { return sevenfold(age); }

    private int sevenfold(int n) { return 7 * n; }
}
";
    let stubs = "class Dog extends Exception {
    public static final int LEGS = 4;

    Dog(int age) {
        super(\"dog\");
        // Your code goes here.
    }

    /** Seven to a year. */
    public int humanAge() {
        // Your code goes here.
        return 0;
    }
}
";
    assert_eq!(&*make_starter(&assignment(solution)).unwrap()[0].text, stubs);
    let with_open_field =
        make_starter(&assignment(&solution.replace("private final", "final"))).unwrap();
    assert!(with_open_field[0].text.contains("throw new"));
}

#[test]
fn suggested_calls_catch_every_change_that_alters_the_answer() {
    let solution = "=== solution/Stats.java
class Stats {
    static int largest(int[] values) {
        int best = values[0];
        for (int i = 1; i < values.length; i++) {
            if (values[i] > best) best = values[i];
        }
        return best;
    }
    static String grade(int score) { return score >= 90 ? \"A\" : \"B\"; }
    static void log(StringBuilder text) {}
}
";
    let suggestions = suggest_checks(&assignment(solution)).unwrap();
    let survivors: Vec<_> = suggestions.survivors.iter().map(|own| &*own.changed).collect();
    assert_eq!(
        survivors,
        ["for (int i = 0; i < values.length; i++) {", "if (values[i] >= best) best = values[i];"]
    );
    assert!(
        suggestions.calls.len() <= 5 && suggestions.calls.contains(&"Stats.grade(90)".into()),
        "{suggestions:?}"
    );
    assert_eq!(suggestions.passed_over, ["log"]);

    let checked =
        assignment(&format!("{solution}=== tests/calls.txt\n{}", suggestions.calls.join("\n")));
    let again = suggest_checks(&checked).unwrap();
    assert_eq!((again.calls.len(), again.already_caught), (0, again.changes - 2));
}

#[test]
fn each_side_of_a_condition_gets_a_call() {
    let solution = "=== solution/Year.java
class Year { static boolean isLeap(int y) { return y % 4 == 0 && y % 100 != 0 || y % 400 == 0; } }
";
    let calls = suggest_checks(&assignment(solution)).unwrap().calls.join("\n");
    let grader = grader(&format!("{solution}=== tests/calls.txt\n{calls}"));
    for part in ["y % 4 == 0 && y % 100 != 0 || ", " || y % 400 == 0", " && y % 100 != 0"] {
        let work = changed(&solution.replace("solution/", ""), part, "");
        assert!(!grader.mark(&work).is_all_passed(), "{part}");
    }
}
