//! How types relate: subtypes, conversions, members and inference.

mod common;
mod conversions;
mod inference;
mod lookup;
mod mismatches;
mod signatures;
mod subtypes;

pub(super) use conversions::{Boxing, fits_in};
pub(super) use inference::Unknowns;
pub(super) use signatures::{Candidate, Signature};
