//! What the parser, the flow analysis and the hints find, and what they leave alone.
//!
//! A line of the tables is the start of the message, a bar, and the source, in which `⏎` breaks
//! the line and `▶` marks the line to be pointed at. `fine` is for source that draws no remark.
//! A heading gives the text around the sources below it, with `…` in their place. Every verdict,
//! and every key phrase and line outside `braces.txt`, is that of `javac` 25.

use java::{Severity, SourceFile, compile};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn findings(text: &str) -> Vec<(Severity, u32, String)> {
    let compilation = compile(vec![SourceFile::new("Main.java", text)]);
    let diagnostics = compilation.diagnostics.iter();
    diagnostics.map(|it| (it.severity, compilation.line(it.span), it.message.clone())).collect()
}

/// Each source must draw one remark, or none if it is `fine`.
fn assert_finds(table: &str, severity: Severity) {
    let mut frame = "…";
    let mut faults = String::new();
    for row in table.lines().filter(|row| !row.is_empty()) {
        if let Some(heading) = row.strip_prefix("# ") {
            frame = heading;
            continue;
        }
        let (wanted, source) = row.split_once(" | ").unwrap();
        let text = frame.replace('…', source).replace('⏎', "\n");
        let line = text.split_once('▶').map_or(0, |(before, _)| before.matches('\n').count()) + 1;
        let found = findings(&text.replace('▶', ""));
        let is_right = match found.as_slice() {
            [] => wanted == "fine",
            [only] => (only.0, only.1) == (severity, line as u32) && only.2.starts_with(wanted),
            _ => false,
        };
        if !is_right {
            faults += &format!("{row}\n    {found:?}\n");
        }
    }
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn errors_of_syntax_have_javacs_phrase_and_line() {
    assert_finds(include_str!("findings/syntax.txt"), Severity::Error);
}

#[test]
fn a_lost_brace_is_found_from_the_indentation() {
    assert_finds(include_str!("findings/braces.txt"), Severity::Error);
}

#[test]
fn rare_syntax_is_refused_by_name() {
    assert_finds(include_str!("findings/refusals.txt"), Severity::Unsupported);
}

#[test]
fn errors_of_flow_have_javacs_phrase_and_line() {
    assert_finds(include_str!("findings/flow.txt"), Severity::Error);
}

#[test]
fn likely_mistakes_get_hints_and_right_code_gets_none() {
    assert_finds(include_str!("findings/hints.txt"), Severity::Hint);
}

#[test]
fn every_semicolon_missing_from_a_line_end_is_reported() {
    let found = findings("void main() {\nint a = 1\na++;\nIO.println(a)\n}");
    assert_eq!(found.iter().map(|(_, line, _)| *line).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn a_byte_order_mark_and_every_kind_of_line_end_are_read() {
    let found = findings("\u{feff}void main() { // one\r\n// two\r// three\nint a = ;\r\n}");
    assert!(matches!(found[..], [(Severity::Error, 4, _)]), "{found:?}");
}

#[test]
fn a_non_breaking_space_is_named() {
    let found = findings("void main() { int\u{a0}a; }");
    assert!(found[0].2.contains("`\\u00a0` is a non-breaking space"), "{found:?}");
}
