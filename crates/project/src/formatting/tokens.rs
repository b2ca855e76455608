//! Java cut into pieces that keep every character but the white space between them.

use crate::code::{Piece, piece};

/// The longest first.
const SIGNS: [&str; 25] = [
    ">>>=", ">>>", "<<=", ">>=", "...", "->", "::", "++", "--", "&&", "||", "==", "!=", "<=", ">=",
    "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<", ">>",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Literal,
    Sign,
    Comment,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'t> {
    pub text: &'t str,
    pub kind: Kind,
    /// How many stand between it and the token before.
    pub line_breaks: usize,
    pub follows_space: bool,
}

pub(super) fn read(text: &str) -> Vec<Token<'_>> {
    let letters: Vec<char> = text.chars().collect();
    let mut tokens = Vec::new();
    let (mut at, mut rest) = (0, text);
    loop {
        let spaces = letters[at..].iter().take_while(|letter| letter.is_ascii_whitespace()).count();
        let line_breaks = rest[..spaces].matches('\n').count();
        (at, rest) = (at + spaces, &rest[spaces..]);
        if rest.is_empty() {
            return tokens;
        }
        let (kind, length) = first_token(&letters[at..], rest);
        let length = length.min(letters.len() - at);
        let bytes = letters[at..at + length].iter().map(|letter| letter.len_utf8()).sum();
        // A string that is not closed has taken the end of its line.
        let own = rest[..bytes].trim_end_matches('\n');
        tokens.push(Token { text: own, kind, line_breaks, follows_space: spaces > 0 });
        (at, rest) = (at + own.chars().count(), &rest[own.len()..]);
    }
}

/// Takes one text in two forms, and gives a length in characters.
fn first_token(letters: &[char], text: &str) -> (Kind, usize) {
    let is_in_word =
        |letter: char| letter.is_alphanumeric() || "_$\\".contains(letter) || !letter.is_ascii();
    match (piece(letters), letters) {
        (Piece { length, quotes: 0 }, _) => (Kind::Comment, length),
        (Piece { length: length @ 2.., .. }, _) => (Kind::Literal, length),
        (_, ['0'..='9', ..] | ['.', '0'..='9', ..]) => {
            let exponent =
                if text.starts_with("0x") || text.starts_with("0X") { "pP" } else { "eE" };
            let goes_on = |pair: &&[char]| match pair[1] {
                '+' | '-' => exponent.contains(pair[0]),
                letter => is_in_word(letter) || letter == '.',
            };
            (Kind::Literal, 1 + letters.windows(2).take_while(goes_on).count())
        }
        _ if text.starts_with("non-sealed") => (Kind::Word, "non-sealed".len()),
        _ if is_in_word(letters[0]) => {
            (Kind::Word, letters.iter().take_while(|&&letter| is_in_word(letter)).count())
        }
        _ => {
            (Kind::Sign, SIGNS.into_iter().find(|sign| text.starts_with(sign)).map_or(1, str::len))
        }
    }
}

pub(super) fn are_paired(tokens: &[Token]) -> bool {
    let mut awaited = Vec::new();
    for token in tokens {
        match token.text {
            "(" => awaited.push(")"),
            "[" => awaited.push("]"),
            "{" => awaited.push("}"),
            ")" | "]" | "}" if awaited.pop() != Some(token.text) => return false,
            _ => {}
        }
    }
    awaited.is_empty()
}
