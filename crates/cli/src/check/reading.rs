//! An assignment and a class, from the disk.

use std::{
    fs,
    path::{Path, PathBuf},
};

use marking::{
    assignment::{Assignment, AssignmentFiles},
    class::{Class, Intake, Layout, UnclearLayout},
};
use project::decoding::Encoding;
use text::{Keyword, listed};
use walkdir::WalkDir;

use super::Outcome;

pub(super) fn assignment(path: &Path, encoding: Option<&'static Encoding>) -> Outcome<Assignment> {
    let mut files = AssignmentFiles::default();
    for (name, path) in files_under(path)? {
        if files.wants(&name, path.metadata()?.len())? {
            files.add(&name, fs::read(path)?)?;
        }
    }
    Ok(files.assignment(encoding)?)
}

pub(super) fn class(
    path: &Path,
    encoding: Option<&'static Encoding>,
    layout: Option<Layout>,
) -> Outcome<Class> {
    let mut intake = Intake::new(encoding);
    for (name, path) in files_under(path)? {
        if intake.wants(&name, path.metadata()?.len())? {
            intake.add(&name, &fs::read(path)?)?;
        }
    }
    let download = intake.download()?;
    let layout =
        layout.map_or_else(|| download.layout(), Ok).map_err(|UnclearLayout(layouts)| {
            let flag = |own: &Layout| {
                format!("--layout {} ({})", own.keyword(), own.label().to_lowercase())
            };
            let flags: Vec<_> = layouts.iter().map(flag).collect();
            format!("It is not clear whose each file is. Say which with {}.", listed(&flags, "or"))
        })?;
    Ok(download.class(layout)?)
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
