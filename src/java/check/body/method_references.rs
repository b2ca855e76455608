//! `Type::method`, `object::method` and `Type::new`. Each becomes the lambda that it stands for.

use super::calls::Site;
use super::creation::Creation;
use super::expressions::Pending;
use super::names::Qualifier;
use crate::java::check::Checker;
use crate::java::check::reports::Checked;
use crate::java::check::symbols::LocalId;
use crate::java::check::typed::{Body, Expr, ExprKind, Stmt, StmtKind};
use crate::java::check::types::Type;
use crate::java::check::typing::{Boxing, Candidate};
use crate::java::source::Span;
use crate::java::syntax::tree::{self, Ident};

/// What stands before `::`, as the lambda's body sees it.
enum Referent {
    Type(Type),
    /// An object that was worked out when the reference was made.
    Captured(LocalId),
    Super,
}

impl Checker {
    pub(super) fn method_reference(
        &mut self,
        target: &tree::Expr,
        name: &Ident,
        wanted: &Type,
        span: Span,
    ) -> Checked<Expr> {
        let function = self.function(wanted, span)?;
        let qualifier = self.qualifier(target)?;
        let is_super = matches!(qualifier, Qualifier::Super(_));
        let (ty, object) = self.receiver(qualifier, name)?;
        self.bound_by_only_method(&ty, object.is_some(), name, &function.signature.parameters);
        let captured = object
            .filter(|_| !is_super)
            .map(|object| (self.temporary(ty.clone(), span), object.non_null()));
        let referent = match &captured {
            Some((local, _)) => Referent::Captured(*local),
            None if is_super => Referent::Super,
            None => Referent::Type(ty),
        };
        let lambda = self.function_object(function, self.scope(), span, |checker| {
            let (parameters, end) = (checker.implied_parameters(), span.implied());
            let call = checker.referenced_call(
                referent,
                target,
                &Ident { span: end, ..name.clone() },
                &parameters,
            )?;
            let kind = match checker.symbols[checker.bodies.context.method].result.clone() {
                Type::Void => StmtKind::Expr(checker.settle_alone(call)?.without_implied_cast()),
                result => {
                    StmtKind::Return(Some(checker.settle(Pending { span, ..call }, &result)?))
                }
            };
            Ok(Body { parameters, statements: vec![Stmt { kind, span: end }], end })
        })?;
        Ok(match captured {
            Some((local, object)) => Expr::with_local(local, object, lambda),
            None => lambda,
        })
    }

    /// A name that is not overloaded says what the parameters must be.
    fn bound_by_only_method(
        &mut self,
        ty: &Type,
        has_object: bool,
        name: &Ident,
        parameters: &[Type],
    ) {
        let candidates = if &*name.name == "new" {
            self.find_constructors(ty)
        } else {
            self.find_methods(ty, &name.name)
        };
        let [only] = &candidates[..] else { return };
        let method = &self.symbols[only.method];
        if method.is_varargs || !method.type_parameters.is_empty() || self.is_raw(ty) {
            return;
        }
        let mut taken = self.parameters_of(only);
        if !has_object && taken.len() + 1 == parameters.len() {
            taken.insert(0, ty.clone());
        }
        for (given, taken) in parameters.iter().zip(&taken).filter(|(given, _)| !given.is_known()) {
            self.attempt(|checker| checker.is_compatible(given, taken, Boxing::Allowed));
        }
    }

    fn referenced_call(
        &mut self,
        referent: Referent,
        target: &tree::Expr,
        name: &Ident,
        parameters: &[LocalId],
    ) -> Checked<Pending<'static>> {
        let span = name.span;
        let mut values: Vec<_> = parameters.iter().map(|&local| self.read(local, span)).collect();
        for value in &mut values {
            value.ty = self.value_type(&value.ty, span)?;
        }
        let qualifier = match referent {
            Referent::Type(ty) if &*name.name == "new" => {
                return self.referenced_constructor(ty, values, span);
            }
            Referent::Type(ty) if self.takes_receiver_first(&ty, name, parameters)? => {
                Qualifier::Value(values.remove(0))
            }
            Referent::Type(ty) => Qualifier::Type(ty),
            Referent::Captured(local) => Qualifier::Value(self.read(local, span)),
            Referent::Super => self.qualifier(target)?,
        };
        let call = self.qualified_call(
            qualifier,
            name,
            Vec::new(),
            values.into_iter().map(Pending::typed).collect(),
            span,
        )?;
        Ok(Pending { kind: self.pending_call(call)?, span })
    }

    /// Whether `Type::method` calls the method on its first parameter.
    fn takes_receiver_first(
        &mut self,
        ty: &Type,
        name: &Ident,
        parameters: &[LocalId],
    ) -> Checked<bool> {
        let Some(receiver) = parameters.first().map(|&first| self.symbols[first].ty.clone()) else {
            return Ok(false);
        };
        if !self.is_subtype(&receiver, &self.symbols.erasure(ty)) {
            return Ok(false);
        }
        let arguments: Vec<_> =
            parameters.iter().map(|&local| Pending::typed(self.read(local, name.span))).collect();
        let site = Site::new(name.name.clone(), ty, name.span, name.span);
        let (statics, others): (Vec<Candidate>, Vec<Candidate>) = self
            .find_methods(ty, &name.name)
            .into_iter()
            .partition(|candidate| self.symbols[candidate.method].is_static);
        match (
            self.any_applies(&site, &statics, &arguments),
            self.any_applies(&site, &others, &arguments[1..]),
        ) {
            (true, true) => {
                let message = format!(
                    "incompatible types: invalid method reference. Both a static and an instance `{}` fit: write a lambda.",
                    name.name
                );
                self.fail(name.span, message)
            }
            (is_static, _) => Ok(!is_static && !others.is_empty()),
        }
    }

    fn referenced_constructor(
        &mut self,
        ty: Type,
        mut values: Vec<Expr>,
        span: Span,
    ) -> Checked<Pending<'static>> {
        if ty.element().is_some() && values.len() == 1 {
            self.check_creatable(&ty, span)?;
            let length = self.assign(values.remove(0), &Type::INT, span)?;
            return Ok(Pending::typed(Expr::new(ExprKind::NewArray(vec![length]), ty, span)));
        }
        let creation = Creation { is_diamond: self.is_raw(&ty), ty, outer: None, body: None };
        let call =
            self.construct(creation, values.into_iter().map(Pending::typed).collect(), span)?;
        Ok(Pending { kind: self.pending_call(call)?, span })
    }
}
