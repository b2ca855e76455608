//! The in-memory files.

use super::arguments::{give, give_index};
use crate::machine::native::{Call, Native, Outcome, Stop, WRITE_LIMIT, Word};

const WORKING_FOLDER: &str = "/project";

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "workingFolder()" => |call| call.give_string(WORKING_FOLDER),
        "length(String)" => |call| {
            let path = path(call)?;
            give_index(call.files().read(&path).map(|text| text.len()))
        },
        "isFolder(String)" => is_folder,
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
    let prefix = folder + "/";
    let count = call.files().paths().count();
    call.charge(count);
    give(call.files().paths().any(|path| path.starts_with(&prefix)))
}

fn read(call: &mut Call) -> Outcome {
    let path = path(call)?;
    let text = call.files().read(&path).unwrap_or_default();
    let rest = &text.as_bytes()[call.place(1, text.len())..];
    call.give_bytes(&rest[..call.place(2, rest.len())])
}

fn append(call: &mut Call) -> Outcome {
    let path = path(call)?;
    let text = call.string(1)?;
    call.charge(text.len());
    if !call.files().append(&path, &text) {
        return Err(Stop::Refuse(format!(
            "Writing to `{path}` adds more than {} MB to the files, which is the limit here.",
            WRITE_LIMIT >> 20
        )));
    }
    Ok(Word::VOID)
}
