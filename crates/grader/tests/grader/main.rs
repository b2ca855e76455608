//! The grader, on small assignments of each kind.

mod authoring;
mod behaviour;
mod isolation;
mod junit;
mod locating;
mod rules;

use grader::Grader;
use marking::{
    assignment::Assignment,
    report::{Finding, Report},
};
use project::File;

/// Each file begins with a line that is `===` and its name.
fn files(text: &str) -> Vec<File> {
    let file = |part: &str| {
        let (name, text) = part.split_once('\n').unwrap();
        File { name: name.trim().into(), text: text.into() }
    };
    text.split("=== ").skip(1).map(file).collect()
}

fn assignment(text: &str) -> Assignment {
    Assignment { files: files(&format!("=== assignment.md\n# Lab\n{text}")) }
}

fn grader(text: &str) -> Grader {
    Grader::new(&assignment(text)).unwrap_or_else(|mistakes| panic!("{mistakes:#?}"))
}

fn mistake(text: &str) -> String {
    Grader::new(&assignment(text)).err().expect("a mistake")[0].to_string()
}

/// Such as `compiles pass, reverse fail`.
fn verdicts(report: &Report) -> String {
    let verdict = |finding: &Finding| format!("{} {}", finding.check, finding.verdict.word());
    report.findings.iter().map(verdict).collect::<Vec<_>>().join(", ")
}

fn changed(text: &str, from: &str, to: &str) -> Vec<File> {
    assert_eq!(text.matches(from).count(), 1, "{from}");
    files(&text.replace(from, to))
}

/// The files, as an assignment's solution.
fn as_solution(work: &str) -> String {
    work.replace("=== ", "=== solution/")
}

const WORDS: &str = r#"=== Words.java
public class Words {
    /** Backwards. */
    public static String reverse(String text) {
        String result = "";
        for (int i = text.length() - 1; i >= 0; i--) {
            result += text.charAt(i);
        }
        return result;
    }

    public static int count(String text, char wanted) {
        if (text == null) {
            throw new IllegalArgumentException("no text");
        }
        int found = 0;
        for (char letter : text.toCharArray()) {
            if (letter == wanted) {
                found++;
            }
        }
        return found;
    }
}
"#;

const WORDS_CALLS: &str = r#"=== tests/calls.txt
// Reversing
Words.reverse("stop");
Words.reverse("") // nothing

Words.count("banana", 'a')
Words.count(null, 'a')
"#;

fn words_lab() -> String {
    as_solution(WORDS) + WORDS_CALLS
}
