//! JUnit classes as checks.

use super::*;

pub(crate) const TESTS: &str = r#"=== tests/WordsTest.java
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

class WordsTest {
    static int runs;

    @BeforeEach void isFresh() { assertTrue(++runs <= 2); }

    @Test void reverses() {
        assertEquals("pots", Words.reverse("stop"));
    }

    @ParameterizedTest @CsvSource({"pear, 1", "banana, 3"}) @DisplayName("Counts letters")
    void counts(String text, int wanted) {
        assertEquals(wanted, Words.count(text, 'a'));
    }

    @Test void refusesNull() {
        assertThrows(Throwable.class, () -> Words.count(null, 'a'));
    }

    @Test @Disabled void later() {}
}
"#;

#[test]
fn each_test_is_a_check_with_a_run_of_its_own() {
    let grader = grader(&(as_solution(WORDS) + TESTS));
    let report = grader.mark(&changed(WORDS, "found++", "found = 1"));
    assert_eq!(
        verdicts(&report),
        "compiles pass, reverses pass, Counts letters fail, refusesNull pass"
    );
    assert_eq!(
        report.findings[2].detail,
        "In `[2] banana, 3`: `assertEquals(wanted, Words.count(text, 'a'))` failed: expected: <3> but was: <1>"
    );
    let report = grader.mark(&changed(WORDS, "length() - 1", "length()"));
    assert!(
        report.findings[1]
            .detail
            .starts_with(r#"`assertEquals("pots", Words.reverse("stop"))` threw `StringIndex"#)
    );
    let report = grader.mark(&changed(
        WORDS,
        "String result = \"\";",
        "String result = \"\"; while (result != null) {}",
    ));
    assert!(report.findings[1].detail.starts_with("`reverses` does not end"));
}

#[test]
fn a_compile_error_fails_only_the_checks_that_reach_it() {
    let grader = grader(&(as_solution(WORDS) + TESTS));
    for (from, to) in
        [("found++;", "found++"), ("return found;", ""), ("found = 0", "found = \"\"")]
    {
        let report = grader.mark(&changed(WORDS, from, to));
        assert_eq!(
            verdicts(&report),
            "compiles fail, reverses pass, Counts letters fail, refusesNull fail"
        );
        assert!(report.findings[2].detail.starts_with("`count` does not compile: Words.java:"));
    }
    let missing = grader.mark(&changed(WORDS, "int count(", "int tally("));
    assert_eq!(
        verdicts(&missing),
        "compiles pass, reverses pass, Counts letters fail, refusesNull fail"
    );
}

#[test]
fn what_cannot_be_read_or_run_is_unsure() {
    let grader = grader(&(as_solution(WORDS) + TESTS));
    let unbalanced =
        grader.mark(&changed(WORDS, "wanted) {\n                found", "wanted) {{\n found"));
    assert_eq!(
        verdicts(&unbalanced),
        "compiles fail, reverses unsure, Counts letters unsure, refusesNull unsure"
    );
    let threaded =
        grader.mark(&changed(WORDS, "return result;", "new Thread().start(); return result;"));
    assert_eq!(
        verdicts(&threaded),
        "compiles unsure, reverses unsure, Counts letters pass, refusesNull pass"
    );
}

#[test]
fn with_no_solution_a_test_that_does_not_compile_blames_nobody() {
    let starter = WORDS.replace("=== ", "=== starter/");
    let grader = grader(&(starter + &TESTS.replace("assertEquals(\"pots", "assertEqual(\"pots")));
    let report = grader.mark(&changed(WORDS, "int count(", "int tally("));
    assert_eq!(
        verdicts(&report),
        "compiles pass, reverses unsure, Counts letters fail, refusesNull fail"
    );
    assert!(
        mistake(&TESTS.replace("\"stop\"));", "\"stop\"))"))
            .starts_with("tests/WordsTest.java:12 ")
    );
    let wrong = as_solution(WORDS) + &TESTS.replace("pots", "post");
    assert!(
        mistake(&wrong)
            .starts_with("tests/WordsTest.java:11 The solution does not pass `reverses`")
    );
}

#[test]
fn a_test_that_breaks_on_what_a_trial_gave_cannot_tell() {
    let test = r#"=== tests/LengthTest.java
import loopsandluck.Trial;

class LengthTest {
    @org.junit.jupiter.api.Test void reads() {
        Trial.of("reverse", () -> System.out.print(Words.reverse("stop"))).run().output().charAt(3);
    }
}
"#;
    let grader = grader(&(as_solution(WORDS) + test));
    let verdict = |from, to| verdicts(&grader.mark(&changed(WORDS, from, to)));
    assert_eq!(verdict("length() - 1", "length() - 2"), "compiles pass, reads unsure");
    assert_eq!(verdict("length() - 1", "length()"), "compiles pass, reads fail");
}
