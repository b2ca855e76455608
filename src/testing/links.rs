//! Settings for a test, written as a link.

use crate::{link::Link, random::Seed, roulette::plan::Plan, simulation::Study};

pub(crate) fn link(hash: &str) -> Link {
    Link::parse(hash).unwrap()
}

pub(crate) fn study(hash: &str) -> Study {
    let (study, problems) = Study::read(&link(hash), Seed(1));
    assert_eq!(problems.all(), [""; 0]);
    study
}

pub(crate) fn plan(query: &str) -> Plan {
    study(&format!("#/roulette/simulate?{query}")).subject.plan().unwrap().clone()
}
