//! Text in a paste that came from Java's tools, and not from the student's own `println`.

use super::{
    pasted_lines::{PastedLine, lines, mentions, too_many_lines},
    verdict::{Outcome, Verdict},
};
use crate::text::quoted;

/// What javac, the `java` command and the usual editors say when a program cannot be started.
const BUILD_ERRORS: [&str; 11] = [
    ": error:",
    "cannot find symbol",
    "' expected",
    "incompatible types",
    "Unresolved compilation problem",
    "Uncompilable",
    "COMPILATION ERROR",
    "Could not find or load main class",
    "Main method not found",
    "command not found",
    "is not recognized as",
];
const SOURCE_CODE: [&str; 5] =
    ["System.out.print", "public class ", "public void ", "public static ", "import java."];

/// The verdict on a paste whose lines are not worth reading one by one.
pub(crate) fn unfit_to_check(paste: &str) -> Option<Verdict> {
    if let Some(verdict) = too_many_lines(paste) {
        return Some(verdict);
    }
    if let Some(line) = build_error(paste) {
        let finding = format!(
            "This is not a program's output: line {} is an error from compiling or starting it. \
             Mend that, run the program, and paste what it prints.",
            line.number
        );
        return Some(Verdict::new(Outcome::Unsure, finding));
    }
    if let Some(line) = line_with_any(paste, &SOURCE_CODE) {
        let finding = format!(
            "This is not a program's output: line {} is Java code. The workshop can run it and check it.",
            line.number
        );
        return Some(Verdict::new(Outcome::Unsure, finding));
    }
    let (line, object) = find_word(paste, "@", is_unprinted_object)?;
    let finding = format!(
        "Line {line} has {}, which is how Java prints an array, or an object without toString(). \
         Use Arrays.toString, or give the class a toString method.",
        quoted(object)
    );
    Some(Verdict::new(Outcome::Wrong, finding))
}

pub(crate) fn is_java_source(paste: &str) -> bool {
    build_error(paste).is_none() && line_with_any(paste, &SOURCE_CODE).is_some()
}

/// The verdict on the exception that stopped the program, if one did.
pub(crate) fn crash(paste: &str) -> Option<Verdict> {
    let (line, class) = find_word(paste, "java.", |word| {
        word.starts_with("java.") && (word.ends_with("Exception") || word.ends_with("Error"))
    })?;
    let name = class.rsplit('.').next()?;
    let finding = format!("The program crashed: line {line} reports {}.", quoted(name));
    Some(Verdict::new(Outcome::Wrong, finding))
}

/// True of a command, a stack trace, and an editor's last word on a run.
pub(crate) fn is_console_line(text: &str) -> bool {
    mentions(text, &["java", "javac", "exit", "build"])
}

fn build_error(paste: &str) -> Option<PastedLine<'_>> {
    // IntelliJ starts its compiler's errors with `java:`, and javac those that are in no file.
    let starts = ["java: ", "error: "];
    line_with_any(paste, &BUILD_ERRORS).or_else(|| {
        line_with_any(paste, &starts)
            .filter(|line| starts.iter().any(|start| line.text.starts_with(start)))
    })
}

fn line_with_any<'a>(paste: &'a str, phrases: &[&str]) -> Option<PastedLine<'a>> {
    let place = phrases.iter().filter_map(|phrase| paste.find(phrase)).min()?;
    lines(paste).nth(paste[..place].matches('\n').count())
}

/// The first word that passes the test, after the number of its line. Every such word holds `clue`.
fn find_word<'a>(paste: &'a str, clue: &str, test: fn(&str) -> bool) -> Option<(usize, &'a str)> {
    if !paste.contains(clue) {
        return None;
    }
    lines(paste).find_map(|line| {
        let mut words = line.text.split([' ', ',', ':', '[', ']']);
        Some((line.number, words.find(|word| test(word))?))
    })
}

/// True of `Card@1b6d3586`, but not of a shell's prompt such as `sam@3f9a1c2b7d4e`.
fn is_unprinted_object(word: &str) -> bool {
    word.split_once('@').is_some_and(|(class, hash)| {
        class.contains(char::is_uppercase)
            && (6..=8).contains(&hash.len())
            && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}
