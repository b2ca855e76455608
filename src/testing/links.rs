//! Settings for a test, written as a link.

use crate::{link::Link, random::Seed, simulation::Study};

pub(crate) fn link(hash: &str) -> Link {
    Link::parse(hash).unwrap()
}

pub(crate) fn study(hash: &str) -> Study {
    let (study, problems) = Study::read(&link(hash), Seed(1));
    assert_eq!(problems.all(), [""; 0]);
    study
}
