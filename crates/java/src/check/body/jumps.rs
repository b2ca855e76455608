//! Labels, `break`, `continue` and `yield`.

use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::typed::{StmtKind, Target};
use crate::check::types::Type;
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{self, Ident, Name};

/// A statement around the checker's place that can be left early.
pub(super) struct Jump {
    pub(super) target: Target,
    kind: JumpKind,
    pub(super) is_broken_out_of: bool,
}

#[derive(PartialEq)]
pub(super) enum JumpKind {
    Loop,
    Switch,
    Label {
        name: Name,
        is_on_loop: bool,
    },
    /// With the type that its place asks for, if it does.
    SwitchExpression(Option<Type>),
}

impl Checker {
    pub(super) fn within_jump<T>(
        &mut self,
        kind: JumpKind,
        check: impl FnOnce(&mut Self) -> T,
    ) -> (Jump, T) {
        self.bodies.targets += 1;
        let jump = Jump { target: Target(self.bodies.targets), kind, is_broken_out_of: false };
        let at = self.bodies.context.jumps.len();
        self.bodies.context.jumps.push(jump);
        let result = check(self);
        (self.bodies.context.jumps.remove(at), result)
    }

    pub(super) fn labeled(&mut self, label: &Ident, body: &tree::Stmt) -> Checked<StmtKind> {
        if self.bodies.context.jumps.iter().any(|jump| jump.has_label(label)) {
            return self.fail(
                DiagnosticCode::DuplicateDeclaration,
                label.span,
                format!("label {} already in use.", label.name),
            );
        }
        let kind = JumpKind::Label { name: label.name.clone(), is_on_loop: is_loop(body) };
        let (jump, body) = self.within_jump(kind, |checker| checker.statement(body));
        Ok(StmtKind::Labeled { target: jump.target, body: Box::new(body) })
    }

    pub(super) fn break_statement(
        &mut self,
        label: Option<&Ident>,
        span: Span,
    ) -> Checked<StmtKind> {
        let at = match label {
            Some(label) => self.find_label(label)?,
            None => {
                match self.innermost(|kind| matches!(kind, JumpKind::Loop | JumpKind::Switch)) {
                    Some(at) => at,
                    None => {
                        self.check_stays_inside(0, "break", span)?;
                        return self.fail(
                            DiagnosticCode::InvalidJump,
                            span,
                            "break outside switch or loop: to leave a method, write `return`.",
                        );
                    }
                }
            }
        };
        self.check_stays_inside(at, "break", span)?;
        let jump = &mut self.bodies.context.jumps[at];
        jump.is_broken_out_of = true;
        Ok(StmtKind::Break(jump.target))
    }

    pub(super) fn continue_statement(
        &mut self,
        label: Option<&Ident>,
        span: Span,
    ) -> Checked<StmtKind> {
        let at = match label {
            Some(label) => {
                let at = self.find_label(label)?;
                let jumps = &self.bodies.context.jumps;
                if !matches!(jumps[at].kind, JumpKind::Label { is_on_loop: true, .. }) {
                    return self.fail(
                        DiagnosticCode::InvalidJump,
                        span,
                        format!("not a loop label: {} is not on a loop.", label.name),
                    );
                }
                (at..jumps.len()).find(|&at| jumps[at].kind == JumpKind::Loop)
            }
            None => self.innermost(|kind| *kind == JumpKind::Loop),
        };
        let Some(at) = at else {
            return self.fail(
                DiagnosticCode::InvalidJump,
                span,
                "continue outside of loop: there is no loop here to go round.",
            );
        };
        self.check_stays_inside(at, "continue", span)?;
        Ok(StmtKind::Continue(self.bodies.context.jumps[at].target))
    }

    pub(super) fn yield_statement(&mut self, value: &tree::Expr, span: Span) -> Checked<StmtKind> {
        let switch = self.bodies.context.jumps.iter().rev().find_map(|jump| match &jump.kind {
            JumpKind::SwitchExpression(wanted) => Some((jump.target, wanted.clone())),
            _ => None,
        });
        match switch {
            Some((target, Some(wanted))) => {
                Ok(StmtKind::Yield { target, value: self.assigned(value, &wanted)? })
            }
            Some((target, None)) => {
                let value = self.pending_value(value)?;
                if value.is_function() {
                    let message = "Yielding a lambda from a block is not supported here unless \
                                   the switch is stored in a variable of the lambda's type.";
                    return self.refuse(span, message);
                }
                Ok(StmtKind::Yield { target, value: self.settle_alone(value)? })
            }
            None => {
                self.fail(DiagnosticCode::InvalidJump, span, "yield outside of switch expression.")
            }
        }
    }

    /// The switch expression that the checker is directly in, if no type is wanted of it yet.
    pub(super) fn switch_awaiting_type(&self) -> Option<Target> {
        let jump = self.bodies.context.jumps.last()?;
        (jump.kind == JumpKind::SwitchExpression(None)).then_some(jump.target)
    }

    pub(super) fn check_can_return(&mut self, span: Span) -> Checked<()> {
        self.check_stays_inside(0, "return", span)
    }

    fn check_stays_inside(&mut self, from: usize, word: &str, span: Span) -> Checked<()> {
        let passed = &self.bodies.context.jumps[from..];
        if passed.iter().any(|jump| matches!(jump.kind, JumpKind::SwitchExpression(_))) {
            let message = format!(
                "attempt to {word} out of a switch expression: give its value with `yield`."
            );
            return self.fail(DiagnosticCode::InvalidJump, span, message);
        }
        Ok(())
    }

    fn innermost(&self, is_wanted: impl Fn(&JumpKind) -> bool) -> Option<usize> {
        self.bodies.context.jumps.iter().rposition(|jump| is_wanted(&jump.kind))
    }

    fn find_label(&mut self, label: &Ident) -> Checked<usize> {
        match self.bodies.context.jumps.iter().position(|jump| jump.has_label(label)) {
            Some(at) => Ok(at),
            None => self.fail(
                DiagnosticCode::InvalidJump,
                label.span,
                format!("undefined label: no statement around this is labelled `{}`.", label.name),
            ),
        }
    }
}

impl Jump {
    fn has_label(&self, label: &Ident) -> bool {
        matches!(&self.kind, JumpKind::Label { name, .. } if *name == label.name)
    }
}

fn is_loop(statement: &tree::Stmt) -> bool {
    use tree::StmtKind::{DoWhile, For, ForEach, Labeled, While};
    match &statement.kind {
        Labeled { body, .. } => is_loop(body),
        kind => matches!(kind, While { .. } | DoWhile { .. } | For { .. } | ForEach { .. }),
    }
}
