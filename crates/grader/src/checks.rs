//! Which probes make up each check, what it is called, and what it is worth.

use marking::{
    assignment::{MANIFEST, hidden_name},
    rehearsal::Mistake,
    report::{COMPILES, Finding, Points},
};
use text::listed;

use crate::{
    arranging::simple,
    judging::Judgement,
    manifest::line_at,
    materials::Materials,
    probe::{Probe, ProbeKind},
};

const MOST_POINTS: f64 = 10_000.0;

pub(crate) struct Check {
    pub name: String,
    pub worth: Points,
    pub is_hidden: bool,
    /// Places among the grader's probes.
    pub probes: Vec<usize>,
}

impl Check {
    pub(crate) fn finding(&self, judgement: Judgement) -> Finding {
        let Judgement { verdict, detail, difference, hint, case, has_chart, .. } = judgement;
        let (difference, case) = (difference.map(|own| *own), case.map(|own| *own));
        let (check, worth, is_hidden) = (self.name.clone(), self.worth, self.is_hidden);
        Finding { check, verdict, detail, worth, is_hidden, difference, hint, case, has_chart }
    }
}

/// The visible probes come first, so their checks have the same names in a student's copy.
pub(crate) fn gather(probes: &[Probe], materials: &Materials) -> Result<Vec<Check>, Vec<Mistake>> {
    if probes.is_empty() {
        let message =
            "There is no check yet. An assignment needs a call, an input, a JUnit test or a rule.";
        return Err(vec![Mistake::of_the_whole(message)]);
    }
    let compiles =
        Check { name: COMPILES.into(), worth: Points(0), is_hidden: false, probes: Vec::new() };
    let mut checks = vec![compiles];
    for (at, probe) in probes.iter().enumerate() {
        let is_its_check = |check: &&mut Check| {
            check.probes.first().is_some_and(|&first| joins(probe, &probes[first], &check.name))
        };
        match checks.iter_mut().find(is_its_check) {
            Some(check) => check.probes.push(at),
            None => {
                let name = unused_name(probe, probes, &checks);
                checks.push(Check {
                    name,
                    worth: Points::ONE,
                    is_hidden: probe.is_hidden,
                    probes: vec![at],
                });
            }
        }
    }
    let mistakes: Vec<_> = (materials.manifest.points.iter())
        .filter_map(|(name, points)| {
            let line = line_at(materials.assignment.text(MANIFEST)?, points.span().start);
            let message = set_worth(&mut checks, name, *points.get_ref()).err()?;
            Some(Mistake::at(MANIFEST, line, message))
        })
        .collect();
    if mistakes.is_empty() { Ok(checks) } else { Err(mistakes) }
}

fn joins(probe: &Probe, first: &Probe, check: &str) -> bool {
    probe.is_hidden == first.is_hidden
        && match (&probe.kind, &first.kind) {
            (ProbeKind::Rule(_), _) => probe.name == check || probe.name == first.name,
            (ProbeKind::Call { .. }, ProbeKind::Call { .. }) => probe.name == first.name,
            _ => false,
        }
}

fn unused_name(probe: &Probe, probes: &[Probe], checks: &[Check]) -> String {
    let has_namesake_in_another_class = |class: &str| {
        let rivals = probes
            .iter()
            .filter(|other| other.name == probe.name && other.is_hidden == probe.is_hidden);
        rivals
            .into_iter()
            .any(|other| matches!(&other.kind, ProbeKind::Test(test) if test.class != class))
    };
    let name = match &probe.kind {
        ProbeKind::Test(test) if has_namesake_in_another_class(&test.class) => {
            format!("{}.{}", simple(&test.class), probe.name)
        }
        // Or its points would pass to a visible call of the same method, when one is added.
        ProbeKind::Call { .. } if probe.is_hidden => hidden_name(&probe.name),
        _ => probe.name.clone(),
    };
    let hidden = probe.is_hidden.then(|| hidden_name(&name));
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    let mut names = [name.clone()].into_iter().chain(hidden).chain(numbered);
    names.find(|name| checks.iter().all(|check| check.name != *name)).unwrap_or_default()
}

fn set_worth(checks: &mut [Check], name: &str, points: f64) -> Result<(), String> {
    const MOST_NAMED: usize = 12;
    let hundredths = points * 100.0;
    if !(0.0..=MOST_POINTS).contains(&points) || (hundredths - hundredths.round()).abs() > 1e-6 {
        return Err("Points go from 0 to 10,000, with at most two decimals.".into());
    }
    let Some(at) = checks.iter().position(|check| check.name == name) else {
        let mut names: Vec<_> =
            checks.iter().take(MOST_NAMED).map(|check| format!("`{}`", check.name)).collect();
        names.extend((checks.len() > MOST_NAMED).then(|| "others".into()));
        return Err(format!("No check is called `{name}`. There are {}.", listed(&names, "and")));
    };
    checks[at].worth = Points::nearest(points);
    Ok(())
}
