//! Each variable has a value before it is read, a `final` one gets only one, and those that a
//! lambda or an inner class uses never change.

mod expressions;
mod state;
mod statements;
mod variables;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Jump;
use crate::check::Checker;
use crate::check::symbols::{FieldId, LocalId, MethodId, MethodKind, Symbols};
use crate::check::types::ClassId;
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::source::Span;
use state::State;
use variables::{Capture, FirstAssignment, Variable};

pub(super) fn check(checker: &Checker) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for class in checker.student_classes() {
        if checker.symbols[class].enclosing.is_none() {
            let mut analysis = Analysis::new(checker);
            analysis.class(class);
            analysis.check_captures();
            errors.append(&mut analysis.errors);
        }
    }
    errors
}

/// A jump whose target is still open.
struct Exit {
    jump: Jump,
    span: Span,
    state: State,
}

/// The body that is being followed.
#[derive(Clone, Default)]
struct Context {
    method: Option<MethodId>,
    /// The `final` fields that have yet to get their values from it.
    blank_fields: Vec<FieldId>,
    /// The label of the case whose guard is being followed.
    guard: Option<Span>,
}

struct Analysis<'a> {
    checker: &'a Checker,
    symbols: &'a Symbols,
    context: Context,
    state: State,
    exits: Vec<Exit>,
    /// The variables that are in scope or have been, each at its number.
    variables: Vec<Variable>,
    numbers: FxHashMap<Variable, usize>,
    fillings: Vec<FirstAssignment>,
    /// What each instance initializer does to the fields.
    initializers: FxHashMap<MethodId, State>,
    /// The locals that are declared without a value.
    blank_locals: FxHashSet<LocalId>,
    /// What a message calls each local that is final without saying so.
    implicitly_final: FxHashMap<LocalId, &'static str>,
    /// Where each local that is not effectively final changes.
    changes: FxHashMap<LocalId, Span>,
    captures: Vec<Capture>,
    errors: Vec<Diagnostic>,
}

impl<'a> Analysis<'a> {
    fn new(checker: &'a Checker) -> Self {
        Self {
            checker,
            symbols: &checker.symbols,
            context: Context::default(),
            state: State::default(),
            exits: Vec::new(),
            variables: Vec::new(),
            numbers: FxHashMap::default(),
            fillings: Vec::new(),
            initializers: FxHashMap::default(),
            blank_locals: FxHashSet::default(),
            implicitly_final: FxHashMap::default(),
            changes: FxHashMap::default(),
            captures: Vec::new(),
            errors: Vec::new(),
        }
    }

    fn report(&mut self, code: DiagnosticCode, span: Span, message: String) {
        self.errors.push(Diagnostic::new(code, span, message));
    }

    /// Follows code that runs at some other time, and so changes nothing here.
    fn aside(&mut self, follow: impl FnOnce(&mut Self)) {
        let context = self.context.clone();
        let state = self.state.clone();
        let exits = self.exits.len();
        let fillings = self.fillings.len();
        let variables = self.variables.len();
        follow(self);
        self.context = context;
        self.state = state;
        self.exits.truncate(exits);
        self.fillings.truncate(fillings);
        for variable in self.variables.drain(variables..) {
            self.numbers.remove(&variable);
        }
    }

    fn class(&mut self, id: ClassId) {
        let class = &self.symbols[id];
        self.aside(|this| {
            this.declare_fields(id, true);
            if let Some(initializer) = class.static_initializer {
                this.body(initializer);
            }
            for field in this.empty_fields(&this.state) {
                this.report_never_assigned(field);
            }
        });
        for &method in &class.methods {
            self.aside(|this| {
                if this.symbols[method].kind == MethodKind::Constructor {
                    this.constructor(method);
                } else {
                    this.context = Context::default();
                    this.body(method);
                }
            });
        }
        for &member in &class.classes {
            self.class(member);
        }
    }

    /// Gives the closing brace.
    fn body(&mut self, method: MethodId) -> Option<Span> {
        let body = self.checker.checked_body(method)?;
        let outside = self.context.method.replace(method);
        self.statements(&body.statements);
        self.context.method = outside;
        Some(body.end)
    }

    fn declare_fields(&mut self, class: ClassId, is_static: bool) {
        self.context = Context::default();
        for &id in &self.symbols[class].fields {
            let field = &self.symbols[id];
            let is_blank = field.is_final && !field.has_value && !field.is_enum_constant;
            if is_blank && field.is_static == is_static {
                self.declare(Variable::Field(id));
                self.context.blank_fields.push(id);
            }
        }
    }

    fn empty_fields(&self, state: &State) -> Vec<FieldId> {
        let is_empty = |&field: &FieldId| state.may_be_empty(self.numbers[&Variable::Field(field)]);
        self.context.blank_fields.iter().copied().filter(is_empty).collect()
    }

    fn constructor(&mut self, method: MethodId) {
        self.declare_fields(self.symbols[method].class, false);
        let first_exit = self.exits.len();
        let Some(end) = self.body(method) else { return };
        self.jump(Jump::Return, end);
        for Exit { span, state, .. } in self.exits.split_off(first_exit) {
            for field in self.empty_fields(&state) {
                if self.symbols[method].span.is_implied() {
                    self.report_never_assigned(field);
                } else {
                    let name = &self.symbols[field].name;
                    let message = format!(
                        "variable {name} might not have been initialized: it is `final`, so each \
                         path through each constructor must give it a value."
                    );
                    self.report(DiagnosticCode::UninitializedVariable, span, message);
                }
            }
        }
    }

    fn report_never_assigned(&mut self, field: FieldId) {
        let field = &self.symbols[field];
        let (phrase, place) = if field.is_static {
            ("might not have been initialized", "a `static` block")
        } else {
            ("not initialized in the default constructor", "a constructor")
        };
        let advice = format!("it is `final`, so give it a value here or in {place}.");
        self.report(
            DiagnosticCode::UninitializedVariable,
            field.span,
            format!("variable {} {phrase}: {advice}", field.name),
        );
    }

    /// After `this(…)`, every field has its value.
    fn handed_over(&mut self, to: MethodId, span: Span) {
        let class = self.context.method.map(|method| self.symbols[method].class);
        if class == Some(self.symbols[to].class) {
            for field in self.context.blank_fields.clone() {
                self.fill(Variable::Field(field), span);
            }
        }
    }

    /// Follows it for the first constructor that calls it, and repeats its effect for the others.
    fn instance_initializer(&mut self, initializer: MethodId) {
        if let Some(effect) = self.initializers.get(&initializer) {
            return self.state.pass_through(effect);
        }
        let first_filling = self.fillings.len();
        let first_variable = self.variables.len();
        self.body(initializer);
        let mut effect = State::default();
        (0..first_variable).for_each(|number| effect.declare(number));
        for &FirstAssignment { number, .. } in &self.fillings[first_filling..] {
            if self.state.may_be_empty(number) {
                effect.perhaps_fill(number);
            } else {
                effect.fill(number);
            }
        }
        self.initializers.insert(initializer, effect);
    }

    fn jump(&mut self, jump: Jump, span: Span) {
        self.exits.push(Exit { jump, span, state: std::mem::take(&mut self.state) });
    }

    /// Lets each such jump, from the exit `first` on, lead here.
    fn land(&mut self, first: usize, jump: Jump) {
        for exit in self.exits.extract_if(first.., |exit| exit.jump == jump) {
            self.state.join(&exit.state);
        }
    }
}
