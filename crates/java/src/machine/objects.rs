//! The heap as plain data. Listing a collection runs Java, so this is done on a copy of the state.

use super::Machine;
use super::native::{Ref, Word, to_utf8};
use super::view::{Contents, Object, ObjectId, Value, Variable};
use crate::instruction_set::classes::{Appearance, ClassIndex, Kind};
use crate::instruction_set::values::Primitive;

/// The most units, elements or entries that are given of one object.
const ITEM_LIMIT: usize = 10_000;

impl Machine<'_> {
    pub(super) fn value(&self, word: Word, kind: Kind) -> Value {
        match kind {
            Some(Primitive::Boolean) => Value::Boolean(word.boolean()),
            Some(Primitive::Char) => Value::Char(word.char()),
            Some(Primitive::Byte | Primitive::Short | Primitive::Int) => Value::Int(word.int()),
            Some(Primitive::Long) => Value::Long(word.long()),
            Some(Primitive::Float) => Value::Float(word.float()),
            Some(Primitive::Double) => Value::Double(word.double()),
            None if word.reference().is_null() => Value::Null,
            None => {
                let serial = self.state.heap.header(word.reference()).serial;
                Value::Object(ObjectId { serial, place: word.reference().0 })
            }
        }
    }

    /// None if the object is no more.
    pub(super) fn find(&self, id: ObjectId) -> Option<Ref> {
        let object = Ref(id.place);
        (self.state.heap.header(object).serial == id.serial).then_some(object)
    }

    /// Whether looking at an object runs Java.
    pub(crate) fn is_container(&self, id: ObjectId) -> bool {
        let appearance = self.find(id).map(|object| self.class_of(object).appearance);
        matches!(appearance, Some(Appearance::Collection | Appearance::Map))
    }

    pub(crate) fn object(&mut self, id: ObjectId) -> Option<Object> {
        let object = self.find(id)?;
        let header = self.state.heap.header(object);
        let class = self.code.class(header.class);
        let length = header.length as usize;
        let (contents, size) = match class.appearance {
            _ if header.class == ClassIndex::STRING => (self.text(object, length), length),
            _ if class.element.is_some() => {
                (Contents::Array(self.elements(object).take(ITEM_LIMIT).collect()), length)
            }
            Appearance::TextBuffer => {
                let call = self.as_native(0);
                let chars = call.field(object, "chars");
                let count = call.field(object, "count");
                (self.text(chars.reference(), count.int() as usize), count.int() as usize)
            }
            Appearance::Boxed => {
                let value = self.state.heap.field(object, 0);
                (Contents::Boxed(self.value(value, class.fields.first()?.kind)), 0)
            }
            Appearance::Collection | Appearance::Map if let Some(listed) = self.list(object) => {
                listed
            }
            _ => (Contents::Fields(self.fields(object)), 0),
        };
        Some(Object {
            class: class.shown_name().to_owned(),
            contents,
            omitted: size.saturating_sub(ITEM_LIMIT),
        })
    }

    fn text(&self, units: Ref, length: usize) -> Contents {
        let units = self.state.heap.units(units);
        Contents::Text(to_utf8(&units[..units.len().min(length).min(ITEM_LIMIT)]))
    }

    fn elements(&self, array: Ref) -> impl Iterator<Item = Value> {
        let heap = &self.state.heap;
        let class = self.class_of(array);
        (0..heap.header(array).length as usize)
            .map(move |index| self.value(heap.element(class, array, index), class.primitive))
    }

    pub(super) fn fields(&self, object: Ref) -> Vec<Variable> {
        let shown = self.class_of(object).fields.iter().enumerate().filter(|each| each.1.is_shown);
        let variables = shown.map(|(index, field)| {
            let value = self.value(self.state.heap.field(object, index), field.kind);
            Variable { name: field.name.to_string(), value }
        });
        variables.collect()
    }

    /// What a collection or a map holds, and its size. None if it is in no state to say.
    fn list(&mut self, container: Ref) -> Option<(Contents, usize)> {
        // What is made here must not change the names of the objects that the program makes next.
        let serial = self.state.heap.serial;
        let arguments = [container.into(), (ITEM_LIMIT as i32).into()];
        let listed = self.call_library_function(self.code.entries.contents?, &arguments);
        self.state.heap.serial = serial;
        let listed = listed?.reference();
        let heap = &self.state.heap;
        let size = heap.element(self.class_of(listed), listed, 0).reference();
        let size = heap.element(self.class_of(size), size, 0).int() as usize;
        let items: Vec<_> = self.elements(listed).skip(1).collect();
        let contents = match self.class_of(container).appearance {
            Appearance::Map => {
                Contents::Map(items.chunks(2).map(|pair| (pair[0], pair[1])).collect())
            }
            _ => Contents::Collection(items),
        };
        Some((contents, size))
    }
}
