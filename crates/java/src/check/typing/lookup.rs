//! The members that a type has, and who may use them.

use super::Candidate;
use crate::check::reports::Checked;
use crate::check::symbols::{Access, FieldId, Method};
use crate::check::types::{ClassId, Type};
use crate::check::{Checker, library};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{Ident, Name};

impl Access {
    pub(in crate::check) fn keyword(self) -> &'static str {
        match self {
            Access::Private => "private",
            Access::Package => "visible in its package",
            Access::Protected => "protected",
            Access::Public => "public",
        }
    }

    pub(in crate::check) fn denial(self, member: &str, owner: &str) -> String {
        match self {
            Access::Private => format!(
                "{member} has private access in {owner}: only the code inside `{owner}` can use it."
            ),
            Access::Protected => format!(
                "{member} has protected access in {owner}: only its package and subclasses can use it."
            ),
            Access::Package | Access::Public => format!(
                "{member} is not public in {owner}; cannot be accessed from outside package."
            ),
        }
    }
}

impl Checker {
    pub(in crate::check) fn declared_ancestors(&mut self, ty: &Type) -> Vec<ClassId> {
        let ancestors = self.ancestors_of(ty);
        for &class in &ancestors {
            self.declare_members(class);
        }
        ancestors
    }

    /// Whether a member is one of the library's own, of which a student's code knows nothing.
    pub(in crate::check) fn is_concealed(&self, access: Access, owner: ClassId) -> bool {
        access < Access::Protected && !self.is_students(owner) && self.is_in_students_code()
    }

    pub(in crate::check) fn find_field(&mut self, ty: &Type, name: &Name) -> Option<FieldId> {
        self.declared_ancestors(ty).into_iter().find_map(|class| {
            let field = *self.declarations.fields_by_name.get(&(class, name.clone()))?;
            (!self.is_concealed(self.symbols[field].access, class)).then_some(field)
        })
    }

    /// Rejects a field if the type also inherits one of its name that nothing hides.
    pub(in crate::check) fn check_unambiguous(
        &mut self,
        ty: &Type,
        field: FieldId,
        name: &Ident,
    ) -> Checked<()> {
        let owner = self.symbols[field].class;
        if ty.class() == Some(owner) {
            return Ok(());
        }
        let rival = self.ancestors_of(ty).into_iter().find(|&class| {
            let other = self.declarations.fields_by_name.get(&(class, name.name.clone()));
            other.is_some_and(|&other| self.symbols[other].access > Access::Private)
                && self.symbols[field].access > Access::Private
                && !self.symbols.is_subclass(owner, class)
                && !self.symbols.is_subclass(class, owner)
        });
        let Some(rival) = rival else { return Ok(()) };
        let [one, other] = [owner, rival].map(|id| &self.symbols[id].name);
        let field = &name.name;
        let message = format!(
            "reference to {field} is ambiguous: both `{one}` and `{other}` have one. Write `{one}.{field}` or `{other}.{field}`."
        );
        self.fail(DiagnosticCode::AmbiguousName, name.span, message)
    }

    /// The methods of this name, less those that are overridden.
    pub(in crate::check) fn find_methods(&mut self, ty: &Type, name: &Name) -> Vec<Candidate> {
        let ancestors = self.declared_ancestors(ty);
        self.declare_stream_methods(name);
        let mut found: Vec<Candidate> = Vec::new();
        for &class in &ancestors {
            self.declare_deferred_methods(class, Some(name));
            let methods = self.declared_methods(class, name).to_vec();
            let Some(owner) = methods.first().and_then(|_| self.as_super(ty, class)) else {
                continue;
            };
            let owner = self.capture(&owner);
            let nearer = found.len();
            for method in methods {
                let Method { access, is_static, .. } = self.symbols[method];
                let is_interfaces_own =
                    is_static && self.symbols[class].is_interface() && Some(class) != ty.class();
                if is_interfaces_own || self.is_concealed(access, class) {
                    continue;
                }
                let candidate = Candidate::new(method, owner.clone());
                let twin = found[..nearer].iter().position(|other| {
                    self.have_one_signature(ancestors[0], other.method, method)
                        || self.erase_alike(
                            &self.parameters_of(other),
                            &self.parameters_of(&candidate),
                        )
                });
                match twin {
                    None => found.push(candidate),
                    Some(at)
                        if self
                            .symbols
                            .is_subclass(class, self.symbols[found[at].method].class) =>
                    {
                        found[at] = candidate
                    }
                    Some(_) => {}
                }
            }
        }
        found
    }

    pub(in crate::check) fn find_constructors(&mut self, ty: &Type) -> Vec<Candidate> {
        let Some(class) = ty.class() else { return Vec::new() };
        self.declare_members(class);
        let constructors = self.declared_methods(class, &Method::CONSTRUCTOR.into()).iter();
        let visible =
            constructors.filter(|&&method| !self.is_concealed(self.symbols[method].access, class));
        visible.map(|&method| Candidate::new(method, ty.clone())).collect()
    }

    /// Whether a subclass inherits a member that a class in `package` declares.
    pub(in crate::check) fn is_inherited(
        &self,
        access: Access,
        package: &Name,
        heir: ClassId,
    ) -> bool {
        match access {
            Access::Private => false,
            Access::Package => *package == self.symbols[heir].package,
            Access::Protected | Access::Public => true,
        }
    }

    /// Whether the code being checked may use a member, through a value of type `through` if the
    /// member is not static.
    pub(in crate::check) fn can_access(
        &self,
        access: Access,
        owner: ClassId,
        through: Option<&Type>,
    ) -> bool {
        let here = self.current_class();
        let shares_package = self.symbols[here].package == self.symbols[owner].package;
        match access {
            Access::Public => true,
            // The library's packages trust one another, since they may add no public names.
            Access::Package => shares_package || !self.is_in_students_code(),
            Access::Private => {
                self.symbols.outwards(here).last() == self.symbols.outwards(owner).last()
            }
            Access::Protected => {
                shares_package
                    || self.symbols.outwards(here).any(|heir| {
                        self.symbols.is_subclass(heir, owner)
                            && through.is_none_or(|ty| self.as_super(ty, heir).is_some())
                    })
            }
        }
    }

    fn lacking(&self, ty: &Type, lacks: impl Fn(&str) -> bool) -> Option<Name> {
        let ours = self.ancestors_of(ty).into_iter().filter(|&class| !self.is_students(class));
        ours.map(|class| self.symbols[class].binary_name.clone()).find(|class| lacks(class))
    }

    /// The library class that would have this field or nested class on the JDK.
    pub(in crate::check) fn lacking_member(&self, ty: &Type, name: &str) -> Option<Name> {
        self.lacking(ty, |class| library::lacks_member(class, name))
    }

    pub(in crate::check) fn lacking_method(
        &self,
        ty: &Type,
        name: &str,
        arity: Option<usize>,
    ) -> Option<Name> {
        let own = ty.class().map(|class| &*self.symbols[class].binary_name);
        self.lacking(ty, |class| {
            (name != Method::CONSTRUCTOR || Some(class) == own)
                && library::lacks_method(class, name, arity)
        })
    }

    pub(in crate::check) fn refuse_lacking_member(
        &mut self,
        ty: &Type,
        name: &Ident,
    ) -> Checked<()> {
        match self.lacking_member(ty, &name.name) {
            Some(class) => self.refuse(name.span, library::refusal(&class, Some(&name.name))),
            None => Ok(()),
        }
    }

    pub(in crate::check) fn refuse_lacking_method(
        &mut self,
        ty: &Type,
        name: &str,
        arity: Option<usize>,
        span: Span,
    ) -> Checked<()> {
        match self.lacking_method(ty, name, arity) {
            Some(class) => self.refuse(span, library::refusal(&class, Some(name))),
            None => Ok(()),
        }
    }
}
