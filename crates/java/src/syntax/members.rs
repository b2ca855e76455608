//! Where each declaration of a file begins and ends, read from its tokens so that it need not be
//! valid Java.

use std::ops::Range;

use super::lexer::tokenize;
use super::token::{Kind, Token};
use crate::source::{FileId, MAX_NESTING, Span};

/// Lines that cannot be cut into tokens, past which a file is given up.
const MOST_FAULTY_LINES: usize = 20;

/// A declaration at the top of a file, or inside a class.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    /// What it declares.
    pub kind: MemberKind,
    /// That of a class or a method. For a package or an import, the path with no spaces.
    pub name: String,
    /// All of it, with its annotations.
    pub span: Span,
    /// From brace to brace, for a class or a method that has them.
    pub body: Option<Span>,
    /// Whether a comment stands before it or inside it.
    pub has_comment: bool,
    /// Those of a class.
    pub members: Vec<Member>,
}

/// What a [`Member`] declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberKind {
    /// The file's package.
    Package,
    /// An import.
    Import,
    /// A class, an interface, an enum or a record.
    Class,
    /// A method or a constructor that has a body.
    Method,
    /// A field, an initializer, an abstract method or the constants of an enum.
    Other,
}

impl Member {
    /// The declarations at the top of a file. None if its braces do not pair off.
    pub fn all_in(file: FileId, text: &str) -> Option<Vec<Member>> {
        let tokens = readable_tokens(file, text)?;
        let reader = Reader { text, partners: brace_partners(&tokens)?, tokens: &tokens };
        Some(reader.members(0..tokens.len(), false))
    }

    /// Itself and all that it holds, at any depth.
    pub fn and_inner(&self) -> Vec<&Member> {
        std::iter::once(self).chain(self.members.iter().flat_map(Member::and_inner)).collect()
    }
}

/// Where each word, literal and sign of a file is, as far as the first that is not Java.
pub fn token_spans(file: FileId, text: &str) -> Vec<Span> {
    let mut tokens = tokenize(file, text).0.list;
    tokens.pop();
    tokens.into_iter().map(|token| token.span).collect()
}

/// Makes spaces of a stretch of text, so that all else keeps its bytes and its lines.
pub fn blank_out(text: &mut String, range: Range<usize>) {
    let blank = |byte| if matches!(byte, b'\n' | b'\r') { byte as char } else { ' ' };
    let blanks: String = text[range.clone()].bytes().map(blank).collect();
    text.replace_range(range, &blanks);
}

/// An unclosed string or a stray character costs only the rest of its line.
fn readable_tokens(file: FileId, text: &str) -> Option<Vec<Token>> {
    let mut text = text.to_owned();
    for _ in 0..MOST_FAULTY_LINES {
        let (mut tokens, fault) = tokenize(file, &text);
        let Some(fault) = fault else {
            tokens.list.pop();
            return Some(tokens.list);
        };
        let start = fault.span.start as usize;
        let length = text.get(start..)?.find('\n').unwrap_or(text.len() - start);
        blank_out(&mut text, start..start + length);
    }
    None
}

/// For each opening brace, the place of the one that closes it.
fn brace_partners(tokens: &[Token]) -> Option<Vec<usize>> {
    let mut partners = vec![0; tokens.len()];
    let mut open = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::OpenBrace if open.len() == MAX_NESTING => return None,
            Kind::OpenBrace => open.push(at),
            Kind::CloseBrace => partners[open.pop()?] = at,
            _ => {}
        }
    }
    open.is_empty().then_some(partners)
}

struct Reader<'a> {
    text: &'a str,
    tokens: &'a [Token],
    partners: Vec<usize>,
}

impl Reader<'_> {
    fn members(&self, mut range: Range<usize>, starts_with_constants: bool) -> Vec<Member> {
        let mut members = Vec::new();
        while !range.is_empty() {
            let is_constants = starts_with_constants && members.is_empty();
            let (heading, end) = self.heading(range.clone(), is_constants);
            members.push(self.member(range.start..end, &heading));
            range.start = end;
        }
        members
    }

    /// The first member's tokens that are inside no brackets, and the place after it.
    fn heading(&self, range: Range<usize>, is_constants: bool) -> (Vec<usize>, usize) {
        let mut heading = Vec::new();
        let mut parentheses = 0_usize;
        let mut runs_to_semicolon = is_constants;
        let mut at = range.start;
        while at < range.end {
            let kind = self.tokens[at].kind;
            let is_outermost = parentheses == 0;
            if is_outermost && !runs_to_semicolon {
                heading.push(at);
            }
            at = if kind == Kind::OpenBrace { self.partners[at] } else { at } + 1;
            match kind {
                Kind::OpenParen => parentheses += 1,
                Kind::CloseParen => parentheses = parentheses.saturating_sub(1),
                Kind::Assign if is_outermost => runs_to_semicolon = true,
                Kind::OpenBrace if is_outermost && !runs_to_semicolon => break,
                Kind::Semicolon => break,
                _ => {}
            }
        }
        (heading, at)
    }

    fn member(&self, range: Range<usize>, heading: &[usize]) -> Member {
        let span = self.span(range.clone());
        let has_comment = range.clone().any(|at| self.has_comment_before(at));
        let plain =
            |kind, name| Member { kind, name, span, body: None, has_comment, members: Vec::new() };
        let path = || {
            let parts = (range.start + 1..range.end - 1).filter(|&at| !self.is(at, Kind::STATIC));
            parts.map(|at| self.word(at)).collect()
        };
        let open = match (self.tokens[range.start].kind, heading.last()) {
            (Kind::Package, _) => return plain(MemberKind::Package, path()),
            (Kind::Import, _) => return plain(MemberKind::Import, path()),
            (_, Some(&open)) if self.is(open, Kind::OpenBrace) => open,
            _ => return plain(MemberKind::Other, String::new()),
        };
        let body = Some(self.span(open..range.end));
        if let Some(&keyword) = heading.iter().find(|&&at| self.begins_class(at)) {
            let members = self.members(open + 1..range.end - 1, self.is(keyword, Kind::Enum));
            return Member {
                body,
                members,
                ..plain(MemberKind::Class, self.word(keyword + 1).into())
            };
        }
        match heading.iter().rfind(|&&at| at > range.start && self.is(at, Kind::OpenParen)) {
            Some(&at) => Member { body, ..plain(MemberKind::Method, self.word(at - 1).into()) },
            None => plain(MemberKind::Other, String::new()),
        }
    }

    fn begins_class(&self, at: usize) -> bool {
        let is_keyword = matches!(self.tokens[at].kind, Kind::Class | Kind::Interface | Kind::Enum);
        (is_keyword || self.word(at) == "record") && self.is(at + 1, Kind::Name)
    }

    fn has_comment_before(&self, at: usize) -> bool {
        let start = at.checked_sub(1).map_or(0, |before| self.tokens[before].span.end);
        let gap = self.text.get(start as usize..self.tokens[at].span.start as usize);
        gap.is_some_and(|gap| gap.contains("//") || gap.contains("/*"))
    }

    fn is(&self, at: usize, kind: Kind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    fn word(&self, at: usize) -> &str {
        self.text.get(self.tokens[at].span.range()).unwrap_or_default()
    }

    fn span(&self, range: Range<usize>) -> Span {
        self.tokens[range.start].span.to(self.tokens[range.end - 1].span)
    }
}
