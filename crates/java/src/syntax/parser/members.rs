//! Fields, methods, constructors and initializers.

use std::rc::Rc;

use super::errors::error;
use super::{Parsed, Parser};
use crate::diagnostic::DiagnosticCode;
use crate::syntax::token::Kind;
use crate::syntax::tree::{
    Block, ClassForm, Member, Method, Modifier, Modifiers, Type, TypeKind, TypeParameter,
};

/// The class whose members are being read.
#[derive(Clone, Copy)]
pub(super) struct Owner<'a> {
    pub(super) form: ClassForm,
    pub(super) name: &'a str,
}

impl Owner<'_> {
    fn is_interface(self) -> bool {
        matches!(self.form, ClassForm::Interface | ClassForm::Annotation)
    }
}

impl Parser<'_> {
    pub(super) fn member(
        &mut self,
        modifiers: Modifiers,
        owner: Owner,
        members: &mut Vec<Member>,
    ) -> Parsed<()> {
        if self.starts_class() {
            members.push(Member::Class(self.class(modifiers)?));
            return Ok(());
        }
        if self.starts_statement() {
            let phrase = "statements not expected outside of methods and initializers";
            return Err(self.out_of_place(phrase, "move this into a method."));
        }
        let is_static = modifiers.has(Modifier::Static);
        let is_bare = modifiers.keywords.len() == usize::from(is_static);
        if self.is(Kind::OpenBrace) && is_bare && modifiers.annotations.is_empty() {
            members.push(self.initializer(is_static, owner)?);
            return Ok(());
        }
        let type_parameters = self.type_parameters()?;
        let result = if self.starts_constructor(owner)? { None } else { Some(self.result_type()?) };
        if result.is_some() && !self.is(Kind::Name) && !self.is_lenient {
            return Err(match self.token.kind {
                Kind::OpenParen | Kind::Assign | Kind::Update(_) | Kind::Increment => self
                    .gap_of_kind(
                        DiagnosticCode::MissingName,
                        "<identifier> expected",
                        "a declaration needs both a type and a name. If this is a statement, it \
                     belongs inside a method.",
                    ),
                _ => self.missing_name(),
            });
        }
        let is_method = self.peek(1) == Kind::OpenParen || !type_parameters.is_empty();
        match result {
            Some(ty) if !is_method && !matches!(ty.kind, TypeKind::Void) => {
                self.fields(modifiers, ty, owner, members)
            }
            result => {
                let method = self.method(modifiers, type_parameters, result, owner)?;
                members.push(Member::Method(method));
                Ok(())
            }
        }
    }

    fn initializer(&mut self, is_static: bool, owner: Owner) -> Parsed<Member> {
        if owner.is_interface() {
            let message =
                "initializers not allowed in interfaces: this block belongs to no method.";
            self.report(DiagnosticCode::MisplacedDeclaration, self.token.span, message);
        } else if owner.form == ClassForm::Record && !is_static {
            let message = "instance initializers are not allowed in records: use a constructor.";
            self.report(DiagnosticCode::MisplacedDeclaration, self.token.span, message);
        }
        Ok(Member::Initializer { is_static, block: self.block()? })
    }

    fn starts_constructor(&self, owner: Owner) -> Parsed<bool> {
        let is_compact = owner.form == ClassForm::Record && self.peek(1) == Kind::OpenBrace;
        if !self.is(Kind::Name) || self.peek(1) != Kind::OpenParen && !is_compact {
            return Ok(false);
        }
        if self.is_word(owner.name) && !owner.is_interface() {
            return Ok(true);
        }
        let mut message = format!(
            "invalid method declaration; return type required: put `void`, or the type that it \
             gives back, before {}.",
            self.found()
        );
        if !owner.name.is_empty() && !owner.is_interface() {
            message += &format!(" If it is a constructor, it must be called `{}`.", owner.name);
        }
        Err(error(DiagnosticCode::MissingReturnType, self.token.span, message))
    }

    fn fields(
        &mut self,
        modifiers: Modifiers,
        ty: Type,
        owner: Owner,
        members: &mut Vec<Member>,
    ) -> Parsed<()> {
        if owner.form == ClassForm::Record && !modifiers.has(Modifier::Static) {
            let message = "field declaration must be static: a record lists its fields between \
                           the parentheses after its name.";
            self.report(DiagnosticCode::MisplacedDeclaration, self.token.span, message);
        }
        let fields = self.separated(Kind::Comma, |parser| {
            let name = parser.name()?;
            let field = parser.variable(modifiers.clone(), ty.clone(), name)?;
            if owner.is_interface() && field.value.is_none() {
                let advice = "a field of an interface is a constant, and needs its value here.";
                return Err(parser.out_of_place("= expected", advice));
            }
            Ok(Member::Field(Rc::new(field)))
        })?;
        members.extend(fields);
        self.semicolon()
    }

    fn method(
        &mut self,
        modifiers: Modifiers,
        type_parameters: Vec<TypeParameter>,
        result: Option<Type>,
        owner: Owner,
    ) -> Parsed<Rc<Method>> {
        let name = self.name()?;
        let is_compact = result.is_none() && self.is(Kind::OpenBrace);
        let parameters = if is_compact { Vec::new() } else { self.parameters()? };
        let result = match result {
            Some(ty) if !matches!(ty.kind, TypeKind::Void) => Some(self.brackets(ty)?),
            result => result,
        };
        let throws = self.after(Kind::Throws, Self::types)?.unwrap_or_default();
        let mut default_value = None;
        if owner.form == ClassForm::Annotation {
            default_value = self.after(Kind::DEFAULT, Self::annotation_value)?;
        }
        let body = self.method_body()?;
        Ok(Rc::new(Method {
            modifiers,
            type_parameters,
            result,
            name,
            parameters,
            is_compact,
            throws,
            body,
            default_value,
        }))
    }

    fn method_body(&mut self) -> Parsed<Option<Block>> {
        if self.is(Kind::OpenBrace) {
            self.block().map(Some)
        } else if self.eat(Kind::Semicolon) || self.is_lenient {
            Ok(None)
        } else {
            let advice = format!("the body of a method starts with `{{`, not {}.", self.found());
            Err(self.gap("'{' or ';' expected", &advice))
        }
    }
}
