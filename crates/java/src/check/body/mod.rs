//! Statements and expressions.

mod annotations;
mod argument_order;
mod arrays;
mod assignments;
mod calls;
mod conditionals;
mod constants;
mod constructors;
mod creation;
mod exceptions;
mod expressions;
mod function_results;
mod jumps;
mod lambda_shapes;
mod lambdas;
mod loops;
mod method_references;
mod methods;
mod names;
mod operators;
mod overloads;
mod patterns;
mod statements;
mod suggestions;
mod switch_results;
mod switches;
mod synthesis;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Checker;
use super::reports::Checked;
use super::scope::{Entry, Scope};
use super::symbols::{FieldId, Local, LocalId, LocalKind, MethodId};
use super::typed::{Body, Constant};
use super::types::{ClassId, Type};
use crate::diagnostic::DiagnosticCode;
use crate::source::{MAX_NESTING, Span};
use crate::syntax::tree::{Ident, Modifier, Modifiers};
use jumps::Jump;

const MAX_VARIABLES_IN_SCOPE: usize = 1_000;

#[derive(Default)]
pub(super) struct Bodies {
    checked: FxHashMap<MethodId, Rc<Body>>,
    constants: FxHashMap<FieldId, Option<Constant>>,
    local_constants: FxHashMap<LocalId, Constant>,
    /// From where an annotation is used to a method of the class that stands for it.
    annotations: FxHashMap<Span, MethodId>,
    context: Context,
    /// Classes whose constructor, at this place, has yet to call `super` or `this`.
    unconstructed: Vec<ClassId>,
    /// The constructor that each calls with `this(…)`.
    delegations: FxHashMap<MethodId, MethodId>,
    /// The variables of each `for` whose body is only a `;`, with that `;`.
    ended_by_semicolon: FxHashMap<LocalId, Span>,
    targets: u32,
    /// How deep the checker is in expressions, counting those of the constants that they name.
    depth: usize,
    /// How many operators are stacked up in the expression that was last checked.
    operator_height: usize,
}

/// Where the checker is.
#[derive(Default)]
struct Context {
    method: MethodId,
    scope: Scope,
    jumps: Vec<Jump>,
    /// The field whose value this is.
    field: Option<FieldId>,
}

impl Checker {
    pub(super) fn current_class(&self) -> ClassId {
        self.symbols[self.bodies.context.method].class
    }

    pub(super) fn is_in_students_code(&self) -> bool {
        self.sources.is_students(self.bodies.context.scope.file.id)
    }

    fn scope(&self) -> Scope {
        self.bodies.context.scope.clone()
    }

    fn in_method<T>(
        &mut self,
        method: MethodId,
        scope: Scope,
        check: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let context = Context { method, scope, ..Context::default() };
        let outer = std::mem::replace(&mut self.bodies.context, context);
        let result = check(self);
        self.bodies.context = outer;
        result
    }

    /// Forgets afterwards what `check` declares.
    fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope();
        let result = check(self);
        self.bodies.context.scope = outer;
        result
    }

    fn nested<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let what = "levels of nesting here, with those of the constants that are named";
        self.limit(self.bodies.depth, MAX_NESTING, span, what)?;
        self.bodies.depth += 1;
        let result = check(self);
        self.bodies.depth -= 1;
        result
    }

    /// A variable that is not yet in scope.
    fn new_local(
        &mut self,
        name: &Ident,
        modifiers: &Modifiers,
        ty: Type,
        kind: LocalKind,
    ) -> LocalId {
        self.offer_nothing(name);
        self.check_local_modifiers(modifiers, name.span, &self.scope());
        self.symbols.add_local(Local {
            name: name.name.clone(),
            method: self.bodies.context.method,
            span: name.span,
            ty,
            kind,
            is_final: modifiers.has(Modifier::Final),
        })
    }

    fn declare_local(
        &mut self,
        name: &Ident,
        modifiers: &Modifiers,
        ty: Type,
        kind: LocalKind,
    ) -> LocalId {
        let local = self.new_local(name, modifiers, ty, kind);
        self.bring_into_scope(local);
        local
    }

    /// Whether one more variable or local class may be declared.
    fn check_room_in_scope(&mut self, span: Span) -> Checked<()> {
        let scope = self.scope();
        if scope.depth < MAX_VARIABLES_IN_SCOPE {
            return Ok(());
        }
        let is_local = |entry: &Entry| matches!(entry, Entry::Local(_) | Entry::LocalClass(_));
        let count = scope.entries().filter(|(entry, _)| is_local(entry)).count() + 1;
        self.limit(count, MAX_VARIABLES_IN_SCOPE, span, "local variables and classes in scope")
    }

    fn bring_into_scope(&mut self, local: LocalId) {
        let scope = self.scope();
        let Local { name, span, .. } = &self.symbols[local];
        let name = name.clone();
        let span = *span;
        if &*name == "_" || self.check_room_in_scope(span).is_err() {
            return;
        }
        let in_method = scope.entries().take_while(|(entry, _)| !matches!(entry, Entry::Class(_)));
        let mut others = in_method.filter_map(|(entry, _)| match entry {
            Entry::Local(other) => Some(&self.symbols[*other]),
            _ => None,
        });
        if let Some(other) = others.find(|other| other.name == name) {
            let message = format!(
                "variable {name} is already defined, on line {}: leave the type out to give it a \
                 new value, or choose another name.",
                self.sources.line(other.span)
            );
            self.report(DiagnosticCode::DuplicateDeclaration, span, message);
        }
        self.bodies.context.scope = scope.with(Entry::Local(local));
    }
}
