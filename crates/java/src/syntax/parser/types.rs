//! Types.

use super::errors::error;
use super::{Parsed, Parser};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::token::Kind;
use crate::syntax::tree::{Ident, Operator, Type, TypeKind, TypeParameter};

/// Names that anything but a type may have.
const RESTRICTED: [&str; 5] = ["var", "yield", "record", "sealed", "permits"];

pub(super) fn array_of(element: Type, span: Span) -> Type {
    Type { kind: TypeKind::Array(Box::new(element)), span }
}

impl Parser<'_> {
    pub(super) fn ty(&mut self) -> Parsed<Type> {
        let element = self.element_type(false)?;
        self.brackets(element)
    }

    pub(super) fn types(&mut self) -> Parsed<Vec<Type>> {
        self.separated(Kind::Comma, Self::ty)
    }

    /// A type, or `var`.
    pub(super) fn local_type(&mut self) -> Parsed<Type> {
        if !self.is_word("var") || self.peek(1) == Kind::Dot {
            return self.ty();
        }
        let ty = Type { kind: TypeKind::Inferred, span: self.advance() };
        self.brackets(ty)
    }

    /// A type, or `void`.
    pub(super) fn result_type(&mut self) -> Parsed<Type> {
        if self.is(Kind::Void) {
            return Ok(Type { kind: TypeKind::Void, span: self.advance() });
        }
        self.ty()
    }

    /// A type without brackets.
    pub(super) fn element_type(&mut self, allows_diamond: bool) -> Parsed<Type> {
        self.pass_over_annotations()?;
        let start = self.token.span;
        let kind = match self.token.kind {
            Kind::Primitive(primitive) => {
                self.advance();
                TypeKind::Primitive(primitive)
            }
            Kind::Name | Kind::Underscore => self.named_type(allows_diamond)?,
            Kind::Void => {
                let advice = "`void` only says that a method gives nothing back.";
                return Err(self.out_of_place("'void' type not allowed here", advice));
            }
            _ => {
                let advice =
                    format!("a type, such as `int`, belongs here, but here is {}.", self.found());
                return Err(self.out_of_place("illegal start of type", &advice));
            }
        };
        Ok(Type { kind, span: self.since(start) })
    }

    /// Those inside a type, as in `List<@NotNull Card>`, change nothing that a program here can see.
    fn pass_over_annotations(&mut self) -> Parsed<()> {
        while self.is(Kind::At) {
            self.annotation()?;
        }
        Ok(())
    }

    fn named_type(&mut self, allows_diamond: bool) -> Parsed<TypeKind> {
        let mut path = self.path()?;
        if let [Ident { name, span }] = path.as_slice()
            && RESTRICTED.contains(&&**name)
        {
            let advice = match &**name {
                "var" => "it is only for local variables. Write the type out",
                _ => "no type can have this name",
            };
            self.report(
                DiagnosticCode::ReservedName,
                *span,
                format!("'{name}' is not allowed here: {advice}."),
            );
        }
        let mut arguments =
            if allows_diamond && self.is(Kind::LESS) && self.peek(1) == Kind::GREATER {
                self.advance();
                self.advance();
                Some(Vec::new())
            } else {
                self.after(Kind::LESS, Self::type_arguments)?
            };
        // `Graph<V>.Tree`
        while let Some(arguments) = &mut arguments
            && self.is(Kind::Dot)
            && self.peek(1) == Kind::Name
        {
            self.advance();
            path.extend(self.path()?);
            arguments.extend(self.after(Kind::LESS, Self::type_arguments)?.unwrap_or_default());
        }
        Ok(TypeKind::Named { path, arguments })
    }

    /// After the `<`.
    pub(super) fn type_arguments(&mut self) -> Parsed<Vec<Type>> {
        let arguments = self.separated(Kind::Comma, |parser| parser.nested(Self::type_argument))?;
        self.close_angle()?;
        Ok(arguments)
    }

    fn type_argument(&mut self) -> Parsed<Type> {
        self.pass_over_annotations()?;
        let start = self.token.span;
        if !self.eat(Kind::Question) {
            return self.ty();
        }
        let kind = if self.eat(Kind::Extends) {
            TypeKind::Extends(Box::new(self.nested(Self::ty)?))
        } else if self.eat(Kind::Super) {
            TypeKind::Super(Box::new(self.nested(Self::ty)?))
        } else {
            TypeKind::Wildcard
        };
        Ok(Type { kind, span: self.since(start) })
    }

    /// Takes one `>`, which may be the start of a longer sign.
    fn close_angle(&mut self) -> Parsed<()> {
        self.token.kind = match self.token.kind {
            Kind::Operator(Operator::ShiftRightUnsigned) => Kind::Operator(Operator::ShiftRight),
            Kind::Operator(Operator::ShiftRight) => Kind::GREATER,
            Kind::GREATER => {
                self.advance();
                return Ok(());
            }
            _ => {
                let advice = format!("close the `<` with `>` after {}.", self.quote(self.previous));
                return Err(self.gap("> or ',' expected", &advice));
            }
        };
        self.previous = Span { end: self.token.span.start + 1, ..self.token.span };
        self.token.span.start += 1;
        Ok(())
    }

    /// Makes an array of the type for each `[]` that follows.
    pub(super) fn brackets(&mut self, mut ty: Type) -> Parsed<Type> {
        self.pass_over_annotation_of_brackets()?;
        if !self.is(Kind::OpenBracket) {
            return Ok(ty);
        }
        if matches!(ty.kind, TypeKind::Inferred) {
            let message = "'var' is not allowed as an element type of an array: `var` stands for \
                           the whole type, so take the brackets away.";
            return Err(error(DiagnosticCode::InvalidVar, self.token.span, message));
        }
        self.nested(|parser| {
            parser.deepest += height(&ty);
            while parser.eat(Kind::OpenBracket) {
                if !parser.eat(Kind::CloseBracket) {
                    let advice = "the brackets of an array type stay empty. The length goes after \
                                  `new`, as in `int[] a = new int[5]`.";
                    return Err(parser.gap("']' expected", advice));
                }
                parser.sink()?;
                let span = parser.since(ty.span);
                ty = array_of(ty, span);
                parser.pass_over_annotation_of_brackets()?;
            }
            Ok(ty)
        })
    }

    fn pass_over_annotation_of_brackets(&mut self) -> Parsed<()> {
        if self.annotation_of_brackets_end(self.at) > self.at {
            self.pass_over_annotations()?;
        }
        Ok(())
    }

    /// The name that a class or a type parameter is given.
    pub(super) fn type_name(&mut self) -> Parsed<Ident> {
        let ident = self.name()?;
        if RESTRICTED.contains(&&*ident.name) {
            let message = format!("'{}' not allowed here: no type can have this name.", ident.name);
            self.report(DiagnosticCode::ReservedName, ident.span, message);
        }
        Ok(ident)
    }

    pub(super) fn type_parameters(&mut self) -> Parsed<Vec<TypeParameter>> {
        if !self.eat(Kind::LESS) {
            return Ok(Vec::new());
        }
        let parameters = self.separated(Kind::Comma, |parser| {
            parser.pass_over_annotations()?;
            let name = parser.type_name()?;
            let bounds = parser
                .after(Kind::Extends, |parser| parser.separated(Kind::AMPERSAND, Self::ty))?;
            Ok(TypeParameter { name, bounds: bounds.unwrap_or_default() })
        })?;
        self.close_angle()?;
        Ok(parameters)
    }
}

/// How many levels lie below a type.
fn height(ty: &Type) -> usize {
    match &ty.kind {
        TypeKind::Array(inner) | TypeKind::Extends(inner) | TypeKind::Super(inner) => {
            1 + height(inner)
        }
        TypeKind::Named { arguments, .. } => {
            arguments.iter().flatten().map(|argument| 1 + height(argument)).max().unwrap_or(0)
        }
        _ => 0,
    }
}
