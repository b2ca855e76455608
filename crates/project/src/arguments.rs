//! The arguments for `main`, read as a terminal would.

use crate::{Project, code::straightened};

impl Project {
    /// Spaces part them, except between quotes. An apostrophe inside a word is only that.
    pub fn argument_list(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        let mut current = None::<String>;
        let mut open_quote = None;
        let mut letters = self.arguments.chars();
        while let Some(letter) = letters.next() {
            let rest = letters.as_str();
            let mark = straightened(letter);
            let is_closed_later = || rest.chars().any(|later| straightened(later) == mark);
            if letter == '\\' && rest.starts_with('"') {
                current.get_or_insert_default().extend(letters.next());
            } else if open_quote == Some(mark) {
                open_quote = None;
            } else if open_quote.is_some() {
                current.get_or_insert_default().push(letter);
            } else if mark == '"' || (mark == '\'' && current.is_none() && is_closed_later()) {
                open_quote = Some(mark);
                current.get_or_insert_default();
            } else if letter.is_whitespace() {
                arguments.extend(current.take());
            } else {
                current.get_or_insert_default().push(letter);
            }
        }
        arguments.extend(current);
        arguments
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_an_argument_whole() {
        let cases: [(&str, &[&str]); 8] = [
            (r#""a b" c"#, &["a b", "c"]),
            ("“a b”\u{a0} c ", &["a b", "c"]),
            ("'a b' it's", &["a b", "it's"]),
            (r#"name="A B" """#, &["name=A B", ""]),
            (r#"\"a C:\dir"#, &["\"a", r"C:\dir"]),
            (r#""it's open"#, &["it's open"]),
            ("'tis", &["'tis"]),
            ("  ", &[]),
        ];
        for (typed, expected) in cases {
            let project = Project { arguments: typed.into(), ..Project::default() };
            assert_eq!(project.argument_list(), expected, "{typed}");
        }
    }
}
