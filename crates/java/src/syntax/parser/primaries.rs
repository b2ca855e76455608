//! Operands, and the calls, selections and indexes that follow them.

use super::errors::{error, unsupported};
use super::expressions::step_operator;
use super::types::array_of;
use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::syntax::lexer::too_large;
use crate::syntax::token::Kind;
use crate::syntax::tree::{Call, Constant, Expr, ExprKind, Ident, New, Type, TypeKind};

const CONSTRUCTOR_TYPE_ARGUMENTS: &str = "Type arguments for a constructor itself";

impl Parser<'_> {
    pub(super) fn postfix(&mut self) -> Parsed<Expr> {
        let start = self.token.span;
        let kind = self.primary()?;
        let mut expr = self.finish(start, kind);
        while let Some(suffix) = self.suffix_rule() {
            self.sink()?;
            self.advance();
            let kind = suffix(self, expr)?;
            expr = self.finish(start, kind);
        }
        while let Some(operator) = step_operator(self.token.kind) {
            self.sink()?;
            self.advance();
            let place = Box::new(expr);
            expr = self.finish(start, ExprKind::Step { operator, is_postfix: true, place });
        }
        Ok(expr)
    }

    fn suffix_rule(&self) -> Option<fn(&mut Self, Expr) -> Parsed<ExprKind>> {
        match self.token.kind {
            Kind::Dot => Some(Self::selection),
            Kind::OpenBracket => Some(Self::index),
            Kind::DoubleColon => Some(Self::method_reference),
            _ => None,
        }
    }

    fn primary(&mut self) -> Parsed<ExprKind> {
        match self.token.kind {
            Kind::Literal | Kind::Magnitude | Kind::True | Kind::False | Kind::Null => {
                Ok(self.literal())
            }
            Kind::OpenParen => self.parenthesized(),
            Kind::This | Kind::Super if self.peek(1) == Kind::OpenParen => self.constructor_call(),
            Kind::This | Kind::Super => self.this_or_super(Vec::new()),
            Kind::New => self.creation(None),
            Kind::Void if self.peek(1) == Kind::Dot => self.type_operand(),
            Kind::Primitive(_) if self.is_lenient && self.starts_variable() => {
                Ok(ExprKind::Name(self.supplied_name()))
            }
            _ if self.starts_type_operand() => self.type_operand(),
            Kind::Name if self.peek(1) == Kind::OpenParen => self.call(None, Vec::new()),
            Kind::Name | Kind::Underscore => self.name().map(ExprKind::Name),
            _ if self.is_lenient => Ok(ExprKind::Name(self.supplied_name())),
            _ => Err(self.not_an_operand()),
        }
    }

    fn not_an_operand(&self) -> Box<Diagnostic> {
        if self.is(Kind::LESS)
            && let Some(end) = self.type_arguments_end(self.at)
            && matches!(self.kind_at(end), Kind::This | Kind::Super)
        {
            return unsupported(self.token.span, CONSTRUCTOR_TYPE_ARGUMENTS);
        }
        let previous = self.quote(self.previous);
        let found = self.found();
        let advice = match (self.kind_at(self.at.saturating_sub(1)), self.token.kind) {
            (Kind::Assign, Kind::LESS | Kind::GREATER) => {
                "write `<=` or `>=`, with `=` last.".into()
            }
            (Kind::Assign | Kind::OpenParen | Kind::Comma | Kind::Return, Kind::OpenBrace) => {
                "only a declaration can list elements like this. Elsewhere, write \
                 `new int[] {1, 2}`."
                    .into()
            }
            (Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace, _) => {
                format!("no statement can start with {found}.")
            }
            _ => format!("a value should follow {previous}, but here is {found}."),
        };
        self.out_of_place("illegal start of expression", &advice)
    }

    fn literal(&mut self) -> ExprKind {
        let token = self.token;
        self.advance();
        let constant = match token.kind {
            Kind::Null => return ExprKind::Null,
            Kind::True | Kind::False => Constant::Boolean(token.kind == Kind::True),
            _ => self.tokens.constants[token.value as usize].clone(),
        };
        if token.kind == Kind::Magnitude {
            self.report(
                DiagnosticCode::InvalidNumber,
                token.span,
                too_large(matches!(constant, Constant::Long(_))),
            );
        }
        ExprKind::Literal(constant)
    }

    fn parenthesized(&mut self) -> Parsed<ExprKind> {
        self.advance();
        let inner = Box::new(self.expression()?);
        self.expect(Kind::CloseParen)?;
        Ok(ExprKind::Parenthesized(inner))
    }

    pub(super) fn arguments(&mut self) -> Parsed<Vec<Expr>> {
        self.parenthesized_list("')' or ',' expected", Self::expression)
    }

    fn constructor_call(&mut self) -> Parsed<ExprKind> {
        let is_super = self.is(Kind::Super);
        self.advance();
        Ok(ExprKind::ConstructorCall { is_super, arguments: self.arguments()? })
    }

    fn this_or_super(&mut self, path: Vec<Ident>) -> Parsed<ExprKind> {
        if self.eat(Kind::This) {
            return Ok(ExprKind::This(path));
        }
        self.advance();
        if self.is(Kind::Dot) && matches!(self.peek(1), Kind::Name | Kind::LESS)
            || self.is(Kind::DoubleColon)
        {
            return Ok(ExprKind::Super(path));
        }
        let advice = "`super` is used as `super(…)` or `super.name`, and never alone.";
        Err(self.gap("'.' expected", advice))
    }

    fn type_operand(&mut self) -> Parsed<ExprKind> {
        let ty = self.result_type()?;
        if self.is(Kind::DoubleColon) {
            return Ok(ExprKind::Type(ty));
        }
        if self.eat(Kind::Dot) && self.eat(Kind::Class) {
            return Ok(ExprKind::ClassLiteral(ty));
        }
        let shown = self.quote(ty.span);
        let advice = match ty.kind {
            TypeKind::Array(_) if !self.is(Kind::Name) => {
                "Put an index between the brackets, or take them away."
            }
            _ => "Only a declaration needs the type, and a cast needs parentheses around it.",
        };
        let advice = format!("{shown} is a type, but a value belongs here. {advice}");
        Err(self.out_of_place("'.class' expected", &advice))
    }

    fn call(&mut self, target: Option<Expr>, type_arguments: Vec<Type>) -> Parsed<ExprKind> {
        let name = self.name()?;
        if target.is_none() && &*name.name == "yield" {
            let message = "invalid use of a restricted identifier 'yield': call it through its \
                           object or class.";
            self.report(DiagnosticCode::ReservedName, name.span, message);
        }
        let arguments = self.arguments()?;
        Ok(ExprKind::Call(Box::new(Call { target, type_arguments, name, arguments })))
    }

    /// After the dot.
    fn selection(&mut self, target: Expr) -> Parsed<ExprKind> {
        match self.token.kind {
            Kind::New => self.creation(Some(target)),
            Kind::Super if self.peek(1) == Kind::OpenParen => {
                Err(unsupported(self.token.span, "Calls of the form `outer.super(…)`"))
            }
            Kind::This | Kind::Super if let Some(path) = path_of(&target) => {
                self.this_or_super(path)
            }
            Kind::Class if let Some(path) = path_of(&target) => {
                self.advance();
                let kind = TypeKind::Named { path, arguments: None };
                Ok(ExprKind::ClassLiteral(Type { kind, span: target.span }))
            }
            Kind::LESS => {
                self.advance();
                let type_arguments = self.type_arguments()?;
                self.call(Some(target), type_arguments)
            }
            _ if self.peek(1) == Kind::OpenParen => self.call(Some(target), Vec::new()),
            _ => Ok(ExprKind::Select { target: Box::new(target), name: self.name()? }),
        }
    }

    /// After the `[`.
    fn index(&mut self, array: Expr) -> Parsed<ExprKind> {
        let index = Box::new(self.expression()?);
        self.expect(Kind::CloseBracket)?;
        Ok(ExprKind::Index { array: Box::new(array), index })
    }

    /// After the `::`.
    fn method_reference(&mut self, target: Expr) -> Parsed<ExprKind> {
        let name = match self.token.kind {
            Kind::LESS => return Err(unsupported(self.token.span, "Type arguments after `::`")),
            Kind::New => Ident { name: "new".into(), span: self.advance() },
            _ => self.name()?,
        };
        Ok(ExprKind::MethodReference { target: Box::new(target), name })
    }

    fn creation(&mut self, outer: Option<Expr>) -> Parsed<ExprKind> {
        self.advance();
        match self.token.kind {
            Kind::LESS if self.names_class_after_type_arguments() => {
                return Err(unsupported(self.token.span, CONSTRUCTOR_TYPE_ARGUMENTS));
            }
            Kind::LESS => {
                let advice = "the name of a class goes between `new` and `<`.";
                return Err(self.out_of_place("illegal start of type", advice));
            }
            Kind::Name | Kind::Primitive(_) | Kind::At => {}
            _ => return Err(self.missing_name()),
        }
        let ty = self.element_type(true)?;
        if self.is(Kind::OpenBracket) && outer.is_none() {
            return self.array_creation(ty);
        }
        if matches!(ty.kind, TypeKind::Primitive(_)) {
            let advice = "with a primitive type, `new` makes an array, as in `new int[5]`.";
            return Err(self.gap("'[' expected", advice));
        }
        if !self.is(Kind::OpenParen) {
            if self.is_lenient {
                return Ok(ExprKind::New(Box::new(New {
                    outer,
                    ty,
                    arguments: Vec::new(),
                    body: None,
                })));
            }
            let advice = format!("put `()`, with any arguments, after {}.", self.quote(ty.span));
            return Err(self.out_of_place("'(' or '[' expected", &advice));
        }
        let arguments = self.arguments()?;
        let body = self.anonymous_class()?;
        Ok(ExprKind::New(Box::new(New { outer, ty, arguments, body })))
    }

    fn array_creation(&mut self, mut ty: Type) -> Parsed<ExprKind> {
        if matches!(&ty.kind, TypeKind::Named { arguments: Some(none), .. } if none.is_empty()) {
            return Err(error(
                DiagnosticCode::InvalidTypeArguments,
                ty.span,
                "cannot create array with '<>': take the `<>` away.",
            ));
        }
        let mut lengths = Vec::new();
        while self.is(Kind::OpenBracket) && self.peek(1) != Kind::CloseBracket {
            self.sink()?;
            self.advance();
            lengths.push(self.expression()?);
            let span = ty.span.to(self.expect(Kind::CloseBracket)?);
            ty = array_of(ty, span);
        }
        let ty = self.brackets(ty)?;
        let elements = match (lengths.is_empty(), self.is(Kind::OpenBrace)) {
            (true, true) => Some(Box::new(self.initial_value()?)),
            (false, false) => None,
            (true, false) => {
                let advice = "put a length between the brackets, or elements in `{}` after them.";
                return Err(self.out_of_place("array dimension missing", advice));
            }
            (false, true) => {
                let phrase =
                    "array creation with both dimension expression and initialization is illegal";
                return Err(self.out_of_place(phrase, "leave the brackets empty."));
            }
        };
        Ok(ExprKind::NewArray { ty, lengths, elements })
    }
}

/// The names of `a.b.c`.
fn path_of(expr: &Expr) -> Option<Vec<Ident>> {
    let (mut path, last) = match &expr.kind {
        ExprKind::Name(name) => (Vec::new(), name),
        ExprKind::Select { target, name } => (path_of(target)?, name),
        _ => return None,
    };
    path.push(last.clone());
    Some(path)
}
