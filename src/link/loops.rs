//! The parameters of `#/loops`.

use rules::{
    loops::{Loop, LoopCall, Mistake},
    random::Seed,
};
use text::{InputError, Keyword, items};

use super::{
    AT, Choice, FieldSpec, Link, Name, Parameter, Problems, SEED,
    parameter::{Number, joined},
    reader::LinkReader,
};

const SAMPLE: &LoopCall = &LoopCall::sample(Loop::Red, Seed(0));

pub(crate) const LOOP: Choice<LoopChoice> =
    Choice { name: Name("loop"), label: "Loop", default: LoopChoice::One(SAMPLE.method) };
const FROM: Number<i32> = argument(Name("from"), "From", SAMPLE.from);
const TO: Number<i32> = argument(Name("to"), "To", SAMPLE.to);
const STEP: Number<i32> = argument(Name("step"), "Step size", SAMPLE.step);
pub(super) const VAL: Number<i32> = argument(Name("val"), "Value", SAMPLE.val);
pub(crate) const MISTAKES: MistakeList = MistakeList;
pub(crate) const SIDE: Choice<bool> =
    Choice { name: Name("side"), label: "red and green side by side", default: false };

const fn argument(name: Name, label: &'static str, default: i32) -> Number<i32> {
    Number { name, label, least: i32::MIN, most: i32::MAX, default }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LoopChoice {
    One(Loop),
    /// The Driver, which runs all five.
    All,
}

impl LoopChoice {
    fn counts(self) -> bool {
        matches!(self, LoopChoice::One(method) if method.counts())
    }
}

impl Keyword for LoopChoice {
    const CHOICES: &'static [Self] = &[
        LoopChoice::One(Loop::Red),
        LoopChoice::One(Loop::Green),
        LoopChoice::One(Loop::Purple),
        LoopChoice::One(Loop::Blue),
        LoopChoice::One(Loop::Orange),
        LoopChoice::All,
    ];

    fn keyword(self) -> &'static str {
        match self {
            LoopChoice::One(method) => method.keyword(),
            LoopChoice::All => "all",
        }
    }

    fn label(self) -> &'static str {
        match self {
            LoopChoice::One(method) => method.label(),
            LoopChoice::All => "Run all",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MistakeList;

impl Parameter for MistakeList {
    type Value = Vec<Mistake>;

    fn name(self) -> Name {
        Name("mistakes")
    }

    fn default(self) -> Vec<Mistake> {
        Vec::new()
    }

    fn parse(self, text: &str) -> Result<Vec<Mistake>, InputError> {
        items(text).map(Mistake::from_keyword).collect()
    }

    fn write(self, value: Vec<Mistake>) -> Option<String> {
        let in_order = Mistake::CHOICES.iter().filter(|mistake| value.contains(mistake));
        joined(in_order.map(|mistake| mistake.keyword()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LoopSettings {
    pub choice: LoopChoice,
    /// Where all five run, only its seed counts.
    pub call: LoopCall,
    pub side_by_side: bool,
}

impl LoopSettings {
    pub(crate) fn read(link: &Link, fallback: Seed) -> (LoopSettings, Problems) {
        let mut reader = LinkReader::new(link);
        let choice = reader.read(LOOP);
        let mut call = SAMPLE.clone();
        if let LoopChoice::One(method) = choice {
            call.method = method;
        }
        // Another loop's arguments stay in the link, unread, for when that loop is chosen again.
        if choice.counts() {
            call.from = reader.read(FROM);
            call.to = reader.read(TO);
            call.step = reader.read(STEP);
        } else {
            reader.allow(&[FROM.name, TO.name, STEP.name]);
        }
        if call.method.draws() {
            call.val = reader.read(VAL);
        } else {
            reader.allow(&[VAL.name]);
        }
        call.seed = reader.read(SEED).unwrap_or(fallback);
        call.mistakes = reader.read(MISTAKES);
        let side_by_side = reader.read(SIDE) && choice.counts();
        reader.allow(&[AT.name]);
        (LoopSettings { choice, call, side_by_side }, reader.finish())
    }

    /// Whether the seed has any bearing on the run.
    pub(crate) fn is_random(&self) -> bool {
        self.choice == LoopChoice::All || self.call.method.draws()
    }

    /// The call to step through, and its twin if they go side by side. The Driver has none.
    pub(crate) fn calls(&self) -> Vec<LoopCall> {
        match (self.choice, self.call.method.twin()) {
            (LoopChoice::All, _) => Vec::new(),
            (_, Some(method)) if self.side_by_side => {
                vec![self.call.clone(), LoopCall { method, ..self.call.clone() }]
            }
            _ => vec![self.call.clone()],
        }
    }

    /// The fields that bear on this loop. A refused seed is among them, so that it can be mended.
    pub(crate) fn fields(&self, problems: &Problems) -> Vec<FieldSpec> {
        let mut fields = Vec::new();
        if self.choice.counts() {
            fields.extend([FROM.field(), TO.field(), STEP.field()]);
        }
        if self.call.method.draws() {
            fields.push(VAL.field());
        }
        if self.is_random() || problems.about(SEED.name()).is_some() {
            fields.push(SEED.field());
        }
        fields
    }
}

/// The link at its run's opening step, because a step of one run means nothing in another.
pub(crate) fn unstepped(link: &Link) -> Link {
    link.without(&[AT.name])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::link;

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
        assert!(problems.about(TO.name).unwrap().contains("too large"));
        assert!(problems.about(STEP.name).is_some() && !problems.allow_a_run());
    }

    #[test]
    fn a_refused_seed_has_a_field_even_where_it_has_no_bearing() {
        let (settings, problems) = LoopSettings::read(&link("#/loops?seed=abc"), Seed(1));
        assert!(settings.fields(&problems).contains(&SEED.field()));
        assert!(!settings.fields(&Problems::default()).contains(&SEED.field()));
    }

    #[test]
    fn a_bad_argument_of_another_loop_does_not_stop_this_one() {
        assert!(LoopSettings::read(&link("#/loops?loop=purple&to=abc"), Seed(1)).1.allow_a_run());
    }
}
