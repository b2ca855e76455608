//! The members that Java writes for a class.

use super::MethodOrigin;
use super::members::constructor;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::scope::Scope;
use crate::check::symbols::{Access, ClassKind, FieldId, Method, MethodId, MethodKind, Symbols};
use crate::check::types::{ClassId, Primitive, Type};
use crate::diagnostic::DiagnosticCode;
use crate::source::SourceFile;
use crate::syntax::tree::{self, Member};

impl Checker {
    pub(super) fn declare_generated_members(
        &mut self,
        class: ClassId,
        tree: &tree::Class,
        scope: &Scope,
    ) {
        let kind = self.symbols[class].kind;
        let components = self.components(class);
        let parameters: Vec<_> =
            components.iter().map(|&field| self.symbols[field].ty.clone()).collect();
        let needs_constructor = match kind {
            ClassKind::Record => {
                self.declared_method(class, Method::CONSTRUCTOR, &parameters).is_none()
            }
            ClassKind::Class | ClassKind::Enum => {
                !tree.name.name.is_empty()
                    && self.declared_methods(class, &Method::CONSTRUCTOR.into()).is_empty()
            }
            ClassKind::Interface | ClassKind::Lambda => false,
        };
        if needs_constructor {
            let method = Method {
                span: tree.name.span.implied(),
                access: if kind == ClassKind::Enum {
                    Access::Private
                } else {
                    self.symbols[class].access
                },
                is_varargs: tree.components.last().is_some_and(|last| last.is_varargs),
                parameters,
                ..constructor(class, &tree.name)
            };
            let _ = self.add_method(method, MethodOrigin::DefaultConstructor);
        }
        for &field in &components {
            self.declare_accessor(field);
        }
        let text = match kind {
            ClassKind::Enum => self.enum_methods(class, tree),
            ClassKind::Record => self.record_methods(class, &components),
            _ => return,
        };
        let source = SourceFile::new("Generated.java", format!("class Generated {{ {text} }}"));
        let Some(unit) = self.parse_our_own(source) else { return };
        for member in unit.classes.iter().flat_map(|class| &class.members) {
            if let Member::Method(method) = member {
                self.declare_method(class, method, scope);
            }
        }
    }

    /// The fields of a record's header. Any other class has none.
    pub(in crate::check) fn components(&self, class: ClassId) -> Vec<FieldId> {
        let symbol = &self.symbols[class];
        let fields = symbol.fields.iter().copied().filter(|&field| !self.symbols[field].is_static);
        if symbol.kind == ClassKind::Record { fields.collect() } else { Vec::new() }
    }

    fn declare_accessor(&mut self, id: FieldId) {
        let field = &self.symbols[id];
        if self.declared_method(field.class, &field.name, &[]).is_none() {
            let method = Method::new(
                field.name.clone(),
                field.class,
                field.span.implied(),
                MethodKind::Ordinary,
            );
            let _ = self.add_method(
                Method { result: field.ty.clone(), ..method },
                MethodOrigin::Accessor(id),
            );
        }
    }

    pub(in crate::check) fn declare_forwarding_constructor(
        &mut self,
        class: ClassId,
        to: MethodId,
    ) -> Checked<MethodId> {
        let name = self.declarations.classes[&class].tree.name.clone();
        let method = Method {
            span: name.span.implied(),
            parameters: self.symbols[to].parameters.clone(),
            throws: self.symbols[to].throws.clone(),
            ..constructor(class, &name)
        };
        self.add_method(method, MethodOrigin::ForwardingConstructor(to))
    }

    fn enum_methods(&mut self, class: ClassId, tree: &tree::Class) -> String {
        let string = self.library_type("java.lang.String");
        let written = self.declared_method(class, "values", &[]);
        if let Some(method) = written.or(self.declared_method(class, "valueOf", &[string])) {
            let signature = self.symbols.signature(method);
            let message = format!("method {signature} is already defined: every enum has one.");
            self.report(DiagnosticCode::DuplicateDeclaration, self.symbols[method].span, message);
            return String::new();
        }
        let name = &tree.name.name;
        let full_name = self.symbols[class].binary_name.replace('$', ".");
        let constants: Vec<_> =
            tree.constants.iter().map(|constant| &*constant.name.name).collect();
        format!(
            "public static {name}[] values() {{ return new {name}[] {{ {} }}; }}
             public static {name} valueOf(java.lang.String name) {{
                 return java.lang.Enum.named(values(), \"{full_name}\", name);
             }}",
            constants.join(", ")
        )
    }

    fn record_methods(&self, class: ClassId, components: &[FieldId]) -> String {
        let mut shown = Vec::new();
        let mut hashes = String::new();
        let mut differences = String::new();
        for &field in components {
            let name = &self.symbols[field].name;
            let primitive = self.symbols[field].ty.primitive();
            let helper = primitive.map_or("java.util.Objects", Primitive::wrapper);
            let differs = match primitive {
                Some(_) => format!("{helper}.compare(this.{name}, that.{name}) != 0"),
                None => format!("!{helper}.equals(this.{name}, that.{name})"),
            };
            shown.push(format!("{name}=\" + this.{name} + \""));
            hashes += &format!("hash = 31 * hash + {helper}.hashCode(this.{name});");
            differences += &format!("if ({differs}) return false;");
        }
        let name = &self.symbols[class].name;
        let shown = shown.join(", ");
        let lacks =
            |method, parameters: &[Type]| self.declared_method(class, method, parameters).is_none();
        let mut text = String::new();
        if lacks("toString", &[]) {
            text +=
                &format!("public java.lang.String toString() {{ return \"{name}[{shown}]\"; }}");
        }
        if lacks("hashCode", &[]) {
            text += &format!("public int hashCode() {{ int hash = 0; {hashes} return hash; }}");
        }
        if lacks("equals", &[Type::plain(Symbols::OBJECT)]) {
            text += &format!(
                "public boolean equals(java.lang.Object other) {{
                     if (!(other instanceof {name} that)) return false;
                     {differences}
                     return true;
                 }}"
            );
        }
        text
    }
}
