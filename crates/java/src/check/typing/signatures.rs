//! A method's types as one call sees them.

use crate::check::Checker;
use crate::check::symbols::{MethodId, MethodKind, Symbols};
use crate::check::types::{Type, TypeVariableId};

/// A method that a call might mean.
#[derive(Clone)]
pub(in crate::check) struct Candidate {
    pub(in crate::check) method: MethodId,
    /// The type that has the method. For a constructor, the type being made.
    pub(in crate::check) owner: Type,
    /// Whether the owner's own type arguments are to be inferred, as for `<>`.
    pub(in crate::check) is_diamond: bool,
}

impl Candidate {
    pub(in crate::check) fn new(method: MethodId, owner: Type) -> Self {
        Self { method, owner, is_diamond: false }
    }
}

/// Its types may mention unknowns.
pub(in crate::check) struct Signature {
    pub(in crate::check) method: MethodId,
    pub(in crate::check) parameters: Vec<Type>,
    pub(in crate::check) result: Type,
    pub(in crate::check) throws: Vec<Type>,
}

impl Checker {
    /// With the method's own type variables left as they are.
    pub(in crate::check) fn parameters_of(&self, candidate: &Candidate) -> Vec<Type> {
        let method = &self.symbols[candidate.method];
        if method.is_static || candidate.is_diamond {
            return method.parameters.clone();
        }
        method.parameters.iter().map(|ty| self.member_type(&candidate.owner, ty)).collect()
    }

    /// Puts the given type arguments, or else new unknowns, in place of the type variables.
    pub(in crate::check) fn instantiate(
        &mut self,
        candidate: &Candidate,
        given: &[Type],
    ) -> Signature {
        let Candidate { method: id, owner, is_diamond } = candidate;
        let method = &self.symbols[*id];
        let class = owner.class().unwrap_or(Symbols::OBJECT);
        let is_raw = !method.is_static && !is_diamond && self.is_raw(owner);
        let mut variables = Vec::<TypeVariableId>::new();
        let mut values = Vec::new();
        if !method.is_static && !is_raw {
            variables.extend(&self.symbols[class].type_parameters);
            values.extend_from_slice(owner.arguments());
        }
        let of_class = variables.len();
        if !is_raw {
            variables.extend(&method.type_parameters);
            if given.len() == method.type_parameters.len() && !is_diamond {
                values.extend_from_slice(given);
            }
        }
        let known = values.len();
        values.resize_with(variables.len(), || self.unknowns.fresh());
        for (&variable, unknown) in variables.iter().zip(&values).skip(known) {
            for bound in self.symbols[variable].bounds.clone() {
                self.is_subtype(unknown, &bound.substitute(&variables, &values));
            }
        }
        let method = &self.symbols[*id];
        let seen = |ty: &Type| {
            if is_raw { self.symbols.erasure(ty) } else { ty.substitute(&variables, &values) }
        };
        let result = match method.kind {
            MethodKind::Constructor => Type::Class(class, values[..of_class].into()),
            _ => seen(&method.result),
        };
        Signature {
            method: *id,
            parameters: method.parameters.iter().map(seen).collect(),
            result,
            throws: method.throws.iter().map(seen).collect(),
        }
    }

    /// The one abstract method of an interface, if a lambda can stand for it. Wildcards give way
    /// to their bounds, so the interface that the lambda implements comes with it.
    pub(in crate::check) fn function_type(&mut self, ty: &Type) -> Option<(Type, Signature)> {
        let class = ty.class().filter(|&class| {
            self.symbols[class].is_interface() && !self.symbols[class].is_sealed
        })?;
        let [method] = self.abstract_methods(class)[..] else { return None };
        let parameters = self.symbols[class].type_parameters.iter();
        let ground = |(argument, &parameter): (&Type, _)| match argument {
            _ if *argument == Type::any() => self.symbols.erasure(&Type::Variable(parameter)),
            Type::Extends(bound) | Type::Super(bound) => Type::clone(bound),
            _ => argument.clone(),
        };
        let interface =
            Type::Class(class, ty.arguments().iter().zip(parameters).map(ground).collect());
        let owner = self.as_super(&interface, self.symbols[method].class)?;
        Some((interface, self.instantiate(&Candidate::new(method, owner), &[])))
    }
}
