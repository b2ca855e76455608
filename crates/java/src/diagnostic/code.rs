//! The kinds of mistake, so that a program can tell them apart without reading a message.

use super::Severity;

/// What kind of thing a [`Diagnostic`](super::Diagnostic) is about. Many messages share a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiagnosticCode {
    // Syntax, which `is_of_syntax` needs to come first
    /// A character or a Unicode escape that cannot stand in Java.
    IllegalCharacter,
    /// A number that is misspelt, or too large for its type.
    InvalidNumber,
    /// A character, a string or a text block that is unclosed, malformed or too long.
    InvalidText,
    /// A `/*` with no `*/`.
    UnclosedComment,
    /// No `;` where a statement or a declaration ends.
    MissingSemicolon,
    /// No name where one is needed.
    MissingName,
    /// Some other token is missing.
    MissingToken,
    /// A token that cannot stand where it does.
    UnexpectedToken,
    /// The file ends in the middle of something.
    UnexpectedEndOfFile,
    /// A brace is missing, or is one too many.
    UnbalancedBraces,
    /// A keyword in capitals, or from another language.
    MisspeltKeyword,
    /// A name that Java does not allow here.
    ReservedName,
    /// Something that does nothing by itself, where a statement is needed.
    NotAStatement,
    /// A declaration where none of its kind can stand.
    MisplacedDeclaration,
    /// A method without a result type, or a constructor with the wrong name.
    MissingReturnType,
    /// A parameter or a record component in a form that is not allowed.
    InvalidParameter,
    /// A `try` with nothing to handle, or a resource that cannot be one.
    InvalidTry,

    // Names
    /// No variable, field or enum constant has this name.
    UnknownVariable,
    /// No method has this name.
    UnknownMethod,
    /// No class has this name.
    UnknownClass,
    /// No package has this name.
    UnknownPackage,
    /// Nothing has this name, which could have been of several kinds.
    UnknownName,
    /// A name or a call that could mean more than one thing.
    AmbiguousName,
    /// A name or a signature that is already taken.
    DuplicateDeclaration,
    /// Something private or protected, or of another package.
    AccessDenied,
    /// Something that belongs to an object, used where there is none.
    NeedsObject,
    /// A field or an object that is used before it is ready.
    UsedTooEarly,
    /// A public class in a file of another name.
    WrongFileName,

    // Types
    /// A value of one type where another is needed.
    IncompatibleTypes,
    /// A number that may not fit the type that it is given to.
    LossyConversion,
    /// The call of a `void` method, where a value of a known type is needed.
    VoidAssigned,
    /// The call of a `void` method, as an operand, an argument or a receiver.
    VoidUsedAsValue,
    /// An operator on types that it does not take.
    BadOperand,
    /// A `.` after a primitive value.
    NotAnObject,
    /// An assignment to something that is not a variable.
    NotAVariable,
    /// A type that cannot be used in this way.
    InvalidType,
    /// Type arguments of the wrong number or kind.
    InvalidTypeArguments,
    /// `var` where no type can be inferred.
    InvalidVar,
    /// A lambda or a method reference that does not fit where it stands.
    InvalidLambda,
    /// A record pattern that does not fit its type.
    InvalidPattern,
    /// No method of this name takes these arguments.
    NoMatchingMethod,
    /// No constructor takes these arguments.
    NoMatchingConstructor,
    /// A method that cannot be called in this way.
    InvalidCall,
    /// `new` of something that is abstract, an enum or not a class.
    NotInstantiable,

    // Classes
    /// A modifier that is repeated, clashes or does not apply.
    InvalidModifier,
    /// An annotation that is not one, or does not apply.
    InvalidAnnotation,
    /// A class that cannot extend or implement what it names.
    InvalidSupertype,
    /// A breach of the rules of `sealed` and `permits`.
    InvalidSealing,
    /// A body that is missing or not allowed, or a record's member that breaks its rules.
    InvalidMethodDeclaration,
    /// A `this(…)` or `super(…)` that is missing, misplaced or circular.
    InvalidConstructorCall,
    /// An abstract method that a class must implement, and does not.
    UnimplementedMethod,
    /// A method that clashes with an inherited one, or overrides nothing.
    InvalidOverride,

    // Flow
    /// A `break`, `continue` or `yield` with nowhere to go.
    InvalidJump,
    /// A `return` outside a method, or with or without a value against its type.
    InvalidReturn,
    /// A method, a lambda or a `switch` that can end without its value.
    MissingResult,
    /// A `case` that is not constant, or that an earlier one covers.
    InvalidCaseLabel,
    /// A `switch` that must cover every value, and does not.
    IncompleteSwitch,
    /// Code that can never run, or an initializer that can never end.
    UnreachableCode,
    /// A variable that may have no value.
    UninitializedVariable,
    /// A second value for a final variable.
    FinalReassigned,
    /// A variable that changes, used where only one that does not can be.
    NotEffectivelyFinal,
    /// A checked exception that is neither caught nor declared.
    UnreportedException,
    /// A `catch`, or an alternative of one, that can catch nothing.
    UselessCatch,

    // Refusals
    /// Java that does not run here.
    Unsupported,
    /// Source that is too large or too deeply nested.
    LimitExceeded,

    // Hints
    /// A local variable hides the field that was meant.
    HiddenField,
    /// `nextLine` reads only the end of the line that a token left.
    UnreadLineEnd,
    /// A method that is nearly a `main`.
    AlmostMain,
    /// `void` before what was meant to be a constructor.
    AlmostConstructor,
    /// A `;` that is the whole body of an `if` or a loop.
    EmptyBody,
    /// A collection that is changed inside its own for-each.
    CollectionChangedInLoop,
    /// `==` or `!=` on strings.
    StringsComparedByIdentity,
    /// `==` or `!=` on two of `Integer` or its kind.
    BoxesComparedByIdentity,
    /// The result of a method that changes nothing is thrown away.
    IgnoredResult,
    /// `=` where `==` was meant.
    AssignmentAsCondition,
    /// An integer division whose result is used as a fraction.
    LostFraction,
    /// A cast that makes a random fraction 0 before it is scaled.
    RandomCastTooSoon,
    /// `case 1 | 2`, which is one number.
    OperatorInCaseLabel,
}

impl DiagnosticCode {
    /// Whether the file is wrong in itself, whatever other files there are.
    pub fn is_of_syntax(self) -> bool {
        self as u8 <= Self::InvalidTry as u8
    }

    pub(super) fn severity(self) -> Severity {
        match self {
            Self::Unsupported => Severity::Unsupported,
            Self::LimitExceeded => Severity::Limit,
            Self::HiddenField
            | Self::UnreadLineEnd
            | Self::AlmostMain
            | Self::AlmostConstructor
            | Self::EmptyBody
            | Self::CollectionChangedInLoop
            | Self::StringsComparedByIdentity
            | Self::BoxesComparedByIdentity
            | Self::IgnoredResult
            | Self::AssignmentAsCondition
            | Self::LostFraction
            | Self::RandomCastTooSoon
            | Self::OperatorInCaseLabel => Severity::Hint,
            _ => Severity::Error,
        }
    }
}
