//! Unary and binary operators, and casts.

use super::expressions::PendingKind;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::symbols::Symbols;
use crate::check::typed::{Constant, Expr, ExprKind, Operator, UnaryOperator};
use crate::check::types::{Primitive, Type};
use crate::diagnostic::DiagnosticCode;
use crate::source::{MAX_NESTING, Span};
use crate::syntax::tree::{self, Operation};

/// The most that a class file can hold.
const MAX_CONSTANT_TEXT: usize = 65_535;

impl Checker {
    pub(super) fn unary(
        &mut self,
        operator: UnaryOperator,
        operand: &tree::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let operand = self.value(operand)?;
        let (symbol, takes): (_, fn(Primitive) -> bool) = match operator {
            UnaryOperator::Plus => ("+", Primitive::is_numeric),
            UnaryOperator::Minus => ("-", Primitive::is_numeric),
            UnaryOperator::Complement => ("~", Primitive::is_integral),
            UnaryOperator::Not => ("!", |primitive| primitive == Primitive::Boolean),
        };
        let Some(primitive) = self.unboxed(&operand.ty).filter(|&primitive| takes(primitive))
        else {
            return self.bad_operand(symbol, &operand.ty, span);
        };
        let ty = Type::Primitive(if primitive.is_numeric() {
            primitive.promoted_with(Primitive::Int)
        } else {
            primitive
        });
        let operand = self.convert(operand, &ty);
        if operator == UnaryOperator::Plus {
            return Ok(operand);
        }
        let constant = operand.constant.as_ref().and_then(|constant| constant.unary(operator));
        Ok(Expr {
            constant,
            ..Expr::new(ExprKind::Unary { operator, operand: Box::new(operand) }, ty, span)
        })
    }

    pub(super) fn bad_operand<T>(&mut self, symbol: &str, ty: &Type, span: Span) -> Checked<T> {
        let wanted = if symbol == "!" {
            "true or false. Put a whole test in parentheses"
        } else {
            "a number"
        };
        self.fail(
            DiagnosticCode::BadOperand,
            span,
            format!(
                "bad operand type {} for unary operator '{symbol}': it takes {wanted}.",
                self.show(ty)
            ),
        )
    }

    pub(super) fn binary_chain(&mut self, first: &tree::Expr, rest: &[Operation]) -> Checked<Expr> {
        let beside = std::mem::take(&mut self.bodies.operator_height);
        let result = self.scoped(|checker| checker.apply_in_turn(first, rest));
        self.bodies.operator_height = self.bodies.operator_height.max(beside);
        let mut result = result?;
        self.fold_concatenation(&mut result)?;
        Ok(result)
    }

    fn apply_in_turn(&mut self, first: &tree::Expr, rest: &[Operation]) -> Checked<Expr> {
        let mut left = self.value(first)?;
        if let Some(next) = rest.first() {
            self.bind_for(next.operator, &left);
        }
        for (index, Operation { operator, operator_span, operand }) in rest.iter().enumerate() {
            let right = self.value(operand)?;
            if index + 1 < rest.len() {
                self.bind_for(*operator, &right);
            }
            // A concatenation is one flat node, but any other chain is as deep as it is long.
            if !matches!(left.kind, ExprKind::Concatenate(_)) {
                self.bodies.operator_height += 1;
                self.limit(
                    self.bodies.operator_height,
                    MAX_NESTING,
                    *operator_span,
                    "operators in a row or inside one another",
                )?;
            }
            left =
                self.binary(*operator, left, right, *operator_span, first.span.to(operand.span))?;
        }
        Ok(left)
    }

    /// What follows `&&` or `||` sees what the test before it has bound.
    fn bind_for(&mut self, operator: Operator, before: &Expr) {
        if matches!(operator, Operator::And | Operator::Or) {
            self.bind(before, operator == Operator::And);
        }
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: Expr,
        right: Expr,
        at: Span,
        span: Span,
    ) -> Checked<Expr> {
        if operator == Operator::Add && (self.is_string(&left.ty) || self.is_string(&right.ty)) {
            return Ok(self.concatenate(left, right, span));
        }
        let is_equality = matches!(operator, Operator::Equal | Operator::NotEqual);
        let (left, right) = match self.operand_types(operator, &left.ty, &right.ty) {
            Some((one, other)) => (
                self.convert(left, &Type::Primitive(one)),
                self.convert(right, &Type::Primitive(other)),
            ),
            None if is_equality => self.compared_objects(operator, left, right, at)?,
            None => return self.bad_operands(operator, &left.ty, &right.ty, at),
        };
        let compares = is_equality
            || matches!(
                operator,
                Operator::Less
                    | Operator::LessOrEqual
                    | Operator::Greater
                    | Operator::GreaterOrEqual
            );
        let ty = if compares { Type::BOOLEAN } else { left.ty.clone() };
        let constants = left.constant.as_ref().zip(right.constant.as_ref());
        let constant = constants.and_then(|(left, right)| left.binary(operator, right));
        let kind = ExprKind::Binary { operator, left: Box::new(left), right: Box::new(right) };
        Ok(Expr { constant, ..Expr::new(kind, ty, span) })
    }

    /// The primitive types to which an operator converts its operands, if it takes them as such.
    fn operand_types(
        &self,
        operator: Operator,
        left: &Type,
        right: &Type,
    ) -> Option<(Primitive, Primitive)> {
        use Operator::*;
        let one = self.unboxed(left)?;
        let other = self.unboxed(right)?;
        let both = |test: fn(Primitive) -> bool| test(one) && test(other);
        let promoted = one.promoted_with(other);
        match operator {
            Equal | NotEqual if left.is_reference() && right.is_reference() => None,
            Equal | NotEqual | And | Or | BitAnd | BitOr | BitXor
                if both(|primitive| primitive == Primitive::Boolean) =>
            {
                Some((one, other))
            }
            And | Or => None,
            ShiftLeft | ShiftRight | ShiftRightUnsigned => both(Primitive::is_integral)
                .then_some((one.promoted_with(Primitive::Int), Primitive::Int)),
            BitAnd | BitOr | BitXor => both(Primitive::is_integral).then_some((promoted, promoted)),
            _ => both(Primitive::is_numeric).then_some((promoted, promoted)),
        }
    }

    fn compared_objects(
        &mut self,
        operator: Operator,
        left: Expr,
        right: Expr,
        at: Span,
    ) -> Checked<(Expr, Expr)> {
        if !(left.ty.is_reference() && right.ty.is_reference()) {
            return self.bad_operands(operator, &left.ty, &right.ty, at);
        }
        if !self.is_castable(&left.ty, &right.ty) {
            let one = self.show(&left.ty);
            let other = self.show(&right.ty);
            return self.fail(
                DiagnosticCode::BadOperand,
                at,
                format!("incomparable types: {one} and {other} can never be the same object."),
            );
        }
        // Neither is cast, but each keeps its type for the hints.
        let uncast = |side: Expr| Expr { ty: side.ty.clone(), ..side.without_implied_cast() };
        Ok((uncast(left), uncast(right)))
    }

    fn bad_operands<T>(
        &mut self,
        operator: Operator,
        left: &Type,
        right: &Type,
        at: Span,
    ) -> Checked<T> {
        let has_text = self.is_string(left) || self.is_string(right);
        let advice = match operator {
            Operator::And | Operator::Or => {
                " Each side must be a whole test, as in `x == 1 || x == 2`."
            }
            Operator::Less
            | Operator::LessOrEqual
            | Operator::Greater
            | Operator::GreaterOrEqual => match left {
                Type::Primitive(Primitive::Boolean) => " Write `a < b && b < c`, not `a < b < c`.",
                _ if has_text => " Put strings in order with `compareTo`.",
                _ => "",
            },
            Operator::Subtract if self.is_string(left) => {
                " Put the arithmetic in parentheses, so that it is done before the text is joined."
            }
            Operator::Equal | Operator::NotEqual if has_text => {
                " A `char` has single quotes, and a `String` double ones."
            }
            _ => "",
        };
        let symbol = operator.symbol();
        let left = self.show(left);
        let right = self.show(right);
        let message = format!(
            "bad operand types for binary operator '{symbol}': it cannot take `{left}` and `{right}`.{advice}"
        );
        self.fail(DiagnosticCode::BadOperand, at, message)
    }

    fn concatenate(&mut self, left: Expr, right: Expr, span: Span) -> Expr {
        let mut parts = match left.kind {
            ExprKind::Concatenate(parts) => parts,
            _ => vec![self.as_text(left)],
        };
        parts.push(self.as_text(right));
        Expr::new(ExprKind::Concatenate(parts), self.library_type("java.lang.String"), span)
    }

    fn as_text(&mut self, part: Expr) -> Expr {
        if !part.ty.is_reference() || part.ty == Type::Null || self.is_string(&part.ty) {
            return part;
        }
        let object = Type::plain(Symbols::OBJECT);
        let part = self.convert(part, &object);
        self.library_call("java.lang.String", "valueOf", &[object], None, vec![part])
    }

    fn fold_concatenation(&mut self, expr: &mut Expr) -> Checked<()> {
        let ExprKind::Concatenate(parts) = &expr.kind else { return Ok(()) };
        let Some(constants) =
            parts.iter().map(|part| part.constant.as_ref()).collect::<Option<Vec<_>>>()
        else {
            return Ok(());
        };
        let text: Vec<_> =
            constants.into_iter().flat_map(Constant::text).take(MAX_CONSTANT_TEXT + 1).collect();
        if text.len() > MAX_CONSTANT_TEXT {
            return self.fail(
                DiagnosticCode::InvalidText,
                expr.span,
                "constant string too long: the most is 65,535 characters.",
            );
        }
        expr.constant = Some(Constant::Text(text.into()));
        Ok(())
    }

    pub(super) fn cast(
        &mut self,
        written: &tree::Type,
        value: &tree::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let to = self.resolve_type(written, &self.scope())?;
        let pending = self.pending_value(value)?;
        let value = match pending.kind {
            PendingKind::Lambda(..) | PendingKind::MethodReference(..) => {
                self.settle(pending, &to)?
            }
            _ => self.settle_alone(pending)?,
        };
        let mut result = self.cast_value(value, &to, span)?;
        result.ty = self.capture(&to);
        // Where nothing had to be done, the value keeps its own span.
        if result.span.is_implied() {
            result.span = span;
        }
        Ok(result)
    }

    /// Converts a value as a cast does. What it adds has an implied span.
    pub(super) fn cast_value(&mut self, value: Expr, to: &Type, span: Span) -> Checked<Expr> {
        let from = value.ty.clone();
        let boxed = self.boxed(to);
        let is_allowed = match (from.primitive(), to.primitive()) {
            (Some(from), Some(to)) => from.is_numeric() == to.is_numeric(),
            (Some(_), None) => {
                let from = self.boxed(&from);
                self.is_subtype(&from, to)
            }
            (None, Some(to)) => match self.unboxed(&from) {
                Some(from) => from.widens_to(to),
                None => from != Type::Null && self.is_castable(&from, &boxed),
            },
            (None, None) => self.is_castable(&from, to),
        };
        if !is_allowed {
            return self.fail_with(self.mismatch(&from, to, span));
        }
        let needs_check = from.is_reference()
            && self.unboxed(&from).is_none_or(|_| to.is_reference())
            && !self.is_subtype(&self.symbols.erasure(&from), &self.symbols.erasure(&boxed));
        if needs_check {
            let checked = Expr::new(ExprKind::Cast(Box::new(value)), boxed, span);
            return Ok(self.convert(checked, to));
        }
        let mut result = self.convert(value, to);
        // These are compiled from their own type, which the cast's must not replace.
        let needs_own_type =
            matches!(result.kind, ExprKind::ArrayOf(_) | ExprKind::NewArray(_) | ExprKind::Cast(_));
        if to.is_reference() && (needs_own_type || !self.is_string(to) && result.constant.is_some())
        {
            result = Expr::new(ExprKind::Cast(Box::new(result)), to.clone(), span);
        }
        Ok(result)
    }
}
