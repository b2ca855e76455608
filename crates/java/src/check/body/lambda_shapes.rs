//! What a lambda's text says of the interfaces that it can stand for, before its body is checked.

use crate::check::typed::Constant;
use crate::syntax::tree::{CARET, Expr, ExprKind, Lambda, LambdaBody, Stmt, StmtKind, TypeKind};

/// True also of a lambda with no parameters.
pub(super) fn has_written_types(lambda: &Lambda) -> bool {
    lambda.parameters.iter().all(|parameter| !matches!(parameter.ty.kind, TypeKind::Inferred))
}

pub(super) fn is_statement(expr: &Expr) -> bool {
    use ExprKind::{Assign, Call, Name, New, Select, Step};
    match &expr.kind {
        // What is being typed may yet become a call.
        Name(name) | Select { name, .. } => &*name.name == CARET,
        kind => matches!(kind, Call(_) | New(_) | Assign { .. } | Step { .. }),
    }
}

/// Whether the body suits a method that returns nothing, or else one that returns a value.
pub(super) fn has_shape(lambda: &Lambda, is_void: bool) -> bool {
    let statements = match &lambda.body {
        LambdaBody::Expr(body) => return !is_void || is_statement(body),
        LambdaBody::Block(block) => &block.statements,
    };
    match statements.iter().find_map(returns_value) {
        Some(returns_value) => returns_value != is_void,
        None => is_void || statements.last().is_some_and(may_never_end),
    }
}

/// The expression that is the whole of the body, or that the body does nothing but return.
pub(super) fn only_result(lambda: &Lambda) -> Option<&Expr> {
    match &lambda.body {
        LambdaBody::Expr(body) => Some(body),
        LambdaBody::Block(block) => match &block.statements[..] {
            [Stmt { kind: StmtKind::Return(value), .. }] => value.as_ref(),
            _ => None,
        },
    }
}

/// Whether the first `return` in a statement has a value.
fn returns_value(statement: &Stmt) -> Option<bool> {
    match &statement.kind {
        StmtKind::Return(value) => Some(value.is_some()),
        _ => parts(statement).into_iter().flatten().find_map(returns_value),
    }
}

/// False only if the statement is sure to be able to reach its end.
fn may_never_end(statement: &Stmt) -> bool {
    let may_be_constant = |test: &Expr| {
        matches!(
            test.without_parentheses().kind,
            ExprKind::Literal(Constant::Boolean(true)) | ExprKind::Name(_)
        )
    };
    match &statement.kind {
        StmtKind::Throw(_) => true,
        StmtKind::While { test, .. } | StmtKind::DoWhile { test, .. } => may_be_constant(test),
        StmtKind::For { test, .. } => test.as_deref().is_none_or(may_be_constant),
        StmtKind::ForEach { .. } | StmtKind::If { otherwise: None, .. } => false,
        StmtKind::If { then, otherwise: Some(otherwise), .. } => {
            may_never_end(then) && may_never_end(otherwise)
        }
        StmtKind::Try(attempt) => {
            let finally = attempt.finally.iter().flat_map(|block| block.statements.last());
            attempt.block.statements.last().into_iter().chain(finally).any(may_never_end)
        }
        _ => parts(statement).last().and_then(|part| part.last()).is_some_and(may_never_end),
    }
}

/// The runs of statements directly inside one.
fn parts(statement: &Stmt) -> Vec<&[Stmt]> {
    use std::slice::from_ref;
    match &statement.kind {
        StmtKind::Block(block) | StmtKind::Synchronized { block, .. } => vec![&block.statements],
        StmtKind::If { then, otherwise, .. } => {
            [then].into_iter().chain(otherwise).map(|branch| from_ref(&**branch)).collect()
        }
        StmtKind::While { body, .. }
        | StmtKind::DoWhile { body, .. }
        | StmtKind::For { body, .. }
        | StmtKind::ForEach { body, .. }
        | StmtKind::Labeled { body, .. } => vec![from_ref(body)],
        StmtKind::Switch(switch) => switch.cases.iter().map(|case| &case.body[..]).collect(),
        StmtKind::Try(attempt) => {
            let catches = attempt.catches.iter().map(|catch| &catch.block);
            let blocks = [&attempt.block].into_iter().chain(catches).chain(&attempt.finally);
            blocks.map(|block| &block.statements[..]).collect()
        }
        _ => Vec::new(),
    }
}
