//! `instanceof`, and the patterns that it shares with `switch`.

use crate::check::Checker;
use crate::check::reports::{Checked, counted};
use crate::check::symbols::{ClassKind, LocalId, LocalKind};
use crate::check::typed::{Expr, ExprKind, Operator, UnaryOperator};
use crate::check::types::Type;
use crate::check::typing::Candidate;
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{self, Pattern, TypeKind};

/// A pattern, as a test that binds its variables.
pub(super) struct Matcher {
    pub(super) test: Expr,
    pub(super) shape: Shape,
}

/// What a pattern matches: objects of a type, whose components match any patterns given for them.
#[derive(Clone)]
pub(super) struct Shape {
    pub(super) ty: Type,
    pub(super) components: Vec<Shape>,
}

/// The variables that a test has bound when it comes out as `outcome`.
pub(super) fn bindings(test: &Expr, outcome: bool) -> Vec<LocalId> {
    match &test.kind {
        ExprKind::Bind { local, .. } if outcome => vec![*local],
        ExprKind::Let { body, .. } => bindings(body, outcome),
        ExprKind::Unary { operator: UnaryOperator::Not, operand } => bindings(operand, !outcome),
        ExprKind::Binary { operator, left, right }
            if *operator == if outcome { Operator::And } else { Operator::Or } =>
        {
            [bindings(left, outcome), bindings(right, outcome)].concat()
        }
        _ => Vec::new(),
    }
}

impl Checker {
    pub(super) fn bind(&mut self, test: &Expr, outcome: bool) {
        for local in bindings(test, outcome) {
            self.bring_into_scope(local);
        }
    }

    pub(super) fn instance_test(
        &mut self,
        value: &tree::Expr,
        written: &tree::Type,
        span: Span,
    ) -> Checked<Expr> {
        let value = self.tested_value(value)?;
        let ty = self.resolve_type(written, &self.scope())?;
        self.check_testable(&value.ty, &ty, written.span)?;
        let kind = ExprKind::InstanceOf { value: Box::new(value), ty: self.symbols.erasure(&ty) };
        Ok(Expr::new(kind, Type::BOOLEAN, span))
    }

    pub(super) fn pattern_test(
        &mut self,
        value: &tree::Expr,
        pattern: &Pattern,
        span: Span,
    ) -> Checked<Expr> {
        let value = self.tested_value(value)?;
        let subject = self.temporary(value.ty.clone(), span);
        let test = self.matcher(pattern, subject, false)?.test;
        Ok(Expr { span, ..Expr::with_local(subject, value, test) })
    }

    fn tested_value(&mut self, written: &tree::Expr) -> Checked<Expr> {
        let value = self.value(written)?;
        if value.ty.is_reference() {
            return Ok(value);
        }
        let found = self.show(&value.ty);
        self.fail(
            DiagnosticCode::IncompatibleTypes,
            written.span,
            format!("unexpected type: `instanceof` tests objects, and this is a `{found}`."),
        )
    }

    fn check_testable(&mut self, from: &Type, to: &Type, span: Span) -> Checked<()> {
        if !(from.is_reference() && to.is_reference() && self.is_castable(from, to)) {
            return self.fail_with(self.mismatch(from, to, span));
        }
        if !self.is_reifiable(to) && from.arguments().is_empty() && !self.is_subtype(from, to) {
            let message = format!(
                "{} cannot be safely cast to {}: type arguments are gone when the program runs.",
                self.show(from),
                self.show(to)
            );
            return self.fail(DiagnosticCode::InvalidType, span, message);
        }
        Ok(())
    }

    /// Inside a record pattern, one that takes every value takes null too.
    pub(super) fn matcher(
        &mut self,
        pattern: &Pattern,
        subject: LocalId,
        is_component: bool,
    ) -> Checked<Matcher> {
        let (Pattern::Binding(tree::Parameter { ty: written, .. })
        | Pattern::Record { ty: written, .. }) = pattern;
        let from = self.symbols[subject].ty.clone();
        let span = written.span.implied();
        let ty = match written.kind {
            TypeKind::Inferred if is_component => self.uncaptured(&from),
            _ => self.resolve_type(written, &self.scope())?,
        };
        let is_total = self.is_subtype(&self.symbols.erasure(&from), &self.symbols.erasure(&ty));
        let mut tests = Vec::new();
        if !(is_total && is_component && matches!(pattern, Pattern::Binding(_))) {
            self.check_testable(&from, &ty, written.span)?;
            let kind = ExprKind::InstanceOf {
                value: Box::new(self.read(subject, span)),
                ty: self.symbols.erasure(&ty),
            };
            tests.push(Expr::new(kind, Type::BOOLEAN, span));
        }
        let mut shape = Shape { ty: self.symbols.erasure(&ty), components: Vec::new() };
        match pattern {
            Pattern::Binding(variable) => {
                let local =
                    self.new_local(&variable.name, &variable.modifiers, ty, LocalKind::Binding);
                let kind = ExprKind::Bind { local, value: Box::new(self.read(subject, span)) };
                tests.push(Expr::new(kind, Type::BOOLEAN, span));
            }
            Pattern::Record { components, .. } => {
                let record = self.inferred_record(ty, &from);
                for part in self.component_matchers(components, subject, &record, written.span)? {
                    tests.push(part.test);
                    shape.components.push(part.shape);
                }
            }
        }
        Ok(Matcher { test: Expr::joined(Operator::And, tests, span), shape })
    }

    /// A record pattern with no type arguments takes them from the value.
    fn inferred_record(&mut self, ty: Type, from: &Type) -> Type {
        let Some(candidate) = self.find_constructors(&ty).pop() else { return ty };
        if !self.is_raw(&ty) {
            return ty;
        }
        let record = self.instantiate(&Candidate { is_diamond: true, ..candidate }, &[]).result;
        self.attempt(|checker| checker.is_subtype(&record, from));
        self.solve(&record)
    }

    fn component_matchers(
        &mut self,
        patterns: &[Pattern],
        subject: LocalId,
        record: &Type,
        span: Span,
    ) -> Checked<Vec<Matcher>> {
        let name = self.show(record);
        let Some(class) =
            record.class().filter(|&class| self.symbols[class].kind == ClassKind::Record)
        else {
            return self.fail(
                DiagnosticCode::InvalidPattern,
                span,
                format!(
                    "deconstruction patterns can only be applied to records: `{name}` is not one."
                ),
            );
        };
        self.declare_members(class);
        let fields = self.components(class);
        if fields.len() != patterns.len() {
            let count = counted(fields.len(), "component");
            return self.fail(
                DiagnosticCode::InvalidPattern,
                span,
                format!("incorrect number of nested patterns: `{name}` has {count}."),
            );
        }
        let mut matchers = Vec::new();
        for (pattern, field) in patterns.iter().zip(fields) {
            let receiver = Expr { ty: self.capture(record), ..self.read(subject, span) };
            let value = self.implied_call(receiver, self.symbols[field].name.clone(), span)?;
            let part = self.temporary(value.ty.clone(), span);
            let Matcher { test, shape } = self.matcher(pattern, part, true)?;
            matchers.push(Matcher { test: Expr::with_local(part, value, test), shape });
        }
        Ok(matchers)
    }

    /// Whether every value of the columns' types matches some row of shapes.
    pub(super) fn are_exhaustive(&mut self, rows: &[Vec<Shape>], columns: &[Type]) -> bool {
        let Some((first, later)) = columns.split_first() else { return !rows.is_empty() };
        let first = self.symbols.erasure(first);
        self.with_effort(|checker| {
            let rows_that_take_all: Vec<_> = rows
                .iter()
                .filter(|row| {
                    row[0].components.is_empty() && checker.is_subtype(&first, &row[0].ty)
                })
                .map(|row| row[1..].to_vec())
                .collect();
            if !rows_that_take_all.is_empty() && checker.are_exhaustive(&rows_that_take_all, later)
            {
                return true;
            }
            let Some(class) = first.class() else { return false };
            if checker.symbols[class].is_sealed && checker.symbols[class].is_abstract {
                let mut subclasses = checker.permitted_subclasses(class).into_iter();
                return subclasses.all(|class| {
                    checker.are_exhaustive(rows, &[&[Type::plain(class)], later].concat())
                });
            }
            checker.are_components_exhaustive(rows, &first, later)
        })
    }

    fn are_components_exhaustive(
        &mut self,
        rows: &[Vec<Shape>],
        record: &Type,
        later: &[Type],
    ) -> bool {
        let is_taken_apart =
            |row: &Vec<Shape>| row[0].ty == *record && !row[0].components.is_empty();
        let Some(class) = record.class() else { return false };
        if !rows.iter().any(is_taken_apart) {
            return false;
        }
        let types: Vec<_> = self
            .components(class)
            .into_iter()
            .map(|field| self.symbols.erasure(&self.symbols[field].ty))
            .collect();
        let anything: Vec<_> =
            types.iter().map(|ty| Shape { ty: ty.clone(), components: Vec::new() }).collect();
        let mut opened = Vec::new();
        for row in rows {
            if is_taken_apart(row) {
                opened.push([&row[0].components, &row[1..]].concat());
            } else if self.is_subtype(record, &row[0].ty) {
                opened.push([&anything, &row[1..]].concat());
            }
        }
        self.are_exhaustive(&opened, &[&types, later].concat())
    }
}
