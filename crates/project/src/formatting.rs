//! Lays Java out in the usual way. Only white space changes, and no two lines are joined.

mod spacing;
mod tokens;

use text::InputError;

use self::tokens::{Kind, Token};

const INDENT: &str = "    ";
/// How many levels further in a statement goes on, on its later lines.
const CONTINUATION: usize = 2;
const DEEPEST: usize = 40;

/// It refuses brackets that do not pair, because the indentation is what says which one is lost.
pub fn formatted(text: &str) -> Result<String, InputError> {
    let tokens = tokens::read(text);
    if !tokens::are_paired(&tokens) {
        return Err(InputError("Format needs every bracket to have its partner.".into()));
    }
    let spaces = spacing::spaces(&tokens);
    let mut writer = Writer::default();
    for (index, token) in tokens.iter().enumerate() {
        let mut later = tokens[index + 1..].iter().filter(|later| later.kind != Kind::Comment);
        writer.write(token, spaces[index], later.next().map_or("", |next| next.text));
    }
    Ok(if tokens.is_empty() { String::new() } else { writer.text + "\n" })
}

/// What lies between two braces, or the file itself.
#[derive(Default)]
struct Block<'t> {
    /// The level of its statements.
    level: usize,
    /// Whether it lists an array's elements.
    is_list: bool,
    /// Whether a statement goes on after it, as one does after a lambda.
    is_in_expression: bool,
    is_under_case: bool,
    /// The keywords whose bodies the statement is in, with no braces between.
    governors: Vec<&'t str>,
    /// None between statements.
    statement: Option<Statement<'t>>,
    /// That of the line on which the last statement began.
    statement_level: usize,
}

struct Statement<'t> {
    first: &'t str,
    length: usize,
    open_brackets: usize,
    has_operator: bool,
    /// Whether the `)` that closes its first `(` ends a header.
    is_header: bool,
}

#[derive(Default)]
struct Writer<'t> {
    text: String,
    line_level: usize,
    block: Block<'t>,
    outer_blocks: Vec<Block<'t>>,
    /// The last token that was not a comment.
    previous: &'t str,
    owes_line_break: bool,
    awaits_while_of_do: bool,
}

impl<'t> Writer<'t> {
    fn write(&mut self, token: &Token<'t>, has_space: bool, next: &'t str) {
        let is_comment = token.kind == Kind::Comment;
        let needs_line = match token.text {
            _ if is_comment => false,
            "}" => !self.block.is_list && self.previous != "{",
            _ => self.owes_line_break,
        };
        if self.text.is_empty() {
            // Nothing comes before the first token.
        } else if token.line_breaks > 0 || needs_line {
            self.start_line(token, if is_comment && next != "}" { next } else { token.text });
        } else if has_space || (self.previous == "{" && is_comment) {
            self.text.push(' ');
        }
        if is_comment {
            self.write_comment(token.text);
            return;
        }
        self.text += token.text;
        self.owes_line_break = false;
        self.follow(token, next);
        self.previous = token.text;
    }

    /// A comment stands as far in as the `code` that it leads up to.
    fn start_line(&mut self, token: &Token, code: &str) {
        let keeps_blank_line = token.line_breaks > 1 && token.text != "}";
        self.text += if keeps_blank_line { "\n\n" } else { "\n" };
        self.line_level = self.level_of(code).min(DEEPEST);
        self.text += &INDENT.repeat(self.line_level);
    }

    fn level_of(&self, code: &str) -> usize {
        let block = &self.block;
        let level = block.level + usize::from(block.is_under_case) + block.governors.len();
        match (&block.statement, code) {
            (_, "}") => block.level.saturating_sub(1),
            _ if block.is_list => block.level,
            (None, "case" | "default") => block.level,
            (None, "{") if !block.governors.is_empty() => level - 1,
            (None, _) => level,
            (Some(_), "{") => block.statement_level,
            (Some(statement), ")") if statement.open_brackets == 1 => block.statement_level,
            (Some(_), _) => block.statement_level + CONTINUATION,
        }
    }

    /// The stars down the side of a comment move with its first line.
    fn write_comment(&mut self, comment: &str) {
        for (index, line) in comment.trim_end().split('\n').enumerate() {
            if index == 0 {
                self.text += line;
            } else if line.trim_start().starts_with('*') {
                self.text += &format!("\n{} {}", INDENT.repeat(self.line_level), line.trim_start());
            } else {
                self.text += &format!("\n{line}");
            }
        }
    }

    /// Notes what a token does to the statement that it is in.
    fn follow(&mut self, token: &Token<'t>, next: &'t str) {
        match token.text {
            "{" => return self.open_block(),
            "}" => return self.close_block(next),
            _ => {}
        }
        let block = &mut self.block;
        if block.statement.is_none() {
            block.statement_level = self.line_level;
        }
        let statement = block.statement.get_or_insert_with(|| Statement {
            first: token.text,
            length: 0,
            open_brackets: 0,
            has_operator: false,
            is_header: matches!(token.text, "if" | "for" | "while")
                && !std::mem::take(&mut self.awaits_while_of_do),
        });
        statement.length += 1;
        match token.text {
            "(" | "[" => statement.open_brackets += 1,
            ")" | "]" => statement.open_brackets -= 1,
            _ => {}
        }
        if statement.open_brackets > 0 {
            return;
        }
        let is_case = matches!(statement.first, "case" | "default");
        match token.text {
            ";" => self.end_statement(next),
            ")" if statement.is_header => {
                block.governors.push(statement.first);
                block.statement = None;
            }
            "else" | "do" => {
                block.governors.extend((token.text == "do" || next != "if").then_some(token.text));
                block.statement = None;
            }
            ":" if (is_case || statement.length == 2) && !statement.has_operator => {
                block.is_under_case = (is_case && next != "{") || (!is_case && block.is_under_case);
                block.statement = None;
            }
            "=" | "->" | "return" | "new" => statement.has_operator = true,
            // An enum's constant ends at its comma.
            "," if statement.length <= 2 || (self.previous == ")" && !statement.has_operator) => {
                block.statement.take_if(|_| !is_case);
            }
            _ if statement.first == "@" && token.text != "@" && token.text != "." => {
                block.statement.take_if(|_| !matches!(next, "(" | "."));
            }
            _ => {}
        }
    }

    fn open_block(&mut self) {
        let statement = self.block.statement.as_ref();
        let is_in_brackets = statement.is_some_and(|own| own.open_brackets > 0);
        let is_list = matches!(self.previous, "=" | "]" | "(")
            || (self.block.is_list && matches!(self.previous, "{" | ","));
        let is_arm = statement.is_some_and(|own| matches!(own.first, "case" | "default"))
            && self.previous == "->";
        let is_in_expression =
            is_list || is_in_brackets || (statement.is_some_and(|own| own.has_operator) && !is_arm);
        let starts_line = self.text.trim_end_matches('{').trim_end_matches(' ').ends_with('\n');
        let level = if is_in_expression || starts_line || self.text.len() == 1 {
            self.line_level
        } else {
            self.block.statement_level
        };
        let inner = Block { level: level + 1, is_list, is_in_expression, ..Block::default() };
        self.outer_blocks.push(std::mem::replace(&mut self.block, inner));
        self.owes_line_break = !is_list;
    }

    fn close_block(&mut self, next: &'t str) {
        let outer = self.outer_blocks.pop().unwrap_or_default();
        if std::mem::replace(&mut self.block, outer).is_in_expression {
            return;
        }
        if matches!(next, "catch" | "finally" | "," | ";") {
            self.block.statement = None;
            return;
        }
        self.end_statement(next);
        self.owes_line_break = next != "else" && !self.awaits_while_of_do;
    }

    /// An `else` belongs with the nearest `if`, and the `while` after a `do` with that.
    fn end_statement(&mut self, next: &str) {
        let governors = &mut self.block.governors;
        let partner = match next {
            "else" => governors.iter().rposition(|&keyword| keyword == "if"),
            "while" => governors.iter().rposition(|&keyword| keyword == "do"),
            _ => None,
        };
        governors.truncate(partner.unwrap_or(0));
        self.awaits_while_of_do = next == "while" && partner.is_some();
        self.block.statement = None;
        self.owes_line_break = next != ";";
    }
}

#[cfg(test)]
mod tests;
