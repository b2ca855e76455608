//! What of `assignment.toml` has controls. The teacher's comments stay, and the grader judges it.

use std::ops::Range;

use marking::assignment::{Assignment, MANIFEST};
use text::{InputError, quoted};
use toml_edit::{Document, DocumentMut, Item, Table, Value};

pub(crate) const POINTS: &str = "points";
pub(crate) const OUTPUT: &str = "output";
pub(crate) const TOLERANCE: &str = "tolerance";
pub(crate) const IGNORE_PROMPTS: &str = "ignore_prompts";
pub(crate) const IN_ORDER: &str = "in_order";
/// The switches of `[output]`, and their labels.
pub(crate) const LENIENCIES: [(&str, &str); 4] = [
    ("ignore_case", "Ignore capitals"),
    ("ignore_spacing", "Ignore spacing"),
    (IGNORE_PROMPTS, "Allow any prompts"),
    (IN_ORDER, "Allow extra lines"),
];
/// What a rule can ask of a method, and the line that says so.
pub(crate) const DEMANDS: [(&str, &str); 6] = [
    ("Use a loop", "uses = \"loop\""),
    ("Use a for loop", "uses = \"for\""),
    ("Use a while loop", "uses = \"while\""),
    ("Use recursion", "uses = \"recursion\""),
    ("Use no loop", "avoids = \"loop\""),
    ("Have a comment", "comment = true"),
];

pub(crate) struct Settings(Document<String>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    /// Its keys and values, on one line.
    pub summary: String,
    /// Its bytes in the manifest.
    span: Range<usize>,
}

fn manifest(assignment: &Assignment) -> &str {
    assignment.text(MANIFEST).unwrap_or_default()
}

fn written(value: &Value) -> String {
    value.clone().decorated("", "").to_string()
}

impl Settings {
    /// None if the manifest is not TOML.
    pub(crate) fn of(assignment: &Assignment) -> Option<Settings> {
        Document::parse(manifest(assignment).to_owned()).ok().map(Settings)
    }

    fn value(&self, table: &str, key: &str) -> Option<&Value> {
        self.0.get(table)?.get(key)?.as_value()
    }

    pub(crate) fn is_on(&self, table: &str, key: &str) -> bool {
        self.value(table, key).and_then(Value::as_bool) == Some(true)
    }

    /// Empty if it is not set.
    pub(crate) fn text(&self, table: &str, key: &str) -> String {
        self.value(table, key).map(written).unwrap_or_default()
    }

    /// The checks that it gives points, though some may have gone.
    pub(crate) fn checks_with_points(&self) -> Vec<String> {
        let points = self.0.get(POINTS).and_then(Item::as_table_like);
        points.iter().flat_map(|points| points.iter()).map(|(name, _)| name.into()).collect()
    }

    pub(crate) fn rules(&self) -> Vec<Rule> {
        let rule = |table: &Table| {
            let values = || table.iter().filter_map(|(key, item)| Some((key, item.as_value()?)));
            let pairs: Vec<_> =
                values().map(|(key, own)| format!("{key} = {}", written(own))).collect();
            let heading = table.span()?;
            let end = values().filter_map(|(_, own)| own.span()).map(|span| span.end).max();
            Some(Rule {
                summary: pairs.join(", "),
                span: heading.start..end.unwrap_or(heading.end),
            })
        };
        let tables = self.0.get("rule").and_then(Item::as_array_of_tables);
        tables.iter().flat_map(|tables| tables.iter()).filter_map(rule).collect()
    }
}

/// With no value, the key goes.
fn set(
    assignment: &mut Assignment,
    table: &str,
    key: &str,
    value: Option<Value>,
) -> Result<(), InputError> {
    let unreadable = || InputError(format!("Mend {MANIFEST} first."));
    let mut document: DocumentMut = manifest(assignment).parse().map_err(|_| unreadable())?;
    let table = document.entry(table).or_insert(toml_edit::table());
    let table = table.as_table_like_mut().ok_or_else(unreadable)?;
    match value {
        Some(value) => *table.entry(key).or_insert(Item::None) = Item::Value(value),
        None => drop(table.remove(key)),
    }
    assignment.set_text(MANIFEST, document.to_string());
    Ok(())
}

pub(crate) fn set_leniency(
    assignment: &mut Assignment,
    key: &str,
    is_on: bool,
) -> Result<(), InputError> {
    set(assignment, OUTPUT, key, is_on.then(|| true.into()))
}

/// For a check that has gone, or has taken another name.
pub(crate) fn move_points(assignment: &mut Assignment, from: &str, to: Option<&str>) {
    let points = Settings::of(assignment).and_then(|own| own.value(POINTS, from).cloned());
    // The manifest has just been read, so it can be set.
    if points.is_some()
        && set(assignment, POINTS, from, None).is_ok()
        && let Some(to) = to
    {
        let _ = set(assignment, POINTS, to, points);
    }
}

/// A blank leaves it to the default.
pub(crate) fn set_number(
    assignment: &mut Assignment,
    table: &str,
    key: &str,
    typed: &str,
) -> Result<(), InputError> {
    let typed = typed.trim();
    // Before three digits, a comma may mark thousands.
    let is_decimal = typed.split_once(',').is_some_and(|(_, fraction)| fraction.len() != 3);
    let pointed = if is_decimal { typed.replace(',', ".") } else { typed.into() };
    let value = match (typed.parse::<i64>(), pointed.parse::<f64>()) {
        _ if typed.is_empty() => None,
        (Ok(whole), _) => Some(whole.into()),
        (_, Ok(number)) if number.is_finite() => Some(number.into()),
        _ => {
            return Err(InputError(format!("{} is not a number such as 2 or 0.5.", quoted(typed))));
        }
    };
    set(assignment, table, key, value)
}

/// It goes at the very end, so that no commented example comes to stand under its heading.
pub(crate) fn add_rule(
    assignment: &mut Assignment,
    method: &str,
    demand: &str,
) -> Result<(), InputError> {
    let method = method.trim().trim_end_matches("()");
    if method.is_empty() {
        return Err(InputError("Name the method that the rule is about.".into()));
    }
    let before = manifest(assignment).trim_end();
    let text = format!("{before}\n\n[[rule]]\nmethod = {}\n{demand}\n", Value::from(method));
    assignment.set_text(MANIFEST, text);
    Ok(())
}

impl Rule {
    /// It does nothing if the manifest has changed, and the rule is no longer there.
    pub(crate) fn remove_from(&self, assignment: &mut Assignment) {
        if Settings::of(assignment).is_some_and(|settings| settings.rules().contains(self)) {
            let text = manifest(assignment);
            let (before, after) = (&text[..self.span.start], &text[self.span.end..]);
            let rest = after.split_once('\n').map_or("", |(_, rest)| rest);
            assignment.set_text(MANIFEST, format!("{}\n{rest}", before.trim_end()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEMPLATE: &str = include_str!("templates/assignment.toml");

    fn with_manifest(text: &str) -> Assignment {
        let mut assignment = Assignment::default();
        assignment.set_text(MANIFEST, text.into());
        assignment
    }

    #[test]
    fn settings_are_read_back_and_leave_the_comments_as_they_were() {
        let mut assignment = with_manifest(TEMPLATE);
        set_number(&mut assignment, POINTS, "count (hidden)", " 2.5 ").unwrap();
        set_leniency(&mut assignment, "in_order", true).unwrap();
        for method in ["count()", "other"] {
            add_rule(&mut assignment, method, DEMANDS[0].1).unwrap();
        }
        let settings = Settings::of(&assignment).unwrap();
        assert_eq!(settings.checks_with_points(), ["count (hidden)"]);
        assert_eq!(settings.text(POINTS, "count (hidden)"), "2.5");
        assert!(settings.is_on(OUTPUT, "in_order"));
        assert_eq!(settings.rules()[0].summary, "method = \"count\", uses = \"loop\"");

        for _ in 0..2 {
            Settings::of(&assignment).unwrap().rules()[0].remove_from(&mut assignment);
        }
        set_number(&mut assignment, POINTS, "count (hidden)", "").unwrap();
        set_leniency(&mut assignment, "in_order", false).unwrap();
        assert_eq!(manifest(&assignment), TEMPLATE);
    }

    #[test]
    fn what_cannot_be_set_is_refused_and_changes_nothing() {
        for (text, typed) in [("", "1,500"), ("", "NaN"), ("points = 3", "1"), ("[points", "1")] {
            let mut assignment = with_manifest(text);
            assert!(set_number(&mut assignment, POINTS, "f", typed).is_err(), "{text} {typed}");
            assert_eq!(manifest(&assignment), text);
        }
    }
}
