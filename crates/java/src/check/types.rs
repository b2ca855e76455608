//! Java's types.

use std::rc::Rc;

pub(crate) use crate::syntax::tree::Primitive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ClassId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TypeVariableId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UnknownId(pub(crate) u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Type {
    Primitive(Primitive),
    Void,
    Null,
    /// A generic class with no arguments is raw.
    Class(ClassId, Rc<[Type]>),
    Array(Rc<Type>),
    /// A type parameter, a captured wildcard, or an intersection, which is all its bounds at once.
    Variable(TypeVariableId),
    /// `? extends T`. A bare `?` extends `Object`.
    Extends(Rc<Type>),
    /// `? super T`.
    Super(Rc<Type>),
    /// A type argument that is being inferred. It is always a reference type.
    Unknown(UnknownId),
    /// The type of what has had its error reported already.
    Faulty,
}

impl Type {
    pub(crate) const BOOLEAN: Type = Type::Primitive(Primitive::Boolean);
    pub(crate) const INT: Type = Type::Primitive(Primitive::Int);

    /// A class without type arguments.
    pub(crate) fn plain(class: ClassId) -> Type {
        Type::Class(class, Rc::default())
    }

    pub(crate) fn array(self) -> Type {
        Type::Array(Rc::new(self))
    }

    pub(crate) fn primitive(&self) -> Option<Primitive> {
        match self {
            Type::Primitive(primitive) => Some(*primitive),
            _ => None,
        }
    }

    pub(crate) fn class(&self) -> Option<ClassId> {
        match self {
            Type::Class(class, _) => Some(*class),
            _ => None,
        }
    }

    pub(crate) fn element(&self) -> Option<&Type> {
        match self {
            Type::Array(element) => Some(element),
            _ => None,
        }
    }

    pub(crate) fn is_reference(&self) -> bool {
        !matches!(self, Type::Primitive(_) | Type::Void)
    }

    pub(super) fn is_wildcard(&self) -> bool {
        matches!(self, Type::Extends(_) | Type::Super(_))
    }

    pub(super) fn arguments(&self) -> &[Type] {
        match self {
            Type::Class(_, arguments) => arguments,
            _ => &[],
        }
    }

    /// Whether it, or any type inside it, passes the test.
    pub(super) fn mentions(&self, test: &impl Fn(&Type) -> bool) -> bool {
        test(self)
            || match self {
                Type::Class(_, arguments) => arguments.iter().any(|ty| ty.mentions(test)),
                Type::Array(ty) | Type::Extends(ty) | Type::Super(ty) => ty.mentions(test),
                _ => false,
            }
    }

    /// A copy in which each part that `replace` knows has been replaced.
    pub(super) fn map(&self, replace: &mut impl FnMut(&Type) -> Option<Type>) -> Type {
        replace(self).unwrap_or_else(|| match self {
            Type::Class(class, arguments) if !arguments.is_empty() => {
                Type::Class(*class, arguments.iter().map(|ty| ty.map(replace)).collect())
            }
            Type::Array(element) => element.map(replace).array(),
            Type::Extends(bound) => match bound.map(replace) {
                wildcard if wildcard.is_wildcard() => wildcard,
                bound => Type::Extends(Rc::new(bound)),
            },
            Type::Super(bound) => match bound.map(replace) {
                wildcard if wildcard.is_wildcard() => wildcard,
                bound => Type::Super(Rc::new(bound)),
            },
            _ => self.clone(),
        })
    }

    pub(super) fn substitute(&self, variables: &[TypeVariableId], values: &[Type]) -> Type {
        self.map(&mut |ty| match ty {
            Type::Variable(id) => values.get(variables.iter().position(|own| own == id)?).cloned(),
            _ => None,
        })
    }
}
