//! Reports as a spreadsheet's rows.

use super::report::{Finding, Report, Verdict};
use crate::text::Keyword;

pub(crate) fn csv<'r>(reports: impl IntoIterator<Item = (&'r str, Report)>) -> String {
    // The byte-order mark tells a spreadsheet that the names are UTF-8.
    let mut text = "\u{feff}submission,assignment,check,result,detail\r\n".to_owned();
    for (name, report) in reports {
        let assignment = report.assignment.map_or("", Keyword::keyword);
        for Finding { check, verdict, detail, .. } in &report.findings {
            let cells = [name, assignment, check, verdict.word(), &detail.replace('`', "")];
            text += &(cells.map(cell).join(",") + "\r\n");
        }
    }
    text
}

/// An apostrophe keeps a spreadsheet from taking the text for a formula.
fn cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    match text.contains([',', ';', '"', '\t', '\r', '\n']) {
        true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
        false => format!("{guard}{text}"),
    }
}

impl Verdict {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Verdict::Pass => "pass",
            Verdict::Fail => "fail",
            Verdict::Unsure => "unsure",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_details_stay_text_in_the_csv() {
        let report = Report::blocked(None, Verdict::Fail, "-1, \"so\"".into());
        let lines: Vec<_> = csv([("=É+1", report)]).split("\r\n").map(String::from).collect();
        assert_eq!(lines[1], "'=É+1,,compiles,fail,\"'-1, \"\"so\"\"\"");
    }
}
