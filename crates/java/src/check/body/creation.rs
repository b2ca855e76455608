//! `new`, anonymous classes and an enum's constants.

use std::rc::Rc;

use super::calls::{Callee, PendingCall, Site};
use super::expressions::{Pending, PendingKind};
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::symbols::{Class, ClassKind, Method, Symbols};
use crate::check::typed::{Call, Constant, Expr, ExprKind};
use crate::check::types::{ClassId, Type};
use crate::check::typing::Candidate;
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{self, EnumConstant, TypeKind};

/// The class after `new`.
pub(super) struct Creation {
    pub(super) ty: Type,
    pub(super) is_diamond: bool,
    pub(super) outer: Option<Expr>,
    pub(super) body: Option<Rc<tree::Class>>,
}

impl Checker {
    pub(super) fn new_object<'t>(
        &mut self,
        written: &'t tree::New,
        span: Span,
    ) -> Checked<PendingKind<'t>> {
        let outer = written.outer.as_ref().map(|outer| self.value(outer)).transpose()?;
        let is_diamond = matches!(&written.ty.kind, TypeKind::Named { arguments: Some(arguments), .. } if arguments.is_empty());
        let ty = match (&written.ty.kind, &outer) {
            (TypeKind::Named { path, arguments }, Some(outer)) => {
                self.inner_class_of(&outer.ty, path, arguments.as_deref())?
            }
            (TypeKind::Named { path, .. }, None) if is_diamond => self.diamond(path)?,
            _ => self.resolve_type(&written.ty, &self.scope())?,
        };
        if let (Some(class), Some(_)) = (ty.class(), &written.body) {
            self.check_extensible(class, &written.ty)?;
        }
        let arguments = self.arguments(&written.arguments)?;
        let creation = Creation {
            ty,
            is_diamond,
            outer: outer.map(Expr::non_null),
            body: written.body.clone(),
        };
        let call = self.construct(creation, arguments, span)?;
        self.pending_call(call)
    }

    /// A generic class, with only the type arguments that it takes from around it.
    fn diamond(&mut self, path: &[tree::Ident]) -> Checked<Type> {
        let ty = self.type_of_path(path, &self.scope())?;
        match ty.class() {
            Some(class)
                if self.symbols[class].type_parameters.len()
                    > self.symbols[class].outer_type_parameters =>
            {
                Ok(Type::Class(
                    class,
                    self.outer_arguments(class, &self.scope()).unwrap_or_default().into(),
                ))
            }
            _ => {
                let message = format!(
                    "cannot infer type arguments for {}: it is not generic, so remove the `<>`.",
                    self.show(&ty)
                );
                self.fail(DiagnosticCode::InvalidTypeArguments, path[0].span, message)
            }
        }
    }

    fn inner_class_of(
        &mut self,
        outer: &Type,
        path: &[tree::Ident],
        written: Option<&[tree::Type]>,
    ) -> Checked<Type> {
        let name = &path[0];
        let class = self
            .symbols
            .erasure(outer)
            .class()
            .and_then(|outer| self.member_class(outer, &name.name));
        let Some(class) = class.filter(|&class| path.len() == 1 && self.symbols[class].has_outer)
        else {
            let message = format!(
                "cannot find symbol: `{}` has no inner class `{}`.",
                self.show(outer),
                name.name
            );
            return self.fail(DiagnosticCode::UnknownClass, name.span, message);
        };
        self.check_class_access(class, name.span, &self.scope())?;
        let view =
            self.symbols[class].enclosing.and_then(|enclosing| self.as_super(outer, enclosing));
        let mut arguments = view.iter().flat_map(Type::arguments).cloned().collect::<Vec<_>>();
        for argument in written.unwrap_or_default() {
            arguments.push(self.reference_type(argument, &self.scope())?);
        }
        let is_whole = arguments.len() == self.symbols[class].type_parameters.len();
        let is_diamond = written.is_some_and(<[_]>::is_empty);
        Ok(if is_whole || is_diamond {
            Type::Class(class, arguments.into())
        } else {
            Type::plain(class)
        })
    }

    pub(super) fn construct<'t>(
        &mut self,
        creation: Creation,
        arguments: Vec<Pending<'t>>,
        span: Span,
    ) -> Checked<PendingCall<'t>> {
        let Creation { ty, is_diamond, outer, body } = creation;
        let class = self.instantiable(&ty, body.is_some(), span)?;
        let outer = match outer {
            Some(_) if body.is_some() => {
                return self
                    .refuse(span, "An anonymous class after `outer.new` is not supported here.");
            }
            Some(outer) => Some(outer),
            None if body.is_some() => None,
            None => self.enclosing_object(class, None, span)?,
        };
        let constructors = if self.symbols[class].is_interface() {
            Type::plain(Symbols::OBJECT)
        } else {
            ty.clone()
        };
        let candidates = self.find_constructors(&constructors).into_iter();
        let candidates = candidates
            .map(|candidate| Candidate { owner: ty.clone(), is_diamond, ..candidate })
            .collect();
        let site = Site::new(Method::CONSTRUCTOR.into(), &ty, span, span);
        self.choose(&site, candidates, arguments, Callee::New { outer, hidden: Vec::new(), body })
    }

    fn instantiable(&mut self, ty: &Type, has_body: bool, span: Span) -> Checked<ClassId> {
        let name = self.show(ty);
        let own_arguments =
            |class: ClassId| ty.arguments().iter().skip(self.symbols[class].outer_type_parameters);
        let Some(class) = ty.class().filter(|&class| !own_arguments(class).any(Type::is_wildcard))
        else {
            return self.fail(
                DiagnosticCode::NotInstantiable,
                span,
                format!("unexpected type: `new` needs a class, and cannot make a `{name}`."),
            );
        };
        let Class { kind, is_abstract, .. } = self.symbols[class];
        if kind == ClassKind::Enum {
            return self.fail(
                DiagnosticCode::NotInstantiable,
                span,
                "enum classes may not be instantiated: use one of its constants.",
            );
        }
        if is_abstract && !has_body {
            let verb = if kind == ClassKind::Interface { "implements" } else { "extends" };
            let name = &self.symbols[class].name;
            let message = format!(
                "{name} is abstract; cannot be instantiated: make an object of a class that \
                 {verb} it."
            );
            return self.fail(DiagnosticCode::NotInstantiable, span, message);
        }
        Ok(class)
    }

    /// The object that a new object of an inner class belongs to. A constructor of a subclass
    /// cannot offer the object that it is making.
    pub(super) fn enclosing_object(
        &mut self,
        inner: ClassId,
        subclass: Option<ClassId>,
        span: Span,
    ) -> Checked<Option<Expr>> {
        let Class { has_outer: true, enclosing: Some(enclosing), .. } = self.symbols[inner] else {
            return Ok(None);
        };
        let is_member = self.symbols[enclosing].classes.contains(&inner);
        let holder = self
            .symbols
            .outwards(self.current_class())
            .filter(|&class| Some(class) != subclass)
            .find(|&class| {
                class == enclosing || (is_member && self.symbols.is_subclass(class, enclosing))
            });
        let Some(holder) = holder else {
            let inner = &self.symbols[inner].name;
            let outer = &self.symbols[enclosing].name;
            let message = format!(
                "an enclosing instance that contains {outer}.{inner} is required: write `object.new {inner}(…)`, or mark the class `static`."
            );
            return self.fail(DiagnosticCode::NeedsObject, span, message);
        };
        let is_cut_off = self
            .symbols
            .outwards(self.current_class())
            .take_while(|&class| class != holder)
            .any(|class| !self.symbols[class].has_outer);
        if !self.bodies.context.scope.has_this() || is_cut_off {
            let message = format!(
                "non-static variable this cannot be referenced from a static context: each `{}` belongs to an object of the class around it. Mark the class `static`.",
                self.symbols[inner].name
            );
            return self.fail(DiagnosticCode::NeedsObject, span, message);
        }
        if is_member {
            self.check_constructed(holder, "this", span)?;
        }
        Ok(Some(self.instance_of(holder, span)))
    }

    /// `call` is of the superclass's constructor, and becomes one of the new class's.
    pub(super) fn anonymous_object(
        &mut self,
        mut call: Box<Call>,
        body: &Rc<tree::Class>,
        supertype: Type,
        span: Span,
    ) -> Checked<Expr> {
        let enclosing = self.current_class();
        let class = self.declare_anonymous_class(body, supertype, enclosing, &self.scope());
        self.declare_members(class);
        call.method = self.declare_forwarding_constructor(class, call.method)?;
        call.receiver = self.symbols[class].has_outer.then(|| self.instance_of(enclosing, span));
        self.check_with_nested(class);
        Ok(Expr::new(ExprKind::New(call), Type::plain(class), span))
    }

    pub(super) fn enum_constant(
        &mut self,
        constant: &EnumConstant,
        ordinal: usize,
    ) -> Checked<Expr> {
        let ty = Type::plain(self.current_class());
        let span = constant.name.span;
        let name = Constant::Text(constant.name.name.encode_utf16().collect());
        let hidden =
            [name, Constant::Int(ordinal as i32)].map(|value| self.literal(&value, span.implied()));
        let candidates = self.find_constructors(&ty);
        let arguments = self.arguments(&constant.arguments)?;
        let callee =
            Callee::New { outer: None, hidden: hidden.into(), body: constant.body.clone() };
        let call = self.choose(
            &Site::new(Method::CONSTRUCTOR.into(), &ty, span, span),
            candidates,
            arguments,
            callee,
        )?;
        self.finish_call(call)
    }
}
