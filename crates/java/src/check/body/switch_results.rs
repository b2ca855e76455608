//! The results of a switch expression, each of which is converted to the type that is wanted.

use super::expressions::{Pending, PendingKind};
use super::jumps::JumpKind;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::typed::{Expr, ExprKind, Stmt, StmtKind, Switch, Target};
use crate::check::types::Type;
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree;

/// A switch whose results have been taken out, until it is known what is wanted of them.
pub(super) struct PendingSwitch<'t> {
    switch: Box<Switch>,
    /// In the order of the source. There is at least one.
    pub(super) results: Vec<Pending<'t>>,
}

impl Checker {
    /// For where the type that is wanted is known from the start.
    pub(super) fn switch_expression(
        &mut self,
        written: &tree::Switch,
        wanted: &Type,
    ) -> Checked<Expr> {
        let earlier = self.diagnostics.len();
        let kind = JumpKind::SwitchExpression(Some(wanted.clone()));
        let (mut switch, _) = self.switch(written, kind)?;
        self.require_results(&mut switch, earlier, written.span)?;
        Ok(Expr::new(ExprKind::Switch(switch), self.known_so_far(wanted), written.span))
    }

    pub(super) fn pending_switch<'t>(
        &mut self,
        written: &'t tree::Switch,
    ) -> Checked<PendingSwitch<'t>> {
        let earlier = self.diagnostics.len();
        let (mut switch, arrow_results) = self.switch(written, JumpKind::SwitchExpression(None))?;
        self.require_results(&mut switch, earlier, written.span)?;
        let mut results = Vec::new();
        for (case, arrow_result) in switch.cases.iter_mut().zip(arrow_results) {
            if let Some(result) = arrow_result {
                results.push(result);
                continue;
            }
            let mut yielded = Vec::new();
            for statement in &mut case.body {
                find_results(statement, switch.target, &mut yielded);
            }
            for result in yielded {
                results.push(Pending::typed(std::mem::replace(result, Expr::faulty(case.span))));
            }
        }
        Ok(PendingSwitch { switch, results })
    }

    pub(super) fn settle_switch(
        &mut self,
        PendingSwitch { mut switch, results }: PendingSwitch,
        wanted: Option<&Type>,
        span: Span,
    ) -> Checked<Expr> {
        let mut places = results_of(&mut switch);
        for (place, result) in places.iter_mut().zip(results) {
            **place = match wanted {
                Some(wanted) => self.settle_result(result, wanted)?,
                None => self.settle_alone(result)?,
            };
        }
        let ty = match wanted {
            Some(wanted) => self.known_so_far(wanted),
            None => self.unite(&mut places),
        };
        Ok(Expr::new(ExprKind::Switch(switch), ty, span))
    }

    /// A switch after `yield` has had its numbers widened to one type, where Java boxes each as it is.
    fn settle_result(&mut self, mut result: Pending, wanted: &Type) -> Checked<Expr> {
        if let PendingKind::Typed(Expr { kind: ExprKind::Switch(inner), .. }) = &mut result.kind
            && wanted.is_reference()
            && results_of(inner).iter().any(|it| matches!(it.kind, ExprKind::Convert(_)))
        {
            let message = "In an argument, yielding a switch of several types of number is not \
                           supported here. Store the outer switch in a variable first.";
            return self.refuse(result.span, message);
        }
        self.settle(result, wanted)
    }

    fn require_results(&mut self, switch: &mut Switch, earlier: usize, span: Span) -> Checked<()> {
        let has_none = results_of(switch).is_empty();
        if self.diagnostics.len() > earlier || (has_none && earlier > 0) {
            return self.abandon(span);
        }
        if has_none {
            return self.fail(
                DiagnosticCode::MissingResult,
                span,
                "switch expression does not have any result expressions.",
            );
        }
        Ok(())
    }
}

fn results_of(switch: &mut Switch) -> Vec<&mut Expr> {
    let mut results = Vec::new();
    for statement in switch.cases.iter_mut().flat_map(|case| &mut case.body) {
        find_results(statement, switch.target, &mut results);
    }
    results
}

/// Gathers the values that a statement yields to a switch.
fn find_results<'a>(statement: &'a mut Stmt, switch: Target, results: &mut Vec<&'a mut Expr>) {
    let inner: Vec<&mut Stmt> = match &mut statement.kind {
        StmtKind::Yield { target, value } if *target == switch => return results.push(value),
        StmtKind::Block(statements) => statements.iter_mut().collect(),
        StmtKind::If { then, otherwise, .. } => {
            [&mut **then].into_iter().chain(otherwise.as_deref_mut()).collect()
        }
        StmtKind::While { body, .. }
        | StmtKind::DoWhile { body, .. }
        | StmtKind::Labeled { body, .. } => vec![body],
        StmtKind::For(each) => vec![&mut each.body],
        StmtKind::ForEach(each) => vec![&mut each.body],
        StmtKind::Switch(inner) => inner.cases.iter_mut().flat_map(|case| &mut case.body).collect(),
        StmtKind::Try(inner) => {
            let catches = inner.catches.iter_mut().map(|catch| &mut catch.block);
            catches.chain([&mut inner.block]).chain(&mut inner.finally).collect()
        }
        _ => Vec::new(),
    };
    for statement in inner {
        find_results(statement, switch, results);
    }
}
