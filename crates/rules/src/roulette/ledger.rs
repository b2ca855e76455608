//! A game as CSV, with a row for each bet.

use text::TextTable;

use super::{Game, Pocket};

/// A spreadsheet reads the pocket `00` as 0. So a wheel that has one gets a last column that names
/// the pocket in words, and programs that read `pocket` still find what they expect.
pub fn csv(game: &Game) -> String {
    let wheel = game.wheel();
    let has_double_zero = wheel.pockets().contains(&Pocket::DOUBLE_ZERO);
    let mut table =
        TextTable::new(&["spin", "pocket", "color", "bet", "stake", "net", "chips"], []);
    if has_double_zero {
        table.headings.push("landed".into());
    }
    for (index, round) in game.rounds().iter().enumerate() {
        for (bet, stake) in round.bets.iter() {
            let mut row = vec![
                (index + 1).to_string(),
                round.pocket.to_string(),
                wheel.color(round.pocket).to_string(),
                bet.to_string(),
                stake.to_string(),
                bet.net(stake, round.pocket).to_string(),
                round.chips.to_string(),
            ];
            if has_double_zero {
                row.push(wheel.announce(round.pocket));
            }
            table.rows.push(row);
        }
    }
    table.csv()
}

#[cfg(test)]
mod tests {
    use crate::roulette::{
        Bet, Pocket, Wheel,
        game::tests::{bets, played},
    };

    #[test]
    fn each_bet_has_a_row() {
        let mut game = played(Wheel::American, &[("red", 10, 16)]);
        game.play(bets(Wheel::American, &[("0-00", 2), ("odd", 5)]), Pocket::DOUBLE_ZERO).unwrap();
        assert_eq!(
            super::csv(&game),
            "spin,pocket,color,bet,stake,net,chips,landed\r\n\
             1,16,Red,Red,10,10,110,16 red\r\n\
             2,00,Green,Split 0 00,2,34,139,00 green\r\n\
             2,00,Green,Odd,5,-5,139,00 green\r\n"
        );
    }

    #[test]
    fn no_bet_name_needs_escaping() {
        for bet in Wheel::ALL.iter().flat_map(|&wheel| Bet::all(wheel)) {
            assert!(!bet.to_string().contains([',', '"', '=']), "{bet}");
        }
    }

    #[test]
    fn a_half_stake_is_in_the_net() {
        let game = played(Wheel::French, &[("red", 5, 0)]);
        assert!(super::csv(&game).ends_with("1,0,Green,Red,5,-3,97\r\n"));
    }
}
