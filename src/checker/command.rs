//! The class check, for a terminal.

use std::{error::Error, fs, panic, path::Path};

use walkdir::WalkDir;

use super::{class::Intake, judge, marks::Marks};

/// The CSV for a file, a folder or a zip.
pub fn check_path(path: &Path) -> Result<String, Box<dyn Error>> {
    let path = path.canonicalize()?;
    let mut intake = Intake::default();
    for entry in WalkDir::new(&path).sort_by_file_name() {
        let entry = entry?;
        let inside = entry.path().strip_prefix(path.parent().unwrap_or(&path))?;
        let name = inside.to_string_lossy().replace('\\', "/");
        if entry.file_type().is_file() && intake.wants(&name, entry.metadata()?.len())? {
            intake.add(&name, &fs::read(entry.path())?)?;
        }
    }
    let mut marks = Marks::new(intake.submissions()?);
    while let Some(row) = marks.next_row() {
        let (submission, report) = &mut marks.rows[row];
        let judged = panic::catch_unwind(|| judge::check(&submission.files));
        *report = Some(judged.unwrap_or_else(|_| submission.unjudged("The checker failed on it.")));
    }
    Ok(marks.csv())
}
