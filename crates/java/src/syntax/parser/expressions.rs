//! Operators, casts and lambdas.

use super::errors::unsupported;
use super::{Parsed, Parser};
use crate::source::Span;
use crate::syntax::token::Kind;
use crate::syntax::tree::{Expr, ExprKind, Lambda, LambdaBody, Operation, Operator, UnaryOperator};

/// How tightly a token binds the operands on both sides of it.
fn precedence(kind: Kind) -> Option<u8> {
    use Operator::*;
    Some(match kind {
        Kind::Operator(Or) => 0,
        Kind::Operator(And) => 1,
        Kind::Operator(BitOr) => 2,
        Kind::Operator(BitXor) => 3,
        Kind::Operator(BitAnd) => 4,
        Kind::Operator(Equal | NotEqual) => 5,
        Kind::Operator(Less | LessOrEqual | Greater | GreaterOrEqual) | Kind::InstanceOf => 6,
        Kind::Operator(ShiftLeft | ShiftRight | ShiftRightUnsigned) => 7,
        Kind::Operator(Add | Subtract) => 8,
        Kind::Operator(Multiply | Divide | Remainder) => 9,
        _ => return None,
    })
}

pub(super) fn step_operator(kind: Kind) -> Option<Operator> {
    match kind {
        Kind::Increment => Some(Operator::Add),
        Kind::Decrement => Some(Operator::Subtract),
        _ => None,
    }
}

impl Parser<'_> {
    pub(super) fn finish(&self, start: Span, kind: ExprKind) -> Expr {
        Expr { kind, span: self.since(start) }
    }

    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        self.whole_expression(true)
    }

    pub(super) fn expression_before_arrow(&mut self) -> Parsed<Expr> {
        self.whole_expression(false)
    }

    fn whole_expression(&mut self, allows_lambda: bool) -> Parsed<Expr> {
        let outside = std::mem::replace(&mut self.allows_lambda, allows_lambda);
        let expr = self.nested(Self::assignment);
        self.allows_lambda = outside;
        expr
    }

    fn assignment(&mut self) -> Parsed<Expr> {
        let place = self.conditional()?;
        let operator = match self.token.kind {
            Kind::Assign => None,
            Kind::Update(operator) => Some(operator),
            _ => return Ok(place),
        };
        self.sink()?;
        self.advance();
        let value = Box::new(self.nested(Self::assignment)?);
        Ok(self.finish(place.span, ExprKind::Assign { place: Box::new(place), operator, value }))
    }

    fn conditional(&mut self) -> Parsed<Expr> {
        let test = self.binary(0)?;
        if !self.eat(Kind::Question) {
            return Ok(test);
        }
        self.sink()?;
        let then = Box::new(self.expression()?);
        self.expect(Kind::Colon)?;
        let otherwise = Box::new(self.nested(Self::conditional)?);
        Ok(self.finish(test.span, ExprKind::Conditional { test: Box::new(test), then, otherwise }))
    }

    fn binary(&mut self, weakest: u8) -> Parsed<Expr> {
        let mut left = self.unary()?;
        while let Some(level) = precedence(self.token.kind).filter(|&level| level >= weakest) {
            self.sink()?;
            let start = left.span;
            let first = Box::new(left);
            let kind = if self.eat(Kind::InstanceOf) {
                self.type_test(first)?
            } else {
                ExprKind::Binary { first, rest: self.operations(level)? }
            };
            left = self.finish(start, kind);
        }
        Ok(left)
    }

    fn operations(&mut self, level: u8) -> Parsed<Vec<Operation>> {
        let mut operations = Vec::new();
        while let Kind::Operator(operator) = self.token.kind
            && precedence(self.token.kind) == Some(level)
        {
            let operator_span = self.advance();
            let operand = self.nested(|parser| parser.binary(level + 1))?;
            operations.push(Operation { operator, operator_span, operand });
        }
        Ok(operations)
    }

    /// After `instanceof`.
    fn type_test(&mut self, value: Box<Expr>) -> Parsed<ExprKind> {
        Ok(if self.starts_pattern() {
            ExprKind::Matches { value, pattern: Box::new(self.pattern()?) }
        } else {
            ExprKind::InstanceOf { value, ty: self.ty()? }
        })
    }

    fn unary(&mut self) -> Parsed<Expr> {
        let start = self.token.span;
        let kind = match self.token.kind {
            Kind::Operator(Operator::Add) => self.prefixed(UnaryOperator::Plus),
            Kind::MINUS => self.prefixed(UnaryOperator::Minus),
            Kind::Not => self.prefixed(UnaryOperator::Not),
            Kind::Tilde => self.prefixed(UnaryOperator::Complement),
            kind if let Some(operator) = step_operator(kind) => self.step(operator),
            Kind::Switch => self.switch(true).map(ExprKind::Switch),
            _ if self.allows_lambda && self.starts_lambda() => self.lambda(),
            Kind::OpenParen if self.starts_cast() => self.cast(),
            _ => return self.postfix(),
        }?;
        Ok(self.finish(start, kind))
    }

    fn operand(&mut self) -> Parsed<Box<Expr>> {
        self.nested(Self::unary).map(Box::new)
    }

    fn prefixed(&mut self, operator: UnaryOperator) -> Parsed<ExprKind> {
        self.advance();
        if operator == UnaryOperator::Minus && self.is(Kind::Magnitude) {
            self.token.kind = Kind::Literal;
        }
        Ok(ExprKind::Unary { operator, operand: self.operand()? })
    }

    fn step(&mut self, operator: Operator) -> Parsed<ExprKind> {
        self.advance();
        Ok(ExprKind::Step { operator, is_postfix: false, place: self.operand()? })
    }

    fn cast(&mut self) -> Parsed<ExprKind> {
        self.advance();
        let ty = self.ty()?;
        if self.is(Kind::AMPERSAND) {
            return Err(unsupported(self.token.span, "Casts to several types at once"));
        }
        self.expect(Kind::CloseParen)?;
        Ok(ExprKind::Cast { ty, value: self.operand()? })
    }

    fn lambda(&mut self) -> Parsed<ExprKind> {
        let parameters = self.lambda_parameters()?;
        if !self.eat(Kind::Arrow) {
            let advice = "types and names between parentheses start a lambda. If this is not one, \
                          take the type away, or add the operator that is missing.";
            return Err(self.gap("-> expected", advice));
        }
        let body = if self.is(Kind::OpenBrace) {
            LambdaBody::Block(self.block()?)
        } else {
            LambdaBody::Expr(self.expression()?)
        };
        Ok(ExprKind::Lambda(Box::new(Lambda { parameters, body })))
    }
}
