//! Grades, in the forms that course sites take.

mod filling;
mod gradescope;
mod matching;
mod sheet;

pub use filling::{FilledSheet, SheetTrouble};
pub use gradescope::gradescope_json;
use text::csv::{csv_row, never_a_formula};

use crate::markbook::Markbook;

impl Markbook {
    /// A row for each student. An open grade has no points.
    pub fn grades_csv(&self) -> String {
        let mut text = "\u{feff}student,id,late,points,out_of,status,comment\r\n".to_owned();
        for row in &self.rows {
            let grade = self.grade(row);
            let cells = [
                &*row.submission.name,
                &row.submission.id,
                if row.submission.is_late { "yes" } else { "" },
                &grade.points().map(|points| points.to_string()).unwrap_or_default(),
                &grade.out_of.to_string(),
                if grade.open == 0 { "settled" } else { "open" },
                &row.marks.comment,
            ];
            text += &csv_row(&cells.map(never_a_formula));
        }
        text
    }
}
