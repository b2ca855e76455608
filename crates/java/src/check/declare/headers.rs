//! Type parameters and supertypes.

use super::Progress;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::scope::Scope;
use crate::check::symbols::{ClassKind, Symbols, TypeVariable};
use crate::check::types::{ClassId, Type, TypeVariableId};
use crate::diagnostic::DiagnosticCode;
use crate::source::MAX_NESTING;
use crate::syntax::tree::{self, TypeParameter};

impl Checker {
    /// A header that loads a class does not read that class's header, which may need its own.
    pub(super) fn read_waiting_headers(&mut self) {
        while self.declarations.headers_under_way == 0 && !self.declarations.headless.is_empty() {
            for class in std::mem::take(&mut self.declarations.headless) {
                self.read_header(class);
            }
        }
    }

    pub(super) fn read_header(&mut self, class: ClassId) {
        if !self.advance(class, Progress::ReadingHeader) {
            return;
        }
        if class != Symbols::OBJECT {
            self.symbols[class].superclass = Some(Type::plain(Symbols::OBJECT));
        }
        self.declarations.headers_under_way += 1;
        let _ = self.read_supertypes(class);
        self.declarations.headers_under_way -= 1;
        self.advance(class, Progress::HasHeader);
    }

    fn read_supertypes(&mut self, class: ClassId) -> Checked<()> {
        let origin = &self.declarations.classes[&class];
        let tree = origin.tree.clone();
        let scope = origin.header_scope.clone();
        let span = tree.name.span;
        self.limit(self.declarations.headers_under_way, MAX_NESTING, span, "supertypes here")?;
        let symbol = &self.symbols[class];
        let variables = symbol.type_parameters[symbol.outer_type_parameters..].to_vec();
        let kind = symbol.kind;
        self.bound_type_parameters(&tree.type_parameters, &variables, &scope)?;

        let superclass = match (kind, tree.extends.first()) {
            (ClassKind::Class, Some(written)) => Some(self.superclass(written, &scope)?),
            (ClassKind::Record, _) => Some(self.library_type("java.lang.Record")),
            (ClassKind::Enum, _) => {
                let base = self.library_type("java.lang.Enum").class();
                base.map(|base| Type::Class(base, [Type::plain(class)].into()))
            }
            _ => None,
        };
        if let Some(superclass) = superclass {
            self.symbols[class].superclass = Some(superclass);
        }
        let interfaces =
            if kind == ClassKind::Interface { &tree.extends } else { &tree.implements };
        self.limit(interfaces.len(), MAX_NESTING, span, "supertypes here")?;
        for written in interfaces {
            let interface = self.superinterface(class, written, &scope)?;
            self.symbols[class].interfaces.push(interface);
        }
        if tree.form == tree::ClassForm::Annotation {
            let annotation = self.library_type("java.lang.annotation.Annotation");
            self.symbols[class].interfaces.push(annotation);
        }
        let count = self.symbols.ancestors(class).len() - 1;
        self.limit(count, MAX_NESTING, span, "supertypes here").inspect_err(|_| {
            self.symbols[class].superclass = Some(Type::plain(Symbols::OBJECT));
            self.symbols[class].interfaces.clear();
        })
    }

    fn superclass(&mut self, written: &tree::Type, scope: &Scope) -> Checked<Type> {
        let (ty, class) = self.supertype(written, scope)?;
        let name = self.symbols[class].name.clone();
        if self.symbols[class].is_interface() {
            let message = format!(
                "no interface expected here: `{name}` is an interface, so write `implements {name}`."
            );
            return self.fail(DiagnosticCode::InvalidSupertype, written.span, message);
        }
        self.check_extensible(class, written)?;
        Ok(ty)
    }

    pub(in crate::check) fn check_extensible(
        &mut self,
        class: ClassId,
        written: &tree::Type,
    ) -> Checked<()> {
        let symbol = &self.symbols[class];
        if !symbol.is_extensible()
            || matches!(&*symbol.binary_name, "java.lang.Enum" | "java.lang.Record")
        {
            let message =
                format!("cannot inherit from final {}: no class may extend it.", symbol.name);
            return self.fail(DiagnosticCode::InvalidSupertype, written.span, message);
        }
        Ok(())
    }

    fn superinterface(
        &mut self,
        of: ClassId,
        written: &tree::Type,
        scope: &Scope,
    ) -> Checked<Type> {
        let (ty, class) = self.supertype(written, scope)?;
        let name = &self.symbols[class].name;
        if !self.symbols[class].is_interface() {
            let message = format!(
                "interface expected here: `{name}` is a class, which only a class can build on, \
                 with `extends`."
            );
            return self.fail(DiagnosticCode::InvalidSupertype, written.span, message);
        }
        if self.symbols[of].interfaces.iter().any(|earlier| earlier.class() == Some(class)) {
            return self.fail(
                DiagnosticCode::InvalidSupertype,
                written.span,
                format!("repeated interface: `{name}` is named twice."),
            );
        }
        Ok(ty)
    }

    fn supertype(&mut self, written: &tree::Type, scope: &Scope) -> Checked<(Type, ClassId)> {
        let ty = self.resolve_type(written, scope)?;
        let Some(class) = ty.class().filter(|_| !ty.arguments().iter().any(Type::is_wildcard))
        else {
            let message = format!("unexpected type: `{}` cannot be a supertype.", self.show(&ty));
            return self.fail(DiagnosticCode::InvalidType, written.span, message);
        };
        self.read_header(class);
        if self.declarations.classes[&class].progress == Progress::ReadingHeader {
            let name = &self.symbols[class].name;
            let message = format!("cyclic inheritance involving {name}: it is its own supertype.");
            return self.fail(DiagnosticCode::InvalidSupertype, written.span, message);
        }
        Ok((ty, class))
    }

    /// Their bounds come later, because a bound may name any of them.
    pub(super) fn declare_type_parameters(
        &mut self,
        written: &[TypeParameter],
    ) -> Vec<TypeVariableId> {
        let declare = |parameter: &TypeParameter| {
            let bounds = vec![Type::plain(Symbols::OBJECT)];
            self.symbols.add_type_variable(TypeVariable::new(parameter.name.name.clone(), bounds))
        };
        written.iter().map(declare).collect()
    }

    pub(super) fn bound_type_parameters(
        &mut self,
        written: &[TypeParameter],
        variables: &[TypeVariableId],
        scope: &Scope,
    ) -> Checked<()> {
        for (index, (parameter, &variable)) in written.iter().zip(variables).enumerate() {
            let tree::Ident { name, span } = &parameter.name;
            self.limit(index + 1, MAX_NESTING, *span, "type parameters here")?;
            if written[..index].iter().any(|earlier| earlier.name.name == *name) {
                return self.fail(
                    DiagnosticCode::DuplicateDeclaration,
                    *span,
                    format!("type variable {name} is already defined."),
                );
            }
            let mut bounds = Vec::new();
            for bound in &parameter.bounds {
                let ty = self.resolve_type(bound, scope)?;
                let is_lone_variable =
                    matches!(ty, Type::Variable(_)) && parameter.bounds.len() == 1;
                if ty.class().is_none() && !is_lone_variable {
                    let message =
                        format!("unexpected type: `{}` cannot be a bound.", self.show(&ty));
                    return self.fail(DiagnosticCode::InvalidType, bound.span, message);
                }
                bounds.push(ty);
            }
            let Some(first) = bounds.first() else { continue };
            let chain: Vec<_> = std::iter::successors(Some(first), |ty| match ty {
                Type::Variable(next) => self.symbols[*next].bounds.first(),
                _ => None,
            })
            .cloned()
            .collect();
            if chain.contains(&Type::Variable(variable)) {
                let message = format!("cyclic inheritance involving {name}: it is its own bound.");
                return self.fail(DiagnosticCode::InvalidSupertype, *span, message);
            }
            self.limit(chain.len(), MAX_NESTING, *span, "bounds of bounds here")?;
            self.symbols[variable].bounds = bounds;
        }
        Ok(())
    }
}
