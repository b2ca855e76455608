//! What is said of a step, in words and in workings.

use java_protocol::scene::Shape;

use super::*;

fn scenes(source: &str) -> Vec<Scene> {
    let mut driver = Driver::of(source).finished();
    (0..driver.steps).map(|step| driver.travel(step, Jump::Stay)).collect()
}

fn narrations(source: &str) -> Vec<String> {
    scenes(source).into_iter().map(|scene| scene.narration).collect()
}

#[test]
fn a_working_means_what_its_code_does() {
    for (statements, working) in [
        ("int n = -3; int m = -n;", "-n → -(-3) → 3"),
        ("int k = 0; int m = k++;", "k++ → 0"),
        ("float f = 0.1f; double d = f + 0.2;", "f + 0.2 → 0.1f + 0.2 → 0.30000000149011613"),
        ("double d = 7 / 2;", "7 / 2 → 3"),
        ("Integer v = 7; var l = new ArrayList<>(List.of(v)); l.remove(v);", "l.remove(v) → true"),
        ("Integer a = 999, b = 999; var is = a == b;", "a == b → 999 #1 == 999 #2 → false"),
    ] {
        let scenes = scenes(&format!("void main() {{ {statements} }}"));
        assert_eq!(scenes[scenes.len() - 2].workings[0].join(" → "), working);
    }
}

#[test]
fn only_the_step_that_throws_says_so() {
    let narrations = narrations(
        "void main() { int zero = 0;
            try { try { zero = 1 / zero; }
                finally { zero = 0; } } catch (ArithmeticException e) {}
            new Scanner(\"99999999999\").hasNextInt(); }",
    );
    let throws: Vec<_> = narrations.iter().filter(|own| own.contains("throws")).collect();
    assert_eq!(throws, ["Line 2 is next, and throws `ArithmeticException`."]);
}

#[test]
fn calls_have_the_names_that_a_student_knows_and_generated_ones_are_no_steps() {
    let mut begun = narrations(
        "class A { static int n = 1; int x = 1; A() {} } record P(int x) {} enum E { X }
        void main() { new A(); Runnable r = () -> {}; r.run(); new P(1).hashCode(); E.values(); }",
    );
    assert!(!begun.concat().contains("not in your files"), "{begun:?}");
    begun.retain(|own| own.starts_with("Begin"));
    for title in ["new A", "Main's lambda"] {
        assert!(begun.contains(&format!("Begin `{title}`.")), "{begun:?}");
    }
    let frames = scenes("class A { int x = 1; A() {} } void main() { new A(); }");
    let deepest = frames.iter().max_by_key(|scene| scene.frames.total).unwrap();
    let titles: Vec<_> = deepest.frames.items.iter().map(|frame| &frame.method).collect();
    assert_eq!(titles, ["Main.main", "new A", "A's fields"]);
}

#[test]
fn stepping_out_stops_at_the_next_call_on_the_callers_line() {
    let source = "int one() {\n return 1; }\n void main() { int two = one() + one();\n two++; }";
    let mut driver = Driver::of(source).finished();
    let second = driver.travel(3, Jump::Out);
    assert_eq!((second.step, &*second.narration), (5, "Begin `Main.one`."));
    assert_eq!(driver.travel(5, Jump::Out).narration, "Line 4 is next.");
}

#[test]
fn a_set_has_no_indexes_and_a_stack_shows_its_top() {
    let source = "void main() { var s = new TreeSet<>(Set.of(1)); var t = new Stack<Integer>();
        t.push(4); t.push(5); }";
    let objects = scenes(source).pop().unwrap().objects;
    assert_eq!((objects[0].shape, objects[1].shape), (Shape::Unnumbered, Shape::Row));
    assert_eq!((&*objects[1].marks[0].name, objects[1].marks[0].index), ("top", 1));
}
