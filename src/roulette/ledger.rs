//! A game as CSV, with a row for each bet.

use super::Game;

/// No field holds a comma, a quote or anything that a user typed, so none needs escaping.
pub(crate) fn csv(game: &Game) -> String {
    let mut csv = String::from("spin,pocket,color,bet,stake,net,chips\r\n");
    for (spin, round) in (1..).zip(game.rounds()) {
        let (pocket, color, chips) = (round.pocket, game.wheel().color(round.pocket), round.chips);
        for (bet, stake) in round.bets.iter() {
            let net = bet.net(stake, pocket);
            csv += &format!("{spin},{pocket},{color},{bet},{stake},{net},{chips}\r\n");
        }
    }
    csv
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
            "spin,pocket,color,bet,stake,net,chips\r\n\
             1,16,Red,Red,10,10,110\r\n\
             2,00,Green,Split 0 00,2,34,139\r\n\
             2,00,Green,Odd,5,-5,139\r\n"
        );
    }

    #[test]
    fn no_bet_name_needs_escaping() {
        for bet in Wheel::ALL.iter().flat_map(|&wheel| Bet::all(wheel)) {
            assert!(!bet.to_string().contains([',', '"', '=']), "{bet}");
        }
    }
}
