//! Statements, but for those that jump out of others.

use super::builder::{Builder, Label};
use super::exits::Enclosure;
use super::reach::Job;
use super::walk::Node;
use crate::check::symbols::LocalId;
use crate::check::typed::{Expr, ExprKind, For, ForEach, Stmt, StmtKind, Switch, Target};
use crate::instruction_set::code::{Loop, StepKind};
use crate::instruction_set::op::{Op, Register, StaticField};

impl Builder<'_, '_> {
    pub(super) fn statements(&mut self, statements: &[Stmt]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    /// Statements whose variables end with them.
    pub(super) fn block(&mut self, statements: &[Stmt]) {
        let scope = self.open_scope();
        self.statements(statements);
        self.close_scope(scope);
    }

    pub(super) fn nested(&mut self, statement: &Stmt) {
        self.block(std::slice::from_ref(statement));
    }

    fn statement(&mut self, statement: &Stmt) {
        self.span = statement.span;
        self.declare_bindings(statement);
        if is_one_step(statement) {
            self.step(StepKind::Statement, statement.span);
        }
        match &statement.kind {
            StmtKind::Empty | StmtKind::Class(_) => {}
            StmtKind::Assert { test, detail } => self.assertion(test, detail.as_ref(), statement),
            StmtKind::Block(statements) => self.block(statements),
            StmtKind::Declare { local, value } => self.declaration(*local, value.as_ref()),
            StmtKind::Expr(expr) => self.effect(expr),
            StmtKind::If { test, then, otherwise } => self.choice(test, then, otherwise.as_deref()),
            StmtKind::While { target, test, body } => self.while_loop(*target, test, body, true),
            StmtKind::DoWhile { target, body, test } => self.while_loop(*target, test, body, false),
            StmtKind::For(each) => self.for_loop(each, statement),
            StmtKind::ForEach(each) => self.for_each(each),
            StmtKind::Switch(switch) => {
                self.step(StepKind::Statement, switch.selector.as_written().span);
                self.switch(switch, None);
            }
            StmtKind::Labeled { target, body } => self.labeled(*target, body),
            StmtKind::Break(target) => self.leave(*target, None),
            StmtKind::Continue(target) => self.repeat(*target),
            StmtKind::Yield { target, value } => self.leave(*target, Some(value)),
            StmtKind::Return(value) => self.return_statement(value.as_ref(), statement.span),
            StmtKind::Throw(value) => self.throw(value, statement),
            StmtKind::Try(attempt) => self.try_statement(attempt),
        }
    }

    /// While assertions are off it is not even a step.
    fn assertion(&mut self, test: &Expr, detail: Option<&Expr>, statement: &Stmt) {
        let scope = self.open_scope();
        let end = self.label();
        let is_on = self.temporary();
        let index = self.compiler.assertion_switch();
        self.emit(Op::GetStatic(StaticField { value: is_on, index }));
        self.jump_if_zero(is_on, true, end);
        self.step(StepKind::Statement, statement.span);
        self.branch(test, true, end);
        let detail = detail.map(|detail| self.value(detail));
        let name = if detail.is_some() { "failAssertionWith" } else { "failAssertion" };
        let fail = self.compiler.library_method("java.internal.Launcher", name);
        self.span = statement.span;
        self.call_with(Job::Method(fail), detail.as_slice());
        self.place_label(end);
        self.close_scope(scope);
    }

    /// A pattern's variables outlive its expression, so they take their registers first.
    fn declare_bindings(&mut self, statement: &Stmt) {
        Node::Stmt(statement).each_own_expression(&mut |expr| {
            if let ExprKind::Bind { local, .. } = expr.kind
                && self.register_of(local).is_none()
            {
                self.declare_unset(local);
            }
        });
    }

    pub(super) fn declaration(&mut self, local: LocalId, value: Option<&Expr>) {
        match (self.register_of(local), value) {
            (Some(register), Some(value)) => self.value_into(value, register),
            (Some(_), None) => {}
            (None, Some(value)) => {
                // It is in scope in its own value, but is shown only after it.
                let register = self.temporary();
                let place = self.variables.len();
                self.declare(local, register);
                self.value_into(value, register);
                self.variables[place].1 = self.here();
            }
            (None, None) => self.declare_unset(local),
        }
    }

    fn choice(&mut self, test: &Expr, then: &Stmt, otherwise: Option<&Stmt>) {
        let [skip, end] = [self.label(), self.label()];
        self.step(StepKind::Statement, test.as_written().span);
        self.branch(test, false, skip);
        self.nested(then);
        if otherwise.is_some() {
            self.jump(end);
        }
        self.place_label(skip);
        if let Some(otherwise) = otherwise {
            self.nested(otherwise);
            self.place_label(end);
        }
    }

    fn throw(&mut self, value: &Expr, statement: &Stmt) {
        let scope = self.open_scope();
        let exception = self.value(value);
        self.span = statement.span;
        self.blame_null(value, None, |_| "Cannot throw exception".to_owned());
        self.emit(Op::Throw(exception));
        self.close_scope(scope);
    }

    fn labeled(&mut self, target: Target, body: &Stmt) {
        let end = self.label();
        self.enclosures.push(Enclosure::Target { target, end, next: end, result: None });
        self.statement(body);
        self.enclosures.pop();
        self.place_label(end);
    }

    /// The test lies after the body, so that each turn takes one jump. `turn` is given the label
    /// that `continue` goes to, and `test` the one that begins another turn.
    fn repetition(
        &mut self,
        target: Target,
        tests_first: bool,
        turn: impl FnOnce(&mut Self, Label),
        test: impl FnOnce(&mut Self, Label),
    ) {
        let [start, next, check, end] = std::array::from_fn(|_| self.label());
        if tests_first {
            self.jump(check);
        }
        self.place_label(start);
        let first_op = self.here();
        self.enclosures.push(Enclosure::Target { target, end, next, result: None });
        turn(self, next);
        self.enclosures.pop();
        self.place_label(check);
        let test_step = self.function.steps.len();
        test(self, start);
        if let Some(step) = self.function.steps.get(test_step) {
            self.function.loops.push(Loop { test: step.span, ops: first_op..self.here() });
        }
        self.place_label(end);
    }

    fn loop_test(&mut self, test: &Expr, start: Label) {
        self.step(StepKind::LoopTest, test.as_written().span);
        self.branch(test, true, start);
    }

    fn while_loop(&mut self, target: Target, test: &Expr, body: &Stmt, tests_first: bool) {
        let turn = |builder: &mut Self, next| {
            builder.nested(body);
            builder.place_label(next);
        };
        self.repetition(target, tests_first, turn, |builder, start| builder.loop_test(test, start));
    }

    fn for_loop(&mut self, each: &For, statement: &Stmt) {
        let scope = self.open_scope();
        self.statements(&each.start);
        let turn = |builder: &mut Self, next| {
            builder.nested(&each.body);
            builder.place_label(next);
            for update in &each.update {
                builder.step(StepKind::Statement, update.span);
                builder.effect(update);
            }
        };
        self.repetition(each.target, true, turn, |builder, start| match &each.test {
            Some(test) => builder.loop_test(test, start),
            None => {
                builder.step(StepKind::LoopTest, statement.span.to(each.body.span.implied()));
                builder.jump(start);
            }
        });
        self.close_scope(scope);
    }

    fn for_each(&mut self, each: &ForEach) {
        let scope = self.open_scope();
        self.step(StepKind::Statement, each.source.as_written().span);
        self.declaration(each.collection, Some(&each.source));
        self.name_loop_source(each);
        self.declaration(each.cursor, Some(&each.start));
        let turn = |builder: &mut Self, next| {
            let scope = builder.open_scope();
            builder.declaration(each.variable, Some(&each.next));
            builder.nested(&each.body);
            builder.close_scope(scope);
            builder.place_label(next);
        };
        self.repetition(each.target, true, turn, |builder, start| {
            let heading = builder.symbols()[each.variable].span.to(each.source.as_written().span);
            builder.step(StepKind::LoopTest, heading);
            builder.branch_as(heading, &each.has_next, true, start);
        });
        self.close_scope(scope);
    }

    /// A switch expression leaves its value in `result`.
    pub(super) fn switch(&mut self, switch: &Switch, result: Option<Register>) {
        let scope = self.open_scope();
        self.declaration(switch.subject, Some(&switch.selector));
        self.name_temporary(switch.subject, &switch.selector);
        if let Some(call) = &switch.opening_call {
            let subject = self.variable(switch.subject);
            self.span = call.name_span;
            self.blame_call(call);
            self.emit(Op::NonNull(subject));
        }
        // One case can use a variable that another declares.
        for statement in switch.cases.iter().flat_map(|case| &case.body) {
            if let StmtKind::Declare { local, .. } = statement.kind {
                self.declare_unset(local);
            }
        }
        let end = self.label();
        let labels: Vec<_> = switch.cases.iter().map(|_| self.label()).collect();
        let mut default = end;
        for (case, &label) in switch.cases.iter().zip(&labels) {
            match &case.test {
                Some(test) => self.branch(test, true, label),
                None => default = label,
            }
        }
        self.jump(default);
        self.enclosures.push(Enclosure::Target { target: switch.target, end, next: end, result });
        for (case, &label) in switch.cases.iter().zip(&labels) {
            self.place_label(label);
            self.statements(&case.body);
            if !case.falls_through {
                self.jump(end);
            }
        }
        self.enclosures.pop();
        self.close_scope(scope);
        self.place_label(end);
    }
}

fn is_one_step(statement: &Stmt) -> bool {
    matches!(
        statement.kind,
        StmtKind::Declare { .. }
            | StmtKind::Expr(_)
            | StmtKind::Break(_)
            | StmtKind::Continue(_)
            | StmtKind::Yield { .. }
            | StmtKind::Return(Some(_))
            | StmtKind::Throw(_)
    )
}
