//! Expressions that give a value.

use super::arithmetic::is_free_conversion;
use super::builder::Builder;
use super::conditions::is_comparison;
use super::places::store_op;
use super::walk::Node;
use crate::check::typed::{Constant, Expr, ExprKind, Operator};
use crate::check::types::{Primitive, Type};
use crate::instruction_set::code::{Noted, Piece, constant_bits};
use crate::instruction_set::op::{Element, Literal, Op, Register, StaticField, Two};

impl Builder<'_, '_> {
    /// Works out an expression for what it does.
    pub(super) fn effect(&mut self, expr: &Expr) {
        let scope = self.open_scope();
        match &expr.kind {
            ExprKind::Update { place, value, .. } => self.update(place, value, false),
            ExprKind::Assign { place, value } => self.assign(place, value),
            _ => self.value(expr),
        };
        self.close_scope(scope);
    }

    /// The register that has the value: a new temporary, or a variable's own, not to be written.
    pub(super) fn value(&mut self, expr: &Expr) -> Register {
        let start = self.here();
        if expr.constant.is_none()
            && let Some(register) = self.value_in_place(expr)
        {
            self.note_value(expr, start, register);
            return register;
        }
        self.fresh_value(expr)
    }

    /// The value, in the lowest free register.
    pub(super) fn fresh_value(&mut self, expr: &Expr) -> Register {
        let to = self.temporary();
        self.value_into(expr, to);
        to
    }

    /// Compiles an expression whose value is left in a register that has it already.
    fn value_in_place(&mut self, expr: &Expr) -> Option<Register> {
        match &expr.kind {
            ExprKind::This => Some(0),
            ExprKind::Local(local) => self.register_of(*local),
            ExprKind::Current => self.currents.last().copied(),
            ExprKind::Assign { place, value } => Some(self.assign(place, value)),
            ExprKind::Update { place, value, gives_old_value } => {
                Some(self.update(place, value, *gives_old_value))
            }
            ExprKind::Convert(operand) => {
                if !is_free_conversion(operand.ty.primitive()?, expr.ty.primitive()?) {
                    return None;
                }
                Some(self.value(operand))
            }
            ExprKind::Cast(operand) => {
                let value = self.value(operand);
                self.span = expr.span;
                self.blame(Some(operand), None);
                self.cast(value, &expr.ty);
                Some(value)
            }
            ExprKind::Lock(operand) => {
                let value = self.value(operand);
                self.span = expr.span;
                self.blame_null(operand, None, |_| "Cannot enter synchronized block".to_owned());
                self.emit(Op::NonNull(value));
                Some(value)
            }
            ExprKind::NonNull(operand) => {
                let value = self.value(operand);
                self.span = expr.span;
                self.blame(Some(operand), None);
                self.emit(Op::NonNull(value));
                Some(value)
            }
            _ => None,
        }
    }

    /// The value of what is worked out before `later`, safe from their assignments.
    pub(super) fn value_before(&mut self, expr: &Expr, later: &[&Expr]) -> Register {
        if later.iter().any(|expr| assigns_variables(expr)) {
            self.fresh_value(expr)
        } else {
            self.value(expr)
        }
    }

    pub(super) fn operands(&mut self, [left, right]: [&Expr; 2]) -> [Register; 2] {
        [self.value_before(left, &[right]), self.value(right)]
    }

    /// `to` is written last of all, so it may be a variable that the expression reads.
    pub(super) fn value_into(&mut self, expr: &Expr, to: Register) {
        let start = self.here();
        let scope = self.open_scope();
        self.span = expr.span;
        if let Some(constant) = &expr.constant {
            if let ExprKind::Convert(narrower) = &expr.kind {
                self.note_constant(narrower);
            }
            self.constant(constant, to);
        } else if let Some(from) = self.value_in_place(expr) {
            self.copy(to, from);
        } else {
            self.compute(expr, to);
        }
        self.close_scope(scope);
        if expr.ty != Type::Void && !matches!(expr.kind, ExprKind::Literal | ExprKind::Null) {
            self.note_value(expr, start, to);
        }
    }

    fn compute(&mut self, expr: &Expr, to: Register) {
        match &expr.kind {
            ExprKind::Local(_)
            | ExprKind::Static(_)
            | ExprKind::Field { .. }
            | ExprKind::Outer { .. }
            | ExprKind::Element { .. } => self.read(expr, to),
            ExprKind::Length(array) => self.length(array, to),
            ExprKind::Unary { operator, operand } => self.unary(*operator, operand, to),
            &ExprKind::Binary { operator, .. }
                if is_comparison(operator) || matches!(operator, Operator::And | Operator::Or) =>
            {
                self.truth_into(expr, to);
            }
            ExprKind::Binary { operator, left, right } => self.binary(*operator, [left, right], to),
            ExprKind::Concatenate(parts) => self.concatenate(parts, to),
            ExprKind::Conditional { test, then, otherwise } => {
                self.conditional(test, then, otherwise, to);
            }
            ExprKind::Convert(operand) => {
                self.convert(operand, expr.ty.primitive().unwrap_or(Primitive::Int), to);
            }
            ExprKind::InstanceOf { value, ty } => {
                let value = self.value(value);
                let class = self.compiler.class_index(ty);
                self.emit(Op::InstanceOf { to, value, class });
            }
            ExprKind::Let { local, value, body } => {
                self.declaration(*local, Some(value));
                self.name_temporary(*local, value);
                self.value_into(body, to);
            }
            ExprKind::Bind { local, value } => {
                self.declaration(*local, Some(value));
                self.emit(Op::Constant(Literal { to, bits: 1 }));
            }
            ExprKind::Call(call) => self.call(call, to),
            ExprKind::New(call) => self.construct(call, to),
            ExprKind::Lambda { method, outer } => self.lambda(*method, outer.as_deref(), to),
            ExprKind::NewArray(lengths) => self.new_array(expr, lengths, to),
            ExprKind::ArrayOf(elements) => self.array_of(expr, elements, to),
            ExprKind::CloneArray(array) => self.clone_array(array, to),
            ExprKind::ClassLiteral(ty) => {
                let class = self.compiler.class_index(ty);
                self.emit(Op::ClassObject { to, class });
            }
            ExprKind::Switch(switch) => {
                let result = self.temporary();
                self.switch(switch, Some(result));
                self.copy(to, result);
            }
            ExprKind::Null => self.emit(Op::Constant(Literal { to, bits: 0 })),
            ExprKind::Literal
            | ExprKind::This
            | ExprKind::Current
            | ExprKind::Assign { .. }
            | ExprKind::Update { .. }
            | ExprKind::Cast(_)
            | ExprKind::NonNull(_)
            | ExprKind::Lock(_) => unreachable!("it is a constant, or is worked out in place"),
        }
    }

    fn constant(&mut self, constant: &Constant, to: Register) {
        let op = match constant {
            Constant::Text(text) => {
                Op::GetStatic(StaticField { value: to, index: self.compiler.text_index(text) })
            }
            _ => Op::Constant(Literal { to, bits: constant_bits(constant) }),
        };
        self.emit(op);
    }

    /// Lets the stepper show a named constant that became an immediate.
    pub(super) fn note_constant(&mut self, expr: &Expr) {
        if let Some(constant) = &expr.constant
            && !matches!(expr.kind, ExprKind::Literal)
        {
            let value = Noted::Constant(constant_bits(constant), expr.ty.primitive());
            self.note(expr.span, self.here(), value);
        }
    }

    fn conditional(&mut self, test: &Expr, then: &Expr, otherwise: &Expr, to: Register) {
        let [skip, end] = [self.label(), self.label()];
        self.branch(test, false, skip);
        self.value_into(then, to);
        self.jump(end);
        self.place_label(skip);
        self.value_into(otherwise, to);
        self.place_label(end);
    }

    fn concatenate(&mut self, parts: &[Expr], to: Register) {
        let first = self.top as Register;
        let pieces = parts.iter().map(|part| match (&part.constant, &part.kind) {
            (Some(Constant::Text(text)), ExprKind::Literal) => Piece::Text(text.clone()),
            _ => {
                self.fresh_value(part);
                Piece::Value(part.ty.primitive())
            }
        });
        let pieces = pieces.collect();
        let recipe = self.compiler.code.recipes.len() as u32;
        self.compiler.code.recipes.push(pieces);
        self.emit(Op::Concatenate { to, parts: first, recipe });
    }

    fn length(&mut self, array: &Expr, to: Register) {
        let from = self.value(array);
        self.blame_null(array, None, |_| "Cannot read the array length".to_owned());
        self.emit(Op::Length(Two { to, from }));
    }

    fn clone_array(&mut self, array: &Expr, to: Register) {
        let from = self.value(array);
        let class = self.compiler.class_index(&array.ty);
        self.blame_null(array, None, |builder| {
            format!("Cannot invoke \"{}.clone()\"", builder.compiler.code.class(class).name)
        });
        self.emit(Op::CloneArray(Two { to, from }));
    }

    fn new_array(&mut self, array: &Expr, dimensions: &[Expr], to: Register) {
        let lengths = self.top as Register;
        for length in dimensions {
            self.fresh_value(length);
        }
        let class = self.compiler.class_index(&array.ty);
        self.span = array.span;
        self.blame(None, dimensions.first().filter(|_| dimensions.len() == 1));
        self.emit(Op::NewArray { to, lengths, dimensions: dimensions.len() as u16, class });
    }

    fn array_of(&mut self, expr: &Expr, elements: &[Expr], to: Register) {
        let [array, index] = [self.temporary(), self.temporary()];
        let class = self.compiler.class_index(&expr.ty);
        self.emit(Op::Constant(Literal { to: index, bits: elements.len() as u64 }));
        self.emit(Op::NewArray { to: array, lengths: index, dimensions: 1, class });
        let store = store_op(self.compiler.code.class(class).primitive);
        for (bits, element) in (0..).zip(elements) {
            let scope = self.open_scope();
            let value = self.value(element);
            self.emit(Op::Constant(Literal { to: index, bits }));
            self.emit(store(Element { value, array, index }));
            self.close_scope(scope);
        }
        self.copy(to, array);
    }
}

/// The value of a whole constant or of null, if an instruction can hold it.
pub(super) fn immediate(expr: &Expr) -> Option<i32> {
    match expr.constant {
        Some(Constant::Boolean(value)) => Some(value.into()),
        Some(Constant::Char(value)) => Some(value.into()),
        Some(Constant::Int(value)) => Some(value),
        Some(Constant::Long(value)) => value.try_into().ok(),
        _ if matches!(expr.kind, ExprKind::Null) => Some(0),
        _ => None,
    }
}

fn assigns_variables(expr: &Expr) -> bool {
    let mut assigns = false;
    Node::Expr(expr).each_expression(&mut |expr| {
        if let ExprKind::Assign { place, .. } | ExprKind::Update { place, .. } = &expr.kind {
            assigns |= matches!(place.kind, ExprKind::Local(_));
        }
    });
    assigns
}
