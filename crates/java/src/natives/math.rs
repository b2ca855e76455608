//! The functions of `Math`.
//!
//! Java allows most of them an error in the last bit, which shows when a result is printed. On
//! x86-64, the JDK rounds the commonest ones all but correctly, as `pxfm` does always, and takes
//! the others from fdlibm, as `libm` does.

use std::f64::consts::LN_2;

use super::arguments::give;
use crate::machine::native::{Call, Native, Outcome};

/// The work of one of these functions, in the machine's units.
const COST: usize = 15;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "sqrt(double)" => |call| give(call.double(0).sqrt()),
        "floor(double)" => |call| give(call.double(0).floor()),
        "ceil(double)" => |call| give(call.double(0).ceil()),
        "rint(double)" => |call| give(call.double(0).round_ties_even()),
        "nextUp(double)" => |call| give(call.double(0).next_up()),
        "nextUp(float)" => |call| give(call.argument(0).float().next_up()),
        "copySign(double,double)" => |call| give(call.double(0).copysign(call.double(1))),

        "sin(double)" => |call| unary(call, pxfm::f_sin),
        "cos(double)" => |call| unary(call, pxfm::f_cos),
        "tan(double)" => |call| unary(call, pxfm::f_tan),
        "tanh(double)" => |call| unary(call, pxfm::f_tanh),
        "exp(double)" => |call| unary(call, pxfm::f_exp),
        "log(double)" => |call| unary(call, pxfm::f_log),
        "log10(double)" => |call| unary(call, pxfm::f_log10),
        "pow(double,double)" => |call| binary(call, pow),

        "asin(double)" => |call| unary(call, libm::asin),
        "acos(double)" => |call| unary(call, libm::acos),
        "atan(double)" => |call| unary(call, libm::atan),
        "sinh(double)" => |call| unary(call, libm::sinh),
        "cosh(double)" => |call| unary(call, cosh),
        "cbrt(double)" => |call| unary(call, libm::cbrt),
        "expm1(double)" => |call| unary(call, libm::expm1),
        "log1p(double)" => |call| unary(call, libm::log1p),
        "strictLog(double)" => |call| unary(call, libm::log),
        "atan2(double,double)" => |call| binary(call, libm::atan2),
        "hypot(double,double)" => |call| binary(call, libm::hypot),
        "IEEEremainder(double,double)" => |call| binary(call, libm::remainder),
        _ => return None,
    })
}

fn unary(call: &mut Call, function: fn(f64) -> f64) -> Outcome {
    call.charge(COST);
    give(function(call.double(0)))
}

fn binary(call: &mut Call, function: fn(f64, f64) -> f64) -> Outcome {
    call.charge(COST);
    give(function(call.double(0), call.double(1)))
}

fn pow(base: f64, exponent: f64) -> f64 {
    if exponent == 2.0 {
        base * base
    } else if base.abs() == 1.0 && !exponent.is_finite() {
        // Here Java parts from C, which gives 1.
        f64::NAN
    } else {
        pxfm::f_pow(base, exponent)
    }
}

/// Java turns to the definition at half the size at which `libm` does.
fn cosh(value: f64) -> f64 {
    if !(LN_2 / 2.0..LN_2).contains(&value.abs()) {
        return libm::cosh(value);
    }
    let grown = libm::exp(value.abs());
    (grown + 1.0 / grown) / 2.0
}
