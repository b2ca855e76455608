//! Which of several methods a call means.

use super::calls::{Callee, PendingCall, Site};
use super::expressions::{Pending, PendingKind};
use super::function_results::FunctionResult;
use crate::check::Checker;
use crate::check::reports::{Checked, counted};
use crate::check::survey::Meaning;
use crate::check::symbols::{Access, Method, MethodId};
use crate::check::types::Type;
use crate::check::typing::{Boxing, Candidate, Signature};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;

/// Java boxes arguments only if it must, and gathers them in an array only if it must do more.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Strict,
    Loose,
    Spread,
}

/// The type of the parameter that takes an argument.
pub(super) fn parameter_for(parameters: &[Type], index: usize, is_spread: bool) -> &Type {
    match parameters.split_last() {
        Some((array, fixed)) if is_spread && index >= fixed.len() => {
            array.element().unwrap_or(array)
        }
        _ => &parameters[index],
    }
}

impl Checker {
    pub(super) fn choose<'t>(
        &mut self,
        site: &Site,
        candidates: Vec<Candidate>,
        arguments: Vec<Pending<'t>>,
        callee: Callee,
    ) -> Checked<PendingCall<'t>> {
        if let Some(first) = candidates.first() {
            self.mention(site.name_span, Meaning::Method(first.method, site.owner.clone()));
        }
        let makes_subclass = matches!(callee, Callee::New { body: Some(_), .. });
        let (usable, denied): (Vec<_>, Vec<_>) = candidates.into_iter().partition(|candidate| {
            let method = &self.symbols[candidate.method];
            (makes_subclass && method.access == Access::Protected)
                || self.can_access(
                    method.access,
                    method.class,
                    site.through.as_ref().filter(|_| !method.is_static),
                )
        });
        let Some((applicable, phase)) = self.applicable(site, &usable, &arguments) else {
            if let Some((applicable, _)) = self.applicable(site, &denied, &arguments) {
                return self.deny_method(applicable[0].method, site.name_span);
            }
            return self.none_applies(
                site,
                if usable.is_empty() { &denied } else { &usable },
                &arguments,
            );
        };
        let chosen = self.most_specific(site, &applicable, &arguments, phase)?;
        self.mention(site.name_span, Meaning::Method(chosen.method, site.owner.clone()));
        let Some(signature) = self.apply(site, chosen, &arguments, phase) else {
            return self.abandon(site.span);
        };
        let is_spread = phase == Phase::Spread;
        Ok(PendingCall {
            signature,
            arguments,
            is_spread,
            callee,
            name_span: site.name_span,
            span: site.span,
        })
    }

    /// Whether any of the candidates takes these arguments.
    pub(super) fn any_applies(
        &mut self,
        site: &Site,
        candidates: &[Candidate],
        arguments: &[Pending],
    ) -> bool {
        self.applicable(site, candidates, arguments).is_some()
    }

    fn applicable<'c>(
        &mut self,
        site: &Site,
        candidates: &'c [Candidate],
        arguments: &[Pending],
    ) -> Option<(Vec<&'c Candidate>, Phase)> {
        [Phase::Strict, Phase::Loose, Phase::Spread].into_iter().find_map(|phase| {
            let applies = |candidate: &&Candidate| {
                self.suppose(|checker| checker.apply(site, candidate, arguments, phase)).is_some()
            };
            let applicable: Vec<_> = candidates.iter().filter(applies).collect();
            (!applicable.is_empty()).then_some((applicable, phase))
        })
    }

    /// The signature, bounded by the arguments, if they fit it.
    fn apply(
        &mut self,
        site: &Site,
        candidate: &Candidate,
        arguments: &[Pending],
        phase: Phase,
    ) -> Option<Signature> {
        let method = &self.symbols[candidate.method];
        let is_spread = phase == Phase::Spread;
        let has_arity = if is_spread {
            method.is_varargs && arguments.len() + 1 >= method.parameters.len()
        } else {
            arguments.len() == method.parameters.len()
        };
        if !has_arity {
            return None;
        }
        let signature = self.instantiate(candidate, &site.type_arguments);
        let boxing = if phase == Phase::Strict { Boxing::Forbidden } else { Boxing::Allowed };
        let mut arguments = arguments.iter().enumerate();
        let all_fit = arguments.all(|(index, argument)| {
            self.fits(argument, parameter_for(&signature.parameters, index, is_spread), boxing)
        });
        all_fit.then_some(signature)
    }

    fn most_specific<'c>(
        &mut self,
        site: &Site,
        applicable: &[&'c Candidate],
        arguments: &[Pending],
        phase: Phase,
    ) -> Checked<&'c Candidate> {
        if let [only] = applicable {
            return Ok(only);
        }
        let results = arguments.iter().map(|argument| self.function_result(argument));
        let results = results.collect::<Checked<Vec<_>>>()?;
        let mut fitting = applicable.to_vec();
        fitting.retain(|candidate| self.takes_results(site, candidate, arguments, &results, phase));
        // If none fits, checking the function against the first says why.
        let Some(mut best) = fitting.first().copied() else { return Ok(applicable[0]) };
        for &other in &fitting[1..] {
            if !self.is_as_specific(best, other, &results, phase) {
                best = other;
            }
        }
        let mut others = fitting.iter().filter(|other| other.method != best.method);
        let Some(rival) = others.find(|other| !self.is_as_specific(best, other, &results, phase))
        else {
            return Ok(best);
        };
        let [one, other] = [best, rival].map(|candidate| self.symbols.signature(candidate.method));
        if results.iter().any(|result| matches!(result, FunctionResult::Unread { .. })) {
            let message = format!(
                "Choosing between `{one}` and `{other}` by this lambda's body is not supported here. Cast the lambda."
            );
            return self.refuse(site.name_span, message);
        }
        let name = self.called_name(site);
        let message = format!(
            "reference to {name} is ambiguous: both `{one}` and `{other}` fit. Cast an argument \
             to choose."
        );
        self.fail(DiagnosticCode::AmbiguousName, site.name_span, message)
    }

    fn takes_results(
        &mut self,
        site: &Site,
        candidate: &Candidate,
        arguments: &[Pending],
        results: &[FunctionResult],
        phase: Phase,
    ) -> bool {
        if !results.iter().any(|result| matches!(result, FunctionResult::Of(_))) {
            return true;
        }
        self.suppose(|checker| {
            checker.apply(site, candidate, arguments, phase).is_some_and(|signature| {
                results.iter().enumerate().all(|(index, result)| {
                    let wanted =
                        parameter_for(&signature.parameters, index, phase == Phase::Spread);
                    checker.result_fits(result, wanted)
                })
            })
        })
    }

    fn is_as_specific(
        &mut self,
        one: &Candidate,
        other: &Candidate,
        results: &[FunctionResult],
        phase: Phase,
    ) -> bool {
        let ones = self.parameters_of(one);
        let is_spread = phase == Phase::Spread;
        self.suppose(|checker| {
            let others = checker.instantiate(other, &[]).parameters;
            (0..results.len().max(ones.len()).max(others.len())).all(|index| {
                let one = parameter_for(&ones, index, is_spread);
                let other = parameter_for(&others, index, is_spread);
                match (one, other) {
                    (Type::Primitive(one), Type::Primitive(other)) => one.widens_to(*other),
                    _ => results
                        .get(index)
                        .and_then(|result| checker.suits_as_well(result, one, other))
                        .unwrap_or_else(|| checker.is_subtype(one, other)),
                }
            })
        })
    }

    pub(super) fn deny_method<T>(&mut self, method: MethodId, span: Span) -> Checked<T> {
        let Method { access, class, .. } = self.symbols[method];
        self.fail(
            DiagnosticCode::AccessDenied,
            span,
            access.denial(&self.symbols.signature(method), &self.symbols[class].name),
        )
    }

    fn called_name(&self, site: &Site) -> String {
        match &*site.name {
            Method::CONSTRUCTOR => self.show(&self.symbols.erasure(&site.owner)),
            name => name.to_owned(),
        }
    }

    fn none_applies<T>(
        &mut self,
        site: &Site,
        candidates: &[Candidate],
        arguments: &[Pending],
    ) -> Checked<T> {
        self.refuse_lacking_method(&site.owner, &site.name, Some(arguments.len()), site.name_span)?;
        let mut of_this_arity = candidates
            .iter()
            .filter(|candidate| self.symbols[candidate.method].parameters.len() == arguments.len());
        let advice = self.advice_on_call(site, candidates, arguments);
        if let (Some(only), None) = (of_this_arity.next(), of_this_arity.next())
            && advice.is_empty()
        {
            self.blame_argument(site, only, arguments)?;
        }
        let name = self.called_name(site);
        let given = arguments.iter().map(|argument| self.show_pending(argument));
        let given = given.collect::<Vec<_>>().join(", ");
        let is_constructor = &*site.name == Method::CONSTRUCTOR;
        let (kind, code) = if is_constructor {
            ("constructor", DiagnosticCode::NoMatchingConstructor)
        } else {
            ("method", DiagnosticCode::NoMatchingMethod)
        };
        let offered: Vec<_> = candidates
            .iter()
            .take(5)
            .map(|candidate| format!("`{}`", self.symbols.signature(candidate.method)))
            .collect();
        let message = match candidates {
            [only] => format!(
                "{kind} {name} in class {} cannot be applied to given types: {} takes {}, and {}.",
                self.symbols[self.symbols[only.method].class].name,
                offered[0],
                counted(self.symbols[only.method].parameters.len(), "argument"),
                match arguments.len() {
                    0 if site.span.is_implied() && is_constructor =>
                        "a subclass's constructor must pass them with `super(…)`".to_owned(),
                    0 => "this gives none".to_owned(),
                    _ => format!("this gives `({given})`"),
                }
            ),
            [] => format!(
                "no suitable {kind} found for {name}({given}): it has none that you can use."
            ),
            _ => format!(
                "no suitable {kind} found for {name}({given}): there is {}.",
                offered.join(", ")
            ),
        };
        self.fail(code, site.name_span, message + &advice)
    }

    fn blame_argument(
        &mut self,
        site: &Site,
        candidate: &Candidate,
        arguments: &[Pending],
    ) -> Checked<()> {
        let signature = self.instantiate(candidate, &site.type_arguments);
        let is_varargs = self.symbols[candidate.method].is_varargs;
        for (index, argument) in arguments.iter().enumerate() {
            let wanted = parameter_for(&signature.parameters, index, is_varargs);
            if self.attempt(|checker| checker.fits(argument, wanted, Boxing::Allowed)) {
                continue;
            }
            return match &argument.kind {
                PendingKind::Typed(value) if wanted.is_known() => {
                    self.fail_with(self.mismatch_of(value, wanted, argument.span))
                }
                _ => Ok(()),
            };
        }
        Ok(())
    }
}
