//! Totals, feedback, Gradescope's results, and submissions that are alike.

use marking::{
    class::Submission,
    gradebook::gradescope_json,
    likeness::alike,
    markbook::{Markbook, Row},
    report::{COMPILES, Finding, Points, Report, Verdict},
};
use project::File;

/// It passes a check worth 2.5, and has this verdict on a hidden one worth 1.5.
pub(crate) fn row(name: &str, id: &str, verdict: Verdict) -> Row {
    let findings = vec![
        Finding::plain(COMPILES, Verdict::Pass, String::new()),
        Finding { worth: Points(250), ..Finding::plain("seen", Verdict::Pass, "`a < b`".into()) },
        Finding {
            worth: Points(150),
            is_hidden: true,
            ..Finding::plain("secret", verdict, String::new())
        },
    ];
    let files = vec![File { name: "Lab.java".into(), text: "class Lab {}".into() }];
    let submission =
        Submission { name: name.into(), id: id.into(), files, ..Submission::default() };
    Row { report: Some(Report { findings }), ..Row::new(submission, "Lab 4".into()) }
}

pub(crate) fn markbook(rows: Vec<Row>) -> Markbook {
    Markbook { title: "Lab 4".into(), rows, ..Markbook::default() }
}

#[test]
fn a_grade_is_open_until_the_teacher_has_settled_all_of_it() {
    let mut book = markbook(vec![
        row("=Ann", "1", Verdict::Unsure),
        row("Bob", "2", Verdict::Fail),
        row("Cy", "", Verdict::Pass),
    ]);
    book.rows[1].submission.is_late = true;
    book.rows[2].report = Some(Report::unjudged("Damaged."));
    let rows =
        |book: &Markbook| book.grades_csv().lines().skip(1).map(String::from).collect::<Vec<_>>();
    assert_eq!(rows(&book), ["'=Ann,1,,,4,open,", "Bob,2,yes,2.5,4,settled,", "Cy,,,,4,open,"]);

    book.own_worth = Points(100);
    book.rows[0].marks.changed.insert("secret".into(), Points(50));
    book.rows[0].marks.own = Some(Points(100));
    book.rows[2].marks.total = Some(Points(300));
    book.rows[2].marks.comment = "Seen, on paper".into();
    let settled =
        ["'=Ann,1,,4,5,settled,", "Bob,2,yes,,5,open,", "Cy,,,3,5,settled,\"Seen, on paper\""];
    assert_eq!(rows(&book), settled);

    let mut again = markbook(vec![row("Al", "9", Verdict::Pass), row("=Ann", "1", Verdict::Pass)]);
    again.keep_marks_of(&book);
    assert_eq!(rows(&again), ["Al,9,,,5,open,", settled[0]]);

    let mut next_week = markbook(vec![row("=Ann", "1", Verdict::Pass)]);
    next_week.rows[0].submission.files[0].text = "class Lab { int more; }".into();
    next_week.keep_marks_of(&book);
    assert_eq!(rows(&next_week), ["'=Ann,1,,4,4,settled,"]);
    assert_eq!(next_week.handed_in_again(&book), ["=Ann"]);
}

#[test]
fn a_grade_for_what_could_not_be_read_is_kept_within_its_assignment() {
    let mut book = markbook(vec![row("Ian", "1", Verdict::Unsure)]);
    book.rows[0].submission.files.clear();
    let mut late = book.clone();
    let mut other = Markbook { title: "Another".into(), ..book.clone() };
    book.rows[0].marks.total = Some(Points(0));
    late.keep_marks_of(&book);
    other.keep_marks_of(&book);
    assert_eq!((late.touched(), other.touched()), (1, 0));
}

#[test]
fn points_that_a_pass_would_beat_are_pointed_out() {
    let mut book = markbook(vec![row("Ann", "1", Verdict::Pass), row("Bob", "2", Verdict::Fail)]);
    book.rows.iter_mut().for_each(|row| row.marks.set_points("secret", Some(Points(50))));
    assert_eq!(book.marked_below_a_pass(), ["Ann"]);
}

#[test]
fn a_mark_that_no_longer_fits_its_assignment_opens_the_grade() {
    let mut book = markbook(vec![row("Ann", "1", Verdict::Pass); 4]);
    book.own_worth = Points(100);
    book.rows.iter_mut().for_each(|row| row.marks.own = Some(Points(100)));
    assert_eq!(book.open_grades(), 0);
    let mut rescaled = book.clone();
    rescaled.rows[0].marks.total = Some(Points(400));
    rescaled.rows[0].marks.total_out_of = Some(Points(1000));
    assert_eq!(rescaled.open_grades(), 1);
    book.rows[0].marks.total = Some(Points(501));
    book.rows[1].marks.set_points("seen", Some(Points(251)));
    book.rows[2].marks.set_points("gone", Some(Points(50)));
    book.rows[3].marks.own = Some(Points(101));
    assert_eq!(book.open_grades(), 4);
}

#[test]
fn feedback_keeps_text_as_text_and_hidden_checks_hidden() {
    let mut book =
        markbook(vec![row("../<Ann>", "", Verdict::Fail), row("../<ann>", "", Verdict::Pass)]);
    book.rows[0].marks.comment = "<script>".into();
    let page = book.feedback(&book.rows[0], false);
    assert!(page.contains("2.5 out of 4") && page.contains("<code>a &lt; b</code>"));
    assert!(!page.contains("<script>") && !page.contains("<Ann>") && !page.contains("secret"));
    assert!(book.feedback(&book.rows[0], true).contains("secret"));
    let zip = book.feedback_zip(false);
    let files = project::archive::Zip::open(&zip).unwrap().files().unwrap();
    assert_eq!(
        files.iter().map(|file| &*file.path).collect::<Vec<_>>(),
        ["____Ann_.html", "____ann_ 2.html"]
    );
}

#[test]
fn gradescope_gets_no_score_for_what_is_unsure() {
    let json = gradescope_json(&row("Ann", "", Verdict::Unsure).report.unwrap());
    let tests = &serde_json::from_str::<serde_json::Value>(&json).unwrap()["tests"];
    let seen = serde_json::json!({
        "name": "seen", "score": 2.5, "max_score": 2.5, "status": "passed", "output": "a < b", "visibility": "visible"
    });
    assert_eq!(tests[1], seen);
    assert!(
        tests[2]["score"].is_null()
            && tests[2]["status"].is_null()
            && tests[2]["visibility"] == "hidden"
    );
}

#[test]
fn work_is_alike_whatever_its_names_comments_layout_and_order() {
    let given = "int given(int[] all) { int best = 0; for (int one : all) { if (one > best) { best = one; } } return best; }";
    let sum = "int sum(int[] all) { int total = 0; for (int i = 0; i < all.length; i++) { total += all[i]; } return total; }";
    let count = "int count(String text) { int n = 0; while (n < text.length() && text.charAt(n) != ' ') n++; return n; }";
    let class = |members: &[&str]| {
        vec![File {
            name: "A.java".into(),
            text: format!("import java.util.*; class A {{ {} }}", members.join("\n")).into(),
        }]
    };
    let disguised = sum
        .replace("total", "s /* mine */ ")
        .replace("{ s /* mine */  += all[i]; }", "\n\ts += all[i];")
        .replace("int sum", "public int add");
    let starter = class(&[given, &given.replace("0", "1")]);
    let submissions = [
        class(&[given, sum, count]),
        class(&[given, &sum.replace("i++", "++i"), count]),
        class(&[count, &disguised]),
        starter.clone(),
        starter.clone(),
    ];
    assert_eq!(alike(submissions.iter().map(|files| &files[..]), &starter), [[0, 2]]);
}
