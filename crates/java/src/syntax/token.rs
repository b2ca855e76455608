//! The words and signs of Java.

use super::tree::{Constant, Modifier, Name, Operator, Primitive};
use crate::source::Span;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Span,
    /// Where a name or a literal stands in its table in `Tokens`.
    pub(super) value: u32,
}

/// A file cut up. The last token is `End` or `Faulty`.
#[derive(Clone, Default)]
pub(super) struct Tokens {
    pub(super) list: Vec<Token>,
    pub(super) names: Vec<Name>,
    pub(super) constants: Vec<Constant>,
}

macro_rules! kinds {
    (
        keywords { $($keyword:ident $word:literal,)* }
        modifiers { $($modifier:ident $modifier_word:literal,)* }
        primitives { $($primitive:ident $primitive_word:literal,)* }
        signs { $($sign:ident $symbol:literal,)* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Kind {
            Name,
            Literal,
            /// `2147483648` or its `long` twin, which only fit after a minus.
            Magnitude,
            Modifier(Modifier),
            Primitive(Primitive),
            Operator(Operator),
            /// `+=` and its like.
            Update(Operator),
            End,
            /// Where the lexer gave up.
            Faulty,
            $($keyword,)*
            $($sign,)*
        }

        impl Kind {
            pub(super) fn of_keyword(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$keyword),)*
                    $($modifier_word => Some(Self::Modifier(Modifier::$modifier)),)*
                    $($primitive_word => Some(Self::Primitive(Primitive::$primitive)),)*
                    _ => None,
                }
            }

            /// Empty unless it is a plain keyword, a sign or an operator.
            pub(super) fn spelling(self) -> &'static str {
                match self {
                    $(Self::$keyword => $word,)*
                    $(Self::$sign => $symbol,)*
                    Self::Operator(operator) => operator.symbol(),
                    _ => "",
                }
            }
        }
    };
}

kinds! {
    keywords {
        Assert "assert", Break "break", Case "case", Catch "catch", Class "class", Const "const",
        Continue "continue", Do "do", Else "else", Enum "enum", Extends "extends", False "false",
        Finally "finally", For "for", Goto "goto", If "if", Implements "implements",
        Import "import", InstanceOf "instanceof", Interface "interface", New "new", Null "null",
        Package "package", Return "return", Super "super", Switch "switch", This "this",
        Throw "throw", Throws "throws", True "true", Try "try", Underscore "_", Void "void",
        While "while",
    }
    modifiers {
        Public "public", Protected "protected", Private "private", Static "static", Final "final",
        Abstract "abstract", Default "default", Native "native", Synchronized "synchronized",
        Transient "transient", Volatile "volatile", Strictfp "strictfp",
    }
    primitives {
        Boolean "boolean", Byte "byte", Short "short", Char "char", Int "int", Long "long",
        Float "float", Double "double",
    }
    signs {
        OpenParen "(", CloseParen ")", OpenBrace "{", CloseBrace "}", OpenBracket "[",
        CloseBracket "]", Semicolon ";", Comma ",", Dot ".", Ellipsis "...", At "@", Colon ":",
        DoubleColon "::", Question "?", Arrow "->", Assign "=", Not "!", Tilde "~",
        Increment "++", Decrement "--",
    }
}

impl Kind {
    pub(super) const LESS: Self = Self::Operator(Operator::Less);
    pub(super) const GREATER: Self = Self::Operator(Operator::Greater);
    pub(super) const AMPERSAND: Self = Self::Operator(Operator::BitAnd);
    pub(super) const MINUS: Self = Self::Operator(Operator::Subtract);
    pub(super) const DEFAULT: Self = Self::Modifier(Modifier::Default);
    pub(super) const FINAL: Self = Self::Modifier(Modifier::Final);
    pub(super) const STATIC: Self = Self::Modifier(Modifier::Static);

    /// Whether it can be what a declaration calls its variable.
    pub(super) fn is_variable_name(self) -> bool {
        matches!(self, Self::Name | Self::Underscore)
    }
}
