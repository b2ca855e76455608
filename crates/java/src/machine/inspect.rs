//! The view of a state that is just before a step. Taking it uses the state up.

use std::collections::{BTreeMap, VecDeque};

use super::Machine;
use super::native::{Ref, Word, to_utf8};
use super::state::Initialization;
use super::view::{Contents, Frame, Invocation, Object, ObjectId, Shown, Value, Variable, View};
use crate::instruction_set::classes::{Appearance, ClassIndex, Kind};
use crate::instruction_set::code::{Function, Role, StepKind, UNSET};
use crate::instruction_set::op::{Op, Return};

/// The most objects in a view, and the most values that they hold between them.
const OBJECT_LIMIT: usize = 50_000;
const VALUE_LIMIT: usize = 500_000;
/// Writing out a big number takes time, so each counts as this many values.
const COST_OF_WRITING: usize = 250;
/// How many of the innermost calls say what they index.
const INDEXING_FRAMES: usize = 4;

impl Machine<'_> {
    pub(crate) fn view(mut self, number: u64) -> Option<View> {
        let place = self.state.place;
        let function = self.code.function_at(place.address);
        let step = function.steps.get(usize::try_from(number as i64 - place.steps).ok()?)?;
        let mut frames = Vec::new();
        for ((address, base), depth) in self.state.calls().zip((0..=self.state.frames.len()).rev())
        {
            let Some(frame) = self.frame(address, base) else { continue };
            let is_near = frames.len() < INDEXING_FRAMES;
            let indexes = if is_near { self.indexes(address, base) } else { Vec::new() };
            frames.push(Frame { depth, indexes, ..frame });
        }
        frames.first_mut()?.span = step.span;
        let statics = self.statics();
        let result = self.result_of(function).filter(|_| step.kind == StepKind::Return);
        let result = result.map(|(word, kind)| self.value(word, kind));
        let variables = frames.iter().flat_map(|frame| &frame.variables).chain(&statics);
        let objects = self.objects(result.into_iter().chain(variables.map(|each| each.value)));
        frames.reverse();
        let is_next_to_run = number + 1 == self.state.steps_begun(self.code);
        let printed = self.state.printed;
        let unread_input = self.unread_input(&objects);
        let parts = if is_next_to_run { self.look_ahead(function, step.span) } else { Vec::new() };
        let thrown = self.state.last_throw.filter(|throw| throw.step == number);
        Some(View {
            step: number,
            kind: step.kind,
            span: step.span,
            frames,
            statics,
            result,
            printed,
            unread_input,
            objects,
            parts,
            throws: thrown.map(|throw| self.code.class(throw.class).shown_name().into()),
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
            _ => vec![Variable::new("this", self.value(registers[0], None))],
        };
        let mut locals: Vec<_> =
            function.locals.iter().filter(|local| local.ops.contains(&address)).collect();
        locals.sort_by_key(|local| local.register);
        variables.extend(locals.into_iter().filter_map(|local| {
            let word = registers[usize::from(local.register)];
            let value = self.value(word, local.variable.kind);
            (word.0 != UNSET).then(|| Variable::new(&local.variable.name, value))
        }));
        let class = self.code.class(name.class).shown_name();
        Some(Frame {
            method: format!("{class}.{}", name.method),
            is_lambda: name.role == Role::Lambda,
            is_initializer: name.role == Role::FieldInitializer,
            span: step.span,
            variables,
            declaration: function.steps[0].span,
            calls_itself: name.calls_itself,
            depth: 0,
            indexes: Vec::new(),
        })
    }

    /// The running call, which is about to begin.
    pub(crate) fn invocation(&self, step: u64, caller: Option<usize>) -> Option<Invocation> {
        let place = self.state.place;
        let frame = self.frame(place.address, place.base)?;
        let argument = |variable: Variable| (variable.name, self.shown(variable.value));
        Some(Invocation {
            method: self.code.function_at(place.address).name.as_ref()?.method.clone(),
            declaration: frame.declaration,
            caller,
            steps: step..step + 1,
            arguments: frame.variables.into_iter().map(argument).collect(),
            result: None,
        })
    }

    /// What the running call is about to give back.
    pub(crate) fn returned(&self) -> Option<Shown> {
        let (word, kind) = self.result_of(self.code.function_at(self.state.place.address))?;
        Some(self.shown(self.value(word, kind)))
    }

    fn shown(&self, value: Value) -> Shown {
        let Value::Object(id) = value else { return Shown::Literal(value.to_string()) };
        let object = Ref(id.place);
        let is_literal = self.state.heap.header(object).class == ClassIndex::STRING
            || self.class_of(object).appearance == Appearance::Boxed;
        if is_literal {
            Shown::Literal(self.written(object.into(), None))
        } else {
            Shown::Object(id)
        }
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
            let variable = Variable::new(name, self.value(word, slot.kind));
            Some(Variable { is_constant: slot.is_constant, ..variable })
        });
        variables.collect()
    }

    fn result_of(&self, function: &Function) -> Option<(Word, Kind)> {
        let Op::Return(Return { from, .. }) = self.code.ops[self.state.place.address as usize]
        else {
            return None;
        };
        Some((self.state.register(from), function.name.as_ref()?.result?))
    }

    /// What the roots lead to, nearest first.
    fn objects(&mut self, roots: impl Iterator<Item = Value>) -> BTreeMap<ObjectId, Object> {
        let mut objects = BTreeMap::new();
        let mut pending: VecDeque<_> = roots.collect();
        let mut values = 0;
        // Listing an iterator uses it up, and the step has yet to be worked out.
        let mut untouched = None;
        while objects.len() < OBJECT_LIMIT
            && values < VALUE_LIMIT
            && let Some(value) = pending.pop_front()
        {
            let Value::Object(id) = value else { continue };
            if self.appearance_of(id) == Some(Appearance::Iterator) {
                untouched.get_or_insert_with(|| self.state.clone());
            }
            if !objects.contains_key(&id)
                && let Some(object) = self.object(id)
            {
                let before = pending.len();
                match &object.contents {
                    Contents::Text(text) => values += text.len() / 16,
                    Contents::Boxed(_) => {}
                    Contents::Written(text) => values += COST_OF_WRITING + text.len() * 4,
                    Contents::Array(items)
                    | Contents::Collection(items)
                    | Contents::Upcoming(items) => pending.extend(items),
                    Contents::Map(pairs) => pending.extend(pairs.iter().flat_map(|&(a, b)| [a, b])),
                    Contents::Fields(fields) => {
                        pending.extend(fields.iter().map(|each| each.value))
                    }
                }
                values += pending.len() - before;
                objects.insert(id, object);
            }
        }
        if let Some(untouched) = untouched {
            *self.state = untouched;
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
