//! Characters, strings and text blocks.

use super::{Lexed, Lexer, is_line_end};
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::syntax::token::Kind;
use crate::syntax::tree::Constant;

/// A part of a line of a text block.
#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Plain(u16),
    /// Never stripped, even if it is white space.
    Escaped(u16),
    /// A backslash that joins the next line to this one.
    Join,
}

impl Piece {
    fn is_visible(&self) -> bool {
        let Self::Plain(unit) = *self else { return true };
        !matches!(unit, 0x9..=0xd | 0x1c..=0x20 | 0x1680 | 0x2000..=0x2006 | 0x2008..=0x200a)
            && !matches!(unit, 0x2028 | 0x2029 | 0x205f | 0x3000)
    }

    fn unit(&self) -> Option<u16> {
        match *self {
            Self::Plain(unit) | Self::Escaped(unit) => Some(unit),
            Self::Join => None,
        }
    }
}

impl Lexer<'_> {
    pub(super) fn character(&mut self) -> Lexed {
        self.reader.advance();
        if self.reader.eat('\'') {
            return Err(self.error(
                DiagnosticCode::InvalidText,
                "empty character literal: a `char` is exactly one character. An empty string is \
                 `\"\"`, and an apostrophe is `'\\''`.",
            ));
        }
        if self.reader.current.is_some_and(is_line_end) {
            return Err(self.error(
                DiagnosticCode::InvalidText,
                "illegal line end in character literal: this `'` starts a `char`, but the line \
                 ends there.",
            ));
        }
        let mut units = Vec::new();
        self.quoted_character(&mut units)?;
        let (&[unit], true) = (units.as_slice(), self.reader.eat('\'')) else {
            return Err(self.error(
                DiagnosticCode::InvalidText,
                "unclosed character literal: single quotes hold exactly one `char`, as in `'a'`. \
                 Longer text goes between double quotes.",
            ));
        };
        self.push_constant(Kind::Literal, Constant::Char(unit));
        Ok(())
    }

    pub(super) fn string(&mut self) -> Lexed {
        self.reader.advance();
        let mut units = Vec::new();
        while !self.reader.eat('"') {
            if self.reader.current.is_none_or(is_line_end) {
                return Err(self.unclosed_string());
            }
            self.quoted_character(&mut units)?;
        }
        self.push_constant(Kind::Literal, Constant::Text(units.into()));
        Ok(())
    }

    fn unclosed_string(&self) -> Diagnostic {
        let cause = if self.text[self.start..self.reader.at].contains(['“', '”']) {
            "a curly quote, as word processors make, does not end a string. Type a straight `\"` \
             in its place."
        } else {
            "a string starts and ends with `\"` on one line, and this line is one `\"` short."
        };
        self.error(DiagnosticCode::InvalidText, format!("unclosed string literal: {cause}"))
    }

    fn quoted_character(&mut self, units: &mut Vec<u16>) -> Lexed {
        if self.reader.current == Some('\\') {
            units.push(self.escape()?);
        } else {
            self.reader.take_units(|unit| units.push(unit));
        }
        Ok(())
    }

    fn escape(&mut self) -> Lexed<u16> {
        let start = self.reader.at;
        self.reader.advance();
        let letter = self.reader.eat_if(|letter| !is_line_end(letter));
        Ok(match letter {
            Some('b') => 0x8,
            Some('t') => 0x9,
            Some('n') => 0xa,
            Some('f') => 0xc,
            Some('r') => 0xd,
            Some('s') => 0x20,
            Some(itself @ ('"' | '\'' | '\\')) => itself as u16,
            Some(first @ '0'..='7') => {
                let more_digits = if first <= '3' { 2 } else { 1 };
                let rest = (0..more_digits).map_while(|_| self.reader.eat_if(|c| c.is_digit(8)));
                [first].into_iter().chain(rest).fold(0, |sum, c| sum * 8 + (c as u16 - '0' as u16))
            }
            _ => {
                let message = "illegal escape character: a backslash starts an escape such as \
                               `\\n` or `\\\"`. For a backslash itself, write `\\\\`.";
                return Err(Diagnostic::new(
                    DiagnosticCode::InvalidText,
                    self.span(start, self.reader.at),
                    message,
                ));
            }
        })
    }

    pub(super) fn text_block(&mut self) -> Lexed {
        let opening = self.span(self.start, self.reader.at);
        self.reader.skip_while(|character| matches!(character, ' ' | '\t' | '\u{c}'));
        if !self.reader.eat_line_end() {
            return Err(self.error(
                DiagnosticCode::InvalidText,
                "illegal text block open delimiter sequence, missing line terminator: three \
                 quotes start a text block, whose text begins on the next line. For a quote \
                 inside a string, write `\\\"`.",
            ));
        }
        let mut lines = Vec::new();
        let mut line = Vec::new();
        while !self.reader.eat_all("\"\"\"") {
            match self.reader.current {
                None => {
                    let message = "unclosed text block: this `\"\"\"` has no `\"\"\"` after it.";
                    return Err(Diagnostic::new(DiagnosticCode::InvalidText, opening, message));
                }
                Some('\\') if self.reader.following().is_some_and(is_line_end) => {
                    self.reader.advance();
                    line.push(Piece::Join);
                }
                Some('\\') => line.push(Piece::Escaped(self.escape()?)),
                Some('\n' | '\r') => {
                    self.reader.eat_line_end();
                    lines.push(std::mem::take(&mut line));
                }
                Some(_) => self.reader.take_units(|unit| line.push(Piece::Plain(unit))),
            }
        }
        let text = without_margin(&lines, &line);
        self.push_constant(Kind::Literal, Constant::Text(text.into()));
        Ok(())
    }
}

/// The last line holds the closing quotes, and so counts toward the margin even if it is blank.
fn without_margin(lines: &[Vec<Piece>], last: &[Piece]) -> Vec<u16> {
    let indent = |line: &[Piece]| line.iter().position(Piece::is_visible);
    let last_indent = indent(last).unwrap_or(last.len());
    let margin = lines.iter().filter_map(|line| indent(line)).fold(last_indent, usize::min);
    let add_line = |text: &mut Vec<u16>, line: &[Piece]| {
        if let Some(end) = line.iter().rposition(Piece::is_visible) {
            text.extend(line[margin..=end].iter().filter_map(Piece::unit));
        }
    };
    let mut text = Vec::new();
    for line in lines {
        add_line(&mut text, line);
        if line.last() != Some(&Piece::Join) {
            text.push('\n' as u16);
        }
    }
    add_line(&mut text, last);
    text
}
