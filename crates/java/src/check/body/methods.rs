//! The bodies of methods and initializers.

use std::rc::Rc;

use crate::check::Checker;
use crate::check::declare::MethodOrigin;
use crate::check::scope::Scope;
use crate::check::symbols::{FieldId, LocalId, LocalKind, MethodId, MethodKind};
use crate::check::typed::{Body, Constant, Expr, ExprKind, Stmt, StmtKind};
use crate::check::types::Type;
use crate::source::Span;
use crate::syntax::tree::{self, Member, Parameter};

impl Checker {
    /// A body that has been checked already, as all the student's have.
    pub(crate) fn checked_body(&self, method: MethodId) -> Option<&Rc<Body>> {
        self.bodies.checked.get(&method)
    }

    /// None if the method is abstract or native. A fault in the library adds to `diagnostics`.
    pub(crate) fn body(&mut self, method: MethodId) -> Option<Rc<Body>> {
        if self.checked_body(method).is_none() {
            let origin = self.declarations.methods.get(&method)?.clone();
            let scope = match &origin {
                MethodOrigin::Written(_, scope) => scope.clone(),
                _ => self.member_scope(method),
            };
            let body =
                self.in_method(method, scope, |checker| checker.check_body(method, &origin))?;
            self.bodies.checked.insert(method, Rc::new(body));
        }
        self.checked_body(method).cloned()
    }

    pub(super) fn member_scope(&self, method: MethodId) -> Scope {
        let method = &self.symbols[method];
        self.declarations.classes[&method.class].scope.static_if(method.is_static)
    }

    fn check_body(&mut self, method: MethodId, origin: &MethodOrigin) -> Option<Body> {
        let end = self.symbols[method].span;
        let without_parameters = |statements| Body { parameters: Vec::new(), statements, end };
        Some(match origin {
            MethodOrigin::Written(tree, _) => {
                let block = tree.body.as_ref()?;
                if self.is_out_of_focus(tree.name.span.to(block.span)) {
                    return None;
                }
                if let Some((_, why)) = self.gaps.iter().find(|(gap, _)| *gap == block.span) {
                    self.refusing_body(&why.clone(), block.span)
                } else if self.symbols[method].kind == MethodKind::Constructor {
                    self.written_constructor(tree, block)
                } else {
                    let parameters = self.parameters(&tree.parameters);
                    Body {
                        parameters,
                        statements: self.statements(&block.statements),
                        end: block.span.last_byte(),
                    }
                }
            }
            MethodOrigin::DefaultConstructor => self.default_constructor(),
            MethodOrigin::ForwardingConstructor(to) => self.forwarding_constructor(*to),
            MethodOrigin::Accessor(field) => {
                let kind = StmtKind::Return(Some(self.own_field(*field, end)));
                without_parameters(vec![Stmt { kind, span: end }])
            }
            MethodOrigin::Initializer => {
                without_parameters(self.initializer(self.symbols[method].is_static))
            }
        })
    }

    /// Stands for a body that does not compile.
    fn refusing_body(&mut self, sentence: &str, block: Span) -> Body {
        let span = block.implied();
        let hidden = match self.symbols[self.bodies.context.method].kind {
            MethodKind::Constructor => self.name_and_ordinal(span),
            _ => Vec::new(),
        };
        let string = self.library_type("java.lang.String");
        let text = Constant::Text(sentence.encode_utf16().collect());
        let arguments = vec![Expr::literal(text, string.clone(), span)];
        let refusal = self.library_call("java.internal.Host", "refuse", &[string], None, arguments);
        let never_returns = StmtKind::Throw(Expr::new(ExprKind::Null, Type::Null, span));
        Body {
            parameters: [hidden, self.implied_parameters()].concat(),
            statements: vec![refusal.into_statement(), Stmt { kind: never_returns, span }],
            end: block.last_byte(),
        }
    }

    /// Declares the parameters of the method being checked.
    pub(super) fn parameters(&mut self, written: &[Parameter]) -> Vec<LocalId> {
        let types = self.symbols[self.bodies.context.method].parameters.clone();
        let declare = |(parameter, ty): (&Parameter, _)| {
            self.declare_local(&parameter.name, &parameter.modifiers, ty, LocalKind::Parameter)
        };
        written.iter().zip(types).map(declare).collect()
    }

    /// Parameters for a method that the compiler writes.
    pub(super) fn implied_parameters(&mut self) -> Vec<LocalId> {
        let method = &self.symbols[self.bodies.context.method];
        let types = method.parameters.clone();
        let span = method.span;
        types.into_iter().map(|ty| self.temporary(ty, span)).collect()
    }

    fn initializer(&mut self, is_static: bool) -> Vec<Stmt> {
        let class = self.current_class();
        let tree = self.declarations.classes[&class].tree.clone();
        let field = |checker: &Self, name: &tree::Ident| {
            let field = checker.declarations.fields_by_name[&(class, name.name.clone())];
            let symbol = &checker.symbols[field];
            (symbol.span == name.span && symbol.is_static == is_static).then_some(field)
        };
        let mut statements = Vec::new();
        for (ordinal, constant) in tree.constants.iter().enumerate() {
            if let Some(field) = field(self, &constant.name)
                && let Ok(value) = self.enum_constant(constant, ordinal)
            {
                let span = constant.name.span;
                statements.push(
                    Expr::assignment(self.own_field(field, span), value, span).into_statement(),
                );
            }
        }
        for member in &tree.members {
            match member {
                Member::Field(variable) => {
                    if let (Some(field), Some(value)) =
                        (field(self, &variable.name), &variable.value)
                    {
                        statements.extend(self.field_value(field, value));
                    }
                }
                Member::Initializer { is_static: own, block } if *own == is_static => {
                    statements.push(self.block(block));
                }
                _ => {}
            }
        }
        statements
    }

    fn field_value(&mut self, field: FieldId, written: &tree::Expr) -> Option<Stmt> {
        let is_constant = self.field_constant(field).is_some();
        let ty = self.symbols[field].ty.clone();
        let name = self.symbols[field].span;
        self.bodies.context.field = Some(field);
        let value = self.initial_value(written, &ty);
        self.bodies.context.field = None;
        self.refuse_if_given_up(name).ok()?;
        if is_constant && self.symbols[field].is_static {
            return None;
        }
        Some(
            Expr::assignment(self.own_field(field, name), value.ok()?, name.to(written.span))
                .into_statement(),
        )
    }
}
