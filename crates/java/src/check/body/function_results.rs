//! Chooses between overloads by what a lambda or a method reference returns.

use super::calls::PendingCall;
use super::expressions::{Pending, PendingKind};
use super::lambda_shapes::{has_written_types, only_result};
use super::overloads::parameter_for;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::scope::Scope;
use crate::check::symbols::LocalKind;
use crate::check::types::{Primitive, Type};
use crate::check::typing::Boxing;
use crate::syntax::tree::{ExprKind, Lambda, LambdaBody};

/// What an argument says about the result of the interface that it stands for.
pub(super) enum FunctionResult {
    /// It is no function, or is one whose result Java does not look at.
    Ignored,
    Of(Type),
    /// Java looks at it, and we cannot without checking its body twice.
    Unread {
        /// Whether the body is a call, which may return nothing.
        may_be_void: bool,
    },
}

impl Checker {
    pub(super) fn function_result(&mut self, argument: &Pending) -> Checked<FunctionResult> {
        match &argument.kind {
            PendingKind::Lambda(lambda, scope) if has_written_types(lambda) => {
                self.in_method(self.bodies.context.method, scope.clone(), |checker| {
                    checker.result_of_lambda(lambda, scope)
                })
            }
            PendingKind::MethodReference(reference) => {
                Ok(self.exact_result(reference).map_or(FunctionResult::Ignored, FunctionResult::Of))
            }
            _ => Ok(FunctionResult::Ignored),
        }
    }

    /// Checks the result on trial. That leaves no trace, unless it declares a class or a lambda.
    fn result_of_lambda(&mut self, lambda: &Lambda, scope: &Scope) -> Checked<FunctionResult> {
        let may_be_void = matches!(&lambda.body, LambdaBody::Expr(body) if matches!(body.kind, ExprKind::Call(_)));
        let unread = FunctionResult::Unread { may_be_void };
        let Some(result) = only_result(lambda) else { return Ok(unread) };
        if may_declare_a_body(self.sources.text(result.span)) {
            return Ok(unread);
        }
        for parameter in &lambda.parameters {
            let ty = self.resolve_type(&parameter.ty, scope)?;
            self.declare_local(&parameter.name, &parameter.modifiers, ty, LocalKind::Parameter);
        }
        Ok(match self.pending(result)?.kind {
            PendingKind::Typed(value) => FunctionResult::Of(value.ty),
            PendingKind::Call(call) => FunctionResult::Of(call.signature.result),
            _ => unread,
        })
    }

    /// What a call's functions return bounds its own result, before that is passed to anything.
    pub(super) fn bound_by_results(&mut self, call: &PendingCall) -> Checked<()> {
        for (index, argument) in call.arguments.iter().enumerate() {
            let result = self.function_result(argument)?;
            // Checking the function in earnest would capture its wildcards again, as other types.
            let is_capture = |part: &Type| {
                part.is_wildcard()
                    || matches!(part, Type::Variable(variable) if self.symbols[*variable].captured.is_some())
            };
            if matches!(&result, FunctionResult::Of(ty) if !ty.mentions(&is_capture)) {
                let wanted = parameter_for(&call.signature.parameters, index, call.is_spread);
                self.attempt(|checker| checker.result_fits(&result, wanted));
            }
        }
        Ok(())
    }

    pub(super) fn result_fits(&mut self, result: &FunctionResult, wanted: &Type) -> bool {
        let FunctionResult::Of(result) = result else { return true };
        let Some((_, signature)) = self.function_type(wanted) else { return true };
        if *result == Type::Void {
            return signature.result == Type::Void;
        }
        // The result may be a constant, which can be narrowed.
        let may_narrow = *result == Type::INT
            && self.unboxed(&signature.result).is_some_and(|small| small.widens_to(Primitive::Int));
        signature.result == Type::Void
            || may_narrow
            || self.is_compatible(result, &signature.result, Boxing::Allowed)
    }

    /// Whether a function suits one interface at least as well as another that is unrelated to it.
    pub(super) fn suits_as_well(
        &mut self,
        result: &FunctionResult,
        one: &Type,
        other: &Type,
    ) -> Option<bool> {
        if matches!(result, FunctionResult::Ignored) || self.are_kin(one.class()?, other.class()?) {
            return None;
        }
        let (_, one) = self.function_type(one)?;
        let (_, other) = self.function_type(other)?;
        let mut parameters = one.parameters.iter().zip(&other.parameters);
        if !parameters.all(|(one, other)| self.is_same_type(one, other)) {
            return Some(false);
        }
        Some(match (&one.result, &other.result, result) {
            (Type::Void, Type::Void, _) => true,
            (_, Type::Void, FunctionResult::Unread { may_be_void }) => !may_be_void,
            (_, Type::Void, _) => true,
            (Type::Void, _, _) | (_, _, FunctionResult::Unread { .. }) => false,
            (Type::Primitive(one), Type::Primitive(other), _) => one.widens_to(*other),
            (Type::Primitive(_), _, FunctionResult::Of(result)) => !result.is_reference(),
            (_, Type::Primitive(_), FunctionResult::Of(result)) => result.is_reference(),
            (one, other, _) => self.is_subtype(one, other),
        })
    }
}

/// The brace of a class's body, unlike that of an array's elements, follows a `)`.
fn may_declare_a_body(code: &str) -> bool {
    let opens_a_body = |(at, _)| code[..at].trim_end().ends_with([')', '/']);
    code.contains("->") || code.contains("::") || code.match_indices('{').any(opens_a_body)
}
