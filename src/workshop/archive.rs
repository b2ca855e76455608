//! A program's files, as a download.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::project::Project;

/// The name and bytes of a download: the file itself, or a zip of several.
pub(crate) fn download(name: &str, project: &Project) -> zip::result::ZipResult<(String, Vec<u8>)> {
    if let [only] = &project.files[..] {
        return Ok((only.base_name().into(), only.text.clone().into()));
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in &project.files {
        zip.start_file(&file.name, SimpleFileOptions::default())?;
        zip.write_all(file.text.as_bytes())?;
    }
    Ok((format!("{name}.zip"), zip.finish()?.into_inner()))
}
