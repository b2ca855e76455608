//! Goes to the steps of a run, and looks at them.

use java::{Contents, Options, Run, Span, Status, StepKind, Stream, Value, Variable, View};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::driving::{finish, started};

fn recording(text: &str) -> Run {
    started(text, Options { keeps_history: true, ..Options::default() })
}

fn views(text: &str) -> Vec<View> {
    let mut run = recording(text);
    assert_eq!(finish(&mut run), Status::Finished(None));
    assert_eq!(run.go_to(run.steps()), None);
    (0..run.steps()).map(|step| run.go_to(step).unwrap()).collect()
}

fn source(text: &str, span: Span) -> &str {
    &text[span.start as usize..span.end as usize]
}

/// The last time that the run came to this code.
fn last_at(text: &str, code: &str) -> View {
    views(text).into_iter().rfind(|view| source(text, view.span) == code).unwrap()
}

fn parts(text: &str, view: &View) -> Vec<String> {
    view.parts.iter().map(|part| format!("{} = {}", source(text, part.span), part.text)).collect()
}

fn show(view: &View, value: Value) -> String {
    let all = |values: &[Value]| values.iter().map(|&each| show(view, each)).collect::<Vec<_>>();
    match value {
        Value::Int(number) => number.to_string(),
        Value::Object(id) => match &view.objects[&id].contents {
            Contents::Text(text) | Contents::Written(text) => format!("'{text}'"),
            Contents::Boxed(value) => show(view, *value),
            Contents::Array(items) => format!("[{}]", all(items).join(" ")),
            Contents::Collection(items) | Contents::Upcoming(items) => {
                format!("<{}>", all(items).join(" "))
            }
            Contents::Map(pairs) => {
                let pairs = pairs.iter().map(|&(key, value)| all(&[key, value]).join(":"));
                format!("{{{}}}", pairs.collect::<Vec<_>>().join(" "))
            }
            Contents::Fields(fields) => {
                format!("{}({})", view.objects[&id].class, show_all(view, fields))
            }
        },
        other => format!("{other:?}"),
    }
}

fn show_all(view: &View, variables: &[Variable]) -> String {
    let shown = variables.iter().map(|each| format!("{}={}", each.name, show(view, each.value)));
    shown.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_step_is_a_statement_a_loop_test_a_call_or_a_return() {
    let text = "
        int twice(int n) { return 2 * n; }
        void main() {
            for (int i = 0; i < 1; i++) IO.println(twice(i));
            try { if (twice(0) == 0) throw new Error(); } catch (Error e) { return; } finally { int x; }
        }";
    let steps: Vec<_> = views(text)
        .iter()
        .map(|view| format!("{:?} {}", view.kind, source(text, view.span)))
        .collect();
    let call = ["Call twice", "Statement return 2 * n;", "Return return 2 * n;"];
    let expected = [
        &["Call main", "Statement int i = 0", "LoopTest i < 1", "Statement IO.println(twice(i));"]
            [..],
        &call,
        &["Statement i++", "LoopTest i < 1", "Statement twice(0) == 0"],
        &call,
        &["Statement throw new Error();", "Statement int x;", "Return return;"],
    ];
    assert_eq!(steps, expected.concat());
}

#[test]
fn what_is_cast_or_unboxed_unseen_is_still_a_step() {
    let text = "
        void main() {
            var flags = List.of(false);
            if (flags.get(0));
            while (flags.getFirst());
            switch (List.of(1).get(0)) { default: }
            for (int n : Map.of(1, List.of(2)).get(1));
            try (var in = Optional.of(new StringReader(\"\")).get()) {}
        }";
    let steps: Vec<_> = views(text).iter().map(|view| source(text, view.span)).collect();
    let turn = "n : Map.of(1, List.of(2)).get(1)";
    let resource = "in = Optional.of(new StringReader(\"\")).get()";
    let tests = ["flags.get(0)", "flags.getFirst()", "List.of(1).get(0)"];
    assert_eq!(steps[2..5], tests);
    assert_eq!(steps[5..9], [&turn[4..], turn, turn, resource]);
    assert_eq!(parts(text, &last_at(text, tests[0])).last().unwrap(), "flags.get(0) = false");
}

#[test]
fn a_test_shows_the_values_of_the_parts_that_are_worked_out() {
    let text = r#"
        int square(int n) { return n * n; }
        void main() {
            int upperBound = 10;
            for (int i = 9; i <= upperBound; i++);
            String word = "a\"b";
            if (word.isEmpty() && upperBound > 3 || !(word.charAt(0) < 'a'));
            int sum = square(2) + square(upperBound);
        }"#;
    let parts_of = |code| parts(text, &last_at(text, code));
    assert_eq!(
        parts_of("i <= upperBound"),
        ["i = 11", "upperBound = 10", "i <= upperBound = false"]
    );
    let whole = "word.isEmpty() && upperBound > 3 || !(word.charAt(0) < 'a')";
    let test = parts_of(whole);
    assert_eq!(test[..2], [r#"word = "a\"b""#, "word.isEmpty() = false"]);
    assert!(test.contains(&"word.charAt(0) = 'a'".to_owned()));
    assert!(!test.iter().any(|part| part.starts_with("upperBound")));
    assert_eq!(test.last(), Some(&format!("{whole} = true")));
    assert_eq!(
        parts_of("int sum = square(2) + square(upperBound);"),
        [
            "square(2) = 4",
            "upperBound = 10",
            "square(upperBound) = 100",
            "square(2) + square(upperBound) = 104"
        ]
    );
}

#[test]
fn frames_have_the_variables_that_are_in_scope_and_have_values() {
    let text = r#"
        import java.util.*;
        class Main {
            static int calls;
            record Card(int rank, String suit) {}
            static int rank(Card card) { calls++; return card.rank(); }
            public static void main(String[] args) {
                { int gone = 1; }
                int unset;
                int[] first = {1, 2}, second = first;
                var list = new ArrayList<>(List.of(new StringBuilder("sb")));
                var map = new TreeMap<>(Map.of("b", 2, "a", 1));
                int later = rank(new Card(7, "hearts"));
            }
        }"#;
    let view = last_at(text, "return card.rank();");
    let frames: Vec<_> =
        view.frames.iter().map(|frame| show_all(&view, &frame.variables)).collect();
    assert_eq!(
        frames,
        [
            "args=[] first=[1 2] second=[1 2] list=<'sb'> map={'a':1 'b':2}",
            "card=Card(rank=7 suit='hearts')"
        ]
    );
    let main = &view.frames[0];
    assert_eq!(main.variables[1].value, main.variables[2].value);
    assert_eq!(main.method, "Main.main");
    assert_eq!(source(text, main.span), r#"int later = rank(new Card(7, "hearts"));"#);
    assert_eq!(show_all(&view, &view.statics), "Main.calls=1");
    assert_eq!((view.kind, view.result), (StepKind::Return, Some(Value::Int(7))));
}

#[test]
fn output_and_exceptions_lead_to_their_steps_and_unread_input_is_shown() {
    let text = r#"void main() {
        var in = new Scanner(System.in);
        int bet = in.nextInt();
        IO.println("bet " + bet);
        bet = 1 / (bet - 5);
    }"#;
    let mut run = recording(text);
    run.give_input("5 red\nagain\n");
    let Status::Threw(uncaught) = finish(&mut run) else { panic!("it divides by zero") };
    let output = run.take_output();
    let line = output.lines().find(|line| line.stream == Stream::Out).unwrap();
    let printing = run.go_to(line.step).unwrap();
    assert_eq!(source(text, printing.span), r#"IO.println("bet " + bet);"#);
    assert_eq!((printing.printed, &*printing.unread_input), (0, " red\nagain\n"));
    let throwing = run.go_to(uncaught.step).unwrap();
    assert_eq!((source(text, throwing.span), throwing.printed), ("bet = 1 / (bet - 5);", 6));
    assert_eq!(run.take_output().lines().len(), 0);
}

#[test]
fn a_step_reached_backwards_is_the_step_that_was_reached_forwards() {
    let text = r#"
        Map<Integer, String> seen = new HashMap<>();
        int fall(int depth) {
            try { return depth == 0 ? 1 / depth : fall(depth - 1); } finally { seen.remove(depth); }
        }
        void main() throws Exception {
            long total = 0;
            for (int round = 0; round < 4_000; round++) {
                int draw = new Random().nextInt(8);
                int[] litter = new int[300];
                seen.merge(draw, "" + new Object().hashCode(), (older, newer) -> newer);
                try { fall(draw % 3); } catch (ArithmeticException e) { total += System.nanoTime() % 97; }
                if (round % 1_000 == 0) { total += IO.readln().length(); Thread.sleep(1); }
            }
        }"#;
    let mut run = recording(text);
    run.give_input("a\nbb\nccc\ndddd\n");
    // What lies ahead of the newest step has not been drawn yet, so its parts are left out.
    let without_parts = |mut view: View| {
        view.parts.clear();
        view
    };
    let mut forwards = Vec::new();
    while matches!(run.resume(90_001), Status::Paused | Status::Sleeping(_)) {
        forwards.push(run.go_to(run.steps() - 1).map(without_parts).unwrap());
    }
    assert!(forwards.len() > 20);
    for view in forwards.into_iter().rev() {
        assert_eq!(run.go_to(view.step).map(without_parts), Some(view));
    }
}

#[test]
fn each_step_of_a_long_run_has_the_values_that_its_number_implies() {
    let text = "void main() { for (int i = 0; ; i++) { int[] litter = new int[i % 50]; } }";
    let mut run = recording(text);
    assert_eq!(run.resume(20_000_000), Status::Paused);
    let turns = run.steps() / 3;
    assert!(turns > 500_000);
    for turn in [turns - 2, 0, turns / 2, 1, turns / 3] {
        // After the call and the declaration, each turn is a test, a statement and an update.
        let view = run.go_to(2 + 3 * turn).unwrap();
        let i = view.frames[0].variables.iter().find(|each| each.name == "i").unwrap();
        assert_eq!((view.kind, i.value), (StepKind::LoopTest, Value::Int(turn as i32)));
    }
}

#[test]
fn the_steps_of_a_stream_go_through_its_lambdas_an_element_at_a_time() {
    let text = "void main() { IO.println(Stream.of(1, 2, 3).filter(n -> n > 1).map(n -> n * 10).findFirst()); }";
    let steps = views(text);
    let mut lambdas: Vec<_> = steps.iter().map(|view| source(text, view.span)).collect();
    lambdas.retain(|code| code.starts_with("n ->"));
    assert_eq!(lambdas, ["n -> n > 1", "n -> n > 1", "n -> n * 10"]);
}
