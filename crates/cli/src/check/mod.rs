//! `loops-and-luck check`, which `scripts/check` builds and starts.

mod reading;

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
};

use assignments::{BuiltIn, UNRECOGNISED};
use grader::Grader;
use indicatif::ParallelProgressIterator;
use marking::{
    assignment::Assignment,
    class::{Class, Layout, Submission},
    gradebook::gradescope_json,
    markbook::{Markbook, Row},
    report::Report,
};
use project::decoding::Encoding;
use rayon::prelude::*;
use text::{InputError, Keyword, counted};

/// As much as the main thread has, which the compiler's limit on nesting counts on.
const STACK_BYTES: usize = 8 << 20;

/// Checks a student's work, or a class's, and writes the verdicts to standard output.
#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A Java file, a folder or a zip.
    path: PathBuf,
    /// The assignment's folder or zip, or a Maven or Gradle project. Without it, each submission is
    /// marked by the built-in assignment that it answers.
    #[arg(long, value_name = "PATH")]
    assignment: Option<PathBuf>,
    /// How the class is laid out: moodle, brightspace, blackboard, canvas, flat, folders, sections
    /// or one. Without it, this is worked out.
    #[arg(long, value_name = "NAME", value_parser = layout_named)]
    layout: Option<Layout>,
    #[arg(long, value_enum, default_value_t = Format::Csv)]
    format: Format,
    /// What Java that is not UTF-8 is written in, such as windows-1252.
    #[arg(long, value_name = "NAME", value_parser = crate::encoding_named)]
    encoding: Option<&'static Encoding>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A row for each check of each student.
    Csv,
    /// A row for each student.
    Grades,
    /// The results.json of one submission.
    Gradescope,
}

type Outcome<T> = Result<T, Box<dyn Error>>;

fn layout_named(name: &str) -> Result<Layout, InputError> {
    Layout::from_keyword(name)
}

pub(crate) fn exit_status(arguments: &Arguments) -> i32 {
    let written = verdicts(arguments).and_then(|text| Ok(io::stdout().write_all(text.as_bytes())?));
    if let Err(error) = written {
        eprintln!("{error}");
        return 1;
    }
    0
}

fn verdicts(
    Arguments { path, assignment, layout, format, encoding }: &Arguments,
) -> Outcome<String> {
    let chosen = match assignment {
        Some(path) => {
            let assignment = reading::assignment(path, *encoding).map_err(about(path))?;
            Some((assignment.title().to_owned(), grader(&assignment).map_err(about(path))?))
        }
        None => None,
    };
    let layout = layout.or((*format == Format::Gradescope).then_some(Layout::One));
    let class = reading::class(path, *encoding, layout).map_err(about(path))?;
    describe(&class);
    let markbook =
        Markbook { rows: mark(class.submissions, chosen.as_ref())?, ..Markbook::default() };
    Ok(match (format, &markbook.rows[..]) {
        (Format::Csv, _) => markbook.csv(),
        (Format::Grades, _) => markbook.grades_csv(),
        (Format::Gradescope, [Row { report: Some(report), .. }]) => gradescope_json(report),
        (Format::Gradescope, _) => {
            return Err("Gradescope's results are for one submission.".into());
        }
    })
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

/// On standard error, which leaves standard output to the verdicts.
fn describe(class: &Class) {
    const MOST_NAMED: usize = 3;
    eprintln!("{}.", class.reading());
    for Submission { name, notes, .. } in &class.submissions {
        notes.iter().for_each(|note| eprintln!("{name}: {note}"));
    }
    for (reason, paths) in class.set_aside_by_reason() {
        paths.iter().take(MOST_NAMED).for_each(|path| eprintln!("Set aside: {path} {reason}."));
        if paths.len() > MOST_NAMED {
            eprintln!(
                "Set aside: {} for that reason.",
                counted(paths.len() - MOST_NAMED, "more file")
            );
        }
    }
}

fn mark(submissions: Vec<Submission>, chosen: Option<&(String, Grader)>) -> Outcome<Vec<Row>> {
    let answered = |own: &Submission| BuiltIn::answered_by(&own.files).filter(|_| chosen.is_none());
    let mut built_in = BTreeMap::new();
    for own in submissions.iter().filter_map(answered).collect::<BTreeSet<_>>() {
        built_in.insert(own, (own.keyword().to_owned(), grader(&own.students_copy())?));
    }
    let row = |submission: Submission| {
        let (assignment, report) = match chosen.or_else(|| built_in.get(&answered(&submission)?)) {
            Some((name, grader)) => (name.clone(), report(grader, &submission)),
            None => (String::new(), submission.without_assignment(UNRECOGNISED)),
        };
        Row { report: Some(report), ..Row::new(submission, assignment) }
    };
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?;
    Ok(pool.install(|| submissions.into_par_iter().progress().map(row).collect()))
}

fn report(grader: &Grader, submission: &Submission) -> Report {
    match &submission.trouble {
        Some(why) => grader.unjudged(why),
        None => panic::catch_unwind(AssertUnwindSafe(|| grader.mark(&submission.files)))
            .unwrap_or_else(|_| grader.unjudged("The checker could not get through it.")),
    }
}
