//! Visits the expressions of a checked body.

use crate::check::typed::{Expr, ExprKind, Stmt, StmtKind, Switch};

#[derive(Clone, Copy)]
pub(super) enum Node<'a> {
    Stmt(&'a Stmt),
    Expr(&'a Expr),
}

impl<'a> Node<'a> {
    /// Visits every expression inside that is worked out when the program runs.
    pub(super) fn each_expression(self, visit: &mut dyn FnMut(&'a Expr)) {
        if let Node::Expr(expr) = self {
            visit(expr);
        }
        self.each_child(&mut |child| child.each_expression(visit));
    }

    /// The same, but for those that belong to a statement inside.
    pub(super) fn each_own_expression(self, visit: &mut dyn FnMut(&'a Expr)) {
        self.each_child(&mut |child| {
            if let Node::Expr(expr) = child {
                visit(expr);
                child.each_own_expression(visit);
            }
        });
    }

    fn each_child(self, visit: &mut dyn FnMut(Node<'a>)) {
        match self {
            Node::Stmt(statement) => Visitor(visit).statement_children(statement),
            Node::Expr(expr) if expr.constant.is_none() => Visitor(visit).expression_children(expr),
            Node::Expr(_) => {}
        }
    }
}

struct Visitor<'a, 'v>(&'v mut dyn FnMut(Node<'a>));

impl<'a> Visitor<'a, '_> {
    fn expressions(&mut self, all: impl IntoIterator<Item = &'a Expr>) {
        all.into_iter().for_each(|expr| self.0(Node::Expr(expr)));
    }

    fn statements(&mut self, all: impl IntoIterator<Item = &'a Stmt>) {
        all.into_iter().for_each(|statement| self.0(Node::Stmt(statement)));
    }

    fn statement_children(&mut self, statement: &'a Stmt) {
        match &statement.kind {
            StmtKind::Empty | StmtKind::Class(_) | StmtKind::Break(_) | StmtKind::Continue(_) => {}
            StmtKind::Assert { test, detail } => {
                self.expressions([&**test].into_iter().chain(detail))
            }
            StmtKind::Block(statements) => self.statements(statements),
            StmtKind::Declare { value, .. } | StmtKind::Return(value) => self.expressions(value),
            StmtKind::Expr(value) | StmtKind::Throw(value) | StmtKind::Yield { value, .. } => {
                self.expressions([value]);
            }
            StmtKind::If { test, then, otherwise } => {
                self.expressions([test]);
                self.statements([&**then].into_iter().chain(otherwise.as_deref()));
            }
            StmtKind::While { test, body, .. } | StmtKind::DoWhile { body, test, .. } => {
                self.expressions([test]);
                self.statements([&**body]);
            }
            StmtKind::For(each) => {
                self.expressions(each.test.iter().chain(&each.update));
                self.statements(each.start.iter().chain([&each.body]));
            }
            StmtKind::ForEach(each) => {
                self.expressions([&each.source, &each.start, &each.has_next, &each.next]);
                self.statements([&each.body]);
            }
            StmtKind::Switch(switch) => self.switch_children(switch),
            StmtKind::Labeled { body, .. } => self.statements([&**body]),
            StmtKind::Try(attempt) => {
                for resource in &attempt.resources {
                    self.expressions([&resource.value, &resource.close]);
                }
                self.statements([&attempt.block]);
                self.statements(attempt.catches.iter().map(|catch| &catch.block));
                self.statements(&attempt.finally);
            }
        }
    }

    fn switch_children(&mut self, switch: &'a Switch) {
        self.expressions([&switch.selector]);
        for case in &switch.cases {
            self.expressions(&case.test);
            self.statements(&case.body);
        }
    }

    fn expression_children(&mut self, expr: &'a Expr) {
        match &expr.kind {
            ExprKind::Literal
            | ExprKind::Null
            | ExprKind::This
            | ExprKind::Local(_)
            | ExprKind::Static(_)
            | ExprKind::Current
            | ExprKind::ClassLiteral(_) => {}
            ExprKind::Field { object: only, .. }
            | ExprKind::Outer { object: only, .. }
            | ExprKind::Length(only)
            | ExprKind::Unary { operand: only, .. }
            | ExprKind::Convert(only)
            | ExprKind::Cast(only)
            | ExprKind::NonNull(only)
            | ExprKind::Lock(only)
            | ExprKind::InstanceOf { value: only, .. }
            | ExprKind::Bind { value: only, .. }
            | ExprKind::CloneArray(only) => self.expressions([&**only]),
            ExprKind::Element { array: first, index: second }
            | ExprKind::Assign { place: first, value: second }
            | ExprKind::Update { place: first, value: second, .. }
            | ExprKind::Binary { left: first, right: second, .. }
            | ExprKind::Let { value: first, body: second, .. } => {
                self.expressions([&**first, second]);
            }
            ExprKind::Conditional { test, then, otherwise } => {
                self.expressions([&**test, then, otherwise]);
            }
            ExprKind::Concatenate(all) | ExprKind::NewArray(all) | ExprKind::ArrayOf(all) => {
                self.expressions(all);
            }
            ExprKind::Call(call) | ExprKind::New(call) => {
                self.expressions(call.receiver.iter().chain(&call.arguments));
            }
            ExprKind::Lambda { outer, .. } => self.expressions(outer.as_deref()),
            ExprKind::Switch(switch) => self.switch_children(switch),
        }
    }
}
