//! Whole numbers as people type them.

use std::ops::RangeInclusive;

use crate::{InputError, grouped, quoted};

const THOUSANDS_SEPARATORS: [char; 7] = [',', ' ', '_', '\'', '’', '\u{a0}', '\u{202f}'];

/// Reads `1000`, `1,000`, `1 000`, `+1000` or `1000.0`. A refusal gives the cause and the range.
pub fn whole_number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, InputError>
where
    T: Copy + TryFrom<i128> + Into<i128>,
{
    let least = (*range.start()).into();
    let most = (*range.end()).into();
    let fitting = read(text).and_then(|number| match T::try_from(number) {
        Ok(fits) if (least..=most).contains(&number) => Ok(fits),
        _ if number < least => Err("is too small"),
        _ => Err("is too large"),
    });
    fitting.map_err(|fault| refusal(text, fault, least, most))
}

fn refusal(text: &str, fault: &str, least: i128, most: i128) -> InputError {
    let advice = format!("Enter a whole number from {} to {}.", grouped(least), grouped(most));
    if text.trim().is_empty() {
        InputError(advice)
    } else {
        InputError(format!("{} {fault}. {advice}", quoted(text)))
    }
}

fn read(text: &str) -> Result<i128, &'static str> {
    let text = text.trim();
    let (sign, unsigned) = match text.strip_prefix(['-', '−', '–']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (whole, fraction) =
        unsigned.trim_start().split_once('.').unwrap_or((unsigned.trim_start(), ""));
    let groups: Vec<&str> = whole.split(THOUSANDS_SEPARATORS).collect();
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());

    if groups.iter().any(|group| group.is_empty() || !is_digits(group)) || !is_digits(fraction) {
        return Err("is not a whole number");
    }
    if groups.len() > 1 && (groups[0].len() > 3 || groups[1..].iter().any(|g| g.len() != 3)) {
        return Err("has a separator that does not mark thousands");
    }
    if fraction.len() == 3 {
        return Err("has a point that could mark decimals or thousands");
    }
    if fraction.bytes().any(|digit| digit != b'0') {
        return Err("is not a whole number");
    }
    // Only digits are left, so parsing fails only on a number beyond every range.
    Ok(sign * groups.concat().parse().unwrap_or(i128::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> String {
        whole_number(text, 1..=100).unwrap_err().to_string()
    }

    #[test]
    fn usual_spellings_mean_the_same() {
        for text in
            ["1000", " 1,000 ", "+1000", "1 000", "1\u{202f}000", "1'000", "01000", "1000.0"]
        {
            assert_eq!(whole_number(text, 0..=5000), Ok(1000), "{text}");
        }
        for text in ["-5", "−5", "- 5"] {
            assert_eq!(whole_number(text, -9..=9), Ok(-5), "{text}");
        }
    }

    #[test]
    fn a_refusal_names_the_cause_and_the_range() {
        for (text, cause) in [
            ("0", "is too small"),
            ("101", "is too large"),
            ("1.5", "is not a whole number"),
            ("abc", "is not a whole number"),
            ("--5", "is not a whole number"),
            ("1,5", "has a separator that does not mark thousands"),
            ("1.000", "has a point that could mark decimals or thousands"),
        ] {
            assert_eq!(
                refusal(text),
                format!("“{text}” {cause}. Enter a whole number from 1 to 100.")
            );
        }
        assert_eq!(refusal("  "), "Enter a whole number from 1 to 100.");
    }

    #[test]
    fn endless_digits_are_out_of_range() {
        assert!(refusal(&"9".repeat(200)).contains("is too large"));
        assert!(refusal(&format!("-{}", "9".repeat(200))).contains("is too small"));
    }
}
