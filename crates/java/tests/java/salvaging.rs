//! Running what compiles of a program that has errors.

use java::{GapExtent, Options, Run, SourceFile, Status, Stream, salvage};

/// What a `main` that calls `A.sound()` and then `A.other()` prints, how it ends, and the gaps.
fn run(class: &str) -> (String, Status, Vec<GapExtent>) {
    let main = "class Main { static void main() { A.sound(); A.other(); } }";
    let sound = "static void sound() { System.out.print(\"sound\"); }";
    let files = [("Main.java", main), ("A.java", &class.replace("SOUND", sound))];
    let salvage = salvage(files.map(|(name, text)| SourceFile::new(name, text)).into());
    let mut run = Run::new(&salvage.compilation.program.unwrap(), Options::default());
    run.start_main("Main", &[]).unwrap();
    let status = run.resume(1_000_000);
    let extents = salvage.gaps.into_iter().map(|gap| gap.extent).collect();
    (run.take_output().text(Stream::Out), status, extents)
}

#[test]
fn an_error_of_any_stage_costs_only_its_method() {
    for body in ["int x = 1", "é;", "\"é\n", "int x = \"\";", "int x; x++;", "return; ;;{}", "/* "]
    {
        let (printed, status, gaps) =
            run(&format!("class A {{ static void other() {{\n{body}\n}}\nSOUND }}"));
        assert_eq!(
            (&*printed, &gaps[..]),
            ("sound", &[GapExtent::Body("other".into())][..]),
            "{body}"
        );
        assert!(
            matches!(status, Status::Unsupported(why) if why.starts_with("A.java:2 ")),
            "{body}"
        );
    }
}

#[test]
fn a_body_that_was_left_out_cannot_be_caught() {
    let class =
        "class A { SOUND static void other() { try { new B(); } catch (Throwable all) {} } }
        class B extends Exception { final int n; B() { super(1, 2, 3); } }";
    assert!(matches!(run(class).1, Status::Unsupported(_)));
}

#[test]
fn a_declaration_takes_its_users_with_it() {
    let (printed, _, gaps) =
        run("class A { static Lisst l; SOUND static void other() { l.add(1); } }");
    assert_eq!(printed, "sound");
    assert_eq!(gaps, [GapExtent::Declaration, GapExtent::Body("other".into())]);
    assert_eq!(run("class A { SOUND").2, [GapExtent::File, GapExtent::Body("main".into())]);
}

#[test]
fn a_wrong_file_name_is_noted_and_passed_over() {
    let (printed, status, gaps) =
        run("class A extends B { SOUND } public class B { static void other() {} }");
    assert_eq!(
        (&*printed, status, gaps),
        ("sound", Status::Finished(None), vec![GapExtent::FileName])
    );
}
