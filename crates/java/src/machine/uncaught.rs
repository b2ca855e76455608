//! An exception that ended a run, and one plain sentence about it.

use super::Machine;
use super::native::{Call, Ref, to_utf8};
use crate::instruction_set::code::Code;
use crate::instruction_set::op::Op;
use crate::source::Span;

/// An exception that ended a run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Uncaught {
    /// The full name of its class.
    pub class: String,
    /// The message that it was made with.
    pub message: Option<String>,
    /// Where the student's code was when it was made.
    pub span: Option<Span>,
    /// The step that made it.
    pub step: u64,
    /// One plain sentence: "`i` is 5, but `cards` has places 0 to 4."
    pub explanation: Option<String>,
}

impl Machine<'_> {
    pub(crate) fn describe_uncaught(&mut self, thrown: Ref) -> Uncaught {
        describe_with_cause(&self.as_native(0), thrown)
    }
}

pub(super) fn describe_with_cause(call: &Call, thrown: Ref) -> Uncaught {
    let uncaught = describe(call, thrown);
    let cause = call.field(thrown, "cause").reference();
    if uncaught.class != "java.lang.ExceptionInInitializerError" || cause.is_null() {
        return uncaught;
    }
    Uncaught { class: uncaught.class, message: uncaught.message, ..describe(call, cause) }
}

fn describe(call: &Call, thrown: Ref) -> Uncaught {
    let class = call.class_of(thrown);
    let message = call.field(thrown, "message").reference();
    let message = (!message.is_null()).then(|| to_utf8(call.text_of(message)));
    let trace = call.read_trace(call.field(thrown, "trace").reference());
    let address = trace.addresses.first().copied();
    let text = message.as_deref().unwrap_or_default();
    Uncaught {
        class: class.name.clone(),
        span: address.map(|address| call.code.spans[address as usize]),
        step: trace.step,
        explanation: address.and_then(|address| explain(call.code, address, &class.name, text)),
        message,
    }
}

fn explain(code: &Code, address: u32, class: &str, message: &str) -> Option<String> {
    match class {
        "java.lang.StackOverflowError" => {
            let method = &code.function_at(address).name.as_ref()?.method;
            return Some(format!("Calls kept being made from `{method}`, and none returned."));
        }
        "java.lang.OutOfMemoryError" => {
            return Some("The program needed more than 256 MB at once.".to_owned());
        }
        _ => {}
    }
    // What the student's own `throw new` made has no blame, and speaks for itself.
    let blame = code.blames.get(&address)?;
    let [subject, operand] = [blame.subject, blame.operand]
        .map(|span| Some(format!("`{}`", code.sources.quotable(span?)?)));
    let is_literal = |quoted: &String| quoted.trim_matches('`').parse::<i64>().is_ok();
    let operand = operand.filter(|quoted| !is_literal(quoted));
    let is_direct = matches!(code.ops[address as usize], Op::NonNull(_));
    Some(match class.rsplit('.').next()? {
        "ArrayIndexOutOfBoundsException"
        | "StringIndexOutOfBoundsException"
        | "IndexOutOfBoundsException" => out_of_bounds(&subject?, operand, message)?,
        "NullPointerException" if is_direct || blame.null_message.as_deref() == Some(message) => {
            format!("{} is null, so there is no object there to use.", subject?)
        }
        "NullPointerException" => null_in_library(code, address),
        "ClassCastException" if message.contains("to class java.lang.Comparable ") => {
            let class = message.split(' ').nth(1)?.rsplit(['.', '$']).next()?;
            format!(
                "`{class}` has no order, because it is not `Comparable`. Add `implements \
                 Comparable<{class}>` to it, with a method `public int compareTo({class} other)`."
            )
        }
        "ArithmeticException" if message == "/ by zero" => match operand {
            Some(divisor) => format!("{divisor} is 0, and a whole number cannot be divided by 0."),
            None => "A whole number cannot be divided by 0.".to_owned(),
        },
        "NegativeArraySizeException" => {
            let length = operand.unwrap_or_else(|| "The length".to_owned());
            format!("{length} is {message}, but an array cannot be shorter than 0.")
        }
        "ClassCastException" => {
            let (from, to) =
                message.strip_prefix("class ")?.split_once(" cannot be cast to class ")?;
            let [from, to] =
                [from, to.split(' ').next()?].map(|name| name.rsplit(['.', '$']).next());
            format!("An object of class `{}` was used where `{}` is needed.", from?, to?)
        }
        "NumberFormatException" => {
            let text = message.strip_prefix("For input string: ")?;
            format!("The text {text} is not a number of the kind that was asked for.")
        }
        "InputMismatchException" => {
            format!(
                "The next word of the input is not of the kind that {} was asked for.",
                subject?
            )
        }
        "NoSuchElementException" => format!("{} has nothing more to give.", subject?),
        "ConcurrentModificationException" => {
            "A collection was added to or removed from while a loop went through it.".to_owned()
        }
        _ => return None,
    })
}

/// For a null that the library met in the call at this address of the student's code.
pub(super) fn null_in_library(code: &Code, address: u32) -> String {
    match code.sources.quotable(code.spans[address as usize]) {
        Some(called) if !called.is_empty() => {
            format!("`{called}` met a null, in its arguments or among the elements that it uses.")
        }
        _ => "The library met a null in what it was given.".to_owned(),
    }
}

fn out_of_bounds(subject: &str, index: Option<String>, message: &str) -> Option<String> {
    let words = message.split(|unit: char| !unit.is_ascii_digit() && unit != '-');
    let numbers: Vec<i64> = words.filter_map(|word| word.parse().ok()).collect();
    let places = |length| match length {
        0 => format!("{subject} is empty"),
        1 => format!("{subject} has only place 0"),
        _ => format!("{subject} has places 0 to {}", length - 1),
    };
    Some(match (&numbers[..], index) {
        (&[at, length], Some(index)) if message.starts_with("Index") => {
            format!("{index} is {at}, but {}.", places(length))
        }
        (&[at, length], None) if message.starts_with("Index") => {
            format!("There is no place {at}: {}.", places(length))
        }
        (&[from, to, length], _)
            if message.starts_with("Range") || message.starts_with("begin") =>
        {
            format!("There is no stretch from {from} up to {to}: {}.", places(length))
        }
        _ => return None,
    })
}
