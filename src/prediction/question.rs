//! A question that a stepper asks before it shows a step.

use rules::deck::Card;
use text::{InputError, grouped, quoted, whole_number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub prompt: String,
    pub answer: Expected,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Truth(bool),
    Number(i64),
    Line(String),
    Card(Card),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marking {
    pub is_right: bool,
    pub sentence: String,
}

impl Question {
    /// A guess that is not even of the right kind is refused, and not marked wrong.
    pub(crate) fn mark(&self, guess: &str) -> Result<Marking, InputError> {
        let guess = guess.trim();
        let (is_right, right) = match &self.answer {
            Expected::Truth(truth) => {
                let guessed: bool = guess
                    .to_ascii_lowercase()
                    .parse()
                    .map_err(|_| InputError("Answer true or false.".into()))?;
                (guessed == *truth, truth.to_string())
            }
            Expected::Number(number) => {
                let guessed = whole_number(guess, i64::MIN..=i64::MAX)
                    .map_err(|_| InputError("Enter a whole number.".into()))?;
                (guessed == *number, grouped(number))
            }
            Expected::Line(line) if line.is_empty() => (guess.is_empty(), "an empty line".into()),
            Expected::Line(line) => (guess.eq_ignore_ascii_case(line), format!("“{line}”")),
            Expected::Card(card) => (guess.parse::<Card>()? == *card, card.to_string()),
        };
        let sentence = if is_right {
            format!("Right: {right}.")
        } else {
            format!("Not {}: it is {right}.", quoted(guess))
        };
        Ok(Marking { is_right, sentence })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mark(answer: Expected, guess: &str) -> Result<String, String> {
        let marking = Question { prompt: String::new(), answer }.mark(guess);
        marking.map(|marking| marking.sentence).map_err(|error| error.to_string())
    }

    #[test]
    fn a_right_guess_may_be_typed_in_any_usual_way() {
        for (answer, guess) in [
            (Expected::Number(1000), " +1,000 "),
            (Expected::Line("abc".into()), "ABC"),
            (Expected::Line(String::new()), " "),
            (Expected::Card("10H".parse().unwrap()), "t♥"),
            (Expected::Truth(false), "False"),
        ] {
            assert!(mark(answer, guess).unwrap().starts_with("Right"), "{guess}");
        }
    }

    #[test]
    fn a_wrong_guess_is_told_the_answer_and_a_senseless_one_is_not() {
        assert_eq!(mark(Expected::Number(5), "4"), Ok("Not “4”: it is 5.".into()));
        assert_eq!(mark(Expected::Number(5), "five"), Err("Enter a whole number.".into()));
        assert_eq!(mark(Expected::Truth(true), "5"), Err("Answer true or false.".into()));
    }
}
