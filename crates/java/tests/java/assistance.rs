//! What an editor is told of code that is still being typed. A `|` marks the caret.

use java::{Description, FileId, RenameError, SourceFile, Span, completions, explain, rename};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn at_caret(marked: &str) -> (Vec<SourceFile>, Span) {
    let at = marked.find('|').expect("a caret") as u32;
    let file = SourceFile::new("Main.java", marked.replacen('|', "", 1));
    (vec![file], Span { file: FileId(0), start: at, end: at })
}

fn offers(marked: &str) -> Vec<Description> {
    let (files, caret) = at_caret(marked);
    completions(files, caret)
}

fn names(marked: &str) -> Vec<String> {
    offers(marked).into_iter().map(|offer| offer.name).collect()
}

fn signature(description: &Description) -> String {
    format!("{} {}({})", description.ty, description.name, description.parameters.join(", "))
}

fn in_main(body: &str) -> String {
    format!(
        "import java.util.*;
class Main {{
    enum Suit {{ CLUBS }}
    static int total;
    int own;
    public static void main(String[] args) {{
        String word = \"a\";
        List<String> words = new ArrayList<>();
        {body}
        int later = 0;
    }}
}}"
    )
}

#[test]
fn members_are_offered_however_unfinished_the_code_is() {
    let mut bodies = vec![
        "word.|",
        "word.|\n later = 1;",
        "word.|\n foo.bar();",
        "if (word.|",
        "if (word.|) {",
        "for (int i = 0; i < word.|",
        "for (int i = 0; i < word.|) { }",
        "System.out.println(\"n\" + words.get(0).|",
        "System.out.println(unknown, word.|);",
        "int n = words.get(0).trim().|",
        "words.forEach(each -> each.|",
        "words.stream().map(each -> each.|).toList();",
        "words.sort(Comparator.comparing(String::|",
        "var copy = word; do { copy.| }",
        "try { args[0].| }",
        "switch (total) { case 1: word.| }",
        "int = ; ) foo(; word.|",
        "String open = \"never closed;\n word.|",
        "char c = ''; # word.|",
        "} word = null; void f(String text) { text.|",
        "if (word.|) else",
        "int count =\n int other = word.|",
    ];
    bodies.retain(|body| {
        let names = names(&in_main(body));
        !names.contains(&"charAt".into()) || names.contains(&"word".into())
    });
    assert_eq!(bodies, [""; 0]);
}

#[test]
fn a_mistake_elsewhere_hides_nothing() {
    for before in [
        "import java.utl.*; class A extends Missing {",
        "class A { void g( { } int = 3; ",
        "class A {\n    void g() {\n        if (true) {\n    }\n",
        "class A { foo() { } void g() { else { } } ",
    ] {
        let names =
            names(&format!("{before}\n    int count;\n    void f(A other) {{ other.| }}\n}}"));
        assert!(names.contains(&"count".into()) && names.contains(&"f".into()), "{before}");
    }
}

#[test]
fn only_what_can_be_used_there_is_offered() {
    for (body, wanted, unwanted) in [
        ("|", "word args total main String Suit", "later own toString"),
        ("Missing m = new Missing(|", "word", "later"),
        ("word.|", "length equals", "valueOf value <init> clone"),
        ("Math.|", "max PI", "equals"),
        ("Main.|", "total Suit", "own"),
        ("args.|", "length", "charAt"),
        ("new |", "ArrayList Main", "word"),
        ("| x = null;", "String", "word"),
        ("Map.| x;", "Entry", "of"),
        ("java.util.|", "Scanner function", "String"),
        ("switch (Suit.CLUBS) { case | }", "CLUBS", "word"),
    ] {
        let names = names(&in_main(body));
        for name in wanted.split(' ') {
            assert!(names.contains(&name.into()), "{body} lacks {name}");
        }
        for name in unwanted.split(' ') {
            assert!(!names.contains(&name.into()), "{body} has {name}");
        }
    }
    assert!(
        !names("class A { private int a; } class B { void f(A a) { a.| } }").contains(&"a".into())
    );
    assert!(names("import java.util.|").contains(&"Scanner".into()));
    assert!(names("import static java.lang.Math.*; class A { int a = | }").contains(&"max".into()));
    assert!(names("class A { private | \n void f() {} }").contains(&"String".into()));
    for body in ["int |", "// word.|", "word = \"|\";", "total.|"] {
        assert_eq!(names(&in_main(body)), [""; 0], "{body}");
    }
}

#[test]
fn a_signature_has_the_type_arguments_of_its_place() {
    let offers = offers(&in_main("words.|"));
    let get = offers.iter().find(|offer| offer.name == "get").unwrap();
    assert_eq!(signature(get), "String get(int index)");
}

#[test]
fn the_librarys_own_helpers_are_never_named() {
    let offers = offers(&in_main("new StringBuilder().|"));
    let length = offers.iter().find(|offer| offer.name == "length").unwrap();
    assert_eq!(length.owner, "java.lang.StringBuilder");
}

#[test]
fn a_class_brings_its_import_only_if_it_needs_one() {
    let import = |marked| {
        let scanner = offers(marked).into_iter().find(|offer| offer.name == "Scanner");
        scanner.unwrap().import.map(|edit| edit.text)
    };
    assert_eq!(import("class A { void f() { | } }").unwrap(), "import java.util.Scanner;\n");
    assert_eq!(import("import java.util.*; class A { void f() { | } }"), None);
    assert_eq!(import("import java.util.Scanner; class A { void f() { | } }"), None);
    assert_eq!(import("void main() { | }"), None);
}

#[test]
fn a_name_is_explained_by_what_the_compiler_chose() {
    let explained = |marked: &str| {
        let (files, caret) = at_caret(marked);
        let (_, meaning) = explain(files, caret).expect(marked);
        (signature(&meaning), meaning.declaration.map(|span| span.start))
    };
    let overloads = "void f(int a) {} void f(String b) {} void main() { f|(\"\"); oops }";
    assert_eq!(explained(overloads), ("void f(String b)".into(), Some(22)));
    assert_eq!(explained("int a; void f(long a) { a|++; }"), ("long a()".into(), Some(19)));
    assert_eq!(explained("int a; void f(long a) { this.|a++; }"), ("int a()".into(), Some(4)));
    assert_eq!(explained("record P(int x) {} int f(P p) { return p.x|(); }").1, Some(13));
    assert_eq!(
        explained("void main() { \"\".char|At(0); }"),
        ("char charAt(int index)".into(), None)
    );
}

fn renamed(marked: &str, name: &str) -> Result<String, RenameError> {
    let (files, caret) = at_caret(marked);
    let mut text = files[0].text.clone();
    for edit in rename(files, caret, name)?.iter().rev() {
        text.replace_range(edit.span.range(), &edit.text);
    }
    Ok(text)
}

#[test]
fn renaming_changes_the_uses_of_one_declaration() {
    for (marked, expected) in [
        (
            "int a; void f(int a) { this.a = a|; Runnable r = () -> IO.println(a + \"a\"); }",
            "int a; void f(int now) { this.a = now; Runnable r = () -> IO.println(now + \"a\"); }",
        ),
        (
            "record P(int |x) { P { x++; } } int f(P p) { return p.x(); }",
            "record P(int now) { P { now++; } } int f(P p) { return p.now(); }",
        ),
        (
            "class |A { A() {} static A a = new A(); List<A> all = List.of(A.a); } void f() {}",
            "class now { now() {} static now a = new now(); List<now> all = List.of(now.a); } void f() {}",
        ),
        (
            "enum E { |A } void f(E e) { switch (e) { case A: } oops(); }",
            "enum E { now } void f(E e) { switch (e) { case now: } oops(); }",
        ),
    ] {
        assert_eq!(renamed(marked, "now").as_deref(), Ok(expected));
    }
}

#[test]
fn renaming_is_refused_where_it_could_change_the_meaning() {
    for (marked, name, error) in [
        ("int b; void f(int |a) { b = a; }", "b", RenameError::Taken),
        ("int |b; void f(int a) { b = a; }", "a", RenameError::Taken),
        ("void f(int |a, int b) { }", "b", RenameError::Taken),
        ("void f(int |a) { }", "class", RenameError::NotAName),
        ("void f(int |a) { }", "", RenameError::NotAName),
        ("void f(Str|ing a) { }", "b", RenameError::NotRenamable),
        ("void f|(int a) { }", "b", RenameError::NotRenamable),
        ("void f(int |a) { Oops oops = a; }", "b", RenameError::Unreadable),
    ] {
        assert_eq!(renamed(marked, name), Err(error), "{marked}");
    }
}
