//! Values from outside, made into a method's arguments.

use super::Machine;
use super::native::{Ref, Word};
use super::view::Value;
use crate::instruction_set::classes::{ClassIndex, Kind};
use crate::instruction_set::entries::Shape;
use crate::instruction_set::values::Primitive;

/// What a method can be called with.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A primitive, null, or an object that an earlier call gave. A primitive is widened or boxed
    /// if the parameter needs it.
    Value(Value),
    /// A new `String`.
    Text(String),
    /// A new array of the parameter's type.
    Array(Vec<Argument>),
    /// A new `ArrayList`.
    List(Vec<Argument>),
}

impl Machine<'_> {
    /// None unless each argument fits its parameter.
    pub(crate) fn arguments(&mut self, shapes: &[Shape], given: &[Argument]) -> Option<Vec<Word>> {
        if shapes.len() != given.len() {
            return None;
        }
        // Making one argument may collect, so the others are kept until all are made.
        let kept = self.state.kept.len();
        let words = shapes.iter().zip(given).map(|(shape, each)| self.argument(shape, each));
        let words = words.collect();
        self.state.kept.truncate(kept);
        words
    }

    /// What a call gave. An object is kept for as long as the run is.
    pub(crate) fn result(&mut self, word: Word, kind: Kind) -> Value {
        if kind.is_none() {
            self.keep(word.reference());
        }
        self.value(word, kind)
    }

    fn keep(&mut self, object: Ref) -> Word {
        self.state.kept.push(object);
        object.into()
    }

    fn argument(&mut self, shape: &Shape, argument: &Argument) -> Option<Word> {
        let class = match *shape {
            Shape::Primitive(primitive) => return primitive_word(primitive, argument),
            Shape::Object(class)
            | Shape::Boxed { class, .. }
            | Shape::Array { class, .. }
            | Shape::List { class, .. } => class,
        };
        let object = match (argument, shape) {
            (Argument::Value(Value::Null), _) => return Some(Ref::NULL.into()),
            (&Argument::Value(Value::Object(id)), _) => self.find(id)?,
            (Argument::Text(text), _) => self.as_native(0).new_string(text).ok()?,
            (_, &Shape::Boxed { primitive, value_of, .. }) => self
                .call_library_function(value_of, &[primitive_word(primitive, argument)?])?
                .reference(),
            (Argument::Array(items), Shape::Array { element, .. }) => {
                self.array(class, element, items)?.reference()
            }
            (Argument::List(items), Shape::List { element, from_array, .. }) => {
                let array = self.array(ClassIndex::OBJECT_ARRAY, element, items)?;
                self.call_library_function(*from_array, &[array])?.reference()
            }
            _ => return None,
        };
        self.state.heap.is_instance(self.code, object, class).then(|| self.keep(object))
    }

    fn array(&mut self, class: ClassIndex, element: &Shape, items: &[Argument]) -> Option<Word> {
        let array = self.as_native(0).new_array_of_class(class, items.len()).ok()?;
        self.keep(array);
        for (index, item) in items.iter().enumerate() {
            let value = self.argument(element, item)?;
            self.as_native(0).set_element(array, index, value);
        }
        Some(array.into())
    }
}

fn primitive_word(wanted: Primitive, argument: &Argument) -> Option<Word> {
    let Argument::Value(value) = *argument else { return None };
    Some(match (wanted, value) {
        (Primitive::Boolean, Value::Boolean(value)) => value.into(),
        (Primitive::Char | Primitive::Int, Value::Char(value)) => value.into(),
        (Primitive::Byte, Value::Int(value)) if i8::try_from(value).is_ok() => value.into(),
        (Primitive::Short, Value::Int(value)) if i16::try_from(value).is_ok() => value.into(),
        (Primitive::Int, Value::Int(value)) => value.into(),
        (Primitive::Long, Value::Int(value)) => i64::from(value).into(),
        (Primitive::Long, Value::Long(value)) => value.into(),
        (Primitive::Float, Value::Int(value)) => (value as f32).into(),
        (Primitive::Float, Value::Float(value)) => value.into(),
        (Primitive::Double, Value::Int(value)) => f64::from(value).into(),
        (Primitive::Double, Value::Long(value)) => (value as f64).into(),
        (Primitive::Double, Value::Float(value)) => f64::from(value).into(),
        (Primitive::Double, Value::Double(value)) => value.into(),
        _ => return None,
    })
}
