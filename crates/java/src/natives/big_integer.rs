//! The arithmetic of `BigInteger`, whose `int[]` holds a sign and then words, lowest first.

use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;

use super::arguments::{give, unsupported};
use super::characters::digit;
use super::numbers::{bad_input, number_format, radix_or_ten, split_sign};
use crate::machine::native::{Call, Exception, Native, Outcome, Stop};

/// One operation cannot be paused, so its numbers are kept to a size that it can finish. This is
/// about 630,000 digits, which holds the factorial of 100,000.
const MOST_BITS: u64 = 1 << 21;
/// The same for the operations that go round once for each bit, in products of two words.
const MOST_WORK: u64 = 1 << 32;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "of(long)" => |call| store(call, call.long(0).into()),
        "parse(String,int)" => parse,
        "text(int[],int)" => |call| {
            let number = load(call, 0)?;
            charge(call, words(&number).pow(2));
            call.give_string(&number.to_str_radix(radix_or_ten(call.int(1))))
        },
        "compare(int[],int[])" => |call| give(load(call, 0)?.cmp(&load(call, 1)?) as i32),
        "add(int[],int[])" => |call| store(call, load(call, 0)? + load(call, 1)?),
        "subtract(int[],int[])" => |call| store(call, load(call, 0)? - load(call, 1)?),
        "and(int[],int[])" => |call| store(call, load(call, 0)? & load(call, 1)?),
        "or(int[],int[])" => |call| store(call, load(call, 0)? | load(call, 1)?),
        "xor(int[],int[])" => |call| store(call, load(call, 0)? ^ load(call, 1)?),
        "multiply(int[],int[])" => |call| {
            let first = load(call, 0)?;
            let second = load(call, 1)?;
            charge(call, words(&first) * words(&second));
            store(call, first * second)
        },
        "divide(int[],int[])" => |call| divide(call, |(quotient, _)| quotient),
        "remainder(int[],int[])" => |call| divide(call, |(_, remainder)| remainder),
        "gcd(int[],int[])" => gcd,
        "pow(int[],int)" => pow,
        "modPow(int[],int[],int[])" => mod_pow,
        "modInverse(int[],int[])" => mod_inverse,
        "sqrt(int[])" => |call| {
            let number = load(call, 0)?;
            undertake(call, 8 * words(&number).pow(2))?;
            store(call, number.magnitude().sqrt().into())
        },
        "shift(int[],long)" => shift,
        _ => return None,
    })
}

fn load(call: &Call, index: usize) -> Outcome<BigInt> {
    let (&sign, words) = call.ints(call.object(index)?).split_first().unwrap_or((&0, &[]));
    Ok(BigInt::from_slice(if (sign as i32) < 0 { Sign::Minus } else { Sign::Plus }, words))
}

fn store(call: &mut Call, number: BigInt) -> Outcome {
    require_size(number.bits())?;
    let mut bits = vec![number.sign().cmp(&Sign::NoSign) as u32];
    bits.extend(number.iter_u32_digits());
    call.charge(30 + bits.len());
    call.give_ints(&bits)
}

fn require_size(bits: u64) -> Outcome<()> {
    if bits > MOST_BITS { Err(unsupported("A number of over 630,000 digits")) } else { Ok(()) }
}

fn words(number: &BigInt) -> u64 {
    number.bits() / 32 + 1
}

fn charge(call: &mut Call, work: u64) {
    call.charge((work / 4).try_into().unwrap_or(usize::MAX));
}

fn undertake(call: &mut Call, work: u64) -> Outcome<()> {
    if work > MOST_WORK {
        return Err(unsupported("One operation on a BigInteger that takes over 4 billion steps"));
    }
    charge(call, work);
    Ok(())
}

fn parse(call: &mut Call) -> Outcome {
    let text = call.string(0)?;
    let radix = call.int(1) as u32;
    let (negative, digits) = split_sign(&text);
    if !(2..=36).contains(&radix) {
        return Err(number_format("Radix out of range"));
    } else if digits.contains(['-', '+']) {
        return Err(number_format("Illegal embedded sign character"));
    } else if digits.is_empty() {
        return Err(number_format("Zero length BigInteger"));
    }
    let digits: Vec<char> = digits.trim_start_matches('0').chars().collect();
    require_size(digits.len() as u64 * u64::from(radix.ilog2()))?;
    let mut values = Vec::new();
    // Java's message quotes only as many digits as fit an int.
    for group in digits.rchunks(i32::MAX.ilog(radix as i32) as usize).rev() {
        for &c in group {
            let value =
                digit(c, radix).ok_or_else(|| bad_input(&String::from_iter(group), radix))?;
            values.push(value as u8);
        }
    }
    let size = BigInt::from(BigUint::from_radix_be(&values, radix).unwrap_or_default());
    charge(call, words(&size).pow(2));
    store(call, if negative { -size } else { size })
}

fn divide(call: &mut Call, choose: fn((BigInt, BigInt)) -> BigInt) -> Outcome {
    let dividend = load(call, 0)?;
    let divisor = load(call, 1)?;
    if divisor == BigInt::ZERO {
        return Err(Stop::throw(Exception::Arithmetic, "BigInteger divide by zero"));
    }
    charge(call, words(&dividend) * words(&divisor));
    store(call, choose(dividend.div_rem(&divisor)))
}

fn gcd(call: &mut Call) -> Outcome {
    let first = load(call, 0)?;
    let second = load(call, 1)?;
    undertake(call, 32 * words(&first).max(words(&second)).pow(2))?;
    store(call, first.gcd(&second))
}

fn pow(call: &mut Call) -> Outcome {
    let base = load(call, 0)?;
    let exponent = call.int(1).unsigned_abs();
    require_size(base.bits().saturating_sub(1) * u64::from(exponent))?;
    let power = base.pow(exponent);
    charge(call, words(&power).pow(2));
    store(call, power)
}

/// The exponent is not negative, and the modulus is positive.
fn mod_pow(call: &mut Call) -> Outcome {
    let base = load(call, 0)?;
    let exponent = load(call, 1)?;
    let modulus = load(call, 2)?;
    undertake(call, exponent.bits() * words(&modulus).pow(2))?;
    store(call, base.modpow(&exponent, &modulus))
}

/// The modulus is positive.
fn mod_inverse(call: &mut Call) -> Outcome {
    let number = load(call, 0)?;
    let modulus = load(call, 1)?;
    undertake(call, modulus.bits() * words(&modulus).pow(2))?;
    let inverse = number.modinv(&modulus);
    store(call, inverse.ok_or(Stop::throw(Exception::Arithmetic, "BigInteger not invertible."))?)
}

fn shift(call: &mut Call) -> Outcome {
    let number = load(call, 0)?;
    let distance = call.long(1);
    if distance < 0 || number == BigInt::ZERO {
        return store(call, number >> distance.unsigned_abs());
    }
    require_size(distance.unsigned_abs())?;
    store(call, number << distance.unsigned_abs())
}
