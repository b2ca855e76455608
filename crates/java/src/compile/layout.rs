//! The table of classes, and where each field lies.

use std::rc::Rc;

use super::Compiler;
use crate::check::symbols::{Access, FieldId, LocalId, Symbols};
use crate::check::types::{ClassId, Primitive, Type};
use crate::instruction_set::classes::{ClassIndex, RuntimeClass};
use crate::instruction_set::code::Static;
use crate::instruction_set::exception::Exception;
use crate::syntax::tree::Constant;

/// In the order of their discriminants, with the letters that name their arrays.
const PRIMITIVES: [(Primitive, char); 8] = [
    (Primitive::Boolean, 'Z'),
    (Primitive::Byte, 'B'),
    (Primitive::Short, 'S'),
    (Primitive::Char, 'C'),
    (Primitive::Int, 'I'),
    (Primitive::Long, 'J'),
    (Primitive::Float, 'F'),
    (Primitive::Double, 'D'),
];

const BOXES: [&str; 8] =
    ["Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Field(FieldId),
    Outer,
    Captured(LocalId),
}

/// The slots that one class adds to those of its superclass.
#[derive(Default)]
pub(super) struct FieldLayout {
    pub(super) start: u32,
    pub(super) slots: Vec<Slot>,
}

impl FieldLayout {
    pub(super) fn index(&self, slot: Slot) -> Option<u32> {
        Some(self.start + self.slots.iter().position(|&own| own == slot)? as u32)
    }

    pub(super) fn end(&self) -> u32 {
        self.start + self.slots.len() as u32
    }
}

impl Compiler<'_> {
    /// Gives the classes that the machine makes for itself the places that it expects.
    pub(super) fn add_known_classes(&mut self) {
        let string = self.checker.library_class("java.lang.String");
        let [object_type, string_type] = [Symbols::OBJECT, string].map(Type::plain);
        let references =
            [object_type.clone(), string_type.clone(), object_type.array(), string_type.array()];
        let primitives = PRIMITIVES.map(|(primitive, _)| Type::Primitive(primitive).array());
        for ty in references.iter().chain(&primitives) {
            self.class_index(ty);
        }
        self.code.classes[ClassIndex::STRING.0 as usize].primitive = Some(Primitive::Char);
        self.instantiate(Symbols::OBJECT);
        self.instantiate(string);
        self.code.class_class = self.instantiate_library_class("java.lang.Class");
        for name in Exception::CLASSES {
            let class = self.instantiate_library_class(name);
            self.code.exceptions.push(class);
        }
    }

    fn instantiate_library_class(&mut self, name: &str) -> ClassIndex {
        let class = self.checker.library_class(name);
        self.instantiate(class)
    }

    /// The class of a type's erasure.
    pub(super) fn class_index(&mut self, ty: &Type) -> ClassIndex {
        let ty = self.symbols().erasure(ty);
        if let Some(&index) = self.class_indexes.get(&ty) {
            return index;
        }
        let class = match &ty {
            &Type::Class(class, _) => self.declared_class(class),
            Type::Array(element) => self.array_class(element),
            _ => {
                let name = self.symbols().describe(&ty);
                let simple_name = name.clone();
                RuntimeClass { name, simple_name, is_primitive: true, ..RuntimeClass::default() }
            }
        };
        let index = ClassIndex(self.code.classes.len() as u32);
        self.code.classes.push(class);
        self.types.push(ty.clone());
        self.class_indexes.insert(ty, index);
        index
    }

    pub(super) fn index_of_class(&mut self, class: ClassId) -> ClassIndex {
        self.class_index(&Type::plain(class))
    }

    fn declared_class(&self, id: ClassId) -> RuntimeClass {
        let class = &self.symbols()[id];
        RuntimeClass {
            name: class.binary_name.to_string(),
            simple_name: class.name.to_string(),
            is_students: self.is_students(id),
            is_stand_in: !self.is_students(id)
                && class.access != Access::Public
                && &*class.binary_name != "java.util.Arrays$ArrayList",
            is_interface: class.is_interface(),
            ..RuntimeClass::default()
        }
    }

    fn array_class(&mut self, element_type: &Type) -> RuntimeClass {
        let index = self.class_index(element_type);
        let element = self.code.class(index);
        let name = match element_type {
            Type::Primitive(primitive) => format!("[{}", PRIMITIVES[*primitive as usize].1),
            Type::Array(_) => format!("[{}", element.name),
            _ => format!("[L{};", element.name),
        };
        RuntimeClass {
            name,
            simple_name: format!("{}[]", element.simple_name),
            is_students: element.is_students,
            element: Some(index),
            primitive: element_type.primitive(),
            ..RuntimeClass::default()
        }
    }

    /// A class and its superclasses.
    pub(super) fn lineage(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        let parent = |&class: &ClassId| self.symbols()[class].superclass.as_ref()?.class();
        std::iter::successors(Some(class), parent)
    }

    pub(super) fn layout(&mut self, class: ClassId) -> Rc<FieldLayout> {
        if let Some(layout) = self.layouts.get(&class) {
            return layout.clone();
        }
        self.layouts_of_lineage(class).pop().unwrap_or_default()
    }

    /// From `Object` down.
    pub(super) fn layouts_of_lineage(&mut self, class: ClassId) -> Vec<Rc<FieldLayout>> {
        self.checker.declare_members(class);
        let lineage: Vec<_> = self.lineage(class).collect();
        let mut layouts: Vec<Rc<FieldLayout>> = Vec::new();
        for class in lineage.into_iter().rev() {
            if !self.layouts.contains_key(&class) {
                let start = layouts.last().map_or(0, |parent| parent.end());
                let slots = self.own_slots(class);
                self.layouts.insert(class, Rc::new(FieldLayout { start, slots }));
            }
            layouts.push(self.layouts[&class].clone());
        }
        layouts
    }

    fn own_slots(&mut self, class: ClassId) -> Vec<Slot> {
        let captures = self.captures(class);
        let symbols = self.symbols();
        let fields = symbols[class].fields.iter().filter(|&&field| !symbols[field].is_static);
        (fields.copied().map(Slot::Field))
            .chain(symbols[class].has_outer.then_some(Slot::Outer))
            .chain(captures.iter().copied().map(Slot::Captured))
            .collect()
    }

    pub(super) fn boxed_primitive(&self, class: ClassId) -> Option<Primitive> {
        let name = self.symbols()[class].binary_name.strip_prefix("java.lang.")?;
        Some(PRIMITIVES[BOXES.iter().position(|&own| own == name)?].0)
    }

    pub(super) fn static_index(&mut self, id: FieldId) -> u32 {
        if let Some(&index) = self.statics.get(&id) {
            return index;
        }
        let constant = self.checker.field_constant(id);
        if let Some(Constant::Text(text)) = &constant {
            self.text_index(text);
        }
        let field = &self.symbols()[id];
        let class = field.class;
        let kind = field.ty.primitive();
        let is_shown = self.is_students(class) && !field.span.is_implied();
        let is_fixed = kind.is_some() || self.symbols().is_a(&field.ty, "java.lang.String");
        let is_constant = field.is_enum_constant || (field.is_final && is_fixed);
        let name = self.static_name(id);
        let shown_as = is_shown.then(|| (self.index_of_class(class), name));
        let index = self.add_static(Static { kind, constant, shown_as, is_constant });
        self.statics.insert(id, index);
        index
    }

    /// As the stepper shows it: `Deck.count`.
    pub(super) fn static_name(&self, id: FieldId) -> String {
        let field = &self.symbols()[id];
        format!("{}.{}", self.symbols()[field.class].name, field.name)
    }

    /// The slot that holds the one `String` of a constant.
    pub(super) fn text_index(&mut self, text: &Rc<[u16]>) -> u32 {
        if let Some(&index) = self.code.texts.get(text) {
            return index;
        }
        let constant = Some(Constant::Text(text.clone()));
        let index = self.add_static(Static { constant, ..Static::default() });
        self.code.texts.insert(text.clone(), index);
        index
    }

    pub(super) fn assertion_switch(&mut self) -> u32 {
        if let Some(index) = self.code.assertion_switch {
            return index;
        }
        let kind = Some(Primitive::Boolean);
        let index = self.add_static(Static { kind, ..Static::default() });
        *self.code.assertion_switch.insert(index)
    }

    fn add_static(&mut self, slot: Static) -> u32 {
        self.code.statics.push(slot);
        self.code.statics.len() as u32 - 1
    }
}
