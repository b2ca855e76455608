//! `Type::method`, `object::method` and `Type::new`. Each becomes the lambda that it stands for.

use super::calls::Site;
use super::creation::Creation;
use super::expressions::{Pending, PendingKind};
use super::names::Qualifier;
use crate::check::Checker;
use crate::check::reports::{Checked, counted};
use crate::check::scope::Scope;
use crate::check::survey::Meaning;
use crate::check::symbols::{LocalId, MethodKind};
use crate::check::typed::{Body, Expr, ExprKind, Stmt, StmtKind};
use crate::check::types::Type;
use crate::check::typing::{Boxing, Candidate};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{self, Ident};

/// A method reference that waits for the interface that it must stand for.
pub(super) struct PendingReference<'t> {
    target: &'t tree::Expr,
    name: &'t Ident,
    ty: Type,
    object: Option<Expr>,
    candidates: Vec<Candidate>,
    scope: Scope,
}

/// What stands before `::`, as the lambda's body sees it.
enum Referent {
    Type(Type),
    /// An object that was worked out when the reference was made.
    Captured(LocalId),
    Super,
}

impl Checker {
    pub(super) fn method_reference<'t>(
        &mut self,
        target: &'t tree::Expr,
        name: &'t Ident,
    ) -> Checked<PendingKind<'t>> {
        let (ty, object) = match self.qualifier(target)? {
            Qualifier::Type(ty @ Type::Variable(_)) if &*name.name != "new" => (ty, None),
            qualifier => self.receiver(qualifier, name)?,
        };
        let candidates = match &*name.name {
            "new" => self.find_constructors(&ty),
            _ => self.find_methods(&ty, &name.name),
        };
        if candidates.is_empty() && &*name.name != "new" {
            return self.no_such_method(&ty, name);
        }
        if let Some(first) = candidates.first() {
            self.mention(name.span, Meaning::Method(first.method, ty.clone()));
        }
        let reference =
            PendingReference { target, name, ty, object, candidates, scope: self.scope() };
        Ok(PendingKind::MethodReference(Box::new(reference)))
    }

    pub(super) fn reference_fits(&mut self, reference: &PendingReference, wanted: &Type) -> bool {
        let Some((_, signature)) = self.function_type(wanted) else { return false };
        let is_overloaded = reference.candidates.len() != 1;
        self.could_take(reference, signature.parameters.len())
            && (is_overloaded || self.takes_exactly(reference, &signature.parameters))
    }

    fn could_take(&self, reference: &PendingReference, given: usize) -> bool {
        let could_take_them = |candidate: &Candidate| {
            let method = &self.symbols[candidate.method];
            method.is_varargs || self.taken_by(reference, candidate).len() == given
        };
        // With no candidate it makes an array, or is at fault in a way that settling will name.
        reference.candidates.is_empty() || reference.candidates.iter().any(could_take_them)
    }

    /// The types that a lambda would hand to a candidate: its receiver, if that is not bound, and
    /// its arguments.
    fn taken_by(&self, reference: &PendingReference, candidate: &Candidate) -> Vec<Type> {
        let method = &self.symbols[candidate.method];
        let needs_receiver = reference.object.is_none()
            && !method.is_static
            && method.kind != MethodKind::Constructor;
        let receiver = needs_receiver.then(|| reference.ty.clone());
        receiver.into_iter().chain(self.parameters_of(candidate)).collect()
    }

    /// A name that is not overloaded says what the parameters must be.
    fn takes_exactly(&mut self, reference: &PendingReference, parameters: &[Type]) -> bool {
        let [only] = &reference.candidates[..] else { return true };
        let method = &self.symbols[only.method];
        if method.is_varargs || !method.type_parameters.is_empty() || self.is_raw(&reference.ty) {
            return true;
        }
        let taken = self.taken_by(reference, only);
        parameters.iter().zip(&taken).all(|(given, taken)| {
            // Which box a primitive comes out of is for the other arguments to say.
            (!given.is_known() && !taken.is_reference())
                || self.is_compatible(given, taken, Boxing::Allowed)
        })
    }

    /// Where nothing else has said what is handed to a primitive parameter, it is that one's box.
    fn suggest_boxes(&mut self, reference: &PendingReference, parameters: &[Type]) {
        let [only] = &reference.candidates[..] else { return };
        for (given, taken) in parameters.iter().zip(self.taken_by(reference, only)) {
            if !given.is_known() && !taken.is_reference() {
                let boxed = self.boxed(&taken);
                self.attempt(|checker| checker.is_subtype(given, &boxed));
            }
        }
    }

    /// What the method returns, if its name alone says which it is.
    pub(super) fn exact_result(&mut self, reference: &PendingReference) -> Option<Type> {
        let [only] = &reference.candidates[..] else { return None };
        let method = &self.symbols[only.method];
        if method.is_varargs || !method.type_parameters.is_empty() || self.is_raw(&reference.ty) {
            return None;
        }
        Some(self.instantiate(only, &[]).result)
    }

    pub(super) fn settle_reference(
        &mut self,
        reference: PendingReference,
        wanted: &Type,
        span: Span,
    ) -> Checked<Expr> {
        let function = self.function(wanted, span)?;
        let given = function.signature.parameters.len();
        if !self.could_take(&reference, given) {
            let name = &reference.name.name;
            self.refuse_lacking_method(&reference.ty, name, None, span)?;
            let message = format!(
                "incompatible types: invalid method reference. A `{}` hands over {}, which no `{name}` here takes.",
                self.show(wanted),
                counted(given, "value")
            );
            return self.fail(DiagnosticCode::InvalidLambda, span, message);
        }
        self.attempt(|checker| checker.takes_exactly(&reference, &function.signature.parameters));
        self.suggest_boxes(&reference, &function.signature.parameters);
        let PendingReference { target, name, ty, object, scope, .. } = reference;
        let (referent, captured) = match object {
            Some(_) if matches!(target.kind, tree::ExprKind::Super(_)) => (Referent::Super, None),
            Some(object) => {
                let local = self.temporary(ty, span);
                (Referent::Captured(local), Some((local, object.non_null())))
            }
            None => (Referent::Type(ty), None),
        };
        let lambda = self.function_object(function, scope, span, |checker| {
            let parameters = checker.implied_parameters();
            let end = span.implied();
            let name = Ident { span: end, ..name.clone() };
            let call = checker.referenced_call(referent, target, &name, &parameters)?;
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
                self.fail(DiagnosticCode::AmbiguousName, name.span, message)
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
