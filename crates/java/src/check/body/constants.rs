//! Variables that are constants.

use crate::check::Checker;
use crate::check::symbols::{Field, FieldId};
use crate::check::typed::Constant;
use crate::check::types::Type;
use crate::diagnostic::Severity;
use crate::syntax::tree::{Expr, ExprKind};

impl Checker {
    /// The value of a field that is a constant.
    pub(crate) fn field_constant(&mut self, field: FieldId) -> Option<Constant> {
        if let Some(known) = self.bodies.constants.get(&field) {
            return known.clone();
        }
        // A field that depends on itself finds this, and is no constant.
        self.bodies.constants.insert(field, None);
        let constant = self.work_out(field);
        self.bodies.constants.insert(field, constant.clone());
        constant
    }

    fn work_out(&mut self, field: FieldId) -> Option<Constant> {
        let Field { class, is_static, is_final, ref ty, .. } = self.symbols[field];
        let ty = ty.clone();
        let tree = self.declarations.field_trees.get(&field)?.clone();
        let value = tree.value.as_ref()?;
        if !(is_final && self.can_be_constant(&ty) && looks_constant(value)) {
            return None;
        }
        let class = &self.symbols[class];
        let initializer =
            if is_static { class.static_initializer } else { class.instance_initializer }?;
        let earlier = self.diagnostics.len();
        let value = self.in_method(initializer, self.member_scope(initializer), |checker| {
            checker.assigned(value, &ty)
        });
        // The initializer reports the errors, in their turn.
        let reports = self.diagnostics.split_off(earlier);
        self.diagnostics
            .extend(reports.into_iter().filter(|report| report.severity == Severity::Limit));
        value.ok()?.constant
    }

    pub(super) fn can_be_constant(&self, ty: &Type) -> bool {
        ty.primitive().is_some() || (ty.class().is_some() && self.is_string(ty))
    }
}

fn looks_constant(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Literal(_) | ExprKind::Name(_) => true,
        ExprKind::Parenthesized(inner)
        | ExprKind::Select { target: inner, .. }
        | ExprKind::Unary { operand: inner, .. }
        | ExprKind::Cast { value: inner, .. } => looks_constant(inner),
        ExprKind::Binary { first, rest } => {
            looks_constant(first) && rest.iter().all(|operation| looks_constant(&operation.operand))
        }
        ExprKind::Conditional { test, then, otherwise } => {
            [test, then, otherwise].into_iter().all(|part| looks_constant(part))
        }
        _ => false,
    }
}
