//! The parameters of `#/loops`.

use super::{Link, Problems, Reader, items};
use crate::{
    loops::{Call, Loop, Mistake},
    random::Seed,
    text::Keyword,
};

/// None is the driver, which runs all five.
impl Keyword for Option<Loop> {
    const CHOICES: &'static [Self] = &[
        Some(Loop::Red),
        Some(Loop::Green),
        Some(Loop::Purple),
        Some(Loop::Blue),
        Some(Loop::Orange),
        None,
    ];

    fn keyword(self) -> &'static str {
        self.map_or("all", Loop::keyword)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct LoopSettings {
    pub call: Call,
    pub runs_all: bool,
    pub side_by_side: bool,
}

impl LoopSettings {
    pub fn read(link: &Link, fallback: Seed) -> (LoopSettings, Problems) {
        let mut reader = Reader::new(link);
        let chosen = reader.choice("loop").unwrap_or(Some(Loop::Red));
        let mut call = Call::sample(chosen.unwrap_or(Loop::Red), fallback);
        let counts = chosen.is_some_and(Loop::counts);
        for (name, argument, applies) in [
            ("from", &mut call.from, counts),
            ("to", &mut call.to, counts),
            ("step", &mut call.step, counts),
            ("val", &mut call.val, chosen.is_some_and(Loop::draws)),
        ] {
            if applies {
                *argument = reader.number(name, i32::MIN..=i32::MAX).unwrap_or(*argument);
            } else {
                reader.allow(&[name]);
            }
        }
        call.seed = reader.seed().unwrap_or(fallback);
        call.mistakes = read_mistakes(&mut reader);
        let side_by_side = reader.choice("side").unwrap_or(false) && counts;
        reader.allow(&["at"]);
        (LoopSettings { call, runs_all: chosen.is_none(), side_by_side }, reader.finish())
    }
}

pub(super) fn read_mistakes(reader: &mut Reader) -> Vec<Mistake> {
    reader
        .read("mistakes", |text| items(text).map(Mistake::from_keyword).collect())
        .unwrap_or_default()
}

/// The link with one of the call's mistakes switched the other way.
pub(crate) fn mistakes_toggled(link: &Link, call: &Call, mistake: Mistake) -> Link {
    let is_on = |other: &&Mistake| call.mistakes.contains(other) != (**other == mistake);
    let keywords: Vec<&str> =
        Mistake::CHOICES.iter().filter(is_on).map(|other| other.keyword()).collect();
    if keywords.is_empty() {
        link.without(&["mistakes"])
    } else {
        link.with("mistakes", keywords.join("."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::tests::link;

    #[test]
    fn a_link_gives_the_call() {
        let (settings, problems) = LoopSettings::read(
            &link("#/loops?loop=GREEN&from=-2&to=+9&mistakes=no-update,less-than"),
            Seed(1),
        );
        assert_eq!(settings.call.written(), "green(-2, 9, 1)");
        assert_eq!(settings.call.mistakes, [Mistake::NoUpdate, Mistake::LessThan]);
        assert_eq!(problems, Problems::default());
    }

    #[test]
    fn arguments_are_32_bit_and_never_blank() {
        let (_, problems) = LoopSettings::read(&link("#/loops?to=2147483648&step="), Seed(1));
        assert!(problems.about("to").unwrap().contains("too large"));
        assert!(problems.about("step").is_some() && !problems.allow_a_run());
    }

    #[test]
    fn a_bad_argument_of_another_loop_does_not_stop_this_one() {
        assert!(LoopSettings::read(&link("#/loops?loop=purple&to=abc"), Seed(1)).1.allow_a_run());
    }
}
