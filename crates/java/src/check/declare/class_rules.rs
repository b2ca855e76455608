//! The rules that a whole class must keep.

use super::MethodOrigin;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::symbols::{Access, ClassKind, Method, MethodId, MethodKind};
use crate::check::types::{ClassId, Type};
use crate::diagnostic::DiagnosticCode;
use crate::syntax::tree::{self, Member, Modifier};

impl Checker {
    /// Checks the declarations and bodies of a class, but not of the classes that it holds.
    pub(in crate::check) fn check_class(&mut self, class: ClassId) {
        self.declare_members(class);
        self.declare_deferred_methods(class, None);
        if self.is_students(class) {
            self.check_declarations(class);
        }
        let symbol = &self.symbols[class];
        let initializers = symbol.static_initializer.into_iter().chain(symbol.instance_initializer);
        for method in initializers.chain(symbol.methods.clone()).collect::<Vec<_>>() {
            self.body(method);
        }
        self.check_constructor_cycles(class);
    }

    fn check_declarations(&mut self, class: ClassId) {
        let origin = &self.declarations.classes[&class];
        let tree = origin.tree.clone();
        let scope = origin.scope.clone();
        self.check_annotations(&tree.modifiers, &scope, false);
        for member in &tree.members {
            if let Member::Field(field) = member {
                self.check_annotations(&field.modifiers, &scope, false);
            }
        }
        let _ = self.check_sealing(class, &tree);
        let _ = self.check_abstract_methods(class, &tree);
        for method in self.symbols[class].methods.clone() {
            if let MethodOrigin::Written(written, _) = self.declarations.methods[&method].clone()
                && self.sources.is_students(written.name.span.file)
            {
                let is_method = written.result.is_some();
                let annotation = self.check_annotations(&written.modifiers, &scope, is_method);
                let _ = self.check_method_declaration(method, &written);
                if is_method {
                    let _ = self.check_overriding(method, annotation);
                }
            }
        }
        let symbol = &self.symbols[class];
        if !symbol.type_parameters.is_empty()
            && self.symbols.is_a(&Type::plain(class), "java.lang.Throwable")
        {
            self.report(
                DiagnosticCode::InvalidSupertype,
                tree.name.span,
                "a generic class may not extend java.lang.Throwable.",
            );
        }
    }

    fn check_method_declaration(&mut self, id: MethodId, tree: &tree::Method) -> Checked<()> {
        let method = &self.symbols[id];
        let span = method.span;
        let class = method.class;
        if method.is_native {
            return self.refuse(span, "Native methods are not supported here.");
        }
        let in_interface = self.symbols[class].is_interface();
        let message = match (method.is_abstract, &tree.body) {
            (false, None) => {
                "missing method body, or declare abstract: a `;` ends this method before its `{`."
            }
            (true, Some(_)) if in_interface => {
                "interface abstract methods cannot have body: end it with `;`, or mark it `default`."
            }
            (true, Some(_)) => {
                "abstract methods cannot have a body: end it with `;`, or drop `abstract`."
            }
            _ if self.is_bad_accessor(method) => {
                "invalid accessor method in record: it must be public, not static, and give the \
                 component's type."
            }
            _ if self.is_canonical(id) && method.access < self.symbols[class].access => {
                "invalid canonical constructor in record: it must be as visible as the record."
            }
            _ => return Ok(()),
        };
        self.fail(DiagnosticCode::InvalidMethodDeclaration, span, message)
    }

    fn is_bad_accessor(&self, method: &Method) -> bool {
        let components = self.components(method.class);
        let field = components
            .iter()
            .map(|&field| &self.symbols[field])
            .find(|field| field.name == method.name);
        field.is_some_and(|field| {
            method.parameters.is_empty()
                && (method.access != Access::Public
                    || method.is_static
                    || method.result != field.ty)
        })
    }

    /// Whether this is the constructor that takes a record's components.
    pub(in crate::check) fn is_canonical(&self, method: MethodId) -> bool {
        let Method { class, kind, parameters, .. } = &self.symbols[method];
        if *kind != MethodKind::Constructor || self.symbols[*class].kind != ClassKind::Record {
            return false;
        }
        let components = self.components(*class);
        let types: Vec<_> =
            components.iter().map(|&field| self.symbols[field].ty.clone()).collect();
        self.erase_alike(parameters, &types)
    }

    fn check_sealing(&mut self, class: ClassId, tree: &tree::Class) -> Checked<()> {
        let span = tree.name.span;
        let supertypes = self.symbols[class].supertypes().filter_map(Type::class);
        let sealed: Vec<_> = supertypes.filter(|&parent| self.symbols[parent].is_sealed).collect();
        for &parent in &sealed {
            if self.symbols[class].is_local || !self.permitted_subclasses(parent).contains(&class) {
                let name = &self.symbols[parent].name;
                let message = format!(
                    "class is not allowed to extend sealed class: {name} does not list it after `permits`."
                );
                return self.fail(DiagnosticCode::InvalidSealing, span, message);
            }
        }
        let symbol = &self.symbols[class];
        let is_open = tree.modifiers.has(Modifier::NonSealed);
        let is_sealed = symbol.is_sealed;
        let says_which = !symbol.is_extensible() || is_sealed || is_open;
        if !sealed.is_empty() && !says_which {
            let message =
                "sealed, non-sealed or final modifiers expected: its supertype is sealed.";
            return self.fail(DiagnosticCode::InvalidSealing, span, message);
        }
        if is_open && sealed.is_empty() {
            return self.fail(
                DiagnosticCode::InvalidSealing,
                span,
                "non-sealed modifier not allowed here: no supertype is sealed.",
            );
        }
        if !is_sealed && !tree.permits.is_empty() {
            return self.fail(
                DiagnosticCode::InvalidSealing,
                span,
                "invalid permits clause: the class is not sealed.",
            );
        }
        if is_sealed {
            let permitted = self.permitted_subclasses(class);
            if permitted.is_empty() || permitted.iter().any(|&child| !self.is_child(child, class)) {
                return self.fail(
                    DiagnosticCode::InvalidSealing,
                    span,
                    "sealed class must have subclasses, and each that it permits must extend it.",
                );
            }
        }
        Ok(())
    }

    fn is_child(&self, child: ClassId, parent: ClassId) -> bool {
        self.symbols[child].supertypes().any(|ty| ty.class() == Some(parent))
    }

    pub(in crate::check) fn permitted_subclasses(&mut self, sealed: ClassId) -> Vec<ClassId> {
        let origin = &self.declarations.classes[&sealed];
        let tree = origin.tree.clone();
        let scope = origin.header_scope.clone();
        if tree.permits.is_empty() {
            let is_beside = |class: ClassId| self.symbols[class].span.file == tree.name.span.file;
            let classes = self.student_classes().into_iter();
            return classes
                .filter(|&class| is_beside(class) && self.is_child(class, sealed))
                .collect();
        }
        tree.permits
            .iter()
            .filter_map(|written| self.declared_type(written, &scope).class())
            .collect()
    }
}
