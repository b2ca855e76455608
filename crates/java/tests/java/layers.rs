//! Imports run one way: the instruction set stands between the compiler and the machine.
//!
//! They are modules of one crate, because as crates they would have to make every field of the
//! compiled code public. So this reads their paths.

use include_dir::{Dir, File, include_dir};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::recorded::files_under;

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// What follows each path to the crate's root, in a module that lies `depth` below it. A group or
/// a glob there gives an empty name, which no layer allows.
fn names_from_root(text: &str, depth: usize) -> Vec<&str> {
    let mut names = Vec::new();
    for root in ["crate::".to_owned(), "super::".repeat(depth)] {
        for rest in text.split(&root).skip(1) {
            names.extend(rest.split(|next: char| !next.is_alphanumeric() && next != '_').next());
        }
    }
    names
}

fn depth(file: &File) -> usize {
    file.path().components().count() - usize::from(file.path().ends_with("mod.rs"))
}

fn assert_imports_only(module: &str, allowed: &[&str]) {
    let files = files_under(SOURCE.get_dir(module).expect(module));
    assert!(!files.is_empty());
    for file in files {
        for name in names_from_root(file.contents_utf8().unwrap(), depth(file)) {
            assert!(allowed.contains(&name), "{} imports `{name}`", file.path().display());
        }
    }
}

#[test]
fn the_machine_knows_only_the_instruction_set() {
    for module in ["machine", "natives", "run"] {
        assert_imports_only(module, &["instruction_set", "source", "machine", "natives", "run"]);
    }
}

#[test]
fn the_instruction_set_knows_only_the_source() {
    assert_imports_only("instruction_set", &["instruction_set", "source"]);
}

#[test]
#[should_panic(expected = "imports `check`")]
fn a_module_that_uses_the_checker_is_caught() {
    assert_imports_only("compile", &["instruction_set", "source", "diagnostic", "syntax"]);
}

#[test]
fn every_way_to_the_root_is_read() {
    let text = "use crate::check::X; use super::heap; super::super::syntax::f(); use crate::{a};";
    assert_eq!(names_from_root(text, 2), ["check", "", "syntax"]);
}
