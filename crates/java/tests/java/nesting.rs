//! Every way to make source deep or long must run or meet a limit, and never overflow our stack.

use java::{Severity, SourceFile, compile};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::running::Trial;

/// Statements in which each `«part»` is repeated. An `@` becomes the number of the repeat.
const SHAPES: &[&str] = &[
    "x = «(»1«)»;",
    "x = «- »x;",
    "x = «(int) »x;",
    "x = «x = »1;",
    "x = «x + (»1«)»;",
    "x = x« + x»;",
    "x = 1« + 1»;",
    r#"s = s« + "a" + x»;"#,
    "z = «!»z;",
    "z = z« && z || z»;",
    "x = «z ? 1 : »0;",
    "x = «z ? »1« : 0»;",
    "x = «Math.abs(»x«)»;",
    "o = «List.of(»1«)»;",
    "o = «new ArrayList<>(»«)»;",
    "s = s«.trim()»;",
    "o = this«.self»;",
    "x = «cells[»0«]»;",
    "x = «switch (x) { default -> »1«; }»;",
    "o = «(Supplier<Object>) () -> »1;",
    "o = «same(() -> »1«)»;",
    "o = «new Object() { Object inner = »1«; }»;",
    "o = «new Object[] {»«}»;",
    "int«[]» deep = «{»«}»;",
    "«List<»String«>» deep = null;",
    "«List<? extends »String«>» deep = null;",
    "«{»«}»",
    "«if (z) »x++;",
    "«if (z) { »x++;« }»",
    "«while (z) { »x++;« }»",
    "«for (int i@ : cells) { »x++;« }»",
    "«if (z) x++; else »x--;",
    "«while (z) »x++;",
    "«for (int i@ : cells) »x++;",
    "«do »x++;« while (z);»",
    "«label@: »x++;",
    "«switch (x) { default: »x++;« }»",
    "«try { »x++;« } finally { x++; }»",
    "«try { x++; } finally { »x++;« }»",
    "try («java.io.StringReader r@ = null; ») { x++; } catch (Exception e) {}",
    "«class C@ { »«}»",
    "class C0 {} «class C# extends C@ {} »",
    "«int v@ = x; »",
];

fn program(shape: &str, depth: usize) -> String {
    let repeated = |part: &str| -> String {
        let numbered =
            |n: usize| part.replace('@', &n.to_string()).replace('#', &(n + 1).to_string());
        (0..depth).map(numbered).collect()
    };
    let parts = shape.split(['«', '»']).enumerate();
    let body: String = parts
        .map(|(at, part)| if at % 2 == 1 { repeated(part) } else { part.to_owned() })
        .collect();
    format!(
        r#"import java.util.*;
        import java.util.function.*;
        class Main {{
            int x; boolean z; String s = ""; Object o; int[] cells = {{0}}; Main self = this;
            <T> T same(Supplier<T> source) {{ return source.get(); }}
            void main() {{ {body} System.out.print("done"); }}
        }}"#
    )
}

fn is_over_a_limit(files: Vec<SourceFile>) -> bool {
    compile(files).diagnostics.iter().any(|said| said.severity == Severity::Limit)
}

fn assert_runs(shape: &str, depth: usize) {
    let outcome = Trial::of("Main", &program(shape, depth)).run();
    assert_eq!(outcome, Ok(("done".to_owned(), 0)), "{shape} {depth} deep");
}

#[test]
fn modest_nesting_runs() {
    SHAPES.iter().for_each(|shape| assert_runs(shape, 30));
}

/// The depths lie just under the limit of 200, for shapes that take three, two or one of it a turn.
#[test]
fn deeper_nesting_runs_or_meets_a_limit() {
    for shape in SHAPES {
        for depth in [63, 95, 190, 5000] {
            if !is_over_a_limit(vec![SourceFile::new("Main.java", program(shape, depth))]) {
                assert_runs(shape, depth);
            }
        }
    }
}

#[test]
fn the_braces_of_a_body_are_no_further_level() {
    assert_runs("«if (!z) { »x++;« }»", 190);
    assert_runs("«for (int i@ = 0; i@ < 1; i@++) { »x++;« }»", 190);
}

#[test]
fn nesting_that_is_never_closed_is_turned_down() {
    for opening in ["(", "{", "[", "a<", "a.", "a(", "@A(", "a -> ", "new A() {", "class A {", "/*"]
    {
        for before in ["", "void main() { ", "void main() { Object o = "] {
            let text = before.to_owned() + &opening.repeat(5000);
            let compilation = compile(vec![SourceFile::new("Main.java", text)]);
            assert!(compilation.program.is_none(), "{before}{opening}");
        }
    }
}

#[test]
fn too_much_source_is_refused() {
    let classes = |count| {
        (0..count)
            .map(|n| SourceFile::new(format!("C{n}.java"), format!("class C{n} {{}}")))
            .collect()
    };
    assert!(!is_over_a_limit(classes(100)));
    assert!(is_over_a_limit(classes(101)));
    let spaces = |count| vec![SourceFile::new("Main.java", " ".repeat(count))];
    assert!(!is_over_a_limit(spaces(1_000_000)));
    assert!(is_over_a_limit(spaces(1_100_000)));
}
