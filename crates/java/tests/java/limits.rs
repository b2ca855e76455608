//! A refusal for a limit gives the number that was passed, and points into the file that passed it.

use java::{Severity, SourceFile, compile};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// The file and the message of the first refusal for a limit, with `text` in the second file.
fn refusal(text: String) -> Option<(String, String)> {
    let files = vec![SourceFile::new("A.java", "class A {}"), SourceFile::new("Big.java", text)];
    let compilation = compile(files);
    let said = compilation.diagnostics.first()?;
    assert_eq!(said.severity, Severity::Limit, "{}", said.message);
    Some((compilation.file(said.span).name.clone(), said.message.clone()))
}

fn assert_refused(text: String, words: &str) {
    let (file, message) = refusal(text).expect(words);
    assert_eq!(file, "Big.java");
    assert!(message.contains(words), "{message}");
}

/// `part` so many times, with its number in place of `@`.
fn repeated(part: &str, count: usize, separator: &str) -> String {
    let parts: Vec<_> = (0..count).map(|n| part.replace('@', &n.to_string())).collect();
    parts.join(separator)
}

fn in_method(statements: &str) -> String {
    format!("class Big {{ static int x; static void run() {{ {statements} }} }}")
}

#[test]
fn a_count_is_refused_only_past_the_number_that_is_named() {
    type Source = fn(usize) -> String;
    let cases: [(usize, Source); 7] = [
        (1000, |count| in_method(&repeated("int v@;", count, ""))),
        (200, |count| in_method(&format!("x = x{};", repeated("+x", count, "")))),
        (255, |count| {
            format!("class Big {{ static void f({}) {{}} }}", repeated("int p@", count, ","))
        }),
        (200, |count| repeated("import java.util.List;", count, "") + "class Big {}"),
        (200, |count| format!("class Big<{}> {{}}", repeated("T@", count, ","))),
        (200, |count| {
            format!("class Big {{ {} }}", repeated("class C@ {} void f(C@ c) {}", count, ""))
        }),
        // `Object` is one of the supertypes.
        (200, |count| {
            let interfaces = repeated("interface I@ {}", count - 1, "");
            format!("{interfaces} class Big implements {} {{}}", repeated("I@", count - 1, ","))
        }),
    ];
    for (limit, source) in cases {
        assert_eq!(refusal(source(limit)), None);
        assert_refused(source(limit + 1), &format!("more than {limit} "));
    }
}

#[test]
fn a_size_is_refused_with_its_number() {
    let ifs = "if (x > 0) {".repeat(300) + &"}".repeat(300);
    assert_refused(
        in_method(&ifs),
        "more than 200 levels deep, which is the limit here. Statements make 198",
    );
    assert_refused(in_method(&"x++;".repeat(33_000)), "32,767 steps");
    assert_refused(" ".repeat(1 << 20), "`Big.java` takes the program past 1 MB");
}
