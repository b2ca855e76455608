//! `loops-and-luck run`, from the outside.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A folder of a test's own, in which the command is run.
struct Folder(PathBuf);

#[derive(Debug)]
struct Ending {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(name: &str, files: &[(&str, &str)]) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("java").join(name);
        let _ = fs::remove_dir_all(&folder);
        for (path, text) in files {
            fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            fs::write(folder.join(path), text).unwrap();
        }
        Self(folder)
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_loops-and-luck"));
        command.current_dir(&self.0).arg("run").args(words.split_whitespace());
        command
    }

    fn java(&self, words: &str) -> Ending {
        let output = self.command(words).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().unwrap();
        Ending { status, out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ending {
    #[track_caller]
    fn assert(&self, status: i32, out: &str, in_err: &str) {
        assert!(self.status == status && self.out == out && self.err.contains(in_err), "{self:?}");
    }
}

fn main_with(statements: &str) -> String {
    format!("void main(String[] args) throws Exception {{\n{statements}\n}}")
}

#[test]
fn the_exit_status_says_how_it_ended() {
    let deep = format!("int x = {}1{};", "(".repeat(300), ")".repeat(300));
    for (statements, status, out, in_err) in [
        (r#"System.out.print("out"); System.err.print("err");"#, 0, "out", "err"),
        ("IO.print(1); System.exit(42);", 42, "1", ""),
        ("System.exit(-1);", 255, "", ""),
        ("IO.print(1); throw new Error(\"no\");", 1, "1", "\"main\" java.lang.Error: no"),
        ("int[] cards = new int[5]; int i = 5; cards[i]++;", 1, "", "Main.java:2  `i` is 5"),
        ("IO.print(1); chips++;", 97, "", "Main.java:2  cannot find symbol"),
        ("IO.print(1); List.of(1).parallelStream();", 98, "", "not supported"),
        (&deep, 99, "", "Main.java:2  "),
        (r#"String a = "a"; IO.print(a == "a");"#, 0, "true", "Main.java:2  hint: "),
    ] {
        let folder = Folder::with("endings", &[("Main.java", &main_with(statements))]);
        folder.java("Main.java").assert(status, out, in_err);
    }
}

#[test]
fn bad_usage_is_explained() {
    let folder = Folder::with("usage", &[("Main.java", &main_with("")), ("notes/a.txt", "")]);
    for (words, explanation) in [
        ("", "<FILE>"),
        ("Absent.java", "Absent.java does not exist"),
        ("notes", "no Java files"),
        ("Main.java 5", "arguments go after --"),
        ("--fast Main.java", "unexpected argument '--fast'"),
        ("Main.java --main", "a value is required for '--main <CLASS>'"),
        ("--seed x Main.java", "invalid value 'x' for '--seed <N>'"),
    ] {
        folder.java(words).assert(2, "", explanation);
    }
    assert!(folder.java("--help").out.contains("Usage: loops-and-luck run"));

    fs::write(folder.0.join("Latin.java"), b"// caf\xe9\nvoid main() { IO.print(1); }").unwrap();
    folder.java("Latin.java").assert(0, "1", "");
    fs::write(folder.0.join("Price.java"), b"void main() {\n IO.print(\"\xa35\"); }").unwrap();
    folder.java("Price.java").assert(97, "", "Price.java:2  unmappable character");
    folder.java("--encoding Cp1252 Price.java").assert(0, "£5", "");
}

#[test]
fn the_class_to_run_is_found_or_asked_for() {
    let class =
        |name| format!("package p; class {name} {{ void main() {{ IO.print(\"{name}\"); }} }}");
    let files = [("A.java", &*class("A")), ("in/B.java", &class("B")), ("C.java", "class C {}")];
    let folder = Folder::with("mains", &files);
    folder.java("in/B.java A.java ./A.java").assert(0, "B", "");
    folder.java("C.java in").assert(0, "B", "");
    folder.java(". --main A").assert(0, "A", "");
    folder.java(". --main p.B").assert(0, "B", "");
    folder.java(".").assert(2, "", "--main: p.A, p.B");
    folder.java(". --main C").assert(1, "", "C has no main method");
    folder.java("C.java").assert(1, "", "No class has a main method");
    folder.java("--check .").assert(0, "", "");
}

#[test]
fn arguments_and_a_seed_reach_the_program() {
    let source = main_with("IO.print(args.length > 0 ? List.of(args) : Math.random());");
    let folder = Folder::with("arguments", &[("Main.java", &source)]);
    folder.java("Main.java -- a --check --").assert(0, "[a, --check, --]", "");
    assert_eq!(folder.java("--seed 1 Main.java").out, folder.java("--seed 1 Main.java").out);
    assert_ne!(folder.java("Main.java").out, folder.java("Main.java").out);
}

#[test]
fn a_program_has_a_copy_of_the_folder() {
    let source = main_with(
        r#"File file = new File("data/names.txt");
        IO.println(new Scanner(file).nextLine());
        try (PrintWriter out = new PrintWriter(file)) { out.println("Grace"); }
        IO.println(new Scanner(file).nextLine());"#,
    );
    let folder = Folder::with("copy", &[("Main.java", &source), ("data/names.txt", "Ada\n")]);
    folder.java("Main.java").assert(0, "Ada\nGrace\n", "");
    assert_eq!(fs::read_to_string(folder.0.join("data/names.txt")).unwrap(), "Ada\n");
}

#[test]
fn roulette_shows_each_prompt_before_it_waits() {
    let folder = Folder::with(
        "roulette",
        &[("Roulette.java", include_str!("../../java/tests/java/programs/Roulette.java"))],
    );
    let mut command = folder.command("Roulette.java -- 7");
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut keyboard = game.stdin.take().unwrap();
    let mut screen = game.stdout.take().unwrap();

    let mut shown = String::new();
    for answer in include_str!("../../java/tests/java/programs/Roulette.in").lines() {
        let mut prompt = Vec::new();
        while !prompt.ends_with(b"]: ") {
            let mut byte = [0];
            screen.read_exact(&mut byte).unwrap();
            prompt.extend(byte);
        }
        shown += str::from_utf8(&prompt).unwrap();
        writeln!(keyboard, "{answer}").unwrap();
    }
    screen.read_to_string(&mut shown).unwrap();
    assert_eq!(shown, include_str!("../../java/tests/java/programs/Roulette.out"));
    assert!(game.wait().unwrap().success());
}

#[test]
fn an_endless_program_stops_when_its_reader_goes() {
    let folder = Folder::with("pipe", &[("Main.java", &main_with("while (true) IO.println(1);"))]);
    let mut endless = folder.command("Main.java").stdout(Stdio::piped()).spawn().unwrap();
    drop(endless.stdout.take());
    assert_eq!(endless.wait().unwrap().code(), Some(141));
}

#[test]
fn a_tests_sleep_is_not_waited_for_but_moves_its_clock() {
    let test = "class T { @org.junit.jupiter.api.Test void hour() throws Exception {
        long start = System.currentTimeMillis();
        Thread.sleep(3_600_000);
        assert System.currentTimeMillis() - start >= 3_600_000;
    } }";
    Folder::with("sleep", &[("T.java", test)]).java("--test .").assert(0, "pass T.hour\n", "");
}

#[test]
fn each_test_gets_a_line_and_the_worst_sets_the_status() {
    let passes = r#"@Test public void a() { IO.print("noise"); }"#;
    let refused = "refused T.a  T.java:2  The system property `x` is not supported here. The \
                   program had reached T.java:2.\n";
    for (members, status, out, in_err) in [
        (passes, 0, "pass T.a\n", "noise"),
        ("@Test @Ignore public void a() {}", 0, "skip T.a\n", "1 skipped"),
        (
            r#"@Test public void a() { assert false : "x\ny"; }"#,
            1,
            "fail T.a  T.java:2  x\\ny\n",
            "",
        ),
        (r#"@Test public void a() { System.getProperty("x"); }"#, 98, refused, ""),
        ("", 1, "", "no JUnit tests"),
    ] {
        let text = format!("import org.junit.*;\npublic class T {{ {members} }}");
        Folder::with("junit", &[("T.java", &text)]).java("--test .").assert(status, out, in_err);
    }
}

#[test]
fn ea_turns_assert_on() {
    let folder =
        Folder::with("assertions", &[("Main.java", &main_with("assert args.length > 0;"))]);
    folder.java("Main.java").assert(0, "", "");
    folder.java("--ea Main.java").assert(1, "", "java.lang.AssertionError");
}

#[test]
fn a_broken_file_stops_only_what_needs_it() {
    let test = |class, call| {
        format!("public class {class} {{ @org.junit.Test public void works() {{ {call}; }} }}")
    };
    let files = [
        ("src/Main.java", "void main() { IO.print(Sum.of(1, 2)); }"),
        ("src/Sum.java", "class Sum { static int of(int a, int b) { return a + b; } }"),
        ("src/Half.java", "class Half { int x }"),
        ("src/module-info.java", "module sums {}"),
        ("test/HalfTest.java", &test("HalfTest", "new Half()")),
        ("test/SumTest.java", &test("SumTest", "Sum.of(1, 2)")),
    ];
    let folder = Folder::with("course", &files);
    folder.java(".").assert(0, "3", "");
    folder.java("--check .").assert(97, "", "Half.java:1");
    folder.java("--test .").assert(97, "pass SumTest.works\n", "HalfTest were not run");
}

#[test]
fn a_lone_file_finds_the_files_that_it_names() {
    let main = "package app; import java.util.*; import unused.*;
        class Main { void main() { IO.println(Near.N + far.Far.N + \"\" + new Stack<>()); } }";
    let folder = Folder::with(
        "lone",
        &[
            ("src/app/Main.java", main),
            ("src/app/Near.java", "package app; class Near { static int N = 1; void main() {} }"),
            ("src/app/Unfinished.java", "package app; class Stack { int x }"),
            ("src/far/Far.java", "package far; public class Far { public static int N = Own.N; }"),
            ("src/far/Own.java", "package far; class Own { static int N = 2; }"),
            ("src/unused/Spare.java", "package unused; class Spare {}"),
        ],
    );
    folder.java("src/app/Main.java").assert(0, "3[]\n", "");
    folder.java("--check src/app/Main.java").assert(0, "", "");
    Folder(folder.0.join("src/app")).java("Main.java").assert(0, "3[]\n", "");
}

#[test]
fn the_nearest_copy_of_a_class_is_used_however_the_paths_are_spelt() {
    let hero = |week| format!("class Hero {{ static int WEEK = {week}; }}");
    let main = main_with("IO.print(Hero.WEEK);");
    let files = [("1/Hero.java", &*hero(1)), ("2/Hero.java", &hero(2)), ("2/Main.java", &main)];
    let folder = Folder::with("copies", &files);
    for paths in ["2/Main.java .", "./2/Main.java 1 2", "2/./Main.java ./"] {
        folder.java(paths).assert(0, "2", "");
    }
}

#[test]
fn a_project_in_a_named_folder_finds_its_data_and_resources() {
    let main = "package app; import java.nio.file.*; import java.util.*;
        class Main { void main() throws Exception {
            IO.print(Files.readString(Path.of(\"data.txt\")));
            IO.print(new Scanner(getClass().getResourceAsStream(\"/top.txt\")).next());
            IO.print(Files.readString(Path.of(getClass().getResource(\"near.txt\").toURI())));
            IO.print(getClass().getClassLoader().getResource(\"near.txt\"));
        } }";
    let files = [
        ("course/lab/src/main/java/app/Main.java", main),
        ("course/lab/data.txt", "1"),
        ("course/lab/src/main/resources/top.txt", "2"),
        ("course/lab/src/main/resources/app/near.txt", "3"),
    ];
    Folder::with("resources", &files).java("course").assert(0, "123null", "");
}

#[test]
fn a_file_that_is_not_text_is_refused_by_name() {
    let main = main_with("new ObjectInputStream(new FileInputStream(\"saved.ser\"));");
    let folder = Folder::with("objects", &[("Main.java", &main)]);
    fs::write(folder.0.join("saved.ser"), b"\xac\xed\0\x05\x70").unwrap();
    folder.java("Main.java").assert(
        98,
        "",
        "`saved.ser` is not supported here, because it is not text",
    );
}

#[test]
fn dialogs_are_questions_and_messages() {
    let main = r#"import javax.swing.*;
        void main() {
            String name = JOptionPane.showInputDialog("Name?");
            String age = JOptionPane.showInputDialog("Age?", 18);
            int again = JOptionPane.showConfirmDialog(null, "Again?", "Game", JOptionPane.YES_NO_OPTION);
            JOptionPane.showMessageDialog(null, name + age + again + JOptionPane.showInputDialog("More?"));
        }"#;
    let folder = Folder::with("dialogs", &[("Main.java", main), ("typed", "Ada\n\nmaybe\nn\n")]);
    let typed = fs::File::open(folder.0.join("typed")).unwrap();
    assert_eq!(
        String::from_utf8(folder.command("Main.java").stdin(typed).output().unwrap().stdout)
            .unwrap(),
        "Name? Age? (Enter for 18) [Game] Again?\n  1) Yes\n  2) No\n> \
         Type one of the choices, or its number: More? \nAda181null\n"
    );
}
