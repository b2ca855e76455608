//! The primitive types, and arithmetic on constants.

use super::typed::{Constant, Operator, UnaryOperator};
use super::types::Primitive::{self, *};
use crate::instruction_set::decimal::{double_text, float_text};

impl Primitive {
    pub(super) const ALL: [Primitive; 8] = [Boolean, Byte, Short, Char, Int, Long, Float, Double];

    pub(crate) fn wrapper(self) -> &'static str {
        match self {
            Boolean => "java.lang.Boolean",
            Byte => "java.lang.Byte",
            Short => "java.lang.Short",
            Char => "java.lang.Character",
            Int => "java.lang.Integer",
            Long => "java.lang.Long",
            Float => "java.lang.Float",
            Double => "java.lang.Double",
        }
    }

    pub(crate) fn is_numeric(self) -> bool {
        self != Boolean
    }

    pub(crate) fn is_integral(self) -> bool {
        !matches!(self, Boolean | Float | Double)
    }

    pub(super) fn widens_to(self, wider: Primitive) -> bool {
        let next = match self {
            Byte => Some(Short),
            Short | Char => Some(Int),
            Int => Some(Long),
            Long => Some(Float),
            Float => Some(Double),
            Boolean | Double => None,
        };
        self == wider || next.is_some_and(|next| next.widens_to(wider))
    }

    /// The type in which arithmetic on two numbers is done.
    pub(super) fn promoted_with(self, other: Primitive) -> Primitive {
        [Double, Float, Long].into_iter().find(|&wide| self == wide || other == wide).unwrap_or(Int)
    }
}

impl Constant {
    pub(super) fn converted(&self, to: Primitive) -> Option<Constant> {
        let (int, long, float, double) = match *self {
            Constant::Char(unit) => (unit.into(), unit.into(), unit.into(), unit.into()),
            Constant::Int(int) => (int, int.into(), int as f32, int.into()),
            Constant::Long(long) => (long as i32, long, long as f32, long as f64),
            Constant::Float(float) => (float as i32, float as i64, float, float.into()),
            Constant::Double(double) => (double as i32, double as i64, double as f32, double),
            Constant::Boolean(_) | Constant::Text(_) => return None,
        };
        Some(match to {
            Boolean => return None,
            Byte => Constant::Int((int as i8).into()),
            Short => Constant::Int((int as i16).into()),
            Char => Constant::Char(int as u16),
            Int => Constant::Int(int),
            Long => Constant::Long(long),
            Float => Constant::Float(float),
            Double => Constant::Double(double),
        })
    }

    /// What it adds to a string.
    pub(super) fn text(&self) -> Vec<u16> {
        let text = match self {
            Constant::Text(units) => return units.to_vec(),
            Constant::Char(unit) => return vec![*unit],
            Constant::Boolean(value) => value.to_string(),
            Constant::Int(value) => value.to_string(),
            Constant::Long(value) => value.to_string(),
            Constant::Float(value) => float_text(*value),
            Constant::Double(value) => double_text(*value),
        };
        text.encode_utf16().collect()
    }

    pub(super) fn unary(&self, operator: UnaryOperator) -> Option<Constant> {
        Some(match (operator, self) {
            (UnaryOperator::Not, Constant::Boolean(value)) => Constant::Boolean(!value),
            (UnaryOperator::Complement, Constant::Int(value)) => Constant::Int(!value),
            (UnaryOperator::Complement, Constant::Long(value)) => Constant::Long(!value),
            (UnaryOperator::Minus, Constant::Int(value)) => Constant::Int(value.wrapping_neg()),
            (UnaryOperator::Minus, Constant::Long(value)) => Constant::Long(value.wrapping_neg()),
            (UnaryOperator::Minus, Constant::Float(value)) => Constant::Float(-value),
            (UnaryOperator::Minus, Constant::Double(value)) => Constant::Double(-value),
            _ => return None,
        })
    }

    /// The operands have been promoted. Dividing a whole number by zero gives no constant.
    pub(super) fn binary(&self, operator: Operator, right: &Constant) -> Option<Constant> {
        match (self, right) {
            (&Constant::Int(left), &Constant::Int(right)) => {
                let (left, right) = match operator {
                    Operator::ShiftLeft | Operator::ShiftRight => (left.into(), right & 31),
                    Operator::ShiftRightUnsigned => ((left as u32).into(), right & 31),
                    _ => (left.into(), right),
                };
                let result = whole(operator, left, right.into())?;
                result.converted(Int).or(Some(result))
            }
            (&Constant::Long(left), &Constant::Int(distance)) => {
                whole(operator, left, distance.into())
            }
            (&Constant::Long(left), &Constant::Long(right)) => whole(operator, left, right),
            // A double has enough digits that rounding twice gives what a float's arithmetic does.
            (&Constant::Float(left), &Constant::Float(right)) => {
                let result = fractional(operator, left.into(), right.into())?;
                result.converted(Float).or(Some(result))
            }
            (&Constant::Double(left), &Constant::Double(right)) => {
                fractional(operator, left, right)
            }
            (&Constant::Boolean(left), &Constant::Boolean(right)) => match operator {
                Operator::And | Operator::BitAnd => Some(Constant::Boolean(left && right)),
                Operator::Or | Operator::BitOr => Some(Constant::Boolean(left || right)),
                Operator::BitXor => Some(Constant::Boolean(left != right)),
                _ => compare(operator, left, right),
            },
            (Constant::Text(left), Constant::Text(right)) => compare(operator, left, right),
            _ => None,
        }
    }
}

fn whole(operator: Operator, left: i64, right: i64) -> Option<Constant> {
    Some(Constant::Long(match operator {
        Operator::Divide | Operator::Remainder if right == 0 => return None,
        Operator::Add => left.wrapping_add(right),
        Operator::Subtract => left.wrapping_sub(right),
        Operator::Multiply => left.wrapping_mul(right),
        Operator::Divide => left.wrapping_div(right),
        Operator::Remainder => left.wrapping_rem(right),
        Operator::ShiftLeft => left.wrapping_shl(right as u32),
        Operator::ShiftRight => left.wrapping_shr(right as u32),
        Operator::ShiftRightUnsigned => (left as u64).wrapping_shr(right as u32) as i64,
        Operator::BitAnd => left & right,
        Operator::BitOr => left | right,
        Operator::BitXor => left ^ right,
        _ => return compare(operator, left, right),
    }))
}

fn fractional(operator: Operator, left: f64, right: f64) -> Option<Constant> {
    Some(Constant::Double(match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide => left / right,
        Operator::Remainder => left % right,
        _ => return compare(operator, left, right),
    }))
}

fn compare<T: PartialOrd>(operator: Operator, left: T, right: T) -> Option<Constant> {
    Some(Constant::Boolean(match operator {
        Operator::Equal => left == right,
        Operator::NotEqual => left != right,
        Operator::Less => left < right,
        Operator::LessOrEqual => left <= right,
        Operator::Greater => left > right,
        Operator::GreaterOrEqual => left >= right,
        _ => return None,
    }))
}
