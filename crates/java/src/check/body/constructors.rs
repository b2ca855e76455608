//! The bodies of constructors, and their calls of `this` and `super`.

use super::calls::{Callee, Site};
use super::expressions::Pending;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::symbols::{ClassKind, LocalId, Method, MethodId};
use crate::check::typed::{Body, Expr, ExprKind, Stmt, StmtKind};
use crate::check::types::{ClassId, Type};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree;

/// `this(…)` or `super(…)`, written or implied.
struct ConstructorInvocation<'t> {
    is_super: bool,
    arguments: &'t [tree::Expr],
    span: Span,
}

impl<'t> ConstructorInvocation<'t> {
    fn of(statement: &'t tree::Stmt) -> Option<Self> {
        let tree::StmtKind::Expr(expr) = &statement.kind else { return None };
        let tree::ExprKind::ConstructorCall { is_super, arguments } = &expr.kind else {
            return None;
        };
        Some(Self { is_super: *is_super, arguments, span: expr.span })
    }

    fn implied(span: Span) -> Self {
        Self { is_super: true, arguments: &[], span: span.implied() }
    }
}

impl Checker {
    pub(super) fn written_constructor(&mut self, tree: &tree::Method, block: &tree::Block) -> Body {
        let class = self.current_class();
        let method = self.bodies.context.method;
        let class_tree = self.declarations.classes[&class].tree.clone();
        let hidden = self.name_and_ordinal(tree.name.span);
        let declared = self.parameters(if tree.is_compact {
            &class_tree.components
        } else {
            &tree.parameters
        });
        let mut written = block.statements.iter().enumerate();
        let (before, handover, after) = match written
            .find_map(|(at, statement)| Some((at, ConstructorInvocation::of(statement)?)))
        {
            Some((at, handover)) => {
                (&block.statements[..at], handover, &block.statements[at + 1..])
            }
            None => (&[][..], ConstructorInvocation::implied(block.span), &block.statements[..]),
        };
        if self.symbols[class].kind == ClassKind::Record
            && handover.is_super
            && !self.is_canonical(method)
        {
            let message = "constructor is not canonical, so it must invoke another constructor: \
                           start it with `this(…)`.";
            self.report(DiagnosticCode::InvalidConstructorCall, tree.name.span, message);
        }
        self.bodies.unconstructed.push(class);
        let mut statements = self.statements(before);
        statements.extend(self.invoke_constructor(&handover, &hidden).unwrap_or_default());
        self.bodies.unconstructed.pop();
        statements.extend(self.statements(after));
        let end = block.span.last_byte();
        if tree.is_compact {
            statements.extend(self.set_components(&declared, end));
        }
        Body { parameters: [hidden, declared].concat(), statements, end }
    }

    pub(super) fn default_constructor(&mut self) -> Body {
        let end = self.symbols[self.bodies.context.method].span;
        let hidden = self.name_and_ordinal(end);
        let declared = self.implied_parameters();
        let mut statements = self
            .invoke_constructor(&ConstructorInvocation::implied(end), &hidden)
            .unwrap_or_default();
        statements.extend(self.set_components(&declared, end));
        Body { parameters: [hidden, declared].concat(), statements, end }
    }

    pub(super) fn forwarding_constructor(&mut self, to: MethodId) -> Body {
        let end = self.symbols[self.bodies.context.method].span;
        let parameters = [self.name_and_ordinal(end), self.implied_parameters()].concat();
        let arguments = parameters.iter().map(|&local| self.read(local, end)).collect();
        let this = self.instance_of(self.current_class(), end);
        let call = ExprKind::Call(self.direct_call(to, Some(this), arguments, end));
        let statements =
            self.around_super(Expr::new(call, Type::Void, end), self.symbols[to].class, end);
        Body { parameters, statements: statements.unwrap_or_default(), end }
    }

    /// The parameters that an enum's constructors pass along unseen.
    pub(super) fn name_and_ordinal(&mut self, span: Span) -> Vec<LocalId> {
        let superclass = self.symbols[self.current_class()].superclass.as_ref();
        if !superclass.is_some_and(|superclass| self.symbols.is_a(superclass, "java.lang.Enum")) {
            return Vec::new();
        }
        let types = [self.library_type("java.lang.String"), Type::INT];
        types.map(|ty| self.temporary(ty, span)).into()
    }

    fn set_components(&self, parameters: &[LocalId], span: Span) -> Vec<Stmt> {
        let span = span.implied();
        let set = |(field, &parameter)| {
            Expr::assignment(self.own_field(field, span), self.read(parameter, span), span)
                .into_statement()
        };
        self.components(self.current_class()).into_iter().zip(parameters).map(set).collect()
    }

    fn invoke_constructor(
        &mut self,
        handover: &ConstructorInvocation,
        hidden: &[LocalId],
    ) -> Checked<Vec<Stmt>> {
        let class = self.current_class();
        let span = handover.span;
        let own = self.symbols.own_type(class);
        let owner =
            if handover.is_super { self.symbols[class].superclass.clone() } else { Some(own) };
        let Some(owner) = owner else { return Ok(Vec::new()) };
        let mut hidden: Vec<_> = hidden.iter().map(|&local| self.read(local, span)).collect();
        let mut arguments = self.arguments(handover.arguments)?;
        if handover.is_super && self.symbols[class].kind == ClassKind::Enum {
            if !span.is_implied() {
                return self.fail(
                    DiagnosticCode::InvalidConstructorCall,
                    span,
                    "call to super not allowed in enum constructor.",
                );
            }
            arguments = hidden.drain(..).map(Pending::typed).collect();
        }
        let site =
            Site { through: None, ..Site::new(Method::CONSTRUCTOR.into(), &owner, span, span) };
        let candidates = self.find_constructors(&owner);
        let call =
            self.choose(&site, candidates, arguments, Callee::ConstructorInvocation { hidden })?;
        let chosen = call.signature.method;
        let call = self.finish_call(call)?;
        if handover.is_super {
            return self.around_super(call, self.symbols[chosen].class, span);
        }
        self.bodies.delegations.insert(self.bodies.context.method, chosen);
        Ok(vec![call.into_statement()])
    }

    /// An inner superclass gets its enclosing object first, and the fields get their values after.
    fn around_super(&mut self, call: Expr, superclass: ClassId, span: Span) -> Checked<Vec<Stmt>> {
        let class = self.current_class();
        let implied = span.implied();
        let mut statements = Vec::new();
        if let Some(outer) = self.enclosing_object(superclass, Some(class), span)? {
            let kind = ExprKind::Outer {
                object: Box::new(self.instance_of(class, span)),
                class: superclass,
            };
            let place = Expr::new(kind, outer.ty.clone(), implied);
            statements.push(Expr::assignment(place, outer, implied).into_statement());
        }
        statements.push(call.into_statement());
        if let Some(initializer) = self.symbols[class].instance_initializer {
            let call = self.direct_call(
                initializer,
                Some(self.instance_of(class, span)),
                Vec::new(),
                span,
            );
            let kind = StmtKind::Expr(Expr::new(ExprKind::Call(call), Type::Void, implied));
            statements.push(Stmt { kind, span: implied });
        }
        Ok(statements)
    }

    pub(in crate::check) fn check_constructor_cycles(&mut self, class: ClassId) {
        let constructors = self.declared_methods(class, &Method::CONSTRUCTOR.into());
        let next = |method: &MethodId| self.bodies.delegations.get(method).copied();
        let calls_itself = |method: &&MethodId| {
            std::iter::successors(next(method), next)
                .take(constructors.len())
                .any(|later| later == **method)
        };
        if let Some(&method) = constructors.iter().find(calls_itself) {
            let message =
                "recursive constructor invocation: `this(…)` leads back to this constructor.";
            self.report(DiagnosticCode::InvalidConstructorCall, self.symbols[method].span, message);
        }
    }
}
