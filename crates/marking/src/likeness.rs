//! Submissions that are the same but for names, comments and layout. It is a reason to look, never a
//! verdict.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use project::{File, code::words};

/// Less of the student's own than this is the same in any right answer.
const FEWEST_WORDS: usize = 60;
const KEYWORDS: [&str; 31] = [
    "boolean",
    "break",
    "byte",
    "case",
    "catch",
    "char",
    "class",
    "continue",
    "default",
    "do",
    "double",
    "else",
    "enum",
    "extends",
    "false",
    "float",
    "for",
    "if",
    "instanceof",
    "int",
    "long",
    "new",
    "null",
    "return",
    "super",
    "switch",
    "this",
    "throw",
    "true",
    "try",
    "while",
];
/// These and braces can be added or dropped with no thought.
const IGNORED: [&str; 7] = ["public", "private", "protected", "static", "final", "{", "}"];

/// Groups of two or more, by their places among the submissions. `handed_out` is what all were given.
pub fn alike<'f>(
    submissions: impl IntoIterator<Item = &'f [File]>,
    handed_out: &[File],
) -> Vec<Vec<usize>> {
    let handed_out = members(handed_out);
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (at, files) in submissions.into_iter().enumerate() {
        let own: Vec<_> = members(files).difference(&handed_out).copied().collect();
        if own.iter().map(|&(_, length)| length).sum::<usize>() >= FEWEST_WORDS {
            groups.entry(own).or_default().push(at);
        }
    }
    let mut groups: Vec<_> = groups.into_values().filter(|group| group.len() > 1).collect();
    groups.sort();
    groups
}

/// The shape and length of each method and field, in no order.
fn members(files: &[File]) -> BTreeSet<(u64, usize)> {
    let mut members = BTreeSet::new();
    for file in files.iter().filter(|file| file.is_java()) {
        let words = words(&file.text);
        let mut start = 0;
        let (mut depth, mut class_depth) = (0, 0);
        for (at, word) in words.iter().enumerate() {
            depth += i32::from(word == "{") - i32::from(word == "}");
            let heading = &words[start..at];
            let opens_class = word == "{"
                && depth == 1
                && heading.iter().any(|own| ["class", "interface", "enum"].contains(&&**own));
            class_depth = if opens_class { 1 } else { class_depth.min(depth) };
            if opens_class || (depth <= class_depth && matches!(&**word, ";" | "}")) {
                members.extend(
                    (depth > 0 || word == "}").then(|| shape(heading)).filter(|_| !opens_class),
                );
                start = at + 1;
            }
        }
    }
    members
}

/// Each name stands for the place where it first came.
fn shape(words: &[String]) -> (u64, usize) {
    let mut names = BTreeMap::new();
    let mut shape = Vec::new();
    for word in words.iter().filter(|word| !IGNORED.contains(&&***word)) {
        let is_name = word.starts_with(|letter: char| letter.is_alphabetic() || letter == '_')
            && !KEYWORDS.contains(&&**word);
        let next = names.len();
        shape.push(if is_name { Err(*names.entry(word).or_insert(next)) } else { Ok(word) });
    }
    (BuildHasherDefault::<DefaultHasher>::default().hash_one(&shape), shape.len())
}
