//! Picks the counted values out of a section, and cuts them into the output of each call.

use super::output_lines::{OutputLine, PastedNumber};
use crate::loops::LoopCall;

/// The lines that hold the loop's values. `Total: 10` beside bare values is a remark, so labelled
/// lines count only where there are no others.
pub(super) fn value_lines<'a>(
    lines: &'a [OutputLine<'a>],
    call: &LoopCall,
) -> Vec<&'a OutputLine<'a>> {
    let bare: Vec<_> = lines.iter().filter(|line| line.is_bare_numbers()).collect();
    if !bare.is_empty() {
        return bare;
    }
    let labelled: Vec<_> = lines.iter().filter(|line| !line.numbers().is_empty()).collect();
    let alike = labelled.chunk_by(|line, next| wording(line.label).eq(wording(next.label)));
    let lists = alike.filter(|group| group.len() > 1 || group[0].numbers().len() > 1);
    let lists: Vec<_> = lists.flatten().copied().collect();
    if !lists.is_empty() {
        return lists;
    }
    // A lone labelled number could be anything, unless it is where the loop starts.
    match labelled[..] {
        [lone] if lone.numbers()[0].whole == Some(call.from.into()) => vec![lone],
        _ => Vec::new(),
    }
}

fn wording(label: &str) -> impl Iterator<Item = char> {
    label.chars().filter(|sign| sign.is_alphabetic())
}

/// Cuts where the count starts again, and where it jumps or is complete at a gap in the lines.
pub(super) fn split<'a, 'text>(
    values: &'a [PastedNumber<'text>],
    call: &LoopCall,
) -> Vec<&'a [PastedNumber<'text>]> {
    let spacings = values.windows(2).map(|pair| pair[1].line - pair[0].line);
    let usual_spacing = if values.len() > 2 { spacings.min().unwrap_or(1) } else { 1 };
    let (mut runs, mut start) = (Vec::new(), 0);
    for (index, value) in values.iter().enumerate().skip(1) {
        let run = &values[start..index];
        let after_gap = value.line - values[index - 1].line > usual_spacing;
        // Two equal values are two calls that print one each, where more are a loop that is stuck.
        let is_second_of_two = values.len() == 2 && value.whole == run[0].whole;
        if is_second_of_two || starts_afresh(run, value, after_gap, call) {
            runs.push(run);
            start = index;
        }
    }
    runs.push(&values[start..]);
    runs
}

fn starts_afresh(
    run: &[PastedNumber],
    value: &PastedNumber,
    after_gap: bool,
    call: &LoopCall,
) -> bool {
    let (Some(first), Some(last), Some(next)) =
        (run[0].whole, run[run.len() - 1].whole, value.whole)
    else {
        return false;
    };
    let wraps_round = i32::try_from(last).is_ok_and(|last| {
        let (sum, wrapped) = last.overflowing_add(call.step);
        wrapped && next == i64::from(sum)
    });
    let stride = match run {
        [PastedNumber { whole: Some(first), .. }, PastedNumber { whole: Some(second), .. }, ..] => {
            second.saturating_sub(*first)
        }
        _ => call.step.into(),
    };
    let is_complete = last.saturating_add(call.step.into()) > i64::from(call.to);
    let falls_back = first < last && next < last;
    !wraps_round
        && (falls_back || (after_gap && (is_complete || next != last.saturating_add(stride))))
}
