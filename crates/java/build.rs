//! Packs the Java library for `src/check/library.rs`: the classes' texts end to end, without their
//! comments and spare spaces, and an index with a line for each. Every line keeps its number.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=library");
    let mut classes = BTreeMap::new();
    for entry in WalkDir::new("library") {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "java") {
            let name = path.strip_prefix("library")?.with_extension("");
            let name = name.to_string_lossy().replace(['/', '\\'], ".");
            classes.insert(name, fs::read_to_string(path)?);
        }
    }
    let mut index = String::new();
    let mut texts = String::new();
    for (name, text) in classes {
        assert!(!text.contains(r#"""""#), "{name} has a text block, which cannot be packed");
        let is_public = text.lines().any(|line| line.starts_with("public "));
        let packed = pack(&text);
        writeln!(index, "{name} {} {is_public}", packed.len())?;
        texts += &packed;
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("index.txt"), index)?;
    Ok(fs::write(folder.join("texts.txt"), texts)?)
}

fn pack(mut text: &str) -> String {
    let mut packed = String::new();
    let mut follows_gap = false;
    while let Some(first) = text.chars().next() {
        let (piece, rest) = text.split_at(length_of_piece(text, first));
        let is_gap = first.is_whitespace() || piece.starts_with("//") || piece.starts_with("/*");
        if is_gap {
            packed.extend(piece.matches('\n'));
        } else {
            if follows_gap && packed.ends_with(|last| would_join(last, first)) {
                packed.push(' ');
            }
            packed += piece;
        }
        follows_gap = is_gap;
        text = rest;
    }
    packed
}

/// Of the comment, the quotation or else the one character that begins the text.
fn length_of_piece(text: &str, first: char) -> usize {
    let end = if text.starts_with("//") {
        text.find('\n')
    } else if text.starts_with("/*") {
        text.find("*/").map(|at| at + 2)
    } else if matches!(first, '"' | '\'') {
        let mut is_escaped = false;
        let closes = |next: char| {
            let closes = next == first && !is_escaped;
            is_escaped = next == '\\' && !is_escaped;
            closes
        };
        text[1..].find(closes).map(|at| at + 2)
    } else {
        Some(first.len_utf8())
    };
    end.unwrap_or(text.len())
}

/// Whether two characters with no space between them could be read as one token.
fn would_join(left: char, right: char) -> bool {
    let is_in_word = |each: &char| each.is_alphanumeric() || "_$".contains(*each);
    let is_in_operator = |each: &char| "+-*/%&|^<>=!:".contains(*each);
    [left, right].iter().all(is_in_word) || [left, right].iter().all(is_in_operator)
}
