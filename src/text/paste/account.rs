//! The notes on which lines were read, and which were set aside.

use super::pasted_lines::lines;
use crate::text::{counted, listed, quoted};

const MOST_LISTED: usize = 6;

/// Accounts for every line of a paste, given the numbers of those that were read.
pub(crate) fn account_of_lines(paste: &str, mut read: Vec<usize>) -> Vec<String> {
    read.sort_unstable();
    read.dedup();
    let mut notes = Vec::new();
    if !read.is_empty() {
        notes.push(format!("Read {}.", line_ranges(&read)));
    }

    let (mut skipped, mut unnamed, mut blank) = (Vec::new(), 0, 0);
    let mut read = read.into_iter().peekable();
    for line in lines(paste) {
        if read.next_if_eq(&line.number).is_some() {
            continue;
        }
        if line.text.is_empty() {
            blank += 1;
        } else if skipped.len() < MOST_LISTED {
            skipped.push(format!("{} (line {})", quoted(line.text), line.number));
        } else {
            unnamed += 1;
        }
    }
    for (count, noun) in [(unnamed, "more line"), (blank, "blank line")] {
        if count > 0 {
            skipped.push(counted(count, noun));
        }
    }
    if !skipped.is_empty() {
        notes.push(format!("Skipped {}.", listed(&skipped, "and")));
    }
    notes
}

/// `line 3`, or `lines 1 to 4 and 7`, from numbers in rising order.
pub(crate) fn line_ranges(numbers: &[usize]) -> String {
    let mut ranges = numbers.chunk_by(|line, next| *next <= line + 1);
    let mut named = Vec::new();
    for range in ranges.by_ref().take(MOST_LISTED) {
        let (first, last) = (range[0], range[range.len() - 1]);
        named.push(if first == last { first.to_string() } else { format!("{first} to {last}") });
    }
    let more: usize = ranges.map(<[usize]>::len).sum();
    if more > 0 {
        named.push(format!("{more} more"));
    }
    let noun = if numbers.first() == numbers.last() { "line" } else { "lines" };
    format!("{noun} {}", listed(&named, "and"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_accounted_for() {
        assert_eq!(
            account_of_lines("Title\n1\n2\n\n3", vec![5, 2, 3, 3]),
            ["Read lines 2 to 3 and 5.", "Skipped “Title” (line 1) and 1 blank line."]
        );
    }

    #[test]
    fn long_accounts_end_in_a_count() {
        let notes = account_of_lines(&"1\n-\n".repeat(10), (1..20).step_by(2).collect());
        assert_eq!(notes[0], "Read lines 1, 3, 5, 7, 9, 11 and 4 more.");
        assert!(notes[1].ends_with("“-” (line 12) and 4 more lines."));
    }
}
