//! What a file declares and mentions, read from its tokens so that it need not be valid Java.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::lexer::{is_name, tokenize};
use super::token::{Kind, Tokens};
use super::tree::{Constant, Modifier, Name, Operator};
use crate::source::{FileId, SourceFile};

#[derive(Default)]
pub(crate) struct Outline {
    /// Empty for the unnamed package.
    pub(crate) package: String,
    /// At any depth. Methods that are in no class make one with the file's name.
    pub(crate) classes: Vec<ClassOutline>,
    /// Each without its `*`, and whether it had one.
    pub(crate) imports: Vec<(Vec<Name>, bool)>,
    /// Each run of names with dots between them.
    pub(crate) paths: FxHashSet<Vec<Name>>,
    /// The same for its strings, by which reflection may name a class.
    pub(crate) quoted_paths: Vec<Vec<Name>>,
    pub(crate) loads_classes: bool,
}

#[derive(Default)]
pub(crate) struct ClassOutline {
    pub(crate) name: Name,
    /// The place among the file's classes of the one that it lies in.
    pub(crate) outer: Option<usize>,
    /// The simple names of what it extends and implements.
    pub(crate) supertypes: Vec<Name>,
    pub(crate) is_abstract: bool,
    pub(crate) is_implicit: bool,
    pub(crate) has_main: bool,
    /// In it, or in a class inside it. Only an outermost class says so.
    pub(crate) has_tests: bool,
}

const TEST_ANNOTATIONS: [&str; 6] =
    ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory"];

/// Where a walk through the tokens has got to.
#[derive(Default)]
struct Position {
    depth: usize,
    /// Each class that is open, with the depth at which it was declared.
    open_classes: Vec<(usize, usize)>,
    is_in_heading: bool,
}

impl Outline {
    pub(crate) fn of(file: &SourceFile) -> Outline {
        let (tokens, _) = tokenize(FileId::default(), &file.text);
        let mut outline = Outline {
            quoted_paths: tokens.constants.iter().filter_map(quoted_path).collect(),
            loads_classes: tokens.names.iter().any(|name| {
                matches!(&**name, "forName" | "loadClass" | "MethodSource" | "FieldSource")
            }),
            ..Outline::default()
        };
        let mut position = Position::default();
        let mut at = 0;
        while at < tokens.list.len() {
            match kind_at(&tokens, at) {
                Kind::OpenBrace => {
                    position.depth += 1;
                    position.is_in_heading = false;
                }
                Kind::CloseBrace => {
                    position.depth = position.depth.saturating_sub(1);
                    position.open_classes.retain(|&(_, depth)| depth < position.depth);
                }
                Kind::Name if kind_before(&tokens, at, 1) != Kind::Dot => {
                    let end = outline.note_path(&tokens, at);
                    outline.note_declaration(file, &tokens, at..end, &mut position);
                    at = end;
                    continue;
                }
                _ => {}
            }
            at += 1;
        }
        outline
    }

    fn note_declaration(
        &mut self,
        file: &SourceFile,
        tokens: &Tokens,
        path: Range<usize>,
        position: &mut Position,
    ) {
        let Some(name) = name_at(tokens, path.end - 1) else { return };
        let innermost = position.open_classes.last().map(|&(class, _)| class);
        let before = kind_before(tokens, path.start, 1);
        if names_a_new_class(tokens, path.start) {
            let is_abstract = before == Kind::Interface
                || (2..=3).any(|distance| {
                    kind_before(tokens, path.start, distance) == Kind::Modifier(Modifier::Abstract)
                });
            position.open_classes.push((self.classes.len(), position.depth));
            position.is_in_heading = true;
            self.classes.push(ClassOutline {
                name,
                outer: innermost,
                is_abstract,
                ..ClassOutline::default()
            });
        } else if before == Kind::At && TEST_ANNOTATIONS.contains(&&*name) {
            if let Some(&(outermost, _)) = position.open_classes.first() {
                self.classes[outermost].has_tests = true;
            }
        } else if before == Kind::Void
            && &*name == "main"
            && has_parameters_of_main(tokens, path.end)
        {
            match innermost {
                Some(class) => self.classes[class].has_main = true,
                None => self.classes.push(ClassOutline {
                    name: file.stem().into(),
                    is_implicit: true,
                    has_main: true,
                    ..ClassOutline::default()
                }),
            }
        } else if position.is_in_heading
            && matches!(before, Kind::Extends | Kind::Implements)
            && let Some(class) = innermost
        {
            self.classes[class].has_tests |= &*name == "TestCase";
            self.classes[class].supertypes.push(name);
        }
    }

    /// Gives the place of the token after it.
    fn note_path(&mut self, tokens: &Tokens, start: usize) -> usize {
        let mut path = Vec::from_iter(name_at(tokens, start));
        let mut end = start + 1;
        while kind_at(tokens, end) == Kind::Dot
            && let Some(name) = name_at(tokens, end + 1)
        {
            path.push(name);
            end += 2;
        }
        let before = kind_before(tokens, start, 1);
        let is_import = before == Kind::Import
            || (before == Kind::STATIC && kind_before(tokens, start, 2) == Kind::Import);
        if before == Kind::Package {
            self.package = path.join(".");
        } else if is_import {
            let is_wildcard = kind_at(tokens, end + 1) == Kind::Operator(Operator::Multiply);
            self.imports.push((path, is_wildcard));
        } else if !names_a_variable_or_method(tokens, start, end) {
            self.paths.insert(path);
        }
        end
    }
}

fn quoted_path(constant: &Constant) -> Option<Vec<Name>> {
    let Constant::Text(units) = constant else { return None };
    let text = String::from_utf16(units).ok()?;
    let parts = text.split('#').next()?.trim_start_matches('.').split(['.', '$']);
    parts.map(|part| is_name(part).then(|| part.into())).collect()
}

fn names_a_new_class(tokens: &Tokens, at: usize) -> bool {
    match kind_before(tokens, at, 1) {
        Kind::Class | Kind::Interface | Kind::Enum => true,
        Kind::Name => {
            name_at(tokens, at - 1).is_some_and(|word| &*word == "record")
                && matches!(kind_at(tokens, at + 1), Kind::OpenParen | Kind::LESS)
        }
        _ => false,
    }
}

/// None, or one array of strings.
fn has_parameters_of_main(tokens: &Tokens, open: usize) -> bool {
    let is_inside = |&at: &usize| !matches!(kind_at(tokens, at), Kind::CloseParen | Kind::End);
    let inside: Vec<_> = (open + 1..).take_while(is_inside).collect();
    let has = |wanted: &[Kind]| inside.iter().any(|&at| wanted.contains(&kind_at(tokens, at)));
    let names_string =
        inside.iter().any(|&at| name_at(tokens, at).is_some_and(|name| &*name == "String"));
    let takes_strings =
        names_string && has(&[Kind::OpenBracket, Kind::Ellipsis]) && !has(&[Kind::Comma]);
    kind_at(tokens, open) == Kind::OpenParen && (inside.is_empty() || takes_strings)
}

/// Whether the tokens around a name show that it is no class's.
fn names_a_variable_or_method(tokens: &Tokens, start: usize, end: usize) -> bool {
    let before = kind_before(tokens, start, 1);
    let after = kind_at(tokens, end);
    let is_called = after == Kind::OpenParen && !matches!(before, Kind::New | Kind::At);
    end == start + 1 && (is_called || after == Kind::Assign || matches!(before, Kind::Primitive(_)))
}

fn kind_before(tokens: &Tokens, at: usize, distance: usize) -> Kind {
    at.checked_sub(distance).map_or(Kind::End, |before| kind_at(tokens, before))
}

fn kind_at(tokens: &Tokens, at: usize) -> Kind {
    tokens.list.get(at).map_or(Kind::End, |token| token.kind)
}

fn name_at(tokens: &Tokens, at: usize) -> Option<Name> {
    let token = tokens.list.get(at).filter(|token| token.kind == Kind::Name)?;
    Some(tokens.names[token.value as usize].clone())
}
