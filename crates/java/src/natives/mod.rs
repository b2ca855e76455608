//! The library's `native` methods.

mod arguments;
mod arrays;
mod big_integer;
mod characters;
mod disk;
mod host;
mod math;
mod numbers;
mod regex;
mod rounding;
mod scanning;
mod strings;

use super::machine::native::Native;

/// The native of a signature such as `java.lang.String.indexOf(String,int)`.
pub(crate) fn find(signature: &str) -> Option<Native> {
    let (class, method) = signature.strip_prefix("java.")?.rsplit_once('.')?;
    match class {
        "lang.String" | "lang.TextBuffer" | "internal.Utf8" => strings::find(method),
        "lang.Character" => characters::find(method),
        "lang.Integer" | "lang.Long" => numbers::find_whole(method),
        "lang.Float" | "lang.Double" => numbers::find_real(method),
        "lang.Math" | "util.Random" => math::find(method),
        "lang.System" | "internal.Host" => host::find(method),
        "internal.NativeArrays" => arrays::find(method),
        "internal.Disk" => disk::find(method),
        "internal.Decimals" => rounding::find(method),
        "internal.Search" => regex::find(method),
        "math.Words" => big_integer::find(method),
        _ => scanning::find(class, method),
    }
}
