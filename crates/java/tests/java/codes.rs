//! Each kind of mistake has its code, and the code decides the severity.

use java::{Diagnostic, DiagnosticCode, Severity, SourceFile, compile};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn first_diagnostic(statements: &str) -> Diagnostic {
    let text = format!(
        "class Safe {{ Safe(int n) {{}} private static int pin; static void shut() {{}} }}
        class Main {{ public static void main(String[] args) {{\n{statements}\n}} }}"
    );
    compile(vec![SourceFile::new("Main.java", text)]).diagnostics.remove(0)
}

#[test]
fn errors_are_told_apart_by_their_codes() {
    use DiagnosticCode::*;
    for (statements, code) in [
        ("int n = 1", MissingSemicolon),
        ("int n = 09;", InvalidNumber),
        ("String s = \"open;", InvalidText),
        ("int n = chips;", UnknownVariable),
        ("Safe.open();", UnknownMethod),
        ("Vault vault;", UnknownClass),
        ("int n = Safe.pin;", AccessDenied),
        ("new Safe();", NoMatchingConstructor),
        ("Safe.shut(1);", NoMatchingMethod),
        ("int n = \"one\";", IncompatibleTypes),
        ("int n = 1.5;", LossyConversion),
        ("Object[] all = { Safe.shut() };", VoidAssigned),
        ("System.out.println(Safe.shut());", VoidUsedAsValue),
        ("int n; n++;", UninitializedVariable),
        ("final int n = 1; n = 2;", FinalReassigned),
        ("return; int n;", UnreachableCode),
        ("throw new Exception();", UnreportedException),
    ] {
        let diagnostic = first_diagnostic(statements);
        assert_eq!((diagnostic.code, diagnostic.severity), (code, Severity::Error), "{statements}");
    }
}

#[test]
fn refusals_and_hints_have_codes_too() {
    let refusal = first_diagnostic("java.util.List.of(1).parallelStream();");
    assert_eq!(
        (refusal.code, refusal.severity),
        (DiagnosticCode::Unsupported, Severity::Unsupported)
    );
    let hint = first_diagnostic("boolean same = args[0] == \"yes\";");
    assert_eq!(
        (hint.code, hint.severity),
        (DiagnosticCode::StringsComparedByIdentity, Severity::Hint)
    );
}
