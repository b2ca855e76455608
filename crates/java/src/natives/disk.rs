//! The in-memory files.

use super::arguments::{give, give_index};
use crate::machine::native::{Call, Native, Outcome, Stop, TEMPORARY_FOLDER, WRITE_LIMIT, Word};

const WORKING_FOLDER: &str = "/project";
/// Begins the note that stands for a file which is not text.
const NOT_TEXT: &str = "[Not text]";

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "workingFolder()" => |call| call.give_string(WORKING_FOLDER),
        "temporaryFolder()" => |call| call.give_string(TEMPORARY_FOLDER),
        "length(String)" => |call| {
            let path = path(call)?;
            give_index(call.files().read(&path).map(|text| text.len()))
        },
        "isFolder(String)" => is_folder,
        "namesIn(String)" => names_in,
        "makeFolder(String)" => |call| {
            let entry = prefix_of(path(call)?);
            store(call, &entry, "")
        },
        "deleteFolder(String)" => |call| {
            let entry = prefix_of(path(call)?);
            give(call.files().remove(&entry))
        },
        "read(String,int,int)" => read,
        "append(String,String)" => append,
        "delete(String)" => |call| {
            let path = path(call)?;
            give(call.files().remove(&path))
        },
        _ => return None,
    })
}

/// The first argument, relative if it lies in the working folder, and without needless steps.
fn path(call: &Call) -> Outcome<String> {
    let written = call.string(0)?;
    let mut steps = Vec::new();
    for step in written.split('/') {
        match step {
            "." => {}
            ".." if steps.last().is_some_and(|&last| last != "..") => {
                steps.truncate(steps.len() - 1)
            }
            _ => steps.push(step),
        }
    }
    let path = steps.join("/");
    Ok(match path.strip_prefix(WORKING_FOLDER) {
        Some("") => String::new(),
        Some(rest) if rest.starts_with('/') => rest[1..].to_owned(),
        _ => path,
    })
}

fn is_folder(call: &mut Call) -> Outcome {
    let folder = path(call)?;
    if folder.is_empty() {
        return give(!call.text(0)?.is_empty());
    }
    let is_folder =
        folder == TEMPORARY_FOLDER || call.files().below(&prefix_of(folder)).next().is_some();
    give(is_folder)
}

/// How the paths in a folder start.
fn prefix_of(folder: String) -> String {
    if folder.is_empty() { folder } else { folder + "/" }
}

fn names_in(call: &mut Call) -> Outcome {
    let prefix = prefix_of(path(call)?);
    let steps = call.files().below(&prefix).filter_map(|rest| rest.split('/').next());
    let mut names: Vec<_> = steps.filter(|name| !name.is_empty()).collect();
    let count = names.len();
    names.dedup();
    let joined = names.join("/");
    call.charge(count);
    call.give_string(&joined)
}

fn read(call: &mut Call) -> Outcome {
    let path = path(call)?;
    let text = call.files().read(&path).unwrap_or_default();
    if text.starts_with(NOT_TEXT) {
        return Err(Stop::Refuse(format!(
            "Reading `{path}` is not supported here, because it is not text."
        )));
    }
    let rest = &text.as_bytes()[call.place(1, text.len())..];
    call.give_bytes(&rest[..call.place(2, rest.len())])
}

fn append(call: &mut Call) -> Outcome {
    let path = path(call)?;
    let text = call.string(1)?;
    store(call, &path, &text)
}

fn store(call: &mut Call, path: &str, text: &str) -> Outcome {
    call.charge(text.len());
    if !call.files().append(path, text) {
        return Err(Stop::Refuse(format!(
            "Writing to `{path}` adds more than {} MB to the files, which is the limit here.",
            WRITE_LIMIT >> 20
        )));
    }
    Ok(Word::VOID)
}
