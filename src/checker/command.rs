//! The class check, for a terminal.

use std::{error::Error, fs, panic, path::Path};

use walkdir::WalkDir;

use super::{
    class::{Intake, Submission},
    csv::csv,
    judge,
    report::Report,
};
use crate::source_text::decoding::Encoding;

/// The CSV for a file, a folder or a zip.
pub fn check_path(
    path: &Path,
    encoding: Option<&'static Encoding>,
) -> Result<String, Box<dyn Error>> {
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
        None => panic::catch_unwind(|| judge::check(&submission.files))
            .unwrap_or_else(|_| submission.unjudged("The checker could not get through it.")),
    }
}
