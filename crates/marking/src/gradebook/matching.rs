//! Which row of a sheet is each student's. Where there is any doubt, none is.

use std::collections::BTreeMap;

use super::sheet::{Sheet, Site, participant};
use crate::class::Submission;

/// For each submission, its row.
pub(super) fn rows_of(sheet: &Sheet, submissions: &[&Submission]) -> Vec<Option<usize>> {
    let mut by_id = BTreeMap::<String, Vec<usize>>::new();
    let mut by_name = BTreeMap::<String, Vec<usize>>::new();
    for row in sheet.top + 1..sheet.rows.len() {
        let (ids, name) = student(sheet, row);
        ids.into_iter()
            .filter(|id| !id.is_empty())
            .for_each(|id| add(&mut by_id, id.to_lowercase(), row));
        spellings(&name).into_iter().for_each(|spelling| add(&mut by_name, spelling, row));
    }
    let row_of = |submission: &&Submission| {
        let found = |index: &'_ BTreeMap<String, Vec<usize>>, key: &str| {
            index.get(key).cloned().unwrap_or_default()
        };
        let named = found(&by_name, &words(&submission.name).concat());
        // Brightspace's zip has a number that its sheet lacks. A folder may be named by a student's.
        let id =
            Some(&submission.id).filter(|id| !id.is_empty() && sheet.site != Site::Brightspace);
        match (&found(&by_id, &id.unwrap_or(&submission.name).to_lowercase())[..], &named[..]) {
            (&[row], named) => (named.is_empty() || named.contains(&row)).then_some(row),
            ([], &[row]) => Some(row),
            _ => None,
        }
    };
    let rows: Vec<_> = submissions.iter().map(row_of).collect();
    let mut claims = BTreeMap::<usize, usize>::new();
    rows.iter().flatten().for_each(|&row| *claims.entry(row).or_default() += 1);
    rows.into_iter().map(|row| row.filter(|row| claims[row] == 1)).collect()
}

fn add(index: &mut BTreeMap<String, Vec<usize>>, key: String, row: usize) {
    let rows = index.entry(key).or_default();
    if rows.last() != Some(&row) {
        rows.push(row);
    }
}

/// What a row knows its student by, and their name.
fn student(sheet: &Sheet, row: usize) -> (Vec<&str>, String) {
    let cell = |heading| sheet.cell(row, sheet.column(heading));
    match sheet.site {
        Site::Moodle => (
            participant(sheet.cell(row, Some(0))).into_iter().collect(),
            sheet.cell(row, Some(1)).into(),
        ),
        Site::Canvas => {
            (["ID", "SIS User ID", "SIS Login ID"].map(cell).into(), cell("Student").into())
        }
        Site::Brightspace => (
            ["OrgDefinedId", "Username"]
                .map(|heading| cell(heading).trim_start_matches('#'))
                .into(),
            format!("{} {}", cell("First Name"), cell("Last Name")),
        ),
    }
}

fn words(name: &str) -> Vec<String> {
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// With no spaces, and with the family name first or last.
fn spellings(name: &str) -> Vec<String> {
    let words = words(name);
    (0..words.len()).map(|at| [&words[at..], &words[..at]].concat().concat()).collect()
}
