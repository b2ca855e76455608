//! A compiled program: its instructions, and the tables that lead from them back to the source.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::classes::{ClassIndex, Kind, RuntimeClass, Variable};
use super::entries::Entries;
use super::mirror::Mirrors;
use super::op::{Op, Register};
use super::values::Constant;
use crate::source::{Sources, Span};

/// What a variable holds until it is given a value, so that the stepper can leave it out. As a
/// reference it is null, and as a `double` it is a NaN that no arithmetic makes.
pub(crate) const UNSET: u64 = 0x7ff4_d1e5_0000_0000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct FunctionIndex(pub(crate) u32);

#[derive(Default)]
pub(crate) struct Code {
    pub(crate) sources: Rc<Sources>,
    pub(crate) ops: Vec<Op>,
    /// What the interpreter runs at each address: the instruction there, or one that stands for it
    /// and those after it.
    pub(crate) fused_ops: Vec<Op>,
    /// For each instruction, what it came from.
    pub(crate) spans: Vec<Span>,
    /// For each instruction, how many of its function's steps lie before it.
    pub(crate) steps_before: Vec<u16>,
    /// In the order of their instructions.
    pub(crate) functions: Vec<Function>,
    pub(crate) classes: Vec<RuntimeClass>,
    /// The address that a virtual call goes to is at its row plus the receiver's class.
    pub(crate) dispatch: Vec<u32>,
    /// The static fields, and a slot for each string constant.
    pub(crate) statics: Vec<Static>,
    /// The slots of the string constants.
    pub(crate) texts: FxHashMap<Rc<[u16]>, u32>,
    pub(crate) recipes: Vec<Vec<Piece>>,
    pub(crate) natives: Vec<NativeMethod>,
    /// What is known of those of the student's instructions that can throw.
    pub(crate) blames: FxHashMap<u32, Blame>,
    /// The class of each `Exception`.
    pub(crate) exceptions: Vec<ClassIndex>,
    pub(crate) class_class: ClassIndex,
    pub(crate) entries: Entries,
    pub(crate) mirrors: Mirrors,
    /// The static that says whether assertions are on, if the program has any.
    pub(crate) assertion_switch: Option<u32>,
}

impl Code {
    pub(crate) fn class(&self, class: ClassIndex) -> &RuntimeClass {
        &self.classes[class.0 as usize]
    }

    pub(crate) fn function(&self, function: FunctionIndex) -> &Function {
        &self.functions[function.0 as usize]
    }

    pub(crate) fn function_at(&self, address: u32) -> &Function {
        let after = self.functions.partition_point(|function| function.ops.start <= address);
        &self.functions[after - 1]
    }

    #[inline(always)]
    pub(crate) fn is_subtype(&self, class: ClassIndex, ancestor: ClassIndex) -> bool {
        class == ancestor
            || ancestor == ClassIndex::OBJECT
            || self.class(class).supertypes.contains(&ancestor)
    }
}

/// A method, or code of the compiler's own.
#[derive(Debug, Default)]
pub(crate) struct Function {
    pub(crate) ops: Range<u32>,
    pub(crate) registers: u32,
    /// Innermost first.
    pub(crate) handlers: Vec<Handler>,
    /// None unless it is the student's, as are the steps, loops, locals and notes.
    pub(crate) name: Option<FunctionName>,
    pub(crate) steps: Vec<Step>,
    /// Innermost first.
    pub(crate) loops: Vec<Loop>,
    pub(crate) locals: Vec<Local>,
    /// In the order of their ends.
    pub(crate) notes: Vec<Note>,
}

#[derive(Debug)]
pub(crate) struct FunctionName {
    /// For a lambda, the class that it stands in.
    pub(crate) class: ClassIndex,
    pub(crate) method: String,
    pub(crate) role: Role,
    /// What it gives back, unless it is `void`.
    pub(crate) result: Option<Kind>,
    pub(crate) indexings: Vec<Indexing>,
    pub(crate) calls_itself: bool,
}

/// A variable that a method uses as a place in an array, a list or a string.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Indexing {
    pub(crate) subject: Path,
    pub(crate) index: Path,
    /// The `-1` of `a[i - 1]`.
    pub(crate) offset: i32,
}

/// The way from a call to a value, which can be followed without running anything.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Path {
    This,
    /// Known by its declaration, since two loops may each have an `i`.
    Local(Span),
    Static(String),
    Field(Box<Path>, Rc<str>),
    /// The array and the index.
    Element(Box<[Path; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Static,
    Instance,
    Lambda,
    /// Gives an object's fields their values. To Java, it is part of the constructor.
    FieldInitializer,
    /// The constructor of an exception, which is left out of that exception's trace.
    ExceptionConstructor,
}

#[derive(Debug)]
pub(crate) struct Handler {
    pub(crate) ops: Range<u32>,
    /// None if it catches everything.
    pub(crate) class: Option<ClassIndex>,
    pub(crate) exception: Register,
    pub(crate) target: u32,
    /// The function's steps that lie before the target.
    pub(crate) steps: u16,
}

/// What a step is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// Begin a method that has just been called.
    Call,
    /// Run a statement, or the update of a `for`.
    Statement,
    /// Work out the test of a loop.
    LoopTest,
    /// Leave a method.
    Return,
}

#[derive(Debug)]
pub(crate) struct Step {
    pub(crate) kind: StepKind,
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) struct Loop {
    pub(crate) test: Span,
    pub(crate) ops: Range<u32>,
}

#[derive(Debug)]
pub(crate) struct Local {
    pub(crate) variable: Variable,
    pub(crate) register: Register,
    pub(crate) ops: Range<u32>,
}

/// Where the value of an expression can be found, once its instructions have run.
#[derive(Debug)]
pub(crate) struct Note {
    pub(crate) span: Span,
    pub(crate) ops: Range<u32>,
    pub(crate) value: Noted,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Noted {
    In(Register, Kind),
    Constant(u64, Kind),
    /// It is this if the last instruction jumps, and the opposite if it does not.
    IfJumped(bool),
}

#[derive(Debug, Default)]
pub(crate) struct Static {
    pub(crate) kind: Kind,
    pub(crate) constant: Option<Constant>,
    /// The class and name of a field that the student declared.
    pub(crate) shown_as: Option<(ClassIndex, String)>,
    /// Whether it is an enum's constant, or a final primitive or string.
    pub(crate) is_constant: bool,
}

/// A part of a string that is being joined.
#[derive(Debug)]
pub(crate) enum Piece {
    Text(Rc<[u16]>),
    /// The next register. A reference is a `String` or null.
    Value(Kind),
}

#[derive(Debug)]
pub(crate) struct NativeMethod {
    pub(crate) signature: String,
    pub(crate) is_static: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Blame {
    /// What a `NullPointerException` from this instruction says.
    pub(crate) null_message: Option<String>,
    /// The array, the object, or what is cast.
    pub(crate) subject: Option<Span>,
    /// The index, the divisor, the length, or the first argument.
    pub(crate) operand: Option<Span>,
}

/// What a register holds for a primitive constant.
pub(crate) fn constant_bits(constant: &Constant) -> u64 {
    match *constant {
        Constant::Boolean(value) => value.into(),
        Constant::Char(value) => value.into(),
        Constant::Int(value) => (value as u32).into(),
        Constant::Long(value) => value as u64,
        Constant::Float(value) => value.to_bits().into(),
        Constant::Double(value) => value.to_bits(),
        Constant::Text(_) => 0,
    }
}
