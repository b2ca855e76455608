//! Programs whose output was recorded from JDK 25, by `scripts/compare-java --record`.

use std::path::Path;

use include_dir::{Dir, File, include_dir};
use java::SourceFile;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::generator;
use crate::running::Trial;

// They are embedded because a browser has no files.
static PROGRAMS: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/java/programs");
static GENERATED: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/java/generated");

/// Every `Name.java`, and every folder.
pub(crate) fn programs() -> Vec<Trial> {
    let singles = PROGRAMS.files().filter(|file| is_java(file));
    let singles = singles.map(|file| trial(file.path(), vec![file]));
    singles.chain(PROGRAMS.dirs().map(|folder| trial(folder.path(), files_under(folder)))).collect()
}

fn trial(path: &Path, files: Vec<&File>) -> Trial {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let named = |file: &&File| {
        let inside = file.path().strip_prefix(name).unwrap_or(file.path());
        (inside.to_str().unwrap().to_owned(), file.contents_utf8().unwrap().to_owned())
    };
    let sources = files.iter().filter(|file| is_java(file)).map(named);
    let beside = |extension| text(&PROGRAMS, name, extension).unwrap_or_default();
    Trial {
        name: name.to_owned(),
        sources: sources.map(|(path, text)| SourceFile::new(path, text)).collect(),
        files: files.iter().filter(|file| !is_java(file)).map(named).collect(),
        arguments: beside("args").lines().map(str::to_owned).collect(),
        input: beside("in").to_owned(),
    }
}

fn is_java(file: &File) -> bool {
    file.path().extension().is_some_and(|extension| extension == "java")
}

pub(crate) fn files_under<'a>(folder: &'a Dir) -> Vec<&'a File<'a>> {
    folder.files().chain(folder.dirs().flat_map(files_under)).collect()
}

fn text<'a>(folder: &'a Dir, name: &str, extension: &str) -> Option<&'a str> {
    folder.get_file(format!("{name}.{extension}"))?.contents_utf8()
}

fn matches_record(trial: &Trial, records: &Dir) -> Result<(), String> {
    let expected = text(records, &trial.name, "out").ok_or("its output was never recorded")?;
    let expected_status = text(records, &trial.name, "status").unwrap_or("0").trim();
    let (output, status) = trial.run()?;
    if output != expected {
        let mut theirs = expected.split('\n');
        let mut ours = output.split('\n');
        let mut pairs = (1..).map(|line| (line, theirs.next(), ours.next()));
        let (line, theirs, ours) = pairs.find(|(_, theirs, ours)| theirs != ours).unwrap();
        return Err(format!("line {line} of the output\n  JDK:  {theirs:?}\n  ours: {ours:?}"));
    }
    if status.to_string() != expected_status {
        return Err(format!("the exit status is {status}, not {expected_status}"));
    }
    Ok(())
}

fn assert_all_match(trials: &[Trial], records: &Dir) {
    assert!(!trials.is_empty());
    let fault = |trial: &Trial| {
        matches_record(trial, records).err().map(|fault| format!("{}: {fault}\n", trial.name))
    };
    let faults: String = trials.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn written_programs_behave_as_on_the_jdk() {
    assert_all_match(&programs(), &PROGRAMS);
}

/// After a change to the generator, write these seeds' programs to `tests/java/generated` with the
/// example `java_programs`, record them, and delete the sources again.
#[test]
fn generated_programs_behave_as_on_the_jdk() {
    let expressions = (0..8).map(generator::expressions::program);
    let programs = expressions.chain((0..12).map(generator::classes::program));
    let trials: Vec<_> = programs.map(|(name, text)| Trial::of(&name, &text)).collect();
    assert_all_match(&trials, &GENERATED);
}
