//! What could stand at the caret. The first question that the checker asks about it decides.

use super::Meaning;
use crate::assistance::{Description, NameKind};
use crate::check::declare::dotted;
use crate::check::scope::{Entry, Scope};
use crate::check::symbols::{Field, FieldId, Method, qualified};
use crate::check::types::Type;
use crate::check::{Checker, library};
use crate::source::Span;
use crate::syntax::tree::{CARET, Ident, Name};

/// Which of a type's members are wanted.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Static,
    Instance,
    Both,
}

/// The nearest comes first, and hides any later one of its name and kind.
#[derive(Default)]
struct Offers(Vec<Description>);

impl Offers {
    fn add(&mut self, offer: Description) {
        let is_hidden_by = |other: &Description| {
            other.name == offer.name
                && other.parameters == offer.parameters
                && (other.kind == NameKind::Method) == (offer.kind == NameKind::Method)
        };
        let is_a_name = offer.name.starts_with(|first: char| first.is_alphabetic() || first == '_');
        if is_a_name && !self.0.iter().any(is_hidden_by) {
            self.0.push(offer);
        }
    }
}

impl Checker {
    fn offer(&mut self, name: &str, gather: &dyn Fn(&mut Self, &mut Offers)) {
        let Some(survey) = &mut self.survey else { return };
        if name != CARET || survey.offered.is_some() {
            return;
        }
        // Gathering looks the caret up too, which must not start it again.
        survey.offered = Some(Vec::new());
        let mut offers = Offers::default();
        gather(self, &mut offers);
        if let Some(survey) = &mut self.survey {
            survey.offered = Some(offers.0);
        }
    }

    /// A name that is being declared is the student's to choose.
    pub(in crate::check) fn offer_nothing(&mut self, name: &Ident) {
        self.offer(&name.name, &|_, _| {});
    }

    pub(in crate::check) fn offer_constants(&mut self, name: &Ident, ty: &Type, all: &[FieldId]) {
        self.offer(&name.name, &|checker, offers| {
            for &field in all {
                offers.add(checker.description(&Meaning::Field(field, ty.clone())));
            }
        });
    }

    pub(in crate::check) fn offer_members(&mut self, name: &Ident, ty: &Type, has_object: bool) {
        self.offer(&name.name, &|checker, offers| {
            let wanted = match has_object {
                true => Wanted::Instance,
                false if checker.text_before(name.span).ends_with("::") => Wanted::Both,
                false => Wanted::Static,
            };
            if checker.element_type(ty).is_some() {
                offers.add(checker.description(&Meaning::ArrayLength));
            }
            checker.gather_members(&checker.known_so_far(ty), wanted, offers);
            if !has_object {
                checker.gather_nested_classes(ty, offers);
            }
        });
    }

    pub(in crate::check) fn offer_nested_classes(&mut self, name: &Ident, outer: &Type) {
        self.offer(&name.name, &|checker, offers| checker.gather_nested_classes(outer, offers));
    }

    pub(in crate::check) fn offer_package(&mut self, name: &str, package: &str) {
        self.offer(name, &|checker, offers| {
            checker.gather_student_classes(package, offers);
            for (inner, is_package) in library::contents(package) {
                let kind = if is_package { NameKind::Package } else { NameKind::Class };
                offers.add(Description::new(kind, inner, package));
            }
        });
    }

    pub(in crate::check) fn offer_classes(&mut self, name: &Ident, scope: &Scope) {
        self.offer(&name.name, &|checker, offers| checker.gather_classes(scope, offers));
    }

    /// All that a name without a dot before it could be.
    pub(in crate::check) fn offer_names(&mut self, name: &Ident, scope: &Scope) {
        self.offer(&name.name, &|checker, offers| {
            for (entry, is_static) in scope.entries() {
                match *entry {
                    Entry::Local(local) if !is_static => {
                        offers.add(checker.description(&Meaning::Local(local)));
                    }
                    Entry::Class(class) => {
                        let wanted = if is_static { Wanted::Static } else { Wanted::Both };
                        checker.gather_members(&checker.symbols.own_type(class), wanted, offers);
                    }
                    _ => {}
                }
            }
            checker.gather_static_imports(name, scope, offers);
            checker.gather_classes(scope, offers);
        });
    }

    /// For a statement that was given up for an error before the caret was reached.
    pub(in crate::check) fn offer_names_within(&mut self, statement: Span, scope: &Scope) {
        if let Some(span) = self.survey.as_ref().and_then(|survey| survey.focus)
            && statement.holds(span)
            && !self.text_before(span).ends_with('.')
        {
            self.offer_names(&Ident { name: self.sources.text(span).into(), span }, scope);
        }
    }

    fn text_before(&self, span: Span) -> &str {
        self.sources.text(Span { start: 0, end: span.start, ..span }).trim_end()
    }

    fn gather_members(&mut self, ty: &Type, wanted: Wanted, offers: &mut Offers) {
        let is_wanted = |checker: &Self, access, class, is_static: bool| {
            wanted != if is_static { Wanted::Instance } else { Wanted::Static }
                && checker.can_access(access, class, Some(ty).filter(|_| !is_static))
        };
        let mut names = Vec::<Name>::new();
        for class in self.declared_ancestors(ty) {
            self.declare_all_stream_methods();
            self.declare_deferred_methods(class, None);
            for &field in &self.symbols[class].fields {
                let Field { access, is_static, .. } = self.symbols[field];
                if is_wanted(self, access, class, is_static) {
                    offers.add(self.description(&Meaning::Field(field, ty.clone())));
                }
            }
            for &method in &self.symbols[class].methods {
                if !names.contains(&self.symbols[method].name) {
                    names.push(self.symbols[method].name.clone());
                }
            }
        }
        for name in names {
            for candidate in self.find_methods(ty, &name) {
                let Method { access, class, is_static, .. } = self.symbols[candidate.method];
                if is_wanted(self, access, class, is_static) {
                    offers.add(self.description(&Meaning::Method(candidate.method, ty.clone())));
                }
            }
        }
    }

    fn gather_static_imports(&mut self, caret: &Ident, scope: &Scope, offers: &mut Offers) {
        for import in scope.file.imports.iter().filter(|import| import.is_static) {
            let only = import.path.last().filter(|_| !import.is_wildcard);
            let mut all = Offers::default();
            for class in self.static_imports(only.unwrap_or(caret), scope) {
                self.gather_members(&Type::plain(class), Wanted::Static, &mut all);
            }
            for offer in all.0 {
                if only.is_none_or(|only| *only.name == offer.name) {
                    offers.add(offer);
                }
            }
        }
    }

    fn gather_nested_classes(&self, outer: &Type, offers: &mut Offers) {
        for ancestor in self.ancestors_of(outer) {
            for &class in &self.symbols[ancestor].classes {
                if !self.is_concealed(self.symbols[class].access, class) {
                    offers.add(self.description(&Meaning::Class(class)));
                }
            }
        }
    }

    fn gather_student_classes(&self, package: &str, offers: &mut Offers) {
        for class in self.student_classes() {
            if self.symbols[class].enclosing.is_none()
                && *self.symbols[class].package == *package
                && !self.is_implicit(class)
            {
                offers.add(self.description(&Meaning::Class(class)));
            }
        }
    }

    /// The library's are only named, since to load them all would take far longer.
    fn gather_classes(&self, scope: &Scope, offers: &mut Offers) {
        for (entry, _) in scope.entries() {
            match *entry {
                Entry::LocalClass(class) => offers.add(self.description(&Meaning::Class(class))),
                Entry::Class(class) => self.gather_nested_classes(&Type::plain(class), offers),
                _ => {}
            }
        }
        self.gather_student_classes(&scope.file.package, offers);
        let mut packages = vec!["java.lang".to_owned()];
        for import in scope.file.imports.iter().filter(|import| !import.is_static) {
            match import.path.split_last() {
                Some((class, package)) if !import.is_wildcard => {
                    offers.add(Description::new(NameKind::Class, &class.name, &dotted(package)));
                }
                _ => packages.push(dotted(&import.path)),
            }
        }
        packages.extend(self.implicit_packages(scope).iter().map(|&package| package.into()));
        for package in &packages {
            self.gather_student_classes(package, offers);
            for class in library::classes(package) {
                offers.add(Description::new(NameKind::Class, class, package));
            }
        }
        for package in library::USUAL_PACKAGES {
            for class in library::classes(package) {
                let import = Some(self.import_edit(&qualified(package, class), &scope.file));
                offers.add(Description {
                    import,
                    ..Description::new(NameKind::Class, class, package)
                });
            }
        }
    }
}
