//! The paths through expressions.

use std::mem::{replace, take};

use super::Analysis;
use super::state::State;
use crate::check::symbols::MethodKind;
use crate::check::typed::{Expr, ExprKind, Operator, UnaryOperator};
use crate::check::walk::Node;
use crate::flow::{Jump, is_always};

impl Analysis<'_> {
    pub(super) fn expressions<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) {
        for expr in exprs {
            self.expression(expr);
        }
    }

    pub(super) fn expression(&mut self, expr: &Expr) {
        match &expr.kind {
            _ if expr.constant.is_some() => {}
            ExprKind::Binary { operator: Operator::And | Operator::Or, .. }
            | ExprKind::Conditional { .. }
            | ExprKind::Switch(_) => {
                let when_false = self.condition(expr);
                self.state.join(&when_false);
            }
            ExprKind::Assign { place, value } => {
                self.operands(place);
                self.expression(value);
                self.store(place);
            }
            _ => {
                self.operands(expr);
                self.operation(expr);
            }
        }
    }

    fn operands(&mut self, expr: &Expr) {
        self.expressions(Node::Expr(expr).children().into_iter().filter_map(Node::expr));
    }

    fn operation(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Update { place, .. } => self.store(place),
            ExprKind::Call(call) => match self.symbols[call.method].kind {
                MethodKind::Constructor => self.handed_over(call.method, call.name_span),
                MethodKind::Initializer => self.instance_initializer(call.method),
                MethodKind::Ordinary | MethodKind::Lambda => {}
            },
            ExprKind::New(call) => {
                let class = self.symbols[call.method].class;
                if self.symbols[class].name.is_empty() {
                    self.class(class);
                }
            }
            ExprKind::Lambda { method, .. } => self.aside(|this| {
                this.body(*method);
            }),
            _ => self.read(expr),
        }
    }

    /// Goes on along the path on which the test is true, and gives the state on the other.
    pub(super) fn condition(&mut self, test: &Expr) -> State {
        match &test.kind {
            _ if is_always(test, true) => State::default(),
            _ if is_always(test, false) => take(&mut self.state),
            ExprKind::Unary { operator: UnaryOperator::Not, operand } => self.opposite(operand),
            ExprKind::Binary { operator: Operator::And, left, right } => {
                let mut when_false = self.condition(left);
                when_false.join(&self.condition(right));
                when_false
            }
            ExprKind::Binary { operator: Operator::Or, left, right } => {
                let when_left = self.opposite(left);
                let when_false = self.condition(right);
                self.state.join(&when_left);
                when_false
            }
            ExprKind::Conditional { test, then, otherwise } => {
                let untaken = self.condition(test);
                let mut when_false = self.condition(then);
                let when_then = replace(&mut self.state, untaken);
                when_false.join(&self.condition(otherwise));
                self.state.join(&when_then);
                when_false
            }
            ExprKind::Switch(switch) => {
                let first_exit = self.exits.len();
                self.switch(switch);
                self.land(first_exit, Jump::Yield(switch.target, false));
                let when_false = take(&mut self.state);
                self.land(first_exit, Jump::Yield(switch.target, true));
                when_false
            }
            _ => {
                self.expression(test);
                self.state.clone()
            }
        }
    }

    /// Goes on along the path on which the test is false, and gives the state on the other.
    fn opposite(&mut self, test: &Expr) -> State {
        let when_false = self.condition(test);
        replace(&mut self.state, when_false)
    }
}
