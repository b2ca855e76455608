//! Advice that is followed to the letter must give the program that was meant.

use java::{Options, Run, SourceFile, Status, compile};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::running::Trial;

fn program(statements: &str) -> String {
    format!(
        "import java.util.*;
        class Pet {{}} class Dog extends Pet {{}} class Wheel {{ int size = 37; int spin() {{ return 0; }} }}
        class Main {{ static int twice(int n) {{ return 2 * n; }}
        public static void main(String[] args) {{\n{statements}\n}} }}"
    )
}

fn first_message(text: &str) -> String {
    let compilation = compile(vec![SourceFile::new("Main.java", text)]);
    compilation.diagnostics.first().map(|said| said.message.clone()).unwrap_or_default()
}

/// The part between `«` and `»` is replaced with the code that the message gives after `lead`.
fn assert_mends(lead: &str, statements: &str, output: &str) {
    let message = first_message(&program(&statements.replace(['«', '»'], "")));
    let (_, rest) = message.split_once(&format!("{lead} `")).expect(&message);
    let (advised, _) = rest.split_once('`').unwrap();
    let parts: Vec<_> = statements.split(['«', '»']).collect();
    let mended = program(&[parts[0], advised, parts[2]].concat());
    assert_eq!(first_message(&mended), "", "{message}");
    assert_eq!(Trial::of("Main", &mended).run(), Ok((output.to_owned(), 0)), "{message}");
}

#[test]
fn an_advised_cast_takes_the_whole_expression() {
    assert_mends("write", "double d = 0.9; int die = «d * 6 + 1»; IO.print(die);", "6");
    assert_mends("write", "int root = «Math.sqrt(50)»; IO.print(root);", "7");
    assert_mends("write", "double d = 0.75; IO.print(twice(«d + d»));", "2");
    assert_mends("write", "char c = 'a'; c = «c + 1»; IO.print(c);", "b");
    assert_mends("write", "int n = «args.length == 0 ? 2.5 : 1»; IO.print(n);", "2");
    assert_mends("write", "long l = 3; int[] cells = {«l * l»}; IO.print(cells[0]);", "9");
    assert_mends("write", "Pet pet = new Dog(); Dog dog = «pet»; IO.print(dog == pet);", "true");
}

#[test]
fn a_die_that_is_mended_as_advised_shows_every_face() {
    let rolls = |roll: &str| {
        format!(
            "var faces = new TreeSet<Integer>(); int last = 5;
            for (int i = 0; i < 300; i++) {{ int die = {roll}; faces.add(die); }} IO.print(faces);"
        )
    };
    let faces = "[1, 2, 3, 4, 5, 6]";
    assert_mends("write", &rolls("«Math.random() * 6 + 1»"), faces);
    assert_mends("first:", &rolls("«(int) Math.random() * 6» + 1"), faces);
    assert_mends("first:", &rolls("1 + «(int) Math.random() * (last + 1)»"), faces);
}

#[test]
fn an_advised_test_compares_the_whole_expression() {
    assert_mends("as in", "int n = 2; if («n») IO.print(n);", "2");
    assert_mends("as in", "int n = 3; while («n & 1») IO.print(n--);", "3");
    assert_mends("as in", "String s = \"yes\"; if («s») IO.print(s);", "yes");
    assert_mends("as in", "Pet pet = new Dog(); if («pet») IO.print(1);", "1");
}

#[test]
fn advised_words_and_names_compile() {
    assert_mends("Write", "switch (2) { «case 1 || 2»: IO.print(\"low\"); }", "low");
    assert_mends("Write", "switch (\"b\") { «case \"a\" || \"b\"» -> IO.print(1); }", "1");
    assert_mends("Write", "if (false) {} «elif» (true) { IO.print(1); }", "1");
    assert_mends("Write", "if (false) {} «elseif» (true)\nIO.print(1);", "1");
    assert_mends("Write", "if (false) {} «Else» { IO.print(1); }", "1");
    assert_mends("Write", "«For» (int i = 0; i < 2; i++) { IO.print(i); }", "01");
    assert_mends("Write", "«foreach» (int i : new int[1]) IO.print(i);", "0");
    assert_mends("Write", "if (false) {} «else» (true) { IO.print(1); }", "1");
    assert_mends("as in", "var wheel = new Wheel(); IO.print(«Wheel.size»);", "37");
    assert_mends("as in", "var keys = new Scanner(\"4\"); IO.print(«Scanner.nextInt()»);", "4");
}

#[test]
fn a_message_names_the_real_cause() {
    let cases = [
        ("int n = 0; if (n = 1) {}", "write `==`, not `=`"),
        ("String s; if (s = \"a\") {}", "use `equals`"),
        ("boolean done = 0;", "Write `true` or `false`"),
        ("for (int n : new double[1]) {}", "elements are of type `double`"),
        ("int n = 0; switch (n) { case n > 5: }", "takes a value, not a test"),
        ("for (int i = 0; i < 3; i++);\n{ IO.print(i); }", "loop. Take that `;` away."),
        ("for (String s : args);\n  IO.print(s);", "loop. Take that `;` away."),
        ("for (int i = 0; i < 3; i++);\nIO.print(i);", "If not, declare the variable before"),
        ("void deal() {}", "Move all of `deal`"),
        ("static List<String> deal(int n) throws Exception {}", "Move all of `deal`"),
        ("int deal() { return 1; }", "Move all of `deal`"),
        ("void twice(2);", "A call starts with the method's name"),
        ("Collections.sort(new ArrayList<Pet>());", "Add `implements Comparable<Pet>`"),
        ("Collections.max(new HashSet<Dog>());", "Add `implements Comparable<Dog>`"),
        ("Random.nextInt(6);", "`Random random = new Random();` and write `random.nextInt(…)`"),
        ("String.length();", "as in `name.length()`"),
        ("ArrayList.size();", "Put a variable that holds one before `.size()`"),
        ("class Chip { void Chip(int value) {} } new Chip(5);", "take `void` away"),
    ];
    for (statements, words) in cases {
        let message = first_message(&program(&format!("String name = \"\";\n{statements}")));
        assert!(message.contains(words), "{statements}\n{message}");
    }
}

#[test]
fn an_uncaught_exception_names_the_real_cause() {
    let cases = [
        ("Arrays.sort(new Pet[] {new Pet(), new Pet()});", "`Pet` has no order"),
        ("new TreeSet<Dog>().add(new Dog());", "`Dog` has no order"),
        ("Arrays.sort(new String[] {\"a\", null});", "`sort` met a null"),
        ("Integer bet = null; switch (bet) { case 1: }", "`bet` is null"),
        ("Pet pet = null; switch (pet) { case Dog dog -> {} default -> {} }", "`pet` is null"),
    ];
    for (statements, start) in cases {
        let compilation = compile(vec![SourceFile::new("Main.java", program(statements))]);
        let mut run = Run::new(&compilation.program.expect(statements), Options::default());
        run.start_main("Main", &[]).unwrap();
        let Status::Threw(uncaught) = run.resume(1_000_000) else { panic!("{statements}") };
        let sentence = uncaught.explanation.unwrap_or_default();
        assert!(sentence.starts_with(start), "{statements}\n{sentence}");
    }
}
