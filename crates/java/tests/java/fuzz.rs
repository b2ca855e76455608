//! Any text at all must compile or be turned down, with messages that point into it.
//!
//! For a longer search, set `JAVA_FUZZ_SEEDS` to a range such as `1000..50000`.

use std::{env, ops::Range, thread};

use java::{FileId, Options, Run, Severity, SourceFile, Span, compile, completions, rename};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::dice::Dice;
use crate::recorded;

const TOKENS: &str = r#"
    abstract assert boolean break byte case catch char class continue default do double else enum
    extends final finally float for goto if implements import instanceof int interface long native
    new package permits private protected public record return sealed short static super switch
    synchronized this throw throws try var void when while yield true false null _
    ( ) ( ) { } { } [ ] ; ; ; , , . . ... @ :: -> ? : = == < > >> >>>= + - * / % ++ ! ~ & | && +=
    a b T Main main String Object List Integer Runnable Exception length java util
    0 1 09 0x 1e 1.5 2f 3L 2147483648 1__ 'a' '' 'ab' '\ "text" " """ \ \u \u0041 /* */ // # é 😀
"#;

/// Where the soup is poured, so that it reaches more than the first rule of the grammar.
const SETTINGS: [(&str, &str); 5] = [
    ("", ""),
    ("class Main { ", " }"),
    ("void main() { ", " }"),
    ("void main() { int a = 1; String b = null; var c = ", "; }"),
    ("import java.util.*; class Main<T> { List<T> a; Object f(T b) { return f(", "); } }"),
];

fn seeds(usual_count: u64) -> Range<u64> {
    let Ok(range) = env::var("JAVA_FUZZ_SEEDS") else { return 0..usual_count };
    let (first, end) = range.split_once("..").expect("a range");
    first.parse().unwrap()..end.parse().unwrap()
}

/// Shows the input that a panic came from.
struct Witness<'a>(u64, &'a [SourceFile]);

impl Drop for Witness<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.1.iter().for_each(|file| eprintln!("seed {}:\n{}", self.0, file.text));
        }
    }
}

/// Checks what must hold of any compilation, and runs what compiles for a while.
fn compiles(seed: u64, files: &[SourceFile]) -> bool {
    let _witness = Witness(seed, files);
    let compilation = compile(files.to_vec());
    for said in &compilation.diagnostics {
        let file = files.get(said.span.file.0 as usize);
        let text = file.and_then(|file| file.text.get(said.span.start as _..said.span.end as _));
        assert!(text.is_some() && !said.message.is_empty(), "{said:?}");
    }
    let has_only_hints = compilation.diagnostics.iter().all(|said| said.severity == Severity::Hint);
    assert_eq!(compilation.program.is_some(), has_only_hints);

    ask_as_an_editor(seed, files);

    if let Some(program) = &compilation.program
        && let Some((class, _)) = program.main_classes().first()
    {
        let mut run = Run::new(program, Options::default());
        run.start_main(class, &[]).unwrap();
        run.end_input();
        run.resume(300_000);
    }
    has_only_hints
}

/// An editor asks about broken code too, which the compiler never checks.
fn ask_as_an_editor(seed: u64, files: &[SourceFile]) {
    let mut dice = Dice::new(seed);
    let file = dice.below(files.len());
    let text = &files[file].text;
    let at = text.floor_char_boundary(dice.below(text.len() + 1)) as u32;
    let place = Span { file: FileId(file as u32), start: at, end: at };
    completions(files.to_vec(), place);
    for edit in rename(files.to_vec(), place, "renamed").unwrap_or_default() {
        assert!(files[edit.span.file.0 as usize].text.get(edit.span.range()).is_some());
    }
}

/// Words and single marks, each with the space that follows it.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut previous = ' ';
    for (at, next) in text.char_indices().skip(1) {
        let continues_word = previous.is_alphanumeric() && next.is_alphanumeric();
        if !(next.is_whitespace() || continues_word) {
            pieces.push(&text[start..at]);
            start = at;
        }
        previous = next;
    }
    pieces.push(&text[start..]);
    pieces
}

fn mutated(text: &str, dice: &mut Dice) -> String {
    let tokens: Vec<_> = TOKENS.split_whitespace().collect();
    let mut pieces = pieces(text);
    let here = dice.below(pieces.len());
    let there = dice.below(pieces.len());
    let is_word = |piece: &&str| piece.starts_with(char::is_alphanumeric);
    match dice.below(10) {
        0 => drop(pieces.remove(here)),
        1 => pieces.insert(here, pieces[there]),
        2 => pieces.swap(here, there),
        3 => drop(pieces.splice(here..=here, [" ", dice.pick::<&str>(&tokens), " "])),
        4 => pieces.truncate(here),
        5 => {
            let mut lines: Vec<_> = text.split_inclusive('\n').collect();
            let moved = lines.remove(dice.below(lines.len()));
            lines.insert(dice.below(lines.len() + 1), moved);
            return lines.concat();
        }
        // One word for another mostly still parses, and so reaches the checker.
        _ => {
            let other = pieces[there..].iter().copied().find(is_word).unwrap_or("a");
            if let Some(word) = pieces[here..].iter_mut().find(|piece| is_word(piece)) {
                *word = other;
            }
        }
    }
    pieces.concat()
}

#[test]
fn mutated_programs_compile_or_are_turned_down() {
    let programs = recorded::programs();
    let verdicts: Vec<_> = seeds(300)
        .map(|seed| {
            let mut dice = Dice::new(seed);
            let mut files = dice.pick(&programs).sources.clone();
            let file = dice.below(files.len());
            files[file].text = mutated(&files[file].text, &mut dice);
            compiles(seed, &files)
        })
        .collect();
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn token_soup_compiles_or_is_turned_down() {
    let tokens: Vec<_> = TOKENS.split_whitespace().collect();
    for seed in seeds(1000) {
        let mut dice = Dice::new(seed);
        let (before, after) = dice.pick(&SETTINGS);
        let mut soup = String::new();
        for _ in 0..=dice.below(5).pow(2) {
            soup += *dice.pick(&tokens);
            soup += *dice.pick(&[" ", " ", " ", "\n", "\r", ""]);
        }
        compiles(seed, &[SourceFile::new("Main.java", [before, &*soup, after].concat())]);
    }
}
