//! Files from the student's disk, and back to it.

use std::io::{Cursor, Read, Write};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{
    files::{MOST_BYTES, MOST_FILES, decoded, is_tools},
    project::{File, Project},
};
use crate::text::{InputError, quoted};

/// A zipped project may be mostly libraries and compiled classes.
const LARGEST_ZIP: f64 = 50.0 * 1024.0 * 1024.0;
const DATA_ENDINGS: [&str; 7] = ["txt", "csv", "tsv", "dat", "in", "data", "text"];
/// Where tools keep copies of the student's data.
const OUTPUT_FOLDERS: [&str; 5] = ["bin", "build", "out", "target", "doc"];

fn ending(path: &str) -> String {
    path.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default()
}

fn is_students(path: &str) -> bool {
    let is_copy = path.split('/').any(|part| OUTPUT_FOLDERS.contains(&part));
    let is_data = DATA_ENDINGS.contains(&&*ending(path)) && !is_copy;
    (ending(path) == "java" || is_data) && !is_tools(path)
}

/// Whether a file that was chosen is worth reading. It is refused before it is read if it is too large.
pub(crate) fn is_wanted(path: &str, size: f64) -> Result<bool, InputError> {
    match ending(path).as_str() {
        "zip" if size > LARGEST_ZIP => Err(InputError(format!("{} is over 50 MB.", quoted(path)))),
        "zip" => Ok(true),
        _ if is_students(path) && size > MOST_BYTES as f64 => Err(too_large()),
        _ => Ok(is_students(path)),
    }
}

fn too_large() -> InputError {
    InputError(format!(
        "A program can have {MOST_FILES} files and 2 MB at most, and this has more."
    ))
}

/// Takes each file's path and bytes. A zip stands for the files in it.
pub(crate) fn project_of(chosen: Vec<(String, Vec<u8>)>) -> Result<Project, InputError> {
    let mut files = Vec::new();
    for (path, bytes) in chosen {
        if ending(&path) == "zip" {
            unzip(&path, &bytes, &mut files)?;
        } else {
            add(&path, &bytes, &mut files)?;
        }
    }
    if !files.iter().any(File::is_java) {
        return Err(InputError(
            "There is no .java file there. Choose Java files, their folder, or a zip of it.".into(),
        ));
    }
    shorten_names(&mut files);
    files
        .sort_by_key(|file| (!file.is_java(), !file.text.contains("void main"), file.name.clone()));
    Ok(Project { files, ..Project::default() })
}

fn add(path: &str, bytes: &[u8], files: &mut Vec<File>) -> Result<(), InputError> {
    let size = files.iter().map(|file| file.text.len()).sum::<usize>() + bytes.len();
    if files.len() >= MOST_FILES || size > MOST_BYTES {
        return Err(too_large());
    }
    let name = match path.rsplit_once('.') {
        Some((stem, _)) if ending(path) == "java" => format!("{stem}.java"),
        _ => path.to_owned(),
    };
    files.push(File { name, text: decoded(bytes) });
    Ok(())
}

fn unzip(path: &str, bytes: &[u8], files: &mut Vec<File>) -> Result<(), InputError> {
    let damaged = || {
        InputError(format!("{} cannot be opened: it is damaged, or has a password.", quoted(path)))
    };
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    for index in 0..zip.len() {
        let name = zip.name_for_index(index).and_then(Result::ok).ok_or_else(damaged)?;
        let name = name.replace('\\', "/");
        if is_students(&name) {
            let (entry, mut contents) = (zip.by_index(index).map_err(|_| damaged())?, Vec::new());
            entry.take(MOST_BYTES as u64 + 1).read_to_end(&mut contents).map_err(|_| damaged())?;
            add(&name, &contents, files)?;
        }
    }
    Ok(())
}

/// Java's folders say nothing that its `package` line does not, but a data file keeps its place in
/// the project, where the program will look for it.
fn shorten_names(files: &mut [File]) {
    let common_folder = |files: &[File]| {
        let (folder, _) = files[0].name.split_once('/')?;
        let prefix = format!("{folder}/");
        files.iter().all(|file| file.name.starts_with(&prefix)).then_some(prefix.len())
    };
    while let Some(length) = common_folder(files) {
        for file in files.iter_mut() {
            file.name.drain(..length);
        }
    }
    let names: Vec<_> = files.iter().map(|file| file.base_name().to_owned()).collect();
    for (file, name) in files.iter_mut().zip(&names) {
        if file.is_java() && names.iter().filter(|other| *other == name).count() == 1 {
            file.name = name.clone();
        }
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    fn zipped(files: &[(&str, &str)]) -> Vec<(String, Vec<u8>)> {
        let files = files.iter().map(|&(name, text)| File { name: name.into(), text: text.into() });
        vec![download("Lab", &Project { files: files.collect(), ..Project::default() }).unwrap()]
    }

    #[test]
    fn an_ides_project_opens_as_the_students_own_files() {
        let project = project_of(zipped(&[
            ("Lab/src/cards/Card.java", "\u{feff}class Card {}\r\n"),
            ("Lab/src/Game.JAVA", "class Game { void main() {} }"),
            ("Lab/data/scores.txt", "1"),
            ("Lab/bin/scores.txt", "1"),
            ("Lab/bin/Game.class", ""),
            ("Lab/README.TXT", ""),
            ("Lab/.idea/notes.txt", ""),
            ("__MACOSX/Lab/._Game.java", ""),
        ]))
        .unwrap();
        let names: Vec<_> = project.files.iter().map(|file| &*file.name).collect();
        assert_eq!(names, ["Game.java", "Card.java", "data/scores.txt"]);
        assert_eq!(project.files[1].text, "class Card {}\n");
    }

    #[test]
    fn what_cannot_be_opened_says_why() {
        let refusal = |chosen| project_of(chosen).unwrap_err().to_string();
        assert!(refusal(vec![("Lab.zip".into(), b"PK".into())]).contains("damaged"));
        assert!(refusal(zipped(&[("a.txt", ""), ("b.class", "")])).contains("no .java"));
        assert!(
            refusal(zipped(&[("A.java", &" ".repeat(3 << 20)), ("B.java", "")])).contains("2 MB")
        );
        assert!(is_wanted("Lab.zip", 6e7).is_err());
        assert_eq!(is_wanted("film.mp4", 6e9), Ok(false));
    }
}
