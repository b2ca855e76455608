//! Which method overrides which, and the rules that it must then keep.

use crate::check::Checker;
use crate::check::advice::Advice;
use crate::check::library;
use crate::check::reports::Checked;
use crate::check::symbols::{Access, ClassKind, Method, MethodId, MethodKind};
use crate::check::types::{ClassId, Type};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree;

impl Checker {
    /// What a virtual call of `method` runs on an object of `class`. Where its erased parameters
    /// are narrower than those of `method`, a raw call can pass it the wrong class.
    pub(crate) fn implementation(&mut self, class: ClassId, method: MethodId) -> Option<MethodId> {
        self.declare_members(class);
        if self.symbols[method].access == Access::Private {
            return Some(method);
        }
        self.overriders(class, method).into_iter().find(|&found| !self.symbols[found].is_abstract)
    }

    /// The declarations of a method that nothing in the class overrides: one from a class, or
    /// else any number from interfaces.
    fn overriders(&self, class: ClassId, method: MethodId) -> Vec<MethodId> {
        let mut found = self.namesakes(class, method);
        found.retain(|&other| {
            !self.symbols[other].is_static && self.symbols[other].access != Access::Private
        });
        let owner = |method: MethodId| self.symbols[method].class;
        // Another package cannot override a package's own method, until that package opens it up.
        let package = |method: MethodId| &self.symbols[owner(method)].package;
        let is_neighbour = |&other: &MethodId| package(other) == package(method);
        let opens_up =
            |other: &MethodId| is_neighbour(other) && self.symbols[*other].access > Access::Package;
        if self.symbols[method].access == Access::Package && !found.iter().any(opens_up) {
            found.retain(is_neighbour);
        }
        // `Object`'s protected `clone` does not stand in for an interface's.
        let is_from_class = |&&other: &&MethodId| {
            !self.symbols[owner(other)].is_interface()
                && (self.symbols[other].access == Access::Public
                    || !self.symbols[owner(method)].is_interface()
                    || self.is_students(owner(other)))
        };
        if let Some(&nearest) = found.iter().find(is_from_class) {
            return vec![nearest];
        }
        found.retain(|&other| self.symbols[owner(other)].is_interface());
        let is_overridden = |one: MethodId| {
            found
                .iter()
                .any(|&other| other != one && self.symbols.is_subclass(owner(other), owner(one)))
        };
        found.iter().copied().filter(|&one| !is_overridden(one)).collect()
    }

    /// The methods of a class and its ancestors that have the same signature as this, nearest first.
    fn namesakes(&self, class: ClassId, method: MethodId) -> Vec<MethodId> {
        let name = &self.symbols[method].name;
        let ancestors = self.symbols.ancestors(class);
        let named = ancestors.iter().flat_map(|&ancestor| self.declared_methods(ancestor, name));
        named.copied().filter(|&other| self.have_one_signature(class, other, method)).collect()
    }

    /// Whether two methods of one name take the same parameters, as members of a class.
    pub(in crate::check) fn have_one_signature(
        &self,
        class: ClassId,
        one: MethodId,
        other: MethodId,
    ) -> bool {
        let first = &self.symbols[one];
        let second = &self.symbols[other];
        if one == other || first.parameters.len() != second.parameters.len() {
            return one == other;
        }
        // A parameter whose type has been reported might have been meant as any.
        let is_faulty = |ty: &Type| ty.mentions(&|part| *part == Type::Faulty);
        if self.erase_alike(&first.parameters, &second.parameters)
            || first.parameters.iter().chain(&second.parameters).any(is_faulty)
        {
            return true;
        }
        // Below a raw supertype the parameters are erased, so ask where they still differ.
        let seen_from = [class, first.class, second.class].into_iter().filter(|&view| {
            self.symbols.is_subclass(view, first.class)
                && self.symbols.is_subclass(view, second.class)
        });
        seen_from.into_iter().any(|view| {
            self.erase_alike(&self.parameters_in(view, one), &self.parameters_in(view, other))
        })
    }

    fn parameters_in(&self, class: ClassId, method: MethodId) -> Vec<Type> {
        self.symbols[method].parameters.iter().map(|ty| self.type_in(class, method, ty)).collect()
    }

    /// A type from a method's signature, as a subclass sees it.
    fn type_in(&self, class: ClassId, method: MethodId, ty: &Type) -> Type {
        match self.as_super(&self.symbols.own_type(class), self.symbols[method].class) {
            Some(owner) => self.member_type(&owner, ty),
            None => ty.clone(),
        }
    }

    /// The abstract methods that a class declares or inherits, and does not implement.
    pub(in crate::check) fn abstract_methods(&mut self, class: ClassId) -> Vec<MethodId> {
        self.declare_members(class);
        let mut missing = Vec::new();
        for ancestor in self.symbols.ancestors(class) {
            for &method in &self.symbols[ancestor].methods {
                if self.symbols[method].is_abstract {
                    let overriders = self.overriders(class, method);
                    let is_missing =
                        overriders.iter().all(|&found| self.symbols[found].is_abstract);
                    if is_missing && overriders.first() == Some(&method) {
                        missing.push(method);
                    }
                }
            }
        }
        missing
    }

    pub(super) fn check_abstract_methods(
        &mut self,
        class: ClassId,
        tree: &tree::Class,
    ) -> Checked<()> {
        self.check_inherited_methods(class, tree.name.span)?;
        let symbol = &self.symbols[class];
        let leaves_it_to_constants = symbol.kind == ClassKind::Enum
            && !tree.constants.is_empty()
            && tree.constants.iter().all(|constant| constant.body.is_some());
        if symbol.is_abstract || leaves_it_to_constants {
            return Ok(());
        }
        let Some(&missing) = self.abstract_methods(class).first() else { return Ok(()) };
        let name = self.show(&Type::plain(class));
        let owner = self.symbols[missing].class;
        let parameters = self.symbols.describe_all(&self.parameters_in(class, missing));
        let signature = format!("{}({parameters})", self.symbols[missing].name);
        let message = format!(
            "{name} is not abstract and does not override abstract method {signature} in {}: write \
             that method, with the same name and parameter types, or make the class `abstract`.",
            self.symbols[owner].name
        );
        self.fail(DiagnosticCode::UnimplementedMethod, tree.name.span, message)
    }

    /// What a class inherits from one supertype must suit what it inherits from another.
    fn check_inherited_methods(&mut self, class: ClassId, span: Span) -> Checked<()> {
        let mut interfaces = self.symbols.ancestors(class);
        interfaces.retain(|&ancestor| self.symbols[ancestor].is_interface() && ancestor != class);
        for interface in interfaces {
            for method in self.symbols[interface].methods.clone() {
                if self.symbols[method].is_static || self.symbols[method].access == Access::Private
                {
                    continue;
                }
                match self.overriders(class, method)[..] {
                    [only]
                        if only != method
                            && self.symbols[only].class != class
                            && self.is_students(self.symbols[only].class) =>
                    {
                        self.check_override(class, only, method, span)?;
                    }
                    [one, other, ..]
                        if !(self.symbols[one].is_abstract && self.symbols[other].is_abstract) =>
                    {
                        let [one, other] = [one, other]
                            .map(|method| &self.symbols[self.symbols[method].class].name);
                        let message = format!(
                            "types {one} and {other} are incompatible: this class inherits unrelated defaults for `{}`, so it must override it.",
                            self.symbols.signature(method)
                        );
                        return self.fail(DiagnosticCode::InvalidOverride, span, message);
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    pub(super) fn check_overriding(
        &mut self,
        method: MethodId,
        annotation: Option<Span>,
    ) -> Checked<()> {
        let class = self.symbols[method].class;
        let span = self.symbols[method].span;
        let mut overridden = self.namesakes(class, method);
        overridden.retain(|&other| {
            let (other, owner) = (&self.symbols[other], &self.symbols[self.symbols[other].class]);
            let is_unseen = if owner.is_interface() {
                other.is_static
            } else {
                self.symbols[class].is_interface() && other.access != Access::Public
            };
            other.class != class
                && !is_unseen
                && self.is_inherited(other.access, &owner.package, class)
        });
        for &other in &overridden {
            self.check_override(class, method, other, span)?;
        }
        if overridden.iter().any(|&other| !self.is_students(self.symbols[other].class)) {
            self.refuse_rerouted_override(method)?;
        }
        let Some(annotation) = annotation else { return Ok(()) };
        let name = self.symbols[method].name.clone();
        let own_type = Type::plain(class);
        if self.symbols[method].is_static {
            return self.fail(
                DiagnosticCode::InvalidOverride,
                annotation,
                "static methods cannot be annotated with @Override.",
            );
        }
        let arity = Some(self.symbols[method].parameters.len());
        let is_accessor =
            self.components(class).iter().any(|&field| self.symbols[field].name == name);
        if !overridden.is_empty() || is_accessor {
            return Ok(());
        }
        self.refuse_lacking_method(&own_type, &name, arity, span)?;
        let ancestors = self.symbols.ancestors(class);
        let inherited = ancestors[1..].iter().flat_map(|&ancestor| &self.symbols[ancestor].methods);
        let inherited =
            inherited.filter(|&&other| self.symbols[other].kind == MethodKind::Ordinary);
        let advice = match inherited.clone().find(|&&other| self.symbols[other].name == name) {
            Some(&other) => Advice::without_fix(format!(
                " The one it inherits is `{}`.",
                self.symbols.signature(other)
            )),
            None => {
                self.did_you_mean(&name, span, inherited.map(|&other| &*self.symbols[other].name))
            }
        };
        let message = format!(
            "method does not override or implement a method from a supertype: none has `{}`.",
            self.symbols.signature(method)
        );
        self.fail_with(advice.into_error(DiagnosticCode::InvalidOverride, annotation, message))
    }

    fn refuse_rerouted_override(&mut self, method: MethodId) -> Checked<()> {
        let Method { class, name, span, .. } = &self.symbols[method];
        let mut ancestors = self.symbols.ancestors(*class).into_iter();
        let Some(base) = ancestors.find(|&ancestor| !self.is_students(ancestor)) else {
            return Ok(());
        };
        let base = &self.symbols[base].binary_name;
        if !library::is_rerouted(base, name) {
            return Ok(());
        }
        let message = format!(
            "Overriding `{name}` in a subclass of `{base}` is valid Java but not supported here."
        );
        self.refuse(*span, message)
    }

    fn check_override(
        &mut self,
        class: ClassId,
        method: MethodId,
        old: MethodId,
        span: Span,
    ) -> Checked<()> {
        let Some(fault) = self.override_fault(class, method, old) else { return Ok(()) };
        let [name, owner] =
            [method, old].map(|method| self.show(&Type::plain(self.symbols[method].class)));
        let verb = if self.symbols[self.symbols[old].class].is_interface() {
            "implement"
        } else {
            "override"
        };
        let [method, old] = [method, old].map(|method| self.symbols.signature(method));
        self.fail(
            DiagnosticCode::InvalidOverride,
            span,
            format!("{method} in {name} cannot {verb} {old} in {owner}: {fault}"),
        )
    }

    fn override_fault(&mut self, class: ClassId, id: MethodId, old_id: MethodId) -> Option<String> {
        let method = &self.symbols[id];
        let old = &self.symbols[old_id];
        if old.is_final {
            return Some("overridden method is final.".to_owned());
        }
        if method.is_static != old.is_static {
            let which = if old.is_static { "overridden" } else { "overriding" };
            return Some(format!("{which} method is static, and the other is not."));
        }
        if method.access < old.access {
            let access = old.access.keyword();
            return Some(format!(
                "attempting to assign weaker access privileges. Make it {access} too."
            ));
        }
        let own = self.parameters_in(class, id);
        let inherited = self.parameters_in(class, old_id);
        if !self.erase_alike(&own, &inherited)
            && own.iter().chain(&inherited).all(|ty| *ty != Type::Faulty)
        {
            let wanted = self.symbols.describe_all(&inherited);
            return Some(format!("name clash. Its parameters must be `({wanted})`."));
        }
        // The old method's type variables stand for the new one's.
        let variables: Vec<_> =
            method.type_parameters.iter().map(|&variable| Type::Variable(variable)).collect();
        let as_inherited = |ty: &Type| {
            let ty = self.type_in(class, old_id, ty);
            if variables.len() == old.type_parameters.len() {
                ty.substitute(&old.type_parameters, &variables)
            } else {
                self.symbols.erasure(&ty)
            }
        };
        let wanted = as_inherited(&old.result);
        let mut allowed: Vec<_> = old.throws.iter().map(as_inherited).collect();
        let result = self.type_in(class, id, &method.result);
        let throws = method.throws.clone();
        if !self.is_unchecked_subtype(&result, &wanted) && result != self.symbols.erasure(&wanted) {
            let result = self.show(&result);
            let wanted = self.show(&wanted);
            return Some(format!("return type {result} is not compatible with {wanted}."));
        }
        allowed.extend(
            ["java.lang.RuntimeException", "java.lang.Error"].map(|name| self.library_type(name)),
        );
        let extra =
            throws.iter().find(|thrown| !allowed.iter().any(|ty| self.is_subtype(thrown, ty)))?;
        Some(format!("overridden method does not throw {}.", self.show(extra)))
    }
}
