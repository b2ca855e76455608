//! Where a program lies among a course's folders, and so where it looks for its data.

use std::collections::BTreeMap;

use crate::{File, Project};

const SOURCE_FOLDERS: [&str; 3] = ["src", "test", "tests"];

/// The folder that holds a class's packages, ending in `/` unless it is empty. `class` has its
/// package.
pub fn source_root<'p>(path: &'p str, class: &str) -> &'p str {
    let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
    let package = class[..class.rfind('.').map_or(0, |dot| dot + 1)].replace('.', "/");
    let root = folder.strip_suffix(&package);
    root.filter(|root| root.is_empty() || root.ends_with('/')).unwrap_or(folder)
}

/// The folder in which an editor or a build tool would run a class, in the same form.
pub fn home<'p>(path: &'p str, class: &str) -> &'p str {
    let root = source_root(path, class);
    let start_of = |folder| format!("/{root}").rfind(&format!("/{folder}/"));
    SOURCE_FOLDERS.into_iter().find_map(start_of).map_or(root, |start| &root[..start])
}

impl Project {
    /// Each path at which a program finds a file: from its home, or else from the project's top.
    pub fn files_seen_from<'p>(&'p self, home: &str) -> BTreeMap<&'p str, &'p File> {
        let from_the_top = self.files.iter().map(|file| (&*file.name, file));
        let from_home =
            self.files.iter().filter_map(|file| Some((file.name.strip_prefix(home)?, file)));
        from_the_top.chain(from_home).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_runs_in_its_own_project() {
        for (path, class, expected) in [
            ("Main.java", "shop.Main", ""),
            ("src/shop/Main.java", "shop.Main", ""),
            ("bluej/Main.java", "Main", "bluej/"),
            ("bluej/shop/Main.java", "shop.Main", "bluej/"),
            ("workshop/Main.java", "shop.Main", "workshop/"),
            ("course/eclipse/src/shop/Main.java", "shop.Main", "course/eclipse/"),
            ("maven/src/test/java/shop/ShopTest.java", "shop.ShopTest", "maven/"),
            ("netbeans/test/ShopTest.java", "ShopTest", "netbeans/"),
        ] {
            assert_eq!(home(path, class), expected, "{path}");
        }
    }
}
