//! Loops and conditions that do not govern what they seem to.

use super::{Hints, is_same_place};
use crate::check::typed::{Expr, ExprKind, ForEach, Stmt, StmtKind, Target};
use crate::check::walk::Node;
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;

impl Hints<'_> {
    pub(super) fn empty_bodies_in(&mut self, node: Node) {
        match node {
            Node::Stmt(Stmt { kind: StmtKind::Block(statements), .. }) => {
                self.empty_bodies(statements);
            }
            Node::Stmt(Stmt { kind: StmtKind::Switch(switch), .. })
            | Node::Expr(Expr { kind: ExprKind::Switch(switch), .. }) => {
                switch.cases.iter().for_each(|case| self.empty_bodies(&case.body));
            }
            _ => {}
        }
    }

    /// A loop may do all its work in its header, so it needs a sign that a body was meant.
    pub(super) fn empty_bodies(&mut self, statements: &[Stmt]) {
        let sources = &self.checker.sources;
        for (at, stmt) in statements.iter().enumerate() {
            let Some((header, semicolon)) = empty_body(stmt) else { continue };
            let seems_governed = |next: &Stmt| {
                matches!(next.kind, StmtKind::Block(_))
                    || sources.margin(next.span).len() > sources.margin(stmt.span).len()
                        && sources.margin(next.span).starts_with(sources.margin(stmt.span))
            };
            let (keyword, may_be_meant) = match header.kind {
                StmtKind::If { .. } => ("if", false),
                StmtKind::ForEach(_) => ("for", false),
                StmtKind::For(_) => ("for", true),
                _ => ("while", true),
            };
            let before = Span { end: semicolon.start, ..header.span };
            let follows_header = sources.text(before).trim_end_matches([' ', '\t']);
            if follows_header.ends_with(')')
                && (!may_be_meant || statements.get(at + 1).is_some_and(seems_governed))
            {
                let message = format!(
                    "This `;` is the whole body of the `{keyword}`, so what follows is not part \
                     of it. Take the `;` away."
                );
                self.add(DiagnosticCode::EmptyBody, semicolon, message);
            }
        }
    }

    pub(super) fn changed_collection(&mut self, node: Node) {
        let Node::Stmt(Stmt { kind: StmtKind::ForEach(each), .. }) = node else { return };
        let is_a = |name| self.symbols.is_a(&each.source.ty, name);
        if !is_a("java.util.Collection") {
            return;
        }
        let last_way_out = self.last_way_out(each);
        for call in Node::Stmt(&each.body).walk().filter_map(Node::call) {
            let name = self.name_of(call);
            // Adding to a set what it holds already changes nothing.
            let changes = name.starts_with("remove")
                || name == "clear"
                || name.starts_with("add") && is_a("java.util.List");
            if changes
                && call.receiver.as_ref().is_some_and(|it| is_same_place(it, &each.source))
                && call.name_span.start >= last_way_out
            {
                let message = format!(
                    "`{name}` changes `{}` while this for-each is going through it, which throws \
                     a ConcurrentModificationException or skips an element. Use `removeIf` or an \
                     `Iterator`, or go through a copy.",
                    self.text(&each.source)
                );
                self.add(DiagnosticCode::CollectionChangedInLoop, call.name_span, message);
            }
        }
    }

    /// Where the last statement that leaves the loop ends. A change before it may be safe.
    fn last_way_out(&self, each: &ForEach) -> u32 {
        let mut inner_targets: Vec<Target> = Vec::new();
        let mut end = 0;
        for stmt in Node::Stmt(&each.body).walk().filter_map(Node::stmt) {
            match &stmt.kind {
                StmtKind::While { target, .. }
                | StmtKind::DoWhile { target, .. }
                | StmtKind::Labeled { target, .. } => inner_targets.push(*target),
                StmtKind::For(it) => inner_targets.push(it.target),
                StmtKind::ForEach(it) => inner_targets.push(it.target),
                StmtKind::Switch(it) => inner_targets.push(it.target),
                StmtKind::Continue(target) if *target == each.target => {}
                StmtKind::Break(target) | StmtKind::Continue(target)
                    if inner_targets.iter().rev().any(|inner| inner == target) => {}
                StmtKind::Break(_) | StmtKind::Continue(_) => end = stmt.span.end,
                StmtKind::Return(_) | StmtKind::Throw(_) => end = stmt.span.end,
                StmtKind::Expr(Expr { kind: ExprKind::Call(call), .. })
                    if self.name_of(call) == "exit" =>
                {
                    end = stmt.span.end;
                }
                _ => {}
            }
        }
        end
    }
}

/// The `if` or loop that a statement ends in, and the `;` that is all its body.
fn empty_body(stmt: &Stmt) -> Option<(&Stmt, Span)> {
    let body = match &stmt.kind {
        StmtKind::If { otherwise: Some(last), .. } | StmtKind::Labeled { body: last, .. } => {
            return empty_body(last);
        }
        StmtKind::If { then: body, .. } | StmtKind::While { body, .. } => body,
        StmtKind::For(it) => &it.body,
        StmtKind::ForEach(it) => &it.body,
        _ => return None,
    };
    if matches!(body.kind, StmtKind::Empty) { Some((stmt, body.span)) } else { empty_body(body) }
}
