//! `assignment.toml`.

use std::collections::BTreeMap;

use marking::{assignment::MANIFEST, rehearsal::Mistake};
use serde::{Deserialize, Serialize};
use toml::Spanned;

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Manifest {
    version: Option<Spanned<u32>>,
    /// The class that inputs are given to.
    pub main: Option<String>,
    /// In millions of instructions.
    pub work: Option<u32>,
    pub output: Leniency,
    pub points: BTreeMap<String, Spanned<f64>>,
    #[serde(rename = "rule")]
    pub rules: Vec<Spanned<Rule>>,
}

/// How printed text is compared.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Leniency {
    pub exact: bool,
    pub ignore_case: bool,
    pub ignore_prompts: bool,
    pub ignore_spacing: bool,
    pub in_order: bool,
    pub tolerance: Option<f64>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Rule {
    pub check: Option<String>,
    pub hidden: bool,
    pub hint: Option<String>,
    pub method: Option<String>,
    pub uses: Option<Repetition>,
    pub avoids: Option<Repetition>,
    pub calls: Option<String>,
    pub never_calls: Option<String>,
    pub comment: bool,
    pub class: Option<String>,
    pub fields: Option<Fields>,
    pub holds: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Repetition {
    For,
    While,
    Loop,
    Recursion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Fields {
    None,
    Private,
    Static,
}

impl Manifest {
    pub(crate) fn read(text: &str) -> Result<Manifest, Mistake> {
        let mistake = |byte, message: &str| Mistake::at(MANIFEST, line_at(text, byte), message);
        let manifest: Manifest = toml::from_str(text).map_err(|error| {
            mistake(error.span().map_or(0, |span| span.start), &format!("{}.", error.message()))
        })?;
        if let Some(version) = manifest.version.as_ref().filter(|own| *own.get_ref() != VERSION) {
            let message =
                "This is a version of the format that is not known here. Reload the site.";
            return Err(mistake(version.span().start, message));
        }
        if manifest.output.tolerance.is_some_and(|tolerance| !(0.0..f64::MAX).contains(&tolerance))
        {
            let byte = text.find("tolerance").unwrap_or_default();
            return Err(mistake(byte, "A tolerance is a number that is not negative."));
        }
        for rule in &manifest.rules {
            rule.get_ref().validate().map_err(|message| mistake(rule.span().start, message))?;
        }
        Ok(manifest)
    }

    /// It has no comments, which might speak of what is hidden.
    pub(crate) fn for_students(&self, is_visible: impl Fn(&str) -> bool) -> String {
        let mut manifest = self.clone();
        manifest.version = Some(Spanned::new(0..0, VERSION));
        manifest.points.retain(|check, _| is_visible(check));
        manifest.rules.retain(|rule| !rule.get_ref().hidden);
        toml::to_string(&manifest).expect("a manifest is only text, numbers and tables")
    }
}

impl Rule {
    pub(crate) fn name(&self) -> String {
        let subject = self.method.as_ref().or(self.class.as_ref());
        self.check.clone().unwrap_or_else(|| format!("{} source", subject.map_or("", |own| own)))
    }

    fn validate(&self) -> Result<(), &'static str> {
        let is_of_a_method = self.comment
            || self.uses.or(self.avoids).is_some()
            || self.calls.as_ref().or(self.never_calls.as_ref()).is_some();
        let is_of_a_class = self.fields.is_some() || self.holds.is_some();
        match (&self.method, &self.class, is_of_a_method, is_of_a_class) {
            (Some(_), None, true, false) | (None, Some(_), false, true) => Ok(()),
            _ => Err("A rule has a `method` with `uses`, `avoids`, `calls`, `never_calls` or \
                      `comment`, or else a `class` with `fields` or `holds`."),
        }
    }
}

pub(crate) fn line_at(text: &str, byte: usize) -> u32 {
    text.bytes().take(byte).filter(|&letter| letter == b'\n').count() as u32 + 1
}
