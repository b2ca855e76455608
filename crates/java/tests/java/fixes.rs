//! A fix, once applied, must give the source that was meant, and that must compile.

use java::{Diagnostic, SourceFile, compile};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn diagnostics(text: &str) -> Vec<Diagnostic> {
    compile(vec![SourceFile::new("Main.java", text)]).diagnostics
}

/// Each `«wrong|right»` is a place that a fix must change.
fn assert_fixes(marked: &str) {
    let mut wrong = String::new();
    let mut right = String::new();
    for piece in marked.split(['«', '»']) {
        let (before, after) = piece.split_once('|').unwrap_or((piece, piece));
        wrong.push_str(before);
        right.push_str(after);
    }
    let mut text = wrong.clone();
    for diagnostic in diagnostics(&wrong).into_iter().rev() {
        let fix = diagnostic.fix.unwrap_or_else(|| panic!("no fix: {}", diagnostic.message));
        for edit in fix.edits.iter().rev() {
            text.replace_range(edit.span.start as usize..edit.span.end as usize, &edit.text);
        }
    }
    assert_eq!(text, right);
    assert_eq!(diagnostics(&text), []);
}

fn in_main(statements: &str) -> String {
    format!(
        "enum Suit {{ HEARTS }}
        class Wheel {{ int size; int spin() {{ return 0; }} }}
        class Main {{ static void deal() {{}} public static void main(String[] args) {{
            {statements}
        }} }}"
    )
}

#[test]
fn a_missing_semicolon_or_bracket_is_added() {
    assert_fixes(&in_main("int n = 1«|;» // é\n n++«|;»\n deal();"));
    assert_fixes(&in_main("if (args.length > 0) { deal()«|;» }"));
    assert_fixes(&in_main("int n = (1 + 2«|)»;"));
    assert_fixes(&in_main("String first = args[0«|]»;"));
}

#[test]
fn a_missing_import_is_added() {
    assert_fixes("«|import java.util.Random;\n»/** Plays. */ class Main { Random random; }");
    assert_fixes("package game;«|\nimport java.util.List;»\nclass Main { List<String> all; }");
    assert_fixes("\u{feff}«|import java.util.Random;\r\n»class Main {\r\n Random random; }");
    assert_fixes(
        "«|import java.util.Arrays;\n»class Main { void run() { Arrays.sort(new int[0]); } }",
    );
}

#[test]
fn a_misspelt_name_is_replaced() {
    for statements in [
        "int chipsNow = 1; int n = «chipsnow|chipsNow»;",
        "«dael|deal»();",
        "new Wheel().«spn|spin»();",
        "int n = new Wheel().«szie|size»;",
        "«string|String» name;",
        "«system|System».out.println();",
        "java.util.«Arays|Arrays».sort(args);",
        "switch (Suit.HEARTS) { case «HEART|HEARTS»: }",
        "new Object() { @Override public String «tostring|toString»() { return \"\"; } };",
    ] {
        assert_fixes(&in_main(statements));
    }
    assert_fixes("import java.util.«Scaner|Scanner»; class Main {}");
    assert_fixes("import «java.utl|java.util».Scanner; class Main {}");
    assert_fixes("import «java.utl|java.util».*; class Main {}");
}

#[test]
fn other_cures_that_a_message_spells_out_are_applied() {
    for statements in [
        "int n = args.«length()|length»;",
        "int n = args[0].«length|length()»;",
        "int n = java.util.List.of().«length|size()»;",
        "Wheel wheel = «Wheel|new Wheel»();",
        "java.util.List<«int|Integer»> all;",
        "if (args.length > 1) { deal(); } «elif|else if» (args.length > 0) { deal(); }",
    ] {
        assert_fixes(&in_main(statements));
    }
}

#[test]
fn there_is_no_fix_without_one_exact_cure() {
    for statements in
        ["int n = 1 2;", "int n = 1.5;", "int n = zzz;", "java.util . Arays.sort(args);"]
    {
        assert_eq!(diagnostics(&in_main(statements))[0].fix, None, "{statements}");
    }
}
