//! Where a brace is missing or one too many, judged by the indentation.
//!
//! One lost brace pairs each block around it with the wrong partner. That trail is followed
//! inward from the brace that is left over, so untidy lines elsewhere do not mislead.

use super::token::{Kind, Token};
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::source::{Span, line_starts};

const TAB_WIDTH: usize = 4;

/// A change to the list of tokens.
pub(super) enum Repair {
    Close { opening: usize, after: usize },
    Open { closing: usize, after: usize },
    Remove(usize),
}

/// None if the braces balance.
pub(super) fn suggest(text: &str, tokens: &[Token]) -> Option<Repair> {
    let layout = IndentedTokens::new(text, tokens);
    let unpaired = |kind| {
        let mut places = 0..tokens.len();
        places.rfind(|&at| tokens[at].kind == kind && layout.partners[at].is_none())
    };
    match unpaired(Kind::CloseBrace) {
        Some(closing) => Some(layout.mend_surplus(closing)),
        None => unpaired(Kind::OpenBrace).map(|opening| layout.mend_shortage(opening)),
    }
}

impl Repair {
    pub(super) fn applied_to(&self, tokens: &[Token]) -> Vec<Token> {
        let mut mended = tokens.to_vec();
        let mut insert = |kind, after| mended.insert(after + 1, Token { kind, ..tokens[after] });
        match *self {
            Self::Close { after, .. } => insert(Kind::CloseBrace, after),
            Self::Open { after, .. } => insert(Kind::OpenBrace, after),
            Self::Remove(at) => drop(mended.remove(at)),
        }
        mended
    }

    /// Keeps the key phrase of the error that the brace led to, and its place if that is close.
    pub(super) fn explain(&self, text: &str, tokens: &[Token], error: &Diagnostic) -> Diagnostic {
        let starts = line_starts(text);
        let line_of = |span: Span| starts.partition_point(|&start| start <= span.start);
        let line = |at: usize| line_of(tokens[at].span);
        let (at, cause) = match *self {
            Self::Close { opening, after } => {
                let opened = line(opening);
                let end = line(after);
                let cause = format!(
                    "the `{{` on line {opened} is never closed. By the indentation, its `}}` \
                     belongs after line {end}."
                );
                (after, cause)
            }
            Self::Open { closing, after } => {
                let closed = line(closing);
                let start = line(after);
                let cause = format!(
                    "the `}}` on line {closed} has no `{{`. By the indentation, one belongs at \
                     the end of line {start}."
                );
                (after, cause)
            }
            Self::Remove(at) => {
                let brace = tokens[at].kind.spelling();
                let line = line(at);
                (at, format!("by the indentation, a `{brace}` on line {line} is one too many."))
            }
        };
        let is_close = match self {
            Self::Close { .. } => line_of(error.span) <= line(at + 1),
            Self::Open { .. } | Self::Remove(_) => false,
        };
        let span = if is_close { error.span } else { tokens[at].span };
        error.caused_by(DiagnosticCode::UnbalancedBraces, span, &cause)
    }
}

struct IndentedTokens<'a> {
    tokens: &'a [Token],
    /// How far in each token's line starts. What follows a `)` counts as on the line of its `(`.
    indents: Vec<usize>,
    starts_line: Vec<bool>,
    partners: Vec<Option<usize>>,
}

impl<'a> IndentedTokens<'a> {
    fn new(text: &str, tokens: &'a [Token]) -> Self {
        let mut indents = Vec::new();
        let mut starts_line = Vec::new();
        let mut partners = vec![None; tokens.len()];
        let mut braces = Vec::new();
        let mut parens = Vec::new();
        let mut indent = 0;
        let mut end = 0;
        for (at, token) in tokens.iter().enumerate() {
            // A brace that a repair has put in shares the span of the token before it.
            let gap = text.get(end..token.span.start as usize).unwrap_or_default();
            let margin = gap.rsplit_once(['\n', '\r']);
            indent = margin.map_or(indent, |(_, margin)| width(margin));
            end = token.span.end as usize;
            match token.kind {
                Kind::OpenParen => parens.push(indent),
                Kind::CloseParen => indent = parens.pop().unwrap_or(indent),
                Kind::OpenBrace => braces.push(at),
                Kind::CloseBrace => {
                    if let Some(opening) = braces.pop() {
                        (partners[opening], partners[at]) = (Some(at), Some(opening));
                    }
                }
                _ => {}
            }
            indents.push(indent);
            starts_line.push(margin.is_some());
        }
        Self { tokens, indents, starts_line, partners }
    }

    /// The tokens from `start` to the end of its block, without what is inside inner blocks.
    fn level(&self, start: usize, end: usize) -> impl Iterator<Item = usize> {
        let next = |&at: &usize| Some(self.partners[at].filter(|&to| to > at).unwrap_or(at + 1));
        let within = move |at: &usize| *at < end;
        std::iter::successors(Some(start).filter(within), move |at| next(at).filter(within))
    }

    /// The pairs of braces on that level.
    fn blocks(&self, start: usize, end: usize) -> impl Iterator<Item = (usize, usize)> {
        let pair = |at: usize| self.partners[at].filter(|&to| to > at).map(|to| (at, to));
        self.level(start, end).filter_map(pair)
    }

    fn mend_shortage(&self, mut opening: usize) -> Repair {
        let mut end = self.tokens.len() - 1;
        while let Some(thief) = self.blocks(opening + 1, end).find(|&(start, end)| {
            self.indents[end] < self.indents[start] && self.indents[end] <= self.indents[opening]
        }) {
            (opening, end) = thief;
        }
        if self.tokens[opening + 1].kind == Kind::OpenBrace && !self.starts_line[opening + 1] {
            return Repair::Remove(opening + 1);
        }
        let is_outside = |&at: &usize| {
            let may_hang = matches!(self.tokens[at].kind, Kind::Case | Kind::DEFAULT);
            let is_inner_end = self.tokens[at].kind == Kind::CloseBrace;
            self.starts_line[at]
                && self.indents[at] <= self.indents[opening]
                && !(may_hang || is_inner_end)
        };
        let outside = self.level(opening + 1, end).find(is_outside).unwrap_or(end);
        Repair::Close { opening, after: outside - 1 }
    }

    fn mend_surplus(&self, mut closing: usize) -> Repair {
        let mut start = 0;
        while let Some(cut_short) = self.blocks(start, closing).find(|&(start, end)| {
            self.indents[end] > self.indents[start] && self.indents[start] <= self.indents[closing]
        }) {
            start = cut_short.0 + 1;
            closing = cut_short.1;
        }
        let is_header = |&at: &usize| {
            matches!(self.tokens[at].kind, Kind::CloseParen | Kind::Else | Kind::Do)
                && self.indents[at] == self.indents[closing]
                && self.starts_line[at + 1]
                && self.tokens[at + 1].kind != Kind::OpenBrace
        };
        let is_alone = self.starts_line[closing];
        match self.level(start, closing).filter(is_header).last() {
            Some(after) if is_alone => Repair::Open { closing, after },
            _ => Repair::Remove(closing),
        }
    }
}

fn width(margin: &str) -> usize {
    let blanks = margin.chars().take_while(|character| character.is_whitespace());
    blanks.fold(0, |width, blank| match blank {
        '\t' => (width / TAB_WIDTH + 1) * TAB_WIDTH,
        _ => width + 1,
    })
}
