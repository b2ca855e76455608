//! Blocks, declarations and simple statements.

use std::rc::Rc;

use super::patterns::bindings;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::scope::Entry;
use crate::check::symbols::{LocalKind, MethodKind, Symbols};
use crate::check::typed::{Expr, ExprKind, Stmt, StmtKind};
use crate::check::types::{ClassId, Type};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{self, StmtKind as Written, TypeKind};

impl Checker {
    pub(super) fn block(&mut self, block: &tree::Block) -> Stmt {
        let statements = self.scoped(|checker| checker.statements(&block.statements));
        Stmt { kind: StmtKind::Block(statements), span: block.span }
    }

    pub(super) fn statements(&mut self, written: &[tree::Stmt]) -> Vec<Stmt> {
        let mut statements = Vec::with_capacity(written.len());
        for statement in written {
            match &statement.kind {
                _ if self.has_reported_enough() => break,
                Written::Variables(variables) => {
                    for variable in variables {
                        let own = variable
                            .value
                            .as_ref()
                            .map_or(variable.name.span, |value| variable.name.span.to(value.span));
                        let span = if variables.len() == 1 { statement.span } else { own };
                        statements.push(Stmt { kind: self.variable(variable), span });
                    }
                }
                _ => statements.push(self.statement(statement)),
            }
            self.offer_names_within(statement.span, &self.scope());
        }
        statements
    }

    /// The body of an `if` or a loop, which sees what its test binds when it comes out as `outcome`.
    pub(super) fn branch(&mut self, body: &tree::Stmt, test: Option<&Expr>, outcome: bool) -> Stmt {
        self.scoped(|checker| {
            if let Some(test) = test {
                checker.bind(test, outcome);
            }
            checker.statement(body)
        })
    }

    pub(super) fn statement(&mut self, statement: &tree::Stmt) -> Stmt {
        let kind = self.statement_kind(statement).unwrap_or(StmtKind::Empty);
        let _ = self.refuse_if_given_up(statement.span);
        Stmt { kind, span: statement.span }
    }

    fn statement_kind(&mut self, statement: &tree::Stmt) -> Checked<StmtKind> {
        let span = statement.span;
        match &statement.kind {
            Written::Empty => Ok(StmtKind::Empty),
            Written::Block(block) => Ok(self.block(block).kind),
            Written::Variables(_) => {
                Ok(StmtKind::Block(self.statements(std::slice::from_ref(statement))))
            }
            Written::Class(class) => self.local_class(class),
            Written::Expr(expr) => self.effect(expr).map(StmtKind::Expr),
            Written::If { test, then, otherwise } => {
                Ok(self.if_statement(test, then, otherwise.as_deref()))
            }
            Written::While { test, body } => Ok(self.while_loop(test, body)),
            Written::DoWhile { body, test } => Ok(self.do_while_loop(body, test)),
            Written::For { start, test, update, body } => {
                Ok(self.for_loop(start, test.as_deref(), update, body))
            }
            Written::ForEach { variable, source, body } => {
                self.for_each_loop(variable, source, body)
            }
            Written::Switch(switch) => self.switch_statement(switch),
            Written::Labeled { label, body } => self.labeled(label, body),
            Written::Break(label) => self.break_statement(label.as_ref(), span),
            Written::Continue(label) => self.continue_statement(label.as_ref(), span),
            Written::Yield(value) => self.yield_statement(value, span),
            Written::Return(value) => self.return_statement(value.as_ref(), span),
            Written::Throw(value) => self.throw_statement(value),
            Written::Try(written) => Ok(self.try_statement(written)),
            Written::Assert { test, detail } => self.assert_statement(test, detail.as_ref()),
            Written::Synchronized { lock, block } => self.synchronized(lock, block),
        }
    }

    /// An expression whose value is not used.
    pub(super) fn effect(&mut self, expr: &tree::Expr) -> Checked<Expr> {
        Ok(self.expr(expr)?.without_implied_cast())
    }

    /// A test with an error still lets the statements under it be checked.
    pub(super) fn test(&mut self, test: &tree::Expr) -> Expr {
        self.assigned(test, &Type::BOOLEAN).unwrap_or_else(|_| Expr::faulty(test.span))
    }

    pub(super) fn variable(&mut self, variable: &tree::Variable) -> StmtKind {
        let is_inferred = matches!(variable.ty.kind, TypeKind::Inferred);
        let ty = if is_inferred {
            Type::Faulty
        } else {
            self.declared_type(&variable.ty, &self.scope())
        };
        let local = self.declare_local(
            &variable.name,
            &variable.modifiers,
            ty.clone(),
            LocalKind::Declared,
        );
        let value = match &variable.value {
            _ if is_inferred => self.inferred_value(variable).ok(),
            Some(value) if ty != Type::Faulty => self.initial_value(value, &ty).ok(),
            _ => None,
        };
        let _ = self.refuse_if_given_up(variable.name.span);
        if let Some(value) = &value {
            if is_inferred {
                self.symbols[local].ty = self.uncaptured(&value.ty);
            }
            if let Some(constant) = &value.constant
                && self.symbols[local].is_final
                && self.can_be_constant(&self.symbols[local].ty)
            {
                self.bodies.local_constants.insert(local, constant.clone());
            }
        }
        StmtKind::Declare { local, value }
    }

    fn inferred_value(&mut self, variable: &tree::Variable) -> Checked<Expr> {
        use tree::ExprKind::{Elements, Lambda, MethodReference};
        let value = match &variable.value {
            Some(value)
                if !matches!(value.kind, Elements(_) | Lambda(_) | MethodReference { .. }) =>
            {
                Some(self.value(value)?)
            }
            _ => None,
        };
        match value {
            Some(value) if value.ty != Type::Null => Ok(value),
            _ => {
                let message = format!(
                    "cannot infer type for local variable {}: `var` needs a value that has a type \
                     of its own. Write the type out.",
                    variable.name.name
                );
                self.fail(DiagnosticCode::InvalidVar, variable.name.span, message)
            }
        }
    }

    fn local_class(&mut self, tree: &Rc<tree::Class>) -> Checked<StmtKind> {
        let scope = self.scope();
        let earlier = self.diagnostics.len();
        let mut in_method =
            scope.entries().take_while(|(entry, _)| !matches!(entry, Entry::Class(_)));
        let name = &tree.name.name;
        let is_namesake = |entry: &Entry| match entry {
            Entry::LocalClass(other) => self.symbols[*other].name == *name,
            _ => false,
        };
        if in_method.any(|(entry, _)| is_namesake(entry)) {
            let message = format!("class {name} is already defined in this method.");
            return self.fail(DiagnosticCode::DuplicateDeclaration, tree.name.span, message);
        }
        self.check_room_in_scope(tree.name.span)?;
        let class = self.declare_local_class(tree, self.current_class(), &scope);
        self.bodies.context.scope = scope.with(Entry::LocalClass(class));
        if self.diagnostics.len() == earlier {
            self.check_with_nested(class);
        }
        Ok(StmtKind::Class(class))
    }

    pub(super) fn check_with_nested(&mut self, class: ClassId) {
        self.check_class(class);
        for nested in self.symbols[class].classes.clone() {
            self.check_with_nested(nested);
        }
    }

    fn if_statement(
        &mut self,
        test: &tree::Expr,
        then: &tree::Stmt,
        otherwise: Option<&tree::Stmt>,
    ) -> StmtKind {
        let test = self.test(test);
        let then = Box::new(self.branch(then, Some(&test), true));
        let otherwise =
            otherwise.map(|otherwise| Box::new(self.branch(otherwise, Some(&test), false)));
        if !(bindings(&test, true).is_empty() && bindings(&test, false).is_empty()) {
            match (leaves(&then), otherwise.as_deref().is_some_and(leaves)) {
                (true, false) => self.bind(&test, false),
                (false, true) => self.bind(&test, true),
                _ => {}
            }
        }
        StmtKind::If { test, then, otherwise }
    }

    pub(super) fn return_statement(
        &mut self,
        value: Option<&tree::Expr>,
        span: Span,
    ) -> Checked<StmtKind> {
        self.check_can_return(span)?;
        let method = &self.symbols[self.bodies.context.method];
        let result = method.result.clone();
        match value {
            _ if method.kind == MethodKind::Initializer => {
                self.fail(DiagnosticCode::InvalidReturn, span, "return outside method.")
            }
            None if matches!(result, Type::Void | Type::Faulty) => Ok(StmtKind::Return(None)),
            None => {
                let result = self.show(&result);
                self.fail(
                    DiagnosticCode::InvalidReturn,
                    span,
                    format!(
                        "incompatible types: missing return value. This must return a `{result}`."
                    ),
                )
            }
            Some(value) if result == Type::Void => {
                let message = "incompatible types: unexpected return value. This method is `void`: \
                               give it a return type, or write `return;`.";
                self.fail(DiagnosticCode::InvalidReturn, value.span, message)
            }
            Some(value) => Ok(StmtKind::Return(Some(self.assigned(value, &result)?))),
        }
    }

    fn assert_statement(
        &mut self,
        test: &tree::Expr,
        detail: Option<&tree::Expr>,
    ) -> Checked<StmtKind> {
        let test = Box::new(self.assigned(test, &Type::BOOLEAN)?);
        let object = Type::plain(Symbols::OBJECT);
        let detail = detail.map(|detail| self.assigned(detail, &object)).transpose()?;
        Ok(StmtKind::Assert { test, detail })
    }

    /// With one thread, a lock has only to exist.
    fn synchronized(&mut self, lock: &tree::Expr, block: &tree::Block) -> Checked<StmtKind> {
        let object = self.value(lock)?;
        if !object.ty.is_reference() {
            return self.fail(
                DiagnosticCode::IncompatibleTypes,
                lock.span,
                "unexpected type: only an object can be a lock.",
            );
        }
        let ty = object.ty.clone();
        let locking = Expr::new(ExprKind::Lock(Box::new(object)), ty, lock.span.implied());
        Ok(StmtKind::Block(vec![locking.into_statement(), self.block(block)]))
    }
}

/// Whether a statement plainly never runs on into the next.
fn leaves(statement: &Stmt) -> bool {
    match &statement.kind {
        StmtKind::Return(_)
        | StmtKind::Throw(_)
        | StmtKind::Break(_)
        | StmtKind::Continue(_)
        | StmtKind::Yield { .. } => true,
        StmtKind::Block(statements) => statements.last().is_some_and(leaves),
        StmtKind::If { then, otherwise, .. } => {
            leaves(then) && otherwise.as_deref().is_some_and(leaves)
        }
        _ => false,
    }
}
