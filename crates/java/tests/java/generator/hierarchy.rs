//! Which type extends which, and so which methods a new one must, may and may not declare.

/// Every type has the methods `m0` to `m3`. Each calls only those before it, so that all end.
pub(super) const METHODS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Declared {
    No,
    Abstract,
    Concrete,
    Final,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Interface,
    Class,
    AbstractClass,
    Enum,
    Record,
}

/// Supertypes are places in the [`Hierarchy`].
#[derive(Clone)]
pub(super) struct Type {
    pub(super) name: String,
    pub(super) kind: Kind,
    pub(super) is_anonymous: bool,
    pub(super) superclass: Option<usize>,
    pub(super) interfaces: Vec<usize>,
    pub(super) methods: [Declared; METHODS],
}

impl Type {
    pub(super) fn new(name: &str, kind: Kind, superclass: Option<usize>) -> Self {
        let methods = [Declared::No; METHODS];
        Self {
            name: name.to_owned(),
            kind,
            is_anonymous: false,
            superclass,
            interfaces: Vec::new(),
            methods,
        }
    }
}

#[derive(Default)]
pub(super) struct Hierarchy {
    pub(super) types: Vec<Type>,
}

impl Hierarchy {
    pub(super) fn of_kinds(&self, kinds: &[Kind]) -> Vec<usize> {
        (0..self.types.len()).filter(|&at| kinds.contains(&self.types[at].kind)).collect()
    }

    /// Its superclasses in order, and its interfaces, each once.
    pub(super) fn ancestors(&self, ty: &Type) -> Vec<usize> {
        let mut ancestors = Vec::new();
        for &parent in ty.superclass.iter().chain(&ty.interfaces) {
            for ancestor in [parent].into_iter().chain(self.ancestors(&self.types[parent])) {
                if !ancestors.contains(&ancestor) {
                    ancestors.push(ancestor);
                }
            }
        }
        ancestors
    }

    /// The declarations that a type inherits: one from a class, or any number from interfaces.
    pub(super) fn inherited(&self, ty: &Type, method: usize) -> Vec<usize> {
        let mut owners = self.ancestors(ty);
        owners.retain(|&owner| self.types[owner].methods[method] != Declared::No);
        if let Some(&class) = owners.iter().find(|&&it| self.types[it].kind != Kind::Interface) {
            return vec![class];
        }
        let is_overridden = |owner| owners.iter().any(|&other| self.extends(other, owner));
        owners.iter().copied().filter(|&owner| !is_overridden(owner)).collect()
    }

    /// The type whose body runs for a method of this one, if there is exactly one.
    pub(super) fn implementer(&self, at: usize, method: usize) -> Option<usize> {
        let owners = match self.types[at].methods[method] {
            Declared::No => self.inherited(&self.types[at], method),
            _ => vec![at],
        };
        let [owner] = owners[..] else { return None };
        (self.types[owner].methods[method] != Declared::Abstract).then_some(owner)
    }

    /// What may stand before `.m0(x)` to call an inherited body: `super`, `Face1.super`.
    pub(super) fn supers(&self, ty: &Type, method: usize) -> Vec<String> {
        let mut supers = Vec::new();
        if ty.superclass.is_some_and(|parent| self.implementer(parent, method).is_some()) {
            supers.push("super".to_owned());
        }
        if ty.is_anonymous {
            return supers;
        }
        let inherited = self.inherited(ty, method);
        for &interface in &ty.interfaces {
            let mut parents = ty.superclass.iter().chain(&ty.interfaces);
            let is_redundant = parents.any(|&parent| self.extends(parent, interface));
            let owner = self.implementer(interface, method);
            if !is_redundant && owner.is_some_and(|owner| inherited.contains(&owner)) {
                supers.push(format!("{}.super", self.types[interface].name));
            }
        }
        supers
    }

    fn extends(&self, child: usize, ancestor: usize) -> bool {
        self.ancestors(&self.types[child]).contains(&ancestor)
    }
}
