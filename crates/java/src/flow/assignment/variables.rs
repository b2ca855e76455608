//! The rules for reading a variable and for storing in one.

use super::Analysis;
use crate::check::symbols::{ClassKind, FieldId, LocalId, LocalKind, MethodKind};
use crate::check::typed::{Expr, ExprKind};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Variable {
    Local(LocalId),
    Field(FieldId),
}

/// An assignment to a variable that had no value, on any path that had been followed by then.
#[derive(Clone, Copy)]
pub(super) struct FirstAssignment {
    pub(super) number: usize,
    span: Span,
}

/// A use of a local that is only allowed if the local never changes.
pub(super) struct Capture {
    local: LocalId,
    span: Span,
    user: User,
}

#[derive(Clone, Copy)]
pub(super) enum User {
    Lambda,
    InnerClass,
    Guard,
    Resource,
}

impl Analysis<'_> {
    fn name(&self, variable: Variable) -> &str {
        match variable {
            Variable::Local(local) => &self.symbols[local].name,
            Variable::Field(field) => &self.symbols[field].name,
        }
    }

    pub(super) fn declare(&mut self, variable: Variable) -> usize {
        let number = self.variables.len();
        self.variables.push(variable);
        self.numbers.insert(variable, number);
        self.state.declare(number);
        number
    }

    /// The local, or the blank field of the object that is being made, that an expression names.
    fn variable(&self, expr: &Expr) -> Option<Variable> {
        let field = match &expr.kind {
            ExprKind::Local(local) => return Some(Variable::Local(*local)),
            ExprKind::Static(field) if !self.checker.sources.text(expr.span).contains('.') => field,
            ExprKind::Field { object, field } if self.is_this(object) => field,
            ExprKind::Field { object, field } if self.is_maker(object) => {
                return Some(Variable::Field(*field));
            }
            _ => return None,
        };
        self.context.blank_fields.contains(field).then_some(Variable::Field(*field))
    }

    fn is_this(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Outer { object, class } => {
                self.symbols[*class].kind == ClassKind::Lambda && self.is_this(object)
            }
            kind => matches!(kind, ExprKind::This),
        }
    }

    /// Whether it is the object that is waiting for this anonymous class's initializer to finish.
    fn is_maker(&self, expr: &Expr) -> bool {
        let Some(method) = self.context.method.map(|method| &self.symbols[method]) else {
            return false;
        };
        method.kind == MethodKind::Initializer
            && self.symbols[method.class].name.is_empty()
            && matches!(expr.kind, ExprKind::Outer { class, .. } if class == method.class)
    }

    pub(super) fn read(&mut self, expr: &Expr) {
        let Some(variable) = self.variable(expr) else { return };
        if let Variable::Local(local) = variable {
            self.note_use(local, expr.span);
        }
        let Some(&number) = self.numbers.get(&variable) else { return };
        if self.state.may_be_empty(number) {
            let name = self.name(variable);
            let advice = match variable {
                Variable::Local(_) if self.state.may_be_filled(number) => {
                    "only some of the paths to here give it a value. Give it one where it is \
                     declared, or in every branch."
                }
                Variable::Local(_) => "it has no value yet. Give it one where it is declared.",
                Variable::Field(_) => "it is `final`, and is read before it is given its value.",
            };
            let message = format!("variable {name} might not have been initialized: {advice}");
            self.report(DiagnosticCode::UninitializedVariable, expr.span, message);
            // One error is enough for each variable.
            if let Variable::Local(_) = variable {
                self.numbers.remove(&variable);
            }
        }
    }

    pub(super) fn store(&mut self, place: &Expr) {
        match self.variable(place) {
            Some(Variable::Local(local)) => self.store_local(local, place.span),
            Some(field) => self.fill(field, place.span),
            None => {}
        }
    }

    fn store_local(&mut self, id: LocalId, span: Span) {
        let local = &self.symbols[id];
        let name = &local.name;
        let is_captured = self.note_use(id, span);
        if self.blank_locals.contains(&id) && !is_captured {
            return self.fill(Variable::Local(id), span);
        }
        let phrase = match (self.implicitly_final.get(&id), local.kind) {
            (Some(what), _) => format!("{what} {name} may not be assigned"),
            (None, LocalKind::Temporary) => return,
            _ if !local.is_final => {
                self.changes.entry(id).or_insert(span);
                if let Some(&number) = self.numbers.get(&Variable::Local(id)) {
                    self.state.fill(number);
                }
                return;
            }
            (None, LocalKind::Parameter | LocalKind::Caught) => {
                format!("final parameter {name} may not be assigned")
            }
            (None, LocalKind::Binding) => format!("pattern binding {name} may not be assigned"),
            (None, LocalKind::Declared) => {
                format!("cannot assign a value to final variable {name}")
            }
        };
        self.report(
            DiagnosticCode::FinalReassigned,
            span,
            format!(
                "{phrase}: it is final, so it keeps its first value. Use a variable that is not."
            ),
        );
    }

    /// Stores in a variable that was declared without a value.
    pub(super) fn fill(&mut self, variable: Variable, span: Span) {
        let Some(&number) = self.numbers.get(&variable) else { return };
        if self.state.may_be_filled(number) {
            self.refill(variable, span, "might already have been assigned");
        } else {
            self.fillings.push(FirstAssignment { number, span });
        }
        self.state.fill(number);
    }

    fn refill(&mut self, variable: Variable, span: Span, phrase: &str) {
        match variable {
            Variable::Local(local) if !self.symbols[local].is_final => {
                self.changes.entry(local).or_insert(span);
            }
            _ => {
                let name = self.name(variable);
                let advice = "it is `final`, so it can be given a value only once.";
                self.report(
                    DiagnosticCode::FinalReassigned,
                    span,
                    format!("variable {name} {phrase}: {advice}"),
                );
            }
        }
    }

    /// Where a loop goes round again, each filling in it of an older variable may be the second.
    pub(super) fn go_round(&mut self, first_filling: usize, first_variable: usize) {
        for at in first_filling..self.fillings.len() {
            let FirstAssignment { number, span } = self.fillings[at];
            if number < first_variable && self.state.may_be_filled(number) {
                self.refill(self.variables[number], span, "might be assigned in loop");
            }
        }
    }

    /// Says whether the use is a capture.
    fn note_use(&mut self, id: LocalId, span: Span) -> bool {
        let local = &self.symbols[id];
        let user = match self.context.method {
            _ if local.kind == LocalKind::Temporary => return false,
            Some(method) if method != local.method => match self.symbols[method].kind {
                MethodKind::Lambda => User::Lambda,
                _ => User::InnerClass,
            },
            _ if self.context.guard.is_some_and(|label| local.span < label) => User::Guard,
            _ => return false,
        };
        self.capture(id, span, user);
        true
    }

    pub(super) fn capture(&mut self, local: LocalId, span: Span, user: User) {
        self.captures.push(Capture { local, span, user });
    }

    pub(super) fn check_captures(&mut self) {
        for Capture { local, span, user } in std::mem::take(&mut self.captures) {
            let Some(change) = self.changes.remove(&local) else { continue };
            let name = &self.symbols[local].name;
            let line = self.checker.sources.line(change);
            let referenced_from = |user| {
                format!("local variables referenced from {user} must be final or effectively final")
            };
            let phrase = match user {
                User::Lambda => referenced_from("a lambda expression"),
                User::InnerClass => referenced_from("an inner class"),
                User::Guard => referenced_from("a guard"),
                User::Resource => format!(
                    "variable {name} used as a try-with-resources resource neither final nor \
                     effectively final"
                ),
            };
            let advice = "Copy it into a variable that never changes, or make it a field.";
            self.report(
                DiagnosticCode::NotEffectivelyFinal,
                span,
                format!("{phrase}: `{name}` changes on line {line}. {advice}"),
            );
        }
    }
}
