//! Undoes what slides, PDFs and web pages do to code that is copied from them.

use text::listed;

use crate::code::{characters, straightened};

#[derive(Debug, PartialEq, Eq)]
pub struct Mending {
    /// Names what is wrong, and why.
    pub cause: String,
    pub text: String,
}

/// None if the text shows no sign of such a copy.
pub fn mending(pasted: &str) -> Option<Mending> {
    let unnumbered = without_line_numbers(pasted);
    let mut causes = Vec::from_iter(unnumbered.as_ref().map(|_| "line numbers"));
    let mut text = String::new();
    for (letter, is_code) in characters(unnumbered.as_deref().unwrap_or(pasted)) {
        match stand_in(letter).filter(|_| is_code) {
            Some((plain, cause)) => {
                text.extend(plain);
                if !causes.contains(&cause) {
                    causes.push(cause);
                }
            }
            None => text.push(letter),
        }
    }
    let cause = format!(
        "This code has {}, as code copied from a slide or a PDF does.",
        listed(&causes, "and")
    );
    (!causes.is_empty()).then_some(Mending { cause, text })
}

fn stand_in(letter: char) -> Option<(Option<char>, &'static str)> {
    Some(match letter {
        _ if straightened(letter) != letter => (Some(straightened(letter)), "curly quotes"),
        '–' | '—' | '−' => (Some('-'), "dashes for minus signs"),
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{ad}' => (None, "invisible characters"),
        _ if letter.is_whitespace() && !letter.is_ascii() => (Some(' '), "non-breaking spaces"),
        _ => return None,
    })
}

/// None unless most lines open with numbers that count up.
fn without_line_numbers(text: &str) -> Option<String> {
    let mut lines = Vec::new();
    let mut previous = None;
    let mut count = 0;
    for line in text.split('\n') {
        let start = line.trim_start();
        let rest = start.trim_start_matches(|letter: char| letter.is_ascii_digit());
        match start[..start.len() - rest.len()].parse::<u32>() {
            Ok(number)
                if previous.is_none_or(|previous: u32| {
                    (1..=3).contains(&number.saturating_sub(previous))
                }) =>
            {
                let rest = rest.strip_prefix(['.', ':', ')', '|']).unwrap_or(rest);
                lines.push(rest.strip_prefix(char::is_whitespace).unwrap_or(rest));
                previous = Some(number);
                count += 1;
            }
            _ => lines.push(line),
        }
    }
    let written = text.lines().filter(|line| !line.trim().is_empty()).count();
    (count >= 3 && count * 5 >= written * 4).then(|| lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slides_marks_are_mended_in_code_alone() {
        let mended = mending("f(“it’s – ok”,\u{a0}‘a’, 3 – 1); // “so”").unwrap();
        assert_eq!(mended.text, "f(\"it’s – ok\", 'a', 3 - 1); // “so”");
        assert!(mended.cause.contains("curly quotes, non-breaking spaces and dashes"));
        assert_eq!(mending("f(\"half”);").unwrap().text, "f(\"half\");");
    }

    #[test]
    fn line_numbers_go_and_indenting_stays() {
        assert_eq!(
            mending(" 9. class A {\n10.   int x;\n11.\n12. }\n").unwrap().text,
            "class A {\n  int x;\n\n}\n"
        );
    }

    #[test]
    fn clean_code_needs_nothing() {
        for text in ["", "f(\"a “quote”\");", "int[] a = {\n1,\n2,\n3\n};"] {
            assert_eq!(mending(text), None, "{text}");
        }
    }
}
