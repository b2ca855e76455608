//! How a download is laid out. It is decided once for all of it, and never path by path.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use text::Keyword;

use super::{
    Owner,
    folders::{Holding, Placed, Tree, named},
    intake::{Download, is_archive},
    sites,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    Moodle,
    Brightspace,
    Blackboard,
    Canvas,
    /// Each file is named after its student.
    Flat,
    Folders,
    /// A folder for each period or section, with a folder for each student in it.
    Sections,
    /// All of it is one student's.
    One,
}

/// The layouts that a download may be in, where only its owner can tell which.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnclearLayout(pub Vec<Layout>);

const SITES: [Layout; 4] =
    [Layout::Moodle, Layout::Brightspace, Layout::Blackboard, Layout::Canvas];

impl Keyword for Layout {
    const CHOICES: &'static [Self] = &[
        Self::Moodle,
        Self::Brightspace,
        Self::Blackboard,
        Self::Canvas,
        Self::Flat,
        Self::Folders,
        Self::Sections,
        Self::One,
    ];

    fn keyword(self) -> &'static str {
        match self {
            Self::Moodle => "moodle",
            Self::Brightspace => "brightspace",
            Self::Blackboard => "blackboard",
            Self::Canvas => "canvas",
            Self::Flat => "flat",
            Self::Folders => "folders",
            Self::Sections => "sections",
            Self::One => "one",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Moodle => "Moodle",
            Self::Brightspace => "Brightspace",
            Self::Blackboard => "Blackboard",
            Self::Canvas => "Canvas",
            Self::Flat => "Files named after students",
            Self::Folders => "A folder each",
            Self::Sections => "A folder each, in sections",
            Self::One => "One student's work",
        }
    }
}

impl Layout {
    /// For each of the download's entries.
    pub(super) fn owners(self, download: &Download) -> Vec<Option<Owner>> {
        let tree = Tree::of(download);
        match self {
            Self::Flat => tree.owners_by_name(),
            Self::Folders => tree.owners_by_folder(1),
            Self::Sections => tree.owners_by_folder(2),
            Self::One => {
                let name = tree.name.unwrap_or("Your files");
                tree.files.iter().map(|file| Some(named(name, name, &file.parts))).collect()
            }
            site => {
                let mut owners: Vec<_> =
                    tree.files.iter().map(|file| site.owner_on_site(&tree, file)).collect();
                if site == Self::Blackboard {
                    drop_shared_title(&mut owners);
                }
                owners
                    .into_iter()
                    .zip(&tree.files)
                    .map(|(owner, file)| owner.or_else(|| file.stray()))
                    .collect()
            }
        }
    }

    fn owner_on_site(self, tree: &Tree, file: &Placed) -> Option<Owner> {
        let parts: Vec<_> = file.entry.path.split('/').collect();
        let (read, first): (fn(&str) -> Option<Owner>, _) = match self {
            Self::Moodle => (sites::moodle, 0),
            Self::Brightspace => (sites::brightspace, 0),
            Self::Blackboard => (sites::blackboard, 0),
            // Many a folder's name has two numbers in it, but Canvas puts them only on what is handed in.
            _ => (sites::canvas, tree.common.min(parts.len() - 1)),
        };
        let is_folder = |at: usize| at + 1 < parts.len() && !is_archive(parts[at]);
        let places = (first..parts.len()).filter(|&at| self != Self::Canvas || !is_folder(at));
        let (at, owner) = places.into_iter().find_map(|at| Some((at, read(parts[at])?)))?;
        let own = std::iter::once(&*owner.own_path).chain(parts[at + 1..].iter().copied());
        Some(Owner {
            own_path: own.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/"),
            ..owner
        })
    }
}

/// Leaves the user names of Blackboard's `Lab 4_user`, in which either half may hold a `_`.
fn drop_shared_title(owners: &mut [Option<Owner>]) {
    let names: Vec<_> = owners.iter().flatten().map(|owner| owner.name.clone()).collect();
    let Some(first) = names.first() else { return };
    let mut titles = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let title =
        titles.find(|title| names.iter().all(|name| name.starts_with(title))).unwrap_or_default();
    for owner in owners.iter_mut().flatten() {
        owner.name.drain(..title.len());
        owner.id = owner.name.clone();
    }
}

impl Download {
    pub fn layout(&self) -> Result<Layout, UnclearLayout> {
        let tree = Tree::of(self);
        let is_most = |count: usize| 2 * count > tree.work().count();
        let fits = |site: &Layout| {
            is_most(tree.work().filter_map(|file| site.owner_on_site(&tree, file)).count())
        };
        if let Some(site) = SITES.into_iter().find(fits) {
            return Ok(site);
        }
        let names: Vec<_> = tree.names_in_files().into_iter().flatten().collect();
        let loose = tree.work().filter(|file| file.depth == 0).count();
        let has_zips = tree.work().any(|file| file.depth > 0 && is_archive(file.parts[0]));
        let has_several_names =
            names.iter().collect::<BTreeSet<_>>().len() + usize::from(has_zips) > 1;
        let is_marked =
            |file: &Placed| (file.depth > 0 && !has_zips) || file.parts[0].contains('_');
        let looks_flat = tree.repeats_a_class() || tree.work().all(is_marked);
        if (has_several_names && looks_flat && 2 * names.len() > loose)
            || tree.has_zips_named_alike()
        {
            return Ok(Layout::Flat);
        }
        let folders = |only_work: bool| {
            let inside = tree
                .files
                .iter()
                .filter(|file| file.depth > 0 && (file.entry.is_work() || !only_work));
            inside.map(|file| file.parts[0]).collect::<BTreeSet<_>>().len()
        };
        let is_one = folders(true) < 2 && (loose > 0 || folders(false) < 2);
        match tree.holding(1) {
            _ if is_one && tree.repeats_a_class() && !self.has_only_identical_repeats() => {
                let has_folders = tree.work().any(|file| file.own_folders() > 0);
                let other = if has_folders { Layout::Folders } else { Layout::Flat };
                Err(UnclearLayout(vec![other, Layout::One]))
            }
            _ if is_one => Ok(Layout::One),
            Holding::OneStudentEach => Ok(Layout::Folders),
            Holding::SeveralStudents => Ok(Layout::Sections),
            Holding::Unclear => Err(UnclearLayout(vec![Layout::Folders, Layout::Sections])),
        }
    }

    /// The layouts that group it in different ways, for the teacher to choose among.
    pub fn layouts(&self) -> Vec<Layout> {
        let tree = Tree::of(self);
        let is_possible = |layout: &Layout| match layout {
            Layout::One => true,
            Layout::Flat => tree.work().any(|file| file.depth == 0),
            Layout::Folders => tree.work().any(|file| file.own_folders() > 0),
            Layout::Sections => tree.work().any(|file| file.depth > 1),
            site => tree.work().any(|file| site.owner_on_site(&tree, file).is_some()),
        };
        Layout::CHOICES.iter().copied().filter(is_possible).collect()
    }

    fn has_only_identical_repeats(&self) -> bool {
        let sources = || self.entries.iter().filter_map(|entry| entry.source());
        let texts: BTreeSet<_> =
            sources().map(|source| (source.classes.first(), &source.text)).collect();
        let classes: BTreeSet<_> = sources().map(|source| source.classes.first()).collect();
        texts.len() == classes.len()
    }
}
