//! What a checked program declares and does, as plain data for rules about its source.

use crate::check::Checker;
use crate::check::symbols::{Access, ClassKind, LocalKind, MethodId, MethodKind};
use crate::check::typed::{Call, Expr, ExprKind, Operator, Stmt, StmtKind};
use crate::check::types::ClassId;
use crate::check::walk::Node;
use crate::source::Span;

/// The program's own classes and methods, and what their bodies do.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Anatomy {
    /// Those that have names.
    pub classes: Vec<DeclaredClass>,
    /// Those that are written out, with constructors.
    pub methods: Vec<DeclaredMethod>,
    /// In the order of the source.
    facts: Vec<Fact>,
}

/// A class, an interface, an enum or a record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeclaredClass {
    /// Its simple name.
    pub name: String,
    /// Its name in the source.
    pub span: Span,
    /// Without an enum's constants.
    pub fields: Vec<DeclaredField>,
}

/// A field.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeclaredField {
    /// Its name.
    pub name: String,
    /// Its name in the source.
    pub span: Span,
    /// The simple names of its type, and of all that the type extends or implements.
    pub types: Vec<String>,
    /// Whether it is `static`.
    pub is_static: bool,
    /// Whether it is `final`.
    pub is_final: bool,
    /// Whether it is `private`.
    pub is_private: bool,
}

/// A method or a constructor that has a body.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeclaredMethod {
    /// The simple name of its class.
    pub class: String,
    /// A constructor has its class's.
    pub name: String,
    /// From its name to its closing brace.
    pub span: Span,
    /// Their types, as in the source: `int`, `List<Card>`.
    pub parameters: Vec<String>,
    /// Its result's type, or `void`.
    pub result: String,
    /// Whether it is `static`.
    pub is_static: bool,
    /// Whether it is `private`.
    pub is_private: bool,
    /// Whether it is a constructor.
    pub is_constructor: bool,
}

/// Something that a stretch of code does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fact {
    /// The code that does it.
    pub span: Span,
    /// What it does.
    pub kind: FactKind,
}

/// What a [`Fact`] says. A variable or a field is known by the name in its declaration.
#[derive(Clone, Debug, PartialEq)]
pub enum FactKind {
    /// A `for`, of either kind.
    ForLoop,
    /// A `while` or a `do`.
    WhileLoop,
    /// The test of an `if`, or the value that a `switch` goes by.
    Decision,
    /// A statement that is only an expression.
    Effect,
    /// Arithmetic or a comparison. Joining text is neither.
    Calculation,
    /// A call of a method or a constructor.
    Call(Callee),
    /// A variable is read.
    Read(Span),
    /// A variable is given a value, or the array or the collection that it holds is changed.
    Write(Span),
}

/// What is called.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Callee {
    /// A constructor has its class's.
    pub name: String,
    /// The simple names of the class that declares it, and of all that this extends or implements.
    pub classes: Vec<String>,
    /// Its name in the source, if it is the program's own.
    pub declaration: Option<Span>,
}

/// How the names begin of the library's methods that change their receiver or first argument.
const CHANGING_METHODS: [&str; 20] = [
    "add", "append", "clear", "compute", "delete", "fill", "insert", "merge", "offer", "poll",
    "pop", "push", "put", "remove", "retain", "reverse", "set", "shuffle", "sort", "swap",
];

impl Anatomy {
    /// Those that begin in a stretch of code, with those of its lambdas.
    pub fn facts_in(&self, span: Span) -> &[Fact] {
        let before = |at| self.facts.partition_point(|own| (own.span.file, own.span.start) < at);
        &self.facts[before((span.file, span.start))..before((span.file, span.end))]
    }

    /// The innermost method that a span lies in.
    pub fn method_at(&self, span: Span) -> Option<&DeclaredMethod> {
        let around = self.methods.iter().filter(|method| method.span.holds(span));
        around.max_by_key(|method| method.span.start)
    }

    pub(crate) fn of(checker: &Checker) -> Anatomy {
        let mut reader = Reader { checker, facts: Vec::new() };
        let mut methods = Vec::new();
        for (method, body) in checker.student_bodies() {
            methods.extend(reader.method(method, body.end));
            let is_lambda = checker.symbols[method].kind == MethodKind::Lambda;
            for node in body.walk() {
                match node {
                    Node::Stmt(statement) => reader.statement(statement),
                    // The call that a method reference makes is implied.
                    Node::Expr(expr) if is_lambda || !expr.span.is_implied() => {
                        reader.expression(expr)
                    }
                    Node::Expr(_) => {}
                }
            }
        }
        let classes = checker.student_classes().into_iter();
        let classes = classes.filter_map(|class| reader.class(class)).collect();
        let mut facts = reader.facts;
        facts.sort_by_key(|fact| fact.span);
        Anatomy { classes, methods, facts }
    }
}

struct Reader<'c> {
    checker: &'c Checker,
    facts: Vec<Fact>,
}

impl Reader<'_> {
    fn class(&self, id: ClassId) -> Option<DeclaredClass> {
        let symbols = &self.checker.symbols;
        let class = &symbols[id];
        if class.name.is_empty() || class.kind == ClassKind::Lambda {
            return None;
        }
        let fields = class.fields.iter().map(|&field| &symbols[field]);
        let fields = fields.filter(|field| !field.is_enum_constant).map(|field| DeclaredField {
            name: field.name.to_string(),
            span: field.span,
            types: match symbols.erasure(&field.ty).class() {
                Some(class) => self.ancestors(class),
                None => vec![symbols.describe(&field.ty)],
            },
            is_static: field.is_static,
            is_final: field.is_final,
            is_private: field.access == Access::Private,
        });
        Some(DeclaredClass {
            name: class.name.to_string(),
            span: class.span,
            fields: fields.collect(),
        })
    }

    fn method(&self, id: MethodId, end: Span) -> Option<DeclaredMethod> {
        let symbols = &self.checker.symbols;
        let method = &symbols[id];
        let is_constructor = method.kind == MethodKind::Constructor;
        if method.span.is_implied() || !(is_constructor || method.kind == MethodKind::Ordinary) {
            return None;
        }
        Some(DeclaredMethod {
            class: symbols[method.class].name.to_string(),
            name: self.name(id),
            span: method.span.to(end),
            parameters: method.parameters.iter().map(|ty| symbols.describe(ty)).collect(),
            result: symbols.describe(&method.result),
            is_static: method.is_static,
            is_private: method.access == Access::Private,
            is_constructor,
        })
    }

    fn name(&self, id: MethodId) -> String {
        let symbols = &self.checker.symbols;
        match symbols[id].kind {
            MethodKind::Constructor => symbols[symbols[id].class].name.to_string(),
            _ => symbols[id].name.to_string(),
        }
    }

    fn ancestors(&self, class: ClassId) -> Vec<String> {
        let symbols = &self.checker.symbols;
        symbols.ancestors(class).into_iter().map(|own| symbols[own].name.to_string()).collect()
    }

    fn note(&mut self, span: Span, kind: FactKind) {
        self.facts.push(Fact { span, kind });
    }

    fn statement(&mut self, statement: &Stmt) {
        let span = statement.span;
        match &statement.kind {
            _ if span.is_implied() => {}
            StmtKind::For(_) | StmtKind::ForEach(_) => self.note(span, FactKind::ForLoop),
            StmtKind::While { .. } | StmtKind::DoWhile { .. } => {
                self.note(span, FactKind::WhileLoop)
            }
            StmtKind::If { test, .. } => self.note(test.as_written().span, FactKind::Decision),
            StmtKind::Switch(switch) => {
                self.note(switch.selector.as_written().span, FactKind::Decision)
            }
            StmtKind::Expr(_) => self.note(span, FactKind::Effect),
            StmtKind::Declare { local, value: Some(_) } => {
                let name = self.checker.symbols[*local].span;
                self.note(name, FactKind::Write(name));
            }
            _ => {}
        }
    }

    fn expression(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Local(_) | ExprKind::Static(_) | ExprKind::Field { .. } => {
                if let Some(variable) = self.variable(expr) {
                    self.note(expr.span, FactKind::Read(variable));
                }
            }
            ExprKind::Assign { place, .. } => self.write(place),
            ExprKind::Update { place, .. } => {
                self.write(place);
                self.note(expr.span, FactKind::Calculation);
            }
            ExprKind::Binary { operator: Operator::And | Operator::Or, .. } => {}
            ExprKind::Binary { .. } | ExprKind::Conditional { .. } => {
                self.note(expr.span, FactKind::Calculation);
            }
            ExprKind::Call(call) | ExprKind::New(call) => self.call(call),
            _ => {}
        }
    }

    fn call(&mut self, call: &Call) {
        let method = &self.checker.symbols[call.method];
        let is_own = self.checker.sources.is_students(method.span.file);
        let callee = Callee {
            name: self.name(call.method),
            classes: self.ancestors(method.class),
            declaration: is_own.then_some(method.span),
        };
        let changes = !is_own && CHANGING_METHODS.iter().any(|own| callee.name.starts_with(own));
        if changes && let Some(changed) = call.receiver.as_ref().or(call.arguments.first()) {
            self.write(changed);
        }
        self.note(call.name_span, FactKind::Call(callee));
    }

    fn write(&mut self, place: &Expr) {
        if let Some(variable) = self.variable(place) {
            self.note(place.span, FactKind::Write(variable));
        }
    }

    fn variable(&self, expr: &Expr) -> Option<Span> {
        let symbols = &self.checker.symbols;
        let name = match &expr.kind {
            ExprKind::Local(local) if symbols[*local].kind != LocalKind::Temporary => {
                symbols[*local].span
            }
            ExprKind::Static(field) | ExprKind::Field { field, .. } => symbols[*field].span,
            ExprKind::Element { array: inner, .. } | ExprKind::Cast(inner) => {
                self.variable(inner)?
            }
            _ => return None,
        };
        self.checker.sources.is_students(name.file).then_some(name)
    }
}
