//! What a `native` method of the library can do.
//!
//! A native is found by its signature, which is its class's full name, its own name, and the simple
//! names of its erased parameters: `java.lang.String.indexOf(String,int)`, `java.io.X.put(char[])`.
//! It never calls Java, and nothing is collected while it runs. Its result depends only on what
//! [`Call`] gives it, so that a run can be replayed.

use std::ops::RangeInclusive;

use super::environment::Environment;
use super::files::Files;
pub(crate) use super::files::{TEMPORARY_FOLDER, WRITE_LIMIT};
pub(crate) use super::heap::HEAP_LIMIT;
use super::heap::Width;
use super::host::Host;
pub(crate) use super::output::Stream;
use super::state::State;
pub(crate) use super::word::{Ref, Word};
use crate::instruction_set::classes::{ClassIndex, RuntimeClass};
use crate::instruction_set::code::Code;
pub(crate) use crate::instruction_set::exception::Exception;
use crate::instruction_set::values::Primitive;

/// The work of a native, which gives `Ok(value.into())` or `Ok(Word::VOID)`.
pub(crate) type Native = fn(&mut Call) -> Outcome;

pub(crate) type Outcome<T = Word> = Result<T, Stop>;

/// Why a native gives no value.
#[derive(Debug)]
pub(crate) enum Stop {
    Throw(Exception, Option<String>),
    /// Valid Java that does not run here. It is a whole sentence, and ends the run.
    Refuse(String),
    /// The native is called afresh when there is input, so it must have changed nothing yet.
    NeedsInput,
    /// The native has finished, and the caller of the run may wait this many milliseconds.
    Sleep(u64),
    Exit(i32),
}

impl Stop {
    pub(crate) fn throw(exception: Exception, message: impl Into<String>) -> Self {
        Self::Throw(exception, Some(message.into()))
    }

    pub(crate) fn out_of_memory() -> Self {
        Self::throw(Exception::OutOfMemory, "Java heap space")
    }
}

/// One call of a native.
pub(crate) struct Call<'a> {
    pub(super) code: &'a Code,
    pub(super) state: &'a mut State,
    pub(super) environment: &'a mut Environment,
    /// Where on the stack the arguments begin.
    pub(super) arguments: usize,
}

/// Arguments, strings, arrays and fields.
impl Call<'_> {
    /// Counted from 0. An instance method's object comes first.
    pub(crate) fn argument(&self, index: usize) -> Word {
        self.state.stack[self.arguments + index]
    }

    /// An argument that must not be null.
    pub(crate) fn object(&self, index: usize) -> Outcome<Ref> {
        let object = self.argument(index).reference();
        if object.is_null() { Err(Stop::Throw(Exception::NullPointer, None)) } else { Ok(object) }
    }

    /// The units of a `String` argument that must not be null.
    pub(crate) fn text(&self, index: usize) -> Outcome<&[u16]> {
        Ok(self.text_of(self.object(index)?))
    }

    /// The same in UTF-8, with `?` for a lone surrogate, as Java encodes it.
    pub(crate) fn string(&self, index: usize) -> Outcome<String> {
        Ok(to_utf8(self.text(index)?))
    }

    pub(crate) fn text_of(&self, string: Ref) -> &[u16] {
        self.state.heap.units(string)
    }

    /// The elements of a `char[]`.
    pub(crate) fn chars(&self, array: Ref) -> &[u16] {
        self.state.heap.units(array)
    }

    pub(crate) fn chars_mut(&mut self, array: Ref) -> &mut [u16] {
        let range = self.state.heap.header(array).range();
        self.state.heap.chars.get_mut(range).unwrap_or_default()
    }

    /// The elements of an `int[]`, as their bits.
    pub(crate) fn ints(&self, array: Ref) -> &[u32] {
        self.state.heap.ints.get(self.state.heap.header(array).range()).unwrap_or_default()
    }

    pub(crate) fn ints_mut(&mut self, array: Ref) -> &mut [u32] {
        let range = self.state.heap.header(array).range();
        self.state.heap.ints.get_mut(range).unwrap_or_default()
    }

    /// The length of any array.
    pub(crate) fn length(&self, array: Ref) -> usize {
        self.state.heap.header(array).length as usize
    }

    /// An element of any array, at an index that is in range.
    pub(crate) fn element(&self, array: Ref, index: usize) -> Word {
        self.state.heap.element(self.class_of(array), array, index)
    }

    pub(crate) fn set_element(&mut self, array: Ref, index: usize, value: impl Into<Word>) {
        let width = Width::of(self.class_of(array));
        self.state.heap.set_element(width, array, index, value.into());
    }

    pub(crate) fn class_of(&self, object: Ref) -> &RuntimeClass {
        self.code.class(self.state.heap.header(object).class)
    }

    /// Zero or null if the object has no such field.
    pub(crate) fn field(&self, object: Ref, name: &str) -> Word {
        let index = self.class_of(object).field(name);
        index.map(|index| self.state.heap.field(object, index)).unwrap_or_default()
    }

    pub(crate) fn set_field(&mut self, object: Ref, name: &str, value: impl Into<Word>) {
        if let Some(index) = self.class_of(object).field(name) {
            self.state.heap.set_field(object, index, value.into());
        }
    }

    pub(crate) fn new_text(&mut self, units: &[u16]) -> Outcome<Ref> {
        self.reserve(units.len() as u64 * 2)?;
        Ok(self.state.heap.with_units(ClassIndex::STRING, units))
    }

    /// The one string that stands for all with this text.
    pub(crate) fn intern(&mut self, string: Ref) -> Ref {
        let text = self.state.heap.units(string);
        match self.code.texts.get(text) {
            Some(&slot) => self.state.statics[slot as usize].reference(),
            None => *self.state.interned.entry(text.into()).or_insert(string),
        }
    }

    pub(crate) fn new_string(&mut self, text: &str) -> Outcome<Ref> {
        self.new_text(&text.encode_utf16().collect::<Vec<_>>())
    }

    /// An array of zeros.
    pub(crate) fn new_array(&mut self, element: Primitive, length: usize) -> Outcome<Ref> {
        self.new_array_of_class(ClassIndex::array_of(element), length)
    }

    /// A `String[]` of nulls.
    pub(crate) fn new_string_array(&mut self, length: usize) -> Outcome<Ref> {
        self.new_array_of_class(ClassIndex::STRING_ARRAY, length)
    }

    pub(super) fn new_array_of_class(&mut self, class: ClassIndex, length: usize) -> Outcome<Ref> {
        let width = Width::of(self.code.class(class));
        self.reserve(length as u64 * width as u64)?;
        Ok(self.state.heap.allocate(class, width, length))
    }

    /// Throws `OutOfMemoryError` unless this many bytes could be made, and charges for making
    /// them. Making a string or an array does this; do it first if a result may be huge.
    pub(crate) fn reserve(&mut self, bytes: u64) -> Outcome<()> {
        // What is dead cannot be told from what is alive here. The next collection is exact.
        let limit = HEAP_LIMIT as u64;
        if bytes > limit || self.state.heap.size() as u64 + bytes > 2 * limit {
            return Err(Stop::out_of_memory());
        }
        self.charge(bytes as usize / 16);
        Ok(())
    }

    /// Counts work against the budget. A unit is about one instruction, or two nanoseconds.
    pub(crate) fn charge(&mut self, work: usize) {
        self.state.fuel = self.state.fuel.saturating_sub_unsigned(work as u64);
    }
}

/// The world outside.
impl Call<'_> {
    pub(crate) fn print(&mut self, stream: Stream, text: &str) {
        self.charge(20 + text.len());
        self.state.printed += text.len() as u64;
        if !self.environment.is_replaying {
            self.environment.output.print(stream, text, self.state.last_step(self.code));
        }
    }

    /// The next line of input, with its line break if it had one. None at the end of the input.
    pub(crate) fn read_line(&mut self) -> Outcome<Option<String>> {
        match self.environment.input.get(self.state.lines_read) {
            Some(line) => {
                self.state.lines_read += 1;
                Ok(Some(line.clone()))
            }
            None if self.environment.input_has_ended => Ok(None),
            None => Err(Stop::NeedsInput),
        }
    }

    /// An unseeded whole number in a range that is not empty.
    pub(crate) fn draw_whole(&mut self, range: RangeInclusive<i64>) -> Outcome<i64> {
        let &low = range.start();
        let &high = range.end();
        Ok(self.ask(|host| host.whole(range).max(low).min(high) as u64)? as i64)
    }

    /// An unseeded number from 0 up to but not including 1.
    pub(crate) fn draw_fraction(&mut self) -> Outcome<f64> {
        self.ask(|host| host.fraction().clamp(0.0, 1f64.next_down()).to_bits()).map(f64::from_bits)
    }

    /// Nanoseconds since 1970.
    pub(crate) fn now(&mut self) -> Outcome<i64> {
        Ok(self.ask(|host| host.now() as u64)? as i64)
    }

    pub(crate) fn files(&mut self) -> &mut Files {
        &mut self.state.files
    }

    fn ask(&mut self, question: impl FnOnce(&mut dyn Host) -> u64) -> Outcome<u64> {
        let answer = self.environment.answer(self.state.answers_used, question);
        self.state.answers_used = self.state.answers_used.wrapping_add(1);
        answer.ok_or(Stop::NeedsInput)
    }
}

/// UTF-16 as UTF-8, with `?` for a lone surrogate, as Java encodes it.
pub(crate) fn to_utf8(units: &[u16]) -> String {
    char::decode_utf16(units.iter().copied()).map(|unit| unit.unwrap_or('?')).collect()
}
