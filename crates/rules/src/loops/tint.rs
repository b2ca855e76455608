//! Picks out comments, strings and keywords, which is all that the five short methods need.

const KEYWORDS: [&str; 12] =
    ["public", "void", "int", "String", "for", "while", "if", "pub", "fn", "let", "mut", "in"];
const WORD_ENDS: [char; 3] = [' ', '(', ')'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Plain,
    Keyword,
    Literal,
    Comment,
}

/// Cuts a line of Java or Rust into pieces that join up to the line again.
pub fn tinted(code: &str) -> Vec<(Tint, String)> {
    if code.trim_start().starts_with("//") {
        return vec![(Tint::Comment, code.into())];
    }
    let mut pieces = Vec::new();
    for (index, stretch) in code.split('"').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            pieces.push((Tint::Literal, format!("\"{stretch}\"")));
            continue;
        }
        for piece in stretch.split_inclusive(WORD_ENDS) {
            let word = piece.trim_end_matches(WORD_ENDS);
            if KEYWORDS.contains(&word) {
                pieces.push((Tint::Keyword, word.into()));
                pieces.push((Tint::Plain, piece[word.len()..].into()));
            } else {
                pieces.push((Tint::Plain, piece.into()));
            }
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keyword_inside_a_string_or_a_name_is_not_one() {
        let code = r#"if (interval) say("for int")"#;
        let pieces = tinted(code);
        assert_eq!(pieces.iter().map(|(_, text)| text.as_str()).collect::<String>(), code);
        let marked: Vec<_> = pieces.into_iter().filter(|(tint, _)| *tint != Tint::Plain).collect();
        assert_eq!(marked, [(Tint::Keyword, "if".into()), (Tint::Literal, r#""for int""#.into())]);
    }
}
