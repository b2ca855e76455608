//! A program as it was written. No tree is deeper than `MAX_NESTING`, not counting the blocks
//! that are the bodies of statements.

use std::rc::Rc;

pub(crate) use crate::instruction_set::values::{Constant, Primitive};
use crate::source::Span;

pub(crate) type Name = Rc<str>;

/// Stands for the word that is being typed, when an editor asks what it could be.
pub(crate) const CARET: &str = "$caret";

#[derive(Clone, Debug)]
pub(crate) struct Ident {
    pub(crate) name: Name,
    pub(crate) span: Span,
}

/// One file.
#[derive(Debug, Default)]
pub(crate) struct Unit {
    pub(crate) package: Vec<Ident>,
    pub(crate) package_semicolon: Option<Span>,
    pub(crate) imports: Vec<Import>,
    pub(crate) classes: Vec<Rc<Class>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Import {
    /// Without the `*`.
    pub(crate) path: Vec<Ident>,
    pub(crate) is_static: bool,
    pub(crate) is_wildcard: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Modifier {
    Public,
    Protected,
    Private,
    Static,
    Final,
    Abstract,
    Default,
    Sealed,
    NonSealed,
    Native,
    Synchronized,
    Transient,
    Volatile,
    Strictfp,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Modifiers {
    /// None is repeated.
    pub(crate) keywords: Vec<(Modifier, Span)>,
    pub(crate) annotations: Vec<Rc<Annotation>>,
}

#[derive(Debug)]
pub(crate) struct Annotation {
    pub(crate) path: Vec<Ident>,
    /// An argument that was written without a name has the name `value`.
    pub(crate) arguments: Vec<(Ident, AnnotationValue)>,
}

#[derive(Debug)]
pub(crate) enum AnnotationValue {
    Expr(Expr),
    Annotation(Rc<Annotation>),
    List(Vec<AnnotationValue>),
}

impl Modifiers {
    pub(crate) fn has(&self, wanted: Modifier) -> bool {
        self.keywords.iter().any(|&(modifier, _)| modifier == wanted)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClassForm {
    Class,
    Interface,
    Enum,
    Record,
    Annotation,
    /// Holds all of a file that has methods outside any class, and is named after the file.
    Implicit,
}

/// An anonymous class has an empty name, at its opening brace, and only members.
#[derive(Debug)]
pub(crate) struct Class {
    pub(crate) modifiers: Modifiers,
    pub(crate) form: ClassForm,
    pub(crate) name: Ident,
    pub(crate) type_parameters: Vec<TypeParameter>,
    /// At most one, unless this is an interface.
    pub(crate) extends: Vec<Type>,
    pub(crate) implements: Vec<Type>,
    pub(crate) permits: Vec<Type>,
    pub(crate) components: Vec<Parameter>,
    pub(crate) constants: Vec<EnumConstant>,
    pub(crate) members: Vec<Member>,
}

#[derive(Debug)]
pub(crate) struct TypeParameter {
    pub(crate) name: Ident,
    pub(crate) bounds: Vec<Type>,
}

#[derive(Debug)]
pub(crate) struct EnumConstant {
    pub(crate) name: Ident,
    pub(crate) arguments: Vec<Expr>,
    pub(crate) body: Option<Rc<Class>>,
}

#[derive(Debug)]
pub(crate) enum Member {
    /// `int a, b;` is two of these.
    Field(Rc<Variable>),
    Method(Rc<Method>),
    Initializer {
        is_static: bool,
        block: Block,
    },
    Class(Rc<Class>),
}

/// A field or a local variable.
#[derive(Debug)]
pub(crate) struct Variable {
    pub(crate) modifiers: Modifiers,
    /// With any brackets that follow the name.
    pub(crate) ty: Type,
    pub(crate) name: Ident,
    pub(crate) value: Option<Expr>,
}

#[derive(Debug)]
pub(crate) struct Method {
    pub(crate) modifiers: Modifiers,
    pub(crate) type_parameters: Vec<TypeParameter>,
    /// None for a constructor.
    pub(crate) result: Option<Type>,
    pub(crate) name: Ident,
    pub(crate) parameters: Vec<Parameter>,
    /// A record's constructor that has no parameter list.
    pub(crate) is_compact: bool,
    pub(crate) throws: Vec<Type>,
    pub(crate) body: Option<Block>,
    /// Of an element of an annotation.
    pub(crate) default_value: Option<AnnotationValue>,
}

#[derive(Clone, Debug)]
pub(crate) struct Parameter {
    pub(crate) modifiers: Modifiers,
    /// An array type if `is_varargs`; `Inferred` if a lambda leaves it out.
    pub(crate) ty: Type,
    pub(crate) name: Ident,
    pub(crate) is_varargs: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Type {
    pub(crate) kind: TypeKind,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum TypeKind {
    Primitive(Primitive),
    Void,
    /// `var`.
    Inferred,
    /// The arguments are those of all the names, in order. The diamond is `Some` of none.
    Named {
        path: Vec<Ident>,
        arguments: Option<Vec<Type>>,
    },
    Array(Box<Type>),
    Wildcard,
    Extends(Box<Type>),
    Super(Box<Type>),
}

#[derive(Debug)]
pub(crate) struct Block {
    pub(crate) statements: Vec<Stmt>,
    /// From brace to brace.
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) struct Stmt {
    pub(crate) kind: StmtKind,
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) enum StmtKind {
    Empty,
    Block(Block),
    Variables(Vec<Variable>),
    Class(Rc<Class>),
    Expr(Expr),
    If { test: Expr, then: Box<Stmt>, otherwise: Option<Box<Stmt>> },
    While { test: Expr, body: Box<Stmt> },
    DoWhile { body: Box<Stmt>, test: Expr },
    For { start: Vec<Stmt>, test: Option<Box<Expr>>, update: Vec<Expr>, body: Box<Stmt> },
    ForEach { variable: Box<Parameter>, source: Expr, body: Box<Stmt> },
    Switch(Box<Switch>),
    Labeled { label: Ident, body: Box<Stmt> },
    Break(Option<Ident>),
    Continue(Option<Ident>),
    Yield(Expr),
    Return(Option<Expr>),
    Throw(Expr),
    Try(Box<Try>),
    Assert { test: Box<Expr>, detail: Option<Expr> },
    Synchronized { lock: Expr, block: Block },
}

#[derive(Debug)]
pub(crate) struct Try {
    pub(crate) resources: Vec<Resource>,
    pub(crate) block: Block,
    pub(crate) catches: Vec<Catch>,
    pub(crate) finally: Option<Block>,
}

#[derive(Debug)]
pub(crate) enum Resource {
    Declared(Box<Variable>),
    Existing(Expr),
}

#[derive(Debug)]
pub(crate) struct Catch {
    pub(crate) modifiers: Modifiers,
    pub(crate) types: Vec<Type>,
    pub(crate) name: Ident,
    pub(crate) block: Block,
}

#[derive(Debug)]
pub(crate) struct Switch {
    pub(crate) selector: Expr,
    /// All of one form: with arrows or with colons.
    pub(crate) cases: Vec<Case>,
    /// From `switch` to the closing brace.
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) struct Case {
    pub(crate) labels: Vec<CaseLabel>,
    pub(crate) guard: Option<Expr>,
    pub(crate) has_arrow: bool,
    /// `-> value;` is one `Yield` in a switch expression, and one `Expr` in a statement.
    pub(crate) body: Vec<Stmt>,
    /// From `case` or `default` to the colon or arrow.
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) enum CaseLabel {
    Default,
    Value(Expr),
    Pattern(Pattern),
}

#[derive(Debug)]
pub(crate) enum Pattern {
    /// The name may be `_`, and a bare `_` has an `Inferred` type.
    Binding(Parameter),
    Record {
        ty: Type,
        components: Vec<Pattern>,
    },
}

#[derive(Debug)]
pub(crate) struct Expr {
    pub(crate) kind: ExprKind,
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) enum ExprKind {
    /// `2147483648`, which may only follow a minus, has wrapped, and so has its `long` twin.
    Literal(Constant),
    Null,
    Name(Ident),
    /// `this` or `Outer.this`, with the path before the dot.
    This(Vec<Ident>),
    /// `super` or `Shape.super`: only the target of a `Select`, `Call` or `MethodReference`.
    Super(Vec<Ident>),
    /// A type that no name could spell, such as `int[]`: only the target of a `MethodReference`.
    Type(Type),
    ClassLiteral(Type),
    Parenthesized(Box<Expr>),
    Select {
        target: Box<Expr>,
        name: Ident,
    },
    Index {
        array: Box<Expr>,
        index: Box<Expr>,
    },
    Call(Box<Call>),
    /// `this(…)` or `super(…)`.
    ConstructorCall {
        is_super: bool,
        arguments: Vec<Expr>,
    },
    New(Box<New>),
    /// `ty` is the whole array type. There are either lengths or elements.
    NewArray {
        ty: Type,
        lengths: Vec<Expr>,
        elements: Option<Box<Expr>>,
    },
    /// `{1, 2}`: a variable's value, the elements of a `NewArray`, or inside another.
    Elements(Vec<Expr>),
    Unary {
        operator: UnaryOperator,
        operand: Box<Expr>,
    },
    /// `++` has the operator `Add`, and `--` has `Subtract`.
    Step {
        operator: Operator,
        is_postfix: bool,
        place: Box<Expr>,
    },
    /// Operators of one precedence, applied from the left. It is flat so that a long
    /// concatenation does not count as nesting.
    Binary {
        first: Box<Expr>,
        rest: Vec<Operation>,
    },
    Assign {
        place: Box<Expr>,
        operator: Option<Operator>,
        value: Box<Expr>,
    },
    Conditional {
        test: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Cast {
        ty: Type,
        value: Box<Expr>,
    },
    InstanceOf {
        value: Box<Expr>,
        ty: Type,
    },
    Matches {
        value: Box<Expr>,
        pattern: Box<Pattern>,
    },
    Lambda(Box<Lambda>),
    /// The name is `new` for a constructor.
    MethodReference {
        target: Box<Expr>,
        name: Ident,
    },
    Switch(Box<Switch>),
}

#[derive(Debug)]
pub(crate) struct Operation {
    pub(crate) operator: Operator,
    pub(crate) operator_span: Span,
    pub(crate) operand: Expr,
}

#[derive(Debug)]
pub(crate) struct Call {
    pub(crate) target: Option<Expr>,
    pub(crate) type_arguments: Vec<Type>,
    pub(crate) name: Ident,
    pub(crate) arguments: Vec<Expr>,
}

#[derive(Debug)]
pub(crate) struct New {
    /// The `outer` of `outer.new Inner()`.
    pub(crate) outer: Option<Expr>,
    pub(crate) ty: Type,
    pub(crate) arguments: Vec<Expr>,
    pub(crate) body: Option<Rc<Class>>,
}

#[derive(Debug)]
pub(crate) struct Lambda {
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) body: LambdaBody,
}

#[derive(Debug)]
pub(crate) enum LambdaBody {
    Expr(Expr),
    Block(Block),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnaryOperator {
    Plus,
    Minus,
    Not,
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    BitAnd,
    BitOr,
    BitXor,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    And,
    Or,
}

impl Operator {
    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::ShiftLeft => "<<",
            Self::ShiftRight => ">>",
            Self::ShiftRightUnsigned => ">>>",
            Self::BitAnd => "&",
            Self::BitOr => "|",
            Self::BitXor => "^",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::And => "&&",
            Self::Or => "||",
        }
    }
}
