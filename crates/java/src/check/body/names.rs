//! Variables, fields, `this`, and whatever stands before a dot.

use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::scope::Entry;
use crate::check::survey::Meaning;
use crate::check::symbols::{Access, Field, FieldId, LocalId, MethodKind, qualified};
use crate::check::typed::{Expr, ExprKind};
use crate::check::types::{ClassId, Type};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{self, ExprKind as Written, Ident};

/// What stands before a dot.
pub(super) enum Qualifier {
    Value(Expr),
    /// `this`, with the type of the supertype whose members are meant.
    Super(Expr),
    Type(Type),
    /// Any name that is nothing else, with its first part.
    Package(String, Ident),
}

/// A variable as a place, and the type that it has there. For a generic field the two differ.
pub(super) struct Variable {
    pub(super) place: Expr,
    pub(super) ty: Type,
    /// The `object` of `object.staticField`.
    pub(super) ignored: Option<Expr>,
}

/// Whether a name is read, or is the left side of `=`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use {
    Read,
    Write,
}

impl Variable {
    pub(super) fn plain(place: Expr) -> Self {
        Self { ty: place.ty.clone(), place, ignored: None }
    }
}

impl Checker {
    pub(super) fn variable_value(&mut self, written: &tree::Expr) -> Checked<Expr> {
        let variable = self.named_variable(written, Use::Read)?;
        self.read_variable(variable)
    }

    fn read_variable(&mut self, Variable { mut place, ty, ignored }: Variable) -> Checked<Expr> {
        place.constant = match &place.kind {
            ExprKind::Local(local) => self.bodies.local_constants.get(local).cloned(),
            ExprKind::Static(field) => self.field_constant(*field),
            ExprKind::Field { object, field }
                if matches!(object.kind, ExprKind::This | ExprKind::Outer { .. }) =>
            {
                self.field_constant(*field)
            }
            _ => None,
        };
        let ty = self.value_type(&ty, place.span)?;
        Ok(self.after(ignored, self.read_as(place, ty)))
    }

    /// A `Name` or a `Select` that must be a variable.
    pub(super) fn named_variable(&mut self, written: &tree::Expr, used: Use) -> Checked<Variable> {
        match &written.kind {
            Written::Select { target, name } => {
                let qualifier = match &target.kind {
                    Written::This(path)
                        if path.is_empty() && used == Use::Write && self.is_early_write(name) =>
                    {
                        Qualifier::Value(self.instance_of(self.current_class(), target.span))
                    }
                    _ => self.qualifier(target)?,
                };
                self.field_of(qualifier, name, written.span)
            }
            Written::Name(name) => match self.simple_variable(name, used)? {
                Some(variable) => Ok(variable),
                None => self.no_such_variable(name),
            },
            _ => self.fail(
                DiagnosticCode::NotAVariable,
                written.span,
                "unexpected type: only a variable can be given a value, and this is not one.",
            ),
        }
    }

    /// Before `super(…)`, a constructor may set the fields of its own class that have no value.
    fn is_early_write(&self, name: &Ident) -> bool {
        let class = self.current_class();
        let field = self.declarations.fields_by_name.get(&(class, name.name.clone()));
        self.bodies.unconstructed.contains(&class)
            && field.is_some_and(|&field| !self.symbols[field].has_value)
    }

    fn simple_variable(&mut self, name: &Ident, used: Use) -> Checked<Option<Variable>> {
        let scope = self.scope();
        self.offer_names(name, &scope);
        let mut out_of_reach = None;
        for (entry, is_static) in scope.entries() {
            match *entry {
                Entry::Local(local) if self.symbols[local].name == name.name => {
                    self.mention(name.span, Meaning::Local(local));
                    return self.local_variable(local, is_static, name).map(Some);
                }
                Entry::Class(class) => match self.find_field(&Type::plain(class), &name.name) {
                    Some(field)
                        if self.is_member_of(
                            self.symbols[field].access,
                            self.symbols[field].class,
                            class,
                        ) =>
                    {
                        self.mention(
                            name.span,
                            Meaning::Field(field, self.symbols.own_type(class)),
                        );
                        self.check_unambiguous(&Type::plain(class), field, name)?;
                        return self
                            .unqualified_field(field, class, is_static, name, used)
                            .map(Some);
                    }
                    field => out_of_reach = out_of_reach.or(field),
                },
                _ => {}
            }
        }
        for class in self.static_imports(name, &scope) {
            if self
                .find_field(&Type::plain(class), &name.name)
                .is_some_and(|field| self.symbols[field].is_static)
            {
                return self
                    .field_of(Qualifier::Type(Type::plain(class)), name, name.span)
                    .map(Some);
            }
        }
        let Some(field) = out_of_reach else { return Ok(None) };
        let Field { access, class, .. } = self.symbols[field];
        self.fail(
            DiagnosticCode::AccessDenied,
            name.span,
            access.denial(&name.name, &self.symbols[class].name),
        )
    }

    pub(super) fn is_member_of(&self, access: Access, owner: ClassId, class: ClassId) -> bool {
        owner == class || self.is_inherited(access, &self.symbols[owner].package, class)
    }

    fn local_variable(
        &mut self,
        local: LocalId,
        is_static: bool,
        name: &Ident,
    ) -> Checked<Variable> {
        if is_static {
            let advice =
                "static code cannot see the variables of the method around it. Pass it in.";
            return self.not_static("variable", &name.name, advice, name.span);
        }
        Ok(Variable::plain(Expr::new(
            ExprKind::Local(local),
            self.symbols[local].ty.clone(),
            name.span,
        )))
    }

    fn unqualified_field(
        &mut self,
        field: FieldId,
        class: ClassId,
        is_static: bool,
        name: &Ident,
        used: Use,
    ) -> Checked<Variable> {
        let symbol = &self.symbols[field];
        let method = &self.symbols[self.bodies.context.method];
        let is_initializing = used == Use::Read
            && method.kind == MethodKind::Initializer
            && (method.class, method.is_static) == (symbol.class, symbol.is_static);
        if is_initializing && self.bodies.context.field == Some(field) {
            let message =
                format!("self-reference in initializer: `{}` has no value yet.", name.name);
            return self.fail(DiagnosticCode::UsedTooEarly, name.span, message);
        }
        if is_initializing && symbol.span > name.span {
            let message = format!(
                "illegal forward reference: `{}` has no value yet. Declare it before this.",
                name.name
            );
            return self.fail(DiagnosticCode::UsedTooEarly, name.span, message);
        }
        if symbol.is_static {
            return Ok(self.field_variable(field, None, name.span));
        }
        if is_static {
            let advice = self.advice_on_instance_member(self.symbols[field].class, &name.name);
            return self.not_static("variable", &name.name, &advice, name.span);
        }
        if !(used == Use::Write && self.is_early_write(name)) {
            self.check_constructed(class, &name.name, name.span)?;
        }
        Ok(self.field_variable(field, Some(self.instance_of(class, name.span)), name.span))
    }

    pub(super) fn not_static<T>(
        &mut self,
        kind: &str,
        name: &str,
        advice: &str,
        span: Span,
    ) -> Checked<T> {
        self.fail(
            DiagnosticCode::NeedsObject,
            span,
            format!(
                "non-static {kind} {name} cannot be referenced from a static context: {advice}"
            ),
        )
    }

    pub(super) fn check_constructed(
        &mut self,
        class: ClassId,
        name: &str,
        span: Span,
    ) -> Checked<()> {
        if self.bodies.unconstructed.contains(&class) {
            let message = format!(
                "cannot reference {name} before supertype constructor has been called: move this after `super(…)`."
            );
            return self.fail(DiagnosticCode::UsedTooEarly, span, message);
        }
        Ok(())
    }

    fn field_variable(&mut self, field: FieldId, object: Option<Expr>, span: Span) -> Variable {
        let Field { class, is_static, ref ty, .. } = self.symbols[field];
        let declared = ty.clone();
        match object {
            Some(object) if !is_static => {
                let owner = self.as_super(&object.ty, class).map(|owner| self.capture(&owner));
                let ty =
                    owner.map_or(declared.clone(), |owner| self.member_type(&owner, &declared));
                let place =
                    Expr::new(ExprKind::Field { object: Box::new(object), field }, declared, span);
                Variable { place, ty, ignored: None }
            }
            ignored => Variable {
                ignored,
                ..Variable::plain(Expr::new(ExprKind::Static(field), declared, span))
            },
        }
    }

    fn field_of(&mut self, qualifier: Qualifier, name: &Ident, span: Span) -> Checked<Variable> {
        let is_super = matches!(qualifier, Qualifier::Super(_));
        let (ty, object) = self.receiver(qualifier, name)?;
        let object = match object {
            Some(array) if &*name.name == "length" && self.element_type(&ty).is_some() => {
                self.mention(name.span, Meaning::ArrayLength);
                return Ok(Variable::plain(Expr::new(
                    ExprKind::Length(Box::new(array)),
                    Type::INT,
                    span,
                )));
            }
            object => object,
        };
        let Some(field) = self.find_field(&ty, &name.name) else {
            return self.no_such_field(&ty, name);
        };
        self.mention(name.span, Meaning::Field(field, ty.clone()));
        self.check_unambiguous(&ty, field, name)?;
        let Field { access, class, is_static, .. } = self.symbols[field];
        let is_inherited = access != Access::Private || ty.class() == Some(class) || is_super;
        if !is_inherited
            || !self.can_access(access, class, Some(&ty).filter(|_| !is_static && !is_super))
        {
            return self.fail(
                DiagnosticCode::AccessDenied,
                name.span,
                access.denial(&name.name, &self.symbols[class].name),
            );
        }
        if object.is_none() && !is_static {
            let advice = self.advice_on_instance_member(class, &name.name);
            return self.not_static("variable", &name.name, &advice, name.span);
        }
        Ok(self.field_variable(field, object, span))
    }

    /// The type in which to look for a member, and the object if there is one.
    pub(super) fn receiver(
        &mut self,
        qualifier: Qualifier,
        member: &Ident,
    ) -> Checked<(Type, Option<Expr>)> {
        match qualifier {
            Qualifier::Value(object) if !object.ty.is_reference() || object.ty == Type::Null => {
                let ty = self.show(&object.ty);
                let message = format!(
                    "{ty} cannot be dereferenced: it is not an object, so it has no `{}`.",
                    member.name
                );
                self.fail(DiagnosticCode::NotAnObject, member.span, message)
            }
            Qualifier::Value(object) | Qualifier::Super(object) => {
                self.offer_members(member, &object.ty, true);
                Ok((object.ty.clone(), Some(object)))
            }
            Qualifier::Type(Type::Variable(_)) => self.fail(
                DiagnosticCode::InvalidType,
                member.span,
                "cannot select from a type variable.",
            ),
            Qualifier::Type(ty) => {
                self.offer_members(member, &ty, false);
                Ok((ty, None))
            }
            Qualifier::Package(path, first) => {
                self.offer_package(&member.name, &path);
                self.no_such_qualifier(&path, &first, member)
            }
        }
    }

    pub(super) fn qualifier(&mut self, written: &tree::Expr) -> Checked<Qualifier> {
        let scope = self.scope();
        match &written.kind {
            Written::Name(name) => match self.simple_variable(name, Use::Read)? {
                Some(variable) => self.read_variable(variable).map(Qualifier::Value),
                None => Ok(match self.simple_type(name, &scope)? {
                    Some(ty) => Qualifier::Type(ty),
                    None => Qualifier::Package(name.name.to_string(), name.clone()),
                }),
            },
            Written::Select { target, name } => {
                let qualifier = self.qualifier(target)?;
                self.selected_qualifier(qualifier, name, written.span)
            }
            Written::Super(path) => self.super_object(path, written.span).map(Qualifier::Super),
            Written::Type(ty) => self.resolve_type(ty, &scope).map(Qualifier::Type),
            _ => self.expr(written).map(Qualifier::Value),
        }
    }

    fn selected_qualifier(
        &mut self,
        qualifier: Qualifier,
        name: &Ident,
        span: Span,
    ) -> Checked<Qualifier> {
        let scope = self.scope();
        let class = match &qualifier {
            Qualifier::Package(package, first) => match self
                .class_in_package(package, name, &scope)?
            {
                Some(class) => Some(class),
                None => {
                    return Ok(Qualifier::Package(qualified(package, &name.name), first.clone()));
                }
            },
            Qualifier::Type(ty @ Type::Class(class, _))
                if self.find_field(ty, &name.name).is_none() =>
            {
                self.member_class(*class, &name.name)
            }
            _ => None,
        };
        if let Some(class) = class {
            self.check_class_access(class, name.span, &scope)?;
            return Ok(Qualifier::Type(Type::plain(class)));
        }
        let variable = self.field_of(qualifier, name, span)?;
        self.read_variable(variable).map(Qualifier::Value)
    }

    pub(super) fn this(&mut self, path: &[Ident], span: Span) -> Checked<Expr> {
        let named = match path {
            [] => None,
            _ => Some(self.type_of_path(path, &self.scope())?),
        };
        let is_meant = |&(class, _): &(ClassId, bool)| {
            named.as_ref().is_none_or(|ty| ty.class() == Some(class))
        };
        match self.scope().classes().find(is_meant) {
            Some((_, true)) => {
                self.not_static("variable", "this", "static code belongs to no object.", span)
            }
            Some((class, false)) => {
                self.check_constructed(class, "this", span)?;
                Ok(Expr { span, ..self.instance_of(class, span) })
            }
            None => self.fail(
                DiagnosticCode::NeedsObject,
                span,
                "not an enclosing class: this code is not inside it.",
            ),
        }
    }

    fn super_object(&mut self, path: &[Ident], span: Span) -> Checked<Expr> {
        let named = match path {
            [] => None,
            _ => self.type_of_path(path, &self.scope())?.class(),
        };
        let interface = named.filter(|&class| self.symbols[class].is_interface());
        let this = self.this(if interface.is_some() { &[] } else { path }, span)?;
        let own = &self.symbols[this.ty.class().unwrap_or(self.current_class())];
        let supertype = match interface {
            Some(_) => own.interfaces.iter().find(|ty| ty.class() == interface),
            None if own.is_interface() => None,
            None => own.superclass.as_ref(),
        };
        match supertype {
            Some(ty) => Ok(Expr { ty: ty.clone(), ..this }),
            None => self.fail(
                DiagnosticCode::NeedsObject,
                span,
                "not an enclosing class: `super` must name a direct supertype.",
            ),
        }
    }
}
