//! `loops-and-luck check`, which `scripts/check` builds and starts.

use std::{
    error::Error,
    fs,
    io::{self, Write},
    panic,
    path::{Path, PathBuf},
};

use grader::check;
use marking::{
    class::{Intake, Submission},
    csv::csv,
    report::Report,
};
use project::decoding::Encoding;
use walkdir::WalkDir;

/// Checks a student's work, or a class's, and writes the verdicts to standard output as CSV.
#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A Java file, a folder or a zip.
    path: PathBuf,
    /// What Java that is not UTF-8 is written in, such as windows-1252.
    #[arg(long, value_name = "NAME", value_parser = crate::encoding_named)]
    encoding: Option<&'static Encoding>,
}

pub(crate) fn exit_status(Arguments { path, encoding }: &Arguments) -> i32 {
    let written =
        verdicts(path, *encoding).and_then(|csv| Ok(io::stdout().write_all(csv.as_bytes())?));
    if let Err(error) = written {
        eprintln!("{}: {error}", path.display());
        return 1;
    }
    0
}

fn verdicts(path: &Path, encoding: Option<&'static Encoding>) -> Result<String, Box<dyn Error>> {
    let path = path.canonicalize()?;
    let mut intake = Intake::new(encoding);
    for entry in WalkDir::new(&path).sort_by_file_name() {
        let entry = entry?;
        let inside = entry.path().strip_prefix(path.parent().unwrap_or(&path))?;
        let name = inside.to_string_lossy().replace('\\', "/");
        if entry.file_type().is_file() && intake.wants(&name, entry.metadata()?.len())? {
            intake.add(&name, &fs::read(entry.path())?)?;
        }
    }
    let submissions = intake.submissions()?;
    Ok(csv(submissions.iter().map(|submission| (&*submission.name, report(submission)))))
}

fn report(submission: &Submission) -> Report {
    match &submission.trouble {
        Some(why) => submission.unjudged(why),
        None => panic::catch_unwind(|| check(&submission.files))
            .unwrap_or_else(|_| submission.unjudged("The checker could not get through it.")),
    }
}
