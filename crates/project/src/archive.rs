//! Reading a zip's files, and writing a program's.

use std::io::{Cursor, Read, Write};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::Project;

/// Its text follows the zip's name in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot be opened: it is damaged, or has a password")]
pub struct Damaged;

pub struct Zip<'b>(ZipArchive<Cursor<&'b [u8]>>);

pub struct ZippedFile {
    index: usize,
    pub path: String,
    /// Once it is unpacked, as the zip declares it.
    pub size: u64,
}

pub fn is_zip(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".zip")
}

impl<'b> Zip<'b> {
    pub fn open(bytes: &'b [u8]) -> Result<Zip<'b>, Damaged> {
        ZipArchive::new(Cursor::new(bytes)).map(Zip).map_err(|_| Damaged)
    }

    /// Folders are left out.
    pub fn files(&mut self) -> Result<Vec<ZippedFile>, Damaged> {
        self.entries().into_iter().map(|entry| entry.map_err(|_| Damaged)).collect()
    }

    /// The same, but one that is damaged gives its path, and costs no other.
    pub fn entries(&mut self) -> Vec<Result<ZippedFile, String>> {
        let count = self.0.len();
        let entry = |index| {
            let Some(Ok(name)) = self.0.name_for_index(index) else {
                return Some(Err(format!("file {}", index + 1)));
            };
            let path =
                Some(tidy_path(&name)).filter(|path| !path.is_empty() && !path.ends_with('/'))?;
            Some(match self.0.by_index_raw(index) {
                Ok(raw) => Ok(ZippedFile { index, path, size: raw.size() }),
                Err(_) => Err(path),
            })
        };
        (0..count).filter_map(entry).collect()
    }

    pub fn empty_folders(&self) -> Vec<String> {
        let names = (0..self.0.len()).filter_map(|index| self.0.name_for_index(index)?.ok());
        let mut paths: Vec<_> = names.map(|name| tidy_path(&name)).collect();
        paths.sort();
        let is_empty = |&at: &usize| {
            paths[at].ends_with('/')
                && paths.get(at + 1).is_none_or(|next| !next.starts_with(&paths[at]))
        };
        (0..paths.len()).filter(is_empty).map(|at| paths[at].clone()).collect()
    }

    /// It unpacks no more than the zip declares, and to the end, where the checksum is tested.
    pub fn read(&mut self, file: &ZippedFile) -> Result<Vec<u8>, Damaged> {
        let entry = self.0.by_index(file.index).map_err(|_| Damaged)?;
        let mut bytes = Vec::new();
        entry.take(file.size.saturating_add(1)).read_to_end(&mut bytes).map_err(|_| Damaged)?;
        if bytes.len() as u64 == file.size { Ok(bytes) } else { Err(Damaged) }
    }
}

/// With `/` between its parts, and none of the `./` that some programs put in a zip.
fn tidy_path(path: &str) -> String {
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "." | ".."));
    parts.collect::<Vec<_>>().join("/").trim_start_matches('/').to_owned()
}

/// The name and bytes of a download: the file itself, or a zip of several.
pub fn download(name: &str, project: &Project) -> (String, Vec<u8>) {
    if let [only] = &project.files[..] {
        return (only.base_name().into(), only.text.as_bytes().into());
    }
    let files = project.files.iter().map(|file| (&*file.name, file.text.as_bytes()));
    (format!("{name}.zip"), zip(files))
}

/// Of two files with one path, the later is left out.
pub fn zip<'f>(files: impl IntoIterator<Item = (&'f str, &'f [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        if zip.start_file(path, SimpleFileOptions::default()).is_ok() {
            zip.write_all(bytes).expect("memory can be written to");
        }
    }
    zip.finish().expect("memory can be written to").into_inner()
}
