//! Switches and patterns.

use super::{Parsed, Parser};
use crate::diagnostic::DiagnosticCode;
use crate::syntax::token::Kind;
use crate::syntax::tree::{
    Case, CaseLabel, Expr, ExprKind, Parameter, Pattern, Stmt, StmtKind, Switch, Type,
};

impl Parser<'_> {
    pub(super) fn switch(&mut self, gives_value: bool) -> Parsed<Box<Switch>> {
        let start = self.token.span;
        let selector = self.header()?;
        self.expect(Kind::OpenBrace)?;
        let mut cases = Vec::new();
        while !self.ends_block() {
            cases.extend(
                self.recovering(|parser| parser.nested(|parser| parser.case(gives_value)))?,
            );
        }
        if let Some(odd) = cases.iter().find(|case| case.has_arrow != cases[0].has_arrow) {
            let message = "different case kinds used in the switch: use `->` in every case, or \
                           `:` in every case.";
            self.report(DiagnosticCode::UnexpectedToken, odd.span, message);
        }
        Ok(Box::new(Switch { selector, cases, span: self.since(start) }))
    }

    fn case(&mut self, gives_value: bool) -> Parsed<Case> {
        let start = self.token.span;
        let labels = self.case_labels()?;
        let guard = self.guard(&labels)?;
        let has_arrow = self.eat(Kind::Arrow);
        if !has_arrow && !self.eat(Kind::Colon) && !self.is_lenient {
            let advice = format!("put `:` or `->` after {}.", self.quote(self.previous));
            return Err(self.gap(": or -> expected", &advice));
        }
        let span = self.since(start);
        let mut body = Vec::new();
        if has_arrow {
            body.push(self.arrow_body(gives_value)?);
        } else {
            while !matches!(self.token.kind, Kind::Case | Kind::DEFAULT | Kind::CloseBrace)
                && !self.is_cut_short()
            {
                body.extend(self.recovering(Self::statement)?);
            }
        }
        Ok(Case { labels, guard, has_arrow, body, span })
    }

    fn case_labels(&mut self) -> Parsed<Vec<CaseLabel>> {
        if self.eat(Kind::DEFAULT) {
            return Ok(vec![CaseLabel::Default]);
        }
        if !self.eat(Kind::Case) {
            let advice = "each statement of a `switch` belongs to a case. After `->`, several \
                          statements need braces around them.";
            return Err(self.out_of_place("case, default, or '}' expected", advice));
        }
        let mut follows_null = false;
        self.separated(Kind::Comma, |parser| {
            let label = if parser.eat(Kind::DEFAULT) {
                if !follows_null {
                    let message = "default label not allowed here: write `default` without `case`.";
                    parser.report(DiagnosticCode::UnexpectedToken, parser.previous, message);
                }
                CaseLabel::Default
            } else if parser.starts_pattern() {
                CaseLabel::Pattern(parser.pattern()?)
            } else {
                CaseLabel::Value(parser.expression_before_arrow()?)
            };
            follows_null = matches!(label, CaseLabel::Value(Expr { kind: ExprKind::Null, .. }));
            Ok(label)
        })
    }

    fn guard(&mut self, labels: &[CaseLabel]) -> Parsed<Option<Expr>> {
        if !self.eat_word("when") {
            return Ok(None);
        }
        if !matches!(labels.last(), Some(CaseLabel::Pattern(_))) {
            let message = "guards are only allowed for case with a pattern: use an `if` instead.";
            self.report(DiagnosticCode::UnexpectedToken, self.previous, message);
        }
        self.expression_before_arrow().map(Some)
    }

    fn arrow_body(&mut self, gives_value: bool) -> Parsed<Stmt> {
        if gives_value && !self.is(Kind::OpenBrace) && !self.is(Kind::Throw) {
            let value = self.nested(Self::expression)?;
            self.semicolon()?;
            return Ok(Stmt { span: self.since(value.span), kind: StmtKind::Yield(value) });
        }
        let body = self.statement()?;
        if !matches!(body.kind, StmtKind::Expr(_) | StmtKind::Block(_) | StmtKind::Throw(_)) {
            let message = "unexpected statement in case, expected is an expression, a block or a \
                           throw statement: put braces around it.";
            self.report(DiagnosticCode::UnexpectedToken, body.span, message);
        }
        Ok(body)
    }

    pub(super) fn pattern(&mut self) -> Parsed<Pattern> {
        self.pattern_of(Self::ty)
    }

    fn pattern_of(&mut self, ty: fn(&mut Self) -> Parsed<Type>) -> Parsed<Pattern> {
        self.nested(|parser| {
            let modifiers = parser.local_modifiers()?;
            let ty = ty(parser)?;
            if parser.is(Kind::OpenParen) {
                let components = parser.parenthesized_list("')' expected", Self::component)?;
                return Ok(Pattern::Record { ty, components });
            }
            let name = parser.local_name()?;
            Ok(Pattern::Binding(Parameter { modifiers, ty, name, is_varargs: false }))
        })
    }

    fn component(&mut self) -> Parsed<Pattern> {
        if self.is(Kind::Underscore) {
            return self.untyped_parameter().map(Pattern::Binding);
        }
        self.pattern_of(if self.peek(1) == Kind::OpenParen { Self::ty } else { Self::local_type })
    }
}
