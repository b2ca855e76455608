//! Roulette's four methods that ask until they get a fit answer.

use crate::{
    Judgement, Objection,
    examiner::Examiner,
    trial::{End, Probe},
};

pub(super) fn menu_choice(examiner: &Examiner) -> Judgement {
    let probe = asking(examiner, "getMenuChoice", None)?;
    asks_until_fit(examiner, &probe, &["1", "2", "3"], &["0", "4", "-1"])?;
    passed(examiner, probe, "1")
}

pub(super) fn number(examiner: &Examiner) -> Judgement {
    let probe = asking(examiner, "getNumber", None)?;
    asks_until_fit(examiner, &probe, &["17", "0", "36", "1", "35"], &["-1", "37", "100"])?;
    passed(examiner, probe, "17")
}

pub(super) fn bet(examiner: &Examiner) -> Judgement {
    for (chips, fit, unfit) in [
        (7, &["5", "1", "7"][..], &["0", "8", "-1"][..]),
        (1, &["1"], &["2"]),
        (250, &["250", "101"], &["251"]),
    ] {
        asks_until_fit(examiner, &asking(examiner, "getBet", Some(chips))?, fit, unfit)?;
    }
    passed(examiner, asking(examiner, "getBet", Some(7))?, "5")
}

pub(super) fn colour(examiner: &Examiner) -> Judgement {
    let probe = asking(examiner, "getColor", None)?;
    let fit = ["Red", "Black", "red", "black", "RED", "BLACK"];
    asks_until_fit(examiner, &probe, &fit, &["umm", "Green", "blue", "reds"])?;
    Ok("It takes either colour in any case, and asks again otherwise.".into())
}

fn asking(examiner: &Examiner, name: &str, chips: Option<i32>) -> Result<Probe, Objection> {
    let parameters = if chips.is_some() { &["Scanner", "int"][..] } else { &["Scanner"] };
    let method = examiner.method(name, parameters)?;
    let result = if name == "getColor" { "String" } else { "int" };
    let rest = chips.map(|chips| format!(", {chips}")).unwrap_or_default();
    let call = examiner.call(method, &format!("new Scanner(System.in){rest}"));
    Ok(Probe::new(
        method,
        format!("`{name}(stdIn{rest})`"),
        format!("{result} answer = {call}; say(answer);"),
    ))
}

/// Whether one of the four takes this answer at the first time of asking.
pub(super) fn accepts(examiner: &Examiner, name: &str, answer: &str) -> bool {
    let probe = asking(examiner, name, (name == "getBet").then_some(250));
    let trial = probe.and_then(|probe| examiner.finish(probe.given(&[answer])));
    trial.is_ok_and(|trial| trial.said.concat().trim().eq_ignore_ascii_case(answer))
}

fn asks_until_fit(
    examiner: &Examiner,
    probe: &Probe,
    fit: &[&str],
    unfit: &[&str],
) -> Result<(), Objection> {
    let at_once = fit.iter().map(|&answer| vec![answer]);
    let after_one = unfit.iter().map(|&answer| vec![answer, fit[0]]);
    let there_and_back = unfit.iter().chain(unfit.iter().rev()).chain(fit.last()).copied();
    let after_two = vec![unfit[0], unfit[0], fit[0]];
    for input in at_once.chain(after_one).chain([after_two, there_and_back.collect()]) {
        let mut trial = examiner.finish(probe.clone().given(&input))?;
        let wanted = input[input.len() - 1];
        let given = trial.said.concat();
        if let Some(taken) = input[..input.len() - 1].get(trial.lines_read.saturating_sub(1)) {
            return Err(
                trial.fail(&format!("should ask again after {taken}, but it returns {given}."))
            );
        }
        if trial.lines_read == 0 || !given.trim().eq_ignore_ascii_case(wanted) {
            return Err(trial.fail(&format!("should return {wanted}, but it returns {given}.")));
        }
    }
    Ok(())
}

/// The assignment does not say what letters in place of a number should do.
fn passed(examiner: &Examiner, probe: Probe, fit: &str) -> Judgement {
    let note = match examiner.run(probe.given(&["abc", fit]))?.end {
        End::Threw(_) => " It crashes on `abc`, which the assignment leaves open.",
        End::Endless => " It never ends on `abc`, which the assignment leaves open.",
        End::Finished | End::WantsInput => "",
    };
    Ok(format!("It takes both ends of the range, and asks again outside it.{note}"))
}
