//! Reading on past a mistake, for an editor. What is missing is supplied where that is easy, and
//! otherwise the rest of the statement or the member is passed over.

use super::{Parsed, Parser};
use crate::syntax::token::Kind;
use crate::syntax::tree::{CARET, Ident};

impl Parser<'_> {
    /// Reads one of a list of statements, members, cases or imports. None if it was given up.
    pub(super) fn recovering<T>(
        &mut self,
        part: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        let start = self.at;
        match part(self) {
            Ok(part) if self.at > start => Ok(Some(part)),
            Err(error) if !self.is_lenient => Err(error),
            _ => {
                self.skip_rest(start);
                Ok(None)
            }
        }
    }

    /// It stops before a block, so that the block is read, but leaves none that it is inside open.
    fn skip_rest(&mut self, start: usize) {
        let opened =
            |kind| isize::from(kind == Kind::OpenBrace) - isize::from(kind == Kind::CloseBrace);
        let mut open: isize = (start..self.at).map(|at| opened(self.kind_at(at))).sum();
        while !self.is(Kind::End) {
            let is_boundary = opened(self.token.kind) != 0
                || self.kind_at(self.at.saturating_sub(1)) == Kind::Semicolon
                || !self.on_one_line(self.previous, self.token.span);
            if self.at > start && open <= 0 && is_boundary {
                return;
            }
            open += opened(self.token.kind);
            self.advance();
        }
    }

    pub(super) fn is_cut_short(&self) -> bool {
        self.is_lenient && self.is(Kind::End)
    }

    /// Takes the `}` of a block, if that is next.
    pub(super) fn ends_block(&mut self) -> bool {
        self.eat(Kind::CloseBrace) || self.is_cut_short()
    }

    pub(super) fn supplied_name(&self) -> Ident {
        Ident { name: "$missing".into(), span: self.previous.after() }
    }

    /// Whether what is being typed ends its line just before `at`. It is then no type, for all
    /// that the next line starts with a name.
    pub(super) fn caret_ends_line_before(&self, at: usize) -> bool {
        self.is_lenient
            && self.word_at(at - 1) == CARET
            && !self.on_one_line(self.token_at(at - 1).span, self.token_at(at).span)
    }
}
