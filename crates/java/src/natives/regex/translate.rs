//! From Java's syntax to the engine's.

use unicode_general_category::GeneralCategory;

use super::escape::{DOWN, Member};
use super::parser::{Fault, Flags, Parser};
use super::set::Set;
use super::tree::{Anchor, Node};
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
    /// Its structure, for what is beyond the engine.
    pub(super) tree: Node,
    needs_backtracking: bool,
    has_line_start: bool,
    has_line_end: bool,
    has_word_boundary: bool,
}

impl Translation {
    /// The source that matches this text just as Java would, if the engine can.
    pub(super) fn source_for(&self, text: &str, is_whole: bool) -> Option<String> {
        let has_odd_break = || text.contains(|c| is_line_break(c) && c != '\n');
        let lines_differ = ((self.has_line_start || self.has_line_end) && has_odd_break())
            || (self.has_line_start && (text.is_empty() || text.ends_with('\n')));
        if self.needs_backtracking || lines_differ {
            return None;
        }
        let source = self.source.replace(END, self.end_for(text, is_whole)?);
        Some(if is_whole { format!(r"\A(?:{source})\z") } else { source })
    }

    pub(super) fn check_word_boundaries(&self, text: &str) -> Result<(), Fault> {
        let is_accent = |c| category(c) == GeneralCategory::NonspacingMark;
        if self.has_word_boundary && text.contains(is_accent) {
            return Err(Fault::unsupported("`\\b`, on a text with combining accents,"));
        }
        Ok(())
    }

    /// Java's `$` matches at the end, and also before a line break that is at the end.
    fn end_for(&self, text: &str, is_whole: bool) -> Option<&'static str> {
        let is_only_last =
            self.source.find(END).is_none_or(|at| is_whole && at + END.len() == self.source.len());
        if is_only_last || !text.ends_with(is_line_break) {
            Some(r"\z")
        } else if text.strip_suffix('\n').is_some_and(|rest| !rest.contains(['\n', '\r'])) {
            Some(LINE_END)
        } else {
            None
        }
    }
}

pub(super) fn translate(expression: &str, flags: Flags) -> Result<Translation, Fault> {
    if expression.len() > MOST_CHARACTERS {
        return Err(Fault::unsupported(format!("more than {MOST_CHARACTERS} bytes")));
    }
    let out = Translation { literal: Some(Vec::new()), ..Translation::default() };
    let mut translator =
        Translator { parser: Parser::new(expression, flags), out, filled_groups: Vec::new() };
    translator.out.tree = translator.alternatives()?;
    match translator.parser.peek() {
        Some(_) => Err(translator.parser.fault_behind("Unmatched closing ')'")),
        None => Ok(translator.out),
    }
}

struct Translator {
    parser: Parser,
    out: Translation,
    /// The groups that have closed, and cannot match nothing.
    filled_groups: Vec<usize>,
}

/// Each part writes itself, and gives its structure.
impl Translator {
    fn alternatives(&mut self) -> Result<Node, Fault> {
        let mut parts = vec![self.sequence()?];
        while self.parser.eat("|") {
            self.write("|");
            parts.push(self.sequence()?);
        }
        Ok(Node::Alternatives(parts))
    }

    fn sequence(&mut self) -> Result<Node, Fault> {
        let mut parts = Vec::new();
        while let Some(first) = self.parser.take(1, |c| !matches!(c, '|' | ')')).pop() {
            let atom = self.atom(first)?;
            parts.push(self.repetition(atom)?);
            if self.out.source.len() > MOST_SOURCE {
                let what = format!("classes that spell out to over {} MB", MOST_SOURCE >> 20);
                return Err(Fault::unsupported(what));
            }
        }
        Ok(Node::Sequence(parts))
    }

    fn atom(&mut self, first: char) -> Result<Node, Fault> {
        if let Some(anchor) = self.anchor(first) {
            return Ok(Node::Anchor(anchor));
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
            '\\' if matches!(self.parser.peek(), Some('1'..='9' | 'k')) => {
                return self.back_reference();
            }
            '\\' if self.parser.eat("R") => return Ok(self.line_break()),
            '\\' => self.parser.escape()?,
            _ => Member::One(first),
        };
        match (&member, &mut self.out.literal) {
            (Member::One(c), Some(literal)) if !self.parser.flags.ignores_case => {
                literal.extend_from_slice(c.encode_utf16(&mut [0; 2]));
            }
            _ => self.out.literal = None,
        }
        let set = self.parser.set_of(member);
        self.out.source += &set.to_string();
        Ok(Node::Character(set))
    }

    /// The one that starts with this character, if any does.
    fn anchor(&mut self, first: char) -> Option<Anchor> {
        let is_multiline = self.parser.flags.is_multiline;
        let anchor = match first {
            '^' if is_multiline => Anchor::LineStart,
            '$' if is_multiline => Anchor::LineEnd,
            '^' => Anchor::Start,
            '$' => Anchor::LastLineEnd,
            '\\' => match self.parser.take(1, |&c| "AzZbB".contains(c)).pop()? {
                'A' => Anchor::Start,
                'z' => Anchor::End,
                'Z' => Anchor::LastLineEnd,
                'b' => Anchor::WordEdge,
                _ => Anchor::NoWordEdge,
            },
            _ => return None,
        };
        self.out.has_line_start |= matches!(anchor, Anchor::LineStart);
        self.out.has_line_end |= matches!(anchor, Anchor::LineEnd);
        self.out.has_word_boundary |= matches!(anchor, Anchor::WordEdge | Anchor::NoWordEdge);
        self.write(match anchor {
            Anchor::Start => r"\A",
            Anchor::End => r"\z",
            Anchor::LastLineEnd => END,
            Anchor::LineStart => "(?m:^)",
            Anchor::LineEnd => LINE_END,
            Anchor::WordEdge => r"\b",
            Anchor::NoWordEdge => r"\B",
        });
        Some(anchor)
    }

    fn line_break(&mut self) -> Node {
        let one_of = |ranges| Node::Character(Set::of_ranges(ranges));
        let pair = Node::Sequence(vec![one_of("\r\r"), one_of("\n\n")]);
        let either = Node::Alternatives(vec![pair, one_of(DOWN)]);
        // Java never splits a pair to make up a count.
        if self.parser.peek().is_some_and(|c| "?*+{".contains(c)) {
            self.require_backtracking();
            return Node::Atomic(Box::new(either));
        }
        self.write(&format!(r"(?:\r\n|{})", Set::of_ranges(DOWN)));
        either
    }

    fn back_reference(&mut self) -> Result<Node, Fault> {
        let group = if self.parser.eat("k") { self.named_group()? } else { self.numbered_group() };
        self.require_backtracking();
        Ok(Node::BackReference {
            group,
            ignores_case: self.parser.flags.ignores_case,
            can_be_empty: !self.filled_groups.contains(&group),
        })
    }

    fn named_group(&mut self) -> Result<usize, Fault> {
        let is_opened = self.parser.eat("<");
        let name = Some(self.parser.take(usize::MAX, char::is_ascii_alphanumeric));
        match self.out.groups.iter().position(|group| *group == name) {
            Some(index) if is_opened && self.parser.eat(">") => Ok(index + 1),
            _ => Err(Fault::unsupported("a back reference to a name that no group has")),
        }
    }

    /// A further digit belongs to the number only if there is such a group already.
    fn numbered_group(&mut self) -> usize {
        let mut group = 0;
        while let Some(digit) = self.parser.peek().and_then(|c| c.to_digit(10)) {
            let longer = group * 10 + digit as usize;
            if group > 0 && longer > self.out.groups.len() {
                break;
            }
            group = longer;
            self.parser.next();
        }
        group
    }

    fn group(&mut self) -> Result<Node, Fault> {
        let outer_flags = self.parser.flags;
        let look = ["?=", "?!", "?<=", "?<!"].into_iter().find(|opening| self.parser.eat(opening));
        if let Some(opening) = look {
            self.require_backtracking();
            let part = Box::new(self.rest_of_group(outer_flags)?);
            let is_behind = opening.contains('<');
            if is_behind && part.longest().is_none() {
                return Err(Fault::unsupported("a lookbehind of no fixed limit"));
            }
            return Ok(Node::Look { part, is_behind, must_match: opening.ends_with('=') });
        }
        if self.parser.eat("?>") {
            self.require_backtracking();
            return Ok(Node::Atomic(Box::new(self.rest_of_group(outer_flags)?)));
        }
        if self.parser.is_at("?<") || !self.parser.eat("?") {
            return self.capturing_group();
        }
        self.inline_flags()?;
        if self.parser.eat(")") {
            // These flags hold until the enclosing group ends, and cannot be repeated.
            return match self.parser.take(1, |&c| "*+?{".contains(c)).pop() {
                Some(quantifier) => self.atom(quantifier),
                None => Ok(Node::Sequence(Vec::new())),
            };
        }
        if !self.parser.eat(":") {
            return Err(self.parser.fault_ahead("Unknown inline modifier"));
        }
        self.write("(?:");
        self.rest_of_group(outer_flags)
    }

    fn capturing_group(&mut self) -> Result<Node, Fault> {
        let name = self.group_name()?;
        self.out.groups.push(name);
        let group = self.out.groups.len();
        self.write("(");
        let part = self.rest_of_group(self.parser.flags)?;
        if !part.can_be_empty() {
            self.filled_groups.push(group);
        }
        Ok(Node::Group(group, Box::new(part)))
    }

    fn rest_of_group(&mut self, outer_flags: Flags) -> Result<Node, Fault> {
        self.parser.descend()?;
        let inside = self.alternatives()?;
        self.parser.ascend();
        if !self.parser.eat(")") {
            return Err(self.parser.fault_ahead("Unclosed group"));
        }
        self.write(")");
        self.parser.flags = outer_flags;
        Ok(inside)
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

    fn repetition(&mut self, part: Node) -> Result<Node, Fault> {
        let (least, most) = match self.parser.take(1, |&c| "?*+{".contains(c)).pop() {
            Some('?') => (0, Some(1)),
            Some('*') => (0, None),
            Some('+') => (1, None),
            Some(_) => self.counts()?,
            None => return Ok(part),
        };
        if part.can_be_empty() && most != Some(1) {
            // Engines disagree on when such a loop stops.
            return Err(Fault::unsupported("a repeated part that can match nothing"));
        }
        let is_possessive = self.parser.eat("+");
        let is_greedy = is_possessive || !self.parser.eat("?");
        let limit = most.map(|most| most.to_string()).unwrap_or_default();
        self.write(&format!("{{{least},{limit}}}{}", if is_greedy { "" } else { "?" }));
        if !is_possessive {
            return Ok(Node::Repetition { part: Box::new(part), least, most, is_greedy });
        }
        self.require_backtracking();
        // Java gives back nothing of any turn, even to reach the least count.
        let part = Box::new(Node::Atomic(Box::new(part)));
        Ok(Node::Atomic(Box::new(Node::Repetition { part, least, most, is_greedy })))
    }

    fn require_backtracking(&mut self) {
        self.out.needs_backtracking = true;
        self.out.literal = None;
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
