//! From what a name means to what an editor shows of it.

use super::Meaning;
use crate::assistance::{Description, NameKind};
use crate::check::Checker;
use crate::check::symbols::{ClassKind, MethodId};
use crate::check::types::{ClassId, Type};
use crate::source::Span;

impl Checker {
    pub(super) fn name_of(&self, meaning: &Meaning) -> &str {
        match *meaning {
            Meaning::Local(local) => &self.symbols[local].name,
            Meaning::Field(field, _) => &self.symbols[field].name,
            Meaning::Method(method, _) => &self.symbols[method].name,
            Meaning::Class(class) => &self.symbols[class].name,
            Meaning::ArrayLength => "length",
        }
    }

    /// The name in its declaration, if that is in the student's files. A record's accessor has
    /// that of its component.
    pub(crate) fn declaration_of(&self, meaning: &Meaning) -> Option<Span> {
        let span = match *meaning {
            Meaning::Local(local) => self.symbols[local].span,
            Meaning::Field(field, _) => self.symbols[field].span,
            Meaning::Method(method, _) => self.symbols[method].span,
            Meaning::Class(class) => self.symbols[class].span,
            Meaning::ArrayLength => return None,
        };
        let end = span.end.max(span.start + self.name_of(meaning).len() as u32);
        self.sources.is_students(span.file).then_some(Span { end, ..span })
    }

    pub(crate) fn description(&self, meaning: &Meaning) -> Description {
        let seen = |owner: &Type, declared: &Type, is_static: bool| {
            if is_static { declared.clone() } else { self.member_type(owner, declared) }
        };
        let mut parameters = Vec::new();
        let (kind, ty, owner) = match *meaning {
            Meaning::Local(local) => {
                (NameKind::Variable, self.show(&self.symbols[local].ty), String::new())
            }
            Meaning::Field(field, ref owner) => {
                let field = &self.symbols[field];
                let ty = self.show(&seen(owner, &field.ty, field.is_static));
                (NameKind::Field, ty, self.full_name(field.class))
            }
            Meaning::Method(id, ref owner) => {
                let method = &self.symbols[id];
                for (index, ty) in method.parameters.iter().enumerate() {
                    parameters.push(self.parameter(id, index, &seen(owner, ty, method.is_static)));
                }
                let result = self.show(&seen(owner, &method.result, method.is_static));
                (NameKind::Method, result, self.full_name(method.class))
            }
            Meaning::Class(class) => {
                let keyword = match self.symbols[class].kind {
                    ClassKind::Interface => "interface",
                    ClassKind::Enum => "enum",
                    ClassKind::Record => "record",
                    ClassKind::Class | ClassKind::Lambda => "class",
                };
                (NameKind::Class, keyword.into(), self.symbols[class].package.to_string())
            }
            Meaning::ArrayLength => (NameKind::Field, "int".into(), String::new()),
        };
        Description {
            ty,
            parameters,
            declaration: self.declaration_of(meaning),
            ..Description::new(kind, self.name_of(meaning), &owner)
        }
    }

    fn full_name(&self, class: ClassId) -> String {
        self.symbols[class].binary_name.to_string()
    }

    fn parameter(&self, method: MethodId, index: usize, ty: &Type) -> String {
        let written = self.written_method(method);
        match (written.as_ref().and_then(|tree| tree.parameters.get(index)), ty.element()) {
            (Some(written), Some(element)) if written.is_varargs => {
                format!("{}... {}", self.show(element), written.name.name)
            }
            (Some(written), _) => format!("{} {}", self.show(ty), written.name.name),
            (None, _) => self.show(ty),
        }
    }
}
