//! A students' copy of an assignment, packed into a link. docs/workshop.md gives the format.

use marking::assignment::Assignment;
use project::{
    File,
    files::{MOST_BYTES, MOST_FILES, MOST_MEGABYTES},
};
use serde::{Deserialize, Serialize};
use text::{InputError, counted};

use super::packing::{self, damaged, pack};
use crate::link::{Link, View, java::HANDOUT};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Handout<F> {
    version: u32,
    /// A later version may keep them in another way.
    #[serde(default)]
    files: F,
}

/// The whole address that opens a students' copy. `absolute` puts the site's address before a link.
pub(crate) fn address(
    assignment: &Assignment,
    absolute: impl FnOnce(&Link) -> String,
) -> Result<String, InputError> {
    require_fit_for_students(assignment)?;
    let packed = pack(&Handout { version: VERSION, files: &assignment.files });
    let address = absolute(&Link::to(View::Java).with(HANDOUT, Some(packed)));
    packing::require_length(&address, "This assignment is")?;
    Ok(address)
}

pub(super) fn unpack(text: &str) -> Result<Assignment, InputError> {
    let Handout::<serde_json::Value> { version, files } =
        packing::unpack(text).ok_or_else(damaged)?;
    if version > VERSION {
        let why = "This link was made by a newer version of this site. Update, and open it again.";
        return Err(InputError(why.into()));
    }
    let files: Vec<File> = serde_json::from_value(files).map_err(|_| damaged())?;
    let assignment = Assignment { files };
    require_fit_for_students(&assignment)?;
    Ok(assignment)
}

pub(super) fn require_fit_for_students(assignment: &Assignment) -> Result<(), InputError> {
    let bytes: usize = assignment.files.iter().map(|file| file.text.len()).sum();
    let refusal = if assignment.has_secrets() {
        "This is the teacher’s copy, with a solution or hidden checks. A link carries only the students’ copy.".into()
    } else if assignment.files.len() > MOST_FILES || bytes > MOST_BYTES {
        format!("An assignment can have {} and {MOST_MEGABYTES} MB.", counted(MOST_FILES, "file"))
    } else {
        return Ok(());
    };
    Err(InputError(refusal))
}
