//! Changes to a project's files.

use text::{InputError, grouped, quoted};

use crate::{
    File, Project,
    code::public_class,
    files::{MOST_FILES, base_name},
};

impl Project {
    pub fn of_source(text: &str) -> Project {
        let file = File { name: "Main.java".into(), ..File::default() };
        let mut project = Project { files: vec![file], ..Project::default() };
        project.set_text(0, text.replace("\r\n", "\n"));
        project
    }

    /// A file of Java takes the name of its public class, which Java insists on.
    pub fn set_text(&mut self, index: usize, text: String) {
        if self.files[index].is_java()
            && let Some(class) = public_class(&text)
        {
            let folder =
                self.files[index].name.rsplit_once('/').map(|(folder, _)| format!("{folder}/"));
            let name = format!("{}{class}.java", folder.unwrap_or_default());
            if !self.has_file(&name) {
                self.files[index].name = name;
            }
        }
        self.files[index].text = text.into();
    }

    pub(crate) fn has_file(&self, name: &str) -> bool {
        self.files.iter().any(|file| file.name == name)
    }

    /// A name with no ending is a class's. Gives the new file's index.
    pub fn add_file(&mut self, typed: &str) -> Result<usize, InputError> {
        let typed = typed.trim();
        let name = if typed.contains('.') { typed.to_owned() } else { format!("{typed}.java") };
        let class = name.strip_suffix(".java");
        let refusal = if !class.is_none_or(is_class_name) {
            "Name a class, such as Card, or a data file, such as scores.txt.".into()
        } else if self.has_file(&name) {
            format!("There is already a file called {}.", quoted(&name))
        } else if self.files.len() >= MOST_FILES {
            return Err(Project::too_many_files());
        } else {
            let text = class
                .map(|class| format!("public class {class} {{\n    \n}}\n"))
                .unwrap_or_default();
            self.files.push(File { name, text: text.into() });
            return Ok(self.files.len() - 1);
        };
        Err(InputError(refusal))
    }

    pub fn too_many_files() -> InputError {
        InputError(format!("A program can have {} files at most.", grouped(MOST_FILES)))
    }

    /// What to call it until it is given a name.
    pub fn title(&self) -> &str {
        let name = self.files.first().map_or("", |file| file.base_name());
        name.strip_suffix(".java").unwrap_or(name)
    }
}

pub(crate) fn is_class_name(class: &str) -> bool {
    class.starts_with(char::is_alphabetic)
        && class.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

impl File {
    pub fn base_name(&self) -> &str {
        base_name(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(project: &Project) -> Vec<&str> {
        project.files.iter().map(|file| &*file.name).collect()
    }

    #[test]
    fn a_file_follows_its_public_class_unless_the_name_is_taken() {
        let mut project = Project::of_source("public class Game {}");
        project.add_file(" Card ").unwrap();
        project.add_file("scores.txt").unwrap();
        project.set_text(1, "public class Game {}".into());
        project.set_text(2, "public class Data {}".into());
        assert_eq!(names(&project), ["Game.java", "Card.java", "scores.txt"]);
    }

    #[test]
    fn a_new_file_needs_a_fit_name_of_its_own() {
        let mut project = Project::of_source("");
        for name in ["", "my class", "2Cards.java", "Main"] {
            assert!(project.add_file(name).is_err(), "{name}");
        }
        assert_eq!(names(&project), ["Main.java"]);
    }
}
