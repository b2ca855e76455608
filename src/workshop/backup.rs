//! All the drafts in one file, and when to suggest saving it. docs/workshop.md gives the format.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use text::{InputError, quoted};

use super::draft::Draft;

const FORMAT: &str = "loops-and-luck drafts";
const VERSION: u32 = 1;
pub(crate) const FILE_NAME: &str = "java-drafts.json";
const LARGEST_FILE: f64 = 250.0 * 1024.0 * 1024.0;
const MILLISECONDS_A_DAY: f64 = 86_400_000.0;

#[derive(Serialize, Deserialize)]
struct Backup<D> {
    format: String,
    version: u32,
    drafts: Vec<D>,
}

pub(crate) fn write(drafts: &[&Rc<Draft>]) -> String {
    let drafts: Vec<&Draft> = drafts.iter().map(|draft| &***draft).collect();
    serde_json::to_string_pretty(&Backup { format: FORMAT.into(), version: VERSION, drafts })
        .expect("a draft is only text, numbers and lists")
}

/// A file that is chosen alone is taken for a backup if it has this ending.
pub(crate) fn has_ending(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".json")
}

pub(crate) fn require_size(path: &str, size: f64) -> Result<(), InputError> {
    if size > LARGEST_FILE {
        return Err(InputError(format!(
            "A file of drafts can be 250 MB, and {} is more.",
            quoted(path)
        )));
    }
    Ok(())
}

pub(crate) fn read(path: &str, bytes: &[u8]) -> Result<Vec<Draft>, InputError> {
    let refusal = |why| InputError(format!("{} {why}", quoted(path)));
    let backup = serde_json::from_slice::<Backup<serde_json::Value>>(bytes)
        .ok()
        .filter(|backup| backup.format == FORMAT)
        .ok_or_else(|| refusal("is not a file of drafts, or is damaged."))?;
    let read_draft = |json| serde_json::from_value::<Draft>(json).ok()?.migrated();
    match backup.drafts.into_iter().map(read_draft).collect() {
        Some(drafts) if backup.version == VERSION => Ok(drafts),
        _ => Err(refusal("was saved by a newer version of this site. Update, and open it again.")),
    }
}

/// How well the browser looks after what a site stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Retention {
    /// It has promised to keep it.
    Promised,
    /// It may delete it when the disk is short of room.
    BestEffort,
    /// It deletes it after a week without a visit, as Safari does.
    OneWeek,
}

/// `settled` is when the drafts were last saved to a file, or the suggestion was put off.
pub(crate) fn is_due(
    retention: Retention,
    drafts: &[&Rc<Draft>],
    settled: Option<f64>,
    now: f64,
) -> bool {
    let (Some(latest), Some(oldest)) = (drafts.first(), drafts.last()) else { return false };
    let days_since = |time: f64| (now - time) / MILLISECONDS_A_DAY;
    match (retention, settled) {
        (Retention::Promised, _) => false,
        (_, Some(settled)) if latest.changed <= settled => false,
        (Retention::OneWeek, settled) => settled.is_none_or(|settled| days_since(settled) >= 1.0),
        (Retention::BestEffort, settled) => days_since(settled.unwrap_or(oldest.changed)) >= 7.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVED: &str = include_str!("../../tests/fixtures/java-drafts-1.json");

    #[test]
    fn a_file_of_format_1_opens_whole() {
        let drafts: Vec<_> =
            read("a.json", SAVED.as_bytes()).unwrap().into_iter().map(Rc::new).collect();
        assert_eq!(write(&drafts.iter().collect::<Vec<_>>()), SAVED.trim_end());
    }

    #[test]
    fn any_other_file_is_refused_with_the_reason() {
        let refusal = |text: &str| read("a.json", text.as_bytes()).unwrap_err().to_string();
        assert!(refusal("{}").contains("not a file of drafts"));
        assert!(refusal(&SAVED[..200]).contains("damaged"));
        assert!(refusal(&SAVED.replace("\"version\": 2", "\"version\": 3")).contains("newer"));
    }

    #[test]
    fn a_backup_is_suggested_at_once_only_where_a_week_away_would_lose_the_drafts() {
        let draft = Rc::new(read("a.json", SAVED.as_bytes()).unwrap().remove(0));
        let day = |days: f64| draft.changed + days * MILLISECONDS_A_DAY;
        let is_due = |retention, settled, now| is_due(retention, &[&draft], settled, now);
        assert!(is_due(Retention::OneWeek, None, day(0.0)));
        assert!(!is_due(Retention::OneWeek, Some(day(-0.5)), day(0.0)));
        assert!(is_due(Retention::OneWeek, Some(day(-0.5)), day(1.0)));
        assert!(!is_due(Retention::OneWeek, Some(day(0.5)), day(30.0)));
        assert!(!is_due(Retention::BestEffort, None, day(6.0)));
        assert!(is_due(Retention::BestEffort, None, day(7.0)));
        assert!(!is_due(Retention::Promised, None, day(99.0)));
    }
}
