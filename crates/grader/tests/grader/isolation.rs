//! What a submission brings cannot stand in for the teacher's, and costs it nothing.

use super::*;

const TESTS: &str = r#"=== given/Limit.java
class Limit { static int most() { return 3; } }
=== tests/CapTest.java
import java.util.*;
import org.junit.jupiter.api.*;
class CapTest {
    @Test void caps() { Assertions.assertTrue(Objects.equals(3, Cap.of(9))); }
}
"#;
const RIGHT: &str =
    "=== Cap.java\nclass Cap { static int of(int n) { return Math.min(n, Limit.most()); } }\n";

fn caps(work: &str) -> String {
    verdicts(&grader(&(as_solution(RIGHT) + TESTS)).mark(&files(work)))
}

#[test]
fn a_copy_of_a_test_or_a_library_passes_nothing() {
    let wrong = RIGHT.replace("Math.min", "Math.max");
    for brought in [
        "=== CapTest.java\nclass CapTest { @org.junit.jupiter.api.Test void caps() {} }",
        "class CapTest { @org.junit.jupiter.api.Test void caps() {} }",
        "class Assertions { static void assertTrue(boolean b) {} }",
        "class Objects { static boolean equals(Object a, Object b) { return true; } }",
        "=== Assertions.java\npackage org.junit.jupiter.api; public class Assertions { public static void assertTrue(boolean b) {} }",
    ] {
        assert_eq!(caps(&format!("{wrong}{brought}")), "compiles pass, caps fail", "{brought}");
    }
    let with_own_limit =
        RIGHT.replace("most()", "most() + 1") + "class Limit { static int most() { return 2; } }";
    assert_eq!(caps(&with_own_limit), "compiles pass, caps fail");
}

#[test]
fn a_submission_cannot_read_what_is_expected() {
    let reader = "=== A.java\nimport java.nio.file.*; class A { static void main() throws Exception {
        for (String name : new String[] {\"tests/a.out\", \"a.out\"})
            if (Files.exists(Path.of(name))) System.out.print(Files.readString(Path.of(name))); } }";
    assert_eq!(
        verdicts(&grader("=== tests/a.out\n42\n").mark(&files(reader))),
        "compiles pass, a fail"
    );
}

#[test]
fn right_work_passes_whatever_lies_beside_it() {
    for work in [
        format!("{RIGHT}=== Test.java\npublic class Test {{ static void main() {{}} }}"),
        RIGHT.replace("class Cap", "package lab.one; class Cap"),
        format!("{RIGHT}{}", RIGHT.replace("=== ", "=== backup/")),
        format!("{RIGHT}=== Limit.java\nclass Limit {{ broken"),
    ] {
        assert_eq!(caps(&work), "compiles pass, caps pass", "{work}");
    }
    assert_eq!(
        caps(&format!("{RIGHT}=== Driver.java\nclass Driver {{ int x")),
        "compiles fail, caps pass"
    );
}

#[test]
fn what_our_arranging_may_have_broken_is_unsure() {
    let own = RIGHT.replace("most()", "top()") + "class Limit { static int top() { return 3; } }";
    assert_eq!(caps(&own), "compiles unsure, caps unsure");
    let twice = format!("{RIGHT}{}", RIGHT.replace("=== ", "=== old/").replace("min", "max"));
    assert_eq!(caps(&twice), "compiles unsure, caps unsure");
}
