//! The nearest type above, or below, several others.

use std::rc::Rc;

use crate::check::Checker;
use crate::check::symbols::{Symbols, TypeVariable};
use crate::check::types::{ClassId, Type};

impl Checker {
    /// The least upper bound of reference types.
    pub(in crate::check) fn common_supertype(&mut self, types: &[Type]) -> Type {
        self.supertype_of_all(types, true)
    }

    /// The true answer can be infinite, so only the outermost type arguments get bounds.
    fn supertype_of_all(&mut self, all: &[Type], bounds_arguments: bool) -> Type {
        let mut types = Vec::new();
        for ty in all {
            if *ty != Type::Null && !types.contains(ty) {
                types.push(ty.clone());
            }
        }
        let Some(first) = types.first() else { return Type::Null };
        if let Some(top) = types.iter().find(|top| types.iter().all(|ty| self.is_subtype(ty, top)))
        {
            return top.clone();
        }
        let elements: Option<Vec<_>> =
            types.iter().map(|ty| ty.element().filter(|ty| ty.is_reference()).cloned()).collect();
        if let Some(elements) = elements {
            return self.supertype_of_all(&elements, bounds_arguments).array();
        }
        let mut shared = self.ancestors_of(first);
        shared.retain(|&class| types.iter().all(|ty| self.as_super(ty, class).is_some()));
        let has_lower = |class: ClassId| {
            shared.iter().any(|&other| other != class && self.symbols.is_subclass(other, class))
        };
        let nearest: Vec<_> = shared.iter().copied().filter(|&class| !has_lower(class)).collect();
        let parts =
            nearest.into_iter().map(|class| self.merge_arguments(class, &types, bounds_arguments));
        let parts = parts.collect();
        self.intersection(parts)
    }

    fn merge_arguments(&mut self, class: ClassId, types: &[Type], bounds_arguments: bool) -> Type {
        let views: Vec<_> = types.iter().filter_map(|ty| self.as_super(ty, class)).collect();
        if views.iter().any(|view| view.arguments().is_empty()) {
            return Type::plain(class);
        }
        let merge = |index: usize| {
            let arguments: Vec<_> =
                views.iter().map(|view| view.arguments()[index].clone()).collect();
            if arguments.iter().all(|argument| *argument == arguments[0]) {
                arguments[0].clone()
            } else if bounds_arguments && !arguments.iter().any(Type::is_wildcard) {
                Type::Extends(Rc::new(self.supertype_of_all(&arguments, false)))
            } else {
                Type::any()
            }
        };
        Type::Class(class, (0..views[0].arguments().len()).map(merge).collect())
    }

    /// The greatest lower bound of reference types.
    pub(super) fn common_subtype(&mut self, types: &[Type]) -> Type {
        let mut lowest: Vec<Type> = Vec::new();
        for ty in types {
            if !lowest.iter().any(|kept| self.is_subtype(kept, ty)) {
                lowest.retain(|kept| !self.is_subtype(ty, kept));
                lowest.push(ty.clone());
            }
        }
        lowest.sort_by_key(|ty| ty.class().is_some_and(|class| self.symbols[class].is_interface()));
        self.intersection(lowest)
    }

    fn intersection(&mut self, mut parts: Vec<Type>) -> Type {
        if parts.len() < 2 {
            return parts.pop().unwrap_or(Type::plain(Symbols::OBJECT));
        }
        let variable = TypeVariable::new(self.symbols.describe(&parts[0]).into(), parts);
        Type::Variable(
            self.symbols.add_type_variable(TypeVariable { is_intersection: true, ..variable }),
        )
    }

    /// Every class whose members a value of this type has, nearest first.
    pub(in crate::check) fn ancestors_of(&self, ty: &Type) -> Vec<ClassId> {
        match ty {
            Type::Class(class, _) => self.symbols.ancestors(*class),
            Type::Array(_) => vec![Symbols::OBJECT],
            Type::Variable(variable) => {
                let mut classes = Vec::new();
                for class in
                    self.symbols[*variable].bounds.iter().flat_map(|bound| self.ancestors_of(bound))
                {
                    if !classes.contains(&class) {
                        classes.push(class);
                    }
                }
                classes
            }
            _ => Vec::new(),
        }
    }
}
