//! The order in which a call's arguments are checked. A lambda whose parameters have no written
//! types waits for the arguments that say what those types are.

use std::collections::VecDeque;

use super::expressions::{Pending, PendingKind};
use super::lambda_shapes::has_written_types;
use super::overloads::parameter_for;
use crate::check::Checker;
use crate::check::types::{Type, UnknownId};

/// The types that the lambdas in an argument are handed, and those that they decide.
#[derive(Default)]
struct Exchange {
    needed: Vec<Type>,
    decided: Vec<Type>,
}

impl Checker {
    /// The position in `waiting` of the argument to check next. Each comes with its wanted type.
    pub(super) fn next_argument(&mut self, waiting: &VecDeque<(usize, Pending, &Type)>) -> usize {
        if waiting.len() < 2 || matches!(waiting[0].1.kind, PendingKind::Typed(_)) {
            return 0;
        }
        let mut first = Exchange::default();
        self.note_exchange(&waiting[0].1, waiting[0].2, &mut first);
        if self.deciding_unknowns(&first.needed).is_empty() {
            return 0;
        }
        let mut exchanges = Vec::new();
        for (_, argument, wanted) in waiting {
            let mut exchange = Exchange::default();
            self.note_exchange(argument, wanted, &mut exchange);
            exchanges.push(exchange);
        }
        let is_ready = |position: &usize| {
            let needed = self.deciding_unknowns(&exchanges[*position].needed);
            let others = exchanges.iter().enumerate().filter(|(other, _)| other != position);
            !others.flat_map(|(_, other)| &other.decided).any(|ty| mentions_any(ty, &needed))
        };
        (0..waiting.len()).find(is_ready).unwrap_or(0)
    }

    fn note_exchange(&mut self, argument: &Pending, wanted: &Type, exchange: &mut Exchange) {
        let needs_types = match &argument.kind {
            PendingKind::Typed(_) | PendingKind::Switch(_) => return,
            PendingKind::Call(call) => {
                for (index, inner) in call.arguments.iter().enumerate() {
                    let wanted = parameter_for(&call.signature.parameters, index, call.is_spread);
                    self.note_exchange(inner, wanted, exchange);
                }
                return;
            }
            PendingKind::Conditional(conditional) => {
                self.note_exchange(&conditional.then, wanted, exchange);
                return self.note_exchange(&conditional.otherwise, wanted, exchange);
            }
            PendingKind::Lambda(lambda, _) => !has_written_types(lambda),
            PendingKind::MethodReference(_) => true,
        };
        let Some((_, signature)) = self.function_type(&self.known_so_far(wanted)) else {
            return exchange.needed.push(wanted.clone());
        };
        exchange.decided.push(signature.result);
        if needs_types {
            exchange.needed.extend(signature.parameters);
        } else {
            exchange.decided.extend(signature.parameters);
        }
    }
}

fn mentions_any(ty: &Type, unknowns: &[UnknownId]) -> bool {
    ty.mentions(&|part| matches!(part, Type::Unknown(unknown) if unknowns.contains(unknown)))
}
