//! Reports as a spreadsheet's rows.

use text::{
    Keyword,
    csv::{csv_row, never_a_formula},
};

use crate::report::{Finding, Report, Verdict};

pub fn csv<'r>(reports: impl IntoIterator<Item = (&'r str, Report)>) -> String {
    // The byte-order mark tells a spreadsheet that the names are UTF-8.
    let mut text = "\u{feff}submission,assignment,check,result,detail\r\n".to_owned();
    for (name, report) in reports {
        let assignment = report.assignment.map_or("", Keyword::keyword);
        for Finding { check, verdict, detail, .. } in &report.findings {
            let cells = [name, assignment, check, verdict.word(), &detail.replace('`', "")];
            text += &csv_row(&cells.map(never_a_formula));
        }
    }
    text
}

impl Verdict {
    pub fn word(self) -> &'static str {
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
