//! Checks what a student's own loops printed: one of them, or a whole Driver's run.
//!
//! Each line is read alone (`output_lines`), the lines are cut into a section for each title
//! (`sections`), and each section goes to the judge of its loop.

mod counting;
mod draws;
mod findings;
mod output_lines;
mod runs;
mod sections;
mod slips;
mod titles;
mod triangle;

use counting::ArgumentSource;
use findings::Judged;
use sections::LoopSection;

use super::{Loop, LoopCall};
use crate::{
    random::Seed,
    text::{
        Keyword, listed,
        paste::{self, Outcome, Verdict},
    },
};

/// The most calls that are judged in one paste.
const MOST_CALLS: usize = 100;

/// Checks a paste that should hold this call's output. Other loops' output in it is checked too.
pub(crate) fn check(call: &LoopCall, pasted: &str) -> Verdict {
    check_paste(Some(&call.with_mistakes(&[])), pasted)
}

/// Checks a Driver's output. Where no title gives a call's arguments, those of Run all are tried.
pub(crate) fn check_driver(pasted: &str) -> Verdict {
    check_paste(None, pasted)
}

fn check_paste(chosen: Option<&LoopCall>, pasted: &str) -> Verdict {
    let pasted = &paste::without_colours(pasted);
    if let Some(verdict) = paste::unfit_to_check(pasted) {
        return verdict;
    }
    let lines = output_lines::read(pasted);
    let sections = sections::split(&lines);
    if sections::titles_seem_to_follow(&sections) {
        let finding = "The titles seem to come after their output. Print each one before its call.";
        return paste::crash(pasted).unwrap_or_else(|| Verdict::new(Outcome::Unsure, finding));
    }
    let judged = judge_sections(&sections, chosen, triangle::usual_gap(&lines));

    let mut parts = Vec::new();
    if let Some(crash) = paste::crash(pasted) {
        parts.push(crash);
    }
    if let Some(shortfall) = shortfall(&judged, chosen) {
        parts.push(Verdict::new(Outcome::Unsure, shortfall));
    }
    let absent =
        Loop::CHOICES.iter().filter(|method| judged.iter().all(|call| call.method != **method));
    let absent: Vec<&str> = absent.map(|method| method.keyword()).collect();
    let mut lines_read = Vec::new();
    for call in judged.into_iter().take(MOST_CALLS) {
        lines_read.extend(call.lines);
        parts.push(call.verdict);
    }
    let mut verdict = Verdict::of_parts(parts);
    if chosen.is_none() && !absent.is_empty() {
        verdict.notes.push(format!("Not found, so not checked: {}.", listed(&absent, "and")));
    }
    verdict.notes.extend(paste::account_of_lines(pasted, lines_read));
    verdict
}

fn judge_sections(
    sections: &[LoopSection],
    chosen: Option<&LoopCall>,
    usual_gap: usize,
) -> Vec<Judged> {
    let sample = LoopCall::sample(Loop::Red, Seed(0));
    let (page_call, chosen_section) = match chosen {
        Some(call) if call.method.counts() => (call, section_of(call.method, sections)),
        _ => (&sample, None),
    };
    let mut judged = Vec::new();
    for (index, section) in sections.iter().enumerate() {
        if judged.len() > MOST_CALLS {
            break;
        }
        match section.title.method {
            Some(Loop::Purple) => judged.push(triangle::judge(section, usual_gap)),
            Some(method @ (Loop::Blue | Loop::Orange)) => {
                judged.push(draws::judge(method, section))
            }
            Some(Loop::Red | Loop::Green) | None => {
                let source = if section.title.counting_arguments().is_some() {
                    ArgumentSource::Title
                } else if chosen_section == Some(index) {
                    ArgumentSource::Chosen
                } else {
                    ArgumentSource::Guess
                };
                judged.extend(counting::judge(section, page_call, source, MOST_CALLS));
            }
        }
    }
    judged
}

/// The section that is titled with this loop's name, or else the first untitled one with numbers.
fn section_of(method: Loop, sections: &[LoopSection]) -> Option<usize> {
    let titled = sections.iter().position(|section| section.title.method == Some(method));
    titled.or_else(|| {
        sections.iter().position(|section| section.title.method.is_none() && section.has_values())
    })
}

/// Why the calls that were judged cannot make the paste right, even if each of them is.
fn shortfall(judged: &[Judged], chosen: Option<&LoopCall>) -> Option<String> {
    if judged.len() > MOST_CALLS {
        return Some(format!(
            "Only the first {MOST_CALLS} calls were checked. Paste a shorter run."
        ));
    }
    let has = |method: Loop| judged.iter().any(|call| call.method == method);
    if let Some(call) = chosen
        && !has(call.method)
    {
        let others = format!(
            "The paste has other loops' output, but none was found for {}.",
            call.written()
        );
        return Some(if judged.is_empty() { not_found(call) } else { others });
    }
    if judged.is_empty() {
        return Some("No line looks like the output of red, green or purple.".into());
    }
    if judged.iter().all(|call| call.method.draws()) {
        return Some("The output of random draws cannot show that a loop is right.".into());
    }
    None
}

fn not_found(call: &LoopCall) -> String {
    let first = match call.method {
        Loop::Red | Loop::Green if call.from > call.to => {
            return format!(
                "{0} prints nothing, and nothing here shows that it ran. \
                 Print the title “{0}” before the call, and paste that too.",
                call.written()
            );
        }
        Loop::Red | Loop::Green => call.from.to_string(),
        Loop::Purple => "a".into(),
        Loop::Blue | Loop::Orange => {
            return format!("No line looks like the output of {}.", call.method.keyword());
        }
    };
    format!("No line looks like this loop's output, which begins with “{first}”.")
}

#[cfg(test)]
mod driver_tests;
#[cfg(test)]
mod tests;
