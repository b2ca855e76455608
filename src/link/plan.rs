//! The parameters of a simulated roulette game.

use rules::roulette::{
    BANK_LIMIT, Bets, Game, Opening, PlayError, Pocket, Wheel,
    custom::{AtLimit, Custom},
    plan::{Method, Plan, SimulatedWheel, Wager},
    systems::System,
};
use simulation::{Experiment, Subject};
use text::{Keyword, counted, grouped};

use super::{
    Choice, FieldSpec, Link, Name, View,
    custom::{self, AT_LIMIT, BETS, BetsParameter, WAIT},
    parameter::{Number, OptionalNumber},
    reader::LinkReader,
    roulette,
};

pub(crate) const SYSTEM: Choice<SystemChoice> = Choice {
    name: Name("system"),
    label: "Betting system",
    default: SystemChoice::One(Plan::USUAL_SYSTEM),
};
pub(crate) const WHEEL: Choice<SimulatedWheel> =
    Choice { name: roulette::WHEEL.name, label: roulette::WHEEL.label, default: Plan::USUAL.wheel };
pub(crate) const BET: Choice<Wager> =
    Choice { name: Name("bet"), label: "Bet", default: Plan::USUAL.wager };
const BANK: Number<u64> = Number {
    name: Name("bank"),
    label: "Bank",
    least: 1,
    most: Opening::MOST_BANK,
    default: Plan::USUAL.bank,
};
const UNIT: Number<u64> = Number {
    name: Name("unit"),
    label: "Unit",
    least: 1,
    most: Opening::MOST_BANK,
    default: Plan::USUAL.unit,
};
pub(crate) const LIMIT: OptionalNumber =
    OptionalNumber { name: Name("limit"), label: "Limit, if any", least: 1, most: BANK_LIMIT };
pub(crate) const GOAL: OptionalNumber =
    OptionalNumber { name: Name("goal"), label: "Goal, if any", least: 2, most: BANK_LIMIT };
pub(crate) const FLOOR: OptionalNumber = OptionalNumber {
    name: Name("floor"),
    label: "Floor, if any",
    least: 0,
    most: Opening::MOST_BANK,
};
const SPINS: Number<u32> = Number {
    name: Name("spins"),
    label: "Spins",
    least: 1,
    most: 100_000,
    default: Plan::USUAL.spins,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SystemChoice {
    One(System),
    Custom,
    All,
}

impl Keyword for SystemChoice {
    const CHOICES: &'static [Self] = &[
        SystemChoice::One(System::Flat),
        SystemChoice::One(System::Martingale),
        SystemChoice::One(System::Paroli),
        SystemChoice::One(System::DAlembert),
        SystemChoice::One(System::Fibonacci),
        SystemChoice::One(System::Labouchere),
        SystemChoice::One(System::Bold),
        SystemChoice::One(System::Oscar),
        SystemChoice::Custom,
        SystemChoice::All,
    ];

    fn keyword(self) -> &'static str {
        match self {
            SystemChoice::One(system) => system.keyword(),
            SystemChoice::Custom => Method::CUSTOM_KEYWORD,
            SystemChoice::All => "all",
        }
    }

    fn label(self) -> &'static str {
        match self {
            SystemChoice::One(system) => system.label(),
            SystemChoice::Custom => "Your own",
            SystemChoice::All => "Compare all",
        }
    }
}

impl From<&Method> for SystemChoice {
    fn from(method: &Method) -> SystemChoice {
        match method {
            Method::BuiltIn(system) => SystemChoice::One(*system),
            Method::Custom(_) => SystemChoice::Custom,
        }
    }
}

pub(super) fn fields() -> [FieldSpec; 6] {
    [BANK.field(), UNIT.field(), LIMIT.field(), GOAL.field(), FLOOR.field(), SPINS.field()]
}

/// The parameters that the sentence of the user's own system has blanks for.
pub(crate) fn in_the_sentence() -> Vec<Name> {
    [&custom::NAMES[..], &[LIMIT.name, GOAL.name, FLOOR.name]].concat()
}

/// The link that simulates these bets, from this bank, as a system of the user's own.
pub(crate) fn simulating(bets: &Bets, wheel: Wheel, bank: u64) -> Link {
    Link::to(View::RouletteSimulation)
        .with(SYSTEM, SystemChoice::Custom)
        .with(WHEEL, SimulatedWheel::Real(wheel))
        .with(BetsParameter(wheel), bets.clone())
        .with(BANK, bank)
}

/// The link to the same game under another system, or under all of them.
///
/// Bold play is lent a goal if the game has none. `lent_goal` remembers it, so that it goes again
/// when Bold play is left. A goal that someone chose always stays.
pub(crate) fn with_system(
    link: &Link,
    plan: &Plan,
    choice: SystemChoice,
    lent_goal: &mut Option<u64>,
) -> Link {
    let mut link = link.with(SYSTEM, choice);
    // A system that is all defaults would leave nothing for the comparison to find.
    if let Some(own) = plan.custom()
        && !custom::is_described_in(&link)
    {
        link = link.with(BetsParameter(plan.wheel.felt()), own.bets.clone());
    }
    let was_lent = lent_goal.take().is_some_and(|lent| plan.goal == Some(lent));
    if choice == SystemChoice::One(System::Bold) && plan.goal.is_none() {
        *lent_goal = plan.under(System::Bold).goal;
        link.with(GOAL, *lent_goal)
    } else if was_lent {
        link.with(GOAL, None)
    } else {
        link
    }
}

pub(super) fn read(reader: &mut LinkReader, link: &Link) -> Subject {
    let has_own = custom::is_described_in(link);
    let usual = if has_own { SystemChoice::Custom } else { SYSTEM.default };
    let choice = reader.given(SYSTEM).unwrap_or(usual);
    let wheel = reader.read(WHEEL);
    let plan = Plan {
        wheel,
        wager: reader.read(BET),
        bank: reader.read(BANK),
        unit: reader.read(UNIT),
        limit: reader.read(LIMIT),
        goal: reader.read(GOAL),
        floor: reader.read(FLOOR).unwrap_or(0),
        spins: reader.read(SPINS),
        method: match choice {
            SystemChoice::One(system) => Method::BuiltIn(system),
            SystemChoice::All if !has_own => Method::BuiltIn(Plan::USUAL_SYSTEM),
            _ => Method::Custom(custom::read(reader, wheel.felt())),
        },
    };
    check_ends(reader, &plan);
    match plan.custom() {
        Some(custom) => check_custom(reader, &plan, custom),
        // The user's own system stays in the link, for when they come back to it.
        None => reader.allow(&custom::NAMES),
    }
    match choice {
        SystemChoice::All => Subject::Comparison(plan),
        _ => Subject::One(Experiment::Roulette(plan)),
    }
}

fn check_ends(reader: &mut LinkReader, plan: &Plan) {
    let bank = grouped(plan.bank);
    match plan.goal {
        None if plan.method == Method::BuiltIn(System::Bold) => {
            reader.refuse(GOAL.name, "Bold play needs a goal to aim at. Enter one above the bank.");
        }
        Some(goal) if goal <= plan.bank => {
            reader.refuse(GOAL.name, format!("The goal must be above the bank of {bank}."));
        }
        _ => {}
    }
    if plan.floor >= plan.bank {
        reader.refuse(FLOOR.name, format!("The floor must be below the bank of {bank}."));
    }
}

/// Refuses a system that could never place its first bet.
fn check_custom(reader: &mut LinkReader, plan: &Plan, custom: &Custom) {
    // A refused setting stands at its default here, which would be blamed wrongly.
    if !reader.is_clean() {
        return;
    }
    let layout = plan.layout();
    let cost = layout.total();
    let limit = plan.limit.unwrap_or(u64::MAX);
    let costs = format!("The layout costs {} at level 1", counted(cost, "chip"));
    let game = Game::from_opening(Opening { wheel: plan.wheel.felt(), bank: plan.bank });
    match game.check(&layout) {
        Ok(()) => {}
        Err(PlayError::BeyondBank { bank, .. }) => {
            reader.refuse(BETS, format!("{costs}, and the bank is only {}.", grouped(bank)));
        }
        Err(refusal) => reader.refuse(BETS, refusal),
    }
    if plan.wheel == SimulatedWheel::Fair
        && let Some((bet, _)) = layout.iter().find(|(bet, _)| bet.covers(Pocket::ZERO))
    {
        reader.refuse(BETS, format!("The fair wheel has no zero, so it has no bet on {bet}."));
    }
    let first_stake = cost.saturating_mul(custom.ladder.first().copied().unwrap_or(1));
    if cost > limit {
        reader.refuse(LIMIT.name, format!("{costs}, so the limit must be at least that."));
    } else if first_stake > limit && custom.at_limit == AtLimit::Stop {
        let reason = "The first rung is already past the limit, so the game would never start.";
        reader.refuse(AT_LIMIT.name, reason);
    }
    if custom.wait >= plan.spins {
        let spins = counted(plan.spins, "spin");
        reader.refuse(WAIT.name, format!("A game of {spins} would end before the first bet."));
    }
}

#[cfg(test)]
mod tests {
    use rules::random::Seed;

    use super::*;
    use crate::{
        link::simulate::read_study,
        testing::{link, plan, study},
    };

    #[test]
    fn a_game_that_cannot_start_is_refused_with_the_cause() {
        for (query, cause) in [
            ("system=flat&floor=100", "floor: The floor must be below the bank of 100."),
            ("bets=00", "bets: The European wheel has no bet “00”."),
            ("wheel=classic&bets=dozen1", "bets: The Classic wheel has no bet “dozen1”."),
            ("wheel=classic&bets=red.17", "bets: The classic table takes one bet a round."),
            ("wheel=fair&bets=0-1", "bets: The fair wheel has no zero"),
            ("bets=red:51&unit=2", "bets: The layout costs 102 chips at level 1, and the bank"),
            ("bets=red:2.odd&limit=2", "limit: The layout costs 3 chips at level 1, so the limit"),
            ("ladder=5.1&limit=4&atlimit=stop", "atlimit: The first rung is already past"),
            ("wait=5&spins=5", "wait: A game of 5 spins would end before the first bet."),
            ("bets=red:500&bank=lots", "bank: “lots” is not a whole number."),
            ("system=all&win=up", "win: “up” is not a move."),
        ] {
            let link = link(&format!("#/roulette/simulate?{query}"));
            let problems = read_study(&link, Seed(0)).1.all();
            assert!(problems.len() == 1 && problems[0].starts_with(cause), "{problems:?}");
        }
    }

    #[test]
    fn an_own_system_joins_the_comparison_and_outlasts_a_visit_to_another() {
        for query in ["system=custom", "loss=times-2&bets=odd"] {
            let own = plan(query);
            let mut current = link(&format!("#/roulette/simulate?{query}"));
            for choice in [SystemChoice::One(System::Flat), SystemChoice::All] {
                let plan = study(&current.to_string()).subject.plan().unwrap().clone();
                current = with_system(&current, &plan, choice, &mut None);
            }
            let compared = study(&current.to_string()).experiments();
            assert_eq!(compared[System::CHOICES.len()..], [Experiment::Roulette(own)]);
        }
    }

    #[test]
    fn the_chips_on_a_felt_become_a_link() {
        let bets = plan("wheel=french&bets=red:5.17-20").layout();
        assert_eq!(
            simulating(&bets, Wheel::French, 80).to_string(),
            "#/roulette/simulate?system=custom&wheel=french&bets=red:5.17-20&bank=80"
        );
    }

    #[test]
    fn only_a_goal_that_was_lent_to_bold_play_is_taken_back() {
        let goals_through_bold_play = |query: &str| {
            let mut current = link(&format!("#/roulette/simulate?{query}"));
            let mut lent_goal = None;
            [System::Bold, System::Flat].map(|system| {
                let plan = read_study(&current, Seed(0)).0.subject.plan().unwrap().clone();
                current = with_system(&current, &plan, SystemChoice::One(system), &mut lent_goal);
                current.read(GOAL).unwrap()
            })
        };
        assert_eq!(goals_through_bold_play("system=flat"), [Some(200), None]);
        assert_eq!(goals_through_bold_play("system=flat&goal=200"), [Some(200), Some(200)]);
    }
}
