//! What a program declares.

use std::ops::{Index, IndexMut};

use super::types::{ClassId, Type, TypeVariableId};
use crate::source::Span;
use crate::syntax::tree::Name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct MethodId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FieldId(pub(crate) u32);

/// Unique in the whole program, so that a lambda or a local class can name a variable outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct LocalId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    Private,
    Package,
    Protected,
    Public,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClassKind {
    Class,
    Interface,
    Enum,
    Record,
    /// Made for a lambda or a method reference. It has one method, and no constructor.
    Lambda,
}

#[derive(Debug)]
pub(crate) struct Class {
    /// Empty for an anonymous class or a lambda.
    pub(crate) name: Name,
    /// What `getName` gives: `java.util.Map$Entry`, `Main$1`.
    pub(crate) binary_name: Name,
    pub(crate) package: Name,
    pub(crate) span: Span,
    pub(crate) kind: ClassKind,
    pub(crate) access: Access,
    pub(crate) is_abstract: bool,
    pub(crate) is_final: bool,
    pub(crate) is_sealed: bool,
    /// The class in whose text it stands.
    pub(crate) enclosing: Option<ClassId>,
    /// Whether each object holds an object of `enclosing`.
    pub(crate) has_outer: bool,
    /// Whether it stands anywhere inside a body, and so may use that body's variables.
    pub(crate) is_local: bool,
    /// An inner class starts with those of the class around it, so that the `Node` of one list
    /// is not the `Node` of another.
    pub(crate) type_parameters: Vec<TypeVariableId>,
    pub(crate) outer_type_parameters: usize,
    /// None for `Object`. An interface has `Object`.
    pub(crate) superclass: Option<Type>,
    pub(crate) interfaces: Vec<Type>,
    pub(crate) classes: Vec<ClassId>,
    /// The rest is filled in by `Checker::declare_members`. An enum's constants come first.
    pub(crate) fields: Vec<FieldId>,
    /// Constructors too, but not the two initializers.
    pub(crate) methods: Vec<MethodId>,
    /// Gives static fields their values. A constant needs no code, and has none here.
    pub(crate) static_initializer: Option<MethodId>,
    /// Gives fields their values. Each constructor that calls `super` calls this next.
    pub(crate) instance_initializer: Option<MethodId>,
}

impl Class {
    /// A top-level class with no modifiers, supertypes or members.
    pub(super) fn new(name: Name, package: Name, span: Span, kind: ClassKind) -> Self {
        Self {
            binary_name: qualified(&package, &name).into(),
            name,
            package,
            span,
            kind,
            access: Access::Package,
            is_abstract: false,
            is_final: false,
            is_sealed: false,
            enclosing: None,
            has_outer: false,
            is_local: false,
            type_parameters: Vec::new(),
            outer_type_parameters: 0,
            superclass: None,
            interfaces: Vec::new(),
            classes: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            static_initializer: None,
            instance_initializer: None,
        }
    }

    pub(crate) fn is_interface(&self) -> bool {
        self.kind == ClassKind::Interface
    }

    /// Whether a class that is declared elsewhere may extend it.
    pub(crate) fn is_extensible(&self) -> bool {
        !self.is_final && self.kind != ClassKind::Enum
    }

    pub(crate) fn supertypes(&self) -> impl Iterator<Item = &Type> {
        self.superclass.iter().chain(&self.interfaces)
    }
}

pub(super) fn qualified(package: &str, name: &str) -> String {
    if package.is_empty() { name.to_owned() } else { format!("{package}.{name}") }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MethodKind {
    Ordinary,
    /// Named `<init>`.
    Constructor,
    /// Named `<clinit>` if it is static, and `<init>` if not.
    Initializer,
    Lambda,
}

#[derive(Debug)]
pub(crate) struct Method {
    pub(crate) name: Name,
    pub(crate) class: ClassId,
    /// Its name, which is implied where the compiler wrote the method.
    pub(crate) span: Span,
    pub(crate) kind: MethodKind,
    pub(crate) access: Access,
    pub(crate) is_static: bool,
    pub(crate) is_abstract: bool,
    pub(crate) is_final: bool,
    pub(crate) is_native: bool,
    pub(crate) is_varargs: bool,
    pub(crate) type_parameters: Vec<TypeVariableId>,
    pub(crate) parameters: Vec<Type>,
    pub(crate) result: Type,
    /// For a lambda, what its interface's method may throw.
    pub(crate) throws: Vec<Type>,
}

impl Method {
    pub(crate) const CONSTRUCTOR: &str = "<init>";

    /// A public instance method that takes and gives nothing.
    pub(super) fn new(name: Name, class: ClassId, span: Span, kind: MethodKind) -> Self {
        Self {
            name,
            class,
            span,
            kind,
            access: Access::Public,
            is_static: false,
            is_abstract: false,
            is_final: false,
            is_native: false,
            is_varargs: false,
            type_parameters: Vec::new(),
            parameters: Vec::new(),
            result: Type::Void,
            throws: Vec::new(),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Field {
    pub(crate) name: Name,
    pub(crate) class: ClassId,
    pub(crate) span: Span,
    pub(crate) ty: Type,
    pub(crate) access: Access,
    pub(crate) is_static: bool,
    pub(crate) is_final: bool,
    /// Whether its declaration gives it a value.
    pub(crate) has_value: bool,
    pub(crate) is_enum_constant: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LocalKind {
    Declared,
    Parameter,
    /// The exception of a `catch`.
    Caught,
    /// Bound by a pattern. It lives to the end of the block that holds its statement.
    Binding,
    /// Made by the compiler, and never shown.
    Temporary,
}

#[derive(Debug)]
pub(crate) struct Local {
    pub(crate) name: Name,
    pub(crate) method: MethodId,
    pub(crate) span: Span,
    pub(crate) ty: Type,
    pub(crate) kind: LocalKind,
    pub(crate) is_final: bool,
}

#[derive(Debug)]
pub(crate) struct TypeVariable {
    pub(crate) name: Name,
    /// Never empty. The first gives the erasure.
    pub(crate) bounds: Vec<Type>,
    /// Only a captured `? super T` has one.
    pub(crate) lower_bound: Option<Type>,
    /// The wildcard that it stands for.
    pub(crate) captured: Option<Type>,
    pub(crate) is_intersection: bool,
}

impl TypeVariable {
    pub(super) fn new(name: Name, bounds: Vec<Type>) -> Self {
        Self { name, bounds, lower_bound: None, captured: None, is_intersection: false }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Symbols {
    pub(crate) classes: Vec<Class>,
    pub(crate) methods: Vec<Method>,
    pub(crate) fields: Vec<Field>,
    pub(crate) locals: Vec<Local>,
    pub(crate) type_variables: Vec<TypeVariable>,
}

macro_rules! table {
    ($table:ident, $add:ident, $id:ident, $symbol:ty) => {
        impl Symbols {
            pub(super) fn $add(&mut self, symbol: $symbol) -> $id {
                self.$table.push(symbol);
                $id(self.$table.len() as u32 - 1)
            }
        }

        impl Index<$id> for Symbols {
            type Output = $symbol;

            fn index(&self, id: $id) -> &$symbol {
                &self.$table[id.0 as usize]
            }
        }

        impl IndexMut<$id> for Symbols {
            fn index_mut(&mut self, id: $id) -> &mut $symbol {
                &mut self.$table[id.0 as usize]
            }
        }
    };
}

table!(classes, add_class, ClassId, Class);
table!(methods, add_method, MethodId, Method);
table!(fields, add_field, FieldId, Field);
table!(locals, add_local, LocalId, Local);
table!(type_variables, add_type_variable, TypeVariableId, TypeVariable);

impl Symbols {
    /// The first class to be loaded.
    pub(crate) const OBJECT: ClassId = ClassId(0);

    /// The type of `this` inside a class.
    pub(crate) fn own_type(&self, class: ClassId) -> Type {
        let parameters = self[class].type_parameters.iter();
        Type::Class(class, parameters.map(|&variable| Type::Variable(variable)).collect())
    }

    /// The class itself, and then each class around it.
    pub(crate) fn outwards(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| self[class].enclosing)
    }

    /// What is left of a type when the program runs: a primitive, a plain class or an array.
    pub(crate) fn erasure(&self, ty: &Type) -> Type {
        match ty {
            Type::Class(class, _) => Type::plain(*class),
            Type::Array(element) => self.erasure(element).array(),
            Type::Variable(variable) => self.erasure(&self[*variable].bounds[0]),
            Type::Extends(bound) => self.erasure(bound),
            Type::Super(_) | Type::Unknown(_) => Type::plain(Self::OBJECT),
            Type::Primitive(_) | Type::Void | Type::Null | Type::Faulty => ty.clone(),
        }
    }

    /// The class itself, its superclasses in order, and then all its interfaces, each once.
    pub(crate) fn ancestors(&self, class: ClassId) -> Vec<ClassId> {
        let parent = |&class: &ClassId| self[class].superclass.as_ref()?.class();
        let mut ancestors: Vec<_> = std::iter::successors(Some(class), parent).collect();
        let mut next = 0;
        while let Some(&class) = ancestors.get(next) {
            for interface in self[class].interfaces.iter().filter_map(Type::class) {
                if !ancestors.contains(&interface) {
                    ancestors.push(interface);
                }
            }
            next += 1;
        }
        ancestors
    }

    pub(crate) fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> bool {
        class == ancestor || ancestor == Self::OBJECT || self.ancestors(class).contains(&ancestor)
    }

    /// Whether a type erases to the class of this binary name, or to a subclass of it.
    pub(crate) fn is_a(&self, ty: &Type, binary_name: &str) -> bool {
        self.erasure(ty).class().is_some_and(|class| {
            self.ancestors(class).iter().any(|&class| &*self[class].binary_name == binary_name)
        })
    }

    /// A type as a message shows it: `List<String>`.
    pub(crate) fn describe(&self, ty: &Type) -> String {
        match ty {
            Type::Primitive(primitive) => primitive.keyword().to_owned(),
            Type::Void => "void".to_owned(),
            Type::Null => "null".to_owned(),
            Type::Class(class, _) if self[*class].name.is_empty() => {
                let named = self[*class].interfaces.first().or(self[*class].superclass.as_ref());
                named.map(|ty| self.describe(ty)).unwrap_or_default()
            }
            Type::Class(class, arguments) => {
                let Class { name, outer_type_parameters, .. } = &self[*class];
                match arguments.get(*outer_type_parameters..) {
                    None | Some([]) => name.to_string(),
                    Some(own) => format!("{name}<{}>", self.describe_all(own)),
                }
            }
            Type::Array(element) => format!("{}[]", self.describe(element)),
            Type::Variable(variable) => self[*variable].name.to_string(),
            Type::Extends(bound) if bound.class() == Some(Self::OBJECT) => "?".to_owned(),
            Type::Extends(bound) => format!("? extends {}", self.describe(bound)),
            Type::Super(bound) => format!("? super {}", self.describe(bound)),
            Type::Unknown(_) | Type::Faulty => "?".to_owned(),
        }
    }

    pub(crate) fn describe_all(&self, types: &[Type]) -> String {
        types.iter().map(|ty| self.describe(ty)).collect::<Vec<_>>().join(", ")
    }

    /// A method as a message shows it: `red(int, int, int)`.
    pub(crate) fn signature(&self, method: MethodId) -> String {
        let Method { name, class, kind, parameters, .. } = &self[method];
        let name = if *kind == MethodKind::Constructor { &self[*class].name } else { name };
        format!("{name}({})", self.describe_all(parameters))
    }
}
