//! The paths through statements.

use std::mem::{replace, take};

use super::Analysis;
use super::state::State;
use super::variables::{User, Variable};
use crate::check::symbols::{LocalId, LocalKind};
use crate::check::typed::{Expr, ExprKind, Stmt, StmtKind, Switch, Target, Try};
use crate::flow::Jump;

/// The parts of a loop, in the order in which they run.
struct Loop<'a> {
    target: Target,
    test: Test<'a>,
    body: &'a Stmt,
    update: &'a [Expr],
}

#[derive(Clone, Copy)]
enum Test<'a> {
    Before(&'a Expr),
    After(&'a Expr),
    None,
}

impl Analysis<'_> {
    pub(super) fn statements(&mut self, statements: &[Stmt]) {
        for stmt in statements {
            self.statement(stmt);
        }
    }

    fn statement(&mut self, stmt: &Stmt) {
        match &stmt.kind {
            StmtKind::Empty => {}
            StmtKind::Block(statements) => self.statements(statements),
            StmtKind::Declare { local, value } => self.local(*local, value.as_ref()),
            StmtKind::Class(class) => self.class(*class),
            StmtKind::Expr(expr) => self.expression(expr),
            StmtKind::If { test, then, otherwise } => self.branch(test, then, otherwise.as_deref()),
            &StmtKind::While { target, ref test, ref body } => {
                self.repeat(&Loop { target, test: Test::Before(test), body, update: &[] });
            }
            &StmtKind::DoWhile { target, ref body, ref test } => {
                self.repeat(&Loop { target, test: Test::After(test), body, update: &[] });
            }
            StmtKind::For(it) => {
                self.statements(&it.start);
                let test = it.test.as_ref().map_or(Test::None, Test::Before);
                self.repeat(&Loop { target: it.target, test, body: &it.body, update: &it.update });
            }
            StmtKind::ForEach(it) => {
                self.expression(&it.source);
                self.declare_blank(it.variable);
                self.fill(Variable::Local(it.variable), stmt.span);
                let test = Test::Before(&it.has_next);
                self.repeat(&Loop { target: it.target, test, body: &it.body, update: &[] });
            }
            StmtKind::Switch(switch) => self.switch(switch),
            StmtKind::Labeled { target, body } => {
                let first_exit = self.exits.len();
                self.statement(body);
                self.land(first_exit, Jump::Break(*target));
            }
            StmtKind::Break(target) => self.jump(Jump::Break(*target), stmt.span),
            StmtKind::Continue(target) => self.jump(Jump::Continue(*target), stmt.span),
            StmtKind::Yield { target, value } => {
                let when_false = self.condition(value);
                self.jump(Jump::Yield(*target, true), stmt.span);
                self.state = when_false;
                self.jump(Jump::Yield(*target, false), stmt.span);
            }
            StmtKind::Return(value) => {
                self.expressions(value);
                self.jump(Jump::Return, stmt.span);
            }
            StmtKind::Throw(value) => {
                self.expression(value);
                self.state = State::default();
            }
            StmtKind::Try(attempt) => self.attempt(attempt),
            StmtKind::Assert { test, detail } => self.assertion(test, detail.as_ref()),
        }
    }

    fn local(&mut self, local: LocalId, value: Option<&Expr>) {
        if matches!(self.symbols[local].kind, LocalKind::Binding | LocalKind::Temporary) {
            return self.expressions(value);
        }
        let Some(value) = value else { return self.declare_blank(local) };
        let number = self.declare(Variable::Local(local));
        self.expression(value);
        self.state.fill(number);
    }

    fn declare_blank(&mut self, local: LocalId) {
        self.declare(Variable::Local(local));
        self.blank_locals.insert(local);
    }

    fn branch(&mut self, test: &Expr, then: &Stmt, otherwise: Option<&Stmt>) {
        let when_false = self.condition(test);
        self.statement(then);
        let after_then = replace(&mut self.state, when_false);
        if let Some(otherwise) = otherwise {
            self.statement(otherwise);
        }
        self.state.join(&after_then);
    }

    fn repeat(&mut self, &Loop { target, test, body, update }: &Loop) {
        let first_exit = self.exits.len();
        let first_filling = self.fillings.len();
        let first_variable = self.variables.len();
        let mut done = State::default();
        if let Test::Before(test) = test {
            done = self.condition(test);
        }
        self.statement(body);
        self.land(first_exit, Jump::Continue(target));
        self.expressions(update);
        if let Test::After(test) = test {
            done = self.condition(test);
        }
        self.go_round(first_filling, first_variable);
        self.state = done;
        self.land(first_exit, Jump::Break(target));
    }

    pub(super) fn switch(&mut self, switch: &Switch) {
        let first_exit = self.exits.len();
        self.expression(&switch.selector);
        let mut entry = take(&mut self.state);
        for case in &switch.cases {
            let from_above = replace(&mut self.state, entry.clone());
            if let Some(test) = &case.test {
                let outside = self.context.guard.replace(case.span);
                self.condition(test);
                self.context.guard = outside;
            }
            self.state.join(&from_above);
            self.statements(&case.body);
            if !case.falls_through {
                self.jump(Jump::Break(switch.target), case.span);
            }
            // A later case can name this one's variables, but jumps past their values.
            for stmt in &case.body {
                if let StmtKind::Declare { local, .. } = stmt.kind
                    && let Some(&number) = self.numbers.get(&Variable::Local(local))
                {
                    entry.declare(number);
                }
            }
        }
        if switch.cases.iter().all(|case| case.test.is_some()) {
            self.state.join(&entry);
        }
        self.land(first_exit, Jump::Break(switch.target));
    }

    fn attempt(&mut self, attempt: &Try) {
        let first_exit = self.exits.len();
        let first_filling = self.fillings.len();
        let start = self.state.clone();
        for resource in &attempt.resources {
            self.local(resource.local, Some(&resource.value));
            self.implicitly_final.insert(resource.local, "auto-closeable resource");
            if let ExprKind::Local(existing) = resource.value.kind
                && self.symbols[resource.local].kind == LocalKind::Temporary
            {
                self.capture(existing, resource.value.span, User::Resource);
            }
        }
        self.statement(&attempt.block);
        let mut end = take(&mut self.state);
        let interrupted = self.interrupted(start, first_filling);
        for catch in &attempt.catches {
            if catch.classes.len() > 1 {
                self.implicitly_final.insert(catch.local, "multi-catch parameter");
            }
            self.state = interrupted.clone();
            self.statement(&catch.block);
            end.join(&self.state);
        }
        if let Some(finally) = &attempt.finally {
            let held_up = first_exit..self.exits.len();
            self.state = self.interrupted(interrupted, first_filling);
            self.statement(finally);
            for exit in &mut self.exits[held_up] {
                exit.state.pass_through(&self.state);
            }
            end.pass_through(&self.state);
        }
        self.state = end;
    }

    /// An exception can come before any of the fillings since `start`, or after it.
    fn interrupted(&self, mut start: State, first_filling: usize) -> State {
        for filling in &self.fillings[first_filling..] {
            start.perhaps_fill(filling.number);
        }
        start
    }

    fn assertion(&mut self, test: &Expr, detail: Option<&Expr>) {
        let mut end = self.state.clone();
        let when_false = self.condition(test);
        end.join(&replace(&mut self.state, when_false));
        self.expressions(detail);
        self.state = end;
    }
}
