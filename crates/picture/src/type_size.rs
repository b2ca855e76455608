//! How much room text takes, in any of the usual typefaces of fixed pitch.

#[derive(Clone, Copy)]
pub(crate) struct TypeSize(pub i32);

/// Values, and the names of variables and fields.
pub(crate) const LARGE: TypeSize = TypeSize(14);
pub(crate) const SMALL: TypeSize = TypeSize(12);
pub(crate) const LINE_HEIGHT: i32 = 17;

impl TypeSize {
    /// That of the longest line.
    pub(crate) fn width(self, text: &str) -> i32 {
        let columns = text.lines().map(|line| line.chars().map(columns).sum()).max().unwrap_or(0);
        (columns * self.0 * 605 + 999) / 1000
    }
}

/// East Asian characters and emoji are wide.
fn columns(character: char) -> i32 {
    if matches!(character, '\u{1100}'..='\u{115f}' | '\u{2600}'..) { 2 } else { 1 }
}

/// Broken after spaces. Only a word that is too long for a line by itself is cut.
pub(crate) fn wrapped(text: &str, longest: usize) -> String {
    let mut wrapped = String::new();
    let mut length = 0;
    for word in text.split_inclusive(' ') {
        let mut must_break = length > 0 && length + word.trim_end().chars().count() > longest;
        for character in word.chars() {
            if must_break || (length >= longest && character != ' ') {
                wrapped.push('\n');
                (length, must_break) = (0, false);
            }
            wrapped.push(character);
            length += 1;
        }
    }
    wrapped
}
