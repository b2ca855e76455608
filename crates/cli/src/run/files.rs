//! Reads the sources, and the files that a program may open.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::fs::{self, File};
use std::io::{self, Read};
use std::iter;
use std::path::{Path, PathBuf, absolute};

use project::decoding::{Encoding, decode_to_run};
use project::{files::or_note_if_binary, layout};

use super::neighbours::Neighbours;
use super::sources::Sources;
use super::{BAD_USAGE, DID_NOT_COMPILE, Failure, OVER_A_LIMIT};

/// The most that is read as sources, and again as the copy of the current folder.
const BYTE_LIMIT: u64 = 20 << 20;
/// The current folder may be someone's whole home, so only its nearest files are copied.
const COPIED_FILE_LIMIT: usize = 1000;

/// The named files, and the Java files in the named folders, each once. A lone file brings those
/// beside it that it names.
pub(super) fn sources(
    paths: &[PathBuf],
    encoding: Option<&'static Encoding>,
) -> Result<Sources, Failure> {
    let mut reader = Reader { encoding, seen: HashSet::new(), room: BYTE_LIMIT, read: Vec::new() };
    for path in paths {
        for file in java_files(path)? {
            reader.add(&file)?;
        }
    }
    let named = reader.read.len();
    if let ([path], [(_, Ok(text))]) = (paths, &reader.read[..])
        && path.is_file()
    {
        let mut neighbours = Neighbours::of(path, text);
        while let Some(file) = neighbours.next_named() {
            neighbours.note(reader.add(&file)?.unwrap_or_default());
        }
    }
    Ok(Sources::new(reader.read, named))
}

struct Reader {
    encoding: Option<&'static Encoding>,
    seen: HashSet<PathBuf>,
    room: u64,
    read: Vec<(String, Result<String, Failure>)>,
}

impl Reader {
    /// Gives its text, if it is new and can be decoded.
    fn add(&mut self, file: &Path) -> Result<Option<&str>, Failure> {
        let name = file.to_string_lossy();
        let unreadable =
            |error| Failure::new(BAD_USAGE, format!("{name} cannot be read: {error}."));
        if !self.seen.insert(file.canonicalize().map_err(unreadable)?) {
            return Ok(None);
        }
        let bytes = read_within(file, &mut self.room).map_err(unreadable)?;
        let bytes = bytes.ok_or_else(|| {
            Failure::new(OVER_A_LIMIT, format!("{name} takes the folder past the limit of 20 MB."))
        })?;
        // Paths tell which of two copies of a class is nearer, so all are spelt one way.
        let path = absolute(file).map_err(unreadable)?.to_string_lossy().into_owned();
        self.read.push((path, decoded(&name, &bytes, self.encoding)));
        Ok(self.read.last().and_then(|(_, text)| text.as_deref().ok()))
    }
}

/// The text files that a class sees: those of the current folder, and then, if it lies in a folder
/// that was named, those of its own project there.
pub(super) fn seen_by(class: &str, file: &Path, paths: &[PathBuf]) -> Vec<(String, String)> {
    let home_in = |folder: &PathBuf| {
        let folder = absolute(folder).ok().filter(|folder| folder.is_dir())?;
        let path = slashed(file.strip_prefix(&folder).ok()?)?;
        Some(folder.join(layout::home(&path, class)))
    };
    let mut files: BTreeMap<_, _> =
        paths.iter().find_map(home_in).iter().flat_map(|home| copy_of(home)).collect();
    files.extend(copy_of(Path::new(".")));
    files.into_iter().collect()
}

/// The text files in and under a folder, each with its path from there.
fn copy_of(folder: &Path) -> Vec<(String, String)> {
    let mut room = BYTE_LIMIT;
    let copy = |file: PathBuf| {
        let bytes = or_note_if_binary(read_within(&file, &mut room).ok()??);
        let path = slashed(file.strip_prefix(folder).ok()?)?;
        (!bytes.contains(&0)).then(|| (path, String::from_utf8_lossy(&bytes).into_owned()))
    };
    files_under(folder).take(COPIED_FILE_LIMIT).filter_map(copy).collect()
}

pub(super) fn slashed(path: &Path) -> Option<String> {
    Some(path.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
}

fn is_java(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "java")
}

pub(super) fn java_files_in(folder: &Path) -> Vec<PathBuf> {
    entries(folder).into_iter().filter(|file| is_java(file) && file.is_file()).collect()
}

fn java_files(path: &Path) -> Result<Vec<PathBuf>, Failure> {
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
