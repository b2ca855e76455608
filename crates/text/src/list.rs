//! Lists as links spell them.

/// The items of a list such as `less-than.no-update`. Commas and spaces separate them too.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == '.' || c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}
