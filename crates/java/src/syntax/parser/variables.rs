//! Variables and parameters.

use super::errors::{error, unsupported};
use super::types::array_of;
use super::{Parsed, Parser};
use crate::diagnostic::DiagnosticCode;
use crate::syntax::token::Kind;
use crate::syntax::tree::{
    Expr, ExprKind, Ident, Modifier, Modifiers, Parameter, Type, TypeKind, Variable,
};

const UNFINISHED_PARAMETERS: &str = "',', ')', or '[' expected";

impl Parser<'_> {
    /// The name of a local variable, which may be `_`.
    pub(super) fn local_name(&mut self) -> Parsed<Ident> {
        if self.is(Kind::Underscore) && self.peek(1) != Kind::OpenBracket {
            return Ok(Ident { name: "_".into(), span: self.advance() });
        }
        self.name()
    }

    /// Annotations and `final`.
    pub(super) fn local_modifiers(&mut self) -> Parsed<Modifiers> {
        let modifiers = self.modifiers()?;
        if let Some(&(_, span)) = modifiers.keywords.iter().find(|(it, _)| *it != Modifier::Final) {
            let word = self.quote(span).replace('`', "");
            let advice = "a parameter or a local variable can only be `final`";
            self.report(
                DiagnosticCode::InvalidModifier,
                span,
                format!("modifier {word} not allowed here: {advice}."),
            );
        }
        Ok(modifiers)
    }

    /// The variables that share a type, without the `;`.
    pub(super) fn locals(&mut self, modifiers: &Modifiers, ty: &Type) -> Parsed<Vec<Variable>> {
        let variables = self.separated(Kind::Comma, |parser| {
            let name = parser.local_name()?;
            if &*name.name == "_" && !parser.is(Kind::Assign) && !parser.is(Kind::Colon) {
                return Err(parser.missing(Kind::Assign));
            }
            parser.variable(modifiers.clone(), ty.clone(), name)
        })?;
        if let (TypeKind::Inferred, Some(second)) = (&ty.kind, variables.get(1)) {
            let message = "'var' is not allowed in a compound declaration: give each variable a \
                           statement of its own.";
            self.report(DiagnosticCode::InvalidVar, second.name.span, message);
        }
        Ok(variables)
    }

    /// After the name.
    pub(super) fn variable(
        &mut self,
        modifiers: Modifiers,
        ty: Type,
        name: Ident,
    ) -> Parsed<Variable> {
        let ty = self.brackets(ty)?;
        let value = self.after(Kind::Assign, Self::initial_value)?;
        Ok(Variable { modifiers, ty, name, value })
    }

    /// An expression, or elements between braces.
    pub(super) fn initial_value(&mut self) -> Parsed<Expr> {
        if !self.is(Kind::OpenBrace) {
            return self.expression();
        }
        let start = self.token.span;
        let elements = self.nested(|parser| parser.braced_list(Self::initial_value))?;
        Ok(self.finish(start, ExprKind::Elements(elements)))
    }

    /// At a `{`. A comma may follow the last item.
    pub(super) fn braced_list<T>(&mut self, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.advance();
        let mut items = Vec::new();
        if !self.eat(Kind::Comma) {
            while !self.is(Kind::CloseBrace) {
                items.push(item(self)?);
                if !self.eat(Kind::Comma) {
                    break;
                }
            }
        }
        if self.starts_operand() || self.is(Kind::OpenBrace) {
            return Err(
                self.gap("'}' expected", "put `,` between elements, and `}` after the last.")
            );
        }
        self.expect(Kind::CloseBrace)?;
        Ok(items)
    }

    pub(super) fn parameters(&mut self) -> Parsed<Vec<Parameter>> {
        self.parameter_list(|parser| parser.parameter(Self::ty, Self::name))
    }

    pub(super) fn record_components(&mut self) -> Parsed<Vec<Parameter>> {
        if !self.is(Kind::OpenParen) {
            let advice = "a record lists its fields after its name, as in `Point(int x, int y)`.";
            return Err(self.out_of_place("record header expected", advice));
        }
        self.parameter_list(|parser| {
            let component = parser.parameter(Self::ty, Self::name)?;
            if let Some(&(_, span)) = component.modifiers.keywords.first() {
                parser.report(
                    DiagnosticCode::InvalidModifier,
                    span,
                    "record components cannot have modifiers: take this away.",
                );
            }
            if parser.previous != component.name.span {
                let message = "legacy array notation not allowed on record components: put the \
                               brackets after the type.";
                parser.report(DiagnosticCode::InvalidParameter, parser.previous, message);
            }
            Ok(component)
        })
    }

    pub(super) fn lambda_parameters(&mut self) -> Parsed<Vec<Parameter>> {
        if !self.is(Kind::OpenParen) {
            return Ok(vec![self.untyped_parameter()?]);
        }
        let start = self.token.span;
        let parameters = self.parameter_list(|parser| match parser.peek(1) {
            Kind::Comma | Kind::CloseParen => parser.untyped_parameter(),
            _ => parser.parameter(Self::local_type, Self::local_name),
        })?;
        let style = |parameter: &Parameter| {
            (matches!(parameter.ty.kind, TypeKind::Inferred), parameter.ty.span.is_implied())
        };
        if parameters.iter().any(|parameter| style(parameter) != style(&parameters[0])) {
            let message = "invalid lambda parameter declaration: give them all types, or all \
                           `var`, or neither.";
            self.report(DiagnosticCode::InvalidParameter, self.since(start), message);
        }
        Ok(parameters)
    }

    pub(super) fn untyped_parameter(&mut self) -> Parsed<Parameter> {
        let name = self.local_name()?;
        let ty = Type { kind: TypeKind::Inferred, span: name.span.implied() };
        Ok(Parameter { modifiers: Modifiers::default(), ty, name, is_varargs: false })
    }

    fn parameter_list(
        &mut self,
        parameter: fn(&mut Self) -> Parsed<Parameter>,
    ) -> Parsed<Vec<Parameter>> {
        let parameters = self.parenthesized_list(UNFINISHED_PARAMETERS, parameter)?;
        if let Some(early) = parameters.iter().rev().skip(1).find(|it| it.is_varargs) {
            let message = "varargs parameter must be the last parameter: move it to the end.";
            self.report(DiagnosticCode::InvalidParameter, early.name.span, message);
        }
        Ok(parameters)
    }

    fn parameter(
        &mut self,
        ty: fn(&mut Self) -> Parsed<Type>,
        name: fn(&mut Self) -> Parsed<Ident>,
    ) -> Parsed<Parameter> {
        let modifiers = self.local_modifiers()?;
        let mut ty = ty(self)?;
        let is_varargs = self.eat(Kind::Ellipsis);
        if is_varargs {
            if matches!(ty.kind, TypeKind::Inferred) {
                return Err(error(
                    DiagnosticCode::InvalidVar,
                    ty.span,
                    "'var' is not allowed here: write the type out.",
                ));
            }
            let span = self.since(ty.span);
            ty = array_of(ty, span);
        }
        match self.token.kind {
            Kind::This => return Err(unsupported(self.token.span, "Parameters called `this`")),
            Kind::Comma | Kind::CloseParen if !self.is_lenient => {
                let advice = "each parameter needs both a type and a name, as in `int count`.";
                return Err(self.gap_of_kind(
                    DiagnosticCode::MissingName,
                    "<identifier> expected",
                    advice,
                ));
            }
            _ => {}
        }
        let name = name(self)?;
        if is_varargs && self.is(Kind::OpenBracket) {
            let phrase = "legacy array notation not allowed on variable-arity parameter";
            return Err(self.out_of_place(phrase, "put the brackets before the `...`."));
        }
        Ok(Parameter { modifiers, ty: self.brackets(ty)?, name, is_varargs })
    }
}
