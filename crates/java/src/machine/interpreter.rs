//! The loop that runs instructions.
//!
//! It does only what is common and succeeds. At anything else it traps, having changed nothing, and
//! leaves the instruction to `slow`. That way it calls no function, and its variables can stay in real
//! registers.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Sub};

use super::heap::Heap;
use super::state::{Caller, Initialization, State, WINDOW};
use super::word::{Ref, Word};
use crate::instruction_set::code::Code;
use crate::instruction_set::op::{Cast, Element, Field, Invoke, Jump, Op, RangeTest, Return};

/// How many calls may be under way.
pub(super) const CALL_LIMIT: usize = 20_000;
/// The highest base that a frame may have, which holds the stack to about 32 MB.
pub(super) const STACK_LIMIT: usize = 4 << 20;

pub(super) enum Trap {
    OutOfFuel,
    Watched,
    Slow,
}

pub(super) trait Watcher {
    /// Whether to stop before the instruction at `address`.
    fn stops(&mut self, code: &Code, address: usize, steps: i64, frames: &[Caller]) -> bool;
}

pub(super) struct Unwatched;

impl Watcher for Unwatched {
    #[inline(always)]
    fn stops(&mut self, _: &Code, _: usize, _: i64, _: &[Caller]) -> bool {
        false
    }
}

pub(super) struct Watch {
    step: i64,
    /// It stops when fewer calls than this wait.
    depth: usize,
    /// What `depth` becomes after the first instruction.
    next_depth: usize,
}

impl Watch {
    pub(super) fn for_step(step: u64) -> Self {
        Self { step: step as i64, depth: 0, next_depth: 0 }
    }

    /// Stops after one instruction, and all that it calls.
    pub(super) fn for_next_instruction(state: &State) -> Self {
        Self { step: i64::MAX, depth: 0, next_depth: state.frames.len() + 1 }
    }
}

impl Watcher for Watch {
    #[inline(always)]
    fn stops(&mut self, code: &Code, address: usize, steps: i64, frames: &[Caller]) -> bool {
        frames.len() < std::mem::replace(&mut self.depth, self.next_depth)
            || steps + i64::from(code.steps_before[address]) > self.step
    }
}

#[inline(always)]
fn window(stack: &mut [Word], base: usize) -> Option<&mut [Word; WINDOW]> {
    stack.get_mut(base..base.wrapping_add(WINDOW))?.first_chunk_mut()
}

/// Where in its arena an element or a field lies. None for null and for a bad index.
#[inline(always)]
fn locate(heap: &Heap, object: Ref, index: u32) -> Option<usize> {
    let header = heap.headers.get(object.0 as usize)?;
    (index < header.length).then_some(header.start.wrapping_add(index) as usize)
}

#[inline(never)]
pub(super) fn execute(code: &Code, state: &mut State, watcher: &mut impl Watcher) -> Trap {
    let ops = &code.fused_ops[..];
    let State { heap, stack, place, fuel, statics, initialization, .. } = state;
    let stack = &mut stack[..];
    let mut address = place.address as usize;
    let Some(mut registers) = window(stack, place.base as usize) else { return Trap::Slow };
    let mut frames = std::mem::take(&mut state.frames);

    let trap = 'run: loop {
        /// The value of an `Option`, or else a trap.
        macro_rules! must {
            ($option:expr) => {
                match $option {
                    Some(value) => value,
                    None => break 'run Trap::Slow,
                }
            };
        }
        macro_rules! trap_if {
            ($test:expr) => {
                if $test {
                    break 'run Trap::Slow;
                }
            };
        }
        macro_rules! get {
            ($register:expr) => {
                registers[usize::from($register)]
            };
        }
        macro_rules! set {
            ($register:expr, $value:expr) => {{
                let value = Word::from($value);
                registers[usize::from($register)] = value;
            }};
        }
        macro_rules! unary {
            ($op:expr, $ty:ident, $work:expr) => {
                set!($op.to, $work(get!($op.from).$ty()))
            };
        }
        macro_rules! binary {
            ($op:expr, $ty:ident, $work:expr) => {
                set!($op.to, $work(get!($op.left).$ty(), get!($op.right).$ty()))
            };
        }
        macro_rules! immediate {
            ($op:expr, $ty:ident, $work:expr) => {
                set!($op.to, $work(get!($op.left).$ty(), $op.right.into()))
            };
        }
        macro_rules! divide {
            ($op:expr, $ty:ident, $right:expr, $work:ident) => {{
                let right = $right;
                trap_if!(right == 0);
                set!($op.to, get!($op.left).$ty().$work(right))
            }};
        }
        macro_rules! spend {
            ($work:expr) => {{
                *fuel -= i64::from($work);
                if *fuel < 0 {
                    break 'run Trap::OutOfFuel;
                }
                continue 'run;
            }};
        }
        macro_rules! jump {
            ($jump:expr) => {{
                let jump: Jump = $jump;
                address = jump.target as usize;
                place.steps += i64::from(jump.steps);
                spend!(jump.work)
            }};
        }
        macro_rules! test {
            ($op:expr, $ty:ident, $holds:expr) => {
                if $holds(&get!($op.left).$ty(), &get!($op.right).$ty()) {
                    jump!($op.jump)
                }
            };
        }
        macro_rules! if_within {
            ($op:expr) => {{
                let RangeTest { value, first, extent, .. } = *$op;
                if get!(value).int().wrapping_sub(first).cast_unsigned() <= extent {
                    jump!($op.jump)
                }
            }};
        }
        macro_rules! slot {
            ($arena:ident, $object:expr, $index:expr) => {{
                let at = must!(locate(heap, get!($object).reference(), $index));
                must!(heap.$arena.get_mut(at))
            }};
        }
        macro_rules! load {
            ($op:expr, $arena:ident, $widen:expr) => {{
                let Element { value, array, index } = *$op;
                set!(value, $widen(*slot!($arena, array, get!(index).int() as u32)))
            }};
        }
        macro_rules! store {
            ($op:expr, $arena:ident) => {{
                let Element { value, array, index } = *$op;
                *slot!($arena, array, get!(index).int() as u32) = get!(value).0 as _;
            }};
        }
        macro_rules! call {
            ($call:expr, $target:expr) => {{
                let Invoke { window: offset, to, steps: before, .. } = *$call;
                let target = $target;
                let base = place.base as usize + usize::from(offset);
                trap_if!(frames.len() >= CALL_LIMIT || base > STACK_LIMIT);
                registers = must!(window(stack, base));
                trap_if!(frames.len() == frames.capacity());
                let resume = address as u32 + 1;
                frames.push(Caller { resume, base: place.base, to, steps: before });
                place.base = base as u32;
                place.steps += i64::from(before);
                address = target as usize;
                continue 'run;
            }};
        }
        macro_rules! call_direct {
            ($call:expr) => {{
                trap_if!(get!($call.window).reference().is_null());
                call!($call, $call.target)
            }};
        }
        macro_rules! call_virtual {
            ($call:expr) => {{
                let receiver = get!($call.window).reference();
                trap_if!(receiver.is_null());
                let cell = $call.target.wrapping_add(heap.header(receiver).class.0);
                call!($call, *must!(code.dispatch.get(cell as usize)))
            }};
        }
        macro_rules! leave {
            ($op:expr) => {{
                let Return { from, steps: before, work } = *$op;
                let result = get!(from);
                let caller = must!(frames.pop());
                registers = must!(window(stack, caller.base as usize));
                set!(caller.to, result);
                place.base = caller.base;
                address = caller.resume as usize;
                place.steps += i64::from(before) - i64::from(caller.steps);
                spend!(work)
            }};
        }
        macro_rules! copy {
            ($op:expr) => {
                set!($op.to, get!($op.from))
            };
        }
        macro_rules! constant {
            ($op:expr) => {
                set!($op.to, Word($op.bits))
            };
        }
        macro_rules! increase {
            ($op:expr) => {
                immediate!($op, int, i32::wrapping_add)
            };
        }
        macro_rules! load_32 {
            ($op:expr) => {
                load!($op, ints, |bits| bits as i32)
            };
        }
        macro_rules! load_byte {
            ($op:expr) => {
                load!($op, bytes, |bits| i32::from(bits as i8))
            };
        }
        macro_rules! get_static {
            ($op:expr) => {
                set!($op.value, *must!(statics.get($op.index as usize)))
            };
        }
        macro_rules! set_static {
            ($op:expr) => {
                *must!(statics.get_mut($op.index as usize)) = get!($op.value)
            };
        }
        macro_rules! get_field {
            ($op:expr) => {{
                let Field { value, object, index } = *$op;
                set!(value, Word(*slot!(words, object, index)))
            }};
        }
        macro_rules! set_field {
            ($op:expr) => {{
                let Field { value, object, index } = *$op;
                *slot!(words, object, index) = get!(value).0;
            }};
        }
        macro_rules! length {
            ($op:expr) => {{
                let array = get!($op.from).reference();
                trap_if!(array.is_null());
                set!($op.to, must!(heap.headers.get(array.0 as usize)).length as i32)
            }};
        }
        macro_rules! cast {
            ($op:expr) => {{
                let Cast { value, class } = *$op;
                let value = get!(value).reference();
                trap_if!(!code.is_subtype(heap.header(value).class, class) && !value.is_null());
            }};
        }
        /// A part that is known to read a register that an earlier part wrote. Saying so lets the value
        /// pass between them without being read back.
        macro_rules! chained {
            ($op:ident, $($operand:ident: $register:expr),+) => {
                &{
                    let mut op = *$op;
                    $(op.$operand = $register;)+
                    op
                }
            };
        }
        macro_rules! watch {
            () => {
                if watcher.stops(code, address, place.steps, &frames) {
                    break 'run Trap::Watched;
                }
            };
        }
        /// Each part has its own address, so it jumps, traps and is watched as if it stood alone.
        macro_rules! fused {
            ($first:expr, $($next:expr),+) => {{
                $first;
                $(
                    address += 1;
                    watch!();
                    $next;
                )+
            }};
        }

        let op = must!(ops.get(address));
        watch!();
        match op {
            Op::Move(op) => copy!(op),
            Op::Constant(op) => constant!(op),

            Op::AddInt(op) => binary!(op, int, i32::wrapping_add),
            Op::SubtractInt(op) => binary!(op, int, i32::wrapping_sub),
            Op::MultiplyInt(op) => binary!(op, int, i32::wrapping_mul),
            Op::DivideInt(op) => divide!(op, int, get!(op.right).int(), wrapping_div),
            Op::RemainderInt(op) => divide!(op, int, get!(op.right).int(), wrapping_rem),
            Op::ShiftLeftInt(op) => binary!(op, int, shift_left),
            Op::ShiftRightInt(op) => binary!(op, int, shift_right),
            Op::ShiftRightUnsignedInt(op) => binary!(op, int, shift_right_unsigned),
            Op::MaximumInt(op) => binary!(op, int, i32::max),
            Op::MinimumInt(op) => binary!(op, int, i32::min),
            Op::AbsoluteInt(op) => unary!(op, int, i32::wrapping_abs),
            Op::And(op) => binary!(op, long, i64::bitand),
            Op::Or(op) => binary!(op, long, i64::bitor),
            Op::Xor(op) => binary!(op, long, i64::bitxor),

            Op::AddIntImmediate(op) => increase!(op),
            Op::MultiplyIntImmediate(op) => immediate!(op, int, i32::wrapping_mul),
            Op::DivideIntImmediate(op) => divide!(op, int, op.right, wrapping_div),
            Op::RemainderIntImmediate(op) => divide!(op, int, op.right, wrapping_rem),
            Op::ShiftLeftIntImmediate(op) => immediate!(op, int, shift_left),
            Op::ShiftRightIntImmediate(op) => immediate!(op, int, shift_right),
            Op::ShiftRightUnsignedIntImmediate(op) => immediate!(op, int, shift_right_unsigned),
            Op::AndIntImmediate(op) => immediate!(op, int, <i32 as BitAnd>::bitand),
            Op::XorIntImmediate(op) => immediate!(op, int, <i32 as BitXor>::bitxor),

            Op::AddLong(op) => binary!(op, long, i64::wrapping_add),
            Op::SubtractLong(op) => binary!(op, long, i64::wrapping_sub),
            Op::MultiplyLong(op) => binary!(op, long, i64::wrapping_mul),
            Op::DivideLong(op) => divide!(op, long, get!(op.right).long(), wrapping_div),
            Op::RemainderLong(op) => divide!(op, long, get!(op.right).long(), wrapping_rem),
            Op::ShiftLeftLong(op) => binary!(op, long, |a: i64, b| a.wrapping_shl(b as u32)),
            Op::ShiftRightLong(op) => binary!(op, long, |a: i64, b| a.wrapping_shr(b as u32)),
            Op::ShiftRightUnsignedLong(op) => {
                binary!(op, long, |a, b| (a as u64).wrapping_shr(b as u32) as i64);
            }

            Op::AddLongImmediate(op) => immediate!(op, long, i64::wrapping_add),
            Op::MultiplyLongImmediate(op) => immediate!(op, long, i64::wrapping_mul),
            Op::DivideLongImmediate(op) => divide!(op, long, i64::from(op.right), wrapping_div),
            Op::RemainderLongImmediate(op) => divide!(op, long, i64::from(op.right), wrapping_rem),

            Op::AddFloat(op) => binary!(op, float, f32::add),
            Op::SubtractFloat(op) => binary!(op, float, f32::sub),
            Op::MultiplyFloat(op) => binary!(op, float, f32::mul),
            Op::DivideFloat(op) => binary!(op, float, f32::div),

            Op::AddDouble(op) => binary!(op, double, f64::add),
            Op::SubtractDouble(op) => binary!(op, double, f64::sub),
            Op::MultiplyDouble(op) => binary!(op, double, f64::mul),
            Op::DivideDouble(op) => binary!(op, double, f64::div),
            Op::NegateDouble(op) => unary!(op, double, f64::neg),
            Op::SquareRoot(op) => unary!(op, double, f64::sqrt),

            Op::IntToByte(op) => unary!(op, int, |value| i32::from(value as i8)),
            Op::IntToShort(op) => unary!(op, int, |value| i32::from(value as i16)),
            Op::IntToChar(op) => unary!(op, int, |value| value as u16),
            Op::IntToLong(op) => unary!(op, int, i64::from),
            Op::IntToDouble(op) => unary!(op, int, f64::from),
            Op::LongToInt(op) => unary!(op, long, |value| value as i32),
            Op::LongToFloat(op) => unary!(op, long, |value| value as f32),
            Op::LongToDouble(op) => unary!(op, long, |value| value as f64),
            Op::FloatToDouble(op) => unary!(op, float, f64::from),
            Op::DoubleToInt(op) => unary!(op, double, |value| value as i32),
            Op::DoubleToLong(op) => unary!(op, double, |value| value as i64),
            Op::DoubleToFloat(op) => unary!(op, double, |value| value as f32),

            Op::Jump(jump) => jump!(*jump),
            Op::IfEqualInt(op) => test!(op, int, i32::eq),
            Op::IfNotEqualInt(op) => test!(op, int, i32::ne),
            Op::IfLessInt(op) => test!(op, int, i32::lt),
            Op::IfLessOrEqualInt(op) => test!(op, int, i32::le),
            Op::IfWithin(op) => if_within!(op),
            Op::IfEqualLong(op) => test!(op, long, i64::eq),
            Op::IfNotEqualLong(op) => test!(op, long, i64::ne),
            Op::IfLessLong(op) => test!(op, long, i64::lt),
            Op::IfLessOrEqualLong(op) => test!(op, long, i64::le),
            Op::IfEqualDouble(op) => test!(op, double, f64::eq),
            Op::IfNotEqualDouble(op) => test!(op, double, f64::ne),
            Op::IfLessDouble(op) => test!(op, double, f64::lt),
            Op::IfLessOrEqualDouble(op) => test!(op, double, f64::le),
            Op::IfNotLessDouble(op) => test!(op, double, |a, b| !f64::lt(a, b)),
            Op::IfNotLessOrEqualDouble(op) => test!(op, double, |a, b| !f64::le(a, b)),

            &Op::EnterFinally { link, steps, jump } => {
                set!(link, Word(u64::from(steps) << 32 | (address as u64 + 1)));
                jump!(jump);
            }
            &Op::LeaveFinally { link, steps: before } => {
                let from = address;
                let Word(link) = get!(link);
                address = link as u32 as usize;
                place.steps += i64::from(before) - (link >> 32) as i64;
                spend!(from.saturating_sub(address) as u32);
            }

            Op::CallStatic(call) => call!(call, call.target),
            Op::CallDirect(call) => call_direct!(call),
            Op::CallVirtual(call) => call_virtual!(call),
            Op::Return(op) => leave!(op),

            Op::GetStatic(op) => get_static!(op),
            Op::SetStatic(op) => set_static!(op),
            Op::GetField(op) => get_field!(op),
            Op::SetField(op) => set_field!(op),
            Op::Length(op) => length!(op),
            Op::LoadByte(op) => load_byte!(op),
            Op::LoadShort(op) => load!(op, chars, |bits| i32::from(bits as i16)),
            Op::LoadChar(op) | Op::CharAt(op) => load!(op, chars, i32::from),
            Op::Load32(op) => load_32!(op),
            Op::Load64(op) => load!(op, words, Word),
            Op::Store8(op) => store!(op, bytes),
            Op::Store16(op) => store!(op, chars),
            Op::Store32(op) => store!(op, ints),
            Op::Store64(op) => store!(op, words),
            Op::StoreReference(op) => {
                let array = get!(op.array).reference();
                let value = get!(op.value).reference();
                trap_if!(!heap.can_hold(code, array, value));
                store!(op, ints);
            }

            &Op::NonNull(value) => trap_if!(get!(value).reference().is_null()),
            Op::Cast(op) => cast!(op),
            &Op::InstanceOf { to, value, class } => {
                set!(to, heap.is_instance(code, get!(value).reference(), class));
            }
            &Op::New { to, class, fields } => {
                trap_if!(!heap.has_room(0));
                set!(to, must!(heap.allocate_in_spare_room(class, fields as usize)));
            }
            &Op::IfInitialized { class, jump } => {
                if initialization.get(class.0 as usize) == Some(&Initialization::Begun) {
                    jump!(jump);
                }
            }

            Op::MoveMoveCallStatic(a, b, c) => fused!(copy!(a), copy!(b), call!(c, c.target)),
            Op::MoveMoveCallDirect(a, b, c) => fused!(copy!(a), copy!(b), call_direct!(c)),
            Op::MoveCallStatic(a, b) => fused!(copy!(a), call!(b, b.target)),
            Op::MoveCallDirect(a, b) => fused!(copy!(a), call_direct!(b)),
            Op::MoveCallVirtual(a, b) => fused!(copy!(a), call_virtual!(b)),
            Op::MoveIncreaseCallDirect(a, b, c) => fused!(copy!(a), increase!(b), call_direct!(c)),
            Op::IncreaseCallStatic(a, b) => fused!(increase!(a), call!(b, b.target)),
            Op::IncreaseMoveMove(a, b, c) => fused!(increase!(a), copy!(b), copy!(c)),
            Op::MoveMove(a, b) => fused!(copy!(a), copy!(b)),
            Op::MoveGet(a, b) => fused!(copy!(a), get_field!(chained!(b, object: a.to))),
            Op::MoveJump(a, b) => fused!(copy!(a), jump!(*b)),
            Op::ConstantJump(a, b) => fused!(constant!(a), jump!(*b)),
            Op::ConstantReturn(a, b) => fused!(constant!(a), leave!(chained!(b, from: a.to))),
            Op::AddReturn(a, b) => {
                fused!(binary!(a, int, i32::wrapping_add), leave!(chained!(b, from: a.to)))
            }
            Op::GetReturn(a, b) => fused!(get_field!(a), leave!(chained!(b, from: a.value))),
            Op::SetReturn(a, b) => fused!(set_field!(a), leave!(b)),
            Op::IfWithinReturn(a, b) => fused!(if_within!(a), leave!(b)),
            Op::IfWithinMoveJump(a, b, c) => fused!(if_within!(a), copy!(b), jump!(*c)),
            Op::CastJump(a, b) => fused!(cast!(a), jump!(*b)),

            Op::IncreaseLengthIfLess(a, b, c) => fused!(
                increase!(a),
                length!(b),
                test!(chained!(c, left: a.to, right: b.to), int, i32::lt)
            ),
            Op::IncreaseIfLess(a, b) => {
                fused!(increase!(a), test!(chained!(b, left: a.to), int, i32::lt))
            }
            Op::IncreaseIfLessOrEqual(a, b) => {
                fused!(increase!(a), test!(chained!(b, left: a.to), int, i32::le))
            }
            Op::IncreaseIfWithin(a, b) => {
                fused!(increase!(a), if_within!(chained!(b, value: a.to)))
            }
            Op::IncreaseLengthIncrease(a, b, c) => {
                fused!(increase!(a), length!(b), increase!(chained!(c, left: b.to)))
            }
            Op::LengthIfLess(a, b) => {
                fused!(length!(a), test!(chained!(b, right: a.to), int, i32::lt))
            }
            Op::AddIfLess(a, b) => fused!(
                binary!(a, int, i32::wrapping_add),
                test!(chained!(b, left: a.to), int, i32::lt)
            ),
            Op::SubtractIfLess(a, b) => fused!(
                binary!(a, int, i32::wrapping_sub),
                test!(chained!(b, right: a.to), int, i32::lt)
            ),
            Op::MultiplyIfLessOrEqual(a, b) => fused!(
                binary!(a, int, i32::wrapping_mul),
                test!(chained!(b, left: a.to), int, i32::le)
            ),
            Op::RemainderIfWithin(a, b) => fused!(
                divide!(a, int, get!(a.right).int(), wrapping_rem),
                if_within!(chained!(b, value: a.to))
            ),
            Op::RemainderImmediateIfWithin(a, b) => {
                fused!(divide!(a, int, a.right, wrapping_rem), if_within!(chained!(b, value: a.to)))
            }
            Op::ConstantIfNotEqualLong(a, b) => {
                fused!(constant!(a), test!(chained!(b, right: a.to), long, i64::ne))
            }

            Op::IncreaseLoadStore(a, b, c) => fused!(
                increase!(a),
                load_32!(chained!(b, index: a.to)),
                store!(chained!(c, value: b.value), ints)
            ),
            Op::IncreaseLoadIfLess(a, b, c) => {
                fused!(increase!(a), load_32!(chained!(b, index: a.to)), test!(c, int, i32::lt))
            }
            Op::IncreaseLoadIfLessOrEqual(a, b, c) => {
                fused!(increase!(a), load_32!(chained!(b, index: a.to)), test!(c, int, i32::le))
            }
            Op::IncreaseLoad(a, b) => fused!(increase!(a), load_32!(chained!(b, index: a.to))),
            Op::IncreaseStore(a, b) => fused!(increase!(a), store!(chained!(b, index: a.to), ints)),
            Op::IncreaseCharAt(a, b) => {
                fused!(increase!(a), load!(chained!(b, index: a.to), chars, i32::from))
            }
            Op::LoadLoad(a, b) => fused!(load_32!(a), load_32!(b)),
            Op::LoadLoad64(a, b) => {
                fused!(load_32!(a), load!(chained!(b, array: a.value), words, Word))
            }
            Op::LoadLoadByte(a, b) => fused!(load_32!(a), load_byte!(chained!(b, array: a.value))),
            Op::LoadStore(a, b) => fused!(load_32!(a), store!(chained!(b, value: a.value), ints)),
            Op::LoadIfLess(a, b) => fused!(load_32!(a), test!(b, int, i32::lt)),
            Op::LoadIfLessOrEqual(a, b) => fused!(load_32!(a), test!(b, int, i32::le)),
            Op::LoadIfEqual(a, b) => fused!(load_32!(a), test!(b, int, i32::eq)),
            Op::LoadIfNotEqual(a, b) => fused!(load_32!(a), test!(b, int, i32::ne)),
            Op::LoadIfWithin(a, b) => fused!(load_32!(a), if_within!(chained!(b, value: a.value))),
            Op::LoadByteIfWithin(a, b) => {
                fused!(load_byte!(a), if_within!(chained!(b, value: a.value)))
            }
            Op::ConstantStore8(a, b) => {
                fused!(constant!(a), store!(chained!(b, value: a.to), bytes))
            }
            Op::StaticLoad(a, b) => fused!(get_static!(a), load_32!(chained!(b, array: a.value))),
            Op::StaticIncreaseSetStatic(a, b, c) => fused!(
                get_static!(a),
                increase!(chained!(b, left: a.value)),
                set_static!(chained!(c, value: b.to))
            ),

            Op::GetLoadReturn(a, b, c) => fused!(
                get_field!(a),
                load_32!(chained!(b, array: a.value)),
                leave!(chained!(c, from: b.value))
            ),
            Op::GetLoad(a, b) => fused!(get_field!(a), load_32!(chained!(b, array: a.value))),
            Op::GetIncreaseSet(a, b, c) => fused!(
                get_field!(a),
                increase!(chained!(b, left: a.value)),
                set_field!(chained!(c, value: b.to))
            ),
            Op::GetGet(a, b) => fused!(get_field!(a), get_field!(b)),
            Op::GetCallDirect(a, b) => fused!(get_field!(a), call_direct!(b)),
            Op::GetLength(a, b) => fused!(get_field!(a), length!(chained!(b, from: a.value))),
            Op::GetIfWithin(a, b) => fused!(get_field!(a), if_within!(chained!(b, value: a.value))),
            Op::GetIfLess(a, b) => {
                fused!(get_field!(a), test!(chained!(b, right: a.value), int, i32::lt))
            }
            Op::GetIfNotEqual(a, b) => fused!(get_field!(a), test!(b, int, i32::ne)),
            Op::SetSet(a, b) => fused!(set_field!(a), set_field!(b)),
            Op::CastGet(a, b) => fused!(cast!(a), get_field!(chained!(b, object: a.value))),

            Op::MultiplyDoubleAddDoubleStore64(a, b, c) => fused!(
                binary!(a, double, f64::mul),
                binary!(chained!(b, right: a.to), double, f64::add),
                store!(chained!(c, value: b.to), words)
            ),
            Op::MultiplyDoubleAddDouble(a, b) => fused!(
                binary!(a, double, f64::mul),
                binary!(chained!(b, right: a.to), double, f64::add)
            ),
            Op::GetMultiplyDouble(a, b) => fused!(get_field!(a), binary!(b, double, f64::mul)),
            Op::ConstantMultiplyDouble(a, b) => fused!(constant!(a), binary!(b, double, f64::mul)),
            Op::ConstantDivideDouble(a, b) => {
                fused!(constant!(a), binary!(chained!(b, right: a.to), double, f64::div))
            }

            Op::CallNative(_)
            | Op::CallNumbered(_)
            | Op::RemainderFloat(_)
            | Op::RemainderDouble(_)
            | Op::Throw(_)
            | Op::Uncaught(_)
            | Op::ClassObject { .. }
            | Op::NewArray { .. }
            | Op::CloneArray(_)
            | Op::Concatenate { .. }
            | Op::BeginInitialization(_)
            | Op::FailInitialization(_) => break Trap::Slow,
        }
        address += 1;
    };
    place.address = address as u32;
    state.frames = frames;
    trap
}

fn shift_left(value: i32, distance: i32) -> i32 {
    value.wrapping_shl(distance as u32)
}

fn shift_right(value: i32, distance: i32) -> i32 {
    value.wrapping_shr(distance as u32)
}

fn shift_right_unsigned(value: i32, distance: i32) -> i32 {
    (value as u32).wrapping_shr(distance as u32) as i32
}
