//! The view of a state that is just before a step. Taking it uses the state up.

use std::collections::{BTreeMap, VecDeque};

use super::Machine;
use super::native::{Ref, to_utf8};
use super::state::Initialization;
use super::view::{Contents, Frame, Object, ObjectId, Value, Variable, View};
use crate::instruction_set::code::{Function, Role, StepKind, UNSET};
use crate::instruction_set::op::{Op, Return};

/// The most objects in a view, and the most values that they hold between them.
const OBJECT_LIMIT: usize = 50_000;
const VALUE_LIMIT: usize = 500_000;

impl Machine<'_> {
    pub(crate) fn view(mut self, number: u64) -> Option<View> {
        let place = self.state.place;
        let function = self.code.function_at(place.address);
        let step = function.steps.get(usize::try_from(number as i64 - place.steps).ok()?)?;
        let calls = self.state.calls();
        let mut frames: Vec<_> = calls.filter_map(|(at, base)| self.frame(at, base)).collect();
        frames.first_mut()?.span = step.span;
        let statics = self.statics();
        let result = if step.kind == StepKind::Return { self.result_of(function) } else { None };
        let variables = frames.iter().flat_map(|frame| &frame.variables).chain(&statics);
        let objects = self.objects(result.into_iter().chain(variables.map(|each| each.value)));
        frames.reverse();
        let is_next_to_run = number + 1 == self.state.steps_begun(self.code);
        Some(View {
            step: number,
            kind: step.kind,
            span: step.span,
            frames,
            statics,
            result,
            printed: self.state.printed,
            unread_input: self.unread_input(&objects),
            objects,
            parts: if is_next_to_run { self.look_ahead(function, step.span) } else { Vec::new() },
        })
    }

    /// None unless it is a call of the student's code that has begun a step.
    pub(super) fn frame(&self, address: u32, base: u32) -> Option<Frame> {
        let function = self.code.function_at(address);
        let name = function.name.as_ref()?;
        let step =
            &function.steps[usize::from(self.code.steps_before[address as usize].checked_sub(1)?)];
        let registers = &self.state.stack[base as usize..];
        let mut variables = match name.role {
            Role::Static => Vec::new(),
            Role::Lambda => self.fields(registers[0].reference()),
            _ => vec![Variable { name: "this".to_owned(), value: self.value(registers[0], None) }],
        };
        let mut locals: Vec<_> =
            function.locals.iter().filter(|local| local.ops.contains(&address)).collect();
        locals.sort_by_key(|local| local.register);
        variables.extend(locals.into_iter().filter_map(|local| {
            let word = registers[usize::from(local.register)];
            let value = self.value(word, local.variable.kind);
            (word.0 != UNSET).then(|| Variable { name: local.variable.name.to_string(), value })
        }));
        let class = self.code.class(name.class).shown_name();
        Some(Frame { method: format!("{class}.{}", name.method), span: step.span, variables })
    }

    pub(super) fn statics(&self) -> Vec<Variable> {
        let slots = self.code.statics.iter().zip(&self.state.statics);
        let variables = slots.filter_map(|(slot, &word)| {
            let (class, name) = slot.shown_as.as_ref()?;
            let waits = self.code.class(*class).has_initializer
                && self.state.initialization[class.0 as usize] == Initialization::NotBegun;
            if waits {
                return None;
            }
            Some(Variable { name: name.clone(), value: self.value(word, slot.kind) })
        });
        variables.collect()
    }

    fn result_of(&self, function: &Function) -> Option<Value> {
        let Op::Return(Return { from, .. }) = self.code.ops[self.state.place.address as usize]
        else {
            return None;
        };
        Some(self.value(self.state.register(from), function.name.as_ref()?.result?))
    }

    /// What the roots lead to, nearest first.
    fn objects(&mut self, roots: impl Iterator<Item = Value>) -> BTreeMap<ObjectId, Object> {
        let mut objects = BTreeMap::new();
        let mut pending: VecDeque<_> = roots.collect();
        let mut values = 0;
        while objects.len() < OBJECT_LIMIT
            && values < VALUE_LIMIT
            && let Some(value) = pending.pop_front()
        {
            let Value::Object(id) = value else { continue };
            if !objects.contains_key(&id)
                && let Some(object) = self.object(id)
            {
                let before = pending.len();
                match &object.contents {
                    Contents::Text(text) => values += text.len() / 16,
                    Contents::Boxed(_) => {}
                    Contents::Array(items) | Contents::Collection(items) => pending.extend(items),
                    Contents::Map(pairs) => pending.extend(pairs.iter().flat_map(|&(a, b)| [a, b])),
                    Contents::Fields(fields) => {
                        pending.extend(fields.iter().map(|each| each.value))
                    }
                }
                values += pending.len() - before;
                objects.insert(id, object);
            }
        }
        objects
    }

    fn unread_input(&mut self, objects: &BTreeMap<ObjectId, Object>) -> String {
        let scanners = objects.iter().filter(|(_, object)| object.class == "Scanner");
        let mut unread: String =
            scanners.filter_map(|(id, _)| self.held_by_scanner(Ref(id.place))).collect();
        unread.extend(self.environment.input[self.state.lines_read..].iter().map(String::as_str));
        unread
    }

    /// What a `Scanner` has taken from the console and not yet given to the program.
    fn held_by_scanner(&mut self, scanner: Ref) -> Option<String> {
        let call = self.as_native(0);
        let input = call.field(scanner, "input").reference();
        let source = call.field(input, "source").reference();
        std::iter::successors(Some(source), |&reader| Some(call.field(reader, "in").reference()))
            .take_while(|object| !object.is_null())
            .find(|&object| call.class_of(object).name == "java.internal.ConsoleInput")?;
        let text = call.text_of(call.field(input, "text").reference());
        text.get(call.field(input, "position").int() as usize..).map(to_utf8)
    }
}
