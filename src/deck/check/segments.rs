//! Cuts a line into stretches, because a paste may have lost its line breaks.

use crate::deck::Suit;

/// A stretch of a line that holds at most one list of cards.
pub(super) struct LineSegment<'a> {
    /// The number in the label before it, such as `Player 3`.
    pub(super) player: Option<usize>,
    pub(super) text: &'a str,
}

impl<'a> LineSegment<'a> {
    pub(super) fn opens(&self) -> bool {
        self.text.contains('[')
    }

    pub(super) fn closes(&self) -> bool {
        self.text.ends_with(']')
    }

    /// The words before the cards. After a player's label they may be a verb alone.
    pub(super) fn lead_in(&self) -> &'a str {
        match self.halves() {
            ("", text) if self.player.is_some() && !self.opens() => {
                let verb = text.split(' ').next().unwrap_or(text);
                if verb.chars().all(char::is_lowercase) && verb.len() > 2 { verb } else { "" }
            }
            (lead_in, _) => lead_in.trim(),
        }
    }

    /// Cuts at the opening bracket or, failing that, at a colon.
    pub(super) fn halves(&self) -> (&'a str, &'a str) {
        self.text.split_once(if self.opens() { '[' } else { ':' }).unwrap_or(("", self.text))
    }
}

/// Cuts a line before each label and after each closing bracket.
pub(super) fn segments(line: &str) -> Vec<LineSegment<'_>> {
    let mut segments = Vec::new();
    let (mut start, mut player) = (0, None);
    let mut cut = |from: usize, to: usize, player: Option<usize>| {
        if player.is_some() || from < to {
            segments.push(LineSegment { player, text: line[from..to].trim() });
        }
    };
    for (at, sign) in line.char_indices() {
        if at < start {
            continue;
        }
        if sign == ']' {
            cut(start, at + 1, player.take());
            start = at + 1;
        } else if matches!(sign, 'p' | 'P' | 'h' | 'H')
            && !line[..at].ends_with(char::is_alphanumeric)
            && let Some((number, rest)) = label(&line[at..])
        {
            cut(start, at, player.replace(number));
            start = line.len() - rest.len();
        }
    }
    cut(start, line.len(), player);
    segments
}

/// Reads `Player 3`, `hand #3` or `P3` from the start of `text`, and gives what follows it.
fn label(text: &str) -> Option<(usize, &str)> {
    let starts_with =
        |word: &&str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let word = ["player", "hand", "p"].into_iter().find(starts_with)?;
    let digits = text[word.len()..].trim_start_matches([' ', '#', '\u{a0}']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = digits[..digits.len() - rest.len()].parse().ok()?;
    // In `hand 10H`, the digits belong to a card.
    if rest.starts_with(|c: char| c.is_alphabetic() || Suit::from_sign(c).is_some()) {
        return None;
    }
    Some((number, rest))
}
