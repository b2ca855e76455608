//! Works out type arguments from the bounds that a call puts on them.

use super::subtypes::is_oversized;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::symbols::{Symbols, TypeVariable};
use crate::check::types::{ClassId, Type, UnknownId};
use crate::source::Span;

/// Subtyping with wildcards is undecidable, so each question gets a depth and a number of steps.
const MAX_DEPTH: usize = 100;
const MAX_STEPS: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Lower,
    Equal,
    Upper,
}

#[derive(Default)]
pub(in crate::check) struct Unknowns {
    bounds: Vec<Vec<(Bound, Type)>>,
    /// Whose each bound was, in the order of adding, so that a failed attempt can be undone.
    trail: Vec<UnknownId>,
    /// Those whose values are being chosen.
    solving: Vec<UnknownId>,
    depth: usize,
    steps: usize,
    has_given_up: bool,
}

impl Unknowns {
    pub(super) fn fresh(&mut self) -> Type {
        self.bounds.push(Vec::new());
        Type::Unknown(UnknownId(self.bounds.len() as u32 - 1))
    }

    fn of(&self, unknown: UnknownId, wanted: Bound) -> impl Iterator<Item = &Type> {
        let bounds = self.bounds[unknown.0 as usize].iter();
        bounds.filter(move |(bound, _)| *bound == wanted).map(|(_, ty)| ty)
    }

    fn value(&self, unknown: UnknownId) -> Option<&Type> {
        self.of(unknown, Bound::Equal).find(|ty| ty.is_known())
    }

    fn push(&mut self, unknown: UnknownId, bound: Bound, ty: Type) {
        self.bounds[unknown.0 as usize].push((bound, ty));
        self.trail.push(unknown);
    }

    fn undo(&mut self, length: usize) {
        for unknown in self.trail.drain(length..) {
            self.bounds[unknown.0 as usize].pop();
        }
    }
}

impl Type {
    pub(in crate::check) fn is_known(&self) -> bool {
        !self.mentions(&|part| matches!(part, Type::Unknown(_)))
    }
}

impl Checker {
    pub(in crate::check) fn with_effort(
        &mut self,
        question: impl FnOnce(&mut Self) -> bool,
    ) -> bool {
        let unknowns = &mut self.unknowns;
        unknowns.steps = if unknowns.depth == 0 { 0 } else { unknowns.steps + 1 };
        unknowns.has_given_up |= unknowns.depth > MAX_DEPTH || unknowns.steps > MAX_STEPS;
        if unknowns.has_given_up {
            return false;
        }
        unknowns.depth += 1;
        let answer = question(self);
        self.unknowns.depth -= 1;
        answer
    }

    /// Refuses a statement for which some question about types went unanswered.
    pub(in crate::check) fn refuse_if_given_up(&mut self, span: Span) -> Checked<()> {
        if std::mem::take(&mut self.unknowns.has_given_up) {
            let message = format!(
                "Comparing these generic types goes more than {MAX_DEPTH} deep or takes more than \
                 {MAX_STEPS} steps, which are the limits here."
            );
            return self.exceed(span, message);
        }
        Ok(())
    }

    /// Keeps the bounds that a question adds only if the answer is yes.
    pub(in crate::check) fn attempt(&mut self, question: impl FnOnce(&mut Self) -> bool) -> bool {
        let length = self.unknowns.trail.len();
        let answer = question(self);
        if !answer {
            self.unknowns.undo(length);
        }
        answer
    }

    /// Keeps none of the bounds that a question adds.
    pub(in crate::check) fn suppose<T>(&mut self, question: impl FnOnce(&mut Self) -> T) -> T {
        let length = self.unknowns.trail.len();
        let answer = question(self);
        self.unknowns.undo(length);
        answer
    }

    /// Adds a bound, and says whether it agrees with the others.
    pub(super) fn add_bound(&mut self, unknown: UnknownId, bound: Bound, ty: &Type) -> bool {
        let others = self.unknowns.bounds[unknown.0 as usize].clone();
        if others.iter().any(|(other_bound, other)| *other_bound == bound && other == ty) {
            return true;
        }
        self.unknowns.push(unknown, bound, ty.clone());
        if let Type::Unknown(other) = ty {
            let mirrored = match bound {
                Bound::Lower => Bound::Upper,
                Bound::Equal => Bound::Equal,
                Bound::Upper => Bound::Lower,
            };
            if !self.add_bound(*other, mirrored, &Type::Unknown(unknown)) {
                return false;
            }
        }
        others.iter().all(|(other_bound, other)| match (bound, other_bound) {
            (Bound::Equal, Bound::Equal) => self.is_same_type(ty, other),
            (Bound::Lower, Bound::Lower) => true,
            (Bound::Upper, Bound::Upper) => self.agree_above(ty, other),
            (Bound::Lower, _) | (_, Bound::Upper) => self.is_unchecked_subtype(ty, other),
            (Bound::Upper, _) | (_, Bound::Lower) => self.is_unchecked_subtype(other, ty),
        })
    }

    /// A type has only one parameterisation of a class above it.
    fn agree_above(&mut self, one: &Type, other: &Type) -> bool {
        if self.exclude_each_other(one, other) {
            return false;
        }
        let views = other.class().and_then(|class| Some((self.as_super(one, class)?, other)));
        let views = views.or_else(|| Some((self.as_super(other, one.class()?)?, one)));
        let Some((view, ty)) = views else { return true };
        let mut pairs = view.arguments().iter().zip(ty.arguments());
        pairs.all(|(one, other)| {
            one.is_wildcard() || other.is_wildcard() || self.is_same_type(one, other)
        })
    }

    /// Two classes of which neither extends the other, or an array and what no array is.
    fn exclude_each_other(&self, one: &Type, other: &Type) -> bool {
        match (one, other) {
            (array @ Type::Array(_), Type::Class(class, _))
            | (Type::Class(class, _), array @ Type::Array(_)) => {
                self.as_super(array, *class).is_none()
            }
            (&Type::Class(one, _), &Type::Class(other, _)) => {
                !self.symbols[one].is_interface()
                    && !self.symbols[other].is_interface()
                    && !self.are_kin(one, other)
            }
            _ => false,
        }
    }

    pub(in crate::check) fn are_kin(&self, one: ClassId, other: ClassId) -> bool {
        self.symbols.is_subclass(one, other) || self.symbols.is_subclass(other, one)
    }

    /// A type with the values that its unknowns already have.
    pub(in crate::check) fn known_so_far(&self, ty: &Type) -> Type {
        ty.map(&mut |part| match part {
            Type::Unknown(unknown) => self.unknowns.value(*unknown).cloned(),
            _ => None,
        })
    }

    /// Whether something is known to fit in an unknown, so that it could be given a useful value.
    pub(in crate::check) fn has_candidate(&self, unknown: UnknownId) -> bool {
        self.unknowns.value(unknown).is_some()
            || self.unknowns.of(unknown, Bound::Lower).any(Type::is_known)
    }

    /// The unknowns that have no value yet, and on which the values of these types depend.
    pub(in crate::check) fn deciding_unknowns(&self, types: &[Type]) -> Vec<UnknownId> {
        let mut found = Vec::new();
        let mut unread: Vec<_> = types.iter().collect();
        while let Some(ty) = unread.pop() {
            match ty {
                Type::Unknown(unknown)
                    if !found.contains(unknown) && self.unknowns.value(*unknown).is_none() =>
                {
                    found.push(*unknown);
                    let looks_above = !self.has_candidate(*unknown);
                    let bounds = self.unknowns.bounds[unknown.0 as usize].iter();
                    let deciding =
                        bounds.filter(|(bound, _)| looks_above || *bound != Bound::Upper);
                    unread.extend(deciding.map(|(_, ty)| ty));
                }
                Type::Array(part) | Type::Extends(part) | Type::Super(part) => unread.push(part),
                _ => unread.extend(ty.arguments()),
            }
        }
        found
    }

    /// Solves the bounds of wildcards that were captured while they still had unknowns.
    pub(in crate::check) fn solve_captures(&mut self, ty: &Type) {
        for argument in ty.arguments() {
            let Type::Variable(variable) = *argument else { continue };
            let TypeVariable { bounds, lower_bound, captured, .. } = &self.symbols[variable];
            if captured.iter().chain(bounds).all(Type::is_known) {
                continue;
            }
            let bounds = bounds.clone();
            let lower_bound = lower_bound.clone();
            let captured = captured.clone().map(|wildcard| self.solve(&wildcard));
            if let Some(wildcard) = &captured {
                self.symbols[variable].name = self.symbols.describe(wildcard).into();
            }
            self.symbols[variable].captured = captured;
            self.symbols[variable].bounds = bounds.iter().map(|ty| self.solve(ty)).collect();
            self.symbols[variable].lower_bound = lower_bound.map(|ty| self.solve(&ty));
        }
    }

    /// Gives a value to each unknown in a type.
    pub(in crate::check) fn solve(&mut self, ty: &Type) -> Type {
        if ty.is_known() {
            return ty.clone();
        }
        ty.map(&mut |part| match part {
            Type::Unknown(unknown) if !self.unknowns.solving.contains(unknown) => {
                Some(self.solve_one(*unknown))
            }
            _ => None,
        })
    }

    fn solve_one(&mut self, unknown: UnknownId) -> Type {
        if let Some(value) = self.unknowns.value(unknown) {
            return value.clone();
        }
        let mut value = Type::plain(Symbols::OBJECT);
        self.unknowns.solving.push(unknown);
        self.with_effort(|checker| {
            value = checker.best_value(unknown);
            true
        });
        self.unknowns.solving.pop();
        // Solving the others may have settled this one.
        if let Some(value) = self.unknowns.value(unknown) {
            return value.clone();
        }
        if is_oversized(&value) {
            self.unknowns.has_given_up = true;
            value = Type::plain(Symbols::OBJECT);
        }
        if !self.attempt(|checker| checker.add_bound(unknown, Bound::Equal, &value)) {
            self.unknowns.push(unknown, Bound::Equal, value.clone());
        }
        value
    }

    fn best_value(&mut self, unknown: UnknownId) -> Type {
        if let Some(equal) = self.solved_bounds(unknown, Bound::Equal).into_iter().next() {
            return equal;
        }
        let lower = self.solved_bounds(unknown, Bound::Lower);
        if !lower.is_empty() {
            return self.common_supertype(&lower);
        }
        let upper = self.solved_bounds(unknown, Bound::Upper);
        self.common_subtype(&upper)
    }

    /// An unknown that is itself a bound has passed its own bounds on, and is needed only where it
    /// can narrow this one. A bound that mentions the unknown being solved is erased.
    fn solved_bounds(&mut self, unknown: UnknownId, bound: Bound) -> Vec<Type> {
        let types: Vec<_> = self.unknowns.of(unknown, bound).cloned().collect();
        let mut solved = Vec::new();
        for ty in types {
            if matches!(ty, Type::Unknown(other) if bound != Bound::Upper || !self.has_candidate(other))
            {
                continue;
            }
            let ty = self.solve(&ty);
            solved.push(if ty.is_known() { ty } else { self.symbols.erasure(&ty) });
        }
        solved
    }
}
