//! The values of a step's expressions, found by running a copy of the state through the step.

use rustc_hash::FxHashSet;

use super::concatenate::push_primitive;
use super::interpreter::Watch;
use super::native::{Ref, Word, to_utf8};
use super::view::Part;
use super::{Halt, Machine};
use crate::instruction_set::classes::{Appearance, ClassIndex, Kind};
use crate::instruction_set::code::{Function, Note, Noted};
use crate::instruction_set::op::Op;
use crate::instruction_set::values::Primitive;
use crate::source::Span;

/// How much work a step's calls may take before its later parts are given up.
const BUDGET: i64 = 1_000_000;
/// The most units of a string that a part shows.
const TEXT_LIMIT: usize = 100;

impl Machine<'_> {
    pub(super) fn look_ahead(&mut self, function: &Function, step: Span) -> Vec<Part> {
        let depth = self.state.frames.len();
        let mut parts: Vec<Part> = Vec::new();
        let mut visited = FxHashSet::default();
        let mut awaits_later_steps = false;
        self.state.fuel = BUDGET;
        loop {
            let address = self.state.place.address;
            let begun = self.state.steps_begun(self.code);
            visited.insert(address);
            let starts_here = |start| start == address;
            self.add_parts(function, step, &mut parts, address, starts_here, awaits_later_steps);
            let halt = self.run_awake(&mut Watch::for_next_instruction(self.state));
            if !matches!(halt, Halt::Watched) || self.state.frames.len() < depth {
                // A test that was cut short has only the value of an earlier operand.
                let unfinished = self.code.spans[address as usize];
                if !matches!(self.code.ops[address as usize], Op::Return(_)) {
                    parts.retain(|part| {
                        unfinished.start < part.span.start || part.span.end < unfinished.end
                    });
                }
                return parts;
            }
            let next = self.state.place.address;
            let has_jumped = next != address + 1;
            let steps_before = |address: u32| self.code.steps_before[address as usize];
            let steps_taken = self.state.steps_begun(self.code) - begun;
            let is_over = if has_jumped {
                steps_taken > 0
            } else {
                steps_before(next) != steps_before(address)
            };
            if !has_jumped {
                awaits_later_steps |=
                    steps_taken > (steps_before(next) - steps_before(address)).into();
            }
            for note in notes_ending_at(function, step, address + 1) {
                if let Noted::IfJumped(value) = note.value {
                    // A test comes to what the last of its operands did.
                    parts.retain(|part| part.span != note.span);
                    let value = (value == has_jumped).into();
                    let kind = Some(Primitive::Boolean);
                    parts.push(self.part(note.span, value, kind, awaits_later_steps));
                }
            }
            let has_run = |start| visited.contains(&start);
            self.add_parts(function, step, &mut parts, next, has_run, awaits_later_steps);
            if is_over {
                return parts;
            }
        }
    }

    /// Adds the values of the expressions that end at `end`, and whose start has been run.
    fn add_parts(
        &self,
        function: &Function,
        step: Span,
        parts: &mut Vec<Part>,
        end: u32,
        has_run: impl Fn(u32) -> bool,
        awaits_later_steps: bool,
    ) {
        for note in notes_ending_at(function, step, end).filter(|note| has_run(note.ops.start)) {
            let (word, kind) = match note.value {
                Noted::In(register, kind) => (self.state.register(register), kind),
                Noted::Constant(bits, kind) => (Word(bits), kind),
                Noted::IfJumped(_) => continue,
            };
            if parts.iter().all(|part| part.span != note.span) {
                parts.push(self.part(note.span, word, kind, awaits_later_steps));
            }
        }
    }

    fn part(&self, span: Span, word: Word, kind: Kind, awaits_later_steps: bool) -> Part {
        let text = self.written(word, kind);
        Part { span, value: self.value(word, kind), text, awaits_later_steps }
    }

    /// A value as it would be written in Java.
    pub(super) fn written(&self, word: Word, kind: Kind) -> String {
        match kind {
            Some(Primitive::Char) => quoted(&[word.char()], '\''),
            Some(primitive) => {
                let mut units = Vec::new();
                push_primitive(&mut units, primitive, word);
                to_utf8(&units)
            }
            None => self.written_object(word.reference()),
        }
    }

    fn written_object(&self, object: Ref) -> String {
        let heap = &self.state.heap;
        let class = self.class_of(object);
        if object.is_null() {
            "null".to_owned()
        } else if heap.header(object).class == ClassIndex::STRING {
            quoted(heap.units(object), '"')
        } else if let (Appearance::Boxed, Some(field)) = (class.appearance, class.fields.first()) {
            self.written(heap.field(object, 0), field.kind)
        } else {
            class.shown_name().to_owned()
        }
    }
}

fn notes_ending_at(function: &Function, step: Span, end: u32) -> impl Iterator<Item = &Note> {
    let first = function.notes.partition_point(|note| note.ops.end < end);
    let notes = function.notes[first..].iter().take_while(move |note| note.ops.end == end);
    notes.filter(move |note| step.start <= note.span.start && note.span.end <= step.end)
}

pub(super) fn quoted(units: &[u16], quote: char) -> String {
    let mut text = String::from(quote);
    for unit in to_utf8(&units[..units.len().min(TEXT_LIMIT)]).chars() {
        match unit {
            '\n' | '\r' | '\t' | '\\' => text.extend(unit.escape_default()),
            _ if unit == quote => text.extend(['\\', quote]),
            _ if unit.is_control() => text += &format!("\\u{:04x}", u32::from(unit)),
            _ => text.push(unit),
        }
    }
    if units.len() > TEXT_LIMIT {
        text.push('…');
    }
    text.push(quote);
    text
}
