//! An assignment's files, sorted by what they are for.

use std::collections::BTreeSet;

use marking::{
    assignment::{Assignment, CALLS, MANIFEST, Part},
    rehearsal::Mistake,
};
use project::File;

use crate::{calls::CallLine, manifest::Manifest};

pub(crate) struct Materials {
    pub assignment: Assignment,
    pub manifest: Manifest,
    /// What is given, and the tests, named by their paths in the assignment.
    pub sources: Vec<File>,
    pub calls: Vec<CallLine>,
    pub dialogues: Vec<Dialogue>,
    /// What tests may read. It has no source, and no expected output of a dialogue.
    pub test_data: Vec<File>,
}

/// A run of `main`.
pub(crate) struct Dialogue {
    /// Without `.in` or `.out`.
    pub path: String,
    pub input: Option<String>,
    pub output: Option<String>,
}

impl Materials {
    pub(crate) fn read(assignment: &Assignment) -> Result<Materials, Vec<Mistake>> {
        let manifest = Manifest::read(assignment.text(MANIFEST).unwrap_or_default());
        let mut materials = Materials {
            assignment: assignment.clone(),
            manifest: manifest.map_err(|mistake| vec![mistake])?,
            sources: Vec::new(),
            calls: Vec::new(),
            dialogues: Vec::new(),
            test_data: Vec::new(),
        };
        let mut dialogues = BTreeSet::new();
        for part in [Part::Given, Part::Tests, Part::Hidden] {
            for file in assignment.part(part) {
                let path = part.path(&file.name);
                let stem = path.strip_suffix(".in").or(path.strip_suffix(".out"));
                let is_resource = file.name.starts_with("src/");
                if file.is_java() {
                    materials.sources.push(File { name: path, ..file });
                } else if part == Part::Given {
                    continue;
                } else if file.name.eq_ignore_ascii_case(CALLS) {
                    materials.calls.extend(CallLine::all_in(&path, &file.text));
                } else if let Some(stem) = stem.filter(|_| !is_resource) {
                    // `10` comes after `9`.
                    dialogues.insert((part == Part::Hidden, stem.len(), stem.to_owned()));
                } else {
                    materials.test_data.push(file);
                }
            }
        }
        for (_, _, path) in dialogues {
            let text = |ending| assignment.text(&format!("{path}.{ending}")).map(String::from);
            materials.dialogues.push(Dialogue { input: text("in"), output: text("out"), path });
        }
        Ok(materials)
    }

    pub(crate) fn has_tests_in_java(&self) -> bool {
        self.sources.iter().any(|file| !is_in(Part::Given, &file.name))
    }
}

impl Dialogue {
    pub(crate) fn file(&self) -> String {
        format!("{}.{}", self.path, if self.input.is_some() { "in" } else { "out" })
    }
}

pub(crate) fn is_in(wanted: Part, path: &str) -> bool {
    Part::of(path).is_some_and(|(part, _)| part == wanted)
}
