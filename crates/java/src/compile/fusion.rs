//! Joins common runs of instructions, so that the interpreter chooses what to do less often.
//!
//! No instruction moves. A fused one stands at the address of its first part and passes over the
//! rest, which keep their own places for any jump that leads to them.

use crate::instruction_set::op::Op;

pub(super) fn fuse(ops: &[Op]) -> Vec<Op> {
    (0..ops.len()).map(|address| fuse_start(&ops[address..])).collect()
}

/// A longer run is listed before a shorter one that begins it.
fn fuse_start(ops: &[Op]) -> Op {
    use Op::*;
    match *ops {
        [Move(a), Move(b), CallStatic(c), ..] => MoveMoveCallStatic(a, b, c),
        [Move(a), Move(b), CallDirect(c), ..] => MoveMoveCallDirect(a, b, c),
        [Move(a), CallStatic(b), ..] => MoveCallStatic(a, b),
        [Move(a), CallDirect(b), ..] => MoveCallDirect(a, b),
        [Move(a), CallVirtual(b), ..] => MoveCallVirtual(a, b),
        [Move(a), AddIntImmediate(b), CallDirect(c), ..] => MoveIncreaseCallDirect(a, b, c),
        [AddIntImmediate(a), CallStatic(b), ..] => IncreaseCallStatic(a, b),
        [Move(a), Move(b), ..] => MoveMove(a, b),
        [Move(a), GetField(b), ..] => MoveGet(a, b),
        [Move(a), Jump(b), ..] => MoveJump(a, b),
        [Constant(a), Jump(b), ..] => ConstantJump(a, b),
        [Constant(a), Return(b), ..] => ConstantReturn(a, b),
        [AddInt(a), Return(b), ..] => AddReturn(a, b),
        [GetField(a), Return(b), ..] => GetReturn(a, b),
        [SetField(a), Return(b), ..] => SetReturn(a, b),

        [AddIntImmediate(a), Length(b), IfLessInt(c), ..] => IncreaseLengthIfLess(a, b, c),
        [AddIntImmediate(a), IfLessInt(b), ..] => IncreaseIfLess(a, b),
        [AddIntImmediate(a), IfLessOrEqualInt(b), ..] => IncreaseIfLessOrEqual(a, b),
        [AddIntImmediate(a), IfWithin(b), ..] => IncreaseIfWithin(a, b),
        [AddIntImmediate(a), Length(b), AddIntImmediate(c), ..] => IncreaseLengthIncrease(a, b, c),
        [Length(a), IfLessInt(b), ..] => LengthIfLess(a, b),
        [AddInt(a), IfLessInt(b), ..] => AddIfLess(a, b),
        [SubtractInt(a), IfLessInt(b), ..] => SubtractIfLess(a, b),
        [MultiplyInt(a), IfLessOrEqualInt(b), ..] => MultiplyIfLessOrEqual(a, b),
        [RemainderInt(a), IfWithin(b), ..] => RemainderIfWithin(a, b),
        [RemainderIntImmediate(a), IfWithin(b), ..] => RemainderImmediateIfWithin(a, b),
        [Constant(a), IfNotEqualLong(b), ..] => ConstantIfNotEqualLong(a, b),

        [AddIntImmediate(a), Load32(b), Store32(c), ..] => IncreaseLoadStore(a, b, c),
        [AddIntImmediate(a), Load32(b), IfLessInt(c), ..] => IncreaseLoadIfLess(a, b, c),
        [AddIntImmediate(a), Load32(b), IfLessOrEqualInt(c), ..] => {
            IncreaseLoadIfLessOrEqual(a, b, c)
        }
        [AddIntImmediate(a), Load32(b), ..] => IncreaseLoad(a, b),
        [AddIntImmediate(a), Store32(b), ..] => IncreaseStore(a, b),
        [AddIntImmediate(a), CharAt(b), ..] => IncreaseCharAt(a, b),
        [Load32(a), Load32(b), ..] => LoadLoad(a, b),
        [Load32(a), Load64(b), ..] => LoadLoad64(a, b),
        [Load32(a), LoadByte(b), ..] => LoadLoadByte(a, b),
        [Load32(a), Store32(b), ..] => LoadStore(a, b),
        [Load32(a), IfLessInt(b), ..] => LoadIfLess(a, b),
        [Load32(a), IfLessOrEqualInt(b), ..] => LoadIfLessOrEqual(a, b),
        [Load32(a), IfEqualInt(b), ..] => LoadIfEqual(a, b),
        [Load32(a), IfNotEqualInt(b), ..] => LoadIfNotEqual(a, b),
        [Load32(a), IfWithin(b), ..] => LoadIfWithin(a, b),
        [LoadByte(a), IfWithin(b), ..] => LoadByteIfWithin(a, b),
        [Constant(a), Store8(b), ..] => ConstantStore8(a, b),
        [GetStatic(a), Load32(b), ..] => StaticLoad(a, b),

        [GetField(a), Load32(b), Return(c), ..] => GetLoadReturn(a, b, c),
        [GetField(a), Load32(b), ..] => GetLoad(a, b),
        [GetField(a), AddIntImmediate(b), SetField(c), ..] => GetIncreaseSet(a, b, c),
        [GetField(a), GetField(b), ..] => GetGet(a, b),
        [GetField(a), IfWithin(b), ..] => GetIfWithin(a, b),
        [GetField(a), IfLessInt(b), ..] => GetIfLess(a, b),
        [GetField(a), IfNotEqualInt(b), ..] => GetIfNotEqual(a, b),
        [SetField(a), SetField(b), ..] => SetSet(a, b),
        [Cast(a), GetField(b), ..] => CastGet(a, b),

        [MultiplyDouble(a), AddDouble(b), ..] => MultiplyDoubleAddDouble(a, b),
        [Constant(a), MultiplyDouble(b), ..] => ConstantMultiplyDouble(a, b),
        [Constant(a), DivideDouble(b), ..] => ConstantDivideDouble(a, b),

        _ => ops[0],
    }
}
