//! What the natives share in reading their arguments and giving their results.

use std::ops::Range;

use crate::instruction_set::values::Primitive;
use crate::machine::native::{Call, Exception, Outcome, Ref, Stop, Word};

impl Call<'_> {
    pub(super) fn int(&self, index: usize) -> i32 {
        self.argument(index).int()
    }

    pub(super) fn long(&self, index: usize) -> i64 {
        self.argument(index).long()
    }

    pub(super) fn double(&self, index: usize) -> f64 {
        self.argument(index).double()
    }

    pub(super) fn boolean(&self, index: usize) -> bool {
        self.argument(index).boolean()
    }

    /// An `int` argument, moved to the nearest place from 0 to `length`.
    pub(super) fn place(&self, index: usize, length: usize) -> usize {
        usize::try_from(self.int(index)).unwrap_or(0).min(length)
    }

    pub(super) fn bytes(&self, array: Ref, range: Range<usize>) -> Vec<u8> {
        range.map(|index| self.element(array, index).int() as u8).collect()
    }

    pub(super) fn give_string(&mut self, text: &str) -> Outcome {
        self.new_string(text).map(Word::from)
    }

    pub(super) fn give_string_or_null(&mut self, text: Option<String>) -> Outcome {
        text.map_or(Ok(Ref::NULL.into()), |text| self.give_string(&text))
    }

    pub(super) fn give_text(&mut self, units: &[u16]) -> Outcome {
        self.new_text(units).map(Word::from)
    }

    pub(super) fn give_bytes(&mut self, bytes: &[u8]) -> Outcome {
        let array = self.new_array(Primitive::Byte, bytes.len())?;
        for (index, &byte) in bytes.iter().enumerate() {
            self.set_element(array, index, i32::from(byte as i8));
        }
        Ok(array.into())
    }

    pub(super) fn give_ints(&mut self, bits: &[u32]) -> Outcome {
        let array = self.new_array(Primitive::Int, bits.len())?;
        self.ints_mut(array).copy_from_slice(bits);
        Ok(array.into())
    }
}

pub(super) fn give(value: impl Into<Word>) -> Outcome {
    Ok(value.into())
}

/// An index or a size, with -1 for none.
pub(super) fn give_index(index: impl Into<Option<usize>>) -> Outcome {
    give(index.into().map_or(-1, |index| index as i32))
}

pub(super) fn unsupported(what: &str) -> Stop {
    Stop::Refuse(format!("{what} is not supported here."))
}

/// The range from `start` to `end` of a text.
pub(super) fn range_between(start: i32, end: i32, length: usize) -> Outcome<Range<usize>> {
    within(start, end.into(), length)
        .ok_or_else(|| range_out_of_bounds(&format!("{start}, {end}"), length))
}

/// The range of `count` units from `start` of a text.
pub(super) fn range_from(start: i32, count: i32, length: usize) -> Outcome<Range<usize>> {
    within(start, i64::from(start) + i64::from(count), length)
        .ok_or_else(|| range_out_of_bounds(&format!("{start}, {start} + {count}"), length))
}

fn within(start: i32, end: i64, length: usize) -> Option<Range<usize>> {
    let start = usize::try_from(start).ok()?;
    let end = usize::try_from(end).ok()?;
    (start <= end && end <= length).then_some(start..end)
}

fn range_out_of_bounds(range: &str, length: usize) -> Stop {
    let message = format!("Range [{range}) out of bounds for length {length}");
    Stop::throw(Exception::StringIndexOutOfBounds, message)
}
