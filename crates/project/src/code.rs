//! Telling code from strings and comments, in text that may not be valid Java.

/// The straight quote that a typographic one stands for.
pub fn straightened(mark: char) -> char {
    match mark {
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        _ => mark,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Region {
    Code,
    Comment,
    Literal,
}

/// Each character, and whether it is code. The quotes around a string are; what they hold is not.
pub fn characters(text: &str) -> Vec<(char, bool)> {
    regions(text).into_iter().map(|(letter, region)| (letter, region == Region::Code)).collect()
}

pub fn without_comments(text: &str) -> String {
    let kept = regions(text).into_iter().filter(|(_, region)| *region != Region::Comment);
    kept.map(|(letter, _)| letter).collect()
}

/// Whether a character is nowhere in the text but in its comments.
pub fn is_only_in_comments(text: &str, wanted: char) -> bool {
    regions(text).into_iter().all(|(letter, region)| letter != wanted || region == Region::Comment)
}

fn regions(text: &str) -> Vec<(char, Region)> {
    let letters: Vec<char> = text.chars().collect();
    let mut marked: Vec<_> = letters.iter().map(|&letter| (letter, Region::Code)).collect();
    let mut at = 0;
    while at < letters.len() {
        let Piece { length: skipped, quotes } = piece(&letters[at..]);
        let inside = at + quotes..(at + skipped - quotes).min(letters.len());
        for (_, region) in marked.get_mut(inside).into_iter().flatten() {
            *region = if quotes == 0 { Region::Comment } else { Region::Literal };
        }
        at += skipped;
    }
    marked
}

/// A comment, a literal, or else one character.
pub(crate) struct Piece {
    /// In characters. One that is not closed may overshoot the text.
    pub length: usize,
    /// How many stand at each end. A comment has none.
    pub quotes: usize,
}

pub(crate) fn piece(letters: &[char]) -> Piece {
    let (length, quotes) = match letters {
        ['/', '/', rest @ ..] => (2 + until(rest, &['\n']), 0),
        ['/', '*', rest @ ..] => (4 + until(rest, &['*', '/']), 0),
        ['"', '"', '"', rest @ ..] => (6 + text_block(rest), 3),
        [opening, rest @ ..] if "\"'".contains(straightened(*opening)) => {
            (2 + quoted(rest, *opening), 1)
        }
        _ => (1, 1),
    };
    Piece { length, quotes }
}

fn text_block(letters: &[char]) -> usize {
    let mut at = 0;
    while at < letters.len() && !letters[at..].starts_with(&['"'; 3]) {
        at += if letters[at] == '\\' { 2 } else { 1 };
    }
    at
}

/// The byte at which so many UTF-16 units have gone by, which is how an editor counts.
pub fn byte_at(text: &str, units: usize) -> usize {
    let mut passed = 0;
    let is_reached = |(_, letter): &(usize, char)| {
        passed += letter.len_utf16();
        passed > units
    };
    text.char_indices().find(is_reached).map_or(text.len(), |(at, _)| at)
}

fn until(letters: &[char], ending: &[char]) -> usize {
    letters.windows(ending.len()).position(|window| window == ending).unwrap_or(letters.len())
}

/// A string that opens with a straight quote may hold curly ones, if a straight one closes it.
fn quoted(letters: &[char], opening: char) -> usize {
    let straight = straightened(opening);
    let mut at = 0;
    let mut curly = None;
    while let Some(&letter) = letters.get(at).filter(|&&letter| letter != '\n') {
        if letter == straight || (straightened(letter) == straight && opening != straight) {
            return at;
        }
        if straightened(letter) == straight {
            curly = curly.or(Some(at));
        }
        at += if letter == '\\' { 2 } else { 1 };
    }
    curly.unwrap_or(at)
}

/// Its names, numbers and literals, and each of its signs, without its comments.
pub fn words(text: &str) -> Vec<String> {
    let is_of_a_name = |letter: char| letter.is_alphanumeric() || "_$".contains(letter);
    let mut words = Vec::<String>::new();
    let mut before = (' ', Region::Code);
    for (letter, region) in regions(text) {
        let goes_on = region == Region::Literal
            || (before.1 == Region::Code && is_of_a_name(before.0) && is_of_a_name(letter));
        match words.last_mut() {
            _ if region == Region::Comment => {}
            Some(word) if goes_on => word.push(letter),
            _ if letter.is_whitespace() => {}
            _ => words.push(letter.into()),
        }
        before = (letter, region);
    }
    words
}

/// Each class at the top of a file, and whether it is public.
fn top_classes(text: &str) -> Vec<(String, bool)> {
    let words = words(text);
    let mut classes = Vec::new();
    let mut depth = 0;
    let mut is_public = false;
    for pair in words.windows(2) {
        match &*pair[0] {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ if depth != 0 => {}
            "public" => is_public = true,
            "class" | "interface" | "enum" | "record"
                if pair[1].starts_with(|own: char| own.is_alphabetic() || "_$".contains(own)) =>
            {
                classes.push((pair[1].clone(), std::mem::take(&mut is_public)));
            }
            ";" | "(" => is_public = false,
            _ => {}
        }
    }
    classes
}

/// The name of the first public class, which its file must have.
pub fn public_class(text: &str) -> Option<String> {
    top_classes(text).into_iter().find(|(_, is_public)| *is_public).map(|(name, _)| name)
}

/// The classes at the top of a file, the public one first.
pub fn declared_classes(text: &str) -> Vec<String> {
    let mut classes = top_classes(text);
    classes.sort_by_key(|(_, is_public)| !is_public);
    classes.into_iter().map(|(name, _)| name).collect()
}

/// The name in its `package` line.
pub fn package(text: &str) -> Option<String> {
    let code = characters(text).into_iter().filter(|(_, is_code)| *is_code);
    let statement: String =
        code.map(|(letter, _)| letter).take_while(|&letter| letter != ';').collect();
    statement.trim().strip_prefix("package").map(|name| name.trim().into())
}

/// A class as code in its own package writes it: `cards.Deck$Hand` is `Deck.Hand`.
pub fn simple_name(class: &str) -> String {
    class.rsplit('.').next().unwrap_or(class).replace('$', ".")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_is_found_past_comments_strings_and_nested_classes() {
        let text = "// public class A\nclass B { public class C {} String s = \"}\"; }\npublic final class Deck<T> {}";
        assert_eq!(public_class(text).as_deref(), Some("Deck"));
        for without in [
            "class B { public class C {} }",
            "public class",
            "public void main() {}",
            "/* \"",
            "'\\",
        ] {
            assert_eq!(public_class(without), None, "{without}");
        }
    }
}
