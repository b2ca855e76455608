//! `?:`, and the one type that several results share.

use super::expressions::{Pending, PendingKind};
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::typed::{Constant, Expr, ExprKind};
use crate::check::types::{Primitive, Type};
use crate::check::typing::fits_in;
use crate::source::Span;
use crate::syntax::tree;

pub(super) struct PendingConditional<'t> {
    test: Expr,
    pub(super) then: Pending<'t>,
    pub(super) otherwise: Pending<'t>,
}

impl Checker {
    pub(super) fn conditional<'t>(
        &mut self,
        test: &tree::Expr,
        then: &'t tree::Expr,
        otherwise: &'t tree::Expr,
        span: Span,
    ) -> Checked<PendingKind<'t>> {
        let test = self.assigned(test, &Type::BOOLEAN)?;
        let mut branch = |written, outcome| {
            self.scoped(|checker| {
                checker.bind(&test, outcome);
                checker.pending_value(written)
            })
        };
        let then = branch(then, true)?;
        let otherwise = branch(otherwise, false)?;
        let then = self.settle_switch_beside_null(then, &otherwise)?;
        let otherwise = self.settle_switch_beside_null(otherwise, &then)?;
        // Between numbers and booleans, the type wanted makes no difference.
        let stands_alone =
            self.is_numeric(&then).is_some() && self.is_numeric(&otherwise).is_some();
        let conditional = PendingConditional { test, then, otherwise };
        if stands_alone {
            return self.settle_conditional(conditional, None, span).map(PendingKind::Typed);
        }
        Ok(PendingKind::Conditional(Box::new(conditional)))
    }

    /// True for a number, false for a boolean, and None for anything else.
    fn is_numeric(&self, branch: &Pending) -> Option<bool> {
        match &branch.kind {
            PendingKind::Typed(expr) => self.unboxed(&expr.ty).map(Primitive::is_numeric),
            PendingKind::Switch(switch) => {
                let mut answers = switch.results.iter().map(|result| self.is_numeric(result));
                let first = answers.next()?;
                if answers.all(|answer| answer == first) { first } else { None }
            }
            _ => None,
        }
    }

    /// `javac` counts `null` with the numbers, so a switch of numbers beside it has one type.
    fn settle_switch_beside_null<'t>(
        &mut self,
        branch: Pending<'t>,
        other: &Pending,
    ) -> Checked<Pending<'t>> {
        let is_beside_null =
            matches!(&other.kind, PendingKind::Typed(expr) if expr.ty == Type::Null);
        let is_switch = matches!(branch.kind, PendingKind::Switch(_));
        if is_beside_null && is_switch && self.is_numeric(&branch).is_some() {
            return self.settle_alone(branch).map(Pending::typed);
        }
        Ok(branch)
    }

    pub(super) fn settle_conditional(
        &mut self,
        conditional: PendingConditional,
        wanted: Option<&Type>,
        span: Span,
    ) -> Checked<Expr> {
        let PendingConditional { test, then, otherwise } = conditional;
        let mut settle = |branch| match wanted {
            Some(wanted) => self.settle(branch, wanted),
            None => self.settle_alone(branch),
        };
        let mut then = settle(then)?;
        let mut otherwise = settle(otherwise)?;
        let ty = match wanted {
            Some(wanted) => self.known_so_far(wanted),
            None => self.unite(&mut [&mut then, &mut otherwise]),
        };
        let constant = match (&test.constant, &then.constant, &otherwise.constant) {
            (Some(Constant::Boolean(true)), Some(chosen), Some(_))
            | (Some(Constant::Boolean(false)), Some(_), Some(chosen)) => Some(chosen.clone()),
            _ => None,
        };
        let kind = ExprKind::Conditional {
            test: Box::new(test),
            then: Box::new(then),
            otherwise: Box::new(otherwise),
        };
        Ok(Expr {
            constant: constant.filter(|_| self.can_be_constant(&ty)),
            ..Expr::new(kind, ty, span)
        })
    }

    /// Converts the results to the type that they share, and gives it.
    pub(super) fn unite(&mut self, results: &mut [&mut Expr]) -> Type {
        let ty = if results.iter().all(|result| result.ty == results[0].ty) {
            results[0].ty.clone()
        } else if let Some(primitive) = self.shared_primitive(results) {
            Type::Primitive(primitive)
        } else {
            let boxed: Vec<_> = results.iter().map(|result| self.boxed(&result.ty)).collect();
            self.common_supertype(&boxed)
        };
        for result in results {
            let value = std::mem::replace(*result, Expr::faulty(Span::default()));
            **result = self.convert(value, &ty);
        }
        ty
    }

    fn shared_primitive(&self, results: &[&mut Expr]) -> Option<Primitive> {
        let primitives: Vec<_> =
            results.iter().map(|result| self.unboxed(&result.ty)).collect::<Option<_>>()?;
        if primitives.contains(&Primitive::Boolean) {
            let are_all_boolean =
                primitives.iter().all(|&primitive| primitive == Primitive::Boolean);
            return are_all_boolean.then_some(Primitive::Boolean);
        }
        let holds_all = |&small: &Primitive| {
            if primitives.iter().all(|primitive| primitive.widens_to(small)) {
                return primitives.contains(&small);
            }
            let is_fitting_int = |result: &Expr| result.ty == Type::INT && fits_in(result, small);
            let mut others = results.iter().filter(|result| !is_fitting_int(result));
            let count = others.clone().count();
            // `javac` takes each constant for a type of its own, and narrows to only one type.
            count > 0
                && others.all(|other| {
                    self.unboxed(&other.ty) == Some(small)
                        && (count == 1 || other.constant.is_none())
                })
        };
        let small =
            [Primitive::Byte, Primitive::Short, Primitive::Char].into_iter().find(holds_all);
        Some(small.unwrap_or_else(|| {
            primitives.iter().fold(Primitive::Int, |wide, &next| wide.promoted_with(next))
        }))
    }
}
