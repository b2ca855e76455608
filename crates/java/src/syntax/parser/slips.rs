//! Statements that are wrong in a well-known way, so that the error can say what was meant.

use super::errors::error;
use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, DiagnosticCode, Fix, Severity};
use crate::syntax::token::Kind;
use crate::syntax::tree::StmtKind;

impl Parser<'_> {
    /// What Java has for a word of another language, or a keyword in capitals, that heads a body.
    pub(super) fn keyword_meant(&self) -> Option<&'static str> {
        let word = self.word_at(self.at);
        let spellings = [
            ("elif", "else if"),
            ("elsif", "else if"),
            ("elseif", "else if"),
            ("foreach", "for"),
            ("except", "catch"),
        ];
        let keywords = ["if", "else", "while", "for", "do", "switch", "try", "catch", "finally"];
        let mut all = spellings.into_iter().chain(keywords.map(|keyword| (keyword, keyword)));
        let (_, meant) = all.find(|(spelling, _)| spelling.eq_ignore_ascii_case(word))?;
        let heads_body = matches!(self.peek(1), Kind::OpenBrace | Kind::If)
            || self.end_of_header(self.at + 1).is_some();
        heads_body.then_some(meant)
    }

    /// Keeps the phrase that reading it as an expression gives, which is `javac`'s.
    pub(super) fn misspelt_keyword(&mut self) -> Parsed<StmtKind> {
        let span = self.token.span;
        let meant = self.keyword_meant().unwrap_or_default();
        let advice = format!("{} is not a word of Java. Write `{meant}`.", self.found());
        let fault = match self.statement_expression() {
            Ok(_) => self.missing(Kind::Semicolon),
            Err(fault) => fault,
        };
        if fault.severity != Severity::Error {
            return Err(fault);
        }
        let cause = fault.caused_by(DiagnosticCode::MisspeltKeyword, span, &advice);
        Err(cause.with_fix(Some(Fix::replace(span, meant))).into())
    }

    /// Just after an `else`.
    pub(super) fn reject_condition_after_else(&self) -> Parsed<()> {
        let Some(end) = self.end_of_header(self.at) else { return Ok(()) };
        let condition = self.token.span.to(self.token_at(end).span);
        let message = "not a statement: `else` takes no condition. Write `else if` to test this \
                       one, or take it away to cover every other case.";
        Err(error(DiagnosticCode::NotAStatement, condition, message))
    }

    /// The error for a method that is declared here, inside another.
    pub(super) fn nested_method(&self) -> Option<Box<Diagnostic>> {
        let mut at = self.at;
        while matches!(self.kind_at(at), Kind::Modifier(_)) {
            at += 1;
        }
        // `final record Point(int x) {` has the same shape.
        if self.word_at(at) == "record" {
            return None;
        }
        let name = if self.kind_at(at) == Kind::Void { at + 1 } else { self.type_end(at)? };
        if self.kind_at(name) != Kind::Name {
            return None;
        }
        let end = self.end_of_header(name + 1)?;
        if !matches!(self.kind_at(end + 1), Kind::OpenBrace | Kind::Throws) {
            return None;
        }
        let phrase = match self.token.kind {
            Kind::Void | Kind::Modifier(_) => "illegal start of expression",
            _ => "';' expected",
        };
        let advice = format!(
            "a method cannot stand inside another. Move all of `{}` to after the `}}` that ends \
             the method around it.",
            self.word_at(name)
        );
        Some(error(
            DiagnosticCode::MisplacedDeclaration,
            self.token.span,
            format!("{phrase}: {advice}"),
        ))
    }

    /// The `)` that matches a `(` at `open`, if the start of a body follows it.
    fn end_of_header(&self, open: usize) -> Option<usize> {
        if self.kind_at(open) != Kind::OpenParen {
            return None;
        }
        let mut depth = 0;
        for at in open.. {
            match self.kind_at(at) {
                Kind::OpenParen => depth += 1,
                Kind::CloseParen if depth == 1 => return self.starts_body(at + 1).then_some(at),
                Kind::CloseParen => depth -= 1,
                Kind::OpenBrace | Kind::End | Kind::Faulty => break,
                _ => {}
            }
        }
        None
    }

    fn starts_body(&self, at: usize) -> bool {
        use Kind::*;
        matches!(self.kind_at(at), OpenBrace | Name | This | Throws | If | For | While)
            || matches!(self.kind_at(at), Return | Break | Continue | Throw)
    }
}
