//! Expressions, some of whose types depend on where they are used.

use super::calls::PendingCall;
use super::conditionals::PendingConditional;
use super::method_references::PendingReference;
use super::switch_results::PendingSwitch;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::scope::Scope;
use crate::check::typed::{Constant, Expr, ExprKind};
use crate::check::types::{Primitive, Type};
use crate::check::typing::Boxing;
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{self, ExprKind as Written};

/// An expression that is checked as far as it can be without knowing the type wanted of it. An
/// argument waits in this form while its method is chosen, so nothing is checked twice.
pub(super) struct Pending<'t> {
    pub(super) kind: PendingKind<'t>,
    pub(super) span: Span,
}

pub(super) enum PendingKind<'t> {
    Typed(Expr),
    /// Its result has type arguments yet to be inferred.
    Call(Box<PendingCall<'t>>),
    Conditional(Box<PendingConditional<'t>>),
    Switch(PendingSwitch<'t>),
    Lambda(&'t tree::Lambda, Scope),
    MethodReference(Box<PendingReference<'t>>),
}

impl Pending<'_> {
    pub(super) fn typed(expr: Expr) -> Self {
        Self { span: expr.span, kind: PendingKind::Typed(expr) }
    }

    pub(super) fn is_function(&self) -> bool {
        matches!(self.kind, PendingKind::Lambda(..) | PendingKind::MethodReference(..))
    }
}

impl tree::Expr {
    pub(super) fn without_parentheses(&self) -> &Self {
        match &self.kind {
            Written::Parenthesized(inner) => inner.without_parentheses(),
            _ => self,
        }
    }
}

impl Checker {
    /// An expression on its own, which may be a call of a `void` method.
    pub(super) fn expr(&mut self, written: &tree::Expr) -> Checked<Expr> {
        let pending = self.pending(written)?;
        self.settle_alone(pending)
    }

    pub(super) fn value(&mut self, written: &tree::Expr) -> Checked<Expr> {
        let pending = self.pending_value(written)?;
        self.settle_alone(pending)
    }

    /// An expression where a value of this type is wanted.
    pub(super) fn assigned(&mut self, written: &tree::Expr, wanted: &Type) -> Checked<Expr> {
        if let Written::Switch(switch) = &written.without_parentheses().kind {
            return self.switch_expression(switch, wanted);
        }
        let pending = self.pending(written)?;
        self.settle(pending, wanted)
    }

    pub(super) fn pending_value<'t>(&mut self, written: &'t tree::Expr) -> Checked<Pending<'t>> {
        let pending = self.pending(written)?;
        if matches!(&pending.kind, PendingKind::Typed(expr) if expr.ty == Type::Void) {
            let message = "'void' type not allowed here: this method returns nothing, so there is no value to use.";
            return self.fail(DiagnosticCode::VoidUsedAsValue, written.span, message);
        }
        Ok(pending)
    }

    pub(super) fn pending<'t>(&mut self, written: &'t tree::Expr) -> Checked<Pending<'t>> {
        let (written, span) = (written.without_parentheses(), written.without_parentheses().span);
        let kind = self.nested(span, |checker| match &written.kind {
            Written::Call(call) => checker.call(call, span),
            Written::New(new) => checker.new_object(new, span),
            Written::Conditional { test, then, otherwise } => {
                checker.conditional(test, then, otherwise, span)
            }
            Written::Switch(switch) => checker.pending_switch(switch).map(PendingKind::Switch),
            Written::Lambda(lambda) => Ok(PendingKind::Lambda(lambda, checker.scope())),
            Written::MethodReference { target, name } => checker.method_reference(target, name),
            _ => checker.standalone(written).map(PendingKind::Typed),
        })?;
        Ok(Pending { kind, span })
    }

    fn standalone(&mut self, written: &tree::Expr) -> Checked<Expr> {
        let span = written.span;
        match &written.kind {
            Written::Literal(constant) => Ok(self.literal(constant, span)),
            Written::Null => Ok(Expr::new(ExprKind::Null, Type::Null, span)),
            Written::Name(_) | Written::Select { .. } => self.variable_value(written),
            Written::This(path) => self.this(path, span),
            Written::ClassLiteral(ty) => self.class_literal(ty, span),
            Written::Index { array, index } => self.element(array, index, span),
            Written::NewArray { ty, lengths, elements } => {
                self.new_array(ty, lengths, elements.as_deref(), span)
            }
            Written::Unary { operator, operand } => self.unary(*operator, operand, span),
            Written::Step { operator, is_postfix, place } => {
                self.step(*operator, *is_postfix, place, span)
            }
            Written::Binary { first, rest } => self.binary_chain(first, rest),
            Written::Assign { place, operator: None, value } => self.assignment(place, value, span),
            Written::Assign { place, operator: Some(operator), value } => {
                self.compound_assignment(place, *operator, value, span)
            }
            Written::Cast { ty, value } => self.cast(ty, value, span),
            Written::InstanceOf { value, ty } => self.instance_test(value, ty, span),
            Written::Matches { value, pattern } => self.pattern_test(value, pattern, span),
            Written::ConstructorCall { .. } => {
                let message = "explicit constructor invocation not allowed here: `this(…)` or \
                               `super(…)` stands once, directly in a constructor.";
                self.fail(DiagnosticCode::InvalidConstructorCall, span, message)
            }
            _ => {
                let message = "illegal start of expression: this has no value of its own.";
                self.fail(DiagnosticCode::UnexpectedToken, span, message)
            }
        }
    }

    pub(super) fn literal(&mut self, constant: &Constant, span: Span) -> Expr {
        let ty = match constant {
            Constant::Boolean(_) => Type::BOOLEAN,
            Constant::Char(_) => Type::Primitive(Primitive::Char),
            Constant::Int(_) => Type::INT,
            Constant::Long(_) => Type::Primitive(Primitive::Long),
            Constant::Float(_) => Type::Primitive(Primitive::Float),
            Constant::Double(_) => Type::Primitive(Primitive::Double),
            Constant::Text(_) => self.library_type("java.lang.String"),
        };
        Expr::literal(constant.clone(), ty, span)
    }

    fn class_literal(&mut self, written: &tree::Type, span: Span) -> Checked<Expr> {
        let ty = match written.kind {
            tree::TypeKind::Void => Type::Void,
            _ => self.resolve_type(written, &self.scope())?,
        };
        if matches!(ty, Type::Variable(_)) {
            return self.fail(
                DiagnosticCode::InvalidType,
                span,
                "cannot select from a type variable: it is gone when the program runs.",
            );
        }
        let class = self.library_class("java.lang.Class");
        let ty = self.symbols.erasure(&ty);
        let argument = match ty {
            Type::Void => self.library_type("java.lang.Void"),
            Type::Primitive(primitive) => self.library_type(primitive.wrapper()),
            _ => ty.clone(),
        };
        Ok(Expr::new(ExprKind::ClassLiteral(ty), Type::Class(class, [argument].into()), span))
    }

    /// Whether an argument could be passed as this type, as far as can be told without the bodies
    /// of lambdas.
    pub(super) fn fits(&mut self, pending: &Pending, wanted: &Type, boxing: Boxing) -> bool {
        match &pending.kind {
            PendingKind::Typed(expr) => self.is_compatible(&expr.ty, wanted, boxing),
            PendingKind::Call(call) => self.is_compatible(&call.signature.result, wanted, boxing),
            PendingKind::Conditional(conditional) => {
                self.fits(&conditional.then, wanted, boxing)
                    && self.fits(&conditional.otherwise, wanted, boxing)
            }
            PendingKind::Switch(switch) => {
                switch.results.iter().all(|result| self.fits(result, wanted, boxing))
            }
            _ if matches!(wanted, Type::Unknown(_) | Type::Faulty) => true,
            PendingKind::Lambda(lambda, scope) => self.lambda_fits(lambda, scope, wanted),
            PendingKind::MethodReference(reference) => self.reference_fits(reference, wanted),
        }
    }

    pub(super) fn settle(&mut self, pending: Pending, wanted: &Type) -> Checked<Expr> {
        let span = pending.span;
        match pending.kind {
            PendingKind::Typed(expr) => self.assign(expr, wanted, span),
            PendingKind::Call(call) => {
                // If it does not fit, the assignment says so, with the types that were inferred.
                let fits = self.attempt(|checker| {
                    checker.is_compatible(&call.signature.result, wanted, Boxing::Allowed)
                });
                let expr = if fits && !wanted.is_known() {
                    self.finish_inner_call(*call)?
                } else {
                    self.finish_call(*call)?
                };
                self.assign(expr, wanted, span)
            }
            PendingKind::Conditional(conditional) => {
                self.settle_conditional(*conditional, Some(wanted), span)
            }
            PendingKind::Switch(switch) => self.settle_switch(switch, Some(wanted), span),
            PendingKind::Lambda(lambda, scope) => self.lambda(lambda, scope, wanted, span),
            PendingKind::MethodReference(reference) => {
                self.settle_reference(*reference, wanted, span)
            }
        }
    }

    pub(super) fn settle_alone(&mut self, pending: Pending) -> Checked<Expr> {
        match pending.kind {
            PendingKind::Typed(expr) => Ok(expr),
            PendingKind::Call(call) => self.finish_call(*call),
            PendingKind::Conditional(conditional) => {
                self.settle_conditional(*conditional, None, pending.span)
            }
            PendingKind::Switch(switch) => self.settle_switch(switch, None, pending.span),
            PendingKind::Lambda(..) | PendingKind::MethodReference(..) => {
                let message = "lambda expression not expected here: it needs a variable or \
                               parameter whose type is an interface with one method.";
                self.fail(DiagnosticCode::InvalidLambda, pending.span, message)
            }
        }
    }

    /// How a message names an argument.
    pub(super) fn show_pending(&self, pending: &Pending) -> String {
        match &pending.kind {
            PendingKind::Typed(expr) => self.show(&expr.ty),
            PendingKind::Call(call) => self.show(&call.signature.result),
            PendingKind::Conditional(conditional) => self.show_pending(&conditional.then),
            PendingKind::Switch(switch) => self.show_pending(&switch.results[0]),
            PendingKind::Lambda(..) => "lambda".to_owned(),
            PendingKind::MethodReference(..) => "method reference".to_owned(),
        }
    }
}
