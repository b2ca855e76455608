//! Programs that `javac` 25 rejects. A line of the lists is its key phrase, a bar, and the source.

use java::{Severity, SourceFile, compile};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn assert_rejected(list: &str, before: &str, after: &str) {
    let mut faults = String::new();
    for case in list.lines() {
        let (phrase, source) = case.split_once(" | ").unwrap();
        let text = format!("import java.util.*; {before}\n{source}\n{after}");
        let compilation = compile(vec![SourceFile::new("Main.java", text)]);
        let first = compilation.diagnostics.iter().find(|said| said.severity != Severity::Hint);
        let is_right = first.is_some_and(|said| {
            said.severity == Severity::Error
                && said.message.contains(phrase)
                && compilation.line(said.span) == 2
        });
        if !is_right {
            faults += &format!("{case}\n    {first:?}\n");
        }
    }
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn mistakes_in_statements_get_javacs_phrase() {
    let before = "class Main { public static void main(String[] args) {";
    assert_rejected(include_str!("mistakes/statements.txt"), before, "} }");
}

#[test]
fn mistakes_in_classes_get_javacs_phrase() {
    assert_rejected(include_str!("mistakes/classes.txt"), "", "");
}
