//! The parameters of `#/roulette` and `#/roulette/console`.

use super::{Link, Problems, Reader, View};
use crate::{random::Seed, roulette::Wheel};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct RouletteSettings {
    pub wheel: Option<Wheel>,
    pub seed: Option<Seed>,
}

impl RouletteSettings {
    pub fn read(link: &Link) -> (RouletteSettings, Problems) {
        let mut reader = Reader::new(link);
        let wheel = if link.view == View::Roulette { reader.choice("wheel") } else { None };
        (RouletteSettings { wheel, seed: reader.seed() }, reader.finish())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::tests::link;

    fn problems(hash: &str) -> String {
        RouletteSettings::read(&link(hash)).1.except(&[]).join(" | ")
    }

    #[test]
    fn names_and_values_ignore_case() {
        let (settings, _) = RouletteSettings::read(&link("#/ROULETTE?Wheel=American&SEED=1,000"));
        assert_eq!(
            settings,
            RouletteSettings { wheel: Some(Wheel::American), seed: Some(Seed(1000)) }
        );
    }

    #[test]
    fn each_problem_names_its_parameter() {
        assert_eq!(
            problems("#/roulette?wheel=french"),
            "wheel: “french” is not a choice. Use classic, european or american."
        );
        assert_eq!(
            problems("#/roulette?seed=1&seed=2"),
            "seed: The link gives it twice, with different values."
        );
        assert_eq!(
            problems("#/roulette?weel=classic"),
            "The link's “weel” was ignored. This page takes wheel and seed."
        );
    }
}
