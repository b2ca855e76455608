//! Tests, which jump instead of making a value.

use super::builder::{Builder, Label};
use super::expressions::immediate;
use crate::check::typed::{Constant, Expr, ExprKind, Operator, UnaryOperator};
use crate::check::types::Primitive;
use crate::instruction_set::code::Noted;
use crate::instruction_set::op::{Literal, Op, RangeTest, Register, Test, Two};
use crate::source::Span;

/// A test, and each test around it that has its value or, if flagged, the opposite.
type Wholes<'a> = &'a [(Span, bool)];

impl Builder<'_, '_> {
    /// Jumps if the test comes to `when`.
    pub(super) fn branch(&mut self, test: &Expr, when: bool, to: Label) {
        self.branch_within(&[], test, when, to);
    }

    /// The same for a test that the compiler wrote, which the stepper shows as `span`.
    pub(super) fn branch_as(&mut self, span: Span, test: &Expr, when: bool, to: Label) {
        self.branch_within(&[(span, false)], test, when, to);
    }

    fn branch_within(&mut self, around: Wholes, test: &Expr, when: bool, to: Label) {
        if let Some(Constant::Boolean(value)) = test.constant {
            if value == when {
                self.jump(to);
            }
            return;
        }
        let mut wholes = Vec::new();
        if self.is_students() {
            wholes = [&[(test.as_written().span, false)], around].concat();
        }
        let scope = self.open_scope();
        match &test.kind {
            ExprKind::Unary { operator: UnaryOperator::Not, operand } => {
                wholes.iter_mut().for_each(|(_, is_opposite)| *is_opposite ^= true);
                self.branch_within(&wholes, operand, !when, to);
            }
            ExprKind::Binary {
                operator: operator @ (Operator::And | Operator::Or),
                left,
                right,
            } => {
                let decisive = *operator == Operator::Or;
                let skip = self.label();
                self.branch_within(
                    &wholes,
                    left,
                    decisive,
                    if decisive == when { to } else { skip },
                );
                self.branch_within(&wholes, right, when, to);
                self.place_label(skip);
            }
            // The stepper could not show the value of this one.
            ExprKind::Conditional { test, then, otherwise } if !self.is_students() => {
                let [skip, end] = [self.label(), self.label()];
                self.branch(test, false, skip);
                self.branch(then, when, to);
                self.jump(end);
                self.place_label(skip);
                self.branch(otherwise, when, to);
                self.place_label(end);
            }
            ExprKind::Binary { operator, left, right } if is_comparison(*operator) => {
                self.comparison(*operator, [left, right], when, to);
                self.note_jump(&wholes, when);
            }
            _ => {
                let value = self.value(test);
                self.jump_if_zero(value, !when, to);
                self.note_jump(&wholes, when);
            }
        }
        self.close_scope(scope);
    }

    fn note_jump(&mut self, wholes: Wholes, when: bool) {
        for &(span, is_opposite) in wholes {
            self.note(span, self.here() - 1, Noted::IfJumped(when != is_opposite));
        }
    }

    /// Jumps if whether the register holds 0, false or null is `when`.
    pub(super) fn jump_if_zero(&mut self, value: Register, when: bool, to: Label) {
        self.jump_if_within(value, if when { (0, 0) } else { (1, -1) }, to);
    }

    fn jump_if_within(&mut self, value: Register, (first, last): (i32, i32), to: Label) {
        let extent = last.wrapping_sub(first).cast_unsigned();
        self.jump_with(to, move |jump| Op::IfWithin(RangeTest { value, first, extent, jump }));
    }

    /// The value of a test.
    pub(super) fn truth_into(&mut self, test: &Expr, to: Register) {
        let [is_false, end] = [self.label(), self.label()];
        self.branch(test, false, is_false);
        self.emit(Op::Constant(Literal { to, bits: 1 }));
        self.jump(end);
        self.place_label(is_false);
        self.emit(Op::Constant(Literal { to, bits: 0 }));
        self.place_label(end);
    }

    fn comparison(&mut self, operator: Operator, operands: [&Expr; 2], when: bool, to: Label) {
        let kind = operands[0].ty.primitive();
        let is_floating = matches!(kind, Some(Primitive::Float | Primitive::Double));
        let wanted = if when { operator } else { opposite(operator) };
        if !is_floating
            && kind != Some(Primitive::Long)
            && let Some(right) = immediate(operands[1])
            && let Some(range) = range_that_holds(wanted, right)
        {
            let left = self.value(operands[0]);
            self.note_constant(operands[1]);
            return self.jump_if_within(left, range, to);
        }
        let mut registers = self.operands(operands);
        if kind == Some(Primitive::Float) {
            registers = registers.map(|from| {
                let to = self.temporary();
                self.emit(Op::FloatToDouble(Two { to, from }));
                to
            });
        }
        // With NaN about, what is not less need not be greater or equal.
        let mut operator = if is_floating { operator } else { wanted };
        if let Some(mirrored) = mirror(operator) {
            operator = mirrored;
            registers.reverse();
        }
        let op = if is_floating { double_test(operator, when) } else { whole_test(operator, kind) };
        let [left, right] = registers;
        self.jump_with(to, move |jump| op(Test { left, right, jump }));
    }
}

pub(super) fn is_comparison(operator: Operator) -> bool {
    opposite(operator) != operator
}

fn opposite(operator: Operator) -> Operator {
    match operator {
        Operator::Equal => Operator::NotEqual,
        Operator::NotEqual => Operator::Equal,
        Operator::Less => Operator::GreaterOrEqual,
        Operator::LessOrEqual => Operator::Greater,
        Operator::Greater => Operator::LessOrEqual,
        Operator::GreaterOrEqual => Operator::Less,
        _ => operator,
    }
}

/// `a > b` has no instruction, and is `b < a`.
fn mirror(operator: Operator) -> Option<Operator> {
    match operator {
        Operator::Greater => Some(Operator::Less),
        Operator::GreaterOrEqual => Some(Operator::LessOrEqual),
        _ => None,
    }
}

/// The first and last `int` that compare so with a constant. None if no `int` does.
fn range_that_holds(operator: Operator, constant: i32) -> Option<(i32, i32)> {
    Some(match operator {
        Operator::Equal => (constant, constant),
        Operator::NotEqual => (constant.wrapping_add(1), constant.wrapping_sub(1)),
        Operator::Less => (i32::MIN, constant.checked_sub(1)?),
        Operator::LessOrEqual => (i32::MIN, constant),
        Operator::Greater => (constant.checked_add(1)?, i32::MAX),
        _ => (constant, i32::MAX),
    })
}

fn whole_test(operator: Operator, kind: Option<Primitive>) -> fn(Test) -> Op {
    match (operator, kind == Some(Primitive::Long)) {
        (Operator::Equal, false) => Op::IfEqualInt,
        (Operator::NotEqual, false) => Op::IfNotEqualInt,
        (Operator::Less, false) => Op::IfLessInt,
        (_, false) => Op::IfLessOrEqualInt,
        (Operator::Equal, true) => Op::IfEqualLong,
        (Operator::NotEqual, true) => Op::IfNotEqualLong,
        (Operator::Less, true) => Op::IfLessLong,
        (_, true) => Op::IfLessOrEqualLong,
    }
}

fn double_test(operator: Operator, when: bool) -> fn(Test) -> Op {
    match (operator, when) {
        (Operator::Equal, true) | (Operator::NotEqual, false) => Op::IfEqualDouble,
        (Operator::NotEqual, true) | (Operator::Equal, false) => Op::IfNotEqualDouble,
        (Operator::Less, true) => Op::IfLessDouble,
        (Operator::Less, false) => Op::IfNotLessDouble,
        (_, true) => Op::IfLessOrEqualDouble,
        (_, false) => Op::IfNotLessOrEqualDouble,
    }
}
