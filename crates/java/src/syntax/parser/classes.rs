//! Classes, interfaces, enums and records, and the modifiers that declarations start with.

use std::rc::Rc;

use super::members::Owner;
use super::{Parsed, Parser};
use crate::diagnostic::DiagnosticCode;
use crate::syntax::token::Kind;
use crate::syntax::tree::{
    Annotation, AnnotationValue, Class, ClassForm, EnumConstant, Ident, Modifier, Modifiers,
};

pub(super) fn empty_class(form: ClassForm, name: Ident) -> Class {
    Class {
        modifiers: Modifiers::default(),
        form,
        name,
        type_parameters: Vec::new(),
        extends: Vec::new(),
        implements: Vec::new(),
        permits: Vec::new(),
        components: Vec::new(),
        constants: Vec::new(),
        members: Vec::new(),
    }
}

impl Parser<'_> {
    pub(super) fn modifiers(&mut self) -> Parsed<Modifiers> {
        let mut modifiers = Modifiers::default();
        loop {
            let start = self.token.span;
            if self.is(Kind::At) && self.peek(1) != Kind::Interface {
                modifiers.annotations.push(self.annotation()?);
            } else if let Some((modifier, length)) = self.modifier() {
                for _ in 0..length {
                    self.advance();
                }
                let span = self.since(start);
                if modifiers.has(modifier) {
                    let word = self.quote(span);
                    self.report(
                        DiagnosticCode::InvalidModifier,
                        span,
                        format!("repeated modifier: write {word} only once."),
                    );
                } else {
                    modifiers.keywords.push((modifier, span));
                }
            } else {
                return Ok(modifiers);
            }
        }
    }

    /// The modifier that starts here, and how many tokens spell it.
    pub(super) fn modifier(&self) -> Option<(Modifier, usize)> {
        let (modifier, length) = match self.token.kind {
            Kind::Modifier(modifier) => return Some((modifier, 1)),
            _ if self.is_word("sealed") => (Modifier::Sealed, 1),
            _ if self.is_word("non") && self.word_at(self.at + 2) == "sealed" => {
                let length = self.token_at(self.at + 2).span.end - self.token.span.start;
                let is_joined = self.peek(1) == Kind::MINUS && length == "non-sealed".len() as u32;
                if !is_joined {
                    return None;
                }
                (Modifier::NonSealed, 3)
            }
            _ => return None,
        };
        let next = self.peek(length);
        let goes_on = matches!(next, Kind::Class | Kind::Interface | Kind::Enum | Kind::At)
            || matches!(next, Kind::Modifier(_) | Kind::Name);
        goes_on.then_some((modifier, length))
    }

    pub(super) fn annotation(&mut self) -> Parsed<Rc<Annotation>> {
        self.advance();
        let path = self.separated(Kind::Dot, Self::name)?;
        let mut arguments = Vec::new();
        if self.is(Kind::OpenParen) {
            arguments = self.parenthesized_list("')' expected", |parser| {
                let mut name = Ident { name: "value".into(), span: parser.token.span };
                if parser.peek(1) == Kind::Assign {
                    name = parser.name()?;
                    parser.advance();
                }
                Ok((name, parser.annotation_value()?))
            })?;
        }
        Ok(Rc::new(Annotation { path, arguments }))
    }

    pub(super) fn annotation_value(&mut self) -> Parsed<AnnotationValue> {
        self.nested(|parser| match parser.token.kind {
            Kind::At => parser.annotation().map(AnnotationValue::Annotation),
            Kind::OpenBrace => {
                parser.braced_list(Self::annotation_value).map(AnnotationValue::List)
            }
            _ => parser.expression().map(AnnotationValue::Expr),
        })
    }

    pub(super) fn class(&mut self, modifiers: Modifiers) -> Parsed<Rc<Class>> {
        let form = match self.token.kind {
            Kind::Class => ClassForm::Class,
            Kind::Interface => ClassForm::Interface,
            Kind::Enum => ClassForm::Enum,
            Kind::At => ClassForm::Annotation,
            _ => ClassForm::Record,
        };
        self.eat(Kind::At);
        self.advance();
        let mut class = Class { modifiers, ..empty_class(form, self.type_name()?) };
        self.class_header(&mut class)?;
        self.class_body(class)
    }

    fn class_header(&mut self, class: &mut Class) -> Parsed<()> {
        use ClassForm::{Annotation, Enum, Interface, Record};
        let form = class.form;
        if form == Enum && self.is(Kind::LESS) {
            return Err(self.out_of_place("enums cannot be generic", "take the `<…>` away."));
        }
        class.type_parameters = self.type_parameters()?;
        if form == Record {
            class.components = self.record_components()?;
        }
        if form == Interface && self.eat(Kind::Extends) {
            class.extends = self.types()?;
        } else if form == ClassForm::Class && self.eat(Kind::Extends) {
            class.extends = vec![self.ty()?];
        }
        if !matches!(form, Interface | Annotation) && self.eat(Kind::Implements) {
            class.implements = self.types()?;
        }
        if matches!(form, Interface | ClassForm::Class) && self.eat_word("permits") {
            if !class.modifiers.has(Modifier::Sealed) {
                let message = "invalid permits clause: only a `sealed` class can have one.";
                self.report(DiagnosticCode::InvalidSealing, self.previous, message);
            }
            class.permits = self.types()?;
        }
        let advice = match (self.token.kind, form) {
            (Kind::Extends, Enum | Record) => "an enum or a record cannot extend a class.",
            (Kind::Extends | Kind::Comma, ClassForm::Class) => {
                "a class extends only one class, and `extends` comes before `implements`."
            }
            (Kind::Implements, Interface) => "an interface `extends` other interfaces.",
            (Kind::OpenParen, _) => "no parentheses follow the name of a class.",
            _ => return Ok(()),
        };
        Err(self.gap("'{' expected", advice))
    }

    pub(super) fn anonymous_class(&mut self) -> Parsed<Option<Rc<Class>>> {
        if !self.is(Kind::OpenBrace) {
            return Ok(None);
        }
        let name = Ident { name: "".into(), span: self.token.span };
        self.class_body(empty_class(ClassForm::Class, name)).map(Some)
    }

    fn class_body(&mut self, mut class: Class) -> Parsed<Rc<Class>> {
        self.expect(Kind::OpenBrace)?;
        self.nested(|parser| {
            if class.form == ClassForm::Enum {
                class.constants = parser.enum_constants()?;
            }
            let owner = Owner { form: class.form, name: &class.name.name };
            while !parser.ends_block() {
                if !parser.eat(Kind::Semicolon) {
                    parser.recovering(|parser| {
                        let modifiers = parser.modifiers()?;
                        parser.member(modifiers, owner, &mut class.members)
                    })?;
                }
            }
            Ok(())
        })?;
        Ok(Rc::new(class))
    }

    fn enum_constants(&mut self) -> Parsed<Vec<EnumConstant>> {
        let mut constants = Vec::new();
        let is_over = |parser: &Self| parser.is(Kind::Semicolon) || parser.is(Kind::CloseBrace);
        if self.eat(Kind::Comma) && !is_over(self) {
            return Err(self.gap("enum constant expected here", "a name comes before this `,`."));
        }
        while !is_over(self) {
            while self.is(Kind::At) {
                self.annotation()?;
            }
            if self.is_keyword() {
                let advice = "an enum starts with its constants, and a `;` ends them.";
                return Err(self.out_of_place("enum constant expected here", advice));
            }
            let name = self.name()?;
            let arguments = if self.is(Kind::OpenParen) { self.arguments()? } else { Vec::new() };
            constants.push(EnumConstant { name, arguments, body: self.anonymous_class()? });
            if !self.eat(Kind::Comma) && !is_over(self) {
                let advice = "commas go between the constants of an enum, and `;` after the last.";
                return Err(self.gap("',', '}', or ';' expected", advice));
            }
        }
        Ok(constants)
    }
}
