//! Rows for a spreadsheet.

/// One row, with its line end.
pub fn csv_row(cells: &[impl AsRef<str>]) -> String {
    let cells: Vec<_> = cells.iter().map(|cell| escaped(cell.as_ref())).collect();
    cells.join(",") + "\r\n"
}

/// Some spreadsheets split at a semicolon or a tab, so those are quoted too.
fn escaped(cell: &str) -> String {
    if cell.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell.to_owned()
    }
}

/// For a user's text. An apostrophe keeps a spreadsheet from taking it for a formula.
pub fn never_a_formula(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{text}")
}
