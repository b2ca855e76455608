//! The characters of a file, with its Unicode escapes read.

/// Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    text: &'a str,
    /// None at the end, and at a broken Unicode escape.
    pub(super) current: Option<char>,
    /// The byte at which `current` starts.
    pub(super) at: usize,
    next: usize,
    /// Half of a surrogate pair, which an escape can spell and a `char` cannot hold.
    surrogate: Option<u16>,
    /// Whether `current` is a backslash that keeps the next one from starting an escape.
    shields_next: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let next = text.len() - text.strip_prefix('\u{feff}').unwrap_or(text).len();
        let mut reader =
            Self { text, current: None, at: 0, next, surrogate: None, shields_next: false };
        reader.advance();
        reader
    }

    pub(super) fn advance(&mut self) {
        self.at = self.next;
        self.surrogate = None;
        let is_shielded = std::mem::take(&mut self.shields_next);
        match self.text.as_bytes().get(self.at) {
            Some(b'\\') if !is_shielded => self.read_backslash(),
            Some(&byte) if byte.is_ascii() => {
                self.current = Some(byte.into());
                self.next += 1;
            }
            _ => {
                self.current = self.text[self.at..].chars().next();
                self.next += self.current.map_or(0, char::len_utf8);
            }
        }
    }

    fn read_backslash(&mut self) {
        let rest = &self.text[self.at + 1..];
        let digits = rest.trim_start_matches('u');
        if digits.len() == rest.len() {
            self.current = Some('\\');
            self.shields_next = true;
            self.next += 1;
            return;
        }
        let unit = digits.get(..4).filter(|digits| !digits.starts_with('+'));
        let Some(unit) = unit.and_then(|digits| u16::from_str_radix(digits, 16).ok()) else {
            self.current = None;
            return;
        };
        let character = char::from_u32(unit.into());
        self.surrogate = character.is_none().then_some(unit);
        self.current = character.or(Some(char::REPLACEMENT_CHARACTER));
        self.next = self.text.len() - digits.len() + 4;
    }

    pub(super) fn is_at_broken_escape(&self) -> bool {
        self.current.is_none() && self.at < self.text.len()
    }

    pub(super) fn following(mut self) -> Option<char> {
        self.advance();
        self.current
    }

    pub(super) fn eat(&mut self, wanted: char) -> bool {
        self.eat_if(|character| character == wanted).is_some()
    }

    pub(super) fn eat_if(&mut self, test: impl Fn(char) -> bool) -> Option<char> {
        let character = self.current.filter(|&character| test(character))?;
        self.advance();
        Some(character)
    }

    /// Passes over all of `wanted`, or none of it.
    pub(super) fn eat_all(&mut self, wanted: &str) -> bool {
        let mut ahead = *self;
        let is_there = wanted.chars().all(|character| ahead.eat(character));
        if is_there {
            *self = ahead;
        }
        is_there
    }

    pub(super) fn eat_line_end(&mut self) -> bool {
        let has_return = self.eat('\r');
        self.eat('\n') || has_return
    }

    pub(super) fn skip_while(&mut self, test: impl Fn(char) -> bool) {
        while self.eat_if(&test).is_some() {}
    }

    /// Passes over the current character, and gives its UTF-16 units.
    pub(super) fn take_units(&mut self, mut add: impl FnMut(u16)) {
        match (self.surrogate, self.current) {
            (Some(unit), _) => add(unit),
            (None, Some(character)) => {
                character.encode_utf16(&mut [0; 2]).iter().copied().for_each(add);
            }
            (None, None) => {}
        }
        self.advance();
    }
}
