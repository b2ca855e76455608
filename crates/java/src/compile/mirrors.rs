//! Describes classes for reflection, if the program can reach the natives that ask.

use super::Compiler;
use super::accessors::Accessor;
use super::reach::Job;
use crate::check::symbols::{Access, ClassKind, FieldId, MethodId, MethodKind, Symbols};
use crate::check::types::{ClassId, Type};
use crate::instruction_set::mirror::Description::{self, List, Null, Numbers, Text};
use crate::syntax::tree::{ClassForm, Modifier, Modifiers};

// The bits of `java.lang.reflect.Modifier`, and those that the class file format adds.
const STATIC: u32 = 0x8;
const FINAL: u32 = 0x10;
const VARARGS: u32 = 0x80;
const INTERFACE: u32 = 0x200;
const ABSTRACT: u32 = 0x400;
const ANNOTATION: u32 = 0x2000;
const ENUM: u32 = 0x4000;
const WRITTEN_BITS: [(Modifier, u32); 3] =
    [(Modifier::Synchronized, 0x20), (Modifier::Volatile, 0x40), (Modifier::Transient, 0x80)];

fn modifier_bits(access: Access, written: &Modifiers, others: &[(bool, u32)]) -> u32 {
    let access = match access {
        Access::Package => 0,
        Access::Public => 1,
        Access::Private => 2,
        Access::Protected => 4,
    };
    let written = WRITTEN_BITS.map(|(modifier, bit)| (written.has(modifier), bit));
    written
        .iter()
        .chain(others)
        .filter(|(is_set, _)| *is_set)
        .fold(access, |all, (_, bit)| all | bit)
}

impl Compiler<'_> {
    /// Describing a class can reach more code, which can name more classes.
    pub(super) fn add_mirrors(&mut self) {
        loop {
            let outlined = self.code.mirrors.outlines.len();
            let listed = self.code.mirrors.members.len();
            if self.calls_native("java.internal.Mirror.members(Class)") {
                for class in self.checker.student_classes() {
                    self.index_of_class(class);
                }
                while let Some(ty) = self.types.get(self.code.mirrors.members.len()).cloned() {
                    let members = ty.class().map(|class| self.members(class));
                    self.code.mirrors.members.push(members.unwrap_or_default());
                }
            }
            if self.calls_native("java.internal.Mirror.outline(Class)") {
                while let Some(ty) = self.types.get(self.code.mirrors.outlines.len()).cloned() {
                    let outline = ty.class().map(|class| self.outline(class));
                    self.code.mirrors.outlines.push(outline.unwrap_or_default());
                }
            }
            let mirrors = &self.code.mirrors;
            if mirrors.outlines.len() == outlined && mirrors.members.len() == listed {
                return;
            }
            self.compile_reachable();
        }
    }

    fn calls_native(&self, signature: &str) -> bool {
        self.code.natives.iter().any(|native| native.signature == signature)
    }

    fn described_type(&mut self, ty: &Type) -> Description {
        Description::Class(self.class_index(ty))
    }

    fn described_types(&mut self, types: &[Type]) -> Description {
        List(types.iter().map(|ty| self.described_type(ty)).collect())
    }

    fn accessor(&mut self, accessor: Accessor) -> u32 {
        self.function(Job::Accessor(accessor)).0
    }

    /// Its modifiers and whether it is local, its superclass, its interfaces, and the class around.
    fn outline(&mut self, id: ClassId) -> Description {
        let written = self.checker.written_class(id);
        let class = &self.symbols()[id];
        let is_member = class.enclosing.is_some() && !class.is_local;
        let others = [
            (is_member && !class.has_outer, STATIC),
            (class.is_final, FINAL),
            (class.is_interface(), INTERFACE),
            (class.is_abstract, ABSTRACT),
            (written.is_some_and(|tree| tree.form == ClassForm::Annotation), ANNOTATION),
            (class.kind == ClassKind::Enum, ENUM),
        ];
        let modifiers = modifier_bits(class.access, &Modifiers::default(), &others);
        let numbers = Numbers(vec![modifiers, class.is_local.into()]);
        let superclass = class.superclass.clone().filter(|_| !class.is_interface());
        let interfaces = class.interfaces.clone();
        let enclosing = class.enclosing.map(|outer| Type::plain(self.class_around_lambdas(outer)));
        let [superclass, enclosing] =
            [superclass, enclosing].map(|ty| ty.map_or(Null, |ty| self.described_type(&ty)));
        List(vec![numbers, superclass, self.described_types(&interfaces), enclosing])
    }

    /// Its initializer and reviver, annotations, fields, methods and classes.
    /// The library's classes are not
    /// the JDK's inside, so only `Object` is described.
    fn members(&mut self, id: ClassId) -> Description {
        let Some(written) = self.checker.written_class(id) else { return Null };
        if !self.is_students(id) && id != Symbols::OBJECT {
            return Null;
        }
        let class = &self.symbols()[id];
        let fields = class.fields.clone();
        let mut methods = class.methods.clone();
        methods.retain(|&method| {
            id != Symbols::OBJECT || self.symbols()[method].access != Access::Private
        });
        let classes: Vec<_> = class.classes.iter().copied().map(Type::plain).collect();
        List(vec![
            Numbers(vec![
                self.accessor(Accessor::Initialize(id)),
                self.reviver(id).unwrap_or(u32::MAX),
            ]),
            self.annotations(&written.modifiers),
            List(fields.into_iter().map(|field| self.described_field(field)).collect()),
            List(methods.into_iter().map(|method| self.described_method(method)).collect()),
            self.described_types(&classes),
        ])
    }

    /// Reading an object runs only the plain constructor of its first ancestor that is not
    /// serializable.
    fn reviver(&mut self, id: ClassId) -> Option<u32> {
        let symbols = self.symbols();
        let is_serializable = |class| symbols.is_a(&Type::plain(class), "java.io.Serializable");
        let class = &symbols[id];
        if !is_serializable(id)
            || class.is_local
            || class.is_abstract
            || class.kind != ClassKind::Class
        {
            return None;
        }
        let ancestor = self.lineage(id).find(|&ancestor| !is_serializable(ancestor))?;
        let constructor = symbols[ancestor].methods.iter().copied().find(|&method| {
            let method = &symbols[method];
            method.kind == MethodKind::Constructor
                && method.parameters.is_empty()
                && method.access != Access::Private
        })?;
        Some(self.accessor(Accessor::Revive(id, constructor)))
    }

    fn annotations(&mut self, modifiers: &Modifiers) -> Description {
        let classes = self.checker.annotation_classes(modifiers).into_iter();
        Numbers(classes.map(|class| self.accessor(Accessor::Annotation(class))).collect())
    }

    /// Its name, its modifiers and accessors, its annotations, and its type.
    fn described_field(&mut self, id: FieldId) -> Description {
        let written = self.checker.written_field(id);
        let written = written.map(|tree| tree.modifiers.clone()).unwrap_or_default();
        let field = &self.symbols()[id];
        let others =
            [(field.is_static, STATIC), (field.is_final, FINAL), (field.is_enum_constant, ENUM)];
        let modifiers = modifier_bits(field.access, &written, &others);
        let ty = field.ty.clone();
        List(vec![
            Text(field.name.to_string()),
            Numbers(vec![
                modifiers,
                self.accessor(Accessor::Get(id)),
                self.accessor(Accessor::Set(id)),
            ]),
            self.annotations(&written),
            self.described_type(&ty),
        ])
    }

    /// The same, with its span among the numbers, and then its parameters and what it throws.
    fn described_method(&mut self, id: MethodId) -> Description {
        let written = self.checker.written_method(id);
        let written = written.map(|tree| tree.modifiers.clone()).unwrap_or_default();
        let symbols = self.symbols();
        let method = &symbols[id];
        let class = &symbols[method.class];
        let others = [
            (method.is_static, STATIC),
            (method.is_final, FINAL),
            (method.is_abstract, ABSTRACT),
            (method.is_varargs, VARARGS),
        ];
        let modifiers = modifier_bits(method.access, &written, &others);
        let is_constructor = method.kind == MethodKind::Constructor;
        let outer = class.enclosing.filter(|_| is_constructor && class.has_outer);
        let parameters: Vec<_> =
            outer.map(Type::plain).into_iter().chain(method.parameters.clone()).collect();
        // A local class's objects need the variables that it captures.
        let can_be_called = !is_constructor || self.makes_objects(id) && !class.is_local;
        let name = Text(method.name.to_string());
        let result = method.result.clone();
        let throws = method.throws.clone();
        let span = method.span;
        let function = if can_be_called { self.accessor(Accessor::Call(id)) } else { u32::MAX };
        List(vec![
            name,
            Numbers(vec![modifiers, function, span.file.0, span.start, span.end]),
            self.annotations(&written),
            self.described_type(&result),
            self.described_types(&parameters),
            self.described_types(&throws),
        ])
    }
}
