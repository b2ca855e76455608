//! Leaving statements: `break`, `continue`, `yield`, `return`, and exceptions.
//!
//! A `finally` block is compiled once, and each way out of its `try` calls it.

use std::ops::Range;

use super::builder::{Builder, Label};
use super::reach::Job;
use crate::check::typed::{Expr, ExprKind, Resource, Stmt, Target, Try};
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::code::{Handler, StepKind};
use crate::instruction_set::op::{Op, Register, Return};
use crate::source::{MAX_NESTING, Span};

/// Something that a jump may leave.
#[derive(Clone, Copy)]
pub(super) enum Enclosure {
    Target { target: Target, end: Label, next: Label, result: Option<Register> },
    Finally(Finally),
}

#[derive(Clone, Copy)]
pub(super) struct Finally {
    block: Label,
    link: Register,
    /// Keeps the exception or the result that is on its way out.
    pending: Register,
}

impl Builder<'_, '_> {
    pub(super) fn leave(&mut self, target: Target, value: Option<&Expr>) {
        let Some((depth, end, _, result)) = self.find_target(target) else { return };
        if let (Some(value), Some(result)) = (value, result) {
            self.value_into(value, result);
        }
        self.run_finally_blocks(depth, None);
        self.jump(end);
    }

    pub(super) fn repeat(&mut self, target: Target) {
        let Some((depth, _, next, _)) = self.find_target(target) else { return };
        self.run_finally_blocks(depth, None);
        self.jump(next);
    }

    fn find_target(&self, wanted: Target) -> Option<(usize, Label, Label, Option<Register>)> {
        self.enclosures.iter().enumerate().rev().find_map(|(depth, enclosure)| match *enclosure {
            Enclosure::Target { target, end, next, result } if target == wanted => {
                Some((depth, end, next, result))
            }
            _ => None,
        })
    }

    pub(super) fn return_statement(&mut self, value: Option<&Expr>, span: Span) {
        // With no value to show to the stepper, each side of a `?:` can return for itself.
        if let Some(ExprKind::Conditional { test, then, otherwise }) =
            value.map(|value| &value.kind)
            && !self.is_students()
        {
            let skip = self.label();
            self.branch(test, false, skip);
            self.return_statement(Some(then), span);
            self.place_label(skip);
            return self.return_statement(Some(otherwise), span);
        }
        let scope = self.open_scope();
        let value = value.map(|value| self.value(value));
        let value = self.run_finally_blocks(0, value);
        self.leave_function(value.unwrap_or(0), span);
        self.close_scope(scope);
    }

    /// What returns nothing returns its first register, so a constructor gives its object.
    pub(super) fn leave_function(&mut self, result: Register, span: Span) {
        if self.method.is_some_and(|method| self.is_visible(self.symbols()[method].span)) {
            self.step(StepKind::Return, span);
        }
        self.emit_return(result);
    }

    pub(super) fn emit_return(&mut self, from: Register) {
        let work = (self.here() + 1 - self.function.ops.start) as u16;
        self.emit(Op::Return(Return { from, steps: self.steps(), work }));
    }

    /// Runs the blocks from the innermost out to `depth`, and says where `value` is afterwards.
    fn run_finally_blocks(
        &mut self,
        depth: usize,
        mut value: Option<Register>,
    ) -> Option<Register> {
        for index in (depth..self.enclosures.len()).rev() {
            if let Enclosure::Finally(finally) = self.enclosures[index] {
                if let Some(value) = &mut value {
                    self.copy(finally.pending, *value);
                    *value = finally.pending;
                }
                self.enter_finally(finally);
            }
        }
        value
    }

    fn enter_finally(&mut self, Finally { block, link, .. }: Finally) {
        let steps = self.steps();
        self.jump_with(block, move |jump| Op::EnterFinally { link, steps, jump });
    }

    /// Makes what comes next the handler of a stretch of instructions.
    pub(super) fn catch(&mut self, ops: Range<u32>, class: Option<ClassIndex>, to: Register) {
        let target = self.here();
        let steps = self.steps();
        self.function.handlers.push(Handler { ops, class, exception: to, target, steps });
    }

    pub(super) fn try_statement(&mut self, attempt: &Try) {
        match &attempt.finally {
            Some(finally) => self.guarded(
                |builder| builder.try_and_catch(attempt),
                |builder, finally| builder.enter_finally(finally),
                |builder| builder.nested(finally),
            ),
            None => self.try_and_catch(attempt),
        }
    }

    /// Runs `body`, and then `on_exception` before rethrowing, or else `on_leaving`.
    fn guarded(
        &mut self,
        body: impl FnOnce(&mut Self),
        on_exception: impl FnOnce(&mut Self, Finally),
        on_leaving: impl FnOnce(&mut Self),
    ) {
        let scope = self.open_scope();
        let finally =
            Finally { block: self.label(), link: self.temporary(), pending: self.temporary() };
        let start = self.here();
        let end = self.label();
        self.enclosures.push(Enclosure::Finally(finally));
        body(self);
        self.enclosures.pop();
        self.enter_finally(finally);
        self.jump(end);

        self.catch(start..self.here(), None, finally.pending);
        on_exception(self, finally);
        self.emit(Op::Throw(finally.pending));

        self.place_label(finally.block);
        on_leaving(self);
        self.emit(Op::LeaveFinally { link: finally.link, steps: self.steps() });
        self.place_label(end);
        self.close_scope(scope);
    }

    fn try_and_catch(&mut self, attempt: &Try) {
        let start = self.here();
        let end = self.label();
        self.with_resources(&attempt.resources, &attempt.block);
        let ops = start..self.here();
        for catch in &attempt.catches {
            self.jump(end);
            let scope = self.open_scope();
            let exception = self.temporary();
            for &class in &catch.classes {
                let class = self.compiler.index_of_class(class);
                self.catch(ops.clone(), Some(class), exception);
            }
            self.declare(catch.local, exception);
            self.nested(&catch.block);
            self.close_scope(scope);
        }
        self.place_label(end);
    }

    fn with_resources(&mut self, resources: &[Resource], block: &Stmt) {
        let Some((resource, rest)) = resources.split_first() else { return self.nested(block) };
        if !self.allows_nesting(resources.len(), resource.value.span) {
            return;
        }
        let scope = self.open_scope();
        let name = self.symbols()[resource.local].span;
        let value = resource.value.as_written().span;
        let is_declared = !name.is_implied() && name.start < value.start;
        let span = if is_declared { name.to(value) } else { value };
        self.step(StepKind::Statement, span);
        self.declaration(resource.local, Some(&resource.value));
        self.guarded(
            |builder| builder.with_resources(rest, block),
            |builder, finally| builder.close_quietly(resource, finally.pending),
            |builder| builder.close(resource),
        );
        self.close_scope(scope);
    }

    /// Each resource lies inside the one before, so they count as nesting.
    fn allows_nesting(&mut self, resources: usize, span: Span) -> bool {
        let is_allowed = self.enclosures.len() + resources <= MAX_NESTING;
        if !is_allowed {
            let message = format!(
                "More than {MAX_NESTING} resources, with the statements around them, are open at \
                 once, which is the limit here."
            );
            self.compiler.report(Diagnostic::new(DiagnosticCode::LimitExceeded, span, message));
        }
        is_allowed
    }

    fn close(&mut self, resource: &Resource) {
        let end = self.label();
        if let Some(register) = self.register_of(resource.local) {
            self.jump_if_zero(register, true, end);
        }
        self.effect(&resource.close);
        self.place_label(end);
    }

    /// What closing throws is added to the exception that is already on its way out.
    fn close_quietly(&mut self, resource: &Resource, first: Register) {
        let start = self.here();
        let end = self.label();
        self.close(resource);
        self.jump(end);
        let scope = self.open_scope();
        let second = self.temporary();
        self.catch(start..self.here(), None, second);
        let suppress = self.compiler.library_method("java.lang.Throwable", "addSuppressed");
        self.call_with(Job::Method(suppress), &[first, second]);
        self.close_scope(scope);
        self.place_label(end);
    }
}
