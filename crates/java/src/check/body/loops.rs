//! The four loops.

use super::jumps::JumpKind;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::symbols::{LocalId, LocalKind, Symbols};
use crate::check::typed::{Constant, Expr, ExprKind, For, ForEach, Operator, StmtKind};
use crate::check::types::Type;
use crate::check::typing::Boxing;
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{self, Parameter, TypeKind};

/// How a for-each gets at the elements.
struct Traversal {
    collection: LocalId,
    source: Expr,
    cursor: LocalId,
    start: Expr,
    has_next: Expr,
    next: Expr,
}

impl Checker {
    pub(super) fn while_loop(&mut self, test: &tree::Expr, body: &tree::Stmt) -> StmtKind {
        let test = self.test(test);
        let (jump, body) =
            self.within_jump(JumpKind::Loop, |checker| checker.branch(body, Some(&test), true));
        if !jump.is_broken_out_of {
            self.bind(&test, false);
        }
        StmtKind::While { target: jump.target, test, body: Box::new(body) }
    }

    pub(super) fn do_while_loop(&mut self, body: &tree::Stmt, test: &tree::Expr) -> StmtKind {
        let (jump, body) =
            self.within_jump(JumpKind::Loop, |checker| checker.branch(body, None, true));
        let test = self.test(test);
        if !jump.is_broken_out_of {
            self.bind(&test, false);
        }
        StmtKind::DoWhile { target: jump.target, body: Box::new(body), test }
    }

    pub(super) fn for_loop(
        &mut self,
        start: &[tree::Stmt],
        test: Option<&tree::Expr>,
        update: &[tree::Expr],
        body: &tree::Stmt,
    ) -> StmtKind {
        self.scoped(|checker| {
            let start = checker.statements(start);
            for statement in &start {
                if let StmtKind::Declare { local, .. } = statement.kind {
                    checker.note_empty_body(local, body);
                }
            }
            let test = test.map(|test| checker.test(test));
            if let Some(test) = &test {
                checker.bind(test, true);
            }
            let update = update.iter().filter_map(|expr| checker.effect(expr).ok()).collect();
            let (jump, body) =
                checker.within_jump(JumpKind::Loop, |checker| checker.statement(body));
            StmtKind::For(Box::new(For { target: jump.target, start, test, update, body }))
        })
    }

    pub(super) fn for_each_loop(
        &mut self,
        variable: &Parameter,
        source: &tree::Expr,
        body: &tree::Stmt,
    ) -> Checked<StmtKind> {
        let traversal = self.traversal(source);
        let ty = match (&variable.ty.kind, &traversal) {
            (TypeKind::Inferred, Ok(traversal)) => self.uncaptured(&traversal.next.ty),
            (TypeKind::Inferred, Err(_)) => Type::Faulty,
            _ => self.declared_type(&variable.ty, &self.scope()),
        };
        let (variable, (jump, body)) = self.scoped(|checker| {
            let variable = checker.declare_local(
                &variable.name,
                &variable.modifiers,
                ty.clone(),
                LocalKind::Declared,
            );
            checker.note_empty_body(variable, body);
            (variable, checker.within_jump(JumpKind::Loop, |checker| checker.statement(body)))
        });
        let span = source.span;
        let Traversal { collection, source, cursor, start, has_next, next } = traversal?;
        if !self.attempt(|checker| checker.is_compatible(&next.ty, &ty, Boxing::Allowed)) {
            return self.fail_with(self.element_mismatch(&next.ty, &ty, span));
        }
        let target = jump.target;
        let next = self.convert(next, &ty);
        let each =
            ForEach { target, collection, source, cursor, start, has_next, variable, next, body };
        Ok(StmtKind::ForEach(Box::new(each)))
    }

    fn note_empty_body(&mut self, variable: LocalId, body: &tree::Stmt) {
        if matches!(body.kind, tree::StmtKind::Empty) {
            self.bodies.ended_by_semicolon.insert(variable, body.span);
        }
    }

    fn traversal(&mut self, written: &tree::Expr) -> Checked<Traversal> {
        let source = self.value(written)?;
        let span = written.span.implied();
        let collection = self.temporary(source.ty.clone(), span);
        if let Some(element) = self.element_type(&source.ty) {
            return Ok(self.array_traversal(collection, source, element, span));
        }
        let iterable = self.library_class("java.lang.Iterable");
        let Some(view) = self.as_super(&source.ty, iterable) else {
            let advice = match () {
                _ if self.is_string(&source.ty) => " For its characters, add `.toCharArray()`.",
                _ if self.symbols.is_a(&source.ty, "java.util.Map") => {
                    " Add `.keySet()`, `.values()` or `.entrySet()`."
                }
                _ => "",
            };
            let message = format!(
                "for-each not applicable to expression type: `{}` is not an array or a collection.{advice}",
                self.show(&source.ty)
            );
            return self.fail(DiagnosticCode::IncompatibleTypes, written.span, message);
        };
        let view = self.capture(&view);
        let element = view.arguments().first().cloned().unwrap_or(Type::plain(Symbols::OBJECT));
        let start = self.interface_call("java.lang.Iterable", "iterator", collection, span);
        let cursor = self.temporary(start.ty.clone(), span);
        let has_next = self.interface_call("java.util.Iterator", "hasNext", cursor, span);
        let next = self.interface_call("java.util.Iterator", "next", cursor, span);
        let element = self.value_type(&element, span)?;
        Ok(Traversal {
            collection,
            source,
            cursor,
            start,
            has_next,
            next: self.read_as(next, element),
        })
    }

    fn interface_call(
        &mut self,
        interface: &str,
        name: &str,
        receiver: LocalId,
        span: Span,
    ) -> Expr {
        let method = self.library_method(interface, name, &[]);
        let mut call = self.direct_call(method, Some(self.read(receiver, span)), Vec::new(), span);
        call.is_virtual = true;
        Expr::new(ExprKind::Call(call), self.symbols.erasure(&self.symbols[method].result), span)
    }

    fn array_traversal(
        &mut self,
        collection: LocalId,
        source: Expr,
        element: Type,
        span: Span,
    ) -> Traversal {
        let cursor = self.temporary(Type::INT, span);
        let number = |value| Expr::literal(Constant::Int(value), Type::INT, span);
        let int = |kind| Box::new(Expr::new(kind, Type::INT, span));
        let length = int(ExprKind::Length(Box::new(self.read(collection, span))));
        let following = int(ExprKind::Binary {
            operator: Operator::Add,
            left: int(ExprKind::Current),
            right: Box::new(number(1)),
        });
        let index = int(ExprKind::Update {
            place: int(ExprKind::Local(cursor)),
            value: following,
            gives_old_value: true,
        });
        let next = ExprKind::Element { array: Box::new(self.read(collection, span)), index };
        Traversal {
            collection,
            source,
            cursor,
            start: number(0),
            has_next: Expr::test(Operator::Less, self.read(cursor, span), *length, span),
            next: Expr::new(next, self.capture(&element), span),
        }
    }
}
