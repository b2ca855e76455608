//! What the compiler writes and the machine runs. It knows neither of them.

pub(crate) mod classes;
pub(crate) mod code;
pub(crate) mod decimal;
pub(crate) mod entries;
pub(crate) mod exception;
pub(crate) mod mirror;
pub(crate) mod op;
pub(crate) mod test_runner;
pub(crate) mod values;
