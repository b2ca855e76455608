//! Expressions that do not give what they seem to.

use rustc_hash::FxHashSet;

use super::Hints;
use crate::check::typed::{
    Body, Constant, Expr, ExprKind, Operator, Stmt, StmtKind, UnaryOperator,
};
use crate::check::types::{Primitive, Type};
use crate::check::walk::Node;
use crate::diagnostic::DiagnosticCode;

const STRING: &str = "java.lang.String";
const NUMBER_BOXES: [&str; 5] = [
    "java.lang.Integer",
    "java.lang.Long",
    "java.lang.Short",
    "java.lang.Double",
    "java.lang.Float",
];

impl Hints<'_> {
    /// A method that also calls `equals` on the same two is showing the difference, or using it.
    pub(super) fn compared_identities(&mut self, body: &Body) {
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
                && !compared_well.contains(&(self.text(left), self.text(right)))
            {
                let both_are =
                    |class| [left, right].iter().all(|side| self.symbols.is_a(&side.ty, class));
                let (code, things, contents) = if both_are(STRING) {
                    (DiagnosticCode::StringsComparedByIdentity, "strings", "letters")
                } else if NUMBER_BOXES.into_iter().any(both_are) {
                    (DiagnosticCode::BoxesComparedByIdentity, "boxed numbers", "values")
                } else {
                    continue;
                };
                let not = if *operator == Operator::Equal { "" } else { "!" };
                let message = format!(
                    "`{}` compares which objects two {things} are, not their {contents}. To compare \
                     the {contents}, write `{not}a.equals(b)`.",
                    operator.symbol()
                );
                self.add(code, expr.span, message);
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
                        DiagnosticCode::IgnoredResult,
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
                    self.add(DiagnosticCode::AssignmentAsCondition, test.span, message);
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
            self.add(DiagnosticCode::LostFraction, division.span, message);
        }
    }

    /// `(int) Math.random() * 6`, whose cast takes only the draw.
    pub(super) fn draw_cast_too_soon(&mut self, node: Node) {
        let Node::Expr(expr) = node else { return };
        if let ExprKind::Binary { operator: Operator::Multiply, left, right } = &expr.kind {
            for (cast, factor) in [(left, right), (right, left)] {
                if let Some((whole, draw)) = self.truncated_draw(cast) {
                    let mended = match self.factor_text(factor) {
                        Some(factor) => format!("{} * {factor}", self.text(draw)),
                        None => format!("{} * …", self.text(draw)),
                    };
                    let message = format!(
                        "The cast takes only `{}`, which is less than 1, so this is always 0. \
                         Multiply first: `({}) ({mended})`.",
                        self.text(draw),
                        whole.keyword()
                    );
                    self.add(DiagnosticCode::RandomCastTooSoon, expr.span, message);
                }
            }
        }
    }

    /// The type and the call in a cast of a random fraction to a whole number.
    fn truncated_draw<'e>(&self, expr: &'e Expr) -> Option<(Primitive, &'e Expr)> {
        let ExprKind::Convert(operand) = &expr.kind else { return None };
        let ExprKind::Call(call) = &operand.kind else { return self.truncated_draw(operand) };
        let is_fraction = matches!(
            (self.class_of(call), self.name_of(call)),
            ("java.lang.Math", "random") | ("java.util.Random", "nextDouble" | "nextFloat")
        );
        let whole = expr.ty.primitive()?;
        if !is_fraction || !call.arguments.is_empty() || !whole.is_integral() {
            return None;
        }
        Some((whole, operand))
    }

    fn factor_text(&self, factor: &Expr) -> Option<String> {
        if factor.span.is_implied() {
            let ExprKind::Convert(written) = &factor.kind else { return None };
            return self.factor_text(written);
        }
        let text = self.checker.sources.quotable(factor.span)?;
        Some(if factor.is_one_operand() { text.to_owned() } else { format!("({text})") })
    }

    /// `case 1 | 2` and `case 1 - 5`, which are each one number.
    pub(super) fn worked_out_labels(&mut self, node: Node) {
        let switch = match node {
            Node::Stmt(Stmt { kind: StmtKind::Switch(switch), .. })
            | Node::Expr(Expr { kind: ExprKind::Switch(switch), .. }) => switch,
            _ => return,
        };
        let tests = switch.cases.iter().filter_map(|case| case.test.as_ref());
        for label in tests.flat_map(|test| Node::Expr(test).walk()).filter_map(Node::expr) {
            if let ExprKind::Binary { operator: Operator::BitOr | Operator::Subtract, left, right } =
                &label.kind
                && let Some(Constant::Int(value)) = label.constant
                && [left, right].iter().all(|side| matches!(side.kind, ExprKind::Literal))
            {
                let message = format!(
                    "`{}` is worked out as the one number {value}. For several values, list each, \
                     with commas between them.",
                    self.text(label)
                );
                self.add(DiagnosticCode::OperatorInCaseLabel, label.span, message);
            }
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
