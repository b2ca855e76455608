//! Judges the output of `purple`.

use super::{
    findings::{
        FirstDifference, Judged, LABELS_LEFT_OUT, RUN_TOGETHER, SEVERAL_A_LINE, diagnosis, matches,
    },
    output_lines::OutputLine,
    sections::LoopSection,
};
use crate::{
    loops::{ALPHABET, Loop, Mistake, purple},
    text::paste::{Outcome, Verdict},
};

/// A run of letters, after the number of its line.
type TriangleRow<'a> = (usize, &'a str);

/// The most blank lines that the paste has above any value but `a`. As many above `a` are then the
/// Driver's own spacing, or came with the copying.
pub(super) fn usual_gap(lines: &[OutputLine]) -> usize {
    let is_value = |line: &&OutputLine| {
        !line.numbers().is_empty() || line.letters().iter().any(|word| word.len() > 1)
    };
    lines.iter().filter(is_value).map(|line| line.blanks_above).max().unwrap_or(0)
}

pub(super) fn judge(section: &LoopSection, usual_gap: usize) -> Judged {
    let lines = letter_lines(section);
    let rows: Vec<TriangleRow> = lines
        .iter()
        .flat_map(|line| line.letters().iter().map(|&word| (line.number, word)))
        .collect();
    let Some(first) = lines.first() else {
        let finding = "No letters follow the title of purple(), which begins with “a”.";
        return Judged {
            method: Loop::Purple,
            lines: Vec::new(),
            verdict: Verdict::new(Outcome::Unsure, finding),
        };
    };

    let mut verdict = judge_rows(&rows);
    if rows[0].1 == "a" && first.blanks_above > usual_gap {
        let blank = judge_blank_line(first, section);
        verdict = if verdict.outcome == Outcome::Right {
            blank
        } else {
            Verdict::of_parts(vec![blank, verdict])
        };
    }
    if !first.label.is_empty() {
        verdict.notes.push(LABELS_LEFT_OUT.into());
    }
    if lines.len() < rows.len() {
        verdict.notes.push(SEVERAL_A_LINE.into());
    }
    Judged { method: Loop::Purple, lines: lines.iter().map(|line| line.number).collect(), verdict }
}

/// Beside bare rows, `Alphabet: abc…` is a title, but `Purple: a` holds the first row.
fn letter_lines<'a>(section: &LoopSection<'a>) -> Vec<&'a OutputLine<'a>> {
    let mut lines: Vec<_> =
        section.lines.iter().filter(|line| !line.letters().is_empty()).collect();
    if lines.iter().any(|line| line.label.is_empty()) {
        lines.retain(|line| line.label.is_empty() || line.letters() == ["a"]);
    }
    lines
}

fn judge_blank_line(first: &OutputLine, section: &LoopSection) -> Verdict {
    let blank = first.number - 1;
    let opens_paste = first.blanks_above == blank;
    let is_under_title = section.lines[0].number < first.number;
    if !opens_paste && !is_under_title {
        let finding = format!(
            "Line {blank} is blank. If purple printed it, its loop starts one too early. \
             If not, take it out and check again."
        );
        return Verdict::new(Outcome::Unsure, finding);
    }
    let finding = format!(
        "Line {blank} is blank, and should be “a”. If purple did not print that line, take it out."
    );
    let mut verdict = Verdict::new(Outcome::Wrong, finding);
    verdict.findings.push(diagnosis(Mistake::BlankLine));
    verdict
}

fn judge_rows(rows: &[TriangleRow]) -> Verdict {
    let printout = purple();
    let right = printout.lines();
    // A Driver may call purple more than once.
    let Some((call, difference)) =
        rows.chunks(right.len()).enumerate().find_map(|(index, call)| {
            if index > 0 && (call.len() == 1 || call[0].1 != "a") {
                return Some((call, FirstDifference::Extra { line: call[0].0, found: call[0].1 }));
            }
            Some((call, first_difference(call, right)?))
        })
    else {
        return matches("purple()", rows.len());
    };
    if is_another_layout(rows, right) {
        let finding = "The whole alphabet is there, but not as the triangle a, ab, abc that this page prints. \
                       Compare it with your assignment's sample.";
        return Verdict::new(Outcome::Unsure, finding);
    }
    let mut verdict = Verdict::new(Outcome::Wrong, difference.sentence());
    match difference {
        FirstDifference::Missing { .. } if call.len() + 1 == right.len() => {
            verdict.findings.push(diagnosis(Mistake::LessThan))
        }
        FirstDifference::Other { found, due, .. } if found.eq_ignore_ascii_case(&due) => {
            verdict.findings.push("The letters should be small, not capitals.".into());
        }
        FirstDifference::Other { found, .. } if found.starts_with("aab") => {
            verdict.findings.push(RUN_TOGETHER.into())
        }
        FirstDifference::Extra { .. } => verdict
            .findings
            .push("The alphabet has 26 letters, so the loop should make 26 passes.".into()),
        _ => {}
    }
    verdict
}

fn first_difference<'a>(rows: &[TriangleRow<'a>], right: &[String]) -> Option<FirstDifference<'a>> {
    if let Some((&(line, found), due)) =
        rows.iter().zip(right).find(|((_, found), due)| found != due)
    {
        return Some(FirstDifference::Other { line, found, due: due.clone() });
    }
    Some(FirstDifference::Missing {
        after_line: rows.last()?.0,
        due: right.get(rows.len())?.clone(),
    })
}

/// The assignment asks only for the alphabet, so a plain or a shrinking one may be what was set.
fn is_another_layout(rows: &[TriangleRow], right: &[String]) -> bool {
    let words = || rows.iter().map(|(_, word)| *word);
    let letters: String = words().collect();
    let is_spaced_triangle = words().all(|word| word.len() == 1) && letters == right.concat();
    let is_triangle_there_and_back = rows.len() + 1 >= 2 * right.len() && words().eq(words().rev());
    letters == ALPHABET
        || is_spaced_triangle
        || is_triangle_there_and_back
        || words().rev().eq(right)
        || words().eq((0..ALPHABET.len()).map(|start| &ALPHABET[start..]))
}
