//! Subtyping. A question about a type that is being inferred records what the answer depends on.

use std::cell::Cell;

use super::inference::Bound;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::symbols::{Symbols, TypeVariable};
use crate::check::types::{ClassId, Type};
use crate::source::{MAX_NESTING, Span};

impl Checker {
    pub(in crate::check) fn is_subtype(&mut self, sub: &Type, sup: &Type) -> bool {
        sub == sup || self.with_effort(|checker| checker.is_proper_subtype(sub, sup))
    }

    fn is_proper_subtype(&mut self, sub: &Type, sup: &Type) -> bool {
        match (sub, sup) {
            (Type::Faulty, _) | (_, Type::Faulty) => true,
            _ if !sub.is_reference() || !sup.is_reference() => false,
            (Type::Null, _) | (_, Type::Class(Symbols::OBJECT, _)) => true,
            (Type::Unknown(unknown), _) => self.add_bound(*unknown, Bound::Upper, sup),
            (_, Type::Unknown(unknown)) => self.add_bound(*unknown, Bound::Lower, sub),
            (_, Type::Variable(variable)) => {
                let TypeVariable { bounds, lower_bound, is_intersection, .. } =
                    &self.symbols[*variable];
                let bounds = bounds.clone();
                let lower_bound = lower_bound.clone();
                if *is_intersection {
                    return bounds.iter().all(|bound| self.is_subtype(sub, bound));
                }
                self.has_bound_below(sub, sup)
                    || lower_bound.is_some_and(|lower| self.is_subtype(sub, &lower))
            }
            (Type::Variable(_), _) => self.has_bound_below(sub, sup),
            (Type::Array(sub), Type::Array(sup)) => self.is_subtype(sub, sup),
            (_, Type::Class(class, wanted)) => {
                let sub = if wanted.iter().any(Type::is_wildcard) {
                    self.capture(sub)
                } else {
                    sub.clone()
                };
                let Some(found) = self.as_super(&sub, *class) else { return false };
                wanted.is_empty()
                    || (found.arguments().len() == wanted.len()
                        && wanted
                            .iter()
                            .zip(found.arguments())
                            .all(|(wanted, found)| self.contains(wanted, found)))
            }
            _ => false,
        }
    }

    fn has_bound_below(&mut self, sub: &Type, sup: &Type) -> bool {
        let Type::Variable(variable) = sub else { return false };
        let bounds = self.symbols[*variable].bounds.clone();
        bounds.iter().any(|bound| self.attempt(|checker| checker.is_subtype(bound, sup)))
    }

    /// Whether a type argument stands for all that another does.
    fn contains(&mut self, outer: &Type, inner: &Type) -> bool {
        match (outer, inner) {
            (Type::Extends(outer), Type::Extends(inner)) => self.is_subtype(inner, outer),
            (Type::Extends(outer), Type::Super(_)) => {
                self.is_subtype(&Type::plain(Symbols::OBJECT), outer)
            }
            (Type::Extends(outer), _) => self.is_subtype(inner, outer),
            (Type::Super(outer), Type::Super(inner)) => self.is_subtype(outer, inner),
            (Type::Super(_), Type::Extends(_)) => false,
            (Type::Super(outer), _) => self.is_subtype(outer, inner),
            _ => self.is_same_type(outer, inner),
        }
    }

    pub(in crate::check) fn is_same_type(&mut self, one: &Type, other: &Type) -> bool {
        one == other
            || self.with_effort(|checker| match (one, other) {
                (Type::Faulty, _) | (_, Type::Faulty) => true,
                (Type::Unknown(unknown), ty) | (ty, Type::Unknown(unknown)) => {
                    ty.is_reference()
                        && !ty.is_wildcard()
                        && checker.add_bound(*unknown, Bound::Equal, ty)
                }
                (Type::Class(one, ones), Type::Class(other, others)) => {
                    one == other
                        && ones.len() == others.len()
                        && ones
                            .iter()
                            .zip(others.iter())
                            .all(|(one, other)| checker.is_same_type(one, other))
                }
                (Type::Array(one), Type::Array(other))
                | (Type::Extends(one), Type::Extends(other))
                | (Type::Super(one), Type::Super(other)) => checker.is_same_type(one, other),
                _ => false,
            })
    }

    /// Subtyping, but a raw type also passes for any of its parameterised forms.
    pub(in crate::check) fn is_unchecked_subtype(&mut self, sub: &Type, sup: &Type) -> bool {
        match (sub, sup) {
            (Type::Array(sub), Type::Array(sup)) => self.is_unchecked_subtype(sub, sup),
            (_, Type::Class(class, _))
                if self.as_super(sub, *class).is_some_and(|found| self.is_raw(&found)) =>
            {
                true
            }
            _ => self.is_subtype(sub, sup),
        }
    }

    pub(in crate::check) fn is_raw(&self, ty: &Type) -> bool {
        matches!(ty, Type::Class(class, arguments)
            if arguments.is_empty() && !self.symbols[*class].type_parameters.is_empty())
    }

    /// A type seen as one of its ancestors: `ArrayList<String>` as a `List` is `List<String>`.
    pub(in crate::check) fn as_super(&self, ty: &Type, ancestor: ClassId) -> Option<Type> {
        match ty {
            Type::Class(class, _) if *class == ancestor => Some(ty.clone()),
            Type::Class(class, _) => {
                let leads_there = |parent: &&Type| {
                    parent.class().is_some_and(|parent| self.symbols.is_subclass(parent, ancestor))
                };
                let parent =
                    self.member_type(ty, self.symbols[*class].supertypes().find(leads_there)?);
                // A chain of supertypes could otherwise double a type at each link.
                let parent =
                    if is_oversized(&parent) { self.symbols.erasure(&parent) } else { parent };
                self.as_super(&parent, ancestor)
            }
            Type::Variable(variable) => self.symbols[*variable]
                .bounds
                .iter()
                .find_map(|bound| self.as_super(bound, ancestor)),
            Type::Array(_) => {
                let name = &*self.symbols[ancestor].binary_name;
                matches!(name, "java.lang.Object" | "java.lang.Cloneable" | "java.io.Serializable")
                    .then(|| Type::plain(ancestor))
            }
            _ => None,
        }
    }

    /// A type from the declaration of a class, as it is for one type of that class.
    pub(in crate::check) fn member_type(&self, owner: &Type, declared: &Type) -> Type {
        match owner {
            _ if self.is_raw(owner) => self.symbols.erasure(declared),
            Type::Class(class, arguments) if !arguments.is_empty() => {
                declared.substitute(&self.symbols[*class].type_parameters, arguments)
            }
            _ => declared.clone(),
        }
    }

    pub(in crate::check) fn erase_alike(&self, ones: &[Type], others: &[Type]) -> bool {
        let erase = |ty| self.symbols.erasure(ty);
        ones.len() == others.len() && ones.iter().map(erase).eq(others.iter().map(erase))
    }

    /// The type of an expression that reads a variable or a result of this type.
    pub(in crate::check) fn value_type(&mut self, ty: &Type, span: Span) -> Checked<Type> {
        if *ty == Type::Faulty {
            return self.abandon(span);
        }
        self.limit(size(ty), MAX_NESTING, span, "parts to the type of this")?;
        Ok(self.capture(ty))
    }

    /// Names each wildcard, as a variable with the wildcard's bounds.
    pub(in crate::check) fn capture(&mut self, ty: &Type) -> Type {
        let Type::Class(class, arguments) = ty else { return ty.clone() };
        if !arguments.iter().any(Type::is_wildcard) {
            return ty.clone();
        }
        let object = Type::plain(Symbols::OBJECT);
        let capture = |argument: &Type| {
            let (upper, lower_bound) = match argument {
                Type::Extends(bound) => (Type::clone(bound), None),
                Type::Super(bound) => (object.clone(), Some(Type::clone(bound))),
                _ => return argument.clone(),
            };
            let variable = TypeVariable::new(self.symbols.describe(argument).into(), vec![upper]);
            let variable =
                TypeVariable { lower_bound, captured: Some(argument.clone()), ..variable };
            Type::Variable(self.symbols.add_type_variable(variable))
        };
        let captured: Vec<_> = arguments.iter().map(capture).collect();
        let parameters = self.symbols[*class].type_parameters.clone();
        for ((argument, captured_as), &parameter) in
            arguments.iter().zip(&captured).zip(&parameters)
        {
            let (true, Type::Variable(variable)) = (argument.is_wildcard(), captured_as) else {
                continue;
            };
            let declared = self.symbols[parameter].bounds.iter().filter(|bound| **bound != object);
            let declared: Vec<_> =
                declared.map(|bound| bound.substitute(&parameters, &captured)).collect();
            let bounds = &mut self.symbols[*variable].bounds;
            if !declared.is_empty() {
                bounds.retain(|bound| *bound != object);
            }
            bounds.extend(declared);
        }
        Type::Class(*class, captured.into())
    }

    /// The type that `var` gives to a value: captured wildcards are wildcards again.
    pub(in crate::check) fn uncaptured(&self, ty: &Type) -> Type {
        let wildcard = |ty: &Type| match ty {
            Type::Variable(variable) => self.symbols[*variable].captured.clone(),
            _ => None,
        };
        match ty {
            Type::Variable(variable) if wildcard(ty).is_some() => {
                self.symbols[*variable].bounds[0].clone()
            }
            Type::Class(class, arguments) => {
                let arguments =
                    arguments.iter().map(|ty| wildcard(ty).unwrap_or_else(|| ty.clone()));
                Type::Class(*class, arguments.collect())
            }
            _ => ty.clone(),
        }
    }

    /// Whether some object could be of both types.
    pub(in crate::check) fn is_castable(&mut self, from: &Type, to: &Type) -> bool {
        match (self.symbols.erasure(from), self.symbols.erasure(to)) {
            (Type::Array(from), Type::Array(to)) if from.is_reference() && to.is_reference() => {
                self.is_castable(&from, &to)
            }
            (Type::Class(one, _), Type::Class(other, _)) => {
                let may_implement = |interface: ClassId, class: ClassId| {
                    self.symbols[interface].is_interface() && self.symbols[class].is_extensible()
                };
                match (self.as_super(from, other), self.as_super(to, one)) {
                    (Some(seen), _) => !self.are_distinct(&seen, to),
                    (_, Some(seen)) => !self.are_distinct(&seen, from),
                    _ => may_implement(one, other) || may_implement(other, one),
                }
            }
            (from, to) => self.is_subtype(&from, &to) || self.is_subtype(&to, &from),
        }
    }

    /// Whether two types of one class differ in an argument that is wholly known.
    fn are_distinct(&self, one: &Type, other: &Type) -> bool {
        let is_known = |ty: &Type| {
            !ty.mentions(&|part| {
                !matches!(part, Type::Class(..) | Type::Array(_) | Type::Primitive(_))
            })
        };
        let mut pairs = one.arguments().iter().zip(other.arguments());
        pairs.any(|(one, other)| one != other && is_known(one) && is_known(other))
    }
}

/// How many parts a type has, counted no further than just past the limit.
fn size(ty: &Type) -> usize {
    let count = Cell::new(0);
    ty.mentions(&|_| count.replace(count.get() + 1) >= MAX_NESTING);
    count.get()
}

pub(super) fn is_oversized(ty: &Type) -> bool {
    size(ty) > MAX_NESTING
}
