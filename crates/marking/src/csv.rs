//! Reports as a spreadsheet's rows.

use text::csv::{csv_row, never_a_formula};

use crate::report::Report;

/// Each report comes after the names of its submission and its assignment.
pub fn csv<'r>(reports: impl IntoIterator<Item = (&'r str, &'r str, Report)>) -> String {
    // The byte-order mark tells a spreadsheet that the names are UTF-8.
    let mut text = "\u{feff}submission,assignment,check,result,detail,points,out_of\r\n".to_owned();
    for (name, assignment, report) in reports {
        for finding in &report.findings {
            let detail = finding.detail.replace('`', "");
            let points = finding.points().map(|points| points.to_string()).unwrap_or_default();
            let out_of = finding.worth.to_string();
            let cells = [
                name,
                assignment,
                &finding.check,
                finding.verdict.word(),
                &detail,
                &points,
                &out_of,
            ];
            text += &csv_row(&cells.map(never_a_formula));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::{Finding, Points, Verdict};

    #[test]
    fn names_stay_text_and_an_unsure_is_not_a_zero() {
        let finding = |verdict| Finding {
            worth: Points(250),
            ..Finding::plain("a", verdict, "-1, \"so\"".into())
        };
        let findings = [Verdict::Pass, Verdict::Fail, Verdict::Unsure].map(finding).into();
        let text = csv([("=É+1", "Lab", Report { findings })]);
        let lines: Vec<_> = text.split("\r\n").collect();
        assert_eq!(lines[1], "'=É+1,Lab,a,pass,\"'-1, \"\"so\"\"\",2.5,2.5");
        assert!(lines[2].ends_with(",0,2.5") && lines[3].ends_with("\",,2.5"));
    }
}
