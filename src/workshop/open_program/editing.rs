//! Changes to the open program's files.

use std::rc::Rc;

use java_protocol::assistance::Replacement;
use project::{File, Project, code::byte_at, formatting::formatted, mending::mending};
use text::{InputError, quoted};

use super::{Edit, OpenProgram};
use crate::workshop::{draft::Draft, given};

impl OpenProgram {
    /// Takes the draft as another tab, or a correction of its assignment, has left it.
    pub(crate) fn adopt(&mut self, draft: Rc<Draft>) {
        let before = std::mem::replace(&mut self.draft, draft);
        if before.assignment != self.draft.assignment {
            self.review.task = self.draft.task();
            self.outdate();
        }
        self.shows_removal &= before.removed == self.draft.removed;
        if before.project != self.draft.project {
            self.follow_files(&before.project.files);
            self.rewrites += 1;
            self.is_rewritten_elsewhere = true;
            self.outdate();
        }
    }

    /// Gives each file the key that it had, and keeps the same one open if it is still there.
    fn follow_files(&mut self, before: &[File]) {
        let open_key = self.file_key();
        let keys_before = std::mem::take(&mut self.file_keys);
        let draft = self.draft.clone();
        let files = &draft.project.files;
        let is_gone = |old: &File| files.iter().all(|file| file.name != old.name);
        for (index, file) in files.iter().enumerate() {
            let was_renamed = before.len() == files.len() && is_gone(&before[index]);
            let key = match before.iter().position(|old| old.name == file.name) {
                Some(place) => keys_before[place],
                None if was_renamed => keys_before[index],
                None => {
                    self.next_file_key += 1;
                    self.next_file_key - 1
                }
            };
            self.file_keys.push(key);
        }
        self.tab = self.index_of(open_key).unwrap_or(self.tab.min(files.len() - 1));
        if !self.file_keys.starts_with(&keys_before) {
            // Its places count the files as they were.
            self.analysis = Rc::default();
            self.entries = Rc::default();
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let before = self.draft.clone();
        let is_typing = matches!(edit, Edit::Text(..));
        self.refusal = self.apply(edit).err();
        if self.draft.removed != before.removed {
            self.shows_removal = self.draft.removed.len() >= before.removed.len();
        }
        if self.draft.project == before.project {
            return;
        }
        if !is_typing {
            self.rewrites += 1;
            self.is_rewritten_elsewhere = false;
        }
        self.outdate();
    }

    fn apply(&mut self, edit: Edit) -> Result<(), InputError> {
        let file = match edit {
            Edit::Text(key, _) => self.index_of(key),
            _ => Some(self.tab),
        };
        let is_read_only = file.is_some_and(|index| self.is_read_only(index));
        let can_remove = self.can_remove_file();
        let draft = Rc::make_mut(&mut self.draft);
        match edit {
            Edit::Text(..) | Edit::Mend | Edit::Format | Edit::RenameFile(..) if is_read_only => {}
            Edit::Name(name) => draft.name = name,
            Edit::Main(label) => {
                let target = self.entries.targets.iter().find(|target| target.label == label);
                self.tab = target.map_or(self.tab, |target| target.file);
                draft.project.main = label;
            }
            Edit::Arguments(arguments) => draft.project.arguments = arguments,
            Edit::Text(_, text) => {
                if let Some(index) = file {
                    draft.project.set_text(index, text);
                }
            }
            Edit::Mend => {
                if let Some(mended) = mending(&draft.project.files[self.tab].text) {
                    draft.project.set_text(self.tab, mended.text);
                }
            }
            Edit::Format => {
                let text = formatted(&draft.project.files[self.tab].text)?;
                draft.project.set_text(self.tab, text);
            }
            Edit::Replace(replacements) => {
                self.rewrite(|project| replace(project, &replacements))?
            }
            Edit::RenameFile(typed, replacements) => {
                let tab = self.tab;
                let old_name = draft.project.files[tab].name.clone();
                let name = draft.project.new_name(tab, &typed)?;
                self.rewrite(|project| {
                    replace(project, &replacements);
                    project.rename_file(tab, &old_name, name);
                })?;
            }
            Edit::AddFiles(files) => {
                for file in files {
                    let namesake =
                        self.project().files.iter().position(|own| own.name == file.name);
                    if namesake.is_none_or(|index| !self.is_read_only(index)) {
                        self.tab = self.change_files(|draft| draft.put_file(file))?;
                    }
                }
            }
            Edit::AddFile(name) => {
                self.tab = self.change_files(|draft| draft.project.add_file(&name))?;
            }
            Edit::RemoveFile if !can_remove => {}
            Edit::RemoveFile => {
                let tab = self.tab;
                self.change_files(|draft| draft.remove_file(tab));
            }
            Edit::RestoreFile(index) => {
                if let Some(file) = draft.removed.get(index).cloned() {
                    self.tab = self.change_files(|draft| draft.put_file(file))?;
                }
            }
            Edit::Files { files, set_aside } => {
                self.change_files(|draft| draft.set_files(files, set_aside));
            }
            Edit::KeepWritten => {
                let written = self.execution.as_ref().map(|run| run.written().to_vec());
                for file in written.unwrap_or_default() {
                    self.change_files(|draft| draft.put_file(file))?;
                }
            }
        }
        Ok(())
    }

    /// Changes the texts and names of any files, or of none if one that is read only would change.
    fn rewrite(&mut self, change: impl FnOnce(&mut Project)) -> Result<(), InputError> {
        let mut project = self.project().clone();
        change(&mut project);
        for (index, (old, new)) in self.project().files.iter().zip(&project.files).enumerate() {
            if old != new && self.is_read_only(index) {
                let name = quoted(&old.name);
                return Err(InputError(format!("That would change {name}, which is read only.")));
            }
        }
        Rc::make_mut(&mut self.draft).project = project;
        Ok(())
    }

    /// Adds the given files that the program needs, if it was only recognised as an answer.
    pub(super) fn borrow_what_is_given(&mut self) {
        let Some(task) = self.review.task.as_ref() else { return };
        let lent = given::to_lend(&task.assignment, &self.project().files);
        if !lent.is_empty() {
            self.change_files(|draft| draft.project.files.extend(lent));
            self.outdate();
        }
    }

    fn change_files<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        let before = self.draft.clone();
        let result = change(Rc::make_mut(&mut self.draft));
        self.follow_files(&before.project.files);
        result
    }
}

fn replace(project: &mut Project, replacements: &[Replacement]) {
    for of_one_file in replacements.chunk_by(|one, next| one.place.file == next.place.file) {
        let index = of_one_file[0].place.file;
        let mut text = project.files[index].text.to_string();
        for Replacement { place, text: new } in of_one_file.iter().rev() {
            text.replace_range(byte_at(&text, place.from)..byte_at(&text, place.to), new);
        }
        project.set_text(index, text);
    }
}
