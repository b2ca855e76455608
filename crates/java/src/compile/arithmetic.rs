//! Operators and conversions on primitives.

use super::builder::Builder;
use super::expressions::immediate;
use crate::check::typed::{Expr, Operator, UnaryOperator};
use crate::check::types::Primitive::{self, Byte, Char, Double, Float, Int, Long, Short};
use crate::instruction_set::op::{Immediate, Literal, Op, Register, Three, Two};

const FLOAT_SIGN: i32 = i32::MIN;

impl Builder<'_, '_> {
    pub(super) fn unary(&mut self, operator: UnaryOperator, operand: &Expr, to: Register) {
        let left = self.value(operand);
        let with = |right| Immediate { to, left, right };
        let op = match (operator, operand.ty.primitive()) {
            (UnaryOperator::Plus, _) => Op::Move(Two { to, from: left }),
            (UnaryOperator::Not, _) => Op::XorIntImmediate(with(1)),
            (UnaryOperator::Minus, Some(Double)) => Op::NegateDouble(Two { to, from: left }),
            (UnaryOperator::Minus, Some(Float)) => Op::XorIntImmediate(with(FLOAT_SIGN)),
            (UnaryOperator::Minus, Some(Long)) => Op::MultiplyLongImmediate(with(-1)),
            (UnaryOperator::Minus, _) => Op::MultiplyIntImmediate(with(-1)),
            (UnaryOperator::Complement, Some(Long)) => {
                let right = self.temporary();
                self.emit(Op::Constant(Literal { to: right, bits: u64::MAX }));
                Op::Xor(Three { to, left, right })
            }
            (UnaryOperator::Complement, _) => Op::XorIntImmediate(with(-1)),
        };
        self.emit(op);
    }

    pub(super) fn binary(&mut self, operator: Operator, operands: [&Expr; 2], to: Register) {
        let span = self.span;
        let kind = operands[0].ty.primitive().unwrap_or(Int);
        let commutes = matches!(operator, Operator::Add | Operator::Multiply);
        let [first, second] = operands;
        for (variable, constant) in
            [(first, second), (second, first)].into_iter().take(1 + usize::from(commutes))
        {
            if let Some(right) = immediate(constant)
                && let Some((op, right)) = immediate_op(operator, kind, right)
            {
                let left = self.value(variable);
                self.note_constant(constant);
                return self.emit(op(Immediate { to, left, right }));
            }
        }
        let [left, right] = self.operands(operands);
        self.span = span;
        if matches!(operator, Operator::Divide | Operator::Remainder) {
            self.blame(Some(first), Some(second));
        }
        self.emit(register_op(operator, kind)(Three { to, left, right }));
    }

    pub(super) fn convert(&mut self, operand: &Expr, target: Primitive, to: Register) {
        let steps = conversion(operand.ty.primitive().unwrap_or(Int), target);
        if steps.is_empty() {
            return self.value_into(operand, to);
        }
        let mut from = self.value(operand);
        for op in steps {
            self.emit(op(Two { to, from }));
            from = to;
        }
    }
}

/// Whether a conversion leaves a register as it is.
pub(super) fn is_free_conversion(source: Primitive, target: Primitive) -> bool {
    conversion(source, target).is_empty()
}

/// A `float` or an `int` loses nothing as a `double`, so some conversions go by way of one.
fn conversion(source: Primitive, target: Primitive) -> Vec<fn(Two) -> Op> {
    let (op, reached): (fn(Two) -> Op, _) = match (source, target) {
        _ if source == target => return Vec::new(),
        (Float, _) => (Op::FloatToDouble, Double),
        (Double, Float) => (Op::DoubleToFloat, Float),
        (Double, Long) => (Op::DoubleToLong, Long),
        (Double, _) => (Op::DoubleToInt, Int),
        (Long, Float) => (Op::LongToFloat, Float),
        (Long, Double) => (Op::LongToDouble, Double),
        (Long, _) => (Op::LongToInt, Int),
        (_, Float | Double) => (Op::IntToDouble, Double),
        (_, Long) => (Op::IntToLong, Long),
        (_, Byte) => (Op::IntToByte, Byte),
        (_, Short) => (Op::IntToShort, Short),
        (_, Char) => (Op::IntToChar, Char),
        _ => return Vec::new(),
    };
    [vec![op], conversion(reached, target)].concat()
}

type ImmediateOp = (fn(Immediate) -> Op, i32);

fn immediate_op(operator: Operator, kind: Primitive, right: i32) -> Option<ImmediateOp> {
    let op = match (operator, kind) {
        (Operator::Subtract, _) => return immediate_op(Operator::Add, kind, right.checked_neg()?),
        (Operator::Divide | Operator::Remainder, _) if right <= 0 => return None,
        (Operator::Add, Int) => Op::AddIntImmediate,
        (Operator::Multiply, Int) => Op::MultiplyIntImmediate,
        (Operator::Divide, Int) => Op::DivideIntImmediate,
        (Operator::Remainder, Int) => Op::RemainderIntImmediate,
        (Operator::ShiftLeft, Int) => Op::ShiftLeftIntImmediate,
        (Operator::ShiftRight, Int) => Op::ShiftRightIntImmediate,
        (Operator::ShiftRightUnsigned, Int) => Op::ShiftRightUnsignedIntImmediate,
        (Operator::BitAnd, Int) => Op::AndIntImmediate,
        (Operator::BitXor, Int) => Op::XorIntImmediate,
        (Operator::Add, Long) => Op::AddLongImmediate,
        (Operator::Multiply, Long) => Op::MultiplyLongImmediate,
        (Operator::Divide, Long) => Op::DivideLongImmediate,
        (Operator::Remainder, Long) => Op::RemainderLongImmediate,
        _ => return None,
    };
    Some((op, right))
}

fn register_op(operator: Operator, kind: Primitive) -> fn(Three) -> Op {
    match (operator, kind) {
        (Operator::Add, Long) => Op::AddLong,
        (Operator::Add, Float) => Op::AddFloat,
        (Operator::Add, Double) => Op::AddDouble,
        (Operator::Add, _) => Op::AddInt,
        (Operator::Subtract, Long) => Op::SubtractLong,
        (Operator::Subtract, Float) => Op::SubtractFloat,
        (Operator::Subtract, Double) => Op::SubtractDouble,
        (Operator::Subtract, _) => Op::SubtractInt,
        (Operator::Multiply, Long) => Op::MultiplyLong,
        (Operator::Multiply, Float) => Op::MultiplyFloat,
        (Operator::Multiply, Double) => Op::MultiplyDouble,
        (Operator::Multiply, _) => Op::MultiplyInt,
        (Operator::Divide, Long) => Op::DivideLong,
        (Operator::Divide, Float) => Op::DivideFloat,
        (Operator::Divide, Double) => Op::DivideDouble,
        (Operator::Divide, _) => Op::DivideInt,
        (Operator::Remainder, Long) => Op::RemainderLong,
        (Operator::Remainder, Float) => Op::RemainderFloat,
        (Operator::Remainder, Double) => Op::RemainderDouble,
        (Operator::Remainder, _) => Op::RemainderInt,
        (Operator::ShiftLeft, Long) => Op::ShiftLeftLong,
        (Operator::ShiftLeft, _) => Op::ShiftLeftInt,
        (Operator::ShiftRight, Long) => Op::ShiftRightLong,
        (Operator::ShiftRight, _) => Op::ShiftRightInt,
        (Operator::ShiftRightUnsigned, Long) => Op::ShiftRightUnsignedLong,
        (Operator::ShiftRightUnsigned, _) => Op::ShiftRightUnsignedInt,
        (Operator::BitAnd, _) => Op::And,
        (Operator::BitOr, _) => Op::Or,
        _ => Op::Xor,
    }
}
