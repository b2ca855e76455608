//! What the table sounds like, as notes for a synthesiser.

use super::table::BettingTable;

/// A tone that starts at once and dies away. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f64,
    pub length: f64,
    pub hertz: f64,
    /// From 0 to 1.
    pub loudness: f64,
}

impl Note {
    /// So short that it is heard as a knock and not as a pitch.
    fn click(start: f64, hertz: f64, loudness: f64) -> Note {
        Note { start, length: 0.03, hertz, loudness }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Chips,
    Ball,
    Landing,
    /// Only for a spin that gains chips overall: a loss is never dressed up as a win.
    Win,
}

impl Sound {
    /// The sound of a change at the table.
    pub fn between(before: &BettingTable, after: &BettingTable) -> Option<Sound> {
        let new_rounds = after.shown().rounds().get(before.shown().rounds().len()..);
        match new_rounds.and_then(<[_]>::last) {
            Some(round) if round.net() > 0 => Some(Sound::Win),
            Some(_) => Some(Sound::Landing),
            None if after.is_spinning() && !before.is_spinning() => Some(Sound::Ball),
            None => (after.placed() != before.placed()).then_some(Sound::Chips),
        }
    }

    /// `spin` is how long the wheel turns.
    pub fn notes(self, spin: f64) -> Vec<Note> {
        match self {
            Sound::Chips => vec![Note::click(0.0, 2300.0, 0.25), Note::click(0.045, 2900.0, 0.15)],
            Sound::Ball => {
                // The clicks draw apart and sink as the ball slows.
                let shares = (0..48).map(|click| f64::from(click) / 48.0);
                let click = |share: f64| {
                    let start = spin * (1.0 - (1.0 - share).sqrt());
                    Note::click(start, 1900.0 - 800.0 * share, 0.04 + 0.12 * share)
                };
                shares.map(click).collect()
            }
            Sound::Landing => vec![Note::click(0.0, 900.0, 0.3), Note::click(0.09, 700.0, 0.15)],
            Sound::Win => {
                let c_major = [(0.0, 523.25), (0.09, 659.26), (0.18, 783.99), (0.27, 1046.5)];
                c_major
                    .map(|(start, hertz)| Note { start, length: 0.5, hertz, loudness: 0.2 })
                    .into()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        random::Seed,
        roulette::{Game, Wheel, bet::tests::bet, table::FeltEdit},
    };

    /// Seed 7 spins 24 black.
    fn heard(stakes: &[(&str, u64)]) -> Vec<Option<Sound>> {
        let mut table = BettingTable::new(Game::new(Wheel::European), Seed(7));
        let place = |table: &mut BettingTable| {
            for &(code, chips) in stakes {
                table.edit(FeltEdit::Place(bet(Wheel::European, code), chips)).unwrap();
            }
        };
        let steps: [&dyn Fn(&mut BettingTable); 4] =
            [&place, &|table| table.spin().unwrap(), &BettingTable::reveal, &BettingTable::reveal];
        let hear = |step: &dyn Fn(&mut BettingTable)| {
            let before = table.clone();
            step(&mut table);
            Sound::between(&before, &table)
        };
        steps.map(hear).into()
    }

    #[test]
    fn only_a_gain_sounds_like_a_win_and_only_once_the_ball_is_down() {
        let ending = |last| [Some(Sound::Chips), Some(Sound::Ball), Some(last), None];
        assert_eq!(heard(&[("black", 5)]), ending(Sound::Win));
        assert_eq!(heard(&[("black", 5), ("odd", 6)]), ending(Sound::Landing));
    }

    #[test]
    fn the_ball_is_quiet_before_the_wheel_stops() {
        assert!(Sound::Ball.notes(3.2).iter().all(|note| note.start + note.length < 3.2));
    }
}
