//! What the library does that a recording from the JDK cannot show.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::running::Trial;

fn trial(statements: &str) -> Trial {
    Trial::of(
        "Main",
        &format!("import java.util.*; void main() throws Exception {{ {statements} }}"),
    )
}

#[test]
fn what_cannot_be_done_exactly_is_refused_by_name() {
    let cases = [
        (r#""a".matches("(?<=a+)a")"#, "lookbehind of no fixed limit"),
        (r#""a".repeat(60).matches("(?=a)(a|aa)+b")"#, "steps"),
        (r#"String.format("%tY", java.time.Year.of(1))"#, "dates and times"),
        (r#"java.time.format.DateTimeFormatter.ofPattern("QQ")"#, "`QQ`"),
        (
            "new LinkedList<>(List.of(1)) { int run() { stream().forEach(this::add); return 0; } }.run()",
            "while a stream reads it",
        ),
        (r#""aa".matches("(a*)*")"#, "can match nothing"),
        (r#""😀".split("x*")"#, "surrogate pair"),
        (r#""a".matches("(".repeat(5000))"#, "nesting more than 20 deep"),
        (r#""a".matches("a".repeat(10_001))"#, "more than 10000 bytes"),
        (r#""a".matches("((a{999}){999}){999}")"#, "so much to match"),
        (r#"String.format("%tY", 0L)"#, "dates and times"),
        (r#"String.format(Locale.of("sv"), "%f", 1.5)"#, "locale `sv`"),
        (r#"new java.io.PrintStream(System.out) {}.printf("a")"#, "subclass of PrintStream"),
        (
            "new Hashtable<String, String>() { public int size() { return 0; } }",
            "Overriding `size`",
        ),
        (
            "new ObjectInputStream(new ByteArrayInputStream(new byte[] {-84, -19, 0, 5}))",
            "objects that a real JVM wrote",
        ),
        (r#"new SimpleDateFormat("ww")"#, "`w`"),
        ("java.math.BigInteger.TEN.pow(2_000_000_000)", "630,000 digits"),
    ];
    for (expression, name) in cases {
        let sentence = trial(&format!("IO.println({expression});")).run().expect_err(expression);
        assert!(sentence.contains(name), "{expression}: {sentence}");
        assert!(sentence.contains("Main.java:1"), "{expression}: {sentence}");
    }
}

#[test]
fn a_string_too_large_for_the_heap_is_an_error_that_can_be_caught() {
    let huge = [
        r#""x".repeat(2_000_000_000)"#,
        r#"String.format("%2000000000d", 1)"#,
        r#"String.format("%.2f", new java.math.BigDecimal("1E+2000000000"))"#,
        r#""x".repeat(100_000).replace("x", "y".repeat(100_000))"#,
    ];
    for expression in huge {
        let statements = format!(
            r#"try {{ {expression}; }} catch (OutOfMemoryError e) {{ IO.print("full"); }}"#
        );
        assert_eq!(trial(&statements).run(), Ok(("full".to_owned(), 0)), "{expression}");
    }
}

#[test]
fn each_scanner_takes_only_the_line_that_it_needs() {
    let statements = "Scanner first = new Scanner(System.in), second = new Scanner(System.in);
        IO.print(first.next() + second.next() + first.next() + IO.readln());";
    let trial = Trial { input: "a b\nc\nd\n".to_owned(), ..trial(statements) };
    assert_eq!(trial.run(), Ok(("acbd".to_owned(), 0)));
}

#[test]
fn files_are_also_found_by_their_absolute_paths() {
    let statements = r#"var file = new java.io.File(System.getProperty("user.dir") + "/data/a.txt");
        IO.print(new Scanner(file).next() + new java.io.File("data").getAbsoluteFile().isDirectory());
        IO.print(new java.io.File("/data/a.txt").exists());"#;
    let files = vec![("data/a.txt".to_owned(), "found".to_owned())];
    assert_eq!(Trial { files, ..trial(statements) }.run(), Ok(("foundtruefalse".to_owned(), 0)));
}

#[test]
fn a_null_that_the_library_meets_is_blamed_on_the_call() {
    let cases = [
        (r#"Arrays.sort(new String[] {"b", null, "a"})"#, "`sort` met a null"),
        (r#""a".contains(null)"#, "`contains` met a null"),
        (r#""a".concat(null)"#, "`concat` met a null"),
    ];
    for (call, start) in cases {
        let statements = format!(
            "try {{ {call}; }} catch (NullPointerException e) {{ IO.print(e.getMessage()); }}"
        );
        let (message, _) = trial(&statements).run().unwrap();
        assert!(message.starts_with(start), "{call}: {message}");
    }
}

#[test]
fn subclasses_of_random_with_no_seed_draw_different_numbers() {
    let statements = "IO.print(new Random() {}.nextLong() == new Random() {}.nextLong());";
    assert_eq!(trial(statements).run(), Ok(("false".to_owned(), 0)));
}

/// Drafts keep the files that their programs wrote.
#[test]
fn objects_written_in_format_1_read_back() {
    let source = r#"
        class Pet implements Serializable {
            static final long serialVersionUID = 3;
            int age;
            List<String> names;
        }"#;
    let written = "Objects written by Loops & Luck, format 1\\nobject Pet\\nversion 3\\nfield age\\n\
        Integer 4\\nfield names\\ncollection ArrayList\\nnull \\nsize 2\\nString R\\\\00e9x\\nsame 3\\nend \\n";
    let main = format!(
        r#"import java.io.*; import java.util.*; {source}
        class Main {{ void main() throws Exception {{
            Pet pet = (Pet) new ObjectInputStream(new ByteArrayInputStream("{written}".getBytes())).readObject();
            IO.print(pet.age + " " + pet.names);
        }} }}"#
    );
    assert_eq!(Trial::of("Main", &main).run(), Ok(("4 [Réx, Réx]".to_owned(), 0)));
}
