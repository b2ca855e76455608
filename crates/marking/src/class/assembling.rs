//! One student's files, from all their uploads.

use std::{cmp::Ordering, collections::BTreeMap};

use project::{File, files::base_name};
use text::{counted, listed, quoted};

use super::{
    Owner, SetAside, Submission,
    intake::{Contents, Entry, Source, is_archive, is_java},
};

/// In one submission, all of which is compiled.
const MOST_JAVA_FILES: usize = 100;

type Owned<'e> = (Owner, &'e Entry);

pub(super) fn submission(
    name: String,
    owned: &[Owned],
    set_aside: &mut Vec<SetAside>,
) -> Submission {
    let mut submission = Submission { name, id: owned[0].0.id.clone(), ..Submission::default() };
    let mut put_aside = |entry: &Entry, reason: &str| {
        set_aside.push(SetAside { path: entry.path.clone(), reason: reason.into() });
    };
    let root = shared_folder(owned);
    let mut versions = BTreeMap::<String, Vec<&Owned>>::new();
    for file @ (owner, entry) in owned {
        submission.is_late |= owner.is_late;
        match &entry.contents {
            Contents::Unused(reason) => put_aside(entry, reason),
            Contents::Data(_) if owner.own_path.is_empty() => {
                put_aside(entry, "is the course site's own")
            }
            _ => versions.entry(own_name(file, root)).or_default().push(file),
        }
    }
    for (name, versions) in versions {
        let mut kept = Vec::<&String>::new();
        for (owner, entry) in &versions {
            let is_later =
                |(other, _): &&Owned| other.upload.order(&owner.upload) == Some(Ordering::Greater);
            match &entry.contents {
                _ if versions.iter().any(is_later) => {
                    put_aside(entry, "was replaced by a later upload");
                    let note = format!(
                        "{} was uploaded more than once, and the latest counts.",
                        quoted(&name)
                    );
                    submission.notes.extend((!submission.notes.contains(&note)).then_some(note));
                }
                Contents::Java(Source { text, .. }) | Contents::Data(text) => {
                    match kept.contains(&text) {
                        true => put_aside(entry, "is the same as another of the student's files"),
                        false => kept.push(text),
                    }
                }
                Contents::Unreadable(why) | Contents::Unused(why) => {
                    put_aside(entry, why);
                    submission.trouble =
                        Some(format!("{} {why}.", quoted(shown_name(owner, entry))));
                }
            }
        }
        if kept.len() > 1 {
            let paths: Vec<_> = versions.iter().map(|(owner, _)| quoted(&owner.own_path)).collect();
            submission.notes.push(format!(
                "{} comes from {}.",
                quoted(&name),
                listed(&paths, "and")
            ));
        }
        // Two different files of one class are both kept, until the teacher leaves one out.
        for (copy, text) in (1..).zip(kept) {
            let name = if copy == 1 { name.clone() } else { format!("copy {copy}/{name}") };
            submission.files.push(File { name, text: text.as_str().into() });
        }
    }
    submission.files.sort_by_key(|file| !file.is_java());
    if !submission.files.iter().any(File::is_java) {
        submission.notes.push(what_was_sent(owned));
    }
    submission.trouble =
        submission.trouble.or_else(|| trouble_with_count(&submission.files, owned));
    submission
}

fn what_was_sent(owned: &[Owned]) -> String {
    const MOST_NAMED: usize = 5;
    let named = owned.iter().take(MOST_NAMED);
    let mut names: Vec<_> = named.map(|(owner, entry)| quoted(shown_name(owner, entry))).collect();
    names.extend((owned.len() > MOST_NAMED).then(|| "more".into()));
    format!("The download has {}, but no Java that can be read.", listed(&names, "and"))
}

fn trouble_with_count(files: &[File], owned: &[Owned]) -> Option<String> {
    match files.iter().filter(|file| file.is_java()).count() {
        0 if owned.iter().any(|(_, entry)| entry.path.ends_with(".class")) => {
            Some("It has only compiled classes, and no source to read.".into())
        }
        count if count > MOST_JAVA_FILES => {
            Some(format!("It has over {}.", counted(MOST_JAVA_FILES, "Java file")))
        }
        _ => None,
    }
}

fn shown_name<'e>(owner: &'e Owner, entry: &'e Entry) -> &'e str {
    Some(base_name(&owner.own_path))
        .filter(|name| !name.is_empty())
        .unwrap_or(base_name(&entry.path))
}

/// The folder of the student's project, in which their program looks for its data.
fn shared_folder<'o>(owned: &'o [Owned]) -> &'o str {
    let used = owned
        .iter()
        .filter(|(_, entry)| matches!(entry.contents, Contents::Java(_) | Contents::Data(_)));
    let paths: Vec<_> = used.map(|(owner, _)| &*owner.own_path).collect();
    let first = paths.first().copied().unwrap_or_default();
    let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
    folders.find(|folder| paths.iter().all(|path| path.starts_with(folder))).unwrap_or_default()
}

/// Course sites rename what they are given, so Java is named after its class.
fn own_name((owner, entry): &Owned, root: &str) -> String {
    let name = shown_name(owner, entry);
    if is_archive(name) {
        return name.into();
    }
    if !is_java(name) && entry.source().is_none() {
        return owner.own_path.strip_prefix(root).unwrap_or(&owner.own_path).into();
    }
    let source = entry.source();
    let class = match source.and_then(|source| source.classes.first()) {
        Some(class) => class.clone(),
        None => {
            let stem = stem_as_written(name).replace(|letter: char| !letter.is_alphanumeric(), "_");
            if stem.starts_with(char::is_alphabetic) { stem } else { format!("Main{stem}") }
        }
    };
    match source.and_then(|source| source.package.as_ref()) {
        Some(package) => format!("{}/{class}.java", package.replace('.', "/")),
        None => format!("{class}.java"),
    }
}

/// Without its ending, and without the `-1` or ` (1)` that a second upload or download is given.
pub(super) fn stem_as_written(name: &str) -> &str {
    let stem = name.to_ascii_lowercase().rfind(".java").map_or(name, |at| &name[..at]);
    let is_count = |digits: &str| {
        (1..=2).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let bracketed = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    match bracketed.or(stem.rsplit_once('-')) {
        Some((before, digits)) if is_count(digits) => before.trim_end(),
        _ => stem,
    }
}
