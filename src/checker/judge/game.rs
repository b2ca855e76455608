//! Whole games of roulette, through `main`. The chips are read from what `report` is given, so no
//! wording matters.

use super::{
    Judgement, Objection,
    examiner::Examiner,
    printed::{mentions, values},
    prompts, telling,
    trial::{End, Probe, Trial},
};
use crate::{checker::report::Dice, java::Method};

const POCKETS: u32 = 37;
/// Enough faces to reach every pocket of a wheel that maps its draws in some other way.
const FINE_SIDES: u32 = 3 * POCKETS;

pub(super) fn all(examiner: &Examiner) -> Vec<Judgement> {
    let mut judgements = vec![
        telling::welcome(examiner),
        prompts::menu_choice(examiner),
        prompts::number(examiner),
        prompts::colour(examiner),
        prompts::bet(examiner),
        telling::determine_colour(examiner),
        telling::report(examiner),
    ];
    let named = examiner.assignment.checks().iter().zip(&judgements);
    let failed: Vec<_> =
        named.filter(|(_, judgement)| judgement.is_err()).map(|(name, _)| *name).collect();
    judgements.push(Table::of(examiner).and_then(|table| table.judge(&failed)));
    judgements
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

    /// A failure is not held against the game if a method that the round relies on has failed.
    fn judge(&self, failed: &[&str]) -> Judgement {
        let unless_failed = |relied_on: &'static [&str]| {
            let blocker = relied_on.iter().find(|check| failed.contains(check));
            move |objection| blocker.map_or(objection, |check| Objection::blocked_by(check))
        };
        self.cashes_out().map_err(unless_failed(&["getMenuChoice"]))?;
        let for_numbers = unless_failed(&["getMenuChoice", "getNumber", "getBet"]);
        let wheel = self.wheel().map_err(for_numbers)?;
        self.pays_numbers(&wheel).map_err(for_numbers)?;
        self.ends_at_no_chips(&wheel).map_err(for_numbers)?;
        let for_colours = unless_failed(&["getMenuChoice", "getColor", "getBet", "determineColor"]);
        self.pays_colours(&wheel).map_err(for_colours)?;
        Ok("All 37 pockets come up, both bets pay rightly, and it ends at no chips.".into())
    }

    pub(super) fn play(&self, input: &str, dice: Dice) -> Result<Trial, Objection> {
        let input: Vec<_> = input.split(' ').collect();
        self.examiner.run(Probe { dice, ..self.probe.clone().given(&input) })
    }

    fn report(&self) -> Result<&Method, Objection> {
        self.examiner.method("report", &["int"]).map_err(|_| Objection::blocked_by("report"))
    }

    /// The game once it has read all of its input, and the chips that it reported.
    fn played(&self, input: &str, dice: Dice) -> Result<(Trial, i32), Objection> {
        let mut trial = self.play(input, dice)?.finished()?;
        if trial.lines_read < trial.probe.input.len() {
            return Err(trial.fail("ends before the player has cashed out."));
        }
        match trial.last_argument(self.report()?) {
            Some(chips) => Ok((trial, chips)),
            None => Err(trial.fail("never calls `report` when the player cashes out.")),
        }
    }

    fn expect(
        &self,
        input: &str,
        dice: Dice,
        story: &str,
        wanted: i32,
    ) -> Result<Trial, Objection> {
        let (mut trial, chips) = self.played(input, dice)?;
        if chips == wanted {
            return Ok(trial);
        }
        let step = trial.last_call(self.report()?).unwrap_or(0);
        let rest = format!("should end with {wanted} chips after {story}. It ends with {chips}.");
        Err(trial.fail_at(step, &rest))
    }

    fn cashes_out(&self) -> Result<(), Objection> {
        let mut trial = self.expect("3", Dice::Seeded(1), "no bet", 100)?;
        match self.examiner.named("welcome").map(|welcome| trial.last_call(welcome)) {
            Some(None) => Err(trial.fail("never calls `welcome`.")),
            _ => Ok(()),
        }
    }

    /// For each pocket, dice that make the wheel stop there.
    fn wheel(&self) -> Result<Vec<Dice>, Objection> {
        let loaded = |sides, face| Dice::Loaded { sides, faces: vec![face] };
        let mut first = self.play("1 17 7 3", loaded(POCKETS, 17))?;
        if first.end == End::WantsInput {
            let why = "After one bet and cashing out, it still waits for input. It may ask for something that the assignment does not.";
            return Err(Objection::Unsure(why.into()));
        }
        if first.draws == 0 && first.end == End::Finished {
            let seeded = self.examiner.objection_to_own_seed();
            return Err(seeded.unwrap_or_else(|| first.fail("never spins the wheel.")));
        }
        let betting_on = |pocket: u32| format!("1 {pocket} 7 3");
        let mut wheel = Vec::new();
        for pocket in 0..POCKETS {
            let fine = (0..FINE_SIDES).map(|face| loaded(FINE_SIDES, face));
            let mut tries = std::iter::once(loaded(POCKETS, pocket)).chain(fine);
            wheel.push(loop {
                let Some(dice) = tries.next() else {
                    let (mut trial, _) = self.played(&betting_on(pocket), loaded(POCKETS, pocket))?;
                    let rest = format!("never wins on {pocket}, whatever is drawn. Check that a spin can be 0 and can be 36, and that a win adds chips.");
                    return Err(trial.fail(&rest));
                };
                if self.played(&betting_on(pocket), dice.clone())?.1 > 100 {
                    break dice;
                }
            });
        }
        for end in [0, POCKETS - 1].map(|face| loaded(POCKETS, face)) {
            if !wheel.contains(&end) && !self.is_a_pocket(&end)? {
                let (mut trial, _) = self.played(&betting_on(36), end)?;
                return Err(trial.fail("spins a number that is not from 0 to 36."));
            }
        }
        Ok(wheel)
    }

    fn is_a_pocket(&self, dice: &Dice) -> Result<bool, Objection> {
        for pocket in 0..POCKETS {
            if self.played(&format!("1 {pocket} 7 3"), dice.clone())?.1 > 100 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn pays_numbers(&self, wheel: &[Dice]) -> Result<(), Objection> {
        let on = |pocket: usize| wheel[pocket].clone();
        self.expect("1 17 1 3", on(17), "1 chip wins on 17, at 35:1", 135)?;
        self.expect("1 0 7 3", on(0), "7 chips win on 0, at 35:1", 345)?;
        self.expect("1 17 7 3", on(15), "7 chips on 17 lose to a spin of 15", 93)?;
        self.expect("1 17 7 3", on(20), "7 chips on 17 lose to a spin of 20", 93)?;
        let twice = "1 17 2 1 5 150 3";
        let mut trial = self.expect(twice, on(17), "2 chips win on 17, and 150 lose", 20)?;
        if trial.draws < 2 {
            return Err(trial.fail("spins the wheel only once for two bets."));
        }
        Ok(())
    }

    fn pays_colours(&self, wheel: &[Dice]) -> Result<(), Objection> {
        for colour in ["Red", "Black", "red", "BLACK"] {
            for pocket in [28, 23, 0] {
                let spun = telling::colour_of(pocket);
                let chips = if spun.eq_ignore_ascii_case(colour) { 107 } else { 93 };
                let story = format!("7 chips on {colour} and a spin of {pocket}, which is {spun}");
                let dice = wheel[pocket as usize].clone();
                let mut trial = self.expect(&format!("2 {colour} 7 3"), dice, &story, chips)?;
                let text = trial.text();
                if !values(&text).contains(&pocket.into())
                    || !mentions(&text, &[&spun.to_lowercase()])
                {
                    return Err(
                        trial.fail(&format!("should say that the spin was {pocket}, {spun}."))
                    );
                }
            }
        }
        let story = "1 chip wins on 28, 5 lose on Black, and 3 lose on 2";
        self.expect("1 28 1 2 Black 5 1 2 3 3", wheel[28].clone(), story, 127)?;
        self.expect(
            "2 Red 5 1 2 3 3",
            wheel[28].clone(),
            "5 chips win on Red, and 3 lose on 2",
            102,
        )?;
        Ok(())
    }

    fn ends_at_no_chips(&self, wheel: &[Dice]) -> Result<(), Objection> {
        let losing = || wheel[20].clone();
        self.expect("1 17 99 3", losing(), "99 chips are lost", 1)?;
        self.expect(
            "1 17 7 1 17 94 3 3",
            losing(),
            "7 are lost, 94 are refused and 3 are lost",
            90,
        )?;
        let mut broke = self.play("1 17 100", losing())?;
        if broke.end == End::WantsInput {
            return Err(broke.fail("should end when the last chip is lost, but it plays on."));
        }
        broke.finished().map(drop)
    }
}
