//! Reading what people type, and writing figures for them to read.

#[cfg(any(feature = "web", feature = "check"))]
pub(crate) mod csv;
#[cfg(feature = "web")]
mod decimals;
mod figures;
mod keyword;
#[cfg(feature = "web")]
mod language;
#[cfg(feature = "web")]
mod lines;
#[cfg(feature = "web")]
mod list;
mod number;
#[cfg(feature = "web")]
mod table;
mod wording;

#[cfg(feature = "web")]
pub(crate) use decimals::{decimal, fixed, percent, rare_percent, signed, unrounded};
pub(crate) use figures::{counted, grouped};
pub(crate) use keyword::Keyword;
#[cfg(feature = "web")]
pub(crate) use language::Language;
#[cfg(feature = "web")]
pub(crate) use lines::{Block, Lines};
#[cfg(feature = "web")]
pub(crate) use list::items;
pub(crate) use number::whole_number;
#[cfg(feature = "web")]
pub(crate) use table::TextTable;
pub use wording::InputError;
pub(crate) use wording::{cut_short, listed, quoted};
