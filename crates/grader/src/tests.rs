//! Right solutions in many styles, and the plain ones broken in one place each.

use std::fs;

use marking::report::Chance;
use text::Keyword;

use super::*;

fn file(text: &str) -> File {
    let class = project::code::public_class(text).unwrap_or("Main".into());
    File { name: format!("{class}.java"), text: text.into() }
}

fn plain(assignment: Assignment) -> String {
    fs::read_to_string(format!("solutions/{}/plain.java", assignment.keyword())).unwrap()
}

fn changed(assignment: Assignment, from: &str, to: &str) -> File {
    let text = plain(assignment);
    assert_eq!(text.matches(from).count(), 1, "{from}");
    file(&text.replace(from, to))
}

fn with_verdict(report: &Report, verdict: Verdict) -> Vec<&str> {
    let findings = report.findings.iter().filter(|finding| finding.verdict == verdict);
    findings.map(|finding| &*finding.check).collect()
}

fn objections(report: &Report) -> String {
    let others = report.findings.iter().filter(|finding| finding.verdict != Verdict::Pass);
    others.map(|own| format!("\n  {} {:?}: {}", own.check, own.verdict, own.detail)).collect()
}

#[test]
fn right_solutions_pass_every_check() {
    let mut wrong = String::new();
    for &assignment in Assignment::CHOICES {
        let folder = fs::read_dir(format!("solutions/{}", assignment.keyword())).unwrap();
        let paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
        assert!(paths.len() >= 10);
        for path in paths {
            let report = check(&[file(&fs::read_to_string(&path).unwrap())]);
            assert_eq!(report.assignment, Some(assignment));
            if !objections(&report).is_empty() {
                wrong += &format!("\n{}{}", path.display(), objections(&report));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

/// Each line of the list gives the one check that should fail, the change, and words of its detail.
fn assert_faults_are_found(assignment: Assignment, list: &str) {
    let mut wrong = String::new();
    for line in list.lines() {
        let [check, from, to, words] = line.split(" ¦ ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let report = super::check(&[changed(assignment, from, to)]);
        if with_verdict(&report, Verdict::Fail) != [check] || !objections(&report).contains(words) {
            wrong += &format!("\n{line}{}", objections(&report));
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn faults_in_the_loops_fail_their_own_checks() {
    assert_faults_are_found(Assignment::Loops, include_str!("../solutions/loops-faults.txt"));
}

#[test]
fn faults_in_roulette_fail_their_own_checks() {
    let list = include_str!("../solutions/roulette-faults.txt");
    assert_faults_are_found(Assignment::Roulette, list);
}

#[test]
fn faults_in_the_deck_fail_their_own_checks() {
    assert_faults_are_found(Assignment::Deck, include_str!("../solutions/deck-faults.txt"));
}

/// Every change of one operator to its neighbour, and of one number by 1, outside strings.
fn one_token_changes(text: &str) -> Vec<(String, String)> {
    let swaps = [("<", "<="), (">", ">="), ("==", "!="), ("+=", "-="), ("&&", "||"), ("+", "-")];
    let mut changes = Vec::new();
    for line in text.lines() {
        let is_code = |at: usize| line[..at].matches('"').count().is_multiple_of(2);
        let mut change = |at: usize, from: &str, to: &str| {
            if is_code(at) {
                let new = format!("{}{to}{}", &line[..at], &line[at + from.len()..]);
                changes.push((new.trim().to_owned(), text.replacen(line, &new, 1)));
            }
        };
        for (from, to) in swaps.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]) {
            line.match_indices(&format!(" {from} ")).for_each(|(at, _)| change(at + 1, from, to));
        }
        let mut at = 0;
        for word in line.split(|letter: char| !letter.is_alphanumeric()) {
            for other in word.parse::<i32>().into_iter().flat_map(|number| [number - 1, number + 1])
            {
                change(at, word, &other.to_string());
            }
            at += word.len() + 1;
        }
    }
    changes
}

#[test]
#[ignore = "it takes minutes"]
fn a_change_of_one_token_passes_only_if_it_changes_nothing_required() {
    let mut passing = Vec::new();
    for &assignment in Assignment::CHOICES {
        let changes = one_token_changes(&plain(assignment));
        assert!(changes.len() > 20);
        let passes = |(_, text): &(String, String)| objections(&check(&[file(text)])).is_empty();
        passing.extend(changes.into_iter().filter(passes).map(|(line, _)| line));
    }
    let harmless: Vec<_> = include_str!("../solutions/harmless.txt").lines().collect();
    assert_eq!(passing, harmless);
}

#[test]
fn every_stub_fails() {
    for &assignment in Assignment::CHOICES {
        let class = assignment.class().unwrap_or("Roulette");
        let starter = fs::read_to_string(format!("../marking/src/starters/{class}.java")).unwrap();
        let report = check(&[file(&starter)]);
        assert_eq!(with_verdict(&report, Verdict::Fail), assignment.checks());
        assert_eq!(with_verdict(&report, Verdict::Pass), [COMPILES]);
    }
}

#[test]
fn a_broken_driver_does_not_hide_a_sound_class() {
    let report = check(&[file("public class Driver { int x }"), file(&plain(Assignment::Loops))]);
    assert_eq!(with_verdict(&report, Verdict::Pass), Assignment::Loops.checks());
    assert!(report.findings[0].detail.starts_with("Driver.java:1"));
}

#[test]
fn a_card_is_lent_only_where_none_is_declared() {
    let deck = plain(Assignment::Deck);
    let card = marking::assignment::CARD;
    let own_card = card.replace("import java.util.List;", "").replace("public class", "class");
    for (text, files) in [(format!("// Needs class Card.\n{deck}"), 2), (deck + &own_card, 1)] {
        let work = RunnableWork::of(&[file(&text)]);
        assert!(work.compiles.is_ok());
        assert_eq!(work.sources.len(), files);
    }
}

#[test]
fn what_cannot_be_run_or_steered_is_never_passed() {
    let broken = check(&[changed(Assignment::Loops, "found++;", "found++")]);
    assert_eq!(with_verdict(&broken, Verdict::Unsure), Assignment::Loops.checks());
    for (from, to) in
        [("Random()", "Random(42)"), ("tries++;", "tries++; if (\"a\".matches(\"(a*)*\")) {}")]
    {
        let report = check(&[changed(Assignment::Loops, from, to)]);
        assert_eq!(with_verdict(&report, Verdict::Unsure), ["orange"], "{}", objections(&report));
    }
    let stake = "int bet = getBet(in, chips);";
    let swapped = plain(Assignment::Roulette)
        .replace(stake, "")
        .replace("int number = choice", &format!("{stake} int number = choice"));
    assert!(
        objections(&check(&[file(&swapped)])).contains("game Unsure: It asks for the stake before")
    );
    assert_eq!(check(&[file("class Essay {}")]).findings[0].verdict, Verdict::Unsure);
}

#[test]
fn one_methods_fault_does_not_hide_a_fault_of_the_game() {
    let overpaying = plain(Assignment::Roulette).replace("35 * bet", "36 * bet");
    for (from, to, other) in
        [("number < 0", "number < 1", "getNumber"), ("report(", "finalReport(", "report")]
    {
        let report = check(&[file(&overpaying.replace(from, to))]);
        assert_eq!(with_verdict(&report, Verdict::Fail), [other, "game"]);
        let report = check(&[file(&plain(Assignment::Roulette).replace(from, to))]);
        assert_eq!(with_verdict(&report, Verdict::Unsure), ["game"]);
    }
}

#[test]
fn samples_are_of_the_students_own_chance() {
    let outcomes = |file, chance, trials| sample(&[file], chance, 1, trials).unwrap();
    // The standard deviation of `orange` is 21.2.
    let waits = outcomes(file(&plain(Assignment::Loops)), Chance::Orange, 900);
    assert!((waits.iter().sum::<u64>() as f64 / 900.0 - 50.0).abs() < 4.0 * 21.2 / 30.0);

    let spins = outcomes(changed(Assignment::Roulette, "* 37", "* 3"), Chance::Wheel, 60);
    assert_eq!(spins.into_iter().collect::<std::collections::BTreeSet<_>>(), [0, 1, 2].into());

    // A swap with only the places below makes a cycle: 231 or 312.
    let orders = outcomes(changed(Assignment::Deck, "(i + 1)", "i"), Chance::Shuffle, 60);
    assert_eq!(orders.into_iter().collect::<std::collections::BTreeSet<_>>(), [3, 4].into());
}
