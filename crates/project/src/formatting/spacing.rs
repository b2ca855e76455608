//! Which neighbours on a line have a space between them.

use super::tokens::{Kind, Token};

/// Keywords that are no operand, so that a bracket or a sign after one starts something.
const LEADING_WORDS: [&str; 15] = [
    "if",
    "for",
    "while",
    "switch",
    "catch",
    "try",
    "synchronized",
    "return",
    "throw",
    "case",
    "else",
    "do",
    "assert",
    "yield",
    "instanceof",
];
const MODIFIERS: [&str; 7] =
    ["public", "protected", "private", "static", "final", "abstract", "default"];
const NUMBER_TYPES: [&str; 7] = ["int", "long", "double", "float", "short", "byte", "char"];
/// No list of type arguments is looked through further than this.
const LONGEST_TYPE: usize = 200;

/// What a token is, where its spelling does not say.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Operand,
    Prefix,
    Postfix,
    OpensTypes,
    ClosesTypes,
    /// The `>` of `List.<String>of()`.
    ClosesTypesOfCall,
    /// The colon of a case or a label.
    Label,
    /// The `)` after `if (…` and the like, or of a cast to a number's type.
    LeadsOn,
    Other,
}

/// For each token, whether a space comes before it.
pub(super) fn spaces(tokens: &[Token]) -> Vec<bool> {
    let code: Vec<_> = tokens.iter().filter(|token| token.kind != Kind::Comment).copied().collect();
    let roles = roles(&code);
    let mut at = 0;
    let mut follows_comment = true;
    let space = |token: &Token| {
        let is_comment = token.kind == Kind::Comment;
        let is_kept = std::mem::replace(&mut follows_comment, is_comment) || is_comment;
        at += usize::from(!is_comment);
        if is_kept {
            return token.follows_space || token.text.starts_with("//");
        }
        is_spaced((&code[at - 2], roles[at - 2]), (token, roles[at - 1]))
    };
    tokens.iter().map(space).collect()
}

fn is_spaced((left, left_role): (&Token, Role), (right, right_role): (&Token, Role)) -> bool {
    let is_operator = |letter: char| "+-*/%&|^<>=!:.".contains(letter);
    let could_fuse = (left.text.ends_with(is_operator) || left.kind == Kind::Literal)
        && (right.text.starts_with(is_operator) || right.kind == Kind::Literal);
    if could_fuse && right.follows_space {
        return true;
    }
    match (left.text, right.text) {
        (";", ";" | ")") => right.follows_space,
        (_, ";" | "," | ")" | "]" | "[" | "." | "::" | "..." | "}") => false,
        ("(" | "[" | "{" | "." | "::" | "@", _) => false,
        _ if matches!(left_role, Role::Prefix | Role::OpensTypes | Role::ClosesTypesOfCall) => {
            false
        }
        _ if matches!(
            right_role,
            Role::Postfix | Role::ClosesTypes | Role::ClosesTypesOfCall | Role::Label
        ) =>
        {
            false
        }
        (")", "(") => right.follows_space,
        (_, "(") => !matches!(left_role, Role::Operand | Role::ClosesTypes),
        _ if right_role == Role::OpensTypes => MODIFIERS.contains(&left.text) || left.text == "}",
        _ => true,
    }
}

fn roles(code: &[Token]) -> Vec<Role> {
    let mut roles = vec![Role::Other; code.len()];
    let mut open_parentheses = Vec::new();
    let mut open_questions = 0_usize;
    let mut types_end = 0;
    let mut are_types_of_call = false;
    for (at, token) in code.iter().enumerate() {
        let before = |distance| at.checked_sub(distance).map_or("", |at: usize| code[at].text);
        let follows_operand = at > 0 && matches!(roles[at - 1], Role::Operand | Role::Postfix);
        if token.text == "<" && at >= types_end && could_take_types(before(1)) {
            types_end = at + length_of_types(&code[at..]);
            are_types_of_call = before(1) == ".";
        }
        roles[at] = match token.text {
            "<" if at < types_end => Role::OpensTypes,
            _ if at + 1 == types_end && are_types_of_call => Role::ClosesTypesOfCall,
            ">" | ">>" | ">>>" if at < types_end => Role::ClosesTypes,
            "++" | "--" if follows_operand => Role::Postfix,
            "++" | "--" | "!" | "~" => Role::Prefix,
            "+" | "-" if !follows_operand => Role::Prefix,
            "(" => {
                open_parentheses.push(before(1));
                Role::Other
            }
            ")" => {
                let is_header = matches!(open_parentheses.pop(), Some("if" | "for" | "while"));
                let is_cast = before(2) == "(" && NUMBER_TYPES.contains(&before(1));
                if is_header || is_cast { Role::LeadsOn } else { Role::Operand }
            }
            "?" if at >= types_end => {
                open_questions += 1;
                Role::Other
            }
            ":" if open_questions > 0 => {
                open_questions -= 1;
                Role::Other
            }
            ":" if open_parentheses.last() != Some(&"for") && !is_in_assertion(&code[..at]) => {
                Role::Label
            }
            "]" => Role::Operand,
            // It guards a case, but may name a method too.
            "when" if follows_operand => Role::Other,
            word if LEADING_WORDS.contains(&word) && before(1) != "." => Role::Other,
            _ if token.kind != Kind::Sign => Role::Operand,
            _ => Role::Other,
        };
    }
    roles
}

fn is_in_assertion(earlier: &[Token]) -> bool {
    let statement = earlier.iter().rev().take_while(|token| !matches!(token.text, ";" | "{" | ":"));
    statement.map(|token| token.text).any(|word| word == "assert")
}

fn could_take_types(before: &str) -> bool {
    before.starts_with(char::is_uppercase)
        || MODIFIERS.contains(&before)
        || matches!(before, "." | "{" | "}" | ";")
}

/// From a `<` through its `>`. It is 0 if what lies between could not be types.
fn length_of_types(code: &[Token]) -> usize {
    let mut open = 0_usize;
    for (at, token) in code.iter().enumerate().take(LONGEST_TYPE) {
        match token.text {
            "<" => open += 1,
            ">" | ">>" | ">>>" if token.text.len() <= open => open -= token.text.len(),
            "," | "." | "?" | "[" | "]" | "&" => {}
            _ if token.kind == Kind::Word => {}
            _ => return 0,
        }
        if open == 0 {
            return at + 1;
        }
    }
    0
}
