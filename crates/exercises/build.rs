//! Lists the exercises of `practice/index.toml` and then the built-in assignments, with their titles.

use std::{env, fs, path::Path};

use toml::{Table, Value};

fn main() {
    let index: Table = read("practice/index.toml").parse().expect("index.toml is TOML");
    let mut entries = Vec::new();
    for topic in list(&index["topic"]) {
        for exercise in list(&topic["exercises"]) {
            let kind = match text(&exercise["kind"]) {
                "write" => "Write",
                "find-the-bug" => "FindTheBug",
                "predict" => "Predict",
                other => panic!("{other} is no kind of exercise"),
            };
            entries.push(entry("practice", text(&exercise["name"]), text(&topic["name"]), kind));
        }
    }
    for name in ["loops", "roulette", "deck"] {
        entries.push(entry("assignments", name, "Whole assignments", "Assignment"));
    }
    let out = env::var_os("OUT_DIR").expect("Cargo names a folder");
    fs::write(Path::new(&out).join("list.rs"), format!("&[{}]", entries.join(",\n")))
        .expect("Cargo's folder can be written to");
}

fn entry(folder: &str, name: &str, topic: &str, kind: &str) -> String {
    let task = read(&format!("{folder}/{name}/assignment.md"));
    let heading = task.lines().find_map(|line| line.strip_prefix("# "));
    let title = heading.unwrap_or_else(|| panic!("{name} has no title")).trim();
    format!("Exercise {{ name: {name:?}, title: {title:?}, topic: {topic:?}, kind: Kind::{kind} }}")
}

/// Takes a path from the top of the workspace.
fn read(path: &str) -> String {
    println!("cargo::rerun-if-changed=../../{path}");
    fs::read_to_string(format!("../../{path}")).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}
