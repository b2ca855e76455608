use std::cell::Cell;

use java_protocol::{
    Analysis, Focus, Input, Jump, PadOutcome,
    clock_record::ClockRecord,
    scene::{ConsoleLines, Held, Scene, Slot, Voice},
    test_results::TestLine,
};
use project::{File, Project};

use super::*;

/// Each look at it takes 10 ms, so a slice of a run is always the same amount of work.
fn clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 10.0)
}

fn project(text: &str) -> Project {
    let files = vec![File { name: "Main.java".into(), text: text.into() }];
    Project { files, ..Project::default() }
}

struct Driver {
    engine: Engine,
    analysis: Analysis,
    phase: RunPhase,
    steps: u64,
    console: ConsoleLines,
    clock: ClockRecord,
    tests: Vec<TestLine>,
    pad: Vec<PadOutcome>,
}

impl Driver {
    fn of(text: &str) -> Driver {
        Driver::start(project(text), 1)
    }

    fn start(project: Project, seed: u64) -> Driver {
        Driver::under(project, Conditions { seed, ..Conditions::default() }, Pace::RealTime)
    }

    fn under(project: Project, conditions: Conditions, pace: Pace) -> Driver {
        let mut driver = Driver {
            engine: Engine::new(clock),
            analysis: Analysis::default(),
            phase: RunPhase::Running,
            steps: 0,
            console: ConsoleLines::default(),
            clock: ClockRecord::default(),
            tests: Vec::new(),
            pad: Vec::new(),
        };
        driver.ask(Request::Start { project, conditions, pace });
        driver
    }

    fn ask(&mut self, request: Request) {
        for reply in self.engine.answer(request) {
            match reply {
                Reply::Checked(analysis) => self.analysis = analysis,
                Reply::Pad(outcomes) => self.pad = outcomes,
                Reply::Progress(progress) => {
                    let Progress { phase, steps, console, clock, tests } = *progress;
                    self.tests.extend(tests);
                    self.phase = phase;
                    self.steps = steps;
                    self.clock = clock;
                    self.console = console.unwrap_or(self.console.clone());
                }
                other => panic!("{other:?}"),
            }
        }
    }

    fn finished(self) -> Driver {
        self.finished_at(Pace::RealTime)
    }

    fn finished_at(mut self, pace: Pace) -> Driver {
        while self.phase == RunPhase::Running {
            self.ask(Request::Resume(None, pace));
        }
        self
    }

    fn focused(&mut self, from: u64, to: Jump, focus: Focus) -> Scene {
        match self.engine.answer(Request::Show { from, to, focus }).pop() {
            Some(Reply::Scene(Some(scene))) => *scene,
            other => panic!("{other:?}"),
        }
    }

    fn travel(&mut self, from: u64, to: Jump) -> Scene {
        self.focused(from, to, Focus::default())
    }

    fn last_on_line(&mut self, line: u32) -> Scene {
        let to = Jump::ToBreakpoint { is_back: true, breakpoints: vec![(0, line)] };
        self.travel(self.steps, to)
    }
}

fn text(console: &ConsoleLines) -> String {
    console.lines.iter().map(|line| &*line.text).collect()
}

fn labels(analysis: &Analysis) -> Vec<&str> {
    analysis
        .entries
        .iter()
        .flat_map(|entries| &entries.targets)
        .map(|target| &*target.label)
        .collect()
}

fn line(scene: &Scene) -> u32 {
    scene.place.unwrap().line
}

fn variable<'s>(scene: &'s Scene, name: &str) -> &'s Slot {
    let variables = &scene.frames.items.last().unwrap().variables;
    variables.iter().find(|slot| slot.label == name).unwrap()
}

const SQUARES: &str = "int square(int n) {
    return n * n;
}
void main() {
    int upperBound = 2, sum = 0;
    for (int i = 1; i <= upperBound; i++) {
        sum += square(i);
        IO.println(sum);
    }
}";

#[test]
fn a_class_without_main_is_not_said_to_have_errors() {
    assert_eq!(Driver::of("class Card {}").phase, RunPhase::Ended(RunEnding::NothingToRun));
}

#[test]
fn a_place_is_counted_as_an_editor_counts() {
    let source = "void main() { IO.println(\"🂡é\" + missing); }";
    let driver = Driver::of(source);
    assert_eq!(driver.phase, RunPhase::Ended(RunEnding::NotCompiled));
    let place = driver.analysis.problems[0].place.unwrap();
    let units: Vec<_> = source.encode_utf16().collect();
    assert_eq!(String::from_utf16_lossy(&units[place.from..place.to]), "missing");
}

#[test]
fn typed_lines_stand_among_the_output_but_not_in_its_download() {
    let mut driver = Driver::of("void main() { IO.println(IO.readln(\"Name? \") + IO.readln()); }");
    assert_eq!((&driver.phase, &*text(&driver.console)), (&RunPhase::Waiting, "Name? "));
    driver.ask(Request::Resume(Some(Input::Line("Ace".into())), Pace::RealTime));
    driver.ask(Request::Resume(Some(Input::End), Pace::RealTime));
    assert_eq!(text(&driver.console), "Name? Ace\nAcenull\n");
    assert_eq!(driver.console.lines[1].voice, Voice::Typed);
    assert_eq!(driver.engine.answer(Request::Download), [Reply::Output("Name? Acenull\n".into())]);
}

#[test]
fn a_seed_repeats_the_draws() {
    let draws = |seed| {
        text(&Driver::start(project("void main() { IO.println(Math.random()); }"), seed).console)
    };
    assert_eq!(draws(7), draws(7));
    assert_ne!(draws(7), draws(8));
}

#[test]
fn the_chosen_main_runs_with_its_arguments() {
    let class = |name| {
        format!(
            "class {name} {{ public static void main(String[] a) {{ IO.println(\"{name}\" + a[1]); }} }}"
        )
    };
    let two = project(&(class("A") + &class("B")));
    let driver = Driver::start(Project { main: "B".into(), arguments: " x  y".into(), ..two }, 1);
    assert_eq!(labels(&driver.analysis), ["A", "B"]);
    assert_eq!(text(&driver.console), "By\n");
}

#[test]
fn an_exception_leads_to_the_step_before_it() {
    let mut driver =
        Driver::of("void main() {\n int[] a = new int[2];\n for (int i = 0; ; i++)\n a[i] = 1; }");
    let RunPhase::Ended(RunEnding::Threw { class, problem, step }) = driver.phase.clone() else {
        panic!("{:?}", driver.phase)
    };
    assert_eq!((&*class, problem.place.unwrap().line), ("ArrayIndexOutOfBoundsException", 4));
    let scene = driver.travel(step, Jump::Stay);
    assert_eq!((line(&scene), &variable(&scene, "i").held), (4, &Held::Plain("2".into())));
}

#[test]
fn a_step_does_not_give_away_what_a_call_of_the_students_will_return() {
    let mut driver = Driver::of(
        "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
        boolean isOdd(int n) { return n % 2 == 1; }
        void main() { int n = 4;
            IO.println(fib(n + 1));
            if (n > 0 && isOdd(n)) n++;
            IO.println(Math.max(n, 9));
        }",
    );
    assert_eq!(driver.last_on_line(4).workings, [["n + 1", "4 + 1", "5"]]);
    let choice = driver.last_on_line(5);
    assert_eq!(choice.workings[0], ["n > 0", "4 > 0", "true"]);
    assert_eq!(choice.test, None);
    assert_eq!(driver.last_on_line(2).narration, "Leave `Main.isOdd`, which gives `false`.");
    assert_eq!(driver.last_on_line(6).workings, [["Math.max(n, 9)", "Math.max(4, 9)", "9"]]);
}

#[test]
fn a_test_that_throws_is_given_no_value() {
    let mut driver =
        Driver::of("void main() { int[] a = {}; int i = 0;\n if (i == 0 && a[i] > 0) i++; }");
    assert_eq!(driver.last_on_line(2).workings[0], ["i == 0", "0 == 0", "true"]);
}

#[test]
fn the_record_of_the_clock_repeats_a_run_that_read_it() {
    let source = "void main() {
        IO.println(new Random(System.currentTimeMillis()).nextInt() + \" \" + System.nanoTime());
    }";
    let first = Driver::of(source);
    assert_ne!(text(&Driver::of(source).console), text(&first.console));
    let conditions = Conditions { clock: first.clock.clone(), ..Conditions::default() };
    let repeated = Driver::under(project(source), conditions, Pace::RealTime);
    assert_eq!(text(&repeated.console), text(&first.console));
    assert_eq!(repeated.clock, first.clock);

    let busy = "void main() { for (int i = 0; i < 6000; i++) System.nanoTime(); }";
    assert!(Driver::of(busy).finished().clock.is_cut_short);
}

#[test]
fn a_run_for_the_stepper_does_not_wait_for_its_sleeps_but_counts_them() {
    let source = "void main() throws Exception {
        long start = System.currentTimeMillis();
        Thread.sleep(3_600_000);
        IO.println(System.currentTimeMillis() - start >= 3_600_000);
        while (true) { IO.println(\"tick\"); Thread.sleep(1000); }
    }";
    let pace = Pace::AheadOf(5);
    let mut driver = Driver::under(project(source), Conditions::default(), pace).finished_at(pace);
    assert!(matches!(driver.phase, RunPhase::Ended(RunEnding::Stopped(_))), "{:?}", driver.phase);
    assert_eq!(text(&driver.travel(6, Jump::Stay).console), "true\ntick\n");
}

#[test]
fn a_test_is_shown_with_its_values() {
    let mut driver = Driver::of(SQUARES);
    let scene = driver.last_on_line(6);
    assert_eq!(scene.workings, [["i <= upperBound", "3 <= 2", "false"]]);
    assert_eq!(scene.test, Some(("i <= upperBound".into(), false)));
    assert!(variable(&scene, "i").is_fresh && !variable(&scene, "sum").is_fresh);
}

#[test]
fn over_passes_a_call_and_out_leaves_it() {
    let mut driver = Driver::of(SQUARES);
    let call = driver.last_on_line(7).step;
    let inside = driver.last_on_line(2);
    assert_eq!(inside.frames.total, 2);
    let over = driver.travel(call, Jump::Over);
    let out = driver.travel(inside.step, Jump::Out);
    assert_eq!((line(&over), over.step), (8, out.step));
}

#[test]
fn output_and_variables_lead_to_their_steps() {
    let mut driver = Driver::of(SQUARES);
    let printing = driver.travel(driver.console.lines[1].step, Jump::Stay);
    assert_eq!((line(&printing), &*printing.prints), (8, "5\n"));
    assert_eq!(text(&printing.console), "1\n");
    let earlier = driver.travel(printing.step, Jump::ToOutput { is_back: true });
    assert_eq!(earlier.step, driver.console.lines[0].step);

    let change = |name: &str| Jump::ToLastChange { frame: Some(0), name: name.into() };
    assert_eq!(driver.travel(printing.step, change("sum")).step, driver.last_on_line(7).step);
    assert_eq!(line(&driver.travel(printing.step, change("upperBound"))), 5);
}

#[test]
fn a_jump_with_nowhere_to_go_stays_and_says_why() {
    let mut driver = Driver::of(SQUARES);
    let scene = driver.travel(1, Jump::ToBreakpoint { is_back: true, breakpoints: vec![(0, 8)] });
    assert_eq!(scene.step, 1);
    assert_eq!(scene.remark.unwrap(), "No earlier step is at a breakpoint.");
}

#[test]
fn two_names_for_one_array_point_at_one_box() {
    let mut driver = Driver::of(
        "void main() { int[] a = {1, 2}, b = a, c = a.clone(); b[1] = 0;\n IO.println(); }",
    );
    let scene = driver.last_on_line(2);
    let [a, b, c] = ["a", "b", "c"].map(|name| &variable(&scene, name).held);
    assert!(a == b && a != c);
    assert_eq!(scene.objects.len(), 2);
}

#[test]
fn a_long_array_is_shown_at_the_page_that_changed() {
    let mut driver =
        Driver::of("void main() { int[] a = new int[10000]; a[9001] = 7;\n int x = 0; }");
    let to = Jump::ToBreakpoint { is_back: false, breakpoints: vec![(0, 2)] };
    let scene = driver.travel(0, to);
    let slots = &scene.objects[0].slots;
    assert_eq!((slots.first, slots.total), (9000, 10_000));
    assert!(slots.items[1].is_fresh);

    let focus = Focus { pages: vec![(scene.objects[0].number, 45)], ..Focus::default() };
    assert_eq!(driver.focused(scene.step, Jump::Stay, focus).objects[0].slots.first, 40);
}

#[test]
fn a_deep_stack_is_shown_at_its_innermost_calls() {
    let source = "int down(int n) { if (n > 0) return down(n - 1);\n return 0; }\nvoid main() { down(4998); }";
    let mut driver = Driver::of(source).finished();
    let to = Jump::ToBreakpoint { is_back: false, breakpoints: vec![(0, 2)] };
    let scene = driver.travel(0, to);
    assert_eq!((scene.frames.first, scene.frames.total), (4992, 5000));
    assert_eq!(variable(&scene, "n").held, Held::Plain("0".into()));
}

#[test]
fn the_line_break_that_next_int_leaves_is_shown() {
    let mut driver = Driver::of(
        "void main() { var in = new Scanner(System.in); in.nextInt();\n in.nextLine();\n}",
    );
    driver.ask(Request::Resume(Some(Input::Line("5 red".into())), Pace::RealTime));
    assert_eq!(driver.last_on_line(2).unread_input, " red\n");
}

#[test]
fn of_long_output_the_end_is_kept_and_the_rest_is_counted() {
    let driver =
        Driver::of("void main() { for (int i = 1; i <= 150000; i++) IO.println(i); }").finished();
    let ConsoleLines { lines, earlier, dropped } = driver.console;
    assert_eq!(lines.last().unwrap().text, "150000\n");
    assert_eq!((lines.len(), earlier, dropped), (2_000, 98_000, 50_000));
}

#[test]
fn files_are_read_and_those_written_are_offered() {
    let mut project = project(
        "void main() throws Exception {
            var out = new PrintWriter(\"twice.txt\");
            out.print(2 * new Scanner(new File(\"in.txt\")).nextInt());
            out.close();
        }",
    );
    project.files.push(File { name: "in.txt".into(), text: "21".into() });
    let written = vec![File { name: "twice.txt".into(), text: "42".into() }];
    assert_eq!(
        Driver::start(project, 1).phase,
        RunPhase::Ended(RunEnding::Finished { status: 0, written })
    );
}

mod assisting;
mod checking;
mod drawing;
mod narrating;
mod pad;
mod projects;
mod stopping;
