//! Reads the sources, and the files that a program may open.

use std::collections::{HashSet, VecDeque};
use std::fs::{self, File};
use std::io::{self, Read};
use std::iter;
use std::path::{Path, PathBuf};

use project::decoding::{Encoding, decode_to_run};

use super::sources::Sources;
use super::{BAD_USAGE, DID_NOT_COMPILE, Failure, OVER_A_LIMIT};

/// The most that is read as sources, and again as the copy of the current folder.
const BYTE_LIMIT: u64 = 20 << 20;
/// The current folder may be someone's whole home, so only its nearest files are copied.
const COPIED_FILE_LIMIT: usize = 1000;

/// The named files, and the Java files in the named folders, each once.
pub(super) fn sources(
    paths: &[PathBuf],
    encoding: Option<&'static Encoding>,
) -> Result<Sources, Failure> {
    let mut sources = Vec::new();
    let mut seen = HashSet::new();
    let mut room = BYTE_LIMIT;
    for path in paths {
        for file in java_files(path)? {
            let name = file.to_string_lossy();
            let unreadable =
                |error| Failure::new(BAD_USAGE, format!("{name} cannot be read: {error}."));
            if !seen.insert(file.canonicalize().map_err(unreadable)?) {
                continue;
            }
            let bytes = read_within(&file, &mut room).map_err(unreadable)?;
            let bytes = bytes.ok_or_else(|| {
                Failure::new(
                    OVER_A_LIMIT,
                    format!("{name} takes the folder past the limit of 20 MB."),
                )
            })?;
            sources.push((name.to_string(), decoded(&name, &bytes, encoding)));
        }
    }
    Ok(Sources::new(sources))
}

/// The text files in and under the current folder, each with its path from there.
pub(super) fn copy_of_current_folder() -> Vec<(String, String)> {
    let mut room = BYTE_LIMIT;
    let copy = |file: PathBuf| {
        let bytes = read_within(&file, &mut room).ok()??;
        let path = file.strip_prefix(".").ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
        (!bytes.contains(&0)).then(|| (path, String::from_utf8_lossy(&bytes).into_owned()))
    };
    files_under(Path::new(".")).take(COPIED_FILE_LIMIT).filter_map(copy).collect()
}

fn java_files(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    let is_java = |file: &Path| file.extension().is_some_and(|extension| extension == "java");
    let refuse = |reason| Err(Failure::new(BAD_USAGE, format!("{} {reason}", path.display())));
    if path.is_dir() {
        let files: Vec<_> = files_under(path).filter(|file| is_java(file)).collect();
        if files.is_empty() { refuse("has no Java files in it.") } else { Ok(files) }
    } else if !is_java(path) {
        refuse("is neither a .java file nor a folder. The program's own arguments go after --.")
    } else if !path.exists() {
        refuse("does not exist.")
    } else {
        Ok(vec![path.to_owned()])
    }
}

/// Nearest first, and then by name. Hidden entries and links to folders are passed over.
fn files_under(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let mut waiting = VecDeque::from(entries(folder));
    iter::from_fn(move || {
        loop {
            let path = waiting.pop_front()?;
            if path.is_file() {
                return Some(path);
            } else if !path.is_symlink() {
                waiting.extend(entries(&path));
            }
        }
    })
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Takes the file's size out of `room`, or gives None if it does not fit.
fn read_within(path: &Path, room: &mut u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > *room {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    *room -= file.take(*room).read_to_end(&mut bytes)? as u64;
    Ok(Some(bytes))
}

fn decoded(
    name: &str,
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
) -> Result<String, Failure> {
    decode_to_run(bytes, encoding).map_err(|error| Failure {
        status: DID_NOT_COMPILE,
        message: format!(
            "{name}:{}  unmappable character for encoding {}: name the file's own, as in \
             --encoding windows-1252, or save it as UTF-8.",
            error.line, error.encoding
        ),
    })
}
