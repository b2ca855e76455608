//! A student's files as text, before any compiler has seen them.

pub mod code;
pub mod decoding;
