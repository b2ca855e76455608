//! From tokens to a tree, by recursive descent that never goes back.

mod classes;
mod errors;
mod expressions;
mod lookahead;
mod members;
mod primaries;
mod recovery;
mod slips;
mod statements;
mod switches;
mod types;
mod unit;
mod variables;

use super::token::{Kind, Token, Tokens};
use super::tree::{Ident, Unit};
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::source::{MAX_NESTING, SourceFile, Span};

/// The tree, or at least one error. `fault` is why the lexer stopped short, if it did.
pub(super) fn parse(
    file: &SourceFile,
    tokens: &Tokens,
    fault: Option<&Diagnostic>,
) -> Result<Unit, Vec<Diagnostic>> {
    let mut parser = Parser::new(file, tokens);
    match parser.unit() {
        Ok(unit) if parser.errors.is_empty() => Ok(unit),
        Ok(_) => Err(parser.errors),
        Err(error) => Err(parser.give_up(*error, fault)),
    }
}

pub(super) fn parse_leniently(file: &SourceFile, tokens: &Tokens) -> Unit {
    Parser { is_lenient: true, ..Parser::new(file, tokens) }.unit().unwrap_or_default()
}

pub(super) fn is_expression(file: &SourceFile, tokens: &Tokens) -> bool {
    let mut parser = Parser::new(file, tokens);
    // `List<String> names` could be read as two comparisons.
    !parser.starts_variable() && parser.expression().is_ok() && parser.is(Kind::End)
}

/// An error here ends the parse, unless that is lenient.
type Parsed<T> = Result<T, Box<Diagnostic>>;

struct Parser<'a> {
    file: &'a SourceFile,
    tokens: &'a Tokens,
    at: usize,
    /// The token at `at`, or what is left of a `>>` that has closed one list of types.
    token: Token,
    previous: Span,
    /// How deep in the tree the node that is being read stands.
    depth: usize,
    /// How deep its deepest part so far stands.
    deepest: usize,
    /// How much of `depth` is statements.
    open_statements: usize,
    /// False in a case label, where `->` starts the case's body.
    allows_lambda: bool,
    /// Those after which it is clear how to go on.
    errors: Vec<Diagnostic>,
    /// Whether a missing `;` has been supplied, which a later error could follow from.
    has_guessed: bool,
    /// Whether a tree is wanted whatever the errors, which are then of no interest.
    is_lenient: bool,
}

impl<'a> Parser<'a> {
    fn new(file: &'a SourceFile, tokens: &'a Tokens) -> Self {
        let token = tokens.list[0];
        Self {
            file,
            tokens,
            at: 0,
            token,
            previous: token.span.implied(),
            depth: 0,
            deepest: 0,
            open_statements: 0,
            allows_lambda: true,
            errors: Vec::new(),
            has_guessed: false,
            is_lenient: false,
        }
    }

    fn token_at(&self, at: usize) -> Token {
        self.tokens.list[at.min(self.tokens.list.len() - 1)]
    }

    fn kind_at(&self, at: usize) -> Kind {
        self.token_at(at).kind
    }

    fn peek(&self, distance: usize) -> Kind {
        self.kind_at(self.at + distance)
    }

    /// Empty if the token is not a name.
    fn word_at(&self, at: usize) -> &'a str {
        let Token { kind, value, .. } = self.token_at(at);
        if kind == Kind::Name { &self.tokens.names[value as usize] } else { "" }
    }

    fn is(&self, kind: Kind) -> bool {
        self.token.kind == kind
    }

    /// Whether this is a name that is a keyword only in some places.
    fn is_word(&self, word: &str) -> bool {
        self.word_at(self.at) == word
    }

    fn advance(&mut self) -> Span {
        self.previous = self.token.span;
        self.at += 1;
        self.token = self.token_at(self.at);
        self.previous
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let is_next = self.is(kind);
        if is_next {
            self.advance();
        }
        is_next
    }

    fn eat_word(&mut self, word: &str) -> bool {
        let is_next = self.is_word(word);
        if is_next {
            self.advance();
        }
        is_next
    }

    fn expect(&mut self, kind: Kind) -> Parsed<Span> {
        match kind {
            _ if self.is(kind) => Ok(self.advance()),
            Kind::CloseParen | Kind::CloseBracket | Kind::Colon if self.is_lenient => {
                Ok(self.previous)
            }
            _ => Err(self.missing(kind)),
        }
    }

    /// From `start` to the last token that was read.
    fn since(&self, start: Span) -> Span {
        start.to(self.previous)
    }

    fn name(&mut self) -> Parsed<Ident> {
        if !self.is(Kind::Name) {
            return if self.is_lenient {
                Ok(self.supplied_name())
            } else {
                Err(self.missing_name())
            };
        }
        let name = self.tokens.names[self.token.value as usize].clone();
        Ok(Ident { name, span: self.advance() })
    }

    /// Names with dots between them. It stops at a dot that no name follows.
    fn path(&mut self) -> Parsed<Vec<Ident>> {
        let mut path = vec![self.name()?];
        while self.is(Kind::Dot) && self.peek(1) == Kind::Name {
            self.advance();
            path.push(self.name()?);
        }
        Ok(path)
    }

    /// One or more.
    fn separated<T>(
        &mut self,
        separator: Kind,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        loop {
            items.push(item(self)?);
            if !self.eat(separator) {
                return Ok(items);
            }
        }
    }

    /// Any number, with commas, between parentheses. `phrase` is for a list that does not end.
    fn parenthesized_list<T>(
        &mut self,
        phrase: &str,
        item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.expect(Kind::OpenParen)?;
        let is_empty = self.is(Kind::CloseParen);
        let items = if is_empty { Vec::new() } else { self.separated(Kind::Comma, item)? };
        if self.eat(Kind::CloseParen) || self.is_lenient {
            Ok(items)
        } else {
            Err(self.unfinished_list(phrase))
        }
    }

    /// What follows a token, if that token is here.
    fn after<T>(
        &mut self,
        kind: Kind,
        part: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        if self.eat(kind) { part(self).map(Some) } else { Ok(None) }
    }

    /// Reads a node one level further down.
    fn nested<T>(&mut self, node: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let deepest_beside = std::mem::replace(&mut self.deepest, self.depth);
        self.sink()?;
        self.depth += 1;
        let node = node(self);
        self.depth -= 1;
        self.deepest = self.deepest.max(deepest_beside);
        node
    }

    /// Notes that all of this node so far is about to become a child, as `a.b` does in `a.b.c`.
    fn sink(&mut self) -> Parsed<()> {
        self.deepest += 1;
        if self.deepest > MAX_NESTING {
            let message = format!(
                "This is nested more than {MAX_NESTING} levels deep, which is the limit here. \
                 Statements make {} of the levels, with one for each `else if`. Classes, cases, \
                 and the parts of an expression or a type make the rest.",
                self.open_statements
            );
            return Err(
                Diagnostic::new(DiagnosticCode::LimitExceeded, self.token.span, message).into()
            );
        }
        Ok(())
    }
}
