//! Code that the compiler adds.

use crate::check::Checker;
use crate::check::symbols::{FieldId, Local, LocalId, LocalKind, MethodId};
use crate::check::typed::{Call, Constant, Expr, ExprKind, Operator, Stmt, StmtKind};
use crate::check::types::{ClassId, Type};
use crate::source::Span;

impl Expr {
    pub(super) fn literal(constant: Constant, ty: Type, span: Span) -> Self {
        Self { constant: Some(constant), ..Self::new(ExprKind::Literal, ty, span) }
    }

    /// Stands in for a part whose error has been reported.
    pub(super) fn faulty(span: Span) -> Self {
        Self::new(ExprKind::Null, Type::Faulty, span)
    }

    pub(super) fn test(operator: Operator, left: Expr, right: Expr, span: Span) -> Self {
        let kind = ExprKind::Binary { operator, left: Box::new(left), right: Box::new(right) };
        Self::new(kind, Type::BOOLEAN, span)
    }

    /// Joins tests with `&&` or `||`, by halves, so that many tests do not make a deep tree.
    pub(super) fn joined(operator: Operator, mut tests: Vec<Expr>, span: Span) -> Self {
        if tests.len() < 2 {
            let neutral = Constant::Boolean(operator == Operator::And);
            return tests.pop().unwrap_or_else(|| Self::literal(neutral, Type::BOOLEAN, span));
        }
        let later = Self::joined(operator, tests.split_off(tests.len() / 2), span);
        Self::test(operator, Self::joined(operator, tests, span), later, span)
    }

    pub(super) fn non_null(self) -> Self {
        let ty = self.ty.clone();
        let span = self.span.implied();
        Self::new(ExprKind::NonNull(Box::new(self)), ty, span)
    }

    pub(super) fn with_local(local: LocalId, value: Expr, body: Expr) -> Self {
        let ty = body.ty.clone();
        let span = body.span.implied();
        Self::new(ExprKind::Let { local, value: Box::new(value), body: Box::new(body) }, ty, span)
    }

    pub(super) fn assignment(place: Expr, value: Expr, span: Span) -> Self {
        let ty = place.ty.clone();
        Self::new(ExprKind::Assign { place: Box::new(place), value: Box::new(value) }, ty, span)
    }

    /// For where a generic member is read and any object will do.
    pub(in crate::check) fn without_implied_cast(self) -> Self {
        match self.kind {
            ExprKind::Cast(value) if self.span.is_implied() => *value,
            _ => self,
        }
    }

    pub(super) fn into_statement(self) -> Stmt {
        let span = self.span;
        Stmt { kind: StmtKind::Expr(self), span }
    }
}

impl Checker {
    pub(super) fn temporary(&mut self, ty: Type, span: Span) -> LocalId {
        self.symbols.add_local(Local {
            name: "".into(),
            method: self.bodies.context.method,
            span: span.implied(),
            ty,
            kind: LocalKind::Temporary,
            is_final: false,
        })
    }

    pub(super) fn read(&self, local: LocalId, span: Span) -> Expr {
        Expr::new(ExprKind::Local(local), self.symbols[local].ty.clone(), span.implied())
    }

    /// Works out a value only for its effects, as `object.staticMethod()` does.
    pub(super) fn after(&mut self, ignored: Option<Expr>, body: Expr) -> Expr {
        let Some(value) = ignored else { return body };
        Expr::with_local(self.temporary(value.ty.clone(), value.span), value, body)
    }

    /// The object of `class`, which is the class being checked or one around it.
    pub(super) fn instance_of(&self, class: ClassId, span: Span) -> Expr {
        let mut inner = self.current_class();
        let span = span.implied();
        let mut object = Expr::new(ExprKind::This, self.symbols.own_type(inner), span);
        for outer in self.symbols.outwards(inner).skip(1) {
            if inner == class {
                break;
            }
            let kind = ExprKind::Outer { object: Box::new(object), class: inner };
            object = Expr::new(kind, self.symbols.own_type(outer), span);
            inner = outer;
        }
        object
    }

    /// A field of the class being checked.
    pub(super) fn own_field(&self, field: FieldId, span: Span) -> Expr {
        let kind = if self.symbols[field].is_static {
            ExprKind::Static(field)
        } else {
            ExprKind::Field {
                object: Box::new(self.instance_of(self.current_class(), span)),
                field,
            }
        };
        Expr::new(kind, self.symbols[field].ty.clone(), span)
    }

    /// A call that needs no dispatch and no inference.
    pub(super) fn direct_call(
        &self,
        method: MethodId,
        receiver: Option<Expr>,
        arguments: Vec<Expr>,
        span: Span,
    ) -> Box<Call> {
        let throws = self.symbols[method].throws.clone();
        Box::new(Call {
            method,
            receiver,
            arguments,
            is_virtual: false,
            throws,
            name_span: span.implied(),
        })
    }

    pub(in crate::check) fn library_method(
        &mut self,
        class: &str,
        name: &str,
        parameters: &[Type],
    ) -> MethodId {
        let owner = self.library_class(class);
        self.declared_method(owner, name, parameters)
            .unwrap_or_else(|| panic!("the library has {class}.{name}"))
    }

    /// Calls a static or final method of the library, which takes a receiver or an argument.
    pub(in crate::check) fn library_call(
        &mut self,
        class: &str,
        name: &str,
        parameters: &[Type],
        receiver: Option<Expr>,
        arguments: Vec<Expr>,
    ) -> Expr {
        let method = self.library_method(class, name, parameters);
        let span = receiver
            .as_ref()
            .or(arguments.first())
            .map(|first| first.span.implied())
            .unwrap_or_default();
        let call = self.direct_call(method, receiver, arguments, span);
        Expr::new(ExprKind::Call(call), self.symbols[method].result.clone(), span)
    }
}
