//! What a name means at the top level of a file.

use super::classes::dotted;
use crate::check::other_libraries::{library_of, publisher_of, refusal_of_unknown};
use crate::check::reports::Checked;
use crate::check::scope::Scope;
use crate::check::symbols::{Access, qualified};
use crate::check::types::{ClassId, Type};
use crate::check::{Checker, library};
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::source::Span;
use crate::syntax::tree::{ClassForm, Ident, Import, Name};

const MAX_IMPORTS: usize = 200;

/// What a file without a class can use with no import: all of the module `java.base`.
const IMPLICIT_PACKAGES: [&str; 11] = [
    "java.io",
    "java.math",
    "java.net",
    "java.nio.file",
    "java.text",
    "java.time",
    "java.util",
    "java.util.concurrent",
    "java.util.function",
    "java.util.regex",
    "java.util.stream",
];

/// What a qualified name stands for. An import of something that we lack is refused only when it
/// is used.
#[derive(PartialEq)]
enum Imported {
    Class(ClassId),
    Lacking(String),
}

impl Checker {
    pub(super) fn count_imports(&mut self, scope: &Scope) -> Checked<()> {
        let Some(last) = scope.file.imports.last() else { return Ok(()) };
        self.limit(scope.file.imports.len(), MAX_IMPORTS, last.path[0].span, "imports in this file")
    }

    pub(super) fn note_unknown_publishers(&mut self, scopes: &[Scope]) {
        for import in scopes.iter().flat_map(|scope| &scope.file.imports) {
            let path = dotted(&import.path);
            let Some(publisher) = publisher_of(&path) else { continue };
            let is_students = |package: &Name| publisher_of(package) == Some(publisher);
            // Such a class is there, in the wrong package.
            let is_imported = |class: &Name| {
                import.path.iter().any(|part| class.rsplit('.').next() == Some(&part.name))
            };
            let mut classes = self.declarations.top_level.iter();
            let is_known = library::contents(publisher).next().is_some()
                || library_of(&path).is_some()
                || self.declarations.student_packages.iter().any(is_students)
                || classes.any(|(name, &class)| self.is_students(class) && is_imported(name));
            if !is_known {
                self.declarations.unknown_publishers.insert(publisher.into());
            }
        }
    }

    fn unknown_publisher<'n>(&self, name: &'n str) -> Option<&'n str> {
        publisher_of(name).filter(|&own| self.declarations.unknown_publishers.contains(own))
    }

    pub(super) fn check_imports(&mut self, scope: &Scope) {
        for import in &scope.file.imports {
            let _ = self.check_import(import, scope);
        }
    }

    fn check_import(&mut self, import: &Import, scope: &Scope) -> Checked<()> {
        let Some((last, before)) = import.path.split_last() else { return Ok(()) };
        let names_member = import.is_static && !import.is_wildcard;
        let path = if names_member { before } else { &import.path };
        match self.import(path, scope) {
            Some(Imported::Class(class)) if names_member => {
                let ty = Type::plain(class);
                let exists = self.find_field(&ty, &last.name).is_some()
                    || !self.find_methods(&ty, &last.name).is_empty()
                    || self.member_class(class, &last.name).is_some()
                    || self.lacking_member(&ty, &last.name).is_some()
                    || self.lacking_method(&ty, &last.name, None).is_some();
                if exists {
                    return Ok(());
                }
                let class = self.show(&ty);
                let name = &last.name;
                self.fail(
                    DiagnosticCode::UnknownName,
                    last.span,
                    format!("cannot find symbol: `{class}` has no static `{name}`."),
                )
            }
            Some(Imported::Class(class)) => self.check_class_access(class, last.span, scope),
            Some(Imported::Lacking(_)) => Ok(()),
            None if import.is_wildcard && !import.is_static => {
                let package = dotted(path);
                if self.is_package(&package) {
                    return Ok(());
                }
                self.fail_with(self.no_such_package(&package, last.span.end, last.span))
            }
            None => {
                let (name, package) = path.split_last().unwrap_or((last, &[]));
                self.fail_with(self.no_such_class_in(&dotted(package), name))
            }
        }
    }

    pub(in crate::check) fn is_package(&self, package: &str) -> bool {
        self.declarations.student_packages.contains(package)
            || library::is_jdk_package(package)
            || self.is_unlisted(package)
    }

    /// Whether the package is one that we lack, so that any class may be in it.
    fn is_unlisted(&self, package: &str) -> bool {
        library::is_unlisted(package)
            || self.unknown_publisher(package).is_some()
            || library_of(package).is_some()
                && !self.declarations.student_packages.contains(package)
    }

    /// The package's name is written just before the byte `end`, and the error is shown at `span`.
    fn no_such_package(&self, package: &str, end: u32, span: Span) -> Diagnostic {
        let written = Span { start: end.saturating_sub(package.len() as u32), end, ..span };
        let students = self.declarations.student_packages.iter().map(|name| &**name);
        let guess = self.did_you_mean(package, written, students.chain(library::USUAL_PACKAGES));
        let fault =
            format!("package {package} does not exist: it is not Java's, nor among these files.");
        guess.into_error(DiagnosticCode::UnknownPackage, span, fault)
    }

    pub(in crate::check) fn no_such_class_in(&self, package: &str, class: &Ident) -> Diagnostic {
        if !self.is_package(package) {
            let dot = class.span.start.saturating_sub(1);
            return self.no_such_package(package, dot, class.span);
        }
        let classes = library::classes(package).map(|name| name as &str);
        let guess = self.did_you_mean(&class.name, class.span, classes);
        let fault =
            format!("cannot find symbol: the package `{package}` has no class `{}`.", class.name);
        guess.into_error(DiagnosticCode::UnknownClass, class.span, fault)
    }

    fn import(&mut self, path: &[Ident], scope: &Scope) -> Option<Imported> {
        let (mut found, rest) = (1..path.len()).find_map(|at| {
            Some((self.packaged(&dotted(&path[..at]), &path[at].name, scope)?, &path[at + 1..]))
        })?;
        for part in rest {
            found = self.nested_import(found, part)?;
        }
        Some(found)
    }

    fn nested_import(&mut self, outer: Imported, name: &Ident) -> Option<Imported> {
        let Imported::Class(outer) = outer else { return Some(outer) };
        self.member_class(outer, &name.name).map(Imported::Class).or_else(|| {
            let class = self.lacking_member(&Type::plain(outer), &name.name)?;
            Some(Imported::Lacking(qualified(&class, &name.name)))
        })
    }

    fn packaged(&mut self, package: &str, name: &str, scope: &Scope) -> Option<Imported> {
        if package == library::INTERNAL_PACKAGE && self.sources.is_students(scope.file.id) {
            return None;
        }
        self.offer_package(name, package);
        let full_name = qualified(package, name);
        match self.top_level_class(&full_name) {
            Some(class) if self.is_implicit(class) => None,
            Some(class) if self.is_hidden(class, scope) => None,
            Some(class) => Some(Imported::Class(class)),
            None if library::lacks_class(package, name) => Some(Imported::Lacking(full_name)),
            None if name.starts_with(char::is_uppercase) && self.is_unlisted(package) => {
                Some(Imported::Lacking(full_name))
            }
            None => None,
        }
    }

    /// Whether a class is one of the library's own that the JDK does not show.
    fn is_hidden(&self, class: ClassId, scope: &Scope) -> bool {
        self.sources.is_students(scope.file.id)
            && !self.is_students(class)
            && self.symbols[class].access < Access::Protected
    }

    fn usable(&mut self, found: Option<Imported>, name: &Ident) -> Checked<Option<ClassId>> {
        match found {
            Some(Imported::Class(class)) => Ok(Some(class)),
            Some(Imported::Lacking(class)) => {
                let sentence = match self.unknown_publisher(&class) {
                    Some(publisher) if !library::knows_of(&class) => refusal_of_unknown(publisher),
                    _ => library::refusal(&class, None),
                };
                self.refuse(name.span, sentence)
            }
            None => Ok(None),
        }
    }

    pub(in crate::check) fn class_in_package(
        &mut self,
        package: &str,
        name: &Ident,
        scope: &Scope,
    ) -> Checked<Option<ClassId>> {
        let found = self.packaged(package, &name.name, scope);
        self.usable(found, name)
    }

    /// A package that we have only part of does not hide `String` from that part.
    fn in_own_package(&mut self, name: &Ident, scope: &Scope) -> Option<Imported> {
        let package = &scope.file.package;
        let found = self.packaged(package, &name.name, scope)?;
        (matches!(found, Imported::Class(_)) || !self.is_unlisted(package)).then_some(found)
    }

    /// The class that a simple name means by an import, or by being in the file's package.
    pub(super) fn class_in_file(
        &mut self,
        name: &Ident,
        scope: &Scope,
    ) -> Checked<Option<ClassId>> {
        let key = (scope.file.id, name.name.clone());
        if let Some(&class) = self.declarations.imported.get(&key) {
            return Ok(class);
        }
        let imports = scope.file.imports.iter().filter(|import| !import.is_wildcard);
        let by_name = imports
            .filter(|import| import.path.last().is_some_and(|last| last.name == name.name))
            .find_map(|import| self.import(&import.path, scope));
        let found = match by_name.or_else(|| self.in_own_package(name, scope)) {
            Some(found) => Some(found),
            None => self.by_wildcard(name, scope)?,
        };
        let class = self.usable(found, name)?;
        self.declarations.imported.insert(key, class);
        Ok(class)
    }

    fn by_wildcard(&mut self, name: &Ident, scope: &Scope) -> Checked<Option<Imported>> {
        let mut found: Vec<_> = self.packaged("java.lang", &name.name, scope).into_iter().collect();
        let mut perhaps = None;
        for import in scope.file.imports.iter().filter(|import| import.is_wildcard) {
            let package = dotted(&import.path);
            let candidate = match self.import(&import.path, scope) {
                Some(Imported::Lacking(_)) => continue,
                Some(class) => self.nested_import(class, name),
                None => self.packaged(&package, &name.name, scope),
            };
            match candidate {
                Some(_) if self.is_unlisted(&package) => perhaps = candidate,
                Some(Imported::Class(class)) if !self.can_name(class, scope) => {}
                Some(candidate) if !found.contains(&candidate) => found.push(candidate),
                _ => {}
            }
        }
        if found.len() > 1 {
            let message = format!(
                "reference to {} is ambiguous: two imports with `*` each have one. Import the one \
                 that you mean by name.",
                name.name
            );
            return self.fail(DiagnosticCode::AmbiguousName, name.span, message);
        }
        let implicit = self.implicit_packages(scope);
        Ok(found
            .pop()
            .or_else(|| {
                implicit.iter().find_map(|package| self.packaged(package, &name.name, scope))
            })
            .or(perhaps))
    }

    pub(in crate::check) fn is_implicit(&self, class: ClassId) -> bool {
        self.declarations.classes[&class].tree.form == ClassForm::Implicit
    }

    pub(in crate::check) fn implicit_packages(&self, scope: &Scope) -> &'static [&'static str] {
        let is_implicit = scope.classes().last().is_some_and(|(class, _)| self.is_implicit(class));
        if is_implicit { &IMPLICIT_PACKAGES } else { &[] }
    }

    /// The classes whose static members of this name are imported: by name, or else with `*`.
    pub(in crate::check) fn static_imports(&mut self, name: &Ident, scope: &Scope) -> Vec<ClassId> {
        let imported = self.statically_imported(name, scope).into_iter();
        imported
            .filter_map(|found| match found {
                Imported::Class(class) => Some(class),
                Imported::Lacking(_) => None,
            })
            .collect()
    }

    /// Refuses a name that was not found, if a static import of something we lack may give it.
    pub(in crate::check) fn refuse_static_import(
        &mut self,
        name: &Ident,
        scope: &Scope,
    ) -> Checked<()> {
        for found in self.statically_imported(name, scope) {
            if let Some(class) = self.usable(Some(found), name)? {
                self.refuse_lacking_member(&Type::plain(class), name)?;
                self.refuse_lacking_method(&Type::plain(class), &name.name, None, name.span)?;
            }
        }
        Ok(())
    }

    fn statically_imported(&mut self, name: &Ident, scope: &Scope) -> Vec<Imported> {
        let mut by_name = Vec::new();
        let mut by_wildcard = Vec::new();
        for import in scope.file.imports.iter().filter(|import| import.is_static) {
            match import.path.split_last() {
                _ if import.is_wildcard => by_wildcard.extend(self.import(&import.path, scope)),
                Some((last, class)) if last.name == name.name => {
                    by_name.extend(self.import(class, scope))
                }
                _ => {}
            }
        }
        if by_name.is_empty() { by_wildcard } else { by_name }
    }
}
