//! Which statements can be reached, and whether the end of a body can.

use super::{Jump, is_always};
use crate::check::Checker;
use crate::check::symbols::{MethodId, MethodKind};
use crate::check::typed::{Body, Expr, ExprKind, Stmt, StmtKind, Switch, Target, Try};
use crate::check::types::Type;
use crate::check::walk::Node;
use crate::diagnostic::{Diagnostic, DiagnosticCode};

/// Whether the code can run on past its end. Only the first error is of use, as it leaves that open.
type Completes = Result<bool, Diagnostic>;

pub(super) fn check(checker: &Checker, id: MethodId, body: &Body) -> Result<(), Diagnostic> {
    let method = &checker.symbols[id];
    if method.kind == MethodKind::Initializer {
        return body.statements.iter().try_for_each(initializer);
    }
    if !Reachability::default().statements(&body.statements)? || method.result == Type::Void {
        return Ok(());
    }
    let result = checker.symbols.describe(&method.result);
    let advice = format!(
        "must give back a value of type `{result}`, but can reach its end without one. Every \
         path needs a `return`, even one that you know is never taken."
    );
    Err(if method.kind == MethodKind::Lambda {
        let phrase = "incompatible types: bad return type in lambda expression";
        Diagnostic::new(
            DiagnosticCode::MissingResult,
            method.span,
            format!("{phrase}. This lambda {advice}"),
        )
    } else {
        Diagnostic::new(
            DiagnosticCode::MissingResult,
            body.end,
            format!("missing return statement: `{}` {advice}", method.name),
        )
    })
}

fn initializer(stmt: &Stmt) -> Result<(), Diagnostic> {
    let message = "initializer must be able to complete normally: this one always throws, or \
                   loops for ever.";
    let completes = Reachability::default().statement(stmt)?;
    if completes {
        Ok(())
    } else {
        Err(Diagnostic::new(DiagnosticCode::UnreachableCode, stmt.span, message))
    }
}

pub(super) fn can_complete(stmt: &Stmt) -> bool {
    Reachability::default().statement(stmt).unwrap_or(true)
}

fn unreachable(stmt: &Stmt, cause: &str) -> Diagnostic {
    Diagnostic::new(
        DiagnosticCode::UnreachableCode,
        stmt.span,
        format!("unreachable statement: this can never run, as {cause}"),
    )
}

#[derive(Default)]
struct Reachability {
    /// Those whose targets are still open.
    jumps: Vec<Jump>,
}

impl Reachability {
    fn statements(&mut self, statements: &[Stmt]) -> Completes {
        for (at, stmt) in statements.iter().enumerate() {
            if self.statement(stmt)? {
                continue;
            }
            let Some(next) = statements[at + 1..].iter().find(|it| !it.span.is_implied()) else {
                return Ok(false);
            };
            let cause = match stmt.kind {
                StmtKind::Return(_) => "it follows a `return`. Move it up, or take it away.",
                StmtKind::Break(_) => "it follows a `break`. Move it up, or take it away.",
                StmtKind::Continue(_) => "it follows a `continue`. Move it up, or take it away.",
                StmtKind::Throw(_) => "it follows a `throw`. Move it up, or take it away.",
                StmtKind::While { .. } | StmtKind::DoWhile { .. } | StmtKind::For(_) => {
                    "the loop before it never ends. Give the loop a `break`, or a condition that \
                     can be false."
                }
                _ => "every path through the statement before it jumps away.",
            };
            return Err(unreachable(next, cause));
        }
        Ok(true)
    }

    fn statement(&mut self, stmt: &Stmt) -> Completes {
        for expr in Node::Stmt(stmt).children().into_iter().filter_map(Node::expr) {
            self.expression(expr)?;
        }
        let first_jump = self.jumps.len();
        Ok(match &stmt.kind {
            StmtKind::Empty | StmtKind::Declare { .. } | StmtKind::Class(_) => true,
            StmtKind::Expr(_) | StmtKind::Assert { .. } => true,
            StmtKind::Block(statements) => self.statements(statements)?,
            StmtKind::If { then, otherwise, .. } => {
                self.statement(then)?
                    | otherwise.as_ref().map_or(Ok(true), |it| self.statement(it))?
            }
            StmtKind::While { target, test, body } => self.repeat(*target, Some(test), body)?,
            StmtKind::For(it) => {
                self.statements(&it.start)?;
                self.repeat(it.target, it.test.as_ref(), &it.body)?
            }
            StmtKind::ForEach(it) => self.repeat(it.target, Some(&it.has_next), &it.body)?,
            StmtKind::DoWhile { target, body, test } => {
                let is_tested =
                    self.statement(body)? | self.land(first_jump, Jump::Continue(*target));
                self.land(first_jump, Jump::Break(*target)) || is_tested && !is_always(test, true)
            }
            StmtKind::Switch(switch) => self.switch(switch, false)?,
            StmtKind::Labeled { target, body } => {
                self.statement(body)? | self.land(first_jump, Jump::Break(*target))
            }
            StmtKind::Break(target) => self.jump(Jump::Break(*target)),
            StmtKind::Continue(target) => self.jump(Jump::Continue(*target)),
            StmtKind::Yield { .. } | StmtKind::Return(_) | StmtKind::Throw(_) => false,
            StmtKind::Try(it) => self.attempt(it)?,
        })
    }

    fn jump(&mut self, jump: Jump) -> bool {
        self.jumps.push(jump);
        false
    }

    /// Whether any jump from `first` on is this one.
    fn land(&mut self, first: usize, jump: Jump) -> bool {
        self.jumps.extract_if(first.., |it| *it == jump).count() > 0
    }

    fn repeat(&mut self, target: Target, test: Option<&Expr>, body: &Stmt) -> Completes {
        if test.is_some_and(|test| is_always(test, false)) {
            return Err(unreachable(body, "the condition of its loop is always false."));
        }
        let first_jump = self.jumps.len();
        self.statement(body)?;
        self.land(first_jump, Jump::Continue(target));
        let can_fail = test.is_some_and(|test| !is_always(test, true));
        Ok(self.land(first_jump, Jump::Break(target)) || can_fail)
    }

    fn switch(&mut self, switch: &Switch, gives_value: bool) -> Completes {
        let first_jump = self.jumps.len();
        let mut completes = switch.cases.iter().all(|case| case.test.is_some());
        for (at, case) in switch.cases.iter().enumerate() {
            let has_next = switch.cases.get(at + 1).is_some_and(|next| !next.span.is_implied());
            let runs_on = case.falls_through && has_next;
            if !self.statements(&case.body)? || runs_on {
                continue;
            }
            completes = true;
            if gives_value {
                let (what, span) = match case.body.last() {
                    Some(last) if !case.falls_through => ("rule", last.span.last_byte()),
                    _ => ("expression", switch.end),
                };
                let message = format!(
                    "switch {what} completes without providing a value: end each path through the \
                     case with `yield` or `throw`."
                );
                return Err(Diagnostic::new(DiagnosticCode::MissingResult, span, message));
            }
        }
        Ok(self.land(first_jump, Jump::Break(switch.target)) || completes)
    }

    fn attempt(&mut self, attempt: &Try) -> Completes {
        let first_jump = self.jumps.len();
        let mut completes = self.statement(&attempt.block)?;
        for catch in &attempt.catches {
            completes |= self.statement(&catch.block)?;
        }
        let held_up = first_jump..self.jumps.len();
        if let Some(finally) = &attempt.finally
            && !self.statement(finally)?
        {
            self.jumps.drain(held_up);
            return Ok(false);
        }
        Ok(completes)
    }

    /// Only a switch can put statements inside an expression.
    fn expression(&mut self, expr: &Expr) -> Result<(), Diagnostic> {
        for child in Node::Expr(expr).children().into_iter().filter_map(Node::expr) {
            self.expression(child)?;
        }
        if let ExprKind::Switch(switch) = &expr.kind {
            self.switch(switch, true)?;
        }
        Ok(())
    }
}
