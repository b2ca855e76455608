//! Whole games of roulette, through `main`. The chips are read from what the student's own methods
//! are given, so no wording matters.

use java::Method;
use marking::report::Dice;
use text::{counted, listed};

use crate::{
    Judgement, Objection,
    examiner::Examiner,
    printed::{mentions, values},
    prompts, telling,
    trial::{End, Probe, Trial},
};

const POCKETS: u32 = 37;
/// Enough faces to reach every pocket of a wheel that maps its draws in some other way.
const FINE_SIDES: u32 = 3 * POCKETS;

/// A number or a colour as it is typed, and the stake.
type Bet<'a> = (&'a str, u32);

pub(super) fn all(examiner: &Examiner) -> Vec<Judgement> {
    let colours = telling::determine_colour(examiner);
    let game = Table::of(examiner).and_then(|table| table.judge(colours.is_ok()));
    vec![
        telling::welcome(examiner),
        prompts::menu_choice(examiner),
        prompts::number(examiner),
        prompts::colour(examiner),
        prompts::bet(examiner),
        colours,
        telling::report(examiner),
        game,
    ]
}

fn loaded(sides: u32, face: u32) -> Dice {
    Dice::Loaded { sides, faces: vec![face] }
}

/// What is typed to make a bet, each with the method that should take it.
fn answers((pick, stake): Bet) -> [(&'static str, String); 3] {
    let (choice, method) =
        if pick.parse::<u32>().is_ok() { (1, "getNumber") } else { (2, "getColor") };
    [("getMenuChoice", choice.to_string()), (method, pick.into()), ("getBet", stake.to_string())]
}

pub(super) struct Table<'e> {
    examiner: &'e Examiner,
    probe: Probe,
}

impl<'e> Table<'e> {
    pub(super) fn of(examiner: &'e Examiner) -> Result<Table<'e>, Objection> {
        let main = examiner.method("main", &["String[]"]);
        let main = main.or_else(|missing| examiner.method("main", &[]).map_err(|_| missing))?;
        let call = examiner.call(main, if main.parameters.is_empty() { "" } else { "args" });
        Ok(Table { examiner, probe: Probe::new(main, "The game".into(), format!("{call};")) })
    }

    /// A part that another method's fault blocks does not hide a failure of a later part.
    fn judge(&self, knows_colours: bool) -> Judgement {
        self.spins()?;
        let (wheel, doubts) = self.wheel()?;
        let mut parts =
            vec![self.cashes_out(), self.pays_numbers(&wheel), self.ends_at_no_chips(&wheel)];
        parts.push(if knows_colours {
            self.pays_colours(&wheel)
        } else {
            Err(Objection::blocked_by("determineColor"))
        });
        parts.push(self.expect(&[("0", 7)], &wheel, 0, 345).map(drop));
        let objections = parts.into_iter().filter_map(Result::err).chain(doubts);
        match objections.min_by_key(|objection| matches!(objection, Objection::Unsure(_))) {
            Some(objection) => Err(objection),
            None => {
                Ok("All 37 pockets come up, both bets pay rightly, and it ends at no chips.".into())
            }
        }
    }

    /// Makes the bets, and then types whatever else is given.
    pub(super) fn play(&self, bets: &[Bet], then: &[&str], dice: Dice) -> Result<Trial, Objection> {
        let typed = bets.iter().flat_map(|&bet| answers(bet)).map(|(_, text)| text);
        let input = typed.chain(then.iter().map(|&text| text.into())).collect();
        let each: Vec<_> = bets
            .iter()
            .map(|(pick, stake)| format!("{} on {pick}", counted(stake, "chip")))
            .collect();
        let made = if bets.is_empty() { "no bet".into() } else { listed(&each, "and then") };
        let label = format!("The game, with {made},");
        self.examiner.run(Probe { label, input, dice, ..self.probe.clone() })
    }

    /// A failure is not held against the game if one of its methods refuses what was typed.
    fn unless_blocked(&self, bets: &[Bet], objection: Objection) -> Objection {
        let mut typed =
            bets.iter().flat_map(|&bet| answers(bet)).chain([("getMenuChoice", "3".into())]);
        match typed.find(|(method, text)| !prompts::accepts(self.examiner, method, text)) {
            Some((method, text)) => {
                Objection::Unsure(format!("It cannot be judged until `{method}` accepts {text}."))
            }
            None => objection,
        }
    }

    fn report(&self) -> Option<&Method> {
        self.examiner.method("report", &["int"]).ok()
    }

    /// The game after these bets, its chips, and the step at which they are seen.
    fn played(&self, bets: &[Bet], dice: Dice) -> Result<(Trial, i32, u64), Objection> {
        let outcome = match self.report() {
            Some(report) => self.at_report(report, bets, dice),
            None => self.at_next_bet(bets, dice),
        };
        outcome.map_err(|objection| self.unless_blocked(bets, objection))
    }

    fn at_report(
        &self,
        report: &Method,
        bets: &[Bet],
        dice: Dice,
    ) -> Result<(Trial, i32, u64), Objection> {
        let mut trial = self.play(bets, &["3"], dice)?;
        if trial.end == End::WantsInput {
            return Err(trial.fail("should end when the player cashes out, but it asks for more."));
        }
        let mut trial = trial.finished()?;
        if trial.lines_read < trial.probe.input.len() {
            return Err(trial.fail("ends before the player has cashed out."));
        }
        match trial.last_argument(report) {
            Some((chips, step)) => Ok((trial, chips, step)),
            None => Err(trial.fail("never calls `report` when the player cashes out.")),
        }
    }

    fn at_next_bet(&self, bets: &[Bet], dice: Dice) -> Result<(Trial, i32, u64), Objection> {
        let asking = self.examiner.method("getBet", &["Scanner", "int"]).ok();
        let mut trial = self.play(bets, &["1", "17"], dice)?;
        let seen = match asking {
            Some(own) if trial.end == End::WantsInput => trial.last_argument(own),
            _ => None,
        };
        let (chips, step) = seen.ok_or_else(|| Objection::blocked_by("report"))?;
        Ok((trial, chips, step))
    }

    fn expect(
        &self,
        bets: &[Bet],
        wheel: &[Dice],
        spin: usize,
        wanted: i32,
    ) -> Result<Trial, Objection> {
        let (trial, chips, step) = self.played(bets, wheel[spin].clone())?;
        if chips == wanted {
            return Ok(trial);
        }
        let colour = telling::colour_of(spin as u32);
        let rest = format!(
            "should leave {wanted} chips if the wheel gives {spin}, {colour}. It leaves {chips}."
        );
        Err(self.unless_blocked(bets, trial.fail_at(step, &rest)))
    }

    /// That a round goes as the assignment says, and takes its draw from the checker.
    fn spins(&self) -> Result<(), Objection> {
        let bets = [("17", 7)];
        let mut trial = self.play(&bets, &["3"], loaded(POCKETS, 17))?;
        let mut asked = |name| trial.last_call(self.examiner.named(name)?);
        if asked("getBet").zip(asked("getNumber")).is_some_and(|(stake, number)| stake < number) {
            let why = "It asks for the stake before the number. The assignment has them the other way round, and the checker plays that way.";
            return Err(Objection::Unsure(why.into()));
        }
        let objection = match trial.end {
            End::Finished if trial.lines_read == 0 => return Err(trial.fail("never asks for a bet.")),
            End::WantsInput => Objection::Unsure(
                "After one bet and cashing out, it still waits for input. It may ask for something that the assignment does not.".into(),
            ),
            End::Finished if trial.draws == 0 => {
                self.examiner.objection_to_own_seed().unwrap_or_else(|| trial.fail("never spins the wheel."))
            }
            _ => return Ok(()),
        };
        Err(self.unless_blocked(&bets, objection))
    }

    fn cashes_out(&self) -> Result<(), Objection> {
        self.report().ok_or_else(|| Objection::blocked_by("report"))?;
        let (mut trial, ..) = self.played(&[], Dice::Seeded(1))?;
        match self.examiner.named("welcome").map(|welcome| trial.last_call(welcome)) {
            Some(None) => Err(trial.fail("never calls `welcome`.")),
            _ => Ok(()),
        }
    }

    fn wins(&self, pocket: u32, dice: &Dice) -> Result<bool, Objection> {
        Ok(self.played(&[(&pocket.to_string(), 7)], dice.clone())?.1 > 100)
    }

    /// For each pocket, dice that make the wheel stop there; and the pockets that could not be tried.
    fn wheel(&self) -> Result<(Vec<Dice>, Vec<Objection>), Objection> {
        let mut wheel = Vec::new();
        let mut doubts = Vec::new();
        for pocket in 0..POCKETS {
            wheel.push(match self.dice_for(pocket) {
                Err(doubt @ Objection::Unsure(_)) => {
                    doubts.push(doubt);
                    loaded(POCKETS, pocket)
                }
                found => found?,
            });
        }
        for end in [0, POCKETS - 1].map(|face| loaded(POCKETS, face)) {
            let is_lost = |pocket| matches!(self.wins(pocket, &end), Ok(false));
            if !wheel.contains(&end) && (0..POCKETS).all(is_lost) {
                let (mut trial, ..) = self.played(&[("36", 7)], end)?;
                return Err(trial.fail("spins a number that is not from 0 to 36."));
            }
        }
        Ok((wheel, doubts))
    }

    fn dice_for(&self, pocket: u32) -> Result<Dice, Objection> {
        let fine = (0..FINE_SIDES).map(|face| loaded(FINE_SIDES, face));
        for dice in std::iter::once(loaded(POCKETS, pocket)).chain(fine) {
            if self.wins(pocket, &dice)? {
                return Ok(dice);
            }
        }
        let bets = [(&*pocket.to_string(), 7)];
        let (trial, _, step) = self.played(&bets, loaded(POCKETS, pocket))?;
        let rest = "never wins, whatever is drawn. Check that a spin can be anything from 0 to 36, and that a win adds chips.";
        Err(self.unless_blocked(&bets, trial.fail_at(step, rest)))
    }

    fn pays_numbers(&self, wheel: &[Dice]) -> Result<(), Objection> {
        self.expect(&[("17", 1)], wheel, 17, 135)?;
        self.expect(&[("17", 7)], wheel, 15, 93)?;
        self.expect(&[("17", 7)], wheel, 20, 93)?;
        let mut trial = self.expect(&[("17", 2), ("5", 150)], wheel, 17, 20)?;
        if trial.draws < 2 {
            return Err(trial.fail("spins the wheel only once for two bets."));
        }
        let told = |pick| Ok(self.play(&[(pick, 7)], &[], wheel[17].clone())?.text());
        if told("17")? == told("5")? {
            let mut trial = self.play(&[("17", 7)], &[], wheel[17].clone())?;
            return Err(
                trial.fail("prints the same after a win as after a loss. It should say which.")
            );
        }
        Ok(())
    }

    fn pays_colours(&self, wheel: &[Dice]) -> Result<(), Objection> {
        for colour in ["Red", "Black", "red", "BLACK"] {
            for spin in [28, 23, 0] {
                let spun = telling::colour_of(spin);
                let chips = if spun.eq_ignore_ascii_case(colour) { 107 } else { 93 };
                let mut trial = self.expect(&[(colour, 7)], wheel, spin as usize, chips)?;
                let text = trial.text();
                if !values(&text).contains(&spin.into())
                    || !mentions(&text, &[&spun.to_lowercase()])
                {
                    return Err(
                        trial.fail(&format!("should say that the spin was {spin}, {spun}."))
                    );
                }
            }
        }
        self.expect(&[("28", 1), ("Black", 5), ("2", 3)], wheel, 28, 127)?;
        self.expect(&[("Red", 5), ("2", 3)], wheel, 28, 102).map(drop)
    }

    fn ends_at_no_chips(&self, wheel: &[Dice]) -> Result<(), Objection> {
        let all_in = [("17", 100)];
        let mut broke = self.play(&all_in, &[], wheel[20].clone())?;
        let ending = match broke.end {
            End::WantsInput => {
                Err(broke.fail("should end when the last chip is lost, but it plays on."))
            }
            _ => broke.finished(),
        };
        ending.map_err(|objection| self.unless_blocked(&all_in, objection))?;
        self.expect(&[("17", 99)], wheel, 20, 1).map(drop)
    }
}
