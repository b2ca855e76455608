//! Filling in the sheets that course sites export.

use marking::{
    gradebook::{FilledSheet, SheetTrouble},
    report::Verdict,
};

use crate::grades::{markbook, row};

/// Ann has 4 of 4, Bob 2.5, and Cy's grade is open. Di is in no sheet.
fn filled(
    names: [&str; 2],
    sheet: &str,
    heading: Option<&str>,
) -> Result<FilledSheet, SheetTrouble> {
    let mut book = markbook(vec![
        row(names[0], "121", Verdict::Pass),
        row(names[1], "122", Verdict::Fail),
        row("Cy Cedar", "123", Verdict::Unsure),
        row("Di", "999", Verdict::Pass),
    ]);
    book.rows[1].marks.comment = "Nearly".into();
    book.fill_sheet(sheet, heading)
}

fn lines(sheet: &FilledSheet) -> Vec<&str> {
    sheet.text.trim_start_matches('\u{feff}').lines().collect()
}

#[test]
fn moodles_worksheet_is_filled_in_any_language_and_to_its_own_maximum() {
    let sheet = "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert (Bewertung);Feedback
Teilnehmer/in122;Bob Birch;Abgegeben;;10,00;Ja;-;
Teilnehmer/in121;Ann Ash;Abgegeben;;10,00;Ja;-;alt

Teilnehmer/in123;Cy Cedar;Abgegeben;7,00;10,00;Ja;-;
";
    let sheet = filled(["Ann Ash", "Bob Birch"], sheet, None).unwrap();
    assert_eq!(
        lines(&sheet)[1..],
        [
            "Teilnehmer/in122;Bob Birch;Abgegeben;6,25;10,00;Ja;-;Nearly",
            "Teilnehmer/in121;Ann Ash;Abgegeben;10;10,00;Ja;-;alt",
            "Teilnehmer/in123;Cy Cedar;Abgegeben;7,00;10,00;Ja;-;",
        ]
    );
    assert_eq!((sheet.scaled_to, sheet.filled), (Some(10.0), 2));
    assert_eq!((sheet.open, sheet.unmatched), (vec!["Cy Cedar".into()], vec!["Di".into()]));
}

const CANVAS: &str = "Marks for term 1
Student,ID,Section,Lab 3 (11),Lab 4 (12),Current Score
    Points Possible,,,5,4,(read only)
\"Ash, Ann\",121,A,3,,60
\"Birch, Bob\",77,A,4,,80
";

#[test]
fn canvas_is_matched_by_id_or_name_and_never_where_they_disagree() {
    let sheet = filled(["anon x", "birchbob"], CANVAS, None).unwrap();
    assert_eq!(lines(&sheet)[3..], ["\"Ash, Ann\",121,A,3,4,60", "\"Birch, Bob\",77,A,4,2.5,80"]);
    let swapped = filled(["birchbob", "nobody"], CANVAS, None).unwrap();
    assert_eq!(swapped.filled, 0);
}

#[test]
fn it_asks_which_column_unless_one_is_the_assignments() {
    let sheet = CANVAS.replace("Lab 4", "Loops");
    let headings = vec!["Lab 3 (11)".into(), "Loops (12)".into(), "A new column".into()];
    assert_eq!(filled(["a", "b"], &sheet, None), Err(SheetTrouble::WhichColumn(headings)));
    assert_eq!(filled(["a", "b"], &sheet, Some("Loops (12)")).unwrap().column, "Loops (12)");
    assert!(matches!(filled(["a", "b"], "a,b\n1,2", None), Err(SheetTrouble::Unreadable(_))));
}

#[test]
fn brightspace_is_matched_by_name_and_namesakes_are_left() {
    let sheet = "OrgDefinedId\tLast Name\tFirst Name\tEnd-of-Line Indicator\n#122\tAsh\tAnn\t#\n#2\tBirch\tBob\t#\n#3\tBirch\tBob\t#\n";
    let sheet = filled(["Ann Ash", "Bob Birch"], sheet, None).unwrap();
    assert_eq!(sheet.column, "Lab 4 Points Grade");
    assert_eq!(lines(&sheet)[1..3], ["#122\tAsh\tAnn\t4\t#", "#2\tBirch\tBob\t\t#"]);
    assert_eq!(sheet.unmatched, ["Bob Birch", "Cy Cedar", "Di"]);
}

#[test]
fn another_assignments_grades_are_not_replaced_unasked_or_unsaid() {
    let sheet = "Student,ID,Section,Midterm (11)\n\"Ash, Ann\",121,A,42\n\"Birch, Bob\",122,A,EX\n";
    let fill = |heading| filled(["Ann Ash", "Bob Birch"], sheet, heading);
    assert!(matches!(fill(None), Err(SheetTrouble::WhichColumn(_))));
    let beside = fill(Some("A new column")).unwrap();
    assert_eq!(lines(&beside)[1..], ["\"Ash, Ann\",121,A,42,4", "\"Birch, Bob\",122,A,EX,2.5"]);
    let over = fill(Some("Midterm (11)")).unwrap();
    assert_eq!(lines(&over)[1..], ["\"Ash, Ann\",121,A,4", "\"Birch, Bob\",122,A,EX"]);
    assert_eq!(over.replaced, [("Ann Ash".into(), "42".into())]);
    assert_eq!(over.excused, ["Bob Birch"]);
}
