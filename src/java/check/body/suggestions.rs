//! "Cannot find symbol", and what was probably meant.

use crate::java::check::Checker;
use crate::java::check::reports::{Checked, did_you_mean};
use crate::java::check::scope::Entry;
use crate::java::check::symbols::{Access, LocalKind, MethodKind};
use crate::java::check::types::{ClassId, Type};
use crate::java::syntax::tree::Ident;

impl Checker {
    pub(super) fn no_such_variable<T>(&mut self, name: &Ident) -> Checked<T> {
        let advice = self.advice_on_variable(name)?;
        self.fail(
            name.span,
            format!("cannot find symbol: there is no variable `{}` here.{advice}", name.name),
        )
    }

    /// What stands before the last dot is no variable, class or package.
    pub(super) fn no_such_qualifier<T>(
        &mut self,
        path: &str,
        first: &Ident,
        member: &Ident,
    ) -> Checked<T> {
        if let Some((package, class)) =
            path.rsplit_once('.').filter(|(package, _)| self.is_package(package))
        {
            let class = Ident { name: class.into(), span: first.span };
            return self.fail(first.span, self.no_such_class_in(package, &class));
        }
        if self.is_package(path) {
            return self.fail(member.span, self.no_such_class_in(path, member));
        }
        let mut advice = self.advice_on_variable(first)?;
        if advice.is_empty() {
            advice = self.advice_on_class(&first.name, &self.scope());
        }
        let phrase = match path.rsplit_once('.') {
            Some((package, _)) => format!("package {package} does not exist"),
            None => "cannot find symbol".to_owned(),
        };
        self.fail(
            first.span,
            format!("{phrase}: there is no variable or class `{}` here.{advice}", first.name),
        )
    }

    /// Refuses the name if it may be something that the JDK has.
    fn advice_on_variable(&mut self, name: &Ident) -> Checked<String> {
        let scope = self.scope();
        let classes: Vec<_> = scope.classes().map(|(class, _)| class).collect();
        self.refuse_static_import(name, &scope)?;
        for &class in &classes {
            self.refuse_lacking_member(&Type::plain(class), name)?;
            if !self.find_methods(&Type::plain(class), &name.name).is_empty() {
                return Ok(format!(" To call the method, write `{}(…)`.", name.name));
            }
        }
        let mut earlier = self
            .symbols
            .locals
            .iter()
            .rev()
            .take_while(|local| local.method == self.bodies.context.method);
        if let Some(local) =
            earlier.find(|local| local.name == name.name && local.kind != LocalKind::Binding)
        {
            let line = self.sources.line(local.span);
            return Ok(format!(
                " The one on line {line} ends with its block or loop: declare it before that."
            ));
        }
        let locals = scope.entries().filter_map(|(entry, _)| match entry {
            Entry::Local(local) => Some(&*self.symbols[*local].name),
            _ => None,
        });
        let fields =
            classes.iter().flat_map(|&class| self.field_names(self.symbols.ancestors(class)));
        Ok(did_you_mean(&name.name, locals.chain(fields).chain(["true", "false", "null"])))
    }

    pub(super) fn no_such_field<T>(&mut self, ty: &Type, name: &Ident) -> Checked<T> {
        self.refuse_lacking_member(ty, name)?;
        let advice = match &*name.name {
            own if !self.find_methods(ty, &name.name).is_empty() => {
                format!(" It is a method: write `{own}()`.")
            }
            _ => self.advice_on_size(ty, name).unwrap_or_else(|| {
                did_you_mean(&name.name, self.field_names(self.ancestors_of(ty)))
            }),
        };
        self.fail(
            name.span,
            format!(
                "cannot find symbol: `{}` has no field `{}`.{advice}",
                self.show(ty),
                name.name
            ),
        )
    }

    pub(super) fn no_such_method<T>(&mut self, ty: &Type, name: &Ident) -> Checked<T> {
        self.refuse_lacking_method(ty, &name.name, None, name.span)?;
        let advice = self
            .advice_on_size(ty, name)
            .unwrap_or_else(|| did_you_mean(&name.name, self.method_names(self.ancestors_of(ty))));
        self.fail(
            name.span,
            format!(
                "cannot find symbol: `{}` has no method `{}`.{advice}",
                self.show(ty),
                name.name
            ),
        )
    }

    pub(super) fn no_such_method_here<T>(&mut self, name: &Ident) -> Checked<T> {
        let scope = self.scope();
        self.refuse_static_import(name, &scope)?;
        for (class, _) in scope.classes() {
            self.refuse_lacking_method(&Type::plain(class), &name.name, None, name.span)?;
        }
        let advice = if self.simple_type(name, &scope)?.is_some() {
            format!(" To make an object, write `new {}(…)`.", name.name)
        } else {
            did_you_mean(
                &name.name,
                scope
                    .classes()
                    .flat_map(|(class, _)| self.method_names(self.symbols.ancestors(class))),
            )
        };
        self.fail(
            name.span,
            format!("cannot find symbol: there is no method `{}` here.{advice}", name.name),
        )
    }

    /// Arrays, strings and collections each spell their size differently.
    fn advice_on_size(&self, ty: &Type, name: &Ident) -> Option<String> {
        let spelling = if !matches!(&*name.name, "length" | "size") {
            return None;
        } else if ty.element().is_some() {
            "length"
        } else if self.symbols.is_a(ty, "java.lang.CharSequence") {
            "length()"
        } else if self.symbols.is_a(ty, "java.util.Collection")
            || self.symbols.is_a(ty, "java.util.Map")
        {
            "size()"
        } else {
            return None;
        };
        Some(format!(" Write `.{spelling}`."))
    }

    fn field_names(&self, classes: Vec<ClassId>) -> impl Iterator<Item = &str> {
        let fields = classes
            .into_iter()
            .flat_map(|class| &self.symbols[class].fields)
            .map(|&field| &self.symbols[field]);
        fields
            .filter(|field| field.access == Access::Public || self.is_students(field.class))
            .map(|field| &*field.name)
    }

    fn method_names(&self, classes: Vec<ClassId>) -> impl Iterator<Item = &str> {
        let methods = classes
            .into_iter()
            .flat_map(|class| &self.symbols[class].methods)
            .map(|&method| &self.symbols[method]);
        methods
            .filter(|method| method.kind == MethodKind::Ordinary)
            .filter(|method| method.access == Access::Public || self.is_students(method.class))
            .map(|method| &*method.name)
    }
}
