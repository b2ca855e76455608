//! From text to tokens.

mod numbers;
mod quoted;
mod reader;

use rustc_hash::FxHashMap;
use unicode_general_category::{GeneralCategory, get_general_category};

use super::token::{Kind, Token, Tokens};
use super::tree::{Constant, Name, Operator};
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::source::{FileId, Span};
pub(super) use numbers::too_large;
use reader::Reader;

/// The tokens of a file, as far as its first fault.
pub(super) fn tokenize(file: FileId, text: &str) -> (Tokens, Option<Diagnostic>) {
    let mut lexer = Lexer::new(file, text);
    let mut fault = lexer.read_all().err();
    if lexer.reader.is_at_broken_escape() {
        let message = "illegal unicode escape: `\\u` must be followed by four hexadecimal digits, \
                       even in a comment. For a backslash itself, write `\\\\`.";
        fault = Some(Diagnostic::new(
            DiagnosticCode::IllegalCharacter,
            lexer.span(lexer.reader.at, lexer.reader.at + 2),
            message,
        ));
    }
    lexer.push(if fault.is_some() { Kind::Faulty } else { Kind::End }, 0);
    (lexer.tokens, fault)
}

/// The tokens of a file, with an empty string for each that is at fault. The last is `End`.
pub(super) fn tokenize_past_faults(file: FileId, text: &str) -> Tokens {
    let mut lexer = Lexer::new(file, text);
    while lexer.read_all().is_err() {
        if lexer.reader.at == lexer.start {
            lexer.reader.advance();
        }
        lexer.push_constant(Kind::Literal, Constant::Text(Default::default()));
    }
    lexer.push(Kind::End, 0);
    lexer.tokens
}

pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(starts_name)
        && text.chars().all(continues_name)
        && Kind::of_keyword(text).is_none()
}

fn starts_name(character: char) -> bool {
    use GeneralCategory::*;
    if character.is_ascii() {
        return character.is_ascii_alphabetic() || matches!(character, '_' | '$');
    }
    let category = get_general_category(character);
    matches!(category, UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter)
        || matches!(category, OtherLetter | LetterNumber | CurrencySymbol | ConnectorPunctuation)
}

fn continues_name(character: char) -> bool {
    use GeneralCategory::{DecimalNumber, NonspacingMark, SpacingMark};
    if character.is_ascii() {
        return starts_name(character) || character.is_ascii_digit();
    }
    starts_name(character)
        || matches!(get_general_category(character), DecimalNumber | NonspacingMark | SpacingMark)
}

/// What Java leaves out of a name that it stands in.
fn is_invisible(character: char) -> bool {
    !character.is_ascii() && get_general_category(character) == GeneralCategory::Format
}

fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

type Lexed<T = ()> = Result<T, Diagnostic>;

struct Lexer<'a> {
    file: FileId,
    text: &'a str,
    reader: Reader<'a>,
    /// Where the token that is being read starts.
    start: usize,
    tokens: Tokens,
    known_names: FxHashMap<Name, usize>,
    /// The word or number that is being read.
    spelling: String,
}

impl<'a> Lexer<'a> {
    fn new(file: FileId, text: &'a str) -> Self {
        Self {
            file,
            text,
            reader: Reader::new(text),
            start: 0,
            tokens: Tokens::default(),
            known_names: FxHashMap::default(),
            spelling: String::new(),
        }
    }

    fn read_all(&mut self) -> Lexed {
        loop {
            self.reader.skip_while(|character| character.is_ascii_whitespace());
            self.start = self.reader.at;
            let is_digit = |next: Option<char>| next.is_some_and(|next| next.is_ascii_digit());
            let first = self.reader.current;
            match first {
                // Control-Z ends a file of MS-DOS.
                None | Some('\u{1a}') => return Ok(()),
                Some('/') if self.reader.eat_all("//") => {
                    self.reader.skip_while(|character| !is_line_end(character));
                }
                Some('/') if self.reader.eat_all("/*") => self.comment()?,
                Some('"') if self.reader.eat_all("\"\"\"") => self.text_block()?,
                Some('"') => self.string()?,
                Some('\'') => self.character()?,
                Some('0'..='9') => self.number()?,
                Some('.') if is_digit(self.reader.following()) => self.number()?,
                Some(first) if starts_name(first) => self.word(),
                Some(first) => {
                    self.reader.advance();
                    let kind = self.sign(first).ok_or_else(|| self.illegal_character(first))?;
                    self.push(kind, 0);
                }
            }
        }
    }

    fn span(&self, start: usize, end: usize) -> Span {
        Span { file: self.file, start: start as u32, end: end as u32 }
    }

    /// An error about the token so far.
    fn error(&self, code: DiagnosticCode, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(code, self.span(self.start, self.reader.at), message)
    }

    fn push(&mut self, kind: Kind, value: usize) {
        let span = self.span(self.start, self.reader.at);
        self.tokens.list.push(Token { kind, span, value: value as u32 });
    }

    fn push_constant(&mut self, kind: Kind, constant: Constant) {
        self.push(kind, self.tokens.constants.len());
        self.tokens.constants.push(constant);
    }

    fn comment(&mut self) -> Lexed {
        let opening = self.span(self.start, self.reader.at);
        loop {
            self.reader.skip_while(|character| character != '*');
            if !self.reader.eat('*') {
                let message = "unclosed comment: this `/*` has no `*/` after it.";
                return Err(Diagnostic::new(DiagnosticCode::UnclosedComment, opening, message));
            }
            if self.reader.eat('/') {
                return Ok(());
            }
        }
    }

    fn word(&mut self) {
        self.spelling.clear();
        loop {
            if let Some(character) = self.reader.eat_if(continues_name) {
                self.spelling.push(character);
            } else if self.reader.eat_if(is_invisible).is_none() {
                break;
            }
        }
        if let Some(&index) = self.known_names.get(self.spelling.as_str()) {
            self.push(Kind::Name, index);
        } else if let Some(keyword) = Kind::of_keyword(&self.spelling) {
            self.push(keyword, 0);
        } else {
            let name = Name::from(self.spelling.as_str());
            let index = self.tokens.names.len();
            self.known_names.insert(name.clone(), index);
            self.tokens.names.push(name);
            self.push(Kind::Name, index);
        }
    }

    /// The longest sign that starts with `first`, which has been read.
    fn sign(&mut self, first: char) -> Option<Kind> {
        let reader = &mut self.reader;
        Some(match first {
            '(' => Kind::OpenParen,
            ')' => Kind::CloseParen,
            '{' => Kind::OpenBrace,
            '}' => Kind::CloseBrace,
            '[' => Kind::OpenBracket,
            ']' => Kind::CloseBracket,
            ';' => Kind::Semicolon,
            ',' => Kind::Comma,
            '@' => Kind::At,
            '?' => Kind::Question,
            '~' => Kind::Tilde,
            '.' if reader.eat_all("..") => Kind::Ellipsis,
            '.' => Kind::Dot,
            ':' if reader.eat(':') => Kind::DoubleColon,
            ':' => Kind::Colon,
            '=' if reader.eat('=') => Kind::Operator(Operator::Equal),
            '=' => Kind::Assign,
            '!' if reader.eat('=') => Kind::Operator(Operator::NotEqual),
            '!' => Kind::Not,
            '+' if reader.eat('+') => Kind::Increment,
            '+' => self.operator_or_update(Operator::Add),
            '-' if reader.eat('-') => Kind::Decrement,
            '-' if reader.eat('>') => Kind::Arrow,
            '-' => self.operator_or_update(Operator::Subtract),
            '*' => self.operator_or_update(Operator::Multiply),
            '/' => self.operator_or_update(Operator::Divide),
            '%' => self.operator_or_update(Operator::Remainder),
            '^' => self.operator_or_update(Operator::BitXor),
            '&' if reader.eat('&') => Kind::Operator(Operator::And),
            '&' => self.operator_or_update(Operator::BitAnd),
            '|' if reader.eat('|') => Kind::Operator(Operator::Or),
            '|' => self.operator_or_update(Operator::BitOr),
            '<' if reader.eat('<') => self.operator_or_update(Operator::ShiftLeft),
            '<' if reader.eat('=') => Kind::Operator(Operator::LessOrEqual),
            '<' => Kind::LESS,
            '>' if reader.eat_all(">>") => self.operator_or_update(Operator::ShiftRightUnsigned),
            '>' if reader.eat('>') => self.operator_or_update(Operator::ShiftRight),
            '>' if reader.eat('=') => Kind::Operator(Operator::GreaterOrEqual),
            '>' => Kind::GREATER,
            _ => return None,
        })
    }

    fn operator_or_update(&mut self, operator: Operator) -> Kind {
        if self.reader.eat('=') { Kind::Update(operator) } else { Kind::Operator(operator) }
    }

    fn illegal_character(&self, character: char) -> Diagnostic {
        let cause = match character {
            '“' | '”' | '„' => {
                "is a curly quote, as word processors make. Type a straight `\"` in its place"
            }
            '‘' | '’' => {
                "is a curly quote, as word processors make. Type a straight `'` in its place"
            }
            '–' | '—' | '−' => "is a dash, as word processors make. Type a `-` in its place",
            '\u{a0}' | '\u{202f}' => {
                "is a non-breaking space, which comes with code copied from a page. Type an \
                 ordinary space in its place"
            }
            '#' => "means nothing in Java. A comment starts with `//`",
            '\\' => "only has a meaning between quotes. Is a `\"` missing before it?",
            _ if character.is_whitespace() || character.is_control() || is_invisible(character) => {
                "cannot be seen, and is not an ordinary space. Delete it"
            }
            _ => "can only stand between quotes or in a comment",
        };
        let shown = match character {
            '\\' => character.to_string(),
            _ if character.escape_debug().len() > 1 => format!("\\u{:04x}", character as u32),
            _ => character.to_string(),
        };
        let stop = if cause.ends_with('?') { "" } else { "." };
        self.error(
            DiagnosticCode::IllegalCharacter,
            format!("illegal character: `{shown}` {cause}{stop}"),
        )
    }
}
