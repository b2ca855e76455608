//! The three assignments, on right solutions in many styles and on the plain ones broken in one place.

use std::{collections::BTreeSet, fs};

use assignments::BuiltIn;
use grader::{Grader, rehearse};
use marking::{
    assignment::{Assignment, AssignmentFiles, Part},
    report::{Report, Verdict},
};
use project::File;
use text::Keyword;

fn file(text: &str) -> File {
    let class = project::code::public_class(text).unwrap_or("Main".into());
    File { name: format!("{class}.java"), text: text.into() }
}

fn grader(built_in: BuiltIn) -> Grader {
    Grader::new(&built_in.students_copy()).unwrap()
}

fn plain(built_in: BuiltIn) -> String {
    fs::read_to_string(format!("tests/solutions/{}/plain.java", built_in.keyword())).unwrap()
}

fn changed(built_in: BuiltIn, from: &str, to: &str) -> [File; 1] {
    let text = plain(built_in);
    assert_eq!(text.matches(from).count(), 1, "{from}");
    [file(&text.replace(from, to))]
}

fn objections(report: &Report) -> String {
    let others = report.findings.iter().filter(|finding| finding.verdict != Verdict::Pass);
    others.map(|own| format!("\n  {} {:?}: {}", own.check, own.verdict, own.detail)).collect()
}

fn teachers_copy(built_in: BuiltIn) -> Assignment {
    let mut files = AssignmentFiles::default();
    for entry in walkdir::WalkDir::new(built_in.keyword()).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let path = entry.path().to_str().unwrap().replace('\\', "/");
            files.add(&path, fs::read(entry.path()).unwrap()).unwrap();
        }
    }
    files.assignment(None).unwrap()
}

#[test]
fn each_is_a_folder_that_a_teacher_could_share_and_only_its_solution_is_left_out() {
    for &built_in in BuiltIn::CHOICES {
        let mut folder = teachers_copy(built_in);
        let rehearsal = rehearse(&folder);
        assert_eq!(rehearsal.mistakes, []);
        assert!(rehearsal.starter.unwrap().findings.iter().any(|own| own.verdict == Verdict::Fail));
        folder.set_part(Part::Solution, Vec::new());
        let mut embedded = built_in.students_copy();
        embedded.files.sort_by(|one, other| one.name.cmp(&other.name));
        assert!(embedded == folder);
    }
}

#[test]
fn right_solutions_pass_every_check() {
    let mut wrong = String::new();
    for &built_in in BuiltIn::CHOICES {
        let grader = grader(built_in);
        let folder = fs::read_dir(format!("tests/solutions/{}", built_in.keyword())).unwrap();
        let paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
        assert!(paths.len() >= 10);
        for path in paths {
            let work = [file(&fs::read_to_string(&path).unwrap())];
            assert_eq!(BuiltIn::answered_by(&work), Some(built_in));
            let objections = objections(&grader.mark(&work));
            if !objections.is_empty() {
                wrong += &format!("\n{}{objections}", path.display());
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

/// Each line of the list gives the one check that should fail, and the change.
fn assert_faults_are_found(built_in: BuiltIn) {
    let list =
        fs::read_to_string(format!("tests/solutions/{}-faults.txt", built_in.keyword())).unwrap();
    let grader = grader(built_in);
    let mut wrong = String::new();
    for line in list.lines() {
        let [check, from, to] = line.split(" ¦ ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let report = grader.mark(&changed(built_in, from, to));
        let failures = report.findings.iter().filter(|finding| finding.verdict == Verdict::Fail);
        if failures.map(|finding| &*finding.check).ne([check]) {
            wrong += &format!("\n{line}{}", objections(&report));
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn faults_in_the_loops_fail_their_own_checks() {
    assert_faults_are_found(BuiltIn::Loops);
}

#[test]
fn faults_in_roulette_fail_their_own_checks() {
    assert_faults_are_found(BuiltIn::Roulette);
}

#[test]
fn faults_in_the_deck_fail_their_own_checks() {
    assert_faults_are_found(BuiltIn::Deck);
}

#[test]
#[ignore = "it takes minutes"]
fn a_small_change_to_a_solution_passes_only_if_it_changes_nothing_required() {
    let mut passing = Vec::new();
    for &built_in in BuiltIn::CHOICES {
        let mut assignment = built_in.students_copy();
        assignment.set_part(Part::Solution, vec![file(&plain(built_in))]);
        let survivors = grader::surviving_changes(&assignment).unwrap();
        // No check fails these, but some are left unsure.
        let (grader, source) = (grader(built_in), plain(built_in));
        for survivor in survivors {
            let mut lines: Vec<_> = source.lines().collect();
            lines[survivor.place.1 as usize - 1] = &survivor.changed;
            if grader.mark(&[file(&lines.join("\n"))]).is_all_passed() {
                passing.push(survivor.changed);
            }
        }
    }
    assert_eq!(passing, include_str!("solutions/harmless.txt").lines().collect::<Vec<_>>());
}

#[test]
fn a_deck_that_is_no_list_fails_only_for_that() {
    let report =
        grader(BuiltIn::Deck).mark(&[file(include_str!("solutions/deck-in-an-array.java"))]);
    assert_eq!(
        objections(&report),
        "\n  Deck Fail: `Deck` should have an instance variable of type `List`."
    );
}

#[test]
fn a_report_may_put_a_signed_number_under_both_words() {
    let usual = r#"if (chipsNow >= 100) System.out.println("You won " + (chipsNow - 100));
        else System.out.println("You lost " + (100 - chipsNow));"#;
    let signed = r#"System.out.println("Won/lost: " + (chipsNow - 100));"#;
    let report = grader(BuiltIn::Roulette).mark(&changed(BuiltIn::Roulette, usual, signed));
    assert_eq!(objections(&report), "");
}

#[test]
fn a_prize_that_equals_an_earlier_total_is_not_taken_for_it() {
    let usual = r#"(gain > 0 ? "You won." : "You lost.") + " You have " + chips"#;
    let prize = r#"(gain > 0 ? "You won." : "You lost.") + " The prize was " + 35 * bet"#;
    let work = changed(BuiltIn::Roulette, usual, prize);
    assert_eq!(objections(&grader(BuiltIn::Roulette).mark(&work)), "");
}

#[test]
fn someone_elses_deck_answers_none() {
    let other = "public class Deck { void shuffle() {} int cardsLeft() { return 0; } Card deal() { return null; } }";
    assert_eq!(BuiltIn::answered_by(&[file(other)]), None);
}

#[test]
fn a_chart_is_of_the_students_own_chance() {
    let seen = |built_in, check, from, to| {
        let tally = grader(built_in).tally(&changed(built_in, from, to), check, 1, 60).unwrap();
        assert_eq!(tally.bars.iter().map(|bar| bar.count).sum::<u64>(), 60);
        tally
            .bars
            .into_iter()
            .filter(|bar| bar.count > 0)
            .map(|bar| bar.label)
            .collect::<BTreeSet<_>>()
    };
    assert_eq!(
        seen(BuiltIn::Roulette, "game", "* 37", "* 3"),
        ["0", "1", "2"].map(String::from).into()
    );
    // A swap with only the places below leaves no card where it was.
    assert_eq!(seen(BuiltIn::Deck, "shuffle", "(i + 1)", "i"), ["0".to_owned()].into());
}
