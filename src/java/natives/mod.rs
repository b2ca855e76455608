//! The library's `native` methods.

use super::machine::native::Native;

/// The native of a signature such as `java.lang.String.indexOf(String,int)`.
pub(crate) fn find(_signature: &str) -> Option<Native> {
    None
}
