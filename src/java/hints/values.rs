//! Expressions that do not give what they seem to.

use rustc_hash::FxHashSet;

use super::Hints;
use crate::java::check::typed::{
    Body, Constant, Expr, ExprKind, Operator, StmtKind, UnaryOperator,
};
use crate::java::check::types::{Primitive, Type};
use crate::java::check::walk::Node;

const STRING: &str = "java.lang.String";

impl Hints<'_> {
    /// A method that also calls `equals` on the same two is showing the difference, or using it.
    pub(super) fn compared_strings(&mut self, body: &Body) {
        let calls = body.walk().filter_map(Node::call);
        let compared_well: FxHashSet<_> = calls
            .filter(|call| self.name_of(call) == "equals")
            .filter_map(|call| Some((call.receiver.as_ref()?, call.arguments.first()?)))
            .map(|(left, right)| (self.text(left), self.text(right)))
            .flat_map(|(left, right)| [(left, right), (right, left)])
            .collect();
        for expr in body.walk().filter_map(Node::expr) {
            if let ExprKind::Binary { operator, left, right } = &expr.kind
                && matches!(operator, Operator::Equal | Operator::NotEqual)
                && expr.constant.is_none()
                && [left, right].iter().all(|side| self.symbols.is_a(&side.ty, STRING))
                && !compared_well.contains(&(self.text(left), self.text(right)))
            {
                let not = if *operator == Operator::Equal { "" } else { "!" };
                let message = format!(
                    "`{}` compares which objects two strings are, not their letters. To compare \
                     the letters, write `{not}a.equals(b)`.",
                    operator.symbol()
                );
                self.add(expr.span, message);
            }
        }
    }

    pub(super) fn ignored_results(&mut self, body: &Body) {
        let mut tried_until = 0;
        for stmt in body.walk().filter_map(Node::stmt) {
            match &stmt.kind {
                StmtKind::Try(attempt) => tried_until = tried_until.max(attempt.block.span.end),
                StmtKind::Expr(expr @ Expr { kind: ExprKind::Call(call), .. })
                    if self.class_of(call) == STRING && expr.ty != Type::Void =>
                {
                    let name = self.name_of(call);
                    let gives_string = self.symbols.is_a(&expr.ty, STRING);
                    let may_be_a_trial = !gives_string || name == "substring";
                    if may_be_a_trial && stmt.span.start < tried_until {
                        continue;
                    }
                    let advice = if gives_string {
                        "A string never changes, so store the new one that it gives back"
                    } else {
                        "It changes nothing, so store or test what it gives back"
                    };
                    self.add(
                        expr.span,
                        format!("The result of `{name}` is thrown away. {advice}."),
                    );
                }
                _ => {}
            }
        }
    }

    pub(super) fn assignment_as_condition(&mut self, node: Node) {
        let test = match node {
            Node::Stmt(stmt) => match &stmt.kind {
                StmtKind::If { test, .. } | StmtKind::While { test, .. } => Some(test),
                StmtKind::DoWhile { test, .. } => Some(test),
                StmtKind::For(it) => it.test.as_ref(),
                _ => None,
            },
            Node::Expr(Expr { kind: ExprKind::Conditional { test, .. }, .. }) => Some(&**test),
            Node::Expr(_) => None,
        };
        let mut tests = Vec::from_iter(test);
        while let Some(test) = tests.pop() {
            match &test.kind {
                ExprKind::Unary { operator: UnaryOperator::Not, operand } => tests.push(operand),
                ExprKind::Binary { operator: Operator::And | Operator::Or, left, right } => {
                    tests.extend([&**left, right]);
                }
                // `while (more = advance())` is meant.
                ExprKind::Assign { place, value } if is_plain(value) => {
                    let message = format!(
                        "`=` stores a value in `{}`, and the condition is then that value. To \
                         compare, write `==`.",
                        self.text(place)
                    );
                    self.add(test.span, message);
                }
                _ => {}
            }
        }
    }

    pub(super) fn lost_fraction(&mut self, node: Node) {
        let (value, is_stored) = match node {
            Node::Stmt(stmt) => match &stmt.kind {
                StmtKind::Declare { value: Some(value), .. } | StmtKind::Return(Some(value)) => {
                    (value, true)
                }
                _ => return,
            },
            Node::Expr(Expr { kind: ExprKind::Assign { value, .. }, .. }) => (&**value, true),
            Node::Expr(expr) => (expr, false),
        };
        if let Some(ty @ (Primitive::Float | Primitive::Double)) = value.ty.primitive()
            && let ExprKind::Convert(whole) = &value.kind
            && let Some((division, dividend, divisor)) = leading_division(whole)
            && has_remainder(dividend, divisor).unwrap_or(is_stored)
        {
            let message = format!(
                "Both sides of this `/` are whole numbers, so the fraction is lost before the \
                 result becomes a `{ty}`. Put `({ty})` before one side to keep it.",
                ty = ty.keyword()
            );
            self.add(division.span, message);
        }
    }
}

fn is_plain(value: &Expr) -> bool {
    value.constant.is_some()
        || matches!(value.kind, ExprKind::Local(_) | ExprKind::Static(_) | ExprKind::Field { .. })
}

/// The division of whole numbers, and its two sides, in `a / b` or `a / b * 100`.
fn leading_division(expr: &Expr) -> Option<(&Expr, &Expr, &Expr)> {
    match &expr.kind {
        _ if !matches!(expr.ty.primitive()?, Primitive::Int | Primitive::Long) => None,
        ExprKind::Binary { operator: Operator::Divide, left, right } => Some((expr, left, right)),
        // `n / 10 * 10` rounds down on purpose.
        ExprKind::Binary { operator: Operator::Multiply, left, right } => leading_division(left)
            .filter(|(.., divisor)| right.constant.is_some() && right.constant != divisor.constant),
        _ => None,
    }
}

/// None unless both are constants.
fn has_remainder(dividend: &Expr, divisor: &Expr) -> Option<bool> {
    let whole = |expr: &Expr| match expr.constant {
        Some(Constant::Int(value)) => Some(i64::from(value)),
        Some(Constant::Long(value)) => Some(value),
        _ => None,
    };
    Some(whole(dividend)?.checked_rem(whole(divisor)?).is_some_and(|remainder| remainder != 0))
}
