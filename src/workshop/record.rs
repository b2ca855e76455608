//! A draft as the database holds it. docs/workshop.md gives the format.

use std::{rc::Rc, sync::Arc};

use project::{File, is_same_text};
use serde::{Deserialize, Serialize};

use super::draft::Draft;

const VERSION_IN_PARTS: u32 = 3;
/// Bytes of text. A draft this small can be written whole at every key.
const LARGEST_WHOLE: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    /// The whole draft, or all but its texts. It differs whenever the texts do.
    pub head: Rc<str>,
    /// Those of a large draft's files, then of its removed files, and then of its assignment's.
    pub texts: Vec<Arc<str>>,
}

#[derive(Serialize, Deserialize)]
struct HeadOfParts {
    version: u32,
    /// Two tabs may change different texts in the same millisecond.
    writer: String,
    draft: Draft,
}

fn files_of(draft: &mut Draft) -> impl Iterator<Item = &mut File> {
    let assigned =
        draft.assignment.iter_mut().flat_map(|task| &mut Rc::make_mut(&mut task.assignment).files);
    draft.project.files.iter_mut().chain(&mut draft.removed).chain(assigned)
}

impl Record {
    /// `writer` stands for this tab.
    pub(super) fn of(draft: &Draft, writer: &str) -> Record {
        let mut emptied = draft.clone();
        let texts: Vec<_> =
            files_of(&mut emptied).map(|file| std::mem::take(&mut file.text)).collect();
        if texts.iter().map(|text| text.len()).sum::<usize>() <= LARGEST_WHOLE {
            return Record { head: draft.json().into(), texts: Vec::new() };
        }
        let head = HeadOfParts { version: VERSION_IN_PARTS, writer: writer.into(), draft: emptied };
        let head = serde_json::to_string(&head).expect("a draft is only text, numbers and lists");
        Record { head: head.into(), texts }
    }

    /// None if it is damaged, or of a later version.
    pub(crate) fn draft(&self) -> Option<Draft> {
        if self.texts.is_empty() {
            return Draft::read(&self.head);
        }
        let HeadOfParts { version, mut draft, .. } = serde_json::from_str(&self.head).ok()?;
        if version != VERSION_IN_PARTS || files_of(&mut draft).count() != self.texts.len() {
            return None;
        }
        for (file, text) in files_of(&mut draft).zip(&self.texts) {
            file.text = text.clone();
        }
        draft.migrated()
    }

    /// Each text, or none where the earlier record has it in the same place.
    pub(super) fn texts_since(&self, earlier: Option<&Record>) -> Vec<Option<Arc<str>>> {
        let if_new = |(place, text): (usize, &Arc<str>)| {
            let before = earlier.and_then(|earlier| earlier.texts.get(place));
            before.is_none_or(|before| !is_same_text(before, text)).then(|| text.clone())
        };
        self.texts.iter().enumerate().map(if_new).collect()
    }
}
