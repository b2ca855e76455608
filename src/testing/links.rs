//! Settings for a test, written as a link.

use rules::{random::Seed, roulette::plan::Plan};
use simulation::Study;

use crate::link::{Link, simulate::read_study};

pub(crate) fn link(hash: &str) -> Link {
    Link::parse(hash).unwrap()
}

pub(crate) fn study(hash: &str) -> Study {
    let (study, problems) = read_study(&link(hash), Seed(1));
    assert_eq!(problems.all(), [""; 0]);
    study
}

pub(crate) fn plan(query: &str) -> Plan {
    study(&format!("#/roulette/simulate?{query}")).subject.plan().unwrap().clone()
}
