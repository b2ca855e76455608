//! Cuts a paste into the output of each loop, by its titles and, failing those, by its looks.

use super::{
    output_lines::{LineContent, OutputLine},
    titles::LoopTitle,
};
use crate::{loops::Loop, text::paste::mentions};

pub(super) struct LoopSection<'a> {
    /// Empty where the paste does not say, and the lines may be `red`'s or `green`'s.
    pub(super) title: LoopTitle,
    pub(super) lines: &'a [OutputLine<'a>],
}

impl LoopSection<'_> {
    pub(super) fn has_values(&self) -> bool {
        self.lines.iter().any(has_values)
    }
}

/// How far the section that is being read has got.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SectionStage {
    Titles,
    Values,
    /// A sentence was taken for a loop's whole output, so the next line starts afresh.
    Over,
}

pub(super) fn split<'a>(lines: &'a [OutputLine<'a>]) -> Vec<LoopSection<'a>> {
    let mut sections = Vec::new();
    let (mut start, mut title, mut stage) = (0, LoopTitle::default(), SectionStage::Titles);
    for (index, line) in lines.iter().enumerate() {
        let mut start_section = |next_title: LoopTitle, title: &mut LoopTitle| {
            sections.push(LoopSection { title: *title, lines: &lines[start..index] });
            (start, *title) = (index, next_title);
        };
        if stage == SectionStage::Over {
            start_section(LoopTitle::default(), &mut title);
            stage = SectionStage::Titles;
        }
        let draws = title.method.is_some_and(Loop::draws);
        let is_purple = title.method == Some(Loop::Purple);

        if let Some(own) = line.title {
            match title.merged(own) {
                // A title may take several lines, and may be said again with each value.
                Some(merged) if stage == SectionStage::Titles || merged == title => title = merged,
                _ => {
                    let inherited = title.method.filter(|method| method.counts());
                    start_section(
                        LoopTitle { method: own.method.or(inherited), ..own },
                        &mut title,
                    );
                    stage = SectionStage::Titles;
                }
            }
        } else if !is_purple && starts_triangle(&lines[index..]) {
            start_section(LoopTitle::naming(Loop::Purple), &mut title);
        } else if !draws && let Some(method) = reports_draws(line) {
            start_section(LoopTitle::naming(method), &mut title);
            stage = SectionStage::Over;
            continue;
        } else if is_purple && stage == SectionStage::Values && line.is_bare_numbers() {
            start_section(LoopTitle::default(), &mut title);
        }
        if has_values(line) {
            stage = SectionStage::Values;
        }
    }
    sections.push(LoopSection { title, lines: &lines[start..] });
    name_last_two_numbers(&mut sections);
    sections
}

/// Values with no title at the start, and a call with no values at the end.
pub(super) fn titles_seem_to_follow(sections: &[LoopSection]) -> bool {
    let [first, .., last] = sections else { return false };
    let starts_untitled =
        first.title == LoopTitle::default() && first.lines.iter().any(OutputLine::is_bare_numbers);
    starts_untitled && last.title.counting_arguments().is_some() && !last.has_values()
}

fn has_values(line: &OutputLine) -> bool {
    matches!(line.content, LineContent::Numbers(_) | LineContent::Letters(_))
}

/// One short run of letters is more likely a title, such as `A` or `I`.
fn starts_triangle(lines: &[OutputLine]) -> bool {
    let letters = lines[0].letters();
    let next_has_letters = lines.get(1).is_some_and(|next| !next.letters().is_empty());
    let is_long = letters.len() > 2 || letters.iter().any(|word| word.len() > 3);
    !letters.is_empty() && (next_has_letters || is_long)
}

/// The loop that would print this sentence, as `blue` would `4 was found 2 times`.
fn reports_draws(line: &OutputLine) -> Option<Loop> {
    const VERBS: [&str; 9] =
        ["found", "generate", "generated", "appeared", "came", "drawn", "rolled", "took", "needed"];
    const ORANGE_WORDS: [&str; 7] =
        ["took", "needed", "until", "iterations", "tries", "attempts", "five"];
    let text = line.text;
    if line.is_bare_numbers() || !text.contains(char::is_numeric) || !mentions(text, &VERBS) {
        return None;
    }
    if !mentions(text, &["time", "times", "iterations", "tries", "attempts", "draws", "rolls"]) {
        return None;
    }
    Some(if mentions(text, &ORANGE_WORDS) { Loop::Orange } else { Loop::Blue })
}

/// A Driver with no titles ends in purple's lines, and then a number each from blue and orange.
fn name_last_two_numbers(sections: &mut Vec<LoopSection>) {
    let [.., purple, last] = &sections[..] else { return };
    if purple.title.method != Some(Loop::Purple) || last.title != LoopTitle::default() {
        return;
    }
    let lines = last.lines;
    if lines.iter().map(|line| line.numbers().len()).sum::<usize>() != 2 {
        return;
    }
    if let Some(second) = lines.iter().rposition(OutputLine::is_bare_numbers)
        && second > 0
    {
        let (blue, orange) = lines.split_at(second);
        sections.pop();
        sections.push(LoopSection { title: LoopTitle::naming(Loop::Blue), lines: blue });
        sections.push(LoopSection { title: LoopTitle::naming(Loop::Orange), lines: orange });
    }
}
