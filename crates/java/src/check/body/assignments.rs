//! `=`, `+=` and `++`.

use super::names::{Use, Variable};
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::symbols::{FieldId, MethodKind};
use crate::check::typed::{Constant, Expr, ExprKind, Operator};
use crate::check::types::{Primitive, Type};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree;

impl Checker {
    pub(super) fn assignment(
        &mut self,
        place: &tree::Expr,
        value: &tree::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let Variable { place, ty, ignored } = self.place(place, Use::Write)?;
        let value = self.assigned(value, &ty)?;
        let ty = self.value_type(&ty, span)?;
        Ok(self.after(ignored, Expr { ty, ..Expr::assignment(place, value, span) }))
    }

    pub(super) fn compound_assignment(
        &mut self,
        place: &tree::Expr,
        operator: Operator,
        value: &tree::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let variable = self.place(place, Use::Read)?;
        let current = self.current(&variable, span)?;
        let operand = self.value(value)?;
        let result = self.binary(operator, current, operand, span, span.implied())?;
        let result = self.cast_value(result, &variable.ty, value.span)?;
        Ok(self.update(variable, result, false, span))
    }

    pub(super) fn step(
        &mut self,
        operator: Operator,
        is_postfix: bool,
        place: &tree::Expr,
        span: Span,
    ) -> Checked<Expr> {
        let variable = self.place(place, Use::Read)?;
        let current = self.current(&variable, span)?;
        let Some(primitive) =
            self.unboxed(&current.ty).filter(|primitive| Primitive::is_numeric(*primitive))
        else {
            return self.bad_operand(&operator.symbol().repeat(2), &current.ty, span);
        };
        let one = self.literal(&Constant::Int(1), span.implied());
        let result = self.binary(operator, current, one, span, span.implied())?;
        let result = self.convert(result, &Type::Primitive(primitive));
        let result = self.convert(result, &variable.ty);
        Ok(self.update(variable, result, is_postfix, span))
    }

    fn current(&mut self, variable: &Variable, span: Span) -> Checked<Expr> {
        let ty = self.value_type(&variable.ty, span)?;
        Ok(self
            .read_as(Expr::new(ExprKind::Current, variable.place.ty.clone(), span.implied()), ty))
    }

    fn update(
        &mut self,
        Variable { place, ty, ignored }: Variable,
        value: Expr,
        gives_old_value: bool,
        span: Span,
    ) -> Expr {
        let kind =
            ExprKind::Update { place: Box::new(place), value: Box::new(value), gives_old_value };
        self.after(ignored, Expr::new(kind, ty, span))
    }

    fn place(&mut self, written: &tree::Expr, used: Use) -> Checked<Variable> {
        let written = written.without_parentheses();
        let variable = match &written.kind {
            tree::ExprKind::Index { array, index } => {
                Variable::plain(self.element_place(array, index, written.span)?)
            }
            tree::ExprKind::Name(_) | tree::ExprKind::Select { .. } => {
                self.named_variable(written, used)?
            }
            _ => {
                self.expr(written)?;
                self.named_variable(written, used)?
            }
        };
        let name = match &variable.place.kind {
            ExprKind::Length(_) => "length",
            ExprKind::Static(field)
                if !self.can_set(*field, matches!(written.kind, tree::ExprKind::Name(_))) =>
            {
                &self.symbols[*field].name
            }
            ExprKind::Field { object, field }
                if !self.can_set(*field, matches!(object.kind, ExprKind::This)) =>
            {
                &self.symbols[*field].name
            }
            _ => return Ok(variable),
        };
        let message = format!(
            "cannot assign a value to final variable {name}: it is set once, and never changes."
        );
        self.fail(DiagnosticCode::FinalReassigned, written.span, message)
    }

    /// Flow analysis sees to it that a final field is set no more than once.
    fn can_set(&self, field: FieldId, is_own: bool) -> bool {
        let field = &self.symbols[field];
        let method = &self.symbols[self.bodies.context.method];
        let is_setting_up =
            matches!(method.kind, MethodKind::Constructor | MethodKind::Initializer)
                && (method.class, method.is_static) == (field.class, field.is_static);
        // As in the JDK, `System.out` is final to all but `setOut`.
        let is_redirecting = method.class == field.class
            && &*self.symbols[field.class].binary_name == "java.lang.System";
        !field.is_final || is_redirecting || (is_own && is_setting_up && !field.has_value)
    }
}
