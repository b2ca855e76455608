//! The errors that many rules share. As with `javac`, what is missing is reported at the token
//! before the gap, and what is out of place at itself.

use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, DiagnosticCode, Fix};
use crate::source::Span;
use crate::syntax::token::Kind;

const MAX_ERRORS: usize = 20;
const MAX_QUOTED_CHARACTERS: usize = 30;

pub(super) fn error(
    code: DiagnosticCode,
    span: Span,
    message: impl Into<String>,
) -> Box<Diagnostic> {
    Diagnostic::new(code, span, message).into()
}

/// `what` is a plural.
pub(super) fn unsupported(span: Span, what: &str) -> Box<Diagnostic> {
    Diagnostic::new(DiagnosticCode::Unsupported, span, format!("{what} are not supported here."))
        .into()
}

fn sign_spelt_out(word: &str) -> Option<&'static str> {
    match word.to_ascii_lowercase().as_str() {
        "and" => Some("&&"),
        "or" => Some("||"),
        "mod" => Some("%"),
        _ => None,
    }
}

impl Parser<'_> {
    /// Notes an error that leaves no doubt about the rest of the file.
    pub(super) fn report(&mut self, code: DiagnosticCode, span: Span, message: impl Into<String>) {
        if self.errors.len() < MAX_ERRORS && (self.errors.is_empty() || !self.has_guessed) {
            self.errors.push(Diagnostic::new(code, span, message));
        }
    }

    pub(super) fn give_up(
        mut self,
        last: Diagnostic,
        fault: Option<&Diagnostic>,
    ) -> Vec<Diagnostic> {
        // A stray quote upsets its line before the place at which the lexer notices.
        let is_cause = |fault: &&Diagnostic| {
            self.is(Kind::Faulty) || self.on_one_line(self.token.span, fault.span)
        };
        match fault.filter(is_cause) {
            Some(fault) => self.errors.push(fault.clone()),
            None if self.has_guessed => {}
            None => self.errors.push(last),
        }
        self.errors
    }

    fn text(&self, start: u32, end: u32) -> &str {
        self.file.text.get(start as usize..end as usize).unwrap_or_default()
    }

    pub(super) fn on_one_line(&self, first: Span, second: Span) -> bool {
        !self.text(first.start, second.start).contains(['\n', '\r'])
    }

    /// Source between backticks, cut short if it is long.
    pub(super) fn quote(&self, span: Span) -> String {
        let text = self.text(span.start, span.end);
        let first_line = text.chars().take_while(|character| !matches!(character, '\n' | '\r'));
        let shown: String = first_line.take(MAX_QUOTED_CHARACTERS).collect();
        format!("`{shown}{}`", if shown.len() < text.len() { "…" } else { "" })
    }

    pub(super) fn found(&self) -> String {
        self.quote(self.token.span)
    }

    pub(super) fn is_keyword(&self) -> bool {
        Kind::of_keyword(self.text(self.token.span.start, self.token.span.end)).is_some()
    }

    fn unless_at_end(&self, fault: Diagnostic) -> Box<Diagnostic> {
        if self.is(Kind::End) {
            let message = "reached end of file while parsing: the file ends in the middle of \
                           something. Look for a `{` that has no `}`.";
            return error(DiagnosticCode::UnexpectedEndOfFile, self.previous, message);
        }
        fault.into()
    }

    /// An error about the token that is next.
    pub(super) fn out_of_place(&self, phrase: &str, advice: &str) -> Box<Diagnostic> {
        let message = format!("{phrase}: {advice}");
        self.unless_at_end(Diagnostic::new(
            DiagnosticCode::UnexpectedToken,
            self.token.span,
            message,
        ))
    }

    /// An error about the gap before the token that is next.
    pub(super) fn gap(&self, phrase: &str, advice: &str) -> Box<Diagnostic> {
        self.gap_of_kind(DiagnosticCode::MissingToken, phrase, advice)
    }

    pub(super) fn gap_of_kind(
        &self,
        code: DiagnosticCode,
        phrase: &str,
        advice: &str,
    ) -> Box<Diagnostic> {
        self.unless_at_end(Diagnostic::new(code, self.previous, format!("{phrase}: {advice}")))
    }

    pub(super) fn missing(&self, kind: Kind) -> Box<Diagnostic> {
        let wanted = kind.spelling();
        let previous = self.quote(self.previous);
        let found = self.found();
        let phrase = match kind {
            Kind::Assign | Kind::Arrow | Kind::Colon | Kind::While => format!("{wanted} expected"),
            _ => format!("'{wanted}' expected"),
        };
        let advice = match kind {
            _ if let Some(cause) = self.cause_of_two_in_a_row() => cause,
            _ if !self.on_one_line(self.previous, self.token.span) => {
                format!("put `{wanted}` after {previous}.")
            }
            Kind::Semicolon if matches!(self.token.kind, Kind::CloseParen | Kind::CloseBracket) => {
                format!("this {found} closes nothing. Take it away, or add its partner.")
            }
            Kind::Semicolon | Kind::CloseParen | Kind::CloseBracket if self.starts_operand() => {
                format!("put `{wanted}` or an operator between {previous} and {found}.")
            }
            _ => format!("`{wanted}` should follow {previous}, but here is {found}."),
        };
        let code = match kind {
            Kind::Semicolon => DiagnosticCode::MissingSemicolon,
            _ => DiagnosticCode::MissingToken,
        };
        let fault = Diagnostic::new(code, self.previous, format!("{phrase}: {advice}"));
        self.unless_at_end(fault.with_fix(self.fix_for_missing(kind)))
    }

    /// In the middle of a line, what is missing may as well be an operator.
    fn fix_for_missing(&self, kind: Kind) -> Option<Fix> {
        let ends_line = !self.on_one_line(self.previous, self.token.span);
        let is_certain = match kind {
            Kind::Semicolon => ends_line || self.is(Kind::CloseBrace),
            Kind::CloseParen | Kind::CloseBracket => ends_line || self.is(Kind::Semicolon),
            _ => false,
        };
        is_certain.then(|| Fix::insert_after(self.previous, kind.spelling()))
    }

    /// Why a name follows an operand on its line, where no sign is missing between them.
    fn cause_of_two_in_a_row(&self) -> Option<String> {
        if !self.is(Kind::Name) || !self.on_one_line(self.previous, self.token.span) {
            return None;
        }
        let first = self.text(self.previous.start, self.previous.end);
        let second = self.word_at(self.at);
        let before_first = self.kind_at(self.at.checked_sub(2)?);
        if let Some(sign) = sign_spelt_out(second) {
            return Some(format!("Java has no word `{second}`. Write `{sign}`."));
        }
        if first == "not" {
            return Some(
                "Java has no word `not`. Write `!`, with brackets round all that it denies.".into(),
            );
        }
        // Code has a space or a sign after a string, and a quotation runs straight on.
        let runs_on = self.previous.end == self.token.span.start;
        let next_string = (1..)
            .map(|distance| self.token_at(self.at + distance))
            .find(|token| token.kind != Kind::Name)?;
        let is_quotation = first.ends_with('"')
            && runs_on
            && self.text(next_string.span.start, next_string.span.end).starts_with('"');
        if is_quotation {
            return Some(format!(
                "the `\"` before `{second}` ends the string. For a quotation mark inside it, write `\\\"` each time. \
                 If `{second}` is a variable, put `+` on each side of it."
            ));
        }
        let follows_a_type =
            matches!(before_first, Kind::Primitive(_) | Kind::Name | Kind::CloseBracket)
                && self.kind_at(self.at - 1) == Kind::Name
                && self.on_one_line(self.token_at(self.at - 2).span, self.previous);
        if follows_a_type && matches!(self.peek(1), Kind::Assign | Kind::Semicolon) {
            let (initial, rest) = second.split_at(second.chars().next()?.len_utf8());
            return Some(format!(
                "a name cannot have a space in it. Write `{first}{}{rest}`, or for two variables put `,` between them.",
                initial.to_uppercase()
            ));
        }
        None
    }

    pub(super) fn missing_name(&self) -> Box<Diagnostic> {
        let previous = self.quote(self.previous);
        let found = self.found();
        if self.is(Kind::Underscore) {
            let advice = "`_` only stands for a local variable that is never used. Choose a name.";
            return self.out_of_place("underscore not allowed here", advice);
        }
        let advice = if self.is_keyword() && self.on_one_line(self.previous, self.token.span) {
            format!("a name should follow {previous}, and {found} is a word that Java reserves.")
        } else {
            format!("a name should follow {previous}, but here is {found}.")
        };
        self.gap_of_kind(DiagnosticCode::MissingName, "<identifier> expected", &advice)
    }

    pub(super) fn unfinished_list(&self, phrase: &str) -> Box<Diagnostic> {
        let previous = self.quote(self.previous);
        let found = self.found();
        let advice = if let Some(cause) = self.cause_of_two_in_a_row() {
            cause
        } else if self.starts_operand() {
            format!("something, such as `,` or `+`, is missing between {previous} and {found}.")
        } else {
            format!("a `(` is still open at {found}. Put `)` after {previous}.")
        };
        self.gap(phrase, &advice)
    }

    /// Ends a statement or a declaration. A `;` that is missing at the end of a line is supplied,
    /// so that the others that are missing can be reported with it.
    pub(super) fn semicolon(&mut self) -> Parsed<()> {
        if self.eat(Kind::Semicolon) || self.is_lenient {
            return Ok(());
        }
        let missing = self.missing(Kind::Semicolon);
        let starts_another = self.is(Kind::Name) || self.is(Kind::CloseBrace) || self.is_keyword();
        let ends_line = !self.on_one_line(self.previous, self.token.span);
        if !(starts_another && ends_line) || self.errors.len() >= MAX_ERRORS {
            return Err(missing);
        }
        self.errors.push(*missing);
        self.has_guessed = true;
        Ok(())
    }
}
