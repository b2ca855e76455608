//! The escapes that stand for a character or a set of them.

use super::parser::{Fault, Parser};
use super::set::Set;
use crate::natives::characters;

const DIGIT: &str = "09";
const SPACE: &str = "\t\r  ";
const WORD: &str = "09AZ__az";
const LETTER: &str = "AZaz";
const ACROSS: &str = "\t\t  \u{a0}\u{a0}\u{1680}\u{1680}\u{180e}\u{180e}\u{2000}\u{200a}\
    \u{202f}\u{202f}\u{205f}\u{205f}\u{3000}\u{3000}";
pub(super) const DOWN: &str = "\n\r\u{85}\u{85}\u{2028}\u{2029}";

pub(super) enum Member {
    One(char),
    Any(Set),
}

impl Parser {
    pub(super) fn set_of(&self, member: Member) -> Set {
        match member {
            Member::One(c) => self.set_between(c, c),
            Member::Any(set) => set,
        }
    }

    pub(super) fn set_between(&self, first: char, last: char) -> Set {
        let set = Set::range(first, last);
        if self.flags.ignores_case { set.in_either_case() } else { set }
    }

    /// What follows a backslash.
    pub(super) fn escape(&mut self) -> Result<Member, Fault> {
        let letter = self.next().ok_or_else(|| self.fault_ahead("Unescaped trailing backslash"))?;
        let set = match letter {
            'd' | 'D' => Set::of_ranges(DIGIT),
            's' | 'S' => Set::of_ranges(SPACE),
            'w' | 'W' => Set::of_ranges(WORD),
            'h' | 'H' => Set::of_ranges(ACROSS),
            'v' | 'V' => Set::of_ranges(DOWN),
            'p' | 'P' => self.property()?,
            _ => return self.escaped_character(letter).map(Member::One),
        };
        Ok(Member::Any(if letter.is_ascii_uppercase() { set.complement() } else { set }))
    }

    fn escaped_character(&mut self, letter: char) -> Result<char, Fault> {
        match letter {
            't' => Ok('\t'),
            'n' => Ok('\n'),
            'r' => Ok('\r'),
            'f' => Ok('\x0c'),
            'a' => Ok('\x07'),
            'e' => Ok('\x1b'),
            'x' => self.hexadecimal(letter, 2),
            'u' => self.hexadecimal(letter, 4),
            '0'..='9' | 'c' | 'k' | 'G' | 'N' | 'R' | 'X' => Err(unknown(letter)),
            'a'..='z' | 'A'..='Z' => Err(self.fault_behind("Illegal/unsupported escape sequence")),
            _ => Ok(letter),
        }
    }

    fn hexadecimal(&mut self, letter: char, length: usize) -> Result<char, Fault> {
        let digits = self.take(length, char::is_ascii_hexdigit);
        if digits.len() != length {
            return Err(unknown(letter));
        }
        let code = u32::from_str_radix(&digits, 16).ok();
        code.and_then(char::from_u32).ok_or_else(|| unknown(letter))
    }

    fn property(&mut self) -> Result<Set, Fault> {
        let is_braced = self.eat("{");
        let name = self.take(if is_braced { usize::MAX } else { 1 }, |&c| c != '}');
        let is_cased = ["Lower", "Upper", "Ll", "Lu", "Lt"].iter().any(|it| name.contains(it));
        let is_known = (!is_braced || self.eat("}")) && !(is_cased && self.flags.ignores_case);
        let set = if is_known { named_set(&name) } else { None };
        set.ok_or_else(|| Fault::unsupported(format!("`\\p{{{name}}}`")))
    }
}

fn unknown(letter: char) -> Fault {
    Fault::unsupported(format!("this use of `\\{letter}`"))
}

fn named_set(name: &str) -> Option<Set> {
    let ranges = match name {
        "Lower" => "az",
        "Upper" => "AZ",
        "Alpha" => LETTER,
        "Digit" => DIGIT,
        "Alnum" => "09AZaz",
        "Punct" => "!/:@[`{~",
        "Graph" => "!~",
        "Print" => " ~",
        "Blank" => "\t\t  ",
        "Cntrl" => "\0\x1f\x7f\x7f",
        "XDigit" => "09AFaf",
        "Space" => SPACE,
        "ASCII" => "\0\x7f",
        _ => return unicode_set(name),
    };
    Some(Set::of_ranges(ranges))
}

fn unicode_set(name: &str) -> Option<Set> {
    let is_member = match name {
        "javaLowerCase" => characters::is_lower_case,
        "javaUpperCase" => characters::is_upper_case,
        "javaWhitespace" => characters::is_whitespace,
        "javaLetter" | "IsLetter" => characters::is_letter,
        "javaDigit" => characters::is_digit,
        _ => return category_set(name.strip_prefix("Is").unwrap_or(name)),
    };
    Some(Set::matching(&is_member))
}

/// A general category such as `Lu`, or a family of them such as `L`.
fn category_set(name: &str) -> Option<Set> {
    if name.is_empty() {
        return None;
    }
    let is_member = |c| characters::category(c).abbreviation().starts_with(name);
    let set = Set::matching(&is_member);
    if set.is_empty() { None } else { Some(set) }
}
