//! Sets of characters.

use std::fmt::{self, Display, Formatter};

/// The surrogates are no characters, so nothing is lost by skipping them.
const BEFORE_SURROGATES: char = '\u{d7ff}';
const AFTER_SURROGATES: char = '\u{e000}';

/// Ranges that include their ends, in order and apart.
#[derive(Clone, Default)]
pub(super) struct Set(Vec<(char, char)>);

impl Set {
    pub(super) fn range(first: char, last: char) -> Self {
        Self(vec![(first, last)])
    }

    /// From the first and last character of each range in turn: `"AZaz"`.
    pub(super) fn of_ranges(ends: &str) -> Self {
        let ends: Vec<char> = ends.chars().collect();
        Self::default().union(Self(ends.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect()))
    }

    pub(super) fn matching(is_member: &dyn Fn(char) -> bool) -> Self {
        let mut set = Self::default();
        for c in ('\0'..=char::MAX).filter(|&c| is_member(c)) {
            set.push((c, c));
        }
        set
    }

    pub(super) fn union(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self.0.sort_unstable();
        let mut merged = Self::default();
        for range in self.0 {
            merged.push(range);
        }
        merged
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        self.complement().union(other.complement()).complement()
    }

    pub(super) fn complement(self) -> Self {
        let mut gaps = Vec::new();
        let mut start = Some('\0');
        for (first, last) in self.0 {
            gaps.extend(start.zip(before(first)));
            start = after(last);
        }
        gaps.extend(start.zip(Some(char::MAX)));
        Self(gaps)
    }

    /// With both cases of its ASCII letters, which are all that Java folds unless it is asked.
    pub(super) fn in_either_case(self) -> Self {
        let letters = ('A'..='z').filter(|&c| c.is_ascii_alphabetic() && self.contains(c));
        let others = letters.map(|c| char::from(c as u8 ^ 0x20)).map(|c| (c, c)).collect();
        self.union(Self(others))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn contains(&self, c: char) -> bool {
        self.0.iter().any(|&(first, last)| (first..=last).contains(&c))
    }

    /// Adds a range that starts no earlier than any other.
    fn push(&mut self, (first, last): (char, char)) {
        match self.0.last_mut() {
            Some((_, end)) if after(*end).is_none_or(|next| first <= next) => *end = last.max(*end),
            _ => self.0.push((first, last)),
        }
    }
}

/// As the engine writes a class.
impl Display for Set {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if self.is_empty() {
            return out.write_str(r"[^\s\S]");
        }
        out.write_str("[")?;
        for &(first, last) in &self.0 {
            write!(out, r"\x{{{:x}}}-\x{{{:x}}}", first as u32, last as u32)?;
        }
        out.write_str("]")
    }
}

fn before(c: char) -> Option<char> {
    if c == AFTER_SURROGATES {
        Some(BEFORE_SURROGATES)
    } else {
        char::from_u32((c as u32).checked_sub(1)?)
    }
}

fn after(c: char) -> Option<char> {
    if c == BEFORE_SURROGATES { Some(AFTER_SURROGATES) } else { char::from_u32(c as u32 + 1) }
}
