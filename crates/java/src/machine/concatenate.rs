//! Joins strings and primitives, straight into the heap.

use super::Machine;
use super::heap::Width;
use super::native::{Outcome, Ref, Word};
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::code::Piece;
use crate::instruction_set::decimal::{double_text, float_text};
use crate::instruction_set::op::Register;
use crate::instruction_set::values::Primitive;

impl Machine<'_> {
    pub(super) fn concatenate(&mut self, first: Register, recipe: u32) -> Outcome<Ref> {
        let pieces = &self.code.recipes[recipe as usize];
        self.reserve(2 * self.length_of_strings(first, pieces))?;
        let state = &mut *self.state;
        let start = state.heap.chars.len();
        let mut values = state.stack[state.place.base as usize + usize::from(first)..].iter();
        for piece in pieces {
            let heap = &mut state.heap;
            match piece {
                Piece::Text(text) => heap.chars.extend_from_slice(text),
                Piece::Value(kind) => match (kind, values.next().copied().unwrap_or_default()) {
                    (Some(primitive), value) => push_primitive(&mut heap.chars, *primitive, value),
                    (None, value) if value.reference().is_null() => push(&mut heap.chars, "null"),
                    (None, value) => {
                        let units = heap.header(value.reference()).range();
                        heap.chars.extend_from_within(units);
                    }
                },
            }
        }
        let length = state.heap.chars.len() - start;
        Ok(state.heap.adopt(ClassIndex::STRING, Width::Two, start, length))
    }

    fn length_of_strings(&self, mut register: Register, pieces: &[Piece]) -> u64 {
        let mut length = 0;
        for piece in pieces {
            match piece {
                Piece::Text(text) => length += text.len() as u64,
                Piece::Value(kind) => {
                    if kind.is_none() {
                        length +=
                            u64::from(self.state.heap.header(self.reference(register)).length);
                    }
                    register += 1;
                }
            }
        }
        length
    }
}

/// Adds a value as Java prints it.
pub(super) fn push_primitive(units: &mut Vec<u16>, primitive: Primitive, value: Word) {
    match primitive {
        Primitive::Boolean => push(units, if value.boolean() { "true" } else { "false" }),
        Primitive::Char => units.push(value.char()),
        Primitive::Byte | Primitive::Short | Primitive::Int => {
            push_whole(units, value.int().into())
        }
        Primitive::Long => push_whole(units, value.long()),
        Primitive::Float => push(units, &float_text(value.float())),
        Primitive::Double => push(units, &double_text(value.double())),
    }
}

fn push(units: &mut Vec<u16>, ascii: &str) {
    units.extend(ascii.bytes().map(u16::from));
}

fn push_whole(units: &mut Vec<u16>, value: i64) {
    if value < 0 {
        push(units, "-");
    }
    let start = units.len();
    let mut rest = value.unsigned_abs();
    while rest > 0 || units.len() == start {
        units.push(u16::from(b'0') + (rest % 10) as u16);
        rest /= 10;
    }
    units[start..].reverse();
}
