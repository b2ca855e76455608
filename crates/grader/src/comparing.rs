//! Where two texts first differ, as leniently as the teacher asks.

use std::ops::Range;

use marking::report::{Difference, Excerpt};
use text::cut_short;

use crate::{calls::NUMBER_MARK, manifest::Leniency};

/// Sums that are added in another order differ by less than this share.
const ROUNDING: f64 = 1e-9;
const CONTEXT: usize = 60;

/// A line, with its number from 1, and the byte at which it starts.
#[derive(Clone, Copy)]
pub(crate) struct NumberedLine<'t> {
    pub number: usize,
    pub start: usize,
    pub text: &'t str,
}

pub(crate) enum Mismatch<'t> {
    /// With the bytes of each line that differ first.
    Wrong {
        expected: &'t str,
        got: NumberedLine<'t>,
        at: [Range<usize>; 2],
    },
    Missing(&'t str),
    Extra(NumberedLine<'t>),
    /// All else agrees, and this line may be a prompt or a wrong result.
    Doubtful(NumberedLine<'t>),
}

pub(crate) fn compare_output<'t>(
    expected: &'t str,
    got: &'t str,
    leniency: Leniency,
) -> Option<Mismatch<'t>> {
    compare_lines(whole_lines(expected), whole_lines(got), leniency)
}

/// Each has its line break, if it has one.
pub(crate) fn whole_lines(text: &str) -> Vec<NumberedLine<'_>> {
    let mut end = 0;
    let numbered = |(number, text): (usize, _)| {
        let start = end;
        end += str::len(text);
        NumberedLine { number, start, text }
    };
    (1..).zip(text.split_inclusive('\n')).map(numbered).collect()
}

pub(crate) fn compare_lines<'t>(
    expected: Vec<NumberedLine<'t>>,
    got: Vec<NumberedLine<'t>>,
    leniency: Leniency,
) -> Option<Mismatch<'t>> {
    let mut got = that_count(got, leniency).into_iter();
    for NumberedLine { text: expected, .. } in that_count(expected, leniency) {
        let differs = |got: &NumberedLine| first_difference(expected, got.text, leniency);
        let next = match leniency.in_order {
            true if expected.trim().is_empty() => continue,
            true => got.find(|got| differs(got).is_none()),
            false => got.next(),
        };
        let Some(got) = next else { return Some(Mismatch::Missing(expected)) };
        if let Some(at) = differs(&got) {
            return Some(Mismatch::Wrong { expected, got, at });
        }
    }
    got.next().filter(|_| !leniency.in_order).map(Mismatch::Extra)
}

fn that_count(mut lines: Vec<NumberedLine>, leniency: Leniency) -> Vec<NumberedLine> {
    if !leniency.exact {
        lines.iter_mut().for_each(|line| line.text = line.text.trim_end());
    }
    lines.retain(|line| !(leniency.ignore_spacing && line.text.trim().is_empty()));
    while lines.pop_if(|line| line.text.is_empty()).is_some() {}
    lines
}

/// The first number, word, run of spaces or sign of each that is not the other's.
fn first_difference(expected: &str, got: &str, leniency: Leniency) -> Option<[Range<usize>; 2]> {
    let [mut ours, mut theirs] = [expected, got].map(|text| {
        pieces(text).filter(move |piece| {
            !(leniency.ignore_spacing && text[piece.clone()].trim().is_empty())
        })
    });
    loop {
        match (ours.next(), theirs.next()) {
            (None, None) => return None,
            (Some(one), Some(other))
                if is_same(&expected[one.clone()], &got[other.clone()], leniency) => {}
            (one, other) => {
                let end = |text: &str| text.len()..text.len();
                return Some([one.unwrap_or(end(expected)), other.unwrap_or(end(got))]);
            }
        }
    }
}

fn pieces(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = &text[start..];
        let first = rest.chars().next()?;
        let run_of = |is_alike: fn(char) -> bool| {
            rest.find(|letter| !is_alike(letter)).unwrap_or(rest.len())
        };
        let length = match number_length(rest) {
            0 if first.is_alphabetic() => run_of(char::is_alphabetic),
            0 if first.is_whitespace() => run_of(char::is_whitespace),
            0 => first.len_utf8(),
            length => length,
        };
        start += length;
        Some(start - length..start)
    })
}

/// Of a number at the start, such as `-1.5E-3`. 0 if there is none.
fn number_length(text: &str) -> usize {
    let digits_after = |at: usize, marks: &[&str]| {
        let skipped = marks.iter().find_map(|mark| text[at..].strip_prefix(mark));
        let digits = skipped.map_or(0, |rest| rest.bytes().take_while(u8::is_ascii_digit).count());
        skipped.filter(|_| digits > 0).map_or(at, |rest| text.len() - rest.len() + digits)
    };
    match digits_after(0, &["-", ""]) {
        0 => 0,
        whole => digits_after(digits_after(whole, &["."]), &["E-", "E", "e-", "e+"]),
    }
}

fn is_same(expected: &str, got: &str, leniency: Leniency) -> bool {
    let is_number = |piece: &str| number_length(piece) > 0;
    expected == got
        || (leniency.ignore_case && expected.to_lowercase() == got.to_lowercase())
        || (is_number(expected)
            && is_number(got)
            && leniency.tolerance.is_some_and(|tolerance| is_near(expected, got, tolerance)))
}

fn is_near(expected: &str, got: &str, tolerance: f64) -> bool {
    let (Ok(expected), Ok(got)) = (expected.parse::<f64>(), got.parse::<f64>()) else {
        return false;
    };
    (expected - got).abs() <= tolerance * (1.0 + ROUNDING)
}

/// Of two values as the driver shows them. Only floating-point numbers may be a little apart.
pub(crate) fn is_same_value(expected: &str, got: &str, leniency: Leniency) -> bool {
    let [expected, got] = [expected, got].map(|text| text.split(NUMBER_MARK).collect::<Vec<_>>());
    let is_alike = |(at, (expected, got)): (usize, (&&str, &&str))| {
        let size =
            expected.parse::<f64>().ok().filter(|size| size.is_finite()).unwrap_or(0.0).abs();
        let tolerance = leniency.tolerance.unwrap_or(0.0).max(ROUNDING * size.max(1e-3));
        expected == got || (at % 2 == 1 && is_near(expected, got, tolerance))
    };
    expected.len() == got.len() && expected.iter().zip(&got).enumerate().all(is_alike)
}

/// None if they are the same.
pub(crate) fn difference(expected: &str, got: &str) -> Option<Difference> {
    let at = first_difference(expected, got, Leniency::default())?;
    Some(marked(expected, got, at))
}

pub(crate) fn marked(
    expected: &str,
    got: &str,
    [mut ours, mut theirs]: [Range<usize>; 2],
) -> Difference {
    const LONGEST_WORD: usize = 20;
    if ours.len().min(theirs.len()) > LONGEST_WORD {
        let pairs = expected[ours.clone()].chars().zip(got[theirs.clone()].chars());
        let shared: usize =
            pairs.take_while(|(one, other)| one == other).map(|(one, _)| one.len_utf8()).sum();
        ours.start += shared;
        theirs.start += shared;
    }
    Difference { expected: excerpt(expected, ours), got: excerpt(got, theirs) }
}

fn excerpt(text: &str, marked: Range<usize>) -> Excerpt {
    let before = &text[..marked.start];
    Excerpt {
        before: match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("…{}", &before[cut..]),
            None => before.into(),
        },
        after: cut_short(&text[marked.end..], CONTEXT),
        marked: cut_short(&text[marked], CONTEXT),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn agrees(expected: &str, got: &str, options: &str) -> bool {
        compare_output(expected, got, toml::from_str(options).unwrap()).is_none()
    }

    #[test]
    fn each_leniency_lets_through_what_it_names_and_no_more() {
        for (options, expected, same, different) in [
            ("", "a b\nc\n", "a b  \r\nc\n\n", "a  b\nc\n"),
            ("", "a\n\nb", "a\n \nb\n", "a\nb"),
            ("exact = true", "a\n", "a\n", "a"),
            ("ignore_case = true", "Été 1", "éTÉ 1", "Été  1"),
            ("ignore_spacing = true", "Sum: 1 2\nb", " Sum:1  2\n\nb", "Sum: 12\nb"),
            ("tolerance = 0.01", "x=3.14, -2", "x=3.15, -2.0", "x=3.14, 2"),
            ("in_order = true", "prime\nend", "hello\nprime\n\nend\nbye", "not prime\nend"),
            ("in_order = true", "a\nb", "b\na\nb", "b\na"),
        ] {
            assert!(agrees(expected, same, options), "{options} {same:?}");
            assert!(!agrees(expected, different, options), "{options} {different:?}");
        }
    }

    #[test]
    fn only_floating_point_values_may_be_rounded_apart() {
        let is_same = |one, other| is_same_value(one, other, Leniency::default());
        assert!(is_same("[\u{1}0.3\u{1}]", "[\u{1}0.30000000000000004\u{1}]"));
        assert!(!is_same("\u{1}0.3\u{1}", "\u{1}0.3001\u{1}"));
        assert!(!is_same("\u{1}Infinity\u{1}", "\u{1}1.0\u{1}"));
        assert!(!is_same("\u{1}3.0\u{1}", "3"));
        assert!(!is_same("10000000000000001", "10000000000000000"));
    }

    #[test]
    fn the_first_difference_is_marked() {
        let Difference { expected, got } = difference("[1, 22, 3]", "[1, 23, 4]").unwrap();
        assert_eq!(
            (&*expected.before, &*expected.marked, &*expected.after),
            ("[1, ", "22", ", 3]")
        );
        assert_eq!(got.marked, "23");
        assert_eq!(difference("ab!", "ab").unwrap().got.marked, "");
    }
}
