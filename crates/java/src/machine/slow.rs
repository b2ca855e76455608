//! The instructions that the interpreter leaves: the rare, the long, and those that fail.

use super::heap::{OVERHEAD, Width};
use super::interpreter::{CALL_LIMIT, STACK_LIMIT};
use super::native::{Call, Exception, Outcome, Ref, Stop, Word};
use super::state::{Caller, ExecutionPoint, Initialization};
use super::{Halt, Machine};
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::op::{Invoke, Op, Register, Return, Three};

/// How much deeper the library may go, so that a `catch` at the limit can still print.
const LIBRARY_HEADROOM: usize = 200;
/// What leaving the interpreter and coming back costs, in instructions.
const TRAP_WORK: i64 = 8;

impl Machine<'_> {
    /// Performs the next instruction, and says if that halts the machine.
    #[inline]
    pub(super) fn perform_slowly(&mut self) -> Option<Halt> {
        self.state.fuel -= TRAP_WORK;
        let outcome = match self.code.ops[self.state.place.address as usize] {
            Op::CallNative(call) => self.call_native(call),
            Op::Return(Return { from, .. }) => {
                return Some(Halt::Returned(self.state.register(from)));
            }
            Op::Uncaught(thrown) => return Some(Halt::Uncaught(self.reference(thrown))),
            Op::Throw(thrown) if !self.reference(thrown).is_null() => {
                return self.throw(self.reference(thrown));
            }
            op => match self.callee(op) {
                Some((call, target)) => return self.call(call, target),
                None => self.perform(op),
            },
        };
        match outcome {
            Ok(()) => {
                self.state.place.address += 1;
                None
            }
            Err(stop) => self.stop(stop),
        }
    }

    fn stop(&mut self, stop: Stop) -> Option<Halt> {
        Some(match stop {
            Stop::Throw(Exception::NullPointer, None) => {
                return self.raise(Exception::NullPointer, self.describe_null_in_library());
            }
            Stop::Throw(exception, message) => return self.raise(exception, message),
            Stop::Refuse(sentence) => self.refusal(&sentence),
            Stop::NeedsInput => Halt::NeedsInput,
            Stop::Exit(status) => Halt::Exited(status),
            Stop::Sleep(millis) => {
                self.state.place.address += 1;
                Halt::Sleep(millis)
            }
        })
    }

    pub(super) fn reference(&self, register: Register) -> Ref {
        self.state.register(register).reference()
    }

    /// The means of a native, whose arguments begin at a register.
    pub(super) fn as_native(&mut self, window: Register) -> Call<'_> {
        let arguments = self.state.place.base as usize + usize::from(window);
        Call { code: self.code, state: self.state, environment: self.environment, arguments }
    }

    #[inline]
    fn call_native(&mut self, Invoke { target, window, to, .. }: Invoke) -> Outcome<()> {
        let method = &self.code.natives[target as usize];
        if !method.is_static && self.reference(window).is_null() {
            return Err(self.null_pointer());
        }
        let Some(native) = self.natives[target as usize] else {
            return Err(Stop::Refuse(format!("`{}` is not supported here.", method.signature)));
        };
        self.state.make_room(self.code, 0)?;
        let result = native(&mut self.as_native(window))?;
        self.state.set_register(to, result);
        Ok(())
    }

    /// Where a call goes, if it is one and goes anywhere.
    fn callee(&self, op: Op) -> Option<(Invoke, u32)> {
        match op {
            Op::CallStatic(call) => Some((call, call.target)),
            Op::CallNumbered(call) => {
                let function = self.state.register(call.window - 1).int() as usize;
                Some((call, self.code.functions.get(function)?.ops.start))
            }
            Op::CallDirect(call) | Op::CallVirtual(call)
                if self.reference(call.window).is_null() =>
            {
                None
            }
            Op::CallDirect(call) => Some((call, call.target)),
            Op::CallVirtual(call) => {
                let class = self.state.heap.header(self.reference(call.window)).class;
                Some((call, *self.code.dispatch.get(call.target.wrapping_add(class.0) as usize)?))
            }
            _ => None,
        }
    }

    fn call(&mut self, Invoke { window, to, steps, .. }: Invoke, target: u32) -> Option<Halt> {
        let state = &mut *self.state;
        let place = state.place;
        let base = place.base + u32::from(window);
        let is_library = self.code.function_at(target).name.is_none();
        let headroom = if is_library { LIBRARY_HEADROOM } else { 0 };
        if state.frames.len() >= CALL_LIMIT + headroom
            || base as usize > STACK_LIMIT + 64 * headroom
        {
            return self.raise(Exception::StackOverflow, None);
        }
        // Whether a call traps depends on spare capacity, which a replay does not share.
        state.fuel += TRAP_WORK;
        state.grow_stack(base as usize);
        state.frames.push(Caller { resume: place.address + 1, base: place.base, to, steps });
        state.place =
            ExecutionPoint { address: target, base, steps: place.steps + i64::from(steps) };
        None
    }

    fn perform(&mut self, op: Op) -> Outcome<()> {
        let (to, object) = match op {
            Op::Concatenate { to, parts, recipe } => (to, self.concatenate(parts, recipe)?),
            Op::New { to, class, fields } => {
                if self.state.heap.has_room(0) {
                    // As with a call, it trapped only for want of spare capacity.
                    self.state.fuel += TRAP_WORK;
                }
                self.state.make_room(self.code, 0)?;
                (to, self.state.heap.allocate(class, Width::Eight, fields as usize))
            }
            Op::NewArray { to, lengths, dimensions, class } => {
                (to, self.new_array(class, lengths, dimensions)?)
            }
            Op::CloneArray(op) if !self.reference(op.from).is_null() => {
                (op.to, self.clone_array(self.reference(op.from))?)
            }
            Op::ClassObject { to, class } => (to, self.as_native(0).class_object(class)),
            Op::RemainderFloat(op) => {
                return self.binary(op, |left, right| (left.float() % right.float()).into());
            }
            Op::RemainderDouble(op) => {
                return self.binary(op, |left, right| (left.double() % right.double()).into());
            }
            Op::BeginInitialization(class) => return self.begin_initialization(class),
            Op::FailInitialization(class) => {
                self.state.initialization[class.0 as usize] = Initialization::Failed;
                return Ok(());
            }
            _ => return Err(self.fault(op)),
        };
        self.state.set_register(to, object);
        Ok(())
    }

    fn binary(&mut self, op: Three, work: fn(Word, Word) -> Word) -> Outcome<()> {
        let result = work(self.state.register(op.left), self.state.register(op.right));
        self.state.set_register(op.to, result);
        Ok(())
    }

    fn begin_initialization(&mut self, class: ClassIndex) -> Outcome<()> {
        let initialization = &mut self.state.initialization[class.0 as usize];
        if *initialization == Initialization::Failed {
            let message = format!("Could not initialize class {}", self.code.class(class).name);
            return Err(Stop::throw(Exception::NoClassDefFound, message));
        }
        *initialization = Initialization::Begun;
        Ok(())
    }

    /// Sees that there is room for so many bytes, and charges for them.
    pub(super) fn reserve(&mut self, bytes: u64) -> Outcome<()> {
        self.state.make_room(self.code, bytes)?;
        self.state.fuel -= bytes as i64 / 16;
        Ok(())
    }

    fn clone_array(&mut self, array: Ref) -> Outcome<Ref> {
        let header = self.state.heap.header(array);
        let width = Width::of(self.code.class(header.class));
        self.reserve(u64::from(header.length) * width as u64)?;
        Ok(self.state.heap.duplicate(width, array))
    }

    fn new_array(&mut self, class: ClassIndex, first: Register, dimensions: u16) -> Outcome<Ref> {
        let lengths = first..first + dimensions;
        let mut level = class;
        let mut arrays = 1u64;
        let mut bytes = 0u64;
        for length in lengths.clone().map(|register| self.state.register(register).int()) {
            let Ok(length) = u64::try_from(length) else {
                return Err(Stop::throw(Exception::NegativeArraySize, length.to_string()));
            };
            let class = self.code.class(level);
            let each = OVERHEAD as u64 + length * Width::of(class) as u64;
            bytes = bytes.saturating_add(arrays.saturating_mul(each));
            level = class.element.unwrap_or_default();
            arrays = arrays.saturating_mul(length);
        }
        self.reserve(bytes)?;
        Ok(self.nested_arrays(class, first, lengths.end - 1))
    }

    /// The lengths are in the registers from `first` to `last`.
    fn nested_arrays(&mut self, class: ClassIndex, first: Register, last: Register) -> Ref {
        let length = self.state.register(first).int() as usize;
        let array = self.state.heap.allocate(class, Width::of(self.code.class(class)), length);
        if first < last
            && let Some(element) = self.code.class(class).element
        {
            for index in 0..length {
                let inner = Word::from(self.nested_arrays(element, first + 1, last));
                self.state.heap.set_element(Width::Four, array, index, inner);
            }
        }
        array
    }
}
