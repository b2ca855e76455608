//! Names and calls that lead nowhere, and what was probably meant.

use super::calls::Site;
use super::expressions::{Pending, PendingKind};
use crate::check::Checker;
use crate::check::advice::Advice;
use crate::check::reports::Checked;
use crate::check::scope::Entry;
use crate::check::symbols::{Access, LocalId, LocalKind, Method, MethodKind, Symbols};
use crate::check::types::{ClassId, Type};
use crate::check::typing::Candidate;
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::source::Span;
use crate::syntax::tree::Ident;

const COMPARABLE: &str = "java.lang.Comparable";

impl Checker {
    pub(super) fn no_such_variable<T>(&mut self, name: &Ident) -> Checked<T> {
        let advice = self.advice_on_variable(name)?;
        let fault = format!("cannot find symbol: there is no variable `{}` here.", name.name);
        self.fail_with(advice.into_error(DiagnosticCode::UnknownVariable, name.span, fault))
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
            let end = first.span.start + path.len() as u32;
            let span = Span { start: end - class.len() as u32, end, ..first.span };
            let fault = self.no_such_class_in(package, &Ident { name: class.into(), span });
            return self.fail_with(Diagnostic { span: first.span, ..fault });
        }
        if self.is_package(path) {
            return self.fail_with(self.no_such_class_in(path, member));
        }
        let mut advice = self.advice_on_variable(first)?;
        if advice.is_empty() {
            advice = self.advice_on_class(first, &self.scope());
        }
        let phrase = match path.rsplit_once('.') {
            Some((package, _)) => format!("package {package} does not exist"),
            None => "cannot find symbol".to_owned(),
        };
        let fault = format!("{phrase}: there is no variable or class `{}` here.", first.name);
        self.fail_with(advice.into_error(DiagnosticCode::UnknownName, first.span, fault))
    }

    /// Refuses the name if it may be something that the JDK has.
    fn advice_on_variable(&mut self, name: &Ident) -> Checked<Advice> {
        let scope = self.scope();
        let classes: Vec<_> = scope.classes().map(|(class, _)| class).collect();
        self.refuse_static_import(name, &scope)?;
        for &class in &classes {
            self.refuse_lacking_member(&Type::plain(class), name)?;
            if !self.find_methods(&Type::plain(class), &name.name).is_empty() {
                return Ok(Advice::without_fix(format!(
                    " To call the method, write `{}(…)`.",
                    name.name
                )));
            }
        }
        if let Some(local) = self.local_that_has_ended(name) {
            return Ok(Advice::without_fix(self.advice_on_ended_local(local)));
        }
        let locals = scope.entries().filter_map(|(entry, _)| match entry {
            Entry::Local(local) => Some(&*self.symbols[*local].name),
            _ => None,
        });
        let fields =
            classes.iter().flat_map(|&class| self.field_names(self.symbols.ancestors(class)));
        Ok(self.did_you_mean(
            &name.name,
            name.span,
            locals.chain(fields).chain(["true", "false", "null"]),
        ))
    }

    fn local_that_has_ended(&self, name: &Ident) -> Option<LocalId> {
        for (index, local) in self.symbols.locals.iter().enumerate().rev() {
            if local.method != self.bodies.context.method {
                break;
            }
            if local.name == name.name && local.kind != LocalKind::Binding {
                return Some(LocalId(index as u32));
            }
        }
        None
    }

    fn advice_on_ended_local(&self, local: LocalId) -> String {
        let line = self.sources.line(self.symbols[local].span);
        let Some(&semicolon) = self.bodies.ended_by_semicolon.get(&local) else {
            return format!(
                " The one on line {line} ends with its block or loop: declare it before that."
            );
        };
        let cause = format!(
            " The one on line {line} has ended, because the `;` after `for (…)` is the whole body \
             of that loop."
        );
        let text = &self.sources.file(semicolon.file).text;
        let following = text[semicolon.end as usize..].trim_start();
        let next = Span { start: (text.len() - following.len()) as u32, ..semicolon };
        let is_indented = self.sources.margin(next).len() > self.sources.margin(semicolon).len();
        if following.starts_with('{') || is_indented {
            return format!("{cause} Take that `;` away.");
        }
        format!(
            "{cause} If what follows is to be repeated, take that `;` away. If not, declare the \
             variable before the loop."
        )
    }

    /// `owner` is the class that declares the member.
    pub(super) fn advice_on_instance_member(&self, owner: ClassId, name: &str) -> String {
        let scope = self.scope();
        let is_inside = scope.classes().any(|(class, _)| self.symbols.is_subclass(class, owner));
        let class = &self.symbols[owner].name;
        for (entry, is_static) in scope.entries() {
            if let Entry::Local(local) = entry
                && !is_static
                && owner != Symbols::OBJECT
                && self.symbols.is_a(&self.symbols[*local].ty, &self.symbols[owner].binary_name)
            {
                let object = &self.symbols[*local].name;
                return format!(
                    "it belongs to each `{class}`. Say which, as in `{object}.{name}`."
                );
            }
        }
        if is_inside && self.is_students(owner) {
            return "it belongs to an object, and there is none here. Make one with `new`, or mark \
                    it `static`."
                .to_owned();
        }
        let making = match &*self.symbols[owner].binary_name {
            "java.util.Scanner" => "`Scanner in = new Scanner(System.in);`",
            "java.util.Random" => "`Random random = new Random();`",
            _ => {
                return format!(
                    "it belongs to an object, not to the class. Put a variable that holds one \
                     before `.{name}`."
                );
            }
        };
        let object = making.split(' ').nth(1).unwrap_or_default();
        format!("it belongs to an object. Make one with {making} and write `{object}.{name}`.")
    }

    /// A sentence, after a space, on why no method takes these arguments, or nothing.
    pub(super) fn advice_on_call(
        &self,
        site: &Site,
        candidates: &[Candidate],
        arguments: &[Pending],
    ) -> String {
        if &*site.name == Method::CONSTRUCTOR {
            return self.advice_on_constructor(&site.owner).unwrap_or_default();
        }
        let needs_order = candidates.iter().any(|candidate| {
            let method = &self.symbols[candidate.method];
            let mut bounds = method.type_parameters.iter().flat_map(|&it| &self.symbols[it].bounds);
            method.parameters.len() == arguments.len()
                && bounds.any(|bound| self.symbols.is_a(bound, COMPARABLE))
        });
        match arguments.first().map(|argument| &argument.kind) {
            Some(PendingKind::Typed(value)) if needs_order => {
                self.advice_on_order(&value.ty).unwrap_or_default()
            }
            _ => String::new(),
        }
    }

    fn advice_on_constructor(&self, ty: &Type) -> Option<String> {
        let class = &self.symbols[ty.class()?];
        let mut methods = class.methods.iter().map(|&method| &self.symbols[method]);
        let namesake = methods.find(|method| method.name == class.name)?;
        let result = self.show(&namesake.result);
        Some(format!(
            " The `{result} {}` on line {} is an ordinary method. To make it a constructor, take \
             `{result}` away.",
            class.name,
            self.sources.line(namesake.span)
        ))
    }

    fn advice_on_order(&self, given: &Type) -> Option<String> {
        let element = match given {
            Type::Array(element) => element,
            _ if self.symbols.is_a(given, "java.lang.Iterable") => given.arguments().first()?,
            _ => given,
        };
        let class = self.symbols.erasure(element).class()?;
        if !self.is_students(class) || self.symbols.is_a(element, COMPARABLE) {
            return None;
        }
        let name = &self.symbols[class].name;
        Some(format!(
            " `{name}` has no order, because it is not `Comparable`. Add `implements \
             Comparable<{name}>` to it, with a method `public int compareTo({name} other)`."
        ))
    }

    pub(super) fn no_such_field<T>(&mut self, ty: &Type, name: &Ident) -> Checked<T> {
        self.refuse_lacking_member(ty, name)?;
        let advice = match &*name.name {
            own if !self.find_methods(ty, &name.name).is_empty() => {
                let fix = self.replacement(name.span, own, &format!("{own}()"));
                Advice::new(format!(" It is a method: write `{own}()`."), fix)
            }
            _ => self.advice_on_size(ty, name, "").unwrap_or_else(|| {
                self.did_you_mean(&name.name, name.span, self.field_names(self.ancestors_of(ty)))
            }),
        };
        let fault =
            format!("cannot find symbol: `{}` has no field `{}`.", self.show(ty), name.name);
        self.fail_with(advice.into_error(DiagnosticCode::UnknownVariable, name.span, fault))
    }

    pub(super) fn no_such_method<T>(&mut self, ty: &Type, name: &Ident) -> Checked<T> {
        self.declare_all_stream_methods();
        self.refuse_lacking_method(ty, &name.name, None, name.span)?;
        let advice = self.advice_on_size(ty, name, "()").unwrap_or_else(|| {
            self.did_you_mean(&name.name, name.span, self.method_names(self.ancestors_of(ty)))
        });
        let fault =
            format!("cannot find symbol: `{}` has no method `{}`.", self.show(ty), name.name);
        self.fail_with(advice.into_error(DiagnosticCode::UnknownMethod, name.span, fault))
    }

    pub(super) fn no_such_method_here<T>(&mut self, name: &Ident) -> Checked<T> {
        let scope = self.scope();
        self.refuse_static_import(name, &scope)?;
        for (class, _) in scope.classes() {
            self.refuse_lacking_method(&Type::plain(class), &name.name, None, name.span)?;
        }
        let advice = if self.simple_type(name, &scope)?.is_some() {
            let fix = self.replacement(name.span, &name.name, &format!("new {}", name.name));
            Advice::new(format!(" To make an object, write `new {}(…)`.", name.name), fix)
        } else {
            self.did_you_mean(
                &name.name,
                name.span,
                scope
                    .classes()
                    .flat_map(|(class, _)| self.method_names(self.symbols.ancestors(class))),
            )
        };
        let fault = format!("cannot find symbol: there is no method `{}` here.", name.name);
        self.fail_with(advice.into_error(DiagnosticCode::UnknownMethod, name.span, fault))
    }

    /// Arrays, strings and collections each spell their size differently. `parentheses` is
    /// what follows the name, and goes with it.
    fn advice_on_size(&self, ty: &Type, name: &Ident, parentheses: &str) -> Option<Advice> {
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
        let span = Span { end: name.span.end + parentheses.len() as u32, ..name.span };
        let fix = self.replacement(span, &format!("{}{parentheses}", name.name), spelling);
        Some(Advice::new(format!(" Write `.{spelling}`."), fix))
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
