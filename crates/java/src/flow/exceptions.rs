//! Checked exceptions: each is caught or declared, and each `catch` has something to catch.

use rustc_hash::FxHashMap;

use super::reach::can_complete;
use crate::check::Checker;
use crate::check::symbols::{LocalId, Method, MethodId, MethodKind, Symbols};
use crate::check::typed::{Body, Call, Catch, Expr, ExprKind, StmtKind, Try};
use crate::check::types::{ClassId, Type};
use crate::check::walk::Node;
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::source::Span;

pub(super) fn check(checker: &Checker) -> Vec<Diagnostic> {
    let mut exceptions = Exceptions {
        checker,
        symbols: &checker.symbols,
        thrown: Vec::new(),
        rethrown: FxHashMap::default(),
        errors: Vec::new(),
    };
    for (method, body) in checker.student_bodies() {
        exceptions.method(method, body);
    }
    exceptions.errors
}

/// A checked exception on its way out.
struct Thrown {
    ty: Type,
    span: Span,
}

struct Exceptions<'a> {
    checker: &'a Checker,
    symbols: &'a Symbols,
    thrown: Vec<Thrown>,
    /// All that can be in the variable of a `catch`, if nothing else is ever stored in it.
    rethrown: FxHashMap<LocalId, Vec<Type>>,
    errors: Vec<Diagnostic>,
}

impl Exceptions<'_> {
    fn method(&mut self, id: MethodId, body: &Body) {
        let method = &self.symbols[id];
        let builds_object = method.kind == MethodKind::Constructor
            || method.kind == MethodKind::Initializer && !method.is_static;
        // What the making of an anonymous object throws comes out of its `new`.
        if builds_object && self.symbols[method.class].name.is_empty() {
            return;
        }
        self.body(body);
        let mut escaping = std::mem::take(&mut self.thrown);
        escaping.retain(|thrown| !self.is_declared(method, &thrown.ty));
        escaping.dedup_by_key(|thrown| thrown.span);
        for thrown in escaping {
            self.errors.push(Diagnostic::new(
                DiagnosticCode::UnreportedException,
                thrown.span,
                self.unreported(method, body, &thrown.ty),
            ));
        }
    }

    fn is_declared(&self, method: &Method, ty: &Type) -> bool {
        if method.kind != MethodKind::Initializer || method.is_static {
            return self.is_among(ty, &method.throws);
        }
        let methods = self.symbols[method.class].methods.iter().map(|&id| &self.symbols[id]);
        methods
            .filter(|method| method.kind == MethodKind::Constructor)
            .all(|constructor| self.is_among(ty, &constructor.throws))
    }

    fn unreported(&self, method: &Method, body: &Body, ty: &Type) -> String {
        let name = self.symbols.describe(ty);
        let advice = match method.kind {
            MethodKind::Constructor if method.span.is_implied() => {
                return format!(
                    "unreported exception {name} in default constructor: the constructor of the \
                     superclass can throw it. Write a constructor with `throws {name}`."
                );
            }
            // A method reference has no body apart from itself.
            MethodKind::Lambda if body.end == method.span.implied() => {
                return format!(
                    "incompatible thrown types {name} in functional expression: this method can \
                     throw it. Write a lambda that calls the method in a `try`."
                );
            }
            MethodKind::Lambda => ", inside the lambda".to_owned(),
            MethodKind::Initializer => ", in a constructor or an initializer block".to_owned(),
            MethodKind::Ordinary | MethodKind::Constructor => {
                format!(", or add `throws {name}` after the parameters of this method")
            }
        };
        format!(
            "unreported exception {name}; must be caught or declared to be thrown: put this in a \
             `try` with `catch ({name} e)`{advice}."
        )
    }

    fn is_subtype(&self, ty: &Type, of: &Type) -> bool {
        match (ty, of) {
            _ if ty == of => true,
            (Type::Variable(variable), _) => {
                self.symbols[*variable].bounds.iter().any(|bound| self.is_subtype(bound, of))
            }
            (Type::Class(class, _), Type::Class(of, _)) => self.symbols.is_subclass(*class, *of),
            _ => false,
        }
    }

    fn is_among(&self, ty: &Type, types: &[Type]) -> bool {
        types.iter().any(|of| self.is_subtype(ty, of))
    }

    fn is_checked(&self, ty: &Type) -> bool {
        let is_a = |name| self.symbols.is_a(ty, name);
        is_a("java.lang.Throwable")
            && !is_a("java.lang.RuntimeException")
            && !is_a("java.lang.Error")
    }

    fn throw(&mut self, types: &[Type], span: Span) {
        for ty in types {
            if self.is_checked(ty) {
                self.thrown.push(Thrown { ty: ty.clone(), span });
            }
        }
    }

    fn body(&mut self, body: &Body) {
        for stmt in &body.statements {
            self.node(Node::Stmt(stmt));
        }
    }

    fn node(&mut self, node: Node) {
        if let Some(StmtKind::Try(attempt)) = node.stmt().map(|stmt| &stmt.kind) {
            return self.attempt(attempt);
        }
        for child in node.children() {
            self.node(child);
        }
        match node {
            Node::Stmt(stmt) if let StmtKind::Throw(value) = &stmt.kind => {
                self.throw(&self.possible_types(value), stmt.span);
            }
            Node::Expr(Expr { kind: ExprKind::Call(call) | ExprKind::New(call), .. }) => {
                self.call(call);
            }
            _ => {}
        }
    }

    fn possible_types(&self, value: &Expr) -> Vec<Type> {
        match value.kind {
            ExprKind::Local(local) if let Some(types) = self.rethrown.get(&local) => types.clone(),
            _ => vec![value.ty.clone()],
        }
    }

    fn call(&mut self, call: &Call) {
        self.throw(&call.throws, call.name_span);
        let method = &self.symbols[call.method];
        let class = &self.symbols[method.class];
        if method.kind == MethodKind::Constructor
            && class.name.is_empty()
            && let Some(body) =
                class.instance_initializer.and_then(|it| self.checker.checked_body(it))
        {
            self.body(body);
        }
    }

    fn attempt(&mut self, attempt: &Try) {
        let first = self.thrown.len();
        for resource in &attempt.resources {
            self.node(Node::Expr(&resource.value));
            self.node(Node::Expr(&resource.close));
        }
        self.node(Node::Stmt(&attempt.block));
        let mut uncaught = self.thrown.split_off(first);
        let mut possible = Vec::new();
        for thrown in &uncaught {
            if !possible.contains(&thrown.ty) {
                possible.push(thrown.ty.clone());
            }
        }
        let mut caught = Vec::new();
        for catch in &attempt.catches {
            self.catch(catch, &possible, &mut caught);
        }
        uncaught.retain(|thrown| !self.is_among(&thrown.ty, &caught));
        self.thrown.splice(first..first, uncaught);
        if let Some(finally) = &attempt.finally {
            if !can_complete(finally) {
                self.thrown.truncate(first);
            }
            self.node(Node::Stmt(finally));
        }
    }

    fn catch(&mut self, catch: &Catch, possible: &[Type], caught: &mut Vec<Type>) {
        let mut arriving = Vec::new();
        for &class in &catch.classes {
            let ty = Type::plain(class);
            if let Some(message) = self.why_useless(class, possible, caught) {
                self.errors.push(Diagnostic::new(
                    DiagnosticCode::UselessCatch,
                    self.symbols[catch.local].span,
                    message,
                ));
            }
            for thrown in possible.iter().filter(|thrown| !self.is_among(thrown, caught)) {
                if self.is_subtype(thrown, &ty) {
                    arriving.push(thrown.clone());
                } else if self.is_subtype(&ty, thrown) {
                    arriving.push(ty.clone());
                }
            }
            caught.push(ty);
        }
        let mut places = Node::Stmt(&catch.block).walk().filter_map(Node::assigned_place);
        if !places.any(|place| matches!(place.kind, ExprKind::Local(it) if it == catch.local)) {
            self.rethrown.insert(catch.local, arriving);
        }
        self.node(Node::Stmt(&catch.block));
    }

    fn why_useless(&self, class: ClassId, possible: &[Type], caught: &[Type]) -> Option<String> {
        let ty = Type::plain(class);
        let name = &self.symbols[class].name;
        if let Some(earlier) = caught.iter().find(|earlier| self.is_subtype(&ty, earlier)) {
            return Some(format!(
                "exception {name} has already been caught: the `catch` of `{}` takes it first. \
                 Put the narrower one before the wider, or take this one away.",
                self.symbols.describe(earlier)
            ));
        }
        let takes_unchecked = !self.is_checked(&ty)
            || matches!(
                &*self.symbols[class].binary_name,
                "java.lang.Exception" | "java.lang.Throwable"
            );
        let overlaps = |thrown: &Type| self.is_subtype(thrown, &ty) || self.is_subtype(&ty, thrown);
        if takes_unchecked || possible.iter().any(overlaps) {
            return None;
        }
        Some(format!(
            "exception {name} is never thrown in body of corresponding try statement: move \
             the call that can throw it into the `try`, or take this `catch` away."
        ))
    }
}
