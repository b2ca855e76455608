//! A student's files: reading them from bytes and zips, and changing them.
//!
//! It looks at Java only as text, and knows no compiler and no assignment.

pub mod archive;
mod arguments;
pub mod chosen_files;
pub mod code;
pub mod decoding;
mod editing;
pub mod examples;
pub mod files;
pub mod formatting;
pub mod layout;
pub mod mending;
mod project;
pub mod renaming;

pub use project::{File, Project, is_same_text};
