//! Reading what people type, and writing figures for them to read.

pub mod csv;
mod decimals;
mod figures;
mod keyword;
mod language;
mod lines;
mod list;
mod number;
mod table;
mod wording;

pub use decimals::{decimal, fixed, percent, rare_percent, signed, unrounded};
pub use figures::{counted, grouped};
pub use keyword::Keyword;
pub use language::Language;
pub use lines::{Block, Lines};
pub use list::items;
pub use number::whole_number;
pub use table::TextTable;
pub use wording::InputError;
pub use wording::{cut_short, listed, quoted};
