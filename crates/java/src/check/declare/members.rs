//! Gives each field and method a symbol.

use std::rc::Rc;

use super::modifiers::access;
use super::{MethodOrigin, Progress};
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::scope::{Entry, Scope};
use crate::check::symbols::{Access, ClassKind, Field, FieldId, Method, MethodId, MethodKind};
use crate::check::types::{ClassId, Type};
use crate::diagnostic::DiagnosticCode;
use crate::syntax::tree::{self, Ident, Member, Modifier, TypeKind};

const MAX_OVERLOADS: usize = 200;
const MAX_PARAMETERS: usize = 255;

impl Checker {
    /// Fills in the fields and methods of a class and its ancestors.
    pub(crate) fn declare_members(&mut self, class: ClassId) {
        self.read_header(class);
        self.read_waiting_headers();
        if !self.advance(class, Progress::HasMembers) {
            return;
        }
        let supertypes: Vec<_> = self.symbols[class].supertypes().filter_map(Type::class).collect();
        for supertype in supertypes {
            self.declare_members(supertype);
        }
        let origin = &self.declarations.classes[&class];
        let tree = origin.tree.clone();
        let scope = origin.scope.clone();
        for constant in &tree.constants {
            let field = Field {
                access: Access::Public,
                is_static: true,
                has_value: true,
                is_enum_constant: true,
                ..final_field(class, &constant.name, Type::plain(class))
            };
            self.add_field(field);
        }
        for component in &tree.components {
            let ty = self.declared_type(&component.ty, &scope);
            self.add_field(final_field(class, &component.name, ty));
        }
        let defers = &*self.symbols[class].binary_name == "java.lang.Class";
        for member in &tree.members {
            match member {
                Member::Method(method) if defers && is_only_called_by_name(method) => {
                    self.declarations.deferred.push((class, method.clone()));
                }
                Member::Field(field) => self.declare_field(class, field, &scope),
                Member::Method(method) => self.declare_method(class, method, &scope),
                Member::Initializer { .. } | Member::Class(_) => {}
            }
        }
        self.declare_generated_members(class, &tree, &scope);
        self.symbols[class].static_initializer = self.declare_initializer(class, &tree, true);
        self.symbols[class].instance_initializer = self.declare_initializer(class, &tree, false);
    }

    /// Those of one name, or all.
    pub(in crate::check) fn declare_deferred_methods(
        &mut self,
        class: ClassId,
        name: Option<&str>,
    ) {
        let deferred = &mut self.declarations.deferred;
        if deferred.first().is_none_or(|(owner, _)| *owner != class) {
            return;
        }
        let named = deferred
            .extract_if(.., |(_, method)| name.is_none_or(|name| &*method.name.name == name));
        for (_, method) in named.collect::<Vec<_>>() {
            let scope = self.declarations.classes[&class].scope.clone();
            self.declare_method(class, &method, &scope);
        }
    }

    fn declare_field(&mut self, class: ClassId, tree: &Rc<tree::Variable>, scope: &Scope) {
        let kind = self.symbols[class].kind;
        self.check_field_modifiers(tree, kind);
        let in_interface = kind == ClassKind::Interface;
        let is_static = in_interface || tree.modifiers.has(Modifier::Static);
        if kind == ClassKind::Record && !is_static {
            let message = "field declaration must be static: a record's fields go in its header.";
            self.report(DiagnosticCode::MisplacedDeclaration, tree.name.span, message);
        }
        let ty = self.declared_type(&tree.ty, &scope.static_if(is_static));
        let field = Field {
            access: if in_interface { Access::Public } else { access(&tree.modifiers) },
            is_static,
            is_final: in_interface || tree.modifiers.has(Modifier::Final),
            has_value: tree.value.is_some(),
            ..final_field(class, &tree.name, ty)
        };
        if let Some(field) = self.add_field(field) {
            self.declarations.field_trees.insert(field, tree.clone());
        }
    }

    fn add_field(&mut self, field: Field) -> Option<FieldId> {
        let class = field.class;
        let name = field.name.clone();
        if self.declarations.fields_by_name.contains_key(&(class, name.clone())) {
            let owner = self.show(&Type::plain(class));
            let message = format!(
                "variable {name} is already defined in class {owner}: remove one, or rename it."
            );
            self.report(DiagnosticCode::DuplicateDeclaration, field.span, message);
            return None;
        }
        let field = self.symbols.add_field(field);
        self.symbols[class].fields.push(field);
        self.declarations.fields_by_name.insert((class, name), field);
        Some(field)
    }

    pub(super) fn declare_method(
        &mut self,
        class: ClassId,
        tree: &Rc<tree::Method>,
        scope: &Scope,
    ) {
        if self.put_off_stream_method(class, tree) {
            return;
        }
        let class_kind = self.symbols[class].kind;
        self.check_method_modifiers(tree, class_kind);
        let has = |modifier| tree.modifiers.has(modifier);
        let mut method = match tree.result {
            Some(_) => {
                Method::new(tree.name.name.clone(), class, tree.name.span, MethodKind::Ordinary)
            }
            None => constructor(class, &tree.name),
        };
        method.is_static = has(Modifier::Static);
        method.is_final = has(Modifier::Final);
        method.is_native = has(Modifier::Native);
        (method.access, method.is_abstract) = match class_kind {
            ClassKind::Interface if has(Modifier::Private) => (Access::Private, false),
            ClassKind::Interface => (Access::Public, !method.is_static && !has(Modifier::Default)),
            ClassKind::Enum if tree.result.is_none() => (Access::Private, false),
            _ => (access(&tree.modifiers), has(Modifier::Abstract)),
        };

        method.type_parameters = self.declare_type_parameters(&tree.type_parameters);
        let variables = Entry::TypeVariables(method.type_parameters.as_slice().into());
        let scope = scope.static_if(method.is_static).with(variables);
        let _ = self.bound_type_parameters(&tree.type_parameters, &method.type_parameters, &scope);
        let class_tree = self.declarations.classes[&class].tree.clone();
        let parameters = if tree.is_compact { &class_tree.components } else { &tree.parameters };
        method.is_varargs = parameters.last().is_some_and(|last| last.is_varargs);
        for parameter in parameters {
            method.parameters.push(self.declared_type(&parameter.ty, &scope));
        }
        if let Some(result) = tree.result.as_ref().filter(|ty| !matches!(ty.kind, TypeKind::Void)) {
            method.result = self.declared_type(result, &scope);
        }
        for thrown in &tree.throws {
            method.throws.extend(self.exception_type(thrown, &scope));
        }
        let _ = self.add_method(method, MethodOrigin::Written(tree.clone(), scope));
    }

    pub(in crate::check) fn exception_type(
        &mut self,
        written: &tree::Type,
        scope: &Scope,
    ) -> Checked<Type> {
        let ty = self.resolve_type(written, scope)?;
        if self.symbols.is_a(&ty, "java.lang.Throwable") {
            return Ok(ty);
        }
        let name = self.show(&ty);
        let message = format!(
            "incompatible types: {name} cannot be converted to Throwable. It is not an exception."
        );
        self.fail(DiagnosticCode::IncompatibleTypes, written.span, message)
    }

    pub(super) fn add_method(&mut self, method: Method, origin: MethodOrigin) -> Checked<MethodId> {
        let class = method.class;
        let name = method.name.clone();
        let span = method.span;
        self.limit(method.parameters.len(), MAX_PARAMETERS, span, "parameters here")?;
        let overloads = self.declared_methods(class, &name).len() + 1;
        self.limit(overloads, MAX_OVERLOADS, span, "methods of this name")?;
        if let Some(twin) = self.declared_method(class, &name, &method.parameters) {
            let is_generic = !method.type_parameters.is_empty();
            if !is_generic && self.symbols[twin].parameters != method.parameters {
                let message = format!(
                    "name clash: this and `{}` have the same erasure. They must differ in more \
                     than what is between `<` and `>`.",
                    self.symbols.signature(twin)
                );
                return self.fail(DiagnosticCode::DuplicateDeclaration, span, message);
            }
            let word =
                if method.kind == MethodKind::Constructor { "constructor" } else { "method" };
            let message = format!(
                "{word} {} is already defined in class {}: two of one name need different \
                 parameter types.",
                self.symbols.signature(twin),
                self.show(&Type::plain(class))
            );
            return self.fail(DiagnosticCode::DuplicateDeclaration, span, message);
        }
        let method = self.symbols.add_method(method);
        self.list_method(method);
        self.declarations.methods.insert(method, origin);
        Ok(method)
    }

    pub(in crate::check) fn list_method(&mut self, method: MethodId) {
        let class = self.symbols[method].class;
        let name = self.symbols[method].name.clone();
        self.symbols[class].methods.push(method);
        self.declarations.methods_by_name.entry((class, name)).or_default().push(method);
    }

    pub(in crate::check) fn declared_methods(
        &self,
        class: ClassId,
        name: &tree::Name,
    ) -> &[MethodId] {
        self.declarations.methods_by_name.get(&(class, name.clone())).map_or(&[], Vec::as_slice)
    }

    /// The class's own method whose parameters erase to the same as these.
    pub(in crate::check) fn declared_method(
        &self,
        class: ClassId,
        name: &str,
        parameters: &[Type],
    ) -> Option<MethodId> {
        let mut methods = self.declared_methods(class, &name.into()).iter().copied();
        methods.find(|&method| self.erase_alike(&self.symbols[method].parameters, parameters))
    }

    fn declare_initializer(
        &mut self,
        class: ClassId,
        tree: &tree::Class,
        is_static: bool,
    ) -> Option<MethodId> {
        let mut fields = self.symbols[class].fields.iter().map(|&field| &self.symbols[field]);
        let has_work = fields.any(|field| field.has_value && field.is_static == is_static)
            || tree.members.iter().any(|member| {
                matches!(member, Member::Initializer { is_static: own, .. } if *own == is_static)
            });
        if !has_work {
            return None;
        }
        let name = if is_static { "<clinit>" } else { Method::CONSTRUCTOR };
        let method =
            Method::new(name.into(), class, tree.name.span.implied(), MethodKind::Initializer);
        let method =
            self.symbols.add_method(Method { is_static, access: Access::Private, ..method });
        self.declarations.methods.insert(method, MethodOrigin::Initializer);
        Some(method)
    }
}

/// Whether it is neither a constructor nor marked `@Override`.
fn is_only_called_by_name(method: &tree::Method) -> bool {
    method.result.is_some() && method.modifiers.annotations.is_empty()
}

pub(super) fn constructor(class: ClassId, name: &Ident) -> Method {
    Method::new(Method::CONSTRUCTOR.into(), class, name.span, MethodKind::Constructor)
}

/// A private final field with no value, which is what a record's component is.
fn final_field(class: ClassId, name: &Ident, ty: Type) -> Field {
    Field {
        name: name.name.clone(),
        class,
        span: name.span,
        ty,
        access: Access::Private,
        is_static: false,
        is_final: true,
        has_value: false,
        is_enum_constant: false,
    }
}
