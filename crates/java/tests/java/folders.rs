//! Finding one program among a folder's files.

use java::{Folder, RunnableClass, SourceFile, compile};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn sources(files: &[(&str, &str)]) -> Vec<SourceFile> {
    files.iter().map(|&(name, text)| SourceFile::new(name, text)).collect()
}

/// The names of the files that the first reaches, which must compile by themselves.
fn reached(files: &[(&str, &str)]) -> Vec<String> {
    let sources = sources(files);
    let indexes = Folder::new(&sources).reached_from(0);
    let compilation = compile(indexes.iter().map(|&index| sources[index].clone()).collect());
    assert!(compilation.program.is_some(), "{:?}", compilation.diagnostics);
    indexes.into_iter().map(|index| sources[index].name.clone()).collect()
}

fn names(classes: Vec<RunnableClass>) -> Vec<String> {
    classes.into_iter().map(|class| class.name).collect()
}

#[test]
fn only_what_is_named_in_code_is_reached() {
    let files = [
        (
            "Game.java",
            "import java.util.*; class Game { Deck deck; Map.Entry<String, String> pair; int Window = 1; String s = \"Half\"; /* Half */ }",
        ),
        ("Deck.java", "class Deck { Card top; }"),
        ("Card.java", "record Card(int rank) {}"),
        ("Entry.java", "class Entry { oops"),
        ("Half.java", "class Half { int x }"),
        ("Window.java", "class Window extends javax.swing.JFrame {}"),
        ("module-info.java", "module game {}"),
    ];
    assert_eq!(reached(&files), ["Game.java", "Deck.java", "Card.java"]);
}

#[test]
fn imports_and_packages_decide_which_class_is_meant() {
    let files = [
        ("a/Main.java", "package a; import b.One; import c.*; import e.*; import java.util.List; import static b.Util.twice;
            class Main { One one; Two two; d.Three three; List<String> list; }"),
        ("a/One.java", "package a; class One { oops }"),
        ("a/List.java", "package a; class List { oops }"),
        ("b/One.java", "package b; public class One {}"),
        ("b/Util.java", "package b; public class Util { public static void twice() {} }"),
        ("c/Two.java", "package c; public class Two {}"),
        ("c/Unused.java", "package c; public class Unused { oops }"),
        ("d/Three.java", "package d; public class Three {}"),
        ("e/Any.java", "package e; public class Any {}"),
    ];
    assert_eq!(
        reached(&files),
        ["a/Main.java", "b/One.java", "b/Util.java", "c/Two.java", "d/Three.java", "e/Any.java"]
    );
}

#[test]
fn of_two_classes_with_one_name_the_nearer_is_taken() {
    let files = [
        ("lab2/test/Main.java", "class Main { Card card; Node node; }"),
        ("lab1/src/Card.java", "class Card {}"),
        ("lab2/src/Card.java", "class Card { Node node; }"),
        ("lab2/src/Tree.java", "class Tree {} class Node {}"),
        ("lab2/src/Node.java", "class Node {}"),
    ];
    assert_eq!(
        reached(&files),
        ["lab2/test/Main.java", "lab2/src/Card.java", "lab2/src/Node.java"]
    );
}

#[test]
fn a_string_names_a_class_where_classes_are_loaded_by_name() {
    let files = [
        ("A.java", "class A { Object b() throws Exception { return Class.forName(\"p.B\"); } }"),
        ("B.java", "package p; public class B {}"),
    ];
    assert_eq!(reached(&files), ["A.java", "B.java"]);
    let test = "import org.junit.jupiter.params.provider.*; class A { @MethodSource(\"p.B#all\") void a() {} }";
    assert_eq!(reached(&[("A.java", test), files[1]]), ["A.java", "B.java"]);
}

#[test]
fn a_broken_file_that_is_needed_is_reached() {
    let files = sources(&[("A.java", "class A { B b; }"), ("B.java", "clas B {}")]);
    assert_eq!(Folder::new(&files).reached_from(0), [0, 1]);
}

#[test]
fn runnable_classes_are_found_without_compiling() {
    let folder = Folder::new(&sources(&[
        (
            "A.java",
            "package p; class A { static class In { void main() {} } void main(String... a) { oops } }",
        ),
        ("Loose.java", "class Helper {} void main() {}"),
        ("NearMiss.java", "class NearMiss { void main(String args) {} void main(int[] a) {} }"),
        ("Base.java", "abstract class Base { @org.junit.Test public void works() {} }"),
        ("Child.java", "class Child extends Base {} class Old extends TestCase {}"),
        ("Outer.java", "class Outer { class Inner { @Test void works() {} } }"),
        ("Cycle.java", "class X extends Y {} class Y extends X {}"),
    ]));
    assert_eq!(names(folder.main_classes()), ["p.A", "p.A$In", "Loose"]);
    assert_eq!(names(folder.test_classes()), ["Child", "Old", "Outer"]);
}

#[test]
fn an_imported_package_is_seen_to_exist_though_a_nearer_class_hides_its_own() {
    let files = [
        ("new/Main.java", "package later; import earlier.*; class Main { Card card; }"),
        ("new/Card.java", "package later; class Card {}"),
        ("old/Card.java", "package earlier; public class Card {}"),
    ];
    assert_eq!(reached(&files), ["new/Main.java", "new/Card.java", "old/Card.java"]);
}
