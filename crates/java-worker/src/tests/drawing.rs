//! What a scene says of each kind of structure.

use java_protocol::scene::{CallState, ObjectBox, Shape};

use super::*;

fn at_line(source: &str, line: u32) -> Scene {
    Driver::of(source).finished().last_on_line(line)
}

fn object<'s>(scene: &'s Scene, name: &str) -> &'s ObjectBox {
    let number = variable(scene, name).target();
    scene.objects.iter().find(|object| Some(object.number) == number).unwrap()
}

fn marks(object: &ObjectBox) -> Vec<String> {
    object.marks.iter().map(|mark| format!("{}={}", mark.name, mark.index)).collect()
}

fn contents(object: &ObjectBox) -> String {
    let slots = object.slots.items.iter().map(|slot| match &slot.held {
        Held::Plain(text) | Held::Text(text, _) => format!(" {}={text}", slot.label),
        Held::Reference(_) => format!(" {}=•", slot.label),
    });
    object.class.clone() + &slots.collect::<String>()
}

fn calls(scene: &Scene) -> Vec<String> {
    let begun = scene.calls.iter().filter(|call| call.state != CallState::ToCome);
    let written = begun.map(|call| match &call.result {
        Some(result) if call.has_returned => format!("{}={result}", call.text),
        _ => call.text.clone(),
    });
    written.collect()
}

#[test]
fn an_array_of_arrays_is_a_grid_unless_a_row_is_null_or_shared() {
    let scene = at_line(
        "void main() { int[][] square = new int[2][2], ragged = {{1}, {2, 3}}, gappy = {{1}, null};
            int[] row = square[1], twice = {4};
            int[][] same = {twice, twice}, one = {{5}}, other = one.clone();
            IO.println(); }",
        4,
    );
    let shapes = ["square", "ragged", "gappy", "same", "one", "other"]
        .map(|name| object(&scene, name).shape);
    assert_eq!(shapes, [Shape::Grid, Shape::Grid, Shape::Row, Shape::Row, Shape::Row, Shape::Row]);
    let lengths: Vec<_> = object(&scene, "ragged").rows.iter().map(|row| row.slots.total).collect();
    assert_eq!(lengths, [1, 2]);
    assert_eq!(variable(&scene, "row").target(), Some(object(&scene, "square").rows[1].number));
}

#[test]
fn an_index_is_marked_on_what_it_indexes_and_nothing_else() {
    let scene = at_line(
        "void main() { int[] a = {1, 3, 5, 7}, b = {0, 0}; int key = 2, pass = 1; String s = \"xy\";
            for (int i = 0; i < 2; i++) b[i] = 0;
            int low = 0, high = 3, mid = low + (high - low) / 2;
            for (int i = 1; i < 2; i++)
                IO.println(a[mid] + a[3 - pass] + key + s.charAt(i - 1));
        }",
        5,
    );
    assert_eq!(marks(object(&scene, "a")), ["mid=1", "high=3", "low=0"]);
    assert_eq!(marks(object(&scene, "b")), [""; 0]);
    let text = scene.objects.iter().find(|object| object.class == "String").unwrap();
    assert_eq!((contents(text), marks(text)), ("String 0='x' 1='y'".into(), vec!["i-1=0".into()]));
}

#[test]
fn a_grid_is_marked_by_row_and_column_and_a_field_can_be_an_index() {
    let scene = at_line(
        "int[] items = new int[3]; int top = 2;
        void main() { int[][] m = new int[2][3]; int r = 1, c = 2;
            m[r][c] = items[top--]; }",
        3,
    );
    let grid = object(&scene, "m");
    assert_eq!([grid, &grid.rows[0], &grid.rows[1]].map(marks), [&["r=1"][..], &[], &["c=2"]]);
    let items = scene.objects.iter().find(|object| object.class == "int[]").unwrap();
    assert_eq!(marks(items), ["top=1"]);
}

#[test]
fn the_tree_of_a_recursion_grows_and_shows_each_result_when_it_is_given() {
    let mut driver = Driver::of(
        "int add(int a, int b) { return a + b; }
        int fib(int n) { return n < 2 ? n : add(fib(n - 1), fib(n - 2)); }
        void main() { fib(3); }",
    );
    let mut trees: Vec<_> =
        (0..driver.steps).map(|step| calls(&driver.travel(step, Jump::Stay)).join(" ")).collect();
    trees.dedup();
    assert_eq!(
        trees[..5],
        ["", "fib(3)", "fib(3) fib(2)", "fib(3) fib(2) fib(1)", "fib(3) fib(2) fib(1)=1"]
    );
    assert_eq!(trees[trees.len() - 2..], ["fib(3)=2 fib(2)=1 fib(1)=1 fib(0)=0 fib(1)=1", ""]);
}

#[test]
fn a_large_tree_is_shown_around_the_running_call() {
    let source = "int fib(int n) { if (n < 2) return n;\n return fib(n - 1) + fib(n - 2); }
        void main() { fib(15); }";
    let scene = at_line(source, 2);
    assert_eq!(calls(&scene), ["fib(15)=610", "fib(14)=377", "fib(13)=233"]);
    assert!(scene.calls[1].is_folded && !scene.calls[0].is_folded);
}

#[test]
fn a_call_that_throws_has_no_result() {
    let scene = at_line(
        "int down(int n) { if (n == 0) throw new Error();
            try { return down(n - 1); } catch (Error e) {
                return 7; } }
        void main() { down(1); }",
        3,
    );
    assert_eq!(calls(&scene), ["down(1)=7", "down(0)"]);
}

#[test]
fn every_return_shows_its_value() {
    let source = "String word() { return \"ab\"; }\nint[] pair() { return new int[2]; }
        void main() { word(); pair(); }";
    assert_eq!(at_line(source, 1).narration, "Leave `Main.word`, which gives `\"ab\"`.");
    let scene = at_line(source, 2);
    assert_eq!(scene.frames.items[1].result, Some(Held::Reference(scene.objects[0].number)));
}

#[test]
fn library_objects_show_what_they_hold_under_familiar_names() {
    let scene = at_line(
        "void main() { var entry = new HashMap<>(Map.of(\"a\", 1)).entrySet().iterator().next();
            var price = new BigDecimal(\"12.50\"); var maybe = Optional.of(3); var fixed = List.of(1);
            var day = LocalDate.of(2024, 2, 29); var text = new StringBuilder(\"ab\");
            var rest = new ArrayList<>(List.of(7, 8, 9)).iterator(); rest.next();
            if (rest.hasNext()) IO.println(); }",
        5,
    );
    let names = ["entry", "price", "maybe", "fixed", "day", "text", "rest"];
    assert_eq!(
        names.map(|name| contents(object(&scene, name))),
        [
            "Map.Entry key=\"a\" value=1",
            "BigDecimal value=12.50",
            "Optional value=3",
            "List 0=1",
            "LocalDate value=2024-02-29",
            "StringBuilder value=\"ab\"",
            "Iterator 0=8 1=9",
        ]
    );
}

#[test]
fn looking_into_an_iterator_does_not_use_it_up() {
    let scene =
        at_line("void main() { var it = List.of(7).iterator();\n if (it.hasNext()) {}\n}", 2);
    assert_eq!(scene.test, Some(("it.hasNext()".into(), true)));
}

#[test]
fn inherited_fields_say_whose_they_are_and_constants_stand_apart() {
    let scene = at_line(
        "enum Size { SMALL } static final int LEGS = 4; static int made; static final int[] SEEN = {};
        class Animal { String name; } class Dog extends Animal { Size size = Size.SMALL; }
        void main() { var dog = new Dog();
            IO.println(); }",
        4,
    );
    let dog = object(&scene, "dog");
    let owners: Vec<_> =
        dog.slots.items.iter().map(|slot| slot.inherited_from.as_deref()).collect();
    assert_eq!((&*contents(dog), owners), ("Dog name=null size=SMALL", vec![Some("Animal"), None]));
    let labels = |slots: &[Slot]| slots.iter().map(|slot| slot.label.clone()).collect::<Vec<_>>();
    assert_eq!(labels(&scene.constants), ["Main.LEGS"]);
    assert_eq!(labels(&scene.statics), ["Main.made", "Main.SEEN"]);
}
