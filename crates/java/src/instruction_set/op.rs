//! The instructions. Each names the registers that it reads and writes.

use super::classes::ClassIndex;

/// A slot of the running call's frame. The arguments are the first, with `this` before them.
pub(crate) type Register = u16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Two {
    pub(crate) to: Register,
    pub(crate) from: Register,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Three {
    pub(crate) to: Register,
    pub(crate) left: Register,
    pub(crate) right: Register,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Immediate {
    pub(crate) to: Register,
    pub(crate) left: Register,
    pub(crate) right: i32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Element {
    pub(crate) value: Register,
    pub(crate) array: Register,
    pub(crate) index: Register,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    pub(crate) value: Register,
    pub(crate) object: Register,
    pub(crate) index: u32,
}

/// No instruction counts a step or spends the budget for itself. How far straight code has got
/// follows from where it is, so only a jump, a call and a return put the counts right.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(2))]
pub(crate) struct Jump {
    pub(crate) target: u32,
    /// The function's steps that lie before the jump, less those that lie before its target.
    pub(crate) steps: i16,
    /// The instructions that it jumps back over.
    pub(crate) work: u16,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Test {
    pub(crate) left: Register,
    pub(crate) right: Register,
    pub(crate) jump: Jump,
}

/// Holds from `first` to `first + extent`, going round from the highest `int` to the lowest. Every
/// comparison with a constant is one of these.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))]
pub(crate) struct RangeTest {
    pub(crate) value: Register,
    pub(crate) first: i32,
    pub(crate) extent: u32,
    pub(crate) jump: Jump,
}

#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))]
pub(crate) struct Literal {
    pub(crate) to: Register,
    pub(crate) bits: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct StaticField {
    pub(crate) value: Register,
    pub(crate) index: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cast {
    pub(crate) value: Register,
    pub(crate) class: ClassIndex,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Return {
    pub(crate) from: Register,
    pub(crate) steps: u16,
    pub(crate) work: u16,
}

/// The callee's frame begins at `window`, where the arguments already are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Invoke {
    /// Until the program is linked, a function, or the selector of a virtual call. After that an
    /// address, a row of the dispatch table, or a native.
    pub(crate) target: u32,
    pub(crate) window: Register,
    pub(crate) to: Register,
    /// The function's steps that lie before the call.
    pub(crate) steps: u16,
}

/// The `Int` instructions also serve the narrower types, and compare references.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub(crate) enum Op {
    Move(Two),
    Constant(Literal),

    AddInt(Three),
    SubtractInt(Three),
    MultiplyInt(Three),
    DivideInt(Three),
    RemainderInt(Three),
    ShiftLeftInt(Three),
    ShiftRightInt(Three),
    ShiftRightUnsignedInt(Three),
    MaximumInt(Three),
    MinimumInt(Three),
    AbsoluteInt(Two),
    /// These three serve `long` too.
    And(Three),
    Or(Three),
    Xor(Three),

    AddIntImmediate(Immediate),
    MultiplyIntImmediate(Immediate),
    /// An immediate divisor is positive.
    DivideIntImmediate(Immediate),
    RemainderIntImmediate(Immediate),
    ShiftLeftIntImmediate(Immediate),
    ShiftRightIntImmediate(Immediate),
    ShiftRightUnsignedIntImmediate(Immediate),
    AndIntImmediate(Immediate),
    XorIntImmediate(Immediate),

    AddLong(Three),
    SubtractLong(Three),
    MultiplyLong(Three),
    DivideLong(Three),
    RemainderLong(Three),
    ShiftLeftLong(Three),
    ShiftRightLong(Three),
    ShiftRightUnsignedLong(Three),

    AddLongImmediate(Immediate),
    MultiplyLongImmediate(Immediate),
    DivideLongImmediate(Immediate),
    RemainderLongImmediate(Immediate),

    AddFloat(Three),
    SubtractFloat(Three),
    MultiplyFloat(Three),
    DivideFloat(Three),
    RemainderFloat(Three),

    AddDouble(Three),
    SubtractDouble(Three),
    MultiplyDouble(Three),
    DivideDouble(Three),
    RemainderDouble(Three),
    NegateDouble(Two),
    SquareRoot(Two),

    IntToByte(Two),
    IntToShort(Two),
    IntToChar(Two),
    IntToLong(Two),
    IntToDouble(Two),
    LongToInt(Two),
    LongToFloat(Two),
    LongToDouble(Two),
    FloatToDouble(Two),
    DoubleToInt(Two),
    DoubleToLong(Two),
    DoubleToFloat(Two),

    Jump(Jump),
    IfEqualInt(Test),
    IfNotEqualInt(Test),
    IfLessInt(Test),
    IfLessOrEqualInt(Test),
    IfWithin(RangeTest),
    IfEqualLong(Test),
    IfNotEqualLong(Test),
    IfLessLong(Test),
    IfLessOrEqualLong(Test),
    IfEqualDouble(Test),
    IfNotEqualDouble(Test),
    IfLessDouble(Test),
    IfLessOrEqualDouble(Test),
    /// These two jump on NaN.
    IfNotLessDouble(Test),
    IfNotLessOrEqualDouble(Test),

    /// Jumps to a `finally` block, and leaves the way back in `link`.
    EnterFinally {
        link: Register,
        steps: u16,
        jump: Jump,
    },
    LeaveFinally {
        link: Register,
        steps: u16,
    },

    CallStatic(Invoke),
    /// Throws if the first argument is null.
    CallDirect(Invoke),
    CallVirtual(Invoke),
    CallNative(Invoke),
    /// Calls the function whose index is in the register before the window.
    CallNumbered(Invoke),
    Return(Return),
    Throw(Register),
    /// Ends the run with an exception that has been reported.
    Uncaught(Register),

    GetStatic(StaticField),
    SetStatic(StaticField),
    GetField(Field),
    SetField(Field),
    /// Of an array or a string.
    Length(Two),
    CharAt(Element),
    LoadByte(Element),
    LoadShort(Element),
    LoadChar(Element),
    Load32(Element),
    Load64(Element),
    Store8(Element),
    Store16(Element),
    Store32(Element),
    Store64(Element),
    StoreReference(Element),

    NonNull(Register),
    Cast(Cast),
    InstanceOf {
        to: Register,
        value: Register,
        class: ClassIndex,
    },
    ClassObject {
        to: Register,
        class: ClassIndex,
    },

    New {
        to: Register,
        class: ClassIndex,
        fields: u32,
    },
    /// The lengths of its first dimensions are in registers that follow one another.
    NewArray {
        to: Register,
        lengths: Register,
        dimensions: u16,
        class: ClassIndex,
    },
    CloneArray(Two),
    /// The recipe's variable parts are in registers that follow one another.
    Concatenate {
        to: Register,
        parts: Register,
        recipe: u32,
    },

    /// Jumps if the class's initialisation has begun and has not failed.
    IfInitialized {
        class: ClassIndex,
        jump: Jump,
    },
    /// Throws if an earlier attempt failed.
    BeginInitialization(ClassIndex),
    FailInitialization(ClassIndex),

    // The rest are only in `Code::fused_ops`. Each does the work of a common run of the others, and
    // saves choosing between them. "Increase" is `AddIntImmediate`.
    MoveMoveCallStatic(Two, Two, Invoke),
    MoveMoveCallDirect(Two, Two, Invoke),
    MoveCallStatic(Two, Invoke),
    MoveCallDirect(Two, Invoke),
    MoveCallVirtual(Two, Invoke),
    MoveIncreaseCallDirect(Two, Immediate, Invoke),
    IncreaseCallStatic(Immediate, Invoke),
    IncreaseMoveMove(Immediate, Two, Two),
    MoveMove(Two, Two),
    MoveGet(Two, Field),
    MoveJump(Two, Jump),
    ConstantJump(Literal, Jump),
    ConstantReturn(Literal, Return),
    AddReturn(Three, Return),
    GetReturn(Field, Return),
    SetReturn(Field, Return),
    IfWithinReturn(RangeTest, Return),
    IfWithinMoveJump(RangeTest, Two, Jump),
    CastJump(Cast, Jump),

    IncreaseLengthIfLess(Immediate, Two, Test),
    IncreaseIfLess(Immediate, Test),
    IncreaseIfLessOrEqual(Immediate, Test),
    IncreaseIfWithin(Immediate, RangeTest),
    IncreaseLengthIncrease(Immediate, Two, Immediate),
    LengthIfLess(Two, Test),
    AddIfLess(Three, Test),
    SubtractIfLess(Three, Test),
    MultiplyIfLessOrEqual(Three, Test),
    RemainderIfWithin(Three, RangeTest),
    RemainderImmediateIfWithin(Immediate, RangeTest),
    ConstantIfNotEqualLong(Literal, Test),

    IncreaseLoadStore(Immediate, Element, Element),
    IncreaseLoadIfLess(Immediate, Element, Test),
    IncreaseLoadIfLessOrEqual(Immediate, Element, Test),
    IncreaseLoad(Immediate, Element),
    IncreaseStore(Immediate, Element),
    IncreaseCharAt(Immediate, Element),
    LoadLoad(Element, Element),
    LoadLoad64(Element, Element),
    LoadLoadByte(Element, Element),
    LoadStore(Element, Element),
    LoadIfLess(Element, Test),
    LoadIfLessOrEqual(Element, Test),
    LoadIfEqual(Element, Test),
    LoadIfNotEqual(Element, Test),
    LoadIfWithin(Element, RangeTest),
    LoadByteIfWithin(Element, RangeTest),
    ConstantStore8(Literal, Element),
    StaticLoad(StaticField, Element),
    StaticIncreaseSetStatic(StaticField, Immediate, StaticField),

    GetLoadReturn(Field, Element, Return),
    GetLoad(Field, Element),
    GetIncreaseSet(Field, Immediate, Field),
    GetGet(Field, Field),
    GetCallDirect(Field, Invoke),
    GetLength(Field, Two),
    GetIfWithin(Field, RangeTest),
    GetIfLess(Field, Test),
    GetIfNotEqual(Field, Test),
    SetSet(Field, Field),
    CastGet(Cast, Field),

    MultiplyDoubleAddDoubleStore64(Three, Three, Element),
    MultiplyDoubleAddDouble(Three, Three),
    GetMultiplyDouble(Field, Three),
    ConstantMultiplyDouble(Literal, Three),
    ConstantDivideDouble(Literal, Three),
}

const _: () = assert!(size_of::<Op>() == 32);
