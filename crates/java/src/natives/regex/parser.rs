//! The place that has been reached in an expression, and what can go wrong there.

#[derive(Debug)]
pub(super) enum Fault {
    /// Java throws `PatternSyntaxException`.
    Syntax { index: isize, description: String },
    /// Java takes it, and we do not.
    Unsupported(String),
}

impl Fault {
    pub(super) fn unsupported(what: impl Into<String>) -> Self {
        Self::Unsupported(what.into())
    }

    pub(super) fn too_large() -> Self {
        Self::unsupported("so much to match that it compiles to over 10 MB")
    }
}

#[derive(Clone, Copy)]
pub(super) struct Flags {
    pub(super) ignores_case: bool,
    pub(super) is_multiline: bool,
    pub(super) is_literal: bool,
    pub(super) dot_matches_all: bool,
}

impl Flags {
    /// From the constants of `Pattern`.
    pub(super) fn from_bits(bits: i32) -> Result<Self, Fault> {
        const KNOWN: [i32; 4] = [2, 8, 16, 32];
        if bits & !KNOWN.iter().sum::<i32>() != 0 {
            return Err(Fault::unsupported(format!("the flags {bits}")));
        }
        let [ignores_case, is_multiline, is_literal, dot_matches_all] =
            KNOWN.map(|it| bits & it != 0);
        Ok(Self { ignores_case, is_multiline, is_literal, dot_matches_all })
    }
}

/// How deep groups and classes may nest.
const MOST_DEPTH: usize = 20;

pub(super) struct Parser {
    chars: Vec<char>,
    position: usize,
    depth: usize,
    pub(super) flags: Flags,
}

impl Parser {
    pub(super) fn new(expression: &str, flags: Flags) -> Self {
        let chars = if flags.is_literal { quoted(expression) } else { unquoted(expression) };
        Self { chars: chars.chars().collect(), position: 0, depth: 0, flags }
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.chars.get(self.position).copied()
    }

    pub(super) fn next(&mut self) -> Option<char> {
        self.peek().inspect(|_| self.position += 1)
    }

    pub(super) fn is_at(&self, wanted: &str) -> bool {
        wanted.chars().eq(self.chars[self.position..].iter().copied().take(wanted.len()))
    }

    pub(super) fn eat(&mut self, wanted: &str) -> bool {
        let found = self.is_at(wanted);
        self.position += if found { wanted.len() } else { 0 };
        found
    }

    /// Takes at most `most` characters, for as long as they are wanted.
    pub(super) fn take(&mut self, most: usize, is_wanted: impl Fn(&char) -> bool) -> String {
        let rest = self.chars[self.position..].iter().copied();
        let taken: String = rest.take(most).take_while(is_wanted).collect();
        self.position += taken.chars().count();
        taken
    }

    pub(super) fn descend(&mut self) -> Result<(), Fault> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return Err(Fault::unsupported(format!("nesting more than {MOST_DEPTH} deep")));
        }
        Ok(())
    }

    pub(super) fn ascend(&mut self) {
        self.depth -= 1;
    }

    /// A fault at the next character.
    pub(super) fn fault_ahead(&self, description: &str) -> Fault {
        Fault::Syntax { index: self.position as isize, description: description.to_owned() }
    }

    /// A fault at the character that was last taken.
    pub(super) fn fault_behind(&self, description: &str) -> Fault {
        Fault::Syntax { index: self.position as isize - 1, description: description.to_owned() }
    }
}

/// Escapes each character that could have a meaning.
fn quoted(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_ascii_punctuation() {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// Puts escapes in the place of each `\Q…\E`.
fn unquoted(expression: &str) -> String {
    let mut plain = String::new();
    let mut rest = expression;
    while let Some((before, after)) = rest.split_once('\\') {
        plain += before;
        if let Some(inside) = after.strip_prefix('Q') {
            let (literal, after) = inside.split_once("\\E").unwrap_or((inside, ""));
            plain += &quoted(literal);
            rest = after;
        } else {
            let mut chars = after.chars();
            plain.extend(['\\'].into_iter().chain(chars.next()));
            rest = chars.as_str();
        }
    }
    plain + rest
}
