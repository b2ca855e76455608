//! Making arrays, and reaching into them.

use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::typed::{Expr, ExprKind};
use crate::check::types::Type;
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree;

impl Checker {
    pub(in crate::check) fn element_type(&self, array: &Type) -> Option<Type> {
        match array {
            Type::Variable(variable) => self.element_type(&self.symbols[*variable].bounds[0]),
            _ => array.element().cloned(),
        }
    }

    pub(super) fn element(
        &mut self,
        array: &tree::Expr,
        index: &tree::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let element = self.element_place(array, index, span)?;
        Ok(Expr { ty: self.value_type(&element.ty, span)?, ..element })
    }

    pub(super) fn element_place(
        &mut self,
        array: &tree::Expr,
        index: &tree::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let array = self.value(array)?;
        let Some(ty) = self.element_type(&array.ty) else {
            let advice = if self.is_string(&array.ty) {
                "write `.charAt(…)`"
            } else if self.symbols.is_a(&array.ty, "java.util.List") {
                "write `.get(…)`"
            } else {
                "only an array takes `[…]`"
            };
            return self.fail(
                DiagnosticCode::IncompatibleTypes,
                span,
                format!("array required, but {} found: {advice}.", self.show(&array.ty)),
            );
        };
        let index = self.assigned(index, &Type::INT)?;
        Ok(Expr::new(
            ExprKind::Element { array: Box::new(array), index: Box::new(index) },
            ty,
            span,
        ))
    }

    pub(super) fn new_array(
        &mut self,
        written: &tree::Type,
        lengths: &[tree::Expr],
        elements: Option<&tree::Expr>,
        span: Span,
    ) -> Checked<Expr> {
        let ty = self.resolve_type(written, &self.scope())?;
        if let Some(elements) = elements {
            return Ok(Expr { span, ..self.initial_value(elements, &ty)? });
        }
        self.check_creatable(&ty, span)?;
        let lengths = lengths.iter().map(|length| self.assigned(length, &Type::INT));
        Ok(Expr::new(ExprKind::NewArray(lengths.collect::<Checked<_>>()?), ty, span))
    }

    /// The value in a declaration, which may be elements in braces.
    pub(super) fn initial_value(&mut self, written: &tree::Expr, ty: &Type) -> Checked<Expr> {
        let tree::ExprKind::Elements(elements) = &written.kind else {
            return self.assigned(written, ty);
        };
        let element = match ty {
            Type::Array(element) => element,
            Type::Faulty => return self.abandon(written.span),
            _ => {
                let message = format!(
                    "illegal initializer for {}: only an array takes values in braces.",
                    self.show(ty)
                );
                return self.fail(DiagnosticCode::IncompatibleTypes, written.span, message);
            }
        };
        self.check_creatable(ty, written.span)?;
        let elements = elements.iter().map(|value| self.initial_value(value, element));
        Ok(Expr::new(
            ExprKind::ArrayOf(elements.collect::<Checked<_>>()?),
            ty.clone(),
            written.span,
        ))
    }

    pub(super) fn check_creatable(&mut self, array: &Type, span: Span) -> Checked<()> {
        if self.is_reifiable(array) {
            return Ok(());
        }
        let message = format!(
            "generic array creation: Java cannot make a `{}`. Use a list, or make a `{}` and cast it.",
            self.show(array),
            self.show(&self.symbols.erasure(array))
        );
        self.fail(DiagnosticCode::InvalidType, span, message)
    }

    /// Whether all of a type is still known when the program runs.
    pub(super) fn is_reifiable(&self, ty: &Type) -> bool {
        match ty {
            Type::Array(element) => self.is_reifiable(element),
            Type::Variable(_) => false,
            _ => ty.arguments().iter().all(|argument| *argument == Type::any()),
        }
    }
}
