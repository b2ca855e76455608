//! Calls of methods.

use std::collections::VecDeque;
use std::rc::Rc;

use super::expressions::{Pending, PendingKind};
use super::names::Qualifier;
use super::overloads::parameter_for;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::symbols::{Access, Method, MethodId};
use crate::check::typed::{Call, Expr, ExprKind};
use crate::check::types::Type;
use crate::check::typing::{Candidate, Signature};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{self, Ident, Name};

/// What a call names, and where.
pub(super) struct Site {
    pub(super) name: Name,
    /// The type in which the name was looked up.
    pub(super) owner: Type,
    /// The type of the receiver, where it decides whether a protected member may be used.
    pub(super) through: Option<Type>,
    pub(super) type_arguments: Vec<Type>,
    pub(super) name_span: Span,
    pub(super) span: Span,
}

impl Site {
    pub(super) fn new(name: Name, owner: &Type, name_span: Span, span: Span) -> Self {
        Self {
            name,
            owner: owner.clone(),
            through: Some(owner.clone()),
            type_arguments: Vec::new(),
            name_span,
            span,
        }
    }
}

/// What is done with the method once it is chosen.
pub(super) enum Callee {
    Method {
        receiver: Option<Expr>,
        is_super: bool,
    },
    /// `this(…)` or `super(…)`. An enum passes its name and ordinal ahead of the arguments.
    ConstructorInvocation {
        hidden: Vec<Expr>,
    },
    New {
        outer: Option<Expr>,
        hidden: Vec<Expr>,
        body: Option<Rc<tree::Class>>,
    },
}

/// A call whose method is chosen, but whose lambdas are unchecked and type arguments unsolved.
pub(super) struct PendingCall<'t> {
    pub(super) signature: Signature,
    pub(super) arguments: Vec<Pending<'t>>,
    /// Whether the last arguments are to be put in an array.
    pub(super) is_spread: bool,
    pub(super) callee: Callee,
    pub(super) name_span: Span,
    pub(super) span: Span,
}

impl Checker {
    pub(super) fn arguments<'t>(&mut self, written: &'t [tree::Expr]) -> Checked<Vec<Pending<'t>>> {
        let is_for_editor = self.survey.is_some();
        let arguments = written.iter().map(|argument| self.pending_value(argument));
        // An editor asks about the arguments after one that is at fault, too.
        if is_for_editor {
            arguments.collect::<Vec<_>>().into_iter().collect()
        } else {
            arguments.collect()
        }
    }

    pub(super) fn call<'t>(
        &mut self,
        written: &'t tree::Call,
        span: Span,
    ) -> Checked<PendingKind<'t>> {
        let qualifier = written.target.as_ref().map(|target| self.qualifier(target)).transpose()?;
        let arguments = self.arguments(&written.arguments)?;
        let scope = self.scope();
        let type_arguments = written
            .type_arguments
            .iter()
            .map(|ty| self.reference_type(ty, &scope))
            .collect::<Checked<_>>()?;
        let call = match qualifier {
            Some(Qualifier::Value(array))
                if array.ty.element().is_some()
                    && &*written.name.name == "clone"
                    && arguments.is_empty() =>
            {
                let ty = array.ty.clone();
                return Ok(PendingKind::Typed(Expr::new(
                    ExprKind::CloneArray(Box::new(array)),
                    ty,
                    span,
                )));
            }
            Some(qualifier) => {
                self.qualified_call(qualifier, &written.name, type_arguments, arguments, span)?
            }
            None => self.unqualified_call(&written.name, arguments, span)?,
        };
        self.pending_call(call)
    }

    /// Finishes a call at once unless the type wanted of it can still make a difference.
    pub(super) fn pending_call<'t>(
        &mut self,
        mut call: PendingCall<'t>,
    ) -> Checked<PendingKind<'t>> {
        if call.signature.result.is_known() {
            return self.finish_call(call).map(PendingKind::Typed);
        }
        self.bound_by_results(&call)?;
        // Captured once, so that every question about the result is about the same type.
        call.signature.result = self.capture(&call.signature.result);
        Ok(PendingKind::Call(Box::new(call)))
    }

    /// A call with no arguments that the compiler adds.
    pub(super) fn implied_call(&mut self, receiver: Expr, name: Name, span: Span) -> Checked<Expr> {
        let name = Ident { name, span: span.implied() };
        let call = self.qualified_call(
            Qualifier::Value(receiver),
            &name,
            Vec::new(),
            Vec::new(),
            name.span,
        )?;
        self.finish_call(call)
    }

    pub(super) fn qualified_call<'t>(
        &mut self,
        qualifier: Qualifier,
        name: &Ident,
        type_arguments: Vec<Type>,
        arguments: Vec<Pending<'t>>,
        span: Span,
    ) -> Checked<PendingCall<'t>> {
        let is_super = matches!(qualifier, Qualifier::Super(_));
        let (ty, receiver) = self.receiver(qualifier, name)?;
        let candidates = self.find_methods(&ty, &name.name);
        if candidates.is_empty() {
            return self.no_such_method(&ty, name);
        }
        let has_receiver = receiver.is_some();
        let mut site =
            Site { type_arguments, ..Site::new(name.name.clone(), &ty, name.span, span) };
        site.through.take_if(|_| is_super);
        let call =
            self.choose(&site, candidates, arguments, Callee::Method { receiver, is_super })?;
        let method = &self.symbols[call.signature.method];
        if !method.is_static && !has_receiver {
            return self.not_a_static_method(call.signature.method, name.span);
        }
        if method.is_abstract && is_super {
            let message = format!(
                "abstract method {} cannot be accessed directly: it has no body to run.",
                self.symbols.signature(call.signature.method)
            );
            return self.fail(DiagnosticCode::InvalidCall, name.span, message);
        }
        if method.is_static && has_receiver && self.symbols[method.class].is_interface() {
            return self.fail(
                DiagnosticCode::InvalidCall,
                name.span,
                "illegal static interface method call: call it on the interface's name.",
            );
        }
        Ok(call)
    }

    fn unqualified_call<'t>(
        &mut self,
        name: &Ident,
        arguments: Vec<Pending<'t>>,
        span: Span,
    ) -> Checked<PendingCall<'t>> {
        let scope = self.scope();
        self.offer_names(name, &scope);
        let mut out_of_reach = None;
        for (class, is_static) in scope.classes() {
            let ty = self.symbols.own_type(class);
            let (candidates, others): (Vec<_>, Vec<_>) =
                self.find_methods(&ty, &name.name).into_iter().partition(|candidate| {
                    let method = &self.symbols[candidate.method];
                    self.is_member_of(method.access, method.class, class)
                });
            out_of_reach = out_of_reach.or(others.first().map(|other| other.method));
            if candidates.is_empty() {
                continue;
            }
            let site = Site { through: None, ..Site::new(name.name.clone(), &ty, name.span, span) };
            let mut call = self.choose(&site, candidates, arguments, Callee::STATIC)?;
            if !self.symbols[call.signature.method].is_static {
                if is_static {
                    return self.not_a_static_method(call.signature.method, name.span);
                }
                self.check_constructed(class, &name.name, name.span)?;
                call.callee = Callee::Method {
                    receiver: Some(self.instance_of(class, name.span)),
                    is_super: false,
                };
            }
            return Ok(call);
        }
        let imported = self.static_imports(name, &scope).into_iter().map(Type::plain);
        let mut candidates: Vec<Candidate> =
            imported.flat_map(|ty| self.find_methods(&ty, &name.name)).collect();
        candidates.retain(|candidate| self.symbols[candidate.method].is_static);
        candidates.dedup_by_key(|candidate| candidate.method);
        match (candidates.first(), out_of_reach) {
            (Some(first), _) => {
                let site = Site::new(name.name.clone(), &first.owner, name.span, span);
                self.choose(&site, candidates, arguments, Callee::STATIC)
            }
            (None, Some(method)) => self.deny_method(method, name.span),
            (None, None) => self.no_such_method_here(name),
        }
    }

    fn not_a_static_method<T>(&mut self, method: MethodId, span: Span) -> Checked<T> {
        let Method { class, name, parameters, .. } = &self.symbols[method];
        let call = format!("{name}({})", if parameters.is_empty() { "" } else { "…" });
        let advice = self.advice_on_instance_member(*class, &call);
        self.not_static("method", &self.symbols.signature(method), &advice, span)
    }

    pub(super) fn finish_call(&mut self, call: PendingCall) -> Checked<Expr> {
        self.complete_call(call, Self::solve)
    }

    /// A call whose result goes to another generic call. Its type arguments are left for that one
    /// to decide, since the code needs only the class.
    pub(super) fn finish_inner_call(&mut self, call: PendingCall) -> Checked<Expr> {
        let declares_class = matches!(call.callee, Callee::New { body: Some(_), .. });
        if declares_class || call.signature.result.class().is_none() {
            return self.finish_call(call);
        }
        self.complete_call(call, |checker, result| checker.known_so_far(result))
    }

    fn complete_call(
        &mut self,
        call: PendingCall,
        decide_result: fn(&mut Self, &Type) -> Type,
    ) -> Checked<Expr> {
        let PendingCall { signature, arguments, is_spread, callee, name_span, span } = call;
        let arguments = self.settle_arguments(&signature, arguments, is_spread, span)?;
        self.solve_captures(&signature.result);
        let result = decide_result(self, &signature.result);
        let throws = signature.throws.iter().filter_map(|ty| self.thrown(ty)).collect();
        let method = signature.method;
        let mut call = Box::new(Call {
            method,
            receiver: None,
            arguments,
            is_virtual: false,
            throws,
            name_span,
        });
        match callee {
            Callee::Method { receiver, is_super } => {
                self.method_call(call, receiver, is_super, result, span)
            }
            Callee::ConstructorInvocation { hidden } => {
                call.receiver = Some(self.instance_of(self.current_class(), span));
                call.arguments.splice(..0, hidden);
                Ok(Expr::new(ExprKind::Call(call), Type::Void, span))
            }
            Callee::New { outer, hidden, body } => {
                call.receiver = outer;
                call.arguments.splice(..0, hidden);
                match body {
                    Some(body) => self.anonymous_object(call, &body, result, span),
                    None => Ok(Expr::new(ExprKind::New(call), result, span)),
                }
            }
        }
    }

    /// An exception type that nothing has decided is taken to be unchecked.
    fn thrown(&mut self, ty: &Type) -> Option<Type> {
        match ty {
            Type::Unknown(unknown) if !self.has_candidate(*unknown) => None,
            _ => Some(self.solve(ty)),
        }
    }

    fn settle_arguments(
        &mut self,
        signature: &Signature,
        arguments: Vec<Pending>,
        is_spread: bool,
        span: Span,
    ) -> Checked<Vec<Expr>> {
        let wanted = |index| parameter_for(&signature.parameters, index, is_spread);
        let numbered = arguments.into_iter().enumerate();
        let mut waiting: VecDeque<_> =
            numbered.map(|(index, argument)| (index, argument, wanted(index))).collect();
        let mut settled = Vec::with_capacity(waiting.len());
        loop {
            let next = self.next_argument(&waiting);
            let Some((index, argument, wanted)) = waiting.remove(next) else { break };
            let value = match argument.kind {
                PendingKind::Typed(value) => self.convert(value, &self.known_so_far(wanted)),
                _ => self.settle(argument, wanted)?,
            };
            settled.push((index, value));
        }
        settled.sort_by_key(|(index, _)| *index);
        let mut settled: Vec<_> = settled.into_iter().map(|(_, value)| value).collect();
        if is_spread && let Some((array, fixed)) = signature.parameters.split_last() {
            let elements = settled.split_off(fixed.len());
            let array = self.solve(array);
            settled.push(Expr::new(
                ExprKind::ArrayOf(elements),
                self.symbols.erasure(&array),
                span.implied(),
            ));
        }
        Ok(settled)
    }

    fn method_call(
        &mut self,
        mut call: Box<Call>,
        receiver: Option<Expr>,
        is_super: bool,
        mut result: Type,
        span: Span,
    ) -> Checked<Expr> {
        let Method { is_static, access, result: declared, name, parameters, .. } =
            &self.symbols[call.method];
        if let (Some(receiver), Some(class), "getClass", []) =
            (&receiver, result.class(), &**name, &parameters[..])
        {
            result = Type::Class(
                class,
                [Type::Extends(Rc::new(self.symbols.erasure(&receiver.ty)))].into(),
            );
        }
        call.is_virtual = !is_static && !is_super && *access != Access::Private;
        let declared = declared.clone();
        let mut ignored = receiver;
        if !is_static {
            call.receiver = ignored.take();
        }
        let result = self.value_type(&result, span)?;
        Ok(self
            .after(ignored, self.read_as(Expr::new(ExprKind::Call(call), declared, span), result)))
    }
}

impl Callee {
    const STATIC: Callee = Callee::Method { receiver: None, is_super: false };
}
