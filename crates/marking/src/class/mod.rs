//! A teacher's files, folders and zips, sorted into submissions.
//!
//! An [`Intake`] unpacks them into a [`Download`]. That can be grouped by any [`Layout`], and says
//! which one it is in if it can tell.

mod assembling;
mod folders;
mod intake;
mod layout;
mod moments;
mod sites;

use std::collections::{BTreeMap, BTreeSet};

pub use intake::{Download, Intake};
pub use layout::{Layout, UnclearLayout};
use project::File;
use serde::{Deserialize, Serialize};
use text::{InputError, Keyword, counted};

use crate::report::{COMPILES, Finding, Report, Verdict};

const MOST_SUBMISSIONS: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    pub layout: Layout,
    /// In order of name.
    pub submissions: Vec<Submission>,
    /// Every file that is in no submission.
    pub set_aside: Vec<SetAside>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    /// No other in the class has it.
    pub name: String,
    /// The course site's number or user name for the student, if the download has one.
    pub id: String,
    pub is_late: bool,
    pub files: Vec<File>,
    /// What the teacher should know of how the files were chosen.
    pub notes: Vec<String>,
    /// Why some of it could not be read.
    pub trouble: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetAside {
    /// In the download, where a zip is like a folder.
    pub path: String,
    /// It follows the path in a sentence.
    pub reason: String,
}

/// Whose a file is, going by its path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Owner {
    name: String,
    /// What tells two of one name apart.
    key: String,
    id: String,
    is_late: bool,
    upload: moments::Moment,
    /// The path from the student's own folder on, without what the course site added.
    own_path: String,
}

impl Download {
    pub fn class(&self, layout: Layout) -> Result<Class, InputError> {
        let mut set_aside = self.unwanted.clone();
        let mut students = BTreeMap::<String, BTreeMap<String, Vec<_>>>::new();
        let mut names = BTreeMap::new();
        for (owner, entry) in layout.owners(self).into_iter().zip(&self.entries) {
            let Some(owner) = owner else {
                let reason = "belongs to no student".into();
                set_aside.push(SetAside { path: entry.path.clone(), reason });
                continue;
            };
            let name = names.entry(owner.key.clone()).or_insert_with(|| owner.name.clone());
            let namesakes = students.entry(name.clone()).or_default();
            namesakes.entry(owner.key.clone()).or_default().push((owner, entry));
        }
        if names.len() > MOST_SUBMISSIONS {
            let limit = counted(MOST_SUBMISSIONS, "submission");
            return Err(InputError(format!("That is over {limit}. Check the class in parts.")));
        }
        let mut submissions = Vec::new();
        for (name, namesakes) in students {
            let is_shared = namesakes.len() > 1;
            for (key, files) in namesakes {
                let name = if is_shared { format!("{name} ({key})") } else { name.clone() };
                submissions.push(assembling::submission(name, &files, &mut set_aside));
            }
        }
        set_aside.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(Class { layout, submissions, set_aside })
    }
}

impl Class {
    /// Each reason, with the paths that were set aside for it. The rarest, which matter most, come first.
    pub fn set_aside_by_reason(&self) -> Vec<(&str, Vec<&str>)> {
        let mut reasons = BTreeMap::<&str, Vec<&str>>::new();
        self.set_aside
            .iter()
            .for_each(|own| reasons.entry(&own.reason).or_default().push(&own.path));
        let mut reasons: Vec<_> = reasons.into_iter().collect();
        reasons.sort_by_key(|(_, paths)| paths.len());
        reasons
    }

    /// `Canvas, 31 students`.
    pub fn reading(&self) -> String {
        match self.layout {
            Layout::One => self.layout.label().into(),
            layout => format!("{}, {}", layout.label(), counted(self.submissions.len(), "student")),
        }
    }
}

impl Submission {
    /// Whether two different files have one name, so that the teacher must choose.
    pub fn has_rival_files(&self) -> bool {
        let mut names = BTreeSet::new();
        self.files.iter().filter(|file| file.is_java()).any(|file| !names.insert(file.base_name()))
    }

    /// The report on work that no assignment was found for, and why not.
    pub fn without_assignment(&self, why: &str) -> Report {
        match &self.trouble {
            None if !self.files.iter().any(File::is_java) => {
                let detail = "There is no .java file.".into();
                Report { findings: vec![Finding::plain(COMPILES, Verdict::Fail, detail)] }
            }
            trouble => Report::unjudged(trouble.as_deref().unwrap_or(why)),
        }
    }
}
