//! Joins common runs of instructions, so that the interpreter chooses what to do less often.
//!
//! No instruction moves. A fused one stands at the address of its first part and passes over the
//! rest, which keep their own places for any jump that leads to them.

use crate::instruction_set::op::Op;

pub(super) fn fuse(ops: &[Op]) -> Vec<Op> {
    (0..ops.len()).map(|address| fuse_start(&ops[address..])).collect()
}

/// A longer run is listed before a shorter one that begins it. A guard is what the interpreter
/// takes for granted in `chained!`.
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
        [AddIntImmediate(a), Move(b), Move(c), ..] => IncreaseMoveMove(a, b, c),
        [Move(a), Move(b), ..] => MoveMove(a, b),
        [Move(a), GetField(b), ..] if b.object == a.to => MoveGet(a, b),
        [Move(a), Jump(b), ..] => MoveJump(a, b),
        [Constant(a), Jump(b), ..] => ConstantJump(a, b),
        [Constant(a), Return(b), ..] if b.from == a.to => ConstantReturn(a, b),
        [AddInt(a), Return(b), ..] if b.from == a.to => AddReturn(a, b),
        [GetField(a), Return(b), ..] if b.from == a.value => GetReturn(a, b),
        [SetField(a), Return(b), ..] => SetReturn(a, b),
        [IfWithin(a), Return(b), ..] => IfWithinReturn(a, b),
        [IfWithin(a), Move(b), Jump(c), ..] => IfWithinMoveJump(a, b, c),
        [Cast(a), Jump(b), ..] => CastJump(a, b),

        [AddIntImmediate(a), Length(b), IfLessInt(c), ..] if c.left == a.to && c.right == b.to => {
            IncreaseLengthIfLess(a, b, c)
        }
        [AddIntImmediate(a), IfLessInt(b), ..] if b.left == a.to => IncreaseIfLess(a, b),
        [AddIntImmediate(a), IfLessOrEqualInt(b), ..] if b.left == a.to => {
            IncreaseIfLessOrEqual(a, b)
        }
        [AddIntImmediate(a), IfWithin(b), ..] if b.value == a.to => IncreaseIfWithin(a, b),
        [AddIntImmediate(a), Length(b), AddIntImmediate(c), ..] if c.left == b.to => {
            IncreaseLengthIncrease(a, b, c)
        }
        [Length(a), IfLessInt(b), ..] if b.right == a.to => LengthIfLess(a, b),
        [AddInt(a), IfLessInt(b), ..] if b.left == a.to => AddIfLess(a, b),
        [SubtractInt(a), IfLessInt(b), ..] if b.right == a.to => SubtractIfLess(a, b),
        [MultiplyInt(a), IfLessOrEqualInt(b), ..] if b.left == a.to => MultiplyIfLessOrEqual(a, b),
        [RemainderInt(a), IfWithin(b), ..] if b.value == a.to => RemainderIfWithin(a, b),
        [RemainderIntImmediate(a), IfWithin(b), ..] if b.value == a.to => {
            RemainderImmediateIfWithin(a, b)
        }
        [Constant(a), IfNotEqualLong(b), ..] if b.right == a.to => ConstantIfNotEqualLong(a, b),

        [AddIntImmediate(a), Load32(b), Store32(c), ..]
            if b.index == a.to && c.value == b.value =>
        {
            IncreaseLoadStore(a, b, c)
        }
        [AddIntImmediate(a), Load32(b), IfLessInt(c), ..] if b.index == a.to => {
            IncreaseLoadIfLess(a, b, c)
        }
        [AddIntImmediate(a), Load32(b), IfLessOrEqualInt(c), ..] if b.index == a.to => {
            IncreaseLoadIfLessOrEqual(a, b, c)
        }
        [AddIntImmediate(a), Load32(b), ..] if b.index == a.to => IncreaseLoad(a, b),
        [AddIntImmediate(a), Store32(b), ..] if b.index == a.to => IncreaseStore(a, b),
        [AddIntImmediate(a), CharAt(b), ..] if b.index == a.to => IncreaseCharAt(a, b),
        [Load32(a), Load32(b), ..] => LoadLoad(a, b),
        [Load32(a), Load64(b), ..] if b.array == a.value => LoadLoad64(a, b),
        [Load32(a), LoadByte(b), ..] if b.array == a.value => LoadLoadByte(a, b),
        [Load32(a), Store32(b), ..] if b.value == a.value => LoadStore(a, b),
        [Load32(a), IfLessInt(b), ..] => LoadIfLess(a, b),
        [Load32(a), IfLessOrEqualInt(b), ..] => LoadIfLessOrEqual(a, b),
        [Load32(a), IfEqualInt(b), ..] => LoadIfEqual(a, b),
        [Load32(a), IfNotEqualInt(b), ..] => LoadIfNotEqual(a, b),
        [Load32(a), IfWithin(b), ..] if b.value == a.value => LoadIfWithin(a, b),
        [LoadByte(a), IfWithin(b), ..] if b.value == a.value => LoadByteIfWithin(a, b),
        [Constant(a), Store8(b), ..] if b.value == a.to => ConstantStore8(a, b),
        [GetStatic(a), Load32(b), ..] if b.array == a.value => StaticLoad(a, b),
        [GetStatic(a), AddIntImmediate(b), SetStatic(c), ..]
            if b.left == a.value && c.value == b.to =>
        {
            StaticIncreaseSetStatic(a, b, c)
        }

        [GetField(a), Load32(b), Return(c), ..] if b.array == a.value && c.from == b.value => {
            GetLoadReturn(a, b, c)
        }
        [GetField(a), Load32(b), ..] if b.array == a.value => GetLoad(a, b),
        [GetField(a), AddIntImmediate(b), SetField(c), ..]
            if b.left == a.value && c.value == b.to =>
        {
            GetIncreaseSet(a, b, c)
        }
        [GetField(a), GetField(b), ..] => GetGet(a, b),
        [GetField(a), CallDirect(b), ..] => GetCallDirect(a, b),
        [GetField(a), Length(b), ..] if b.from == a.value => GetLength(a, b),
        [GetField(a), IfWithin(b), ..] if b.value == a.value => GetIfWithin(a, b),
        [GetField(a), IfLessInt(b), ..] if b.right == a.value => GetIfLess(a, b),
        [GetField(a), IfNotEqualInt(b), ..] => GetIfNotEqual(a, b),
        [SetField(a), SetField(b), ..] => SetSet(a, b),
        [Cast(a), GetField(b), ..] if b.object == a.value => CastGet(a, b),

        [MultiplyDouble(a), AddDouble(b), Store64(c), ..] if b.right == a.to && c.value == b.to => {
            MultiplyDoubleAddDoubleStore64(a, b, c)
        }
        [MultiplyDouble(a), AddDouble(b), ..] if b.right == a.to => MultiplyDoubleAddDouble(a, b),
        [GetField(a), MultiplyDouble(b), ..] => GetMultiplyDouble(a, b),
        [Constant(a), MultiplyDouble(b), ..] => ConstantMultiplyDouble(a, b),
        [Constant(a), DivideDouble(b), ..] if b.right == a.to => ConstantDivideDouble(a, b),

        _ => ops[0],
    }
}
