//! From Java's syntax to the engine's.

use unicode_general_category::GeneralCategory;

use super::escape::Member;
use super::parser::{Fault, Flags, Parser};
use super::set::Set;
use crate::natives::characters::{category, is_line_break};

/// Stands for `$` until the text is known. The engine's own `$` never gives way to a line break.
const END: &str = "<end>";
const LINE_END: &str = "(?m:$)";
const LINE_BREAKS: &str = "\n\n\r\r\u{85}\u{85}\u{2028}\u{2029}";
/// The longest expression, and the longest translation.
const MOST_CHARACTERS: usize = 10_000;
const MOST_SOURCE: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Translation {
    source: String,
    /// The name, if any, of each group after the whole match.
    pub(super) groups: Vec<Option<String>>,
    /// The only text that matches, if the expression is no more than that.
    pub(super) literal: Option<Vec<u16>>,
    has_line_start: bool,
    has_line_end: bool,
    has_word_boundary: bool,
}

impl Translation {
    /// The source that matches this text just as Java would.
    pub(super) fn source_for(&self, text: &str, is_whole: bool) -> Result<String, Fault> {
        let has_odd_break = || text.contains(|c| is_line_break(c) && c != '\n');
        if (self.has_line_start || self.has_line_end) && has_odd_break() {
            return Err(Fault::unsupported("MULTILINE, on a text with carriage returns,"));
        }
        if self.has_line_start && (text.is_empty() || text.ends_with('\n')) {
            return Err(Fault::unsupported(
                "a MULTILINE `^`, on a text that ends with a whole line,",
            ));
        }
        let is_accent = |c| category(c) == GeneralCategory::NonspacingMark;
        if self.has_word_boundary && text.contains(is_accent) {
            return Err(Fault::unsupported("`\\b`, on a text with combining accents,"));
        }
        let source = self.source.replace(END, self.end_for(text, is_whole)?);
        Ok(if is_whole { format!(r"\A(?:{source})\z") } else { source })
    }

    /// Java's `$` matches at the end, and also before a line break that is at the end.
    fn end_for(&self, text: &str, is_whole: bool) -> Result<&'static str, Fault> {
        let is_only_last =
            self.source.find(END).is_none_or(|at| is_whole && at + END.len() == self.source.len());
        if is_only_last || !text.ends_with(is_line_break) {
            Ok(r"\z")
        } else if text.strip_suffix('\n').is_some_and(|rest| !rest.contains(['\n', '\r'])) {
            Ok(LINE_END)
        } else {
            Err(Fault::unsupported("`$` or `\\Z`, on a text of several whole lines,"))
        }
    }
}

pub(super) fn translate(expression: &str, flags: Flags) -> Result<Translation, Fault> {
    if expression.len() > MOST_CHARACTERS {
        return Err(Fault::unsupported(format!("more than {MOST_CHARACTERS} bytes")));
    }
    let out = Translation { literal: Some(Vec::new()), ..Translation::default() };
    let mut translator = Translator { parser: Parser::new(expression, flags), out };
    translator.alternatives()?;
    match translator.parser.peek() {
        Some(_) => Err(translator.parser.fault_behind("Unmatched closing ')'")),
        None => Ok(translator.out),
    }
}

struct Translator {
    parser: Parser,
    out: Translation,
}

/// Each part writes itself, and says whether it can match nothing.
impl Translator {
    fn alternatives(&mut self) -> Result<bool, Fault> {
        let mut can_be_empty = self.sequence()?;
        while self.parser.eat("|") {
            self.write("|");
            can_be_empty |= self.sequence()?;
        }
        Ok(can_be_empty)
    }

    fn sequence(&mut self) -> Result<bool, Fault> {
        let mut can_be_empty = true;
        while let Some(first) = self.parser.take(1, |c| !matches!(c, '|' | ')')).pop() {
            let atom_can_be_empty = self.atom(first)?;
            can_be_empty &= self.repetition(atom_can_be_empty)?;
            if self.out.source.len() > MOST_SOURCE {
                let what = format!("classes that spell out to over {} MB", MOST_SOURCE >> 20);
                return Err(Fault::unsupported(what));
            }
        }
        Ok(can_be_empty)
    }

    fn atom(&mut self, first: char) -> Result<bool, Fault> {
        if self.anchor(first) {
            return Ok(true);
        }
        let member = match first {
            '(' => return self.group(),
            '*' | '+' | '?' => {
                return Err(self
                    .parser
                    .fault_behind(&format!("Dangling meta character '{first}'")));
            }
            '{' if self.parser.peek().is_some_and(|c| c.is_ascii_digit()) => {
                return Err(Fault::unsupported("a count of nothing"));
            }
            '{' => return Err(self.parser.fault_ahead("Illegal repetition")),
            '[' => Member::Any(self.parser.class()?),
            '.' if self.parser.flags.dot_matches_all => Member::Any(Set::default().complement()),
            '.' => Member::Any(Set::of_ranges(LINE_BREAKS).complement()),
            '\\' => self.parser.escape()?,
            _ => Member::One(first),
        };
        match (&member, &mut self.out.literal) {
            (Member::One(c), Some(literal)) if !self.parser.flags.ignores_case => {
                literal.extend_from_slice(c.encode_utf16(&mut [0; 2]));
            }
            _ => self.out.literal = None,
        }
        self.out.source += &self.parser.set_of(member).to_string();
        Ok(false)
    }

    /// Whether one starts with this character.
    fn anchor(&mut self, first: char) -> bool {
        let is_multiline = self.parser.flags.is_multiline;
        let anchor = match first {
            '^' if is_multiline => "(?m:^)",
            '$' if is_multiline => LINE_END,
            '^' => r"\A",
            '$' => END,
            '\\' => match self.parser.take(1, |&c| "AzZbB".contains(c)).as_str() {
                "A" => r"\A",
                "z" => r"\z",
                "Z" => END,
                "b" => r"\b",
                "B" => r"\B",
                _ => return false,
            },
            _ => return false,
        };
        self.out.has_line_start |= first == '^' && is_multiline;
        self.out.has_line_end |= anchor == LINE_END;
        self.out.has_word_boundary |= anchor.eq_ignore_ascii_case(r"\b");
        self.write(anchor);
        true
    }

    fn group(&mut self) -> Result<bool, Fault> {
        let outer_flags = self.parser.flags;
        if ["?=", "?!", "?<=", "?<!"].iter().any(|opening| self.parser.is_at(opening)) {
            return Err(Fault::unsupported("lookahead or lookbehind"));
        } else if self.parser.is_at("?>") {
            return Err(Fault::unsupported("an atomic group"));
        } else if self.parser.is_at("?<") || !self.parser.eat("?") {
            let name = self.group_name()?;
            self.out.groups.push(name);
            self.write("(");
        } else {
            self.inline_flags()?;
            if self.parser.eat(")") {
                // These flags hold until the enclosing group ends, and cannot be repeated.
                return match self.parser.take(1, |&c| "*+?{".contains(c)).pop() {
                    Some(quantifier) => self.atom(quantifier),
                    None => Ok(true),
                };
            } else if !self.parser.eat(":") {
                return Err(self.parser.fault_ahead("Unknown inline modifier"));
            }
            self.write("(?:");
        }
        self.parser.descend()?;
        let can_be_empty = self.alternatives()?;
        self.parser.ascend();
        if !self.parser.eat(")") {
            return Err(self.parser.fault_ahead("Unclosed group"));
        }
        self.write(")");
        self.parser.flags = outer_flags;
        Ok(can_be_empty)
    }

    fn group_name(&mut self) -> Result<Option<String>, Fault> {
        if !self.parser.eat("?<") {
            return Ok(None);
        }
        let name = self.parser.take(usize::MAX, char::is_ascii_alphanumeric);
        let is_sound = name.starts_with(char::is_alphabetic) && self.parser.eat(">");
        let name = Some(name);
        if !is_sound || self.out.groups.contains(&name) {
            return Err(Fault::unsupported("a group whose name is malformed or taken"));
        }
        Ok(name)
    }

    fn inline_flags(&mut self) -> Result<(), Fault> {
        let mut is_on = true;
        while let Some(flag) =
            self.parser.take(1, |&c| "imsduxcU".contains(c) || c == '-' && is_on).pop()
        {
            match flag {
                '-' => is_on = false,
                'i' => self.parser.flags.ignores_case = is_on,
                'm' => self.parser.flags.is_multiline = is_on,
                's' => self.parser.flags.dot_matches_all = is_on,
                _ => return Err(Fault::unsupported(format!("the flag `(?{flag})`"))),
            }
        }
        Ok(())
    }

    fn repetition(&mut self, can_be_empty: bool) -> Result<bool, Fault> {
        let (least, most) = match self.parser.take(1, |&c| "?*+{".contains(c)).pop() {
            Some('?') => (0, Some(1)),
            Some('*') => (0, None),
            Some('+') => (1, None),
            Some(_) => self.counts()?,
            None => return Ok(can_be_empty),
        };
        if self.parser.is_at("+") {
            return Err(Fault::unsupported("a possessive quantifier"));
        } else if can_be_empty && most != Some(1) {
            // Engines disagree on when such a loop stops.
            return Err(Fault::unsupported("a repeated part that can match nothing"));
        }
        let most = most.map(|most| most.to_string()).unwrap_or_default();
        let reluctant = if self.parser.eat("?") { "?" } else { "" };
        self.write(&format!("{{{least},{most}}}{reluctant}"));
        Ok(can_be_empty || least == 0)
    }

    /// What follows an opening brace.
    fn counts(&mut self) -> Result<(u32, Option<u32>), Fault> {
        let least = self.count()?.ok_or_else(|| self.parser.fault_ahead("Illegal repetition"))?;
        let most = if self.parser.eat(",") { self.count()? } else { Some(least) };
        if !self.parser.eat("}") {
            return Err(self.parser.fault_ahead("Unclosed counted closure"));
        } else if most.is_some_and(|most| most < least) {
            return Err(self.parser.fault_behind("Illegal repetition range"));
        }
        Ok((least, most))
    }

    fn count(&mut self) -> Result<Option<u32>, Fault> {
        let digits = self.parser.take(usize::MAX, char::is_ascii_digit);
        if digits.is_empty() {
            return Ok(None);
        }
        digits.parse().map(Some).map_err(|_| Fault::too_large())
    }

    /// Writes what is more than a literal.
    fn write(&mut self, source: &str) {
        self.out.literal = None;
        self.out.source += source;
    }
}
