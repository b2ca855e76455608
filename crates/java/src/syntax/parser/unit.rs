//! A file: its package, its imports, and its classes or loose methods.

use std::rc::Rc;

use super::classes::empty_class;
use super::errors::unsupported;
use super::members::Owner;
use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::source::Span;
use crate::syntax::lexer::is_name;
use crate::syntax::token::Kind;
use crate::syntax::tree::{Class, ClassForm, Ident, Import, Member, Operator, Unit};

impl Parser<'_> {
    pub(super) fn unit(&mut self) -> Parsed<Unit> {
        let package = self.after(Kind::Package, Self::package)?.unwrap_or_default();
        let package_semicolon = if package.is_empty() { None } else { Some(self.previous) };
        let imports = self.imports()?;
        let mut members = Vec::new();
        while !self.is(Kind::End) {
            if !self.eat(Kind::Semicolon) {
                self.recovering(|parser| parser.top_level_member(&mut members))?;
            }
        }
        let first_loose = members.iter().find_map(|member| match member {
            Member::Field(field) => Some(field.name.span),
            Member::Method(method) => Some(method.name.span),
            Member::Class(_) | Member::Initializer { .. } => None,
        });
        let classes = match first_loose {
            Some(span) => vec![self.implicit_class(span, &package, members)],
            None => members.into_iter().filter_map(into_class).collect(),
        };
        Ok(Unit { package, package_semicolon, imports, classes })
    }

    fn package(&mut self) -> Parsed<Vec<Ident>> {
        let path = self.separated(Kind::Dot, Self::name)?;
        self.semicolon()?;
        Ok(path)
    }

    fn imports(&mut self) -> Parsed<Vec<Import>> {
        let mut imports = Vec::new();
        loop {
            let start = self.token.span;
            let mut has_extra_semicolon = false;
            while self.eat(Kind::Semicolon) {
                has_extra_semicolon = true;
            }
            if !self.is(Kind::Import) {
                return Ok(imports);
            }
            if has_extra_semicolon {
                self.report(
                    DiagnosticCode::UnexpectedToken,
                    start,
                    "extraneous semicolon: take this `;` away.",
                );
            }
            imports.extend(self.recovering(Self::import)?);
        }
    }

    fn import(&mut self) -> Parsed<Import> {
        let start = self.advance();
        if self.is_word("module") && self.peek(1) == Kind::Name {
            return Err(unsupported(start.to(self.token.span), "Imports of modules"));
        }
        let is_static = self.eat(Kind::STATIC);
        let path = self.path()?;
        let is_wildcard = self.eat(Kind::Dot);
        if is_wildcard && !self.eat(Kind::Operator(Operator::Multiply)) {
            return Err(self.missing_name());
        }
        if !is_wildcard && path.len() == 1 {
            let advice = "an import names a package and a class, as in `java.util.Scanner`.";
            return Err(self.gap("'.' expected", advice));
        }
        self.semicolon()?;
        Ok(Import { path, is_static, is_wildcard })
    }

    fn top_level_member(&mut self, members: &mut Vec<Member>) -> Parsed<()> {
        let modifiers = self.modifiers()?;
        let at = self.at + usize::from(self.is_word("open"));
        if self.word_at(at) == "module"
            && self.kind_at(at + 1) == Kind::Name
            && matches!(self.kind_at(at + 2), Kind::Dot | Kind::OpenBrace)
        {
            return Err(unsupported(self.token.span, "Modules"));
        }
        let name_at = if self.is(Kind::Void) { Some(self.at + 1) } else { self.type_end(self.at) };
        let is_method_or_field = name_at.is_some_and(|at| {
            use Kind::{Assign, Comma, Name, OpenBracket, OpenParen, Semicolon};
            self.kind_at(at) == Name
                && matches!(
                    self.kind_at(at + 1),
                    OpenParen | Assign | Semicolon | Comma | OpenBracket
                )
        });
        if is_method_or_field
            || self.is(Kind::LESS)
            || self.starts_class()
            || self.starts_statement()
        {
            return self.member(modifiers, Owner { form: ClassForm::Implicit, name: "" }, members);
        }
        Err(self.not_a_declaration())
    }

    fn not_a_declaration(&self) -> Box<Diagnostic> {
        let advice = match self.token.kind {
            Kind::CloseBrace => "this `}` closes nothing, as the class has ended already.".into(),
            Kind::Import => "imports go at the top of the file, before any class.".into(),
            Kind::Package => "the `package` line must be the first of the file.".into(),
            _ => format!(
                "{} stands outside any class. A class starts like `public class Game {{`, and \
                 statements go inside its methods.",
                self.found()
            ),
        };
        let phrase = match self.kind_at(0) {
            Kind::Package => "class, interface, enum, or record expected",
            _ => "class, interface, annotation type, enum, record, method or field expected",
        };
        self.out_of_place(phrase, &advice)
    }

    fn implicit_class(&mut self, span: Span, package: &[Ident], members: Vec<Member>) -> Rc<Class> {
        if let Some(first) = package.first() {
            let message = "compact source file should not have package declaration: a method or \
                           a field stands outside any class. Move it into one, or take the \
                           `package` line away.";
            self.report(DiagnosticCode::MisplacedDeclaration, first.span, message);
        }
        let name = self.file.stem();
        if !is_name(name) {
            let advice = "a file with no class around its methods gives the class its own name";
            self.report(
                DiagnosticCode::ReservedName,
                span,
                format!("bad file name: {advice}, and `{name}` cannot be one."),
            );
        }
        let name = Ident { name: name.into(), span };
        Rc::new(Class { members, ..empty_class(ClassForm::Implicit, name) })
    }
}

fn into_class(member: Member) -> Option<Rc<Class>> {
    match member {
        Member::Class(class) => Some(class),
        _ => None,
    }
}
