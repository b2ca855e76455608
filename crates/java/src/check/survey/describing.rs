//! From what a name means to what an editor shows of it.

use super::Meaning;
use crate::assistance::{Description, NameKind};
use crate::check::Checker;
use crate::check::library::INTERNAL_PACKAGE;
use crate::check::symbols::{Access, ClassKind, MethodId};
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
        let seen = |through: &Type, class: ClassId, is_static: bool, declared: &Type| match self
            .as_super(through, class)
            .filter(|_| !is_static)
        {
            Some(owner) => self.member_type(&owner, declared),
            None => declared.clone(),
        };
        let mut parameters = Vec::new();
        let (kind, ty, owner) = match *meaning {
            Meaning::Local(local) => {
                (NameKind::Variable, self.show(&self.symbols[local].ty), String::new())
            }
            Meaning::Field(field, ref through) => {
                let field = &self.symbols[field];
                let ty = self.show(&seen(through, field.class, field.is_static, &field.ty));
                (NameKind::Field, ty, self.owner_name(field.class, through))
            }
            Meaning::Method(id, ref through) => {
                let method = &self.symbols[id];
                let seen = |ty| seen(through, method.class, method.is_static, ty);
                for (index, ty) in method.parameters.iter().enumerate() {
                    parameters.push(self.parameter(id, index, &seen(ty)));
                }
                let result = self.show(&seen(&method.result));
                (NameKind::Method, result, self.owner_name(method.class, through))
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

    /// What one of the library's own helpers declares is said to be of the nearest class that the
    /// JDK has too.
    fn owner_name(&self, class: ClassId, through: &Type) -> String {
        let is_shown = |own: &ClassId| {
            let symbol = &self.symbols[*own];
            self.is_students(*own)
                || (symbol.access == Access::Public && *symbol.package != *INTERNAL_PACKAGE)
        };
        let mut heirs = self.ancestors_of(through);
        heirs.retain(|&heir| self.symbols.is_subclass(heir, class));
        let shown = heirs.into_iter().chain([class]).rfind(is_shown);
        self.symbols[shown.unwrap_or(class)].binary_name.to_string()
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
