//! The layouts that a player keeps. They are stored as text, a layout to a line.

use std::fmt;

use super::{Bets, notation};

const MOST_FAVOURITES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotKept {
    #[error("Put some chips on the felt first.")]
    NoBet,
    #[error("These bets are a favourite already.")]
    Already,
    #[error("There is room for {MOST_FAVOURITES} favourites. Forget one first.")]
    Full,
    #[error("This browser's storage is blocked or full, so favourites cannot be changed.")]
    Storage,
}

/// Newest first. They stay text, because a layout from one wheel may not exist on the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Favourites(Vec<String>);

impl Favourites {
    pub fn read(text: &str) -> Favourites {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        Favourites(lines.map(String::from).collect())
    }

    pub fn layouts(&self) -> &[String] {
        &self.0[..self.0.len().min(MOST_FAVOURITES)]
    }

    pub fn has(&self, layout: &str) -> bool {
        self.0.iter().any(|kept| is_same(kept, layout))
    }

    pub fn keep(&mut self, bets: &Bets) -> Result<(), NotKept> {
        if bets.is_empty() { Err(NotKept::NoBet) } else { self.put(notation::write(bets)) }
    }

    pub fn put(&mut self, layout: String) -> Result<(), NotKept> {
        if self.has(&layout) {
            return Err(NotKept::Already);
        }
        if self.0.len() >= MOST_FAVOURITES {
            return Err(NotKept::Full);
        }
        self.0.insert(0, layout);
        Ok(())
    }

    pub fn forget(&mut self, layout: &str) {
        self.0.retain(|kept| kept != layout);
    }
}

/// The order in which the chips were placed does not matter.
fn is_same(one: &str, other: &str) -> bool {
    one.len() == other.len() && other.split('.').all(|bet| one.split('.').any(|own| own == bet))
}

impl fmt::Display for Favourites {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|layout| writeln!(f, "{layout}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::roulette::{Wheel, game::tests::bets};

    #[test]
    fn a_layout_is_kept_once_and_the_others_stay_as_they_were() {
        let mut favourites = Favourites::read("00:5\r\n\nfrom a later release\n");
        let keep =
            |favourites: &mut Favourites, stakes| favourites.keep(&bets(Wheel::French, stakes));
        assert_eq!(keep(&mut favourites, &[("red", 5), ("17", 1)]), Ok(()));
        assert_eq!(keep(&mut favourites, &[("17", 1), ("red", 5)]), Err(NotKept::Already));
        assert_eq!(keep(&mut favourites, &[]), Err(NotKept::NoBet));
        favourites.forget("00:5");
        assert_eq!(favourites.to_string(), "red:5.17\nfrom a later release\n");
    }

    #[test]
    fn a_full_list_drops_nothing() {
        let mut favourites = Favourites::read(&"red\n".repeat(MOST_FAVOURITES));
        assert_eq!(favourites.put("odd".into()), Err(NotKept::Full));
        assert_eq!(favourites.layouts().len(), MOST_FAVOURITES);
    }
}
