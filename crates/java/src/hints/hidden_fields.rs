//! A local that takes the value that was meant for a field.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Hints;
use crate::check::symbols::{FieldId, LocalId, Method};
use crate::check::typed::{Expr, ExprKind, Stmt, StmtKind};
use crate::check::walk::Node;
use crate::diagnostic::DiagnosticCode;

/// What the whole program does with its variables.
#[derive(Default)]
struct Uses {
    locals: FxHashSet<LocalId>,
    fields: FxHashSet<FieldId>,
    assigned_fields: FxHashSet<FieldId>,
}

fn field_of(expr: &Expr) -> Option<FieldId> {
    match expr.kind {
        ExprKind::Static(field) | ExprKind::Field { field, .. } => Some(field),
        _ => None,
    }
}

impl Hints<'_> {
    pub(super) fn hidden_fields(&mut self) {
        let mut uses = Uses::default();
        for node in self.checker.student_bodies().flat_map(|(_, body)| body.walk()) {
            uses.assigned_fields.extend(node.assigned_place().and_then(field_of));
            uses.fields.extend(node.expr().and_then(field_of));
            if let Node::Expr(&Expr { kind: ExprKind::Local(local), .. }) = node {
                uses.locals.insert(local);
            }
        }
        let classes = self.checker.student_classes();
        let fields = classes.iter().flat_map(|&class| &self.symbols[class].fields);
        let by_name: FxHashMap<_, _> =
            fields.map(|&id| ((self.symbols[id].class, &self.symbols[id].name), id)).collect();
        for (method, body) in self.checker.student_bodies() {
            let Method { class, is_static, .. } = self.symbols[method];
            let hidden_by = |local: LocalId| {
                let local = &self.symbols[local];
                let id = *by_name.get(&(class, &local.name))?;
                let field = &self.symbols[id];
                let is_in_reach = field.is_static || !is_static;
                (is_in_reach && !field.is_final && field.ty == local.ty).then_some(id)
            };
            for node in body.walk() {
                match node {
                    Node::Stmt(&Stmt {
                        kind: StmtKind::Declare { local, value: Some(_) }, ..
                    }) if hidden_by(local).is_some_and(|field| {
                        !uses.locals.contains(&local) || self.is_left_unset(field, &uses)
                    }) =>
                    {
                        self.redeclared(local);
                    }
                    Node::Expr(Expr { kind: ExprKind::Assign { place, value }, span, .. })
                        if let (&ExprKind::Local(local), &ExprKind::Local(source)) =
                            (&place.kind, &value.kind)
                            && local == source
                            && hidden_by(local).is_some() =>
                    {
                        let name = &self.symbols[local].name;
                        let message = format!(
                            "This stores `{name}` in itself, as it hides the field of that name. \
                             To set the field, write `this.{name} = {name}`."
                        );
                        self.add(DiagnosticCode::HiddenField, *span, message);
                    }
                    _ => {}
                }
            }
        }
    }

    /// Whether the program reads a field to which it never gives a value.
    fn is_left_unset(&self, field: FieldId, uses: &Uses) -> bool {
        !self.symbols[field].has_value
            && uses.fields.contains(&field)
            && !uses.assigned_fields.contains(&field)
    }

    fn redeclared(&mut self, local: LocalId) {
        let local = &self.symbols[local];
        let message = format!(
            "This declares a new variable `{}`, which hides the field of that name and leaves it \
             as it was. To set the field, take `{}` away.",
            local.name,
            self.symbols.describe(&local.ty)
        );
        self.add(DiagnosticCode::HiddenField, local.span, message);
    }
}
