//! The heap as plain data. Listing a collection runs Java, so this is done on a copy of the state.

use super::Machine;
use super::native::{Ref, Word, to_utf8};
use super::view::{Contents, Object, ObjectId, Value, Variable};
use crate::instruction_set::classes::{Appearance, ClassIndex, Kind};
use crate::instruction_set::code::FunctionIndex;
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
        self.appearance_of(id).is_some_and(|each| each.is_listed() || each == Appearance::Written)
    }

    pub(super) fn appearance_of(&self, id: ObjectId) -> Option<Appearance> {
        self.find(id).map(|object| self.class_of(object).appearance)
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
            appearance
                if appearance.is_listed()
                    && let Some(listed) = self.list(object) =>
            {
                listed
            }
            Appearance::Written => {
                (Contents::Written(self.as_text(object).unwrap_or("…".into())), 0)
            }
            _ => (Contents::Fields(self.fields(object)), 0),
        };
        Some(Object {
            class: class.known_as.unwrap_or(class.shown_name()).to_owned(),
            is_enum_constant: class.appearance == Appearance::EnumConstant,
            contents,
            omitted: size.saturating_sub(ITEM_LIMIT),
        })
    }

    fn text(&self, units: Ref, length: usize) -> Contents {
        let units = self.state.heap.units(units);
        Contents::Text(to_utf8(&units[..units.len().min(length).min(ITEM_LIMIT)]))
    }

    pub(super) fn elements(&self, array: Ref) -> impl Iterator<Item = Value> {
        let heap = &self.state.heap;
        let class = self.class_of(array);
        (0..heap.header(array).length as usize)
            .map(move |index| self.value(heap.element(class, array, index), class.primitive))
    }

    pub(super) fn fields(&self, object: Ref) -> Vec<Variable> {
        let shown = self.class_of(object).fields.iter().enumerate().filter(|each| each.1.is_shown);
        let variables = shown.map(|(index, field)| {
            let value = self.value(self.state.heap.field(object, index), field.kind);
            Variable {
                inherited_from: field.inherited_from.as_deref().map(String::from),
                is_link: field.is_link,
                ..Variable::new(&field.name, value)
            }
        });
        variables.collect()
    }

    /// Calls a function of the library to see what an object holds.
    fn ask(&mut self, function: FunctionIndex, arguments: &[Word]) -> Option<Ref> {
        // What is made here must not change the names of the objects that the program makes next.
        let serial = self.state.heap.serial;
        let answer = self.call_library_function(function, arguments);
        self.state.heap.serial = serial;
        answer.map(Word::reference)
    }

    fn as_text(&mut self, object: Ref) -> Option<String> {
        let text = self.ask(self.class_of(object).to_string?, &[object.into()])?;
        Some(to_utf8(self.state.heap.units(text)))
    }

    /// What a collection, a map or an iterator holds, and its size. None if it is in no state to say.
    fn list(&mut self, container: Ref) -> Option<(Contents, usize)> {
        let arguments = [container.into(), (ITEM_LIMIT as i32).into()];
        let listed = self.ask(self.code.entries.contents?, &arguments)?;
        let heap = &self.state.heap;
        let size = heap.element(self.class_of(listed), listed, 0).reference();
        let size = heap.element(self.class_of(size), size, 0).int() as usize;
        let items: Vec<_> = self.elements(listed).skip(1).collect();
        let contents = match self.class_of(container).appearance {
            Appearance::Map => {
                Contents::Map(items.chunks(2).map(|pair| (pair[0], pair[1])).collect())
            }
            Appearance::Iterator => Contents::Upcoming(items),
            _ => Contents::Collection(items),
        };
        Some((contents, size))
    }
}
