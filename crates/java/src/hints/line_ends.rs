//! A `nextLine` that gets only the end of the line on which a number was typed.

use rustc_hash::FxHashSet;

use super::{Hints, is_same_place};
use crate::check::symbols::LocalId;
use crate::check::typed::{Body, Call, Expr, ExprKind, Stmt, StmtKind};
use crate::check::walk::Node;
use crate::diagnostic::DiagnosticCode;

impl Hints<'_> {
    pub(super) fn unread_line_ends(&mut self, body: &Body) {
        let names = || body.walk().filter_map(Node::call).map(|call| self.name_of(call));
        let expects_blanks = names().any(|name| matches!(name, "isEmpty" | "isBlank"));
        if expects_blanks || !names().any(|name| name == "nextLine") {
            return;
        }
        let mut reads = Reads {
            hints: self,
            used_locals: body.walk().filter_map(|node| local_of(node.expr()?)).collect(),
            leftover: None,
            is_second_lap: false,
            was_just_suspected: false,
            suspects: Vec::new(),
        };
        body.statements.iter().for_each(|stmt| reads.node(Node::Stmt(stmt)));
        for (token, line) in reads.suspects {
            let message = format!(
                "`{}` leaves the end of its line unread, so this `nextLine` gets that, and does \
                 not wait for an answer. Call `nextLine()` once more before it.",
                self.name_of(token)
            );
            self.add(DiagnosticCode::UnreadLineEnd, line.name_span, message);
        }
    }
}

fn local_of(expr: &Expr) -> Option<LocalId> {
    match expr.kind {
        ExprKind::Local(local) => Some(local),
        _ => None,
    }
}

/// The end of a line that is waiting in a scanner.
#[derive(Clone, Copy)]
struct UnreadLineEnd<'a> {
    token: &'a Call,
    /// Without a new prompt, the rest of the same line may be just what is wanted.
    has_prompted: bool,
}

struct Reads<'a, 'b> {
    hints: &'b Hints<'b>,
    used_locals: FxHashSet<LocalId>,
    leftover: Option<UnreadLineEnd<'a>>,
    is_second_lap: bool,
    was_just_suspected: bool,
    /// Each read of a token, and the `nextLine` that it spoils.
    suspects: Vec<(&'a Call, &'a Call)>,
}

impl<'a> Reads<'a, '_> {
    fn node(&mut self, node: Node<'a>) {
        match node {
            Node::Stmt(stmt) => self.statement(stmt),
            Node::Expr(_) => self.children(node),
        }
        if let Some(call) = node.call() {
            self.call(call, true);
        }
    }

    fn children(&mut self, node: Node<'a>) {
        node.children().into_iter().for_each(|child| self.node(child));
    }

    fn statement(&mut self, stmt: &'a Stmt) {
        let node = Node::Stmt(stmt);
        match &stmt.kind {
            StmtKind::Expr(value) => self.discarded(value),
            StmtKind::Declare { local, value: Some(value) }
                if !self.used_locals.contains(local) =>
            {
                self.discarded(value);
            }
            StmtKind::If { test, then, otherwise } => {
                self.node(Node::Expr(test));
                let otherwise = otherwise.as_deref().map(std::slice::from_ref).unwrap_or_default();
                self.one_of([std::slice::from_ref(&**then), otherwise]);
            }
            StmtKind::Switch(switch) => {
                self.node(Node::Expr(&switch.selector));
                self.one_of(switch.cases.iter().map(|case| case.body.as_slice()));
            }
            StmtKind::While { .. } | StmtKind::DoWhile { .. } | StmtKind::For(_) => {
                self.children(node);
                if self.leftover.is_some() && !self.is_second_lap {
                    self.is_second_lap = true;
                    self.children(node);
                    self.is_second_lap = false;
                }
            }
            StmtKind::Break(_)
            | StmtKind::Continue(_)
            | StmtKind::Return(_)
            | StmtKind::Throw(_) => {
                self.children(node);
                self.leftover = None;
            }
            _ => self.children(node),
        }
    }

    /// A line end is only known to be left over if every branch leaves one.
    fn one_of(&mut self, branches: impl IntoIterator<Item = &'a [Stmt]>) {
        let before = self.leftover;
        let mut is_certain = true;
        for branch in branches {
            self.leftover = before;
            self.was_just_suspected = false;
            branch.iter().for_each(|stmt| self.statement(stmt));
            is_certain &= self.leftover.is_some();
        }
        if !is_certain {
            self.leftover = None;
        }
    }

    fn discarded(&mut self, value: &'a Expr) {
        self.children(Node::Expr(value));
        if let ExprKind::Call(call) = &value.kind {
            self.call(call, false);
        }
    }

    fn call(&mut self, call: &'a Call, is_used: bool) {
        let was_just_suspected = std::mem::take(&mut self.was_just_suspected);
        let method = &self.hints.symbols[call.method];
        match (self.hints.class_of(call), self.hints.name_of(call)) {
            // The first of two in a row was there to take the line end.
            ("java.util.Scanner", "nextLine") if was_just_suspected => drop(self.suspects.pop()),
            ("java.util.Scanner", "nextLine") => {
                if let Some(UnreadLineEnd { token, has_prompted: true }) = self.leftover.take()
                    && let (Some(first), Some(second)) = (&token.receiver, &call.receiver)
                    && is_same_place(first, second)
                    && is_used
                {
                    self.suspects.push((token, call));
                    self.was_just_suspected = true;
                }
            }
            ("java.util.Scanner", name) if name.starts_with("next") => {
                self.leftover = Some(UnreadLineEnd { token: call, has_prompted: false });
            }
            ("java.util.Scanner", _) => self.leftover = None,
            // The student's own method may read the line end.
            _ if self.hints.checker.sources.is_students(method.span.file) => self.leftover = None,
            (_, "print" | "println" | "printf") => {
                self.leftover = self.leftover.map(|it| UnreadLineEnd { has_prompted: true, ..it });
            }
            _ => {}
        }
    }
}
