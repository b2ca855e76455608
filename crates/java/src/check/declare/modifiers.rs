//! Which modifiers may stand where.

use super::classes::Placement;
use crate::check::Checker;
use crate::check::scope::Scope;
use crate::check::symbols::{Access, ClassKind};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::Modifier::{self, *};
use crate::syntax::tree::{self, ClassForm, Modifiers};

const CLASHES: [(Modifier, &[Modifier]); 6] = [
    (Public, &[Protected, Private]),
    (Protected, &[Private]),
    (Final, &[Abstract, Volatile, Sealed, NonSealed]),
    (Default, &[Abstract, Static, Private]),
    (Sealed, &[NonSealed]),
    (Native, &[Abstract, Strictfp]),
];

pub(super) fn access(modifiers: &Modifiers) -> Access {
    if modifiers.has(Public) {
        Access::Public
    } else if modifiers.has(Protected) {
        Access::Protected
    } else if modifiers.has(Private) {
        Access::Private
    } else {
        Access::Package
    }
}

fn keyword(modifier: Modifier) -> String {
    match modifier {
        NonSealed => "non-sealed".to_owned(),
        _ => format!("{modifier:?}").to_lowercase(),
    }
}

impl Checker {
    pub(super) fn check_class_modifiers(&mut self, class: &tree::Class, placement: Placement) {
        let mut allowed = vec![Strictfp];
        allowed.extend(match class.form {
            ClassForm::Class | ClassForm::Implicit => &[Abstract, Final, Sealed, NonSealed][..],
            ClassForm::Interface | ClassForm::Annotation => &[Abstract, Sealed, NonSealed],
            ClassForm::Record => &[Final],
            ClassForm::Enum => &[],
        });
        let (by_placement, what) = match placement {
            Placement::TopLevel => (&[Public][..], "a top-level class of this kind"),
            Placement::Member(_) => {
                (&[Public, Protected, Private, Static][..], "this kind of class")
            }
            Placement::Local(_) => (&[][..], "a class inside a method"),
        };
        allowed.extend(by_placement);
        self.check_modifiers(&class.modifiers, &allowed, class.name.span, what);
    }

    pub(super) fn check_field_modifiers(&mut self, field: &tree::Variable, kind: ClassKind) {
        let (allowed, what) = match kind {
            ClassKind::Interface => (&[Public, Static, Final][..], "an interface's field"),
            _ => (&[Public, Protected, Private, Static, Final, Transient, Volatile][..], "a field"),
        };
        self.check_modifiers(&field.modifiers, allowed, field.name.span, what);
    }

    pub(super) fn check_method_modifiers(&mut self, method: &tree::Method, kind: ClassKind) {
        let (allowed, what) = match (kind, &method.result) {
            (ClassKind::Enum, None) => (&[Private][..], "an enum's constructor"),
            (_, None) => (&[Public, Protected, Private][..], "a constructor"),
            (ClassKind::Interface, _) => (
                &[Public, Private, Static, Abstract, Default, Strictfp][..],
                "an interface's method",
            ),
            _ => (
                &[
                    Public,
                    Protected,
                    Private,
                    Static,
                    Final,
                    Abstract,
                    Native,
                    Synchronized,
                    Strictfp,
                ][..],
                "a class's method",
            ),
        };
        let span = method.name.span;
        self.check_modifiers(&method.modifiers, allowed, span, what);
        self.check_clashes(
            &method.modifiers,
            &[(Abstract, &[Private, Static, Synchronized])],
            span,
        );
    }

    pub(in crate::check) fn check_local_modifiers(
        &mut self,
        modifiers: &Modifiers,
        span: Span,
        scope: &Scope,
    ) {
        self.check_modifiers(modifiers, &[Final], span, "a variable inside a method");
        self.check_annotations(modifiers, scope, false);
    }

    fn check_modifiers(
        &mut self,
        modifiers: &Modifiers,
        allowed: &[Modifier],
        span: Span,
        what: &str,
    ) {
        match modifiers.keywords.iter().find(|(modifier, _)| !allowed.contains(modifier)) {
            Some(&(modifier, _)) => {
                let word = keyword(modifier);
                self.report(
                    DiagnosticCode::InvalidModifier,
                    span,
                    format!("modifier {word} not allowed here: {what} cannot be `{word}`."),
                );
            }
            None => self.check_clashes(modifiers, &CLASHES, span),
        }
    }

    fn check_clashes(
        &mut self,
        modifiers: &Modifiers,
        clashes: &[(Modifier, &[Modifier])],
        span: Span,
    ) {
        for &(one, others) in clashes.iter().filter(|(one, _)| modifiers.has(*one)) {
            if let Some(&other) = others.iter().find(|&&other| modifiers.has(other)) {
                let one = keyword(one);
                let other = keyword(other);
                let message =
                    format!("illegal combination of modifiers: {one} and {other}. Keep one.");
                return self.report(DiagnosticCode::InvalidModifier, span, message);
            }
        }
    }

    /// Returns where `@Override` stands, if it does.
    pub(super) fn check_annotations(
        &mut self,
        modifiers: &Modifiers,
        scope: &Scope,
        is_method: bool,
    ) -> Option<Span> {
        let mut overrides = None;
        for annotation in &modifiers.annotations {
            let path = &annotation.path;
            let span = path[0].span;
            let Ok(ty) = self.type_of_path(path, scope) else { continue };
            let origin = ty.class().and_then(|class| self.declarations.classes.get(&class));
            if origin.is_none_or(|origin| origin.tree.form != ClassForm::Annotation) {
                self.report(
                    DiagnosticCode::InvalidAnnotation,
                    span,
                    format!("incompatible types: `{}` is not an annotation.", self.show(&ty)),
                );
            } else if self.symbols.is_a(&ty, "java.lang.Override") {
                if !is_method || overrides.is_some() {
                    let message = "annotation interface not applicable to this kind of declaration: \
                                   `@Override` goes once before a method.";
                    self.report(DiagnosticCode::InvalidAnnotation, span, message);
                }
                overrides = Some(span);
            } else if let Some(class) = ty.class()
                && self.sources.is_students(span.file)
            {
                self.check_annotation_arguments(annotation, class, scope);
            }
        }
        overrides
    }
}
