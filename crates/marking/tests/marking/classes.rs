//! Whose each file is.

use marking::class::{Layout, UnclearLayout};
use project::decoding::Encoding;

use super::*;

/// Each path is Java that declares `Lab`, unless it is followed by `=` and its text.
fn download_of(paths: &[&str]) -> Download {
    let file = |path: &&str| match path.split_once('=') {
        Some((path, text)) => (path.to_owned(), text.to_owned()),
        None => (path.to_string(), format!("public class Lab {{}} // {path}")),
    };
    let files: Vec<_> = paths.iter().map(file).collect();
    let files: Vec<_> = files.iter().map(|(path, text)| (&**path, text.as_bytes())).collect();
    downloaded("CS_101_202410_01-Lab 4-5567.zip", &zipped(&files))
}

/// Such as `Canvas, 2 students: ann 12 late, bob 13`.
fn reading(paths: &[&str]) -> String {
    let download = download_of(paths);
    let class = download.class(download.layout().unwrap()).unwrap();
    let students = class.submissions.iter().map(|own| {
        format!("{} {} {}", own.name, own.id, if own.is_late { "late" } else { "" })
            .trim()
            .to_owned()
    });
    format!("{}: {}", class.reading(), students.collect::<Vec<_>>().join(", "))
}

#[test]
fn each_course_site_gives_its_students() {
    for (paths, read) in [
        (
            &[
                "Ann_Ash_121_assignsubmission_file_/Lab.java",
                "Group A_assignsubmission_file_Lab.java",
                "Cy_3_assignsubmission_onlinetext/t.html=",
            ][..],
            "Moodle, 3 students: Ann_Ash 121, Cy 3, Group A",
        ),
        (
            &[
                "7-25 - Ann - Ash - 24 september 2024 2126 - Lab.java",
                "8-25 - Bob - Sep 24, 2024 926 PM/Lab.java",
                "index.html=",
            ],
            "Brightspace, 2 students: Ann - Ash 7, Bob 8",
        ),
        (
            &[
                "Lab_4_ann_a_attempt_2024-09-24-21-26-01_Lab.java",
                "Lab_4_bob_poging_2024-09-24-21-26-01.txt=Name: Bob",
            ],
            "Blackboard, 2 students: ann_a ann_a, bob bob",
        ),
        (
            &[
                "ann_LATE_3409_208490284_Lab-1.java",
                "team_2_3410_208490285_2024_Lab.java",
                "cy_3411_text.html=",
            ],
            "Canvas, 3 students: ann 3409 late, cy 3411, team_2 3410",
        ),
        (
            &["anon_a1B2c_208490280_Lab.java", "anon_LATE_Zk9_208490281_Lab.java"],
            "Canvas, 2 students: anon Zk9 Zk9 late, anon a1B2c a1B2c",
        ),
        (
            &[
                "ash_ann3409_question_1234567_208490284_Lab.java",
                "birch_bob3410_question_1234567_208490285_Lab.java",
            ],
            "Canvas, 2 students: ash_ann 3409, birch_bob 3410",
        ),
        (
            &["Ann_1_assignsubmission_file/Lab.java", "Ann_2_assignsubmission_file/Lab.java"],
            "Moodle, 2 students: Ann (1) 1, Ann (2) 2",
        ),
    ] {
        assert_eq!(reading(paths), read);
    }
}

#[test]
fn names_and_folders_give_students_where_no_site_does() {
    for (paths, read) in [
        (
            &["ann_a_Lab.java", "ann_a_Help.java=class Help {}", "bob_essay.pdf=", "Lab_cy.java"][..],
            "Files named after students, 3 students: ann_a, bob, cy",
        ),
        (
            &["1_Game.java=class Game {}", "2_Wheel.java=class Wheel {}"],
            "Files named after students, 2 students: 1, 2",
        ),
        (&["ann.java", "bob.java"], "Files named after students, 2 students: ann, bob"),
        (
            &["L/ann/src/Lab.java", "L/bob/Screenshot_20240924_101530_Chrome.jpg=", "marks.csv="],
            "A folder each, 2 students: ann, bob",
        ),
        (
            &["ann/Lab.java", "bob/Lab.java", "cy_Lab.java"],
            "A folder each, 3 students: ann, bob, cy_Lab.java",
        ),
        (
            &["P1/ann/Lab.java", "P1/bob/Lab.java", "P2/ann/Lab.java", "P2/cy/Lab.java"],
            "A folder each, in sections, 4 students: ann (P1/ann), ann (P2/ann), bob, cy",
        ),
        (
            &[
                "ann/one/A.java=class A { void main() {} }",
                "ann/two/B.java=class B { void main() {} }",
                "bob/one/A.java=class A { void main() {} }",
                "bob/two/B.java=class B { void main() {} }",
            ],
            "A folder each, 2 students: ann, bob",
        ),
        (
            &[
                "Lab/a/A.java=package a; class A {}",
                "Lab/b/B.java=package b; class B {}",
                "Lab/data/x.txt=",
            ],
            "One student's work: Lab",
        ),
        (
            &["Lab/Ex_1.java=class Ex_1 {}", "Lab/Ex_2.java=class Ex_2 {}"],
            "One student's work: Lab",
        ),
    ] {
        assert_eq!(reading(paths), read);
    }
}

#[test]
fn it_asks_where_it_cannot_tell() {
    for (paths, choices) in [
        (&["Lab.java", "Lab (1).java"][..], [Layout::Flat, Layout::One]),
        (
            &["a/v1/Lab.java", "a/v2/Lab.java", "b/v1/Lab.java", "b/v2/Lab.java"],
            [Layout::Folders, Layout::Sections],
        ),
        (
            &["ann/Lab.java=package ann; class Lab {}", "bob/Lab.java=package bob; class Lab {}"],
            [Layout::Folders, Layout::One],
        ),
    ] {
        let download = download_of(paths);
        assert_eq!(download.layout(), Err(UnclearLayout(choices.into())), "{paths:?}");
        let [one, other] = choices.map(|layout| download.class(layout).unwrap().submissions.len());
        assert_ne!(one, other, "{paths:?}");
    }
}

#[test]
fn a_later_upload_replaces_only_its_own_files() {
    let class = opened(&[
        ("1-9 - Ann - Oct 1, 2024 900 AM/Lab (1).java", b"class Lab { late }"),
        ("1-9 - Ann - Sep 30, 2024 900 PM/Lab.java", b"class Lab { early }"),
        ("1-9 - Ann - Sep 30, 2024 900 PM/Help.java", b"void main() {}"),
        ("1-9 - Ann - Oct 2, 2024 900 AM/output.txt", b"1"),
        ("2-9 - Bob - 01-02-2024 0900/Lab.java", b"class Lab { one }"),
        ("2-9 - Bob - 02-01-2024 0900/Lab.java", b"class Lab { other }"),
    ]);
    let names =
        |at: usize| class.submissions[at].files.iter().map(|file| &*file.name).collect::<Vec<_>>();
    assert_eq!(names(0), ["Help.java", "Lab.java", "output.txt"]);
    assert_eq!(&*class.submissions[0].files[1].text, "class Lab { late }");
    assert_eq!(
        class.submissions[0].notes,
        ["“Lab.java” was uploaded more than once, and the latest counts."]
    );
    assert_eq!(names(1), ["Lab.java", "copy 2/Lab.java"]);
}

#[test]
fn trouble_stays_in_its_row_and_is_never_the_students_fail() {
    let own = zipped(&[
        ("./Lab/Lab.java", b"\xef\xbb\xbfclass Lab {} // \x93\r\n"),
        ("Lab/lib/docs.zip", b"PK"),
    ]);
    let deep = (0..4).fold(own.clone(), |inner, _| zipped(&[("Inner.zip", &inner)]));
    let class = opened(&[
        ("a/Lab.jar", &own),
        ("b/Lab.zip", b"PK"),
        ("c/Lab.zip", &damaged("Lab.java")),
        ("d/Lab.zip", &deep),
        ("e/Lab.rar", b""),
        ("f/Lab.class", b""),
        ("g/Lab.java", b"char c = '\xa3';"),
        ("h/essay.pdf", b""),
        ("__MACOSX/i/._Lab.java", b""),
    ]);
    let troubles = [
        "",
        "damaged",
        "damaged",
        "too many other zips",
        "only zips",
        "only compiled",
        "not UTF-8",
        "",
    ];
    assert_eq!(class.submissions.len(), troubles.len());
    for (submission, words) in class.submissions.iter().zip(troubles) {
        let trouble = submission.trouble.clone().unwrap_or_default();
        assert!(
            trouble.contains(words) && trouble.is_empty() == words.is_empty(),
            "{submission:?}"
        );
    }
    assert_eq!(&*class.submissions[0].files[0].text, "class Lab {} // \u{fffd}\n");

    let alone = downloaded("Lab.zip", &damaged("Ann_1_assignsubmission_file/Lab.java"));
    assert_eq!(alone.class(alone.layout().unwrap()).unwrap().submissions[0].name, "Ann");
}

#[test]
fn java_in_another_encoding_is_read_once_that_is_chosen() {
    let mut intake = Intake::new(Encoding::for_label(b"windows-1252"));
    intake.add("Lab.java", b"char c = '\xa3';").unwrap();
    let class = intake.download().unwrap().class(Layout::One).unwrap();
    assert_eq!(&*class.submissions[0].files[0].text, "char c = '£';");
}

#[test]
fn only_what_is_past_a_limit_is_refused() {
    let mut intake = Intake::default();
    assert_eq!(intake.wants("Lab/ann/film.mp4", 2 << 30), Ok(false));
    assert_eq!(intake.wants("Class.zip", 400 << 20), Ok(true));
    assert!(intake.wants("Class.zip", 1_001 << 20).unwrap_err().to_string().contains("1,000 MB"));
    (0..=2000).for_each(|student| intake.add(&format!("Lab/s{student}/A.java"), b"").unwrap());
    let refusal = intake.download().unwrap().class(Layout::Folders).unwrap_err();
    assert!(refusal.to_string().contains("2,000"));
}

#[test]
fn a_folder_of_latecomers_is_never_taken_for_one_student() {
    let paths = ["Ann", "Bo", "Cy", "Di", "late/Ed Jones", "late/Flo Wu"]
        .map(|own| format!("{own}/Lab.java"));
    let mut files: Vec<(&str, &[u8])> =
        paths.iter().map(|path| (&**path, &b"class Lab {}"[..])).collect();
    files.push(("Gus/", b""));
    let download = downloaded("Lab.zip", &zipped(&files));
    assert!(download.layout().is_err());
    let class = download.class(Layout::Sections).unwrap();
    let names: Vec<_> = class.submissions.iter().map(|own| &*own.name).collect();
    assert_eq!(names, ["Ann", "Bo", "Cy", "Di", "Ed Jones", "Flo Wu"]);
    assert_eq!(class.set_aside_by_reason(), [("is an empty folder", vec!["Lab.zip/Gus/"])]);
}

#[test]
fn short_numbers_are_canvas_too_and_never_join_two_names() {
    let class = opened(&[
        ("ann_11_901_Lab.java", b"class Lab { int old; }"),
        ("ann_11_950_Lab-1.java", b"class Lab {}"),
        ("bo_LATE_11_902_Lab.java", b"class Lab {}"),
    ]);
    let read = class.submissions.iter().map(|own| (&*own.name, own.files.len(), own.is_late));
    assert_eq!(read.collect::<Vec<_>>(), [("ann", 1, false), ("bo", 1, true)]);
}
