//! A checked body. Names are resolved, and boxing, conversions, varargs and patterns are spelled
//! out. What the compiler added has an implied span, so that stepping passes over it.

use super::symbols::{FieldId, LocalId, MethodId};
use super::types::{ClassId, Type};
use crate::source::Span;
pub(crate) use crate::syntax::tree::{Constant, Operator, UnaryOperator};

#[derive(Debug)]
pub(crate) struct Body {
    /// Without `this`. An enum's constructor takes a name and an ordinal before those declared.
    pub(crate) parameters: Vec<LocalId>,
    pub(crate) statements: Vec<Stmt>,
    /// The closing brace.
    pub(crate) end: Span,
}

/// Names a statement, or a switch expression, that can be jumped out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Target(pub(crate) u32);

#[derive(Debug)]
pub(crate) struct Stmt {
    pub(crate) kind: StmtKind,
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) enum StmtKind {
    Empty,
    Block(Vec<Stmt>),
    /// The variable lives to the end of the block, `for` or switch that holds this.
    Declare {
        local: LocalId,
        value: Option<Expr>,
    },
    /// Where a local class stands. It does nothing.
    Class(ClassId),
    Expr(Expr),
    If {
        test: Expr,
        then: Box<Stmt>,
        otherwise: Option<Box<Stmt>>,
    },
    While {
        target: Target,
        test: Expr,
        body: Box<Stmt>,
    },
    DoWhile {
        target: Target,
        body: Box<Stmt>,
        test: Expr,
    },
    For(Box<For>),
    ForEach(Box<ForEach>),
    Switch(Box<Switch>),
    /// Only `break` names this target: `continue` names the loop's own.
    Labeled {
        target: Target,
        body: Box<Stmt>,
    },
    Break(Target),
    Continue(Target),
    Yield {
        target: Target,
        value: Expr,
    },
    Return(Option<Expr>),
    Throw(Expr),
    Try(Box<Try>),
    /// Runs only if assertions are on. The detail is an object.
    Assert {
        test: Box<Expr>,
        detail: Option<Expr>,
    },
}

#[derive(Debug)]
pub(crate) struct For {
    pub(crate) target: Target,
    pub(crate) start: Vec<Stmt>,
    pub(crate) test: Option<Expr>,
    pub(crate) update: Vec<Expr>,
    pub(crate) body: Stmt,
}

/// `collection = source; cursor = start; while (has_next) { variable = next; body }`
#[derive(Debug)]
pub(crate) struct ForEach {
    pub(crate) target: Target,
    pub(crate) collection: LocalId,
    pub(crate) source: Expr,
    /// An index or an iterator.
    pub(crate) cursor: LocalId,
    pub(crate) start: Expr,
    pub(crate) has_next: Expr,
    pub(crate) variable: LocalId,
    pub(crate) next: Expr,
    pub(crate) body: Stmt,
}

/// Stores `selector` in `subject`, and goes to the first case whose test is true, or else to the
/// default. A switch that must be exhaustive always has a default, which may be an implied throw.
#[derive(Debug)]
pub(crate) struct Switch {
    pub(crate) target: Target,
    pub(crate) subject: LocalId,
    pub(crate) selector: Expr,
    /// The call with which `javac` opens the subject. It is never made, but a null fails as in it.
    pub(crate) opening_call: Option<Box<Call>>,
    pub(crate) cases: Vec<Case>,
    /// The closing brace.
    pub(crate) end: Span,
}

#[derive(Debug)]
pub(crate) struct Case {
    /// None for the default.
    pub(crate) test: Option<Expr>,
    pub(crate) body: Vec<Stmt>,
    /// Whether the end of the body runs on into the next case's, or leaves the switch.
    pub(crate) falls_through: bool,
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) struct Try {
    pub(crate) resources: Vec<Resource>,
    pub(crate) block: Stmt,
    pub(crate) catches: Vec<Catch>,
    pub(crate) finally: Option<Stmt>,
}

#[derive(Debug)]
pub(crate) struct Resource {
    pub(crate) local: LocalId,
    pub(crate) value: Expr,
    /// `local.close()`, to be skipped if `local` is null.
    pub(crate) close: Expr,
}

#[derive(Debug)]
pub(crate) struct Catch {
    pub(crate) classes: Vec<ClassId>,
    pub(crate) local: LocalId,
    pub(crate) block: Stmt,
}

#[derive(Debug)]
pub(crate) struct Expr {
    pub(crate) kind: ExprKind,
    pub(crate) ty: Type,
    pub(crate) span: Span,
    /// The value of a constant expression, which stands for the whole of `kind`.
    pub(crate) constant: Option<Constant>,
}

impl Expr {
    pub(crate) fn new(kind: ExprKind, ty: Type, span: Span) -> Self {
        Self { kind, ty, span, constant: None }
    }

    /// Itself, or the value which an implied cast or unboxing is of.
    pub(crate) fn as_written(&self) -> &Expr {
        match &self.kind {
            _ if !self.span.is_implied() => self,
            ExprKind::Cast(value) | ExprKind::Convert(value) => value.as_written(),
            ExprKind::Call(call) => call.receiver.as_ref().map_or(self, |own| own.as_written()),
            _ => self,
        }
    }

    /// Whether an operator before or after its text would apply to all of it.
    pub(crate) fn is_one_operand(&self) -> bool {
        use ExprKind::*;
        match &self.kind {
            Binary { .. } | Concatenate(_) | Conditional { .. } | Switch(_) => false,
            Assign { .. } | Update { .. } => false,
            Let { body, .. } => body.is_one_operand(),
            _ => true,
        }
    }
}

#[derive(Debug)]
pub(crate) enum ExprKind {
    /// Its value is in `constant`.
    Literal,
    Null,
    /// The object whose method this is. In a lambda that is the lambda, and Java's `this` is its
    /// `Outer`.
    This,
    /// It belongs to another method if a lambda or a local class has captured it.
    Local(LocalId),
    Static(FieldId),
    Field {
        object: Box<Expr>,
        field: FieldId,
    },
    /// The enclosing object that `class` keeps in `object`. A constructor assigns to it before it
    /// calls the constructor of an inner superclass.
    Outer {
        object: Box<Expr>,
        class: ClassId,
    },
    Element {
        array: Box<Expr>,
        index: Box<Expr>,
    },
    Length(Box<Expr>),
    /// The place is a `Local`, `Static`, `Field`, `Outer` or `Element`.
    Assign {
        place: Box<Expr>,
        value: Box<Expr>,
    },
    /// `+=` or `++`: finds the place once, reads it, and stores `value`, which holds one `Current`.
    Update {
        place: Box<Expr>,
        value: Box<Expr>,
        gives_old_value: bool,
    },
    /// What the nearest `Update` read.
    Current,
    /// Never `Plus`. The operand has the type of the result.
    Unary {
        operator: UnaryOperator,
        operand: Box<Expr>,
    },
    /// Both operands are `int`, `long`, `float`, `double`, `boolean` or references alike, but for
    /// the distance of a shift, which is an `int`.
    Binary {
        operator: Operator,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    /// Each part is a primitive, a `String` or null.
    Concatenate(Vec<Expr>),
    Conditional {
        test: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    /// From one numeric primitive type to another.
    Convert(Box<Expr>),
    /// Throws unless the value is null or of the erasure of this expression's type.
    Cast(Box<Expr>),
    /// Throws if the value is null.
    NonNull(Box<Expr>),
    /// The lock of a `synchronized`. It throws too, but with a message.
    Lock(Box<Expr>),
    /// The type is erased.
    InstanceOf {
        value: Box<Expr>,
        ty: Type,
    },
    /// Stores the value in a temporary, which lives while `body` is worked out.
    Let {
        local: LocalId,
        value: Box<Expr>,
        body: Box<Expr>,
    },
    /// Stores the value in a pattern's variable, and is true.
    Bind {
        local: LocalId,
        value: Box<Expr>,
    },
    Call(Box<Call>),
    /// Makes an object of the class of the constructor, gives it the call's receiver as its
    /// enclosing object and the variables that it captures, and then calls the constructor.
    New(Box<Call>),
    /// Makes an object of the method's class in the same way, but calls nothing.
    Lambda {
        method: MethodId,
        outer: Option<Box<Expr>>,
    },
    /// With a length for each of the first dimensions.
    NewArray(Vec<Expr>),
    ArrayOf(Vec<Expr>),
    CloneArray(Box<Expr>),
    /// The type is erased.
    ClassLiteral(Type),
    Switch(Box<Switch>),
}

#[derive(Debug)]
pub(crate) struct Call {
    pub(crate) method: MethodId,
    pub(crate) receiver: Option<Expr>,
    pub(crate) arguments: Vec<Expr>,
    /// Whether the receiver's class chooses the method. It does not for `super`, a constructor,
    /// or a private or static method.
    pub(crate) is_virtual: bool,
    pub(crate) throws: Vec<Type>,
    /// The method's name, or `new`: where errors and stack traces point.
    pub(crate) name_span: Span,
}
