//! Making exceptions, recording where they were made, and unwinding to a handler.

use super::heap::{HEAP_LIMIT, Header, Width};
use super::native::{Call, Exception, Ref};
use super::state::ExecutionPoint;
use super::{Halt, Machine};
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::code::{Code, Role};
use crate::instruction_set::values::Primitive;

/// The most frames that a trace has, as in the JDK.
const TRACE_LIMIT: usize = 1024;

/// Where an exception was made. The heap holds it as an `int[]`.
#[derive(Default)]
pub(super) struct Trace {
    pub(super) step: u64,
    /// In the student's functions, innermost first.
    pub(super) addresses: Vec<u32>,
}

/// An exception that has reached the student's code, and the step at which it first did.
#[derive(Clone, Copy)]
pub(super) struct Throw {
    serial: u32,
    pub(super) class: ClassIndex,
    pub(super) step: u64,
}

impl Machine<'_> {
    /// Makes an exception and throws it. Even a full heap has room for one.
    pub(super) fn raise(&mut self, exception: Exception, message: Option<String>) -> Option<Halt> {
        // A loop may make nothing but exceptions, and keep them all.
        if self.state.make_room(self.code, 0).is_err() && self.state.heap.size() > 2 * HEAP_LIMIT {
            return Some(self.refusal(&format!(
                "This program goes on making exceptions past {} MB of heap, which is the limit here.",
                HEAP_LIMIT >> 20
            )));
        }
        let class = self.code.exceptions[exception as usize];
        let fields = self.code.class(class).fields.len();
        let heap = &mut self.state.heap;
        let thrown = heap.allocate(class, Width::Eight, fields);
        let units = message.map(|message| message.encode_utf16().collect::<Vec<_>>());
        let message = units.map(|units| heap.with_units(ClassIndex::STRING, &units));
        let mut call = self.as_native(0);
        let trace = call.capture_trace(false);
        call.set_field(thrown, "message", message.unwrap_or_default());
        call.set_field(thrown, "trace", trace);
        self.throw(thrown)
    }

    /// Goes to the handler of an exception, or halts if there is none.
    pub(super) fn throw(&mut self, thrown: Ref) -> Option<Halt> {
        let code = self.code;
        let state = &mut *self.state;
        let steps = state.steps_begun(code) as i64;
        let abandoned = code.entries.test_runner.map(|runner| runner.abandoned);
        let ends_test = abandoned == Some(state.heap.header(thrown).class);
        let handler = state.calls().enumerate().find_map(|(depth, (address, base))| {
            let handler = code.function_at(address).handlers.iter().find(|handler| {
                handler.ops.contains(&address)
                    && (!ends_test || handler.class == abandoned)
                    && handler.class.is_none_or(|class| state.heap.is_instance(code, thrown, class))
            });
            Some((depth, base, handler?))
        });
        let Some((depth, base, handler)) = handler else { return Some(Halt::Uncaught(thrown)) };
        let Header { serial, class, .. } = state.heap.header(thrown);
        let is_students = |(address, _)| code.function_at(address).name.is_some();
        let is_new = !ends_test && state.last_throw.is_none_or(|last| last.serial != serial);
        if is_new && state.calls().take(depth + 1).any(is_students) {
            state.last_throw = Some(Throw { serial, class, step: state.last_step(code) });
        }
        state.frames.truncate(state.frames.len() - depth);
        state.place = ExecutionPoint {
            address: handler.target,
            base,
            steps: steps - i64::from(handler.steps),
        };
        state.set_register(handler.exception, thrown);
        state.fuel -= 20 * (depth as i64 + 1);
        None
    }
}

impl Call<'_> {
    /// `is_constructing` says that the exception's own constructors are under way.
    pub(super) fn capture_trace(&mut self, is_constructing: bool) -> Ref {
        let step = self.state.last_step(self.code);
        let calls = self.state.calls().map(|(address, _)| address);
        let addresses = traced(self.code, calls, is_constructing).take(TRACE_LIMIT);
        let ints: Vec<_> =
            [step as u32, (step >> 32) as u32].into_iter().chain(addresses).collect();
        self.charge(10 * ints.len());
        let class = ClassIndex::array_of(Primitive::Int);
        let trace = self.state.heap.allocate(class, Width::Four, ints.len());
        self.ints_mut(trace).copy_from_slice(&ints);
        trace
    }

    pub(super) fn read_trace(&self, trace: Ref) -> Trace {
        let [low, high, addresses @ ..] = self.ints(trace) else { return Trace::default() };
        Trace { step: u64::from(*high) << 32 | u64::from(*low), addresses: addresses.to_vec() }
    }
}

/// The calls that Java would list, of those that are the student's.
fn traced(
    code: &Code,
    calls: impl Iterator<Item = u32>,
    is_constructing: bool,
) -> impl Iterator<Item = u32> {
    let roles = calls.filter_map(|at| Some((at, code.function_at(at).name.as_ref()?.role)));
    let mut callee = Role::Static;
    roles
        .skip_while(move |&(_, role)| is_constructing && role == Role::ExceptionConstructor)
        .filter(move |&(_, role)| std::mem::replace(&mut callee, role) != Role::FieldInitializer)
        .map(|(address, _)| address)
}
