//! `loops-and-luck check`, which `scripts/check` builds and starts.

use std::{
    collections::BTreeMap,
    error::Error,
    fs,
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
};

use assignments::{BuiltIn, UNRECOGNISED};
use grader::Grader;
use marking::{
    assignment::{Assignment, AssignmentFiles},
    class::{Intake, Submission},
    csv::csv,
    report::Report,
};
use project::decoding::Encoding;
use text::Keyword;
use walkdir::WalkDir;

/// Checks a student's work, or a class's, and writes the verdicts to standard output as CSV.
#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A Java file, a folder or a zip.
    path: PathBuf,
    /// The assignment's folder or zip, or a Maven or Gradle project. Without it, each submission is
    /// marked by the built-in assignment that it answers.
    #[arg(long, value_name = "PATH")]
    assignment: Option<PathBuf>,
    /// What Java that is not UTF-8 is written in, such as windows-1252.
    #[arg(long, value_name = "NAME", value_parser = crate::encoding_named)]
    encoding: Option<&'static Encoding>,
}

type Outcome<T> = Result<T, Box<dyn Error>>;

pub(crate) fn exit_status(arguments: &Arguments) -> i32 {
    let written = verdicts(arguments).and_then(|csv| Ok(io::stdout().write_all(csv.as_bytes())?));
    if let Err(error) = written {
        eprintln!("{error}");
        return 1;
    }
    0
}

fn verdicts(Arguments { path, assignment, encoding }: &Arguments) -> Outcome<String> {
    let chosen = match assignment {
        Some(path) => {
            let assignment = read_assignment(path, *encoding).map_err(about(path))?;
            Some((assignment.title().to_owned(), grader(&assignment).map_err(about(path))?))
        }
        None => None,
    };
    let submissions = read_class(path, *encoding).map_err(about(path))?;
    let mut built_in = BTreeMap::new();
    let mut rows = Vec::new();
    for submission in &submissions {
        let (assignment, report) = match (&chosen, BuiltIn::answered_by(&submission.files)) {
            (Some((title, grader)), _) => (&**title, report(grader, submission)),
            (None, Some(own)) => {
                if !built_in.contains_key(&own) {
                    built_in.insert(own, grader(&own.students_copy())?);
                }
                (own.keyword(), report(&built_in[&own], submission))
            }
            (None, None) => ("", submission.without_assignment(UNRECOGNISED)),
        };
        rows.push((&*submission.name, assignment, report));
    }
    Ok(csv(rows))
}

fn about(path: &Path) -> impl Fn(Box<dyn Error>) -> String {
    move |error| format!("{}: {error}", path.display())
}

fn grader(assignment: &Assignment) -> Outcome<Grader> {
    Grader::new(assignment).map_err(|mistakes| {
        let lines: String = mistakes.iter().map(|mistake| format!("\n{mistake}")).collect();
        format!("Nothing was marked, because the assignment has a mistake.{lines}").into()
    })
}

fn read_assignment(path: &Path, encoding: Option<&'static Encoding>) -> Outcome<Assignment> {
    let mut files = AssignmentFiles::default();
    for (name, path) in files_under(path)? {
        if files.wants(&name, path.metadata()?.len())? {
            files.add(&name, fs::read(path)?)?;
        }
    }
    Ok(files.assignment(encoding)?)
}

fn read_class(path: &Path, encoding: Option<&'static Encoding>) -> Outcome<Vec<Submission>> {
    let mut intake = Intake::new(encoding);
    for (name, path) in files_under(path)? {
        if intake.wants(&name, path.metadata()?.len())? {
            intake.add(&name, &fs::read(path)?)?;
        }
    }
    Ok(intake.submissions()?)
}

/// Each is named from the last part of the path on, as a browser would name it.
fn files_under(path: &Path) -> Outcome<Vec<(String, PathBuf)>> {
    let path = path.canonicalize()?;
    let mut files = Vec::new();
    for entry in WalkDir::new(&path).sort_by_file_name() {
        let entry = entry?;
        let inside = entry.path().strip_prefix(path.parent().unwrap_or(&path))?;
        if entry.file_type().is_file() {
            files.push((inside.to_string_lossy().replace('\\', "/"), entry.into_path()));
        }
    }
    Ok(files)
}

fn report(grader: &Grader, submission: &Submission) -> Report {
    match &submission.trouble {
        Some(why) => grader.unjudged(why),
        None => panic::catch_unwind(AssertUnwindSafe(|| grader.mark(&submission.files)))
            .unwrap_or_else(|_| grader.unjudged("The checker could not get through it.")),
    }
}
