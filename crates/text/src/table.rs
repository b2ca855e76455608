//! Figures in rows and columns, ready to show.

use crate::csv::csv_row;

/// The first cell of each row heads that row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextTable {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl TextTable {
    pub fn new(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> TextTable {
        TextTable {
            headings: headings.iter().map(ToString::to_string).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    /// For a table in which no cell holds anything that a user typed.
    pub fn csv(&self) -> String {
        std::iter::once(&self.headings).chain(&self.rows).map(|row| csv_row(row)).collect()
    }
}
