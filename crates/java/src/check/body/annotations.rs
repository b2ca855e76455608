//! The arguments of annotations. Each use becomes a class, whose methods give its values.

use std::rc::Rc;

use crate::check::Checker;
use crate::check::declare::MethodOrigin;
use crate::check::reports::Checked;
use crate::check::scope::Scope;
use crate::check::symbols::{Class, ClassKind, Method, MethodId, MethodKind};
use crate::check::typed::{Body, Expr, ExprKind, Stmt, StmtKind};
use crate::check::types::{ClassId, Type};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{Annotation, AnnotationValue, Modifiers, Name};

impl Checker {
    /// The classes that stand for the annotations among some modifiers of the student's.
    pub(crate) fn annotation_classes(&self, modifiers: &Modifiers) -> Vec<ClassId> {
        let uses = modifiers.annotations.iter();
        let checked = uses.filter_map(|each| self.bodies.annotations.get(&each.path[0].span));
        checked.map(|&method| self.symbols[method].class).collect()
    }

    pub(in crate::check) fn check_annotation_arguments(
        &mut self,
        written: &Annotation,
        annotation: ClassId,
        scope: &Scope,
    ) {
        if let Ok(method) = self.annotation_class(written, annotation, scope)
            && &*self.symbols[annotation].binary_name != "java.lang.SuppressWarnings"
        {
            self.bodies.annotations.insert(written.path[0].span, method);
        }
    }

    /// Gives the new class's `annotationType`.
    fn annotation_class(
        &mut self,
        written: &Annotation,
        annotation: ClassId,
        scope: &Scope,
    ) -> Checked<MethodId> {
        self.declare_members(annotation);
        self.check_element_names(written, annotation)?;
        let base = self.library_class("java.internal.AnnotationObject");
        let Class { name, package, span, .. } = &self.symbols[base];
        let mut class = Class::new(name.clone(), package.clone(), *span, ClassKind::Class);
        class.package = scope.file.package.clone();
        class.enclosing = scope.classes().next().map(|(class, _)| class);
        class.superclass = Some(Type::plain(base));
        class.interfaces.push(Type::plain(annotation));
        let class = self.symbols.add_class(class);

        let span = written.path[0].span;
        for element in self.symbols[annotation].methods.clone() {
            let MethodOrigin::Written(tree, own_scope) =
                self.declarations.methods[&element].clone()
            else {
                continue;
            };
            let name = tree.name.name.clone();
            let given = written.arguments.iter().find(|argument| argument.0.name == name);
            let (value, scope) = match (given, &tree.default_value) {
                (Some((_, value)), _) => (value, scope),
                (None, Some(value)) => (value, &own_scope),
                (None, None) => {
                    let message = format!(
                        "annotation @{} is missing a default value for the element '{name}': give \
                         it one between parentheses.",
                        self.symbols[annotation].name
                    );
                    return self.fail(DiagnosticCode::InvalidAnnotation, span, message);
                }
            };
            let ty = self.symbols[element].result.clone();
            let method = self.element_method(class, name, ty.clone());
            let value = self.in_method(method, scope.clone(), |checker| {
                checker.element_value(value, &ty, span)
            })?;
            self.give_from(method, value);
        }
        let ty = self.library_type("java.lang.Class");
        let method = self.element_method(class, "annotationType".into(), ty.clone());
        self.give_from(
            method,
            Expr::new(ExprKind::ClassLiteral(Type::plain(annotation)), ty, span),
        );
        Ok(method)
    }

    fn check_element_names(&mut self, written: &Annotation, annotation: ClassId) -> Checked<()> {
        for (element, _) in &written.arguments {
            if self.declared_method(annotation, &element.name, &[]).is_none() {
                let ty = Type::plain(annotation);
                self.refuse_lacking_method(&ty, &element.name, None, element.span)?;
                let message = format!(
                    "cannot find symbol: `@{}` has no element `{}`.",
                    self.show(&ty),
                    element.name
                );
                return self.fail(DiagnosticCode::InvalidAnnotation, element.span, message);
            }
        }
        Ok(())
    }

    fn element_method(&mut self, class: ClassId, name: Name, result: Type) -> MethodId {
        let method = Method::new(name, class, self.symbols[class].span, MethodKind::Ordinary);
        let method = self.symbols.add_method(Method { result, ..method });
        self.list_method(method);
        method
    }

    fn give_from(&mut self, method: MethodId, value: Expr) {
        let end = self.symbols[method].span;
        let statements = vec![Stmt { kind: StmtKind::Return(Some(value)), span: end }];
        let body = Body { parameters: Vec::new(), statements, end };
        self.bodies.checked.insert(method, Rc::new(body));
    }

    fn element_value(&mut self, value: &AnnotationValue, ty: &Type, span: Span) -> Checked<Expr> {
        if let Some(element) = ty.element() {
            let values = match value {
                AnnotationValue::List(values) => &values[..],
                _ => std::slice::from_ref(value),
            };
            let values = values.iter().map(|value| self.element_value(value, element, span));
            let kind = ExprKind::ArrayOf(values.collect::<Checked<_>>()?);
            return Ok(Expr::new(kind, self.symbols.erasure(ty), span));
        }
        let scope = self.scope();
        match value {
            AnnotationValue::Expr(written) => {
                let value = self.assigned(written, ty)?;
                let is_fixed = match value.kind {
                    ExprKind::Static(field) => self.symbols[field].is_enum_constant,
                    ExprKind::ClassLiteral(_) => true,
                    _ => false,
                };
                if is_fixed || value.constant.is_some() {
                    return Ok(value);
                }
                let message = "element value must be a constant expression: an annotation cannot \
                               hold what is worked out as the program runs.";
                self.fail(DiagnosticCode::InvalidAnnotation, written.span, message)
            }
            AnnotationValue::Annotation(inner)
                if let Some(class) = ty.class()
                    && self.type_of_path(&inner.path, &scope)?.class() == Some(class) =>
            {
                let method =
                    self.nested(span, |checker| checker.annotation_class(inner, class, &scope))?;
                Ok(Expr::new(ExprKind::Lambda { method, outer: None }, ty.clone(), span))
            }
            _ => {
                let message = format!(
                    "annotation value not of an allowable type: this element takes one {}.",
                    self.show(ty)
                );
                self.fail(DiagnosticCode::InvalidAnnotation, span, message)
            }
        }
    }
}
