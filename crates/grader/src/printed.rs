//! The numbers and words in what a program printed.

use text::cut_short;

const LONGEST_QUOTE: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Number {
    pub value: i64,
    /// The index of its line.
    pub line: usize,
    /// Whether there are words on that line.
    pub is_labelled: bool,
}

pub(super) fn numbers(text: &str) -> Vec<Number> {
    let mut numbers = Vec::new();
    for (line, text) in plain(text).lines().enumerate() {
        let is_labelled = text.contains(char::is_alphabetic);
        let mut rest = text;
        while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
            let (before, digits) = rest.split_at(start);
            let follows_a_number = rest.len() < text.len();
            rest = digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
            let size: i64 = digits[..digits.len() - rest.len()].parse().unwrap_or(i64::MAX);
            // In `1-2` and `---3` the dash is no sign.
            let is_dash = before.ends_with("--") || (before == "-" && follows_a_number);
            let value = if before.ends_with('-') && !is_dash { -size } else { size };
            numbers.push(Number { value, line, is_labelled });
        }
    }
    numbers
}

pub(super) fn values(text: &str) -> Vec<i64> {
    numbers(text).iter().map(|number| number.value).collect()
}

/// Whether any word begins with one of these stems.
pub(super) fn mentions(text: &str, stems: &[&str]) -> bool {
    let text = plain(text).to_lowercase();
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}

/// Without a terminal's colours, whose codes have digits in them.
pub(super) fn plain(text: &str) -> String {
    // Stripping drops tabs too, which would join the values on either side.
    strip_ansi_escapes::strip_str(text.replace('\t', " "))
}

/// For a sentence: “It printed …”.
pub(super) fn quote(text: &str) -> String {
    let line =
        cut_short(&plain(text).split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_QUOTE);
    if line.is_empty() { "nothing".into() } else { format!("“{}”", line.replace('`', "'")) }
}

pub(super) fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_minus_sign_makes_a_number_negative() {
        assert_eq!(values("-1 1-2 ---3 x=-4\n-5, \u{1b}[31m6\u{1b}[0m"), [-1, 1, 2, 3, -4, -5, 6]);
    }
}
