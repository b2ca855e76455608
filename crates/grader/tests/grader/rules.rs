//! Rules about the source.

use super::*;

const WORK: &str = "=== A.java
import java.util.*;
class A {
    static final int MOST = 3;
    private ArrayList<String> names;
    void counted() { for (;;) stars(); }
    void stars() { String s = \"for (;;)\"; do {} while (s == null); }
    void handsOn() { Runnable task = this::counted; Collections.sort(names); }
    boolean even(int n) { return n == 0 || odd(n - 1); }
    // Not even.
    boolean odd(int n) { return n != 0 && even(n - 1); }
}
class B { static int total; }
";

#[test]
fn rules_read_the_checked_tree() {
    let rules = [
        ("method = 'counted'\nuses = 'for'", "pass"),
        ("method = 'counted'\nuses = 'while'", "fail"),
        ("method = 'A.stars'\nuses = 'for'", "fail"),
        ("method = 'handsOn'\nuses = 'for'", "pass"),
        ("method = 'handsOn'\navoids = 'loop'", "fail"),
        ("method = 'even'\nuses = 'recursion'\navoids = 'loop'", "pass"),
        ("method = 'counted'\nuses = 'recursion'", "fail"),
        ("method = 'handsOn'\ncalls = 'stars'\nnever_calls = 'Arrays.sort'", "pass"),
        ("method = 'handsOn'\nnever_calls = 'Collections.sort'", "fail"),
        ("method = 'odd'\ncomment = true", "pass"),
        ("method = 'even'\ncomment = true", "fail"),
        ("method = 'absent'\navoids = 'loop'", "fail"),
        ("class = 'A'\nfields = 'private'\nholds = 'List'", "pass"),
        ("class = 'A'\nfields = 'static'", "fail"),
        ("class = 'A'\nholds = 'Set'", "fail"),
        ("class = 'B'\nfields = 'static'", "pass"),
        ("class = 'B'\nfields = 'none'", "fail"),
    ];
    let manifest: String =
        rules.iter().map(|(rule, _)| format!("[[rule]]\ncheck = {rule:?}\n{rule}\n")).collect();
    let report = grader(&format!("=== assignment.toml\n{manifest}")).mark(&files(WORK));
    let got: Vec<_> =
        report.findings[1..].iter().map(|own| (&*own.check, own.verdict.word())).collect();
    assert_eq!(got, rules);
}

#[test]
fn a_rule_joins_the_check_that_it_names() {
    let manifest = "=== assignment.toml\n[[rule]]\ncheck = 'reverse'\nmethod = 'reverse'\nuses = 'for'\nhint = 'Count down.'";
    let grader = grader(&(words_lab() + manifest));
    let work = changed(
        WORDS,
        "for (int i = text.length() - 1; i >= 0; i--)",
        "int i = text.length(); while (--i >= 0)",
    );
    let report = grader.mark(&work);
    assert_eq!(verdicts(&report), "compiles pass, reverse fail, count pass");
    assert_eq!(report.findings[1].hint.as_deref(), Some("Count down."));
}
