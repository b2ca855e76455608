//! Drives a run through the API: budgets, input, draws, calls, limits and uncaught exceptions.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use java::{
    Argument, Contents, Host, Options, Program, Run, SourceFile, StartError, Status, Stream,
    Uncaught, Value, compile,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

pub(crate) fn program(text: &str) -> Program {
    let compilation = compile(vec![SourceFile::new("Main.java", text)]);
    compilation.program.unwrap_or_else(|| panic!("{:?}", compilation.diagnostics))
}

pub(crate) fn started(text: &str, options: Options) -> Run {
    let mut run = Run::new(&program(text), options);
    run.start_main("Main", &[]).unwrap();
    run
}

pub(crate) fn finish(run: &mut Run) -> Status {
    run.resume(1_000_000_000)
}

fn printed(text: &str) -> String {
    let mut run = started(text, Options::default());
    assert_eq!(finish(&mut run), Status::Finished(None));
    run.take_output().text(Stream::Out)
}

fn uncaught(statements: &str) -> Uncaught {
    match finish(&mut started(&format!("void main() {{ {statements} }}"), Options::default())) {
        Status::Threw(uncaught) => uncaught,
        status => panic!("`{statements}` ended with {status:?}"),
    }
}

#[test]
fn every_endless_program_gives_way_to_the_budget() {
    for statements in [
        "while (true);",
        "for (;;) try { continue; } finally { }",
        "for (;;) try { int[] none = {}; none[0]++; } catch (Exception e) { }",
        "try { main(); } finally { main(); }",
        "for (var text = \"ab\".repeat(500_000); ; ) text.toUpperCase();",
    ] {
        let mut run = started(&format!("void main() {{ {statements} }}"), Options::default());
        assert_eq!(run.resume(300_000), Status::Paused, "{statements}");
    }
}

#[test]
fn input_is_handed_over_when_its_line_ends() {
    let text = "void main() { for (String s; (s = IO.readln()) != null; ) IO.print(s + '|'); }";
    let mut run = started(text, Options::default());
    run.give_input("one\ntw");
    assert_eq!(finish(&mut run), Status::NeedsInput);
    assert_eq!(run.take_output().text(Stream::Out), "one|");
    run.give_input("o\nthree");
    run.end_input();
    assert_eq!(finish(&mut run), Status::Finished(None));
    assert_eq!(run.take_output().text(Stream::Out), "two|three|");
}

struct Highest(Rc<RefCell<Vec<RangeInclusive<i64>>>>);

impl Host for Highest {
    fn whole(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.0.borrow_mut().push(range.clone());
        *range.end()
    }

    fn fraction(&mut self) -> f64 {
        0.75
    }

    fn now(&mut self) -> i64 {
        5_000_000
    }
}

#[test]
fn the_host_steers_draws_and_the_clock() {
    let text = r#"void main() {
        IO.print(new Random().nextInt(37) + " " + Math.random() + " " + System.currentTimeMillis());
    }"#;
    let asked = Rc::default();
    let host = Box::new(Highest(Rc::clone(&asked)));
    let mut run = started(text, Options { host, ..Options::default() });
    finish(&mut run);
    assert_eq!(run.take_output().text(Stream::Out), "36 0.75 5");
    assert_eq!(*asked.borrow(), [0..=36]);
}

#[test]
fn objects_are_kept_from_one_call_to_the_next() {
    let program = program(
        "import java.util.*;
        class Main {
            List<Integer> cards = new ArrayList<>();
            Main(int first) { cards.add(first); }
            void add(List<Integer> more, long[] last) { cards.addAll(more); cards.add((int) last[0]); }
            List<Integer> cards() { return cards; }
            static void litter() { for (int i = 0; i < 5_000; i++) { int[] lost = new int[200]; } }
        }",
    );
    let mut run = Run::new(&program, Options::default());
    let mut call = |name: &str, arguments: &[Argument]| {
        let method = program.methods().iter().find(|method| method.name == name).unwrap();
        run.start(method, arguments).map(|()| finish(&mut run))
    };
    let number = |value| Argument::Value(Value::Int(value));
    let Ok(Status::Finished(Some(deck))) = call("<init>", &[number(1)]) else { panic!() };
    let deck = Argument::Value(deck);
    let more = [deck.clone(), Argument::List(vec![number(200)]), Argument::Array(vec![number(3)])];
    assert_eq!(call("litter", &[]), Ok(Status::Finished(None)));
    assert_eq!(call("add", &more), Ok(Status::Finished(None)));
    assert_eq!(call("add", &more[..2]), Err(StartError::WrongArguments));
    assert_eq!(call("cards", &[Argument::Text("deck".into())]), Err(StartError::WrongArguments));

    let Ok(Status::Finished(Some(cards))) = call("cards", &[deck]) else { panic!() };
    let mut contents = |value| match value {
        Value::Object(id) => run.object(id).unwrap().contents,
        _ => panic!("{value:?} is no object"),
    };
    let Contents::Collection(cards) = contents(cards) else { panic!() };
    let cards: Vec<_> = cards.into_iter().map(contents).collect();
    assert_eq!(cards, [1, 200, 3].map(|card| Contents::Boxed(Value::Int(card))));
}

#[test]
fn calls_go_twenty_thousand_deep_and_the_deepest_can_still_print() {
    let text = r#"
        void dive(int depth) {
            try { dive(depth + 1); } catch (StackOverflowError full) { IO.print(depth); }
        }
        void main() { dive(2); }"#;
    assert_eq!(printed(text), "20000");
}

#[test]
fn only_what_is_alive_counts_against_the_heap() {
    let text = r#"void main() {
        byte[][] held = new byte[3][];
        try {
            for (int i = 0; i < 3; i++) { held[i] = new byte[100 << 20]; IO.print(i); }
        } catch (OutOfMemoryError full) {
            held[0] = held[1] = null;
            IO.print(" " + full.getMessage() + " " + new byte[100 << 20].length);
        }
    }"#;
    assert_eq!(printed(text), "01 Java heap space 104857600");
}

#[test]
fn the_collector_keeps_every_width_of_what_is_reachable() {
    let text = r#"
        record Link(Link next, String name, long[] longs, int[] ints, byte[] bytes) {}
        void main() {
            Link kept = null;
            for (int i = 0; i < 30_000; i++) {
                var link = new Link(kept, "" + i, new long[] {i}, new int[] {i}, new byte[] {(byte) i});
                if (i % 7 == 0) kept = link;
            }
            int intact = 0;
            for (; kept != null; kept = kept.next) {
                int i = Integer.parseInt(kept.name);
                if (kept.longs[0] == i && kept.ints[0] == i && kept.bytes[0] == (byte) i) intact++;
            }
            IO.print(intact);
        }"#;
    assert_eq!(printed(text), "4286");
}

#[test]
fn the_last_hundred_thousand_lines_are_kept() {
    let text = "void main() { for (int i = 0; i < 100_005; i++) IO.println(i); }";
    let mut run = started(text, Options::default());
    finish(&mut run);
    let output = run.take_output();
    assert_eq!((output.dropped(), output.lines().len()), (5, 100_000));
    assert_eq!(output.lines().next().unwrap().text, "5\n");
}

#[test]
fn an_uncaught_exception_lists_the_students_frames() {
    let text = "public class Main {
        static class Bust extends RuntimeException { Bust() { super(\"over 21\"); } }
        int total = score();
        static int score() { throw new Bust(); }
        public static void main(String[] args) {
            new Main();
        }
    }";
    let mut run = started(text, Options::default());
    assert!(matches!(finish(&mut run), Status::Threw(Uncaught { explanation: None, .. })));
    assert_eq!(
        run.take_output().text(Stream::Err),
        "Exception in thread \"main\" Main$Bust: over 21\n\
         \tat Main.score(Main.java:4)\n\
         \tat Main.<init>(Main.java:3)\n\
         \tat Main.main(Main.java:6)\n"
    );
}

#[test]
fn an_uncaught_exception_is_explained_with_the_real_values() {
    for (statements, sentence) in [
        (
            "int[] cards = new int[5]; for (int i = 0; i <= 5; i++) cards[i] = i;",
            "`i` is 5, but `cards` has places 0 to 4.",
        ),
        (
            "var hand = new ArrayList<String>(); hand.get(0);",
            "There is no place 0: `hand` is empty.",
        ),
        (
            r#"String s = "a"; s.charAt(s.length());"#,
            "`s.length()` is 1, but `s` has only place 0.",
        ),
        (
            r#"String s = "abc"; s = s.substring(1, 9);"#,
            "There is no stretch from 1 up to 9: `s` has places 0 to 2.",
        ),
        (
            "String[] names = {null}; names[0].length();",
            "`names[0]` is null, so there is no object there to use.",
        ),
        ("int n = 0, mean = 9 / n;", "`n` is 0, and a whole number cannot be divided by 0."),
        ("int n = -1; var a = new int[n];", "`n` is -1, but an array cannot be shorter than 0."),
        (
            "Object o = 1; String s = (String) o;",
            "An object of class `Integer` was used where `String` is needed.",
        ),
        (
            r#"Integer.parseInt("4.5");"#,
            r#"The text "4.5" is not a number of the kind that was asked for."#,
        ),
        (r#"var in = new Scanner(""); in.nextInt();"#, "`in` has nothing more to give."),
    ] {
        assert_eq!(uncaught(statements).explanation.as_deref(), Some(sentence));
    }
}
