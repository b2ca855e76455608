//! Goes through a checked body. Lambdas and local classes have bodies of their own.

use super::Checker;
use super::symbols::MethodId;
use super::typed::{Body, Call, Expr, ExprKind, Stmt, StmtKind, Switch};

impl Checker {
    /// Those of lambdas and initializers too.
    pub(crate) fn student_bodies(&self) -> impl Iterator<Item = (MethodId, &Body)> {
        let methods = (0..self.symbols.methods.len() as u32).map(MethodId);
        methods
            .filter(|&method| self.is_students(self.symbols[method].class))
            .filter_map(|method| Some((method, &**self.checked_body(method)?)))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Node<'a> {
    Stmt(&'a Stmt),
    Expr(&'a Expr),
}

impl<'a> Node<'a> {
    /// In the order in which they first run.
    pub(crate) fn children(self) -> Vec<Node<'a>> {
        let mut children = Children(Vec::new());
        match self {
            Self::Stmt(stmt) => children.of_statement(stmt),
            Self::Expr(expr) => children.of_expression(expr),
        };
        children.0
    }

    /// This node and all below it, each before its children.
    pub(crate) fn walk(self) -> impl Iterator<Item = Node<'a>> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children().into_iter().rev());
            Some(node)
        })
    }

    pub(crate) fn stmt(self) -> Option<&'a Stmt> {
        match self {
            Self::Stmt(stmt) => Some(stmt),
            Self::Expr(_) => None,
        }
    }

    pub(crate) fn expr(self) -> Option<&'a Expr> {
        match self {
            Self::Stmt(_) => None,
            Self::Expr(expr) => Some(expr),
        }
    }

    pub(crate) fn call(self) -> Option<&'a Call> {
        match &self.expr()?.kind {
            ExprKind::Call(call) => Some(call),
            _ => None,
        }
    }

    /// The place that it stores a value in.
    pub(crate) fn assigned_place(self) -> Option<&'a Expr> {
        match &self.expr()?.kind {
            ExprKind::Assign { place, .. } | ExprKind::Update { place, .. } => Some(place),
            _ => None,
        }
    }
}

impl Body {
    pub(crate) fn walk(&self) -> impl Iterator<Item = Node<'_>> {
        self.statements.iter().flat_map(|stmt| Node::Stmt(stmt).walk())
    }
}

struct Children<'a>(Vec<Node<'a>>);

impl<'a> Children<'a> {
    fn stmts(&mut self, stmts: impl IntoIterator<Item = &'a Stmt>) -> &mut Self {
        self.0.extend(stmts.into_iter().map(Node::Stmt));
        self
    }

    fn exprs(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) -> &mut Self {
        self.0.extend(exprs.into_iter().map(Node::Expr));
        self
    }

    fn stmt(&mut self, stmt: &'a Stmt) -> &mut Self {
        self.stmts([stmt])
    }

    fn expr(&mut self, expr: &'a Expr) -> &mut Self {
        self.exprs([expr])
    }

    fn of_statement(&mut self, stmt: &'a Stmt) -> &mut Self {
        use StmtKind::*;
        match &stmt.kind {
            Empty | Class(_) | Break(_) | Continue(_) => self,
            Block(statements) => self.stmts(statements),
            Declare { value, .. } | Return(value) => self.exprs(value),
            Expr(value) | Yield { value, .. } | Throw(value) => self.expr(value),
            If { test, then, otherwise } => self.expr(test).stmt(then).stmts(otherwise.as_deref()),
            While { test, body, .. } => self.expr(test).stmt(body),
            DoWhile { body, test, .. } => self.stmt(body).expr(test),
            For(it) => self.stmts(&it.start).exprs(&it.test).stmt(&it.body).exprs(&it.update),
            ForEach(it) => {
                self.exprs([&it.source, &it.start, &it.has_next, &it.next]).stmt(&it.body)
            }
            Switch(switch) => self.of_switch(switch),
            Labeled { body, .. } => self.stmt(body),
            Try(it) => self
                .exprs(it.resources.iter().map(|resource| &resource.value))
                .stmt(&it.block)
                .exprs(it.resources.iter().rev().map(|resource| &resource.close))
                .stmts(it.catches.iter().map(|catch| &catch.block))
                .stmts(&it.finally),
            Assert { test, detail } => self.expr(test).exprs(detail),
        }
    }

    fn of_switch(&mut self, switch: &'a Switch) -> &mut Self {
        self.expr(&switch.selector);
        for case in &switch.cases {
            self.exprs(&case.test).stmts(&case.body);
        }
        self
    }

    fn of_expression(&mut self, expr: &'a Expr) -> &mut Self {
        use ExprKind::*;
        match &expr.kind {
            Literal | Null | This | Local(_) | Static(_) | Current | ClassLiteral(_) => self,
            Field { object, .. } | Outer { object, .. } => self.expr(object),
            Length(value) | Convert(value) | Cast(value) | NonNull(value) | Lock(value)
            | CloneArray(value) => self.expr(value),
            Unary { operand: value, .. } | InstanceOf { value, .. } | Bind { value, .. } => {
                self.expr(value)
            }
            Element { array, index } => self.expr(array).expr(index),
            Assign { place, value } | Update { place, value, .. } => self.expr(place).expr(value),
            Binary { left, right, .. } => self.expr(left).expr(right),
            Let { value, body, .. } => self.expr(value).expr(body),
            Concatenate(parts) | NewArray(parts) | ArrayOf(parts) => self.exprs(parts),
            Conditional { test, then, otherwise } => self.expr(test).expr(then).expr(otherwise),
            Call(call) | New(call) => self.exprs(&call.receiver).exprs(&call.arguments),
            Lambda { outer, .. } => self.exprs(outer.as_deref()),
            Switch(switch) => self.of_switch(switch),
        }
    }
}
