//! Every form of `switch`.

use rustc_hash::FxHashSet;

use super::expressions::Pending;
use super::jumps::JumpKind;
use super::patterns::Shape;
use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::survey::Meaning;
use crate::check::symbols::{ClassKind, FieldId, LocalId, Method, Symbols};
use crate::check::typed::{Call, Case, Constant, Expr, ExprKind, Operator, Stmt, StmtKind, Switch};
use crate::check::types::{ClassId, Primitive, Type};
use crate::diagnostic::DiagnosticCode;
use crate::source::Span;
use crate::syntax::tree::{self, CaseLabel};

/// What the labels so far take.
#[derive(Default)]
struct Labels {
    /// Each constant as its text, which tells apart those of one type.
    constants: FxHashSet<Vec<u16>>,
    enum_constants: FxHashSet<FieldId>,
    /// The patterns that have no guard.
    shapes: Vec<Shape>,
    has_pattern: bool,
    has_null: bool,
    has_default: bool,
}

impl Checker {
    pub(super) fn switch_statement(&mut self, written: &tree::Switch) -> Checked<StmtKind> {
        let (switch, _) = self.switch(written, JumpKind::Switch)?;
        Ok(StmtKind::Switch(switch))
    }

    /// Also gives, for each case, the value after its arrow if that waits for a type to be wanted.
    pub(super) fn switch<'t>(
        &mut self,
        written: &'t tree::Switch,
        kind: JumpKind,
    ) -> Checked<(Box<Switch>, Vec<Option<Pending<'t>>>)> {
        let is_expression = kind != JumpKind::Switch;
        let mut selector = self.selector(&written.selector)?;
        let subject = self.temporary(selector.ty.clone(), written.span);
        let mut labels = Labels::default();
        let earlier = self.diagnostics.len();
        let (jump, (mut cases, arrow_results)): (_, (Vec<_>, Vec<_>)) =
            self.within_jump(kind, |checker| {
                checker.scoped(|checker| {
                    written
                        .cases
                        .iter()
                        .map(|case| checker.case(case, subject, &mut labels))
                        .unzip()
                })
            });
        let ty = selector.ty.clone();
        let end = written.span.last_byte();
        let is_classic = self.takes_constants(&ty) || self.enum_class(&ty).is_some();
        let must_be_exhaustive =
            is_expression || labels.has_pattern || labels.has_null || !is_classic;
        if must_be_exhaustive && !labels.has_default {
            if self.diagnostics.len() == earlier && !self.covers(&labels, &ty) {
                let form = if is_expression { "expression" } else { "statement" };
                let message = format!(
                    "the switch {form} does not cover all possible input values: add a `default`."
                );
                return self.fail(DiagnosticCode::IncompleteSwitch, written.span, message);
            }
            if !is_expression && let Some(last) = cases.last_mut() {
                last.falls_through = false;
            }
            cases.push(self.no_match(end.implied()));
        }
        let mut opening_call = None;
        if ty.is_reference() && !labels.has_null {
            if is_classic && !labels.has_pattern {
                opening_call = Some(self.opening_call(subject, written.selector.span));
            } else {
                selector = selector.non_null();
            }
        }
        let switch = Switch { target: jump.target, subject, selector, opening_call, cases, end };
        Ok((Box::new(switch), arrow_results))
    }

    fn opening_call(&mut self, subject: LocalId, span: Span) -> Box<Call> {
        let subject = self.read(subject, span);
        let (class, name) = match self.unboxed(&subject.ty) {
            Some(primitive) => (primitive.wrapper(), format!("{}Value", primitive.keyword())),
            None if self.is_string(&subject.ty) => ("java.lang.String", "hashCode".to_owned()),
            None => ("java.lang.Enum", "ordinal".to_owned()),
        };
        let method = self.library_method(class, &name, &[]);
        self.direct_call(method, Some(subject), Vec::new(), span)
    }

    fn selector(&mut self, written: &tree::Expr) -> Checked<Expr> {
        let selector = self.value(written)?;
        if selector.ty.is_reference() || self.takes_constants(&selector.ty) {
            return Ok(selector);
        }
        let message = format!(
            "selector type {} is not allowed: a switch takes an `int`, a `char`, a `String` or an object. Use `if`.",
            self.show(&selector.ty)
        );
        self.fail(DiagnosticCode::IncompatibleTypes, written.span, message)
    }

    fn takes_constants(&self, ty: &Type) -> bool {
        self.is_string(ty)
            || self.unboxed(ty).is_some_and(|primitive| primitive.widens_to(Primitive::Int))
    }

    fn enum_class(&self, ty: &Type) -> Option<ClassId> {
        self.symbols
            .erasure(ty)
            .class()
            .filter(|&class| self.symbols[class].kind == ClassKind::Enum)
    }

    fn case<'t>(
        &mut self,
        written: &'t tree::Case,
        subject: LocalId,
        labels: &mut Labels,
    ) -> (Case, Option<Pending<'t>>) {
        let outer = self.scope();
        let test = self
            .case_test(written, subject, labels)
            .unwrap_or_else(|_| Some(Expr::faulty(written.span)));
        let has_bindings = self.bodies.context.scope.depth > outer.depth;
        let mut arrow_result = None;
        let body = match (&written.body[..], self.switch_awaiting_type()) {
            ([tree::Stmt { kind: tree::StmtKind::Yield(value), span }], Some(target)) => {
                arrow_result = self.pending_value(value).ok();
                let kind = StmtKind::Yield { target, value: Expr::faulty(*span) };
                vec![Stmt { kind, span: *span }]
            }
            _ => self.statements(&written.body),
        };
        if written.has_arrow || has_bindings {
            self.bodies.context.scope = outer;
        }
        (Case { test, body, falls_through: !written.has_arrow, span: written.span }, arrow_result)
    }

    /// Brings what the test binds into scope.
    fn case_test(
        &mut self,
        case: &tree::Case,
        subject: LocalId,
        labels: &mut Labels,
    ) -> Checked<Option<Expr>> {
        let mut tests = Vec::new();
        let span = case.span.implied();
        for label in &case.labels {
            match label {
                CaseLabel::Default if std::mem::replace(&mut labels.has_default, true) => {
                    return self.fail(
                        DiagnosticCode::InvalidCaseLabel,
                        case.span,
                        "duplicate default label: a switch has only one.",
                    );
                }
                CaseLabel::Default => return Ok(None),
                CaseLabel::Value(value) => tests.push(self.value_label(value, subject, labels)?),
                CaseLabel::Pattern(pattern) => {
                    let matcher = self.matcher(pattern, subject, false)?;
                    self.bind(&matcher.test, true);
                    self.add_shape(matcher.shape, case, labels)?;
                    tests.push(matcher.test);
                }
            }
        }
        let test = Expr::joined(Operator::Or, tests, span);
        let Some(guard) = &case.guard else { return Ok(Some(test)) };
        let guard = self.assigned(guard, &Type::BOOLEAN)?;
        self.bind(&guard, true);
        Ok(Some(Expr::test(Operator::And, test, guard, span)))
    }

    fn add_shape(&mut self, shape: Shape, case: &tree::Case, labels: &mut Labels) -> Checked<()> {
        labels.has_pattern = true;
        let mut whole_types = labels.shapes.iter().filter(|earlier| earlier.components.is_empty());
        if labels.has_default || whole_types.any(|earlier| self.is_subtype(&shape.ty, &earlier.ty))
        {
            let message = "this case label is dominated by a preceding case label: it could never be reached, so move it up.";
            return self.fail(DiagnosticCode::InvalidCaseLabel, case.span, message);
        }
        if case.guard.is_none() {
            labels.shapes.push(shape);
        }
        Ok(())
    }

    fn value_label(
        &mut self,
        written: &tree::Expr,
        subject: LocalId,
        labels: &mut Labels,
    ) -> Checked<Expr> {
        let subject = self.read(subject, written.span);
        let ty = subject.ty.clone();
        let span = subject.span;
        self.reject_alternatives(written)?;
        let label = match (&written.kind, self.enum_class(&ty)) {
            (tree::ExprKind::Name(name), Some(class)) => self.enum_label(class, name)?,
            _ => self.value(written)?,
        };
        if label.ty == Type::BOOLEAN && self.takes_constants(&ty) {
            let message = format!(
                "incompatible types: boolean cannot be converted to {}. A `case` takes a value, \
                 not a test. For a test, use `if` and `else if`.",
                self.show(&ty)
            );
            return self.fail(DiagnosticCode::IncompatibleTypes, written.span, message);
        }
        let wanted = match self.unboxed(&ty) {
            Some(primitive) if label.ty != Type::Null => Type::Primitive(primitive),
            _ => ty.clone(),
        };
        let label = self.assign(label, &wanted, written.span)?;
        let is_new = match (&label.constant, &label.kind) {
            (Some(constant), _) if self.takes_constants(&ty) => {
                labels.constants.insert(constant.text())
            }
            (_, ExprKind::Static(field)) if self.symbols[*field].is_enum_constant => {
                labels.enum_constants.insert(*field)
            }
            (_, ExprKind::Null) => !std::mem::replace(&mut labels.has_null, true),
            _ => {
                let message = "constant expression required: a `case` takes a literal or a `final` constant. For other tests, use `if`.";
                return self.fail(DiagnosticCode::InvalidCaseLabel, written.span, message);
            }
        };
        if !is_new {
            return self.fail(
                DiagnosticCode::InvalidCaseLabel,
                written.span,
                "duplicate case label: an earlier `case` has this value.",
            );
        }
        Ok(match label.constant {
            None => Expr::test(Operator::Equal, subject, label, span),
            Some(Constant::Text(_)) => {
                let label = Expr { span, ..label };
                self.library_call(
                    "java.lang.String",
                    "equals",
                    &[Type::plain(Symbols::OBJECT)],
                    Some(label),
                    vec![subject],
                )
            }
            Some(_) => {
                let is_there = self.is_there(&subject);
                let [subject, label] =
                    [subject, label].map(|value| self.convert(value, &Type::INT));
                let tests =
                    is_there.into_iter().chain([Expr::test(Operator::Equal, subject, label, span)]);
                Expr::joined(Operator::And, tests.collect(), span)
            }
        })
    }

    /// `case 1 || 2`, which the usual advice on `||` would only make worse.
    fn reject_alternatives(&mut self, label: &tree::Expr) -> Checked<()> {
        let tree::ExprKind::Binary { first, rest } = &label.without_parentheses().kind else {
            return Ok(());
        };
        let values: Vec<_> =
            [&**first].into_iter().chain(rest.iter().map(|it| &it.operand)).collect();
        let is_list = rest.iter().all(|it| matches!(it.operator, Operator::Or | Operator::And))
            && values.iter().all(|value| !matches!(value.kind, tree::ExprKind::Binary { .. }));
        if !is_list {
            return Ok(());
        }
        let values: Vec<_> = values.iter().map(|value| self.sources.text(value.span)).collect();
        let message = format!(
            "bad operand types for binary operator '{}': a `case` lists its values with commas. \
             Write `case {}`.",
            rest[0].operator.symbol(),
            values.join(", ")
        );
        self.fail(DiagnosticCode::BadOperand, rest[0].operator_span, message)
    }

    /// A box must not be opened if it is null, which a later `case` may take.
    fn is_there(&self, subject: &Expr) -> Option<Expr> {
        let (ExprKind::Local(local), span) = (&subject.kind, subject.span) else { return None };
        if !subject.ty.is_reference() {
            return None;
        }
        let null = Expr::new(ExprKind::Null, Type::Null, span);
        Some(Expr::test(Operator::NotEqual, self.read(*local, span), null, span))
    }

    fn enum_constants(&mut self, class: ClassId) -> Vec<FieldId> {
        self.declare_members(class);
        self.symbols[class]
            .fields
            .iter()
            .copied()
            .filter(|&field| self.symbols[field].is_enum_constant)
            .collect()
    }

    fn enum_label(&mut self, class: ClassId, name: &tree::Ident) -> Checked<Expr> {
        let ty = Type::plain(class);
        if let Some(field) =
            self.find_field(&ty, &name.name).filter(|&field| self.symbols[field].is_enum_constant)
        {
            self.mention(name.span, Meaning::Field(field, ty.clone()));
            return Ok(Expr::new(ExprKind::Static(field), ty, name.span.implied()));
        }
        let constants = self.enum_constants(class);
        self.offer_constants(name, &ty, &constants);
        let guess = self.did_you_mean(
            &name.name,
            name.span,
            constants.iter().map(|&field| &*self.symbols[field].name),
        );
        let message =
            format!("cannot find symbol: `{}` has no constant `{}`.", self.show(&ty), name.name);
        self.fail_with(guess.into_error(DiagnosticCode::UnknownVariable, name.span, message))
    }

    fn covers(&mut self, labels: &Labels, ty: &Type) -> bool {
        let mut shapes = labels.shapes.clone();
        let enums: FxHashSet<_> =
            labels.enum_constants.iter().map(|&field| self.symbols[field].class).collect();
        for class in enums {
            if self.enum_constants(class).iter().all(|field| labels.enum_constants.contains(field))
            {
                shapes.push(Shape { ty: Type::plain(class), components: Vec::new() });
            }
        }
        let rows: Vec<_> = shapes.into_iter().map(|shape| vec![shape]).collect();
        self.are_exhaustive(&rows, std::slice::from_ref(ty))
    }

    /// The default of a switch whose cases cover everything.
    fn no_match(&mut self, span: Span) -> Case {
        let parameters =
            ["java.lang.String", "java.lang.Throwable"].map(|name| self.library_type(name));
        let constructor =
            self.library_method("java.lang.MatchException", Method::CONSTRUCTOR, &parameters);
        let nulls = parameters.map(|_| Expr::new(ExprKind::Null, Type::Null, span));
        let call = self.direct_call(constructor, None, nulls.into(), span);
        let exception =
            Expr::new(ExprKind::New(call), Type::plain(self.symbols[constructor].class), span);
        Case {
            test: None,
            body: vec![Stmt { kind: StmtKind::Throw(exception), span }],
            falls_through: false,
            span,
        }
    }
}
