//! The real source of the five functions, for the page to show.

use text::Keyword;

use super::Loop;

const METHODS: &str = include_str!("methods.rs");

/// One function with its doc comment.
pub fn rust_source(method: Loop) -> String {
    let opening = format!("\npub fn {}(", method.keyword());
    // A checkout on Windows may have turned the line ends into CRLF.
    let source = METHODS.replace('\r', "");
    source.split("\n\n").find(|item| item.contains(&opening)).unwrap_or_default().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_function_is_cut_out_whole() {
        for &method in Loop::CHOICES {
            let source = rust_source(method);
            assert!(source.starts_with("/// ") && source.ends_with("\n}"), "{source}");
            assert_eq!(source.contains("    while "), method.is_while());
        }
    }
}
