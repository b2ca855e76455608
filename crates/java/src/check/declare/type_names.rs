//! From a type as it is written to the type that it means.

use std::rc::Rc;

use super::classes::dotted;
use crate::check::advice::Advice;
use crate::check::reports::{Checked, counted};
use crate::check::scope::{Entry, Scope};
use crate::check::survey::Meaning;
use crate::check::symbols::{Access, Class, Symbols};
use crate::check::types::{ClassId, Type};
use crate::check::{Checker, library};
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::source::Span;
use crate::syntax::tree::{self, Ident, Name, TypeKind};

impl Checker {
    /// The type of a variable or a member, which is declared even if its type is at fault.
    pub(in crate::check) fn declared_type(&mut self, written: &tree::Type, scope: &Scope) -> Type {
        self.resolve_type(written, scope).unwrap_or(Type::Faulty)
    }

    pub(in crate::check) fn resolve_type(
        &mut self,
        written: &tree::Type,
        scope: &Scope,
    ) -> Checked<Type> {
        let span = written.span;
        Ok(match &written.kind {
            TypeKind::Primitive(primitive) => Type::Primitive(*primitive),
            TypeKind::Array(element) => self.resolve_type(element, scope)?.array(),
            TypeKind::Named { path, arguments } => {
                let ty = self.type_of_path(path, scope)?;
                match arguments {
                    Some(arguments) => self.with_arguments(ty, path, arguments, span, scope)?,
                    None if path.len() == 1 => self.without_arguments(ty, scope),
                    None => ty,
                }
            }
            TypeKind::Void => {
                return self.fail(
                    DiagnosticCode::InvalidType,
                    span,
                    "'void' type not allowed here: only a method can be `void`.",
                );
            }
            TypeKind::Inferred => {
                return self.fail(
                    DiagnosticCode::InvalidVar,
                    span,
                    "'var' is not allowed here: write the type out.",
                );
            }
            TypeKind::Wildcard | TypeKind::Extends(_) | TypeKind::Super(_) => {
                return self.fail(
                    DiagnosticCode::InvalidType,
                    span,
                    "unexpected type: `?` can only be a type argument.",
                );
            }
        })
    }

    /// Inside a generic class, the bare name of an inner class is not raw.
    fn without_arguments(&mut self, ty: Type, scope: &Scope) -> Type {
        let Some(class) = ty.class() else { return ty };
        let symbol = &self.symbols[class];
        if symbol.type_parameters.len() != symbol.outer_type_parameters {
            return ty;
        }
        Type::Class(class, self.outer_arguments(class, scope).unwrap_or_default().into())
    }

    /// The type arguments that an inner class takes from the object around it, if there is one.
    pub(in crate::check) fn outer_arguments(
        &mut self,
        class: ClassId,
        scope: &Scope,
    ) -> Option<Vec<Type>> {
        if self.symbols[class].outer_type_parameters == 0 {
            return Some(Vec::new());
        }
        let enclosing = self.symbols[class].enclosing?;
        let outer = scope
            .classes()
            .take_while(|&(_, is_static)| !is_static)
            .find_map(|(around, _)| self.as_super(&self.symbols.own_type(around), enclosing))?;
        Some(outer.arguments().to_vec()).filter(|arguments| !arguments.is_empty())
    }

    fn with_arguments(
        &mut self,
        ty: Type,
        path: &[Ident],
        written: &[tree::Type],
        span: Span,
        scope: &Scope,
    ) -> Checked<Type> {
        let name = dotted(path);
        let Some(class) = ty.class().filter(|_| self.is_raw(&ty)) else {
            return self.fail(
                DiagnosticCode::InvalidTypeArguments,
                span,
                format!("type {name} does not take parameters: remove the `<…>`."),
            );
        };
        let Class { ref type_parameters, outer_type_parameters: outer, .. } = self.symbols[class];
        let mut arguments = if path.len() > 1 && written.len() == type_parameters.len() {
            Vec::new()
        } else if written.len() == type_parameters.len() - outer {
            self.outer_arguments(class, scope).unwrap_or_else(|| vec![Type::any(); outer])
        } else {
            let wanted = counted(type_parameters.len() - outer, "type");
            return self.fail(
                DiagnosticCode::InvalidTypeArguments,
                span,
                format!("wrong number of type arguments: `{name}` takes {wanted} in `<…>`."),
            );
        };
        for argument in written {
            arguments.push(self.type_argument(argument, scope)?);
        }
        let ty = Type::Class(class, arguments.into());
        if self.sources.is_students(span.file) {
            self.declarations.unbounded.push((ty.clone(), span));
        }
        Ok(ty)
    }

    fn type_argument(&mut self, written: &tree::Type, scope: &Scope) -> Checked<Type> {
        Ok(match &written.kind {
            TypeKind::Wildcard => Type::any(),
            TypeKind::Extends(bound) => Type::Extends(Rc::new(self.reference_type(bound, scope)?)),
            TypeKind::Super(bound) => Type::Super(Rc::new(self.reference_type(bound, scope)?)),
            _ => self.reference_type(written, scope)?,
        })
    }

    pub(in crate::check) fn reference_type(
        &mut self,
        written: &tree::Type,
        scope: &Scope,
    ) -> Checked<Type> {
        let ty = self.resolve_type(written, scope)?;
        if ty.is_reference() {
            return Ok(ty);
        }
        let boxed = self.boxed(&ty);
        let plain = self.show(&ty);
        let boxed = self.show(&boxed);
        let message = format!("unexpected type: `{plain}` is not a class. Write `{boxed}` here.");
        let fault = Diagnostic::new(DiagnosticCode::InvalidTypeArguments, written.span, message);
        self.fail_with(fault.with_fix(self.replacement(written.span, &plain, &boxed)))
    }

    pub(in crate::check) fn check_type_argument_bounds(&mut self) {
        for (ty, span) in std::mem::take(&mut self.declarations.unbounded) {
            let Type::Class(class, arguments) = &ty else { continue };
            if arguments.iter().any(Type::is_wildcard) {
                continue;
            }
            let variables = self.symbols[*class].type_parameters.clone();
            for (&variable, argument) in variables.iter().zip(arguments.iter()) {
                for bound in self.symbols[variable].bounds.clone() {
                    let bound = bound.substitute(&variables, arguments);
                    if !self.is_unchecked_subtype(argument, &bound) {
                        let message = format!(
                            "type argument {} is not within bounds of type-variable {}: it must \
                             be a `{}`.",
                            self.show(argument),
                            self.symbols[variable].name,
                            self.show(&bound)
                        );
                        self.report(DiagnosticCode::InvalidTypeArguments, span, message);
                    }
                }
            }
        }
    }

    /// A class, without arguments, or a type variable.
    pub(in crate::check) fn type_of_path(
        &mut self,
        path: &[Ident],
        scope: &Scope,
    ) -> Checked<Type> {
        let mut found = self.simple_type(&path[0], scope)?;
        for (at, part) in path.iter().enumerate().skip(1) {
            found = match found {
                Some(outer) => Some(Type::plain(self.nested_class(&outer, part, scope)?)),
                None => self.class_in_package(&dotted(&path[..at]), part, scope)?.map(Type::plain),
            };
        }
        let last = &path[path.len() - 1];
        let package = &path[..path.len() - 1];
        let Some(ty) = found else {
            let fault = match package {
                [] => self.no_such_class(last, scope),
                _ => self.no_such_class_in(&dotted(package), last),
            };
            return self.fail_with(fault);
        };
        if let Some(class) = ty.class() {
            self.check_class_access(class, last.span, scope)?;
        }
        Ok(ty)
    }

    fn nested_class(&mut self, outer: &Type, name: &Ident, scope: &Scope) -> Checked<ClassId> {
        self.offer_nested_classes(name, outer);
        if let Some(class) = outer.class().and_then(|outer| self.member_class(outer, &name.name)) {
            self.check_class_access(class, name.span, scope)?;
            return Ok(class);
        }
        self.refuse_lacking_member(outer, name)?;
        let message = format!(
            "cannot find symbol: `{}` has no class `{}` in it.",
            self.show(outer),
            name.name
        );
        self.fail(DiagnosticCode::UnknownClass, name.span, message)
    }

    pub(in crate::check) fn simple_type(
        &mut self,
        name: &Ident,
        scope: &Scope,
    ) -> Checked<Option<Type>> {
        self.offer_classes(name, scope);
        let found = self.type_in_scope(name, scope)?;
        if let Some(class) = found.as_ref().and_then(Type::class) {
            self.mention(name.span, Meaning::Class(class));
        }
        Ok(found)
    }

    fn type_in_scope(&mut self, name: &Ident, scope: &Scope) -> Checked<Option<Type>> {
        for (entry, is_static) in scope.entries() {
            let class = match entry {
                Entry::Class(class) => self.member_class(*class, &name.name),
                Entry::LocalClass(class) => {
                    Some(*class).filter(|&class| self.symbols[class].name == name.name)
                }
                Entry::TypeVariables(variables) => {
                    match variables
                        .iter()
                        .find(|&&variable| self.symbols[variable].name == name.name)
                    {
                        Some(_) if is_static => return self.static_type_variable(name),
                        Some(&variable) => return Ok(Some(Type::Variable(variable))),
                        None => None,
                    }
                }
                Entry::Static | Entry::Local(_) => None,
            };
            if let Some(class) = class {
                return Ok(Some(Type::plain(class)));
            }
        }
        Ok(self.class_in_file(name, scope)?.map(Type::plain))
    }

    fn static_type_variable<T>(&mut self, Ident { name, span }: &Ident) -> Checked<T> {
        let message = format!(
            "non-static type variable {name} cannot be referenced from a static context: each \
             object has its own `{name}`. A static method can declare one, with `<{name}>` before \
             its return type."
        );
        self.fail(DiagnosticCode::NeedsObject, *span, message)
    }

    /// A class that this one declares or inherits.
    pub(in crate::check) fn member_class(
        &mut self,
        class: ClassId,
        name: &Name,
    ) -> Option<ClassId> {
        if let Some(&own) = self.declarations.classes_by_name.get(&(class, name.clone())) {
            return Some(own);
        }
        self.read_header(class);
        self.symbols.ancestors(class).into_iter().find_map(|ancestor| {
            let member = *self.declarations.classes_by_name.get(&(ancestor, name.clone()))?;
            let access = self.symbols[member].access;
            let package = &self.symbols[member].package;
            self.is_inherited(access, package, class).then_some(member)
        })
    }

    pub(super) fn can_name(&self, class: ClassId, scope: &Scope) -> bool {
        let symbol = &self.symbols[class];
        match symbol.access {
            Access::Public | Access::Protected => true,
            Access::Package => {
                symbol.package == scope.file.package || !self.sources.is_students(scope.file.id)
            }
            Access::Private => {
                // A header is outside its class, so the file stands in for the outermost class.
                let around = scope.classes().last().map(|(class, _)| class);
                symbol.span.file == scope.file.id
                    && around
                        .is_none_or(|around| Some(around) == self.symbols.outwards(class).last())
            }
        }
    }

    pub(in crate::check) fn check_class_access(
        &mut self,
        class: ClassId,
        span: Span,
        scope: &Scope,
    ) -> Checked<()> {
        self.mention(span, Meaning::Class(class));
        if self.can_name(class, scope) {
            return Ok(());
        }
        let symbol = &self.symbols[class];
        let owner = symbol.enclosing.map_or(&symbol.package, |outer| &self.symbols[outer].name);
        self.fail(DiagnosticCode::AccessDenied, span, symbol.access.denial(&symbol.name, owner))
    }

    fn no_such_class(&self, name: &Ident, scope: &Scope) -> Diagnostic {
        let fault = format!("cannot find symbol: there is no class `{}` here.", name.name);
        self.advice_on_class(name, scope).into_error(DiagnosticCode::UnknownClass, name.span, fault)
    }

    /// The import or the spelling that a missing class needs.
    pub(in crate::check) fn advice_on_class(&self, written: &Ident, scope: &Scope) -> Advice {
        let name = &*written.name;
        let students = self.student_classes();
        let students = students.iter().map(|&class| &self.symbols[class]);
        let elsewhere = students
            .clone()
            .filter(|class| *class.name == *name && class.enclosing.is_none())
            .map(|class| &*class.package)
            .filter(|&package| !package.is_empty() && *package != *scope.file.package);
        let jdks = library::USUAL_PACKAGES
            .into_iter()
            .filter(|package| library::classes(package).any(|class| class == name));
        if let Some(package) = elsewhere.chain(jdks.map(|package| package as &str)).next() {
            return self.advice_to_import(package, name, &scope.file);
        }
        let keywords = ["boolean", "char", "double", "float", "int", "long", "void"];
        let usual =
            library::classes("java.lang").chain(library::classes("java.util")).chain(keywords);
        self.did_you_mean(
            name,
            written.span,
            students.map(|class| &*class.name).chain(usual.map(|name| name as &str)),
        )
    }
}

impl Type {
    /// `?`.
    pub(in crate::check) fn any() -> Type {
        Type::Extends(Rc::new(Type::plain(Symbols::OBJECT)))
    }
}
