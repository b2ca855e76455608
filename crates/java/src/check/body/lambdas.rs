//! Lambdas. Each becomes a class with one method.

use std::rc::Rc;

use super::lambda_shapes::{has_shape, is_statement};
use crate::check::Checker;
use crate::check::reports::{Checked, counted};
use crate::check::scope::Scope;
use crate::check::symbols::{Class, ClassKind, Method, MethodKind, Symbols};
use crate::check::typed::{Body, Expr, ExprKind, Stmt, StmtKind};
use crate::check::types::Type;
use crate::check::typing::Signature;
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{self, Lambda, LambdaBody, TypeKind};

/// An interface, and the one method that a lambda gives it.
pub(super) struct Function {
    interface: Type,
    pub(super) signature: Signature,
}

impl Checker {
    pub(super) fn lambda_fits(&mut self, lambda: &Lambda, scope: &Scope, wanted: &Type) -> bool {
        let Some((_, signature)) = self.function_type(wanted) else { return false };
        // Written types decide what the arguments after this must be.
        if wanted.arguments().iter().all(|argument| !argument.is_wildcard()) {
            for (parameter, ty) in lambda.parameters.iter().zip(&signature.parameters) {
                if !matches!(parameter.ty.kind, TypeKind::Inferred) {
                    let written = self.declared_type(&parameter.ty, scope);
                    if !self.is_same_type(&written, ty) {
                        return false;
                    }
                }
            }
        }
        has_shape(lambda, signature.result == Type::Void)
            && signature.parameters.len() == lambda.parameters.len()
    }

    pub(super) fn lambda(
        &mut self,
        lambda: &Lambda,
        scope: Scope,
        wanted: &Type,
        span: Span,
    ) -> Checked<Expr> {
        let mut function = self.function(wanted, span)?;
        let parameters = &mut function.signature.parameters;
        if parameters.len() != lambda.parameters.len() {
            let message = format!(
                "incompatible types: incompatible parameter types in lambda expression. A `{}` takes {}.",
                self.show(wanted),
                counted(parameters.len(), "parameter")
            );
            return self.fail(DiagnosticCode::InvalidLambda, span, message);
        }
        let has_wildcards = self.known_so_far(wanted).arguments().iter().any(Type::is_wildcard);
        for (parameter, ty) in lambda.parameters.iter().zip(parameters) {
            if matches!(parameter.ty.kind, TypeKind::Inferred) {
                continue;
            }
            let written = self.resolve_type(&parameter.ty, &scope)?;
            let agrees = self.attempt(|checker| checker.is_same_type(ty, &written))
                || (has_wildcards && self.is_subtype(ty, &written));
            if !agrees {
                let message = format!(
                    "incompatible types: incompatible parameter types in lambda expression. This one is a `{}`.",
                    self.show(ty)
                );
                return self.fail(DiagnosticCode::InvalidLambda, parameter.ty.span, message);
            }
        }
        self.function_object(function, scope, span, |checker| {
            let parameters = checker.parameters(&lambda.parameters);
            let (statements, end) = match &lambda.body {
                LambdaBody::Block(block) => {
                    (checker.statements(&block.statements), block.span.last_byte())
                }
                LambdaBody::Expr(body) => (vec![checker.lambda_result(body)?], body.span.implied()),
            };
            Ok(Body { parameters, statements, end })
        })
    }

    fn lambda_result(&mut self, body: &tree::Expr) -> Checked<Stmt> {
        let kind = if self.symbols[self.bodies.context.method].result != Type::Void {
            self.return_statement(Some(body), body.span)?
        } else if is_statement(body) {
            StmtKind::Expr(self.effect(body)?)
        } else {
            let message = "incompatible types: bad return type in lambda expression. This one \
                           must return nothing.";
            return self.fail(DiagnosticCode::InvalidLambda, body.span, message);
        };
        Ok(Stmt { kind, span: body.span })
    }

    pub(super) fn function(&mut self, wanted: &Type, span: Span) -> Checked<Function> {
        let wanted = match wanted {
            Type::Faulty => return self.abandon(span),
            Type::Unknown(_) => self.solve(wanted),
            _ => self.known_so_far(wanted),
        };
        let Some((interface, signature)) = self.function_type(&wanted) else {
            let message = format!(
                "incompatible types: {} is not a functional interface. A lambda stands for an interface with one abstract method.",
                self.show(&wanted)
            );
            return self.fail(DiagnosticCode::InvalidLambda, span, message);
        };
        Ok(Function { interface, signature })
    }

    /// What the body returns may still bound the unknowns in the result.
    pub(super) fn function_object(
        &mut self,
        Function { interface, signature }: Function,
        scope: Scope,
        span: Span,
        check_body: impl FnOnce(&mut Self) -> Checked<Body>,
    ) -> Checked<Expr> {
        let enclosing = self.current_class();
        let has_outer = scope.has_this();
        let owner = scope.classes().next().map_or(enclosing, |(class, _)| class);
        let class = self.symbols.add_class(Class {
            binary_name: format!("{}$$Lambda", self.symbols[owner].binary_name).into(),
            is_final: true,
            enclosing: Some(enclosing),
            has_outer,
            is_local: true,
            superclass: Some(Type::plain(Symbols::OBJECT)),
            ..Class::new("".into(), scope.file.package.clone(), span, ClassKind::Lambda)
        });
        let parameters = signature.parameters.iter().map(|ty| self.solve(ty)).collect();
        let method = self.symbols.add_method(Method {
            parameters,
            result: self.known_so_far(&signature.result),
            throws: signature.throws.iter().map(|ty| self.known_so_far(ty)).collect(),
            ..Method::new(
                self.symbols[signature.method].name.clone(),
                class,
                span,
                MethodKind::Lambda,
            )
        });
        self.list_method(method);
        let body = self.in_method(method, scope, |checker| checker.nested(span, check_body))?;
        self.bodies.checked.insert(method, Rc::new(body));
        let interface = self.known_so_far(&interface);
        self.symbols[class].interfaces.push(interface.clone());
        let outer = has_outer.then(|| Box::new(self.instance_of(enclosing, span)));
        Ok(Expr::new(ExprKind::Lambda { method, outer }, interface, span))
    }
}
