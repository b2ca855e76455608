//! Classes in every layout, with random names, stray files and damage.

use marking::class::Layout;
use proptest::{collection::vec, prelude::*, sample::select};
use text::Keyword;

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Handing {
    Plain,
    TwoFiles,
    Zipped,
    Damaged,
    WithScreenshot,
}

const HANDINGS: [Handing; 5] =
    [Handing::Plain, Handing::TwoFiles, Handing::Zipped, Handing::Damaged, Handing::WithScreenshot];

fn path(layout: Layout, at: usize, name: &str, file: &str) -> String {
    let id = 3400 + at;
    match layout {
        Layout::Moodle => format!("{name}_{id}_assignsubmission_file/{file}"),
        Layout::Brightspace => format!("{id}-25 - {name} - 24 sept. 2024 21_26 - {file}"),
        Layout::Blackboard => format!("Lab 4_{name}{at}_attempt_2024-09-24-21-26-01_{file}"),
        Layout::Canvas => format!("{name}_{id}_2084902{at:02}_{file}"),
        Layout::Flat => format!("{name}{at}_{file}"),
        Layout::Folders | Layout::One => format!("Lab/{name}{at}/{file}"),
        Layout::Sections => format!("Lab/Period {}/{name}{at}/{file}", at % 2),
    }
}

/// Each of its texts holds the student's number.
fn handed_in(at: usize, handing: Handing) -> Vec<(&'static str, Vec<u8>)> {
    let lab = ("Lab.java", format!("public class Lab {{}} // {at}.").into_bytes());
    match handing {
        Handing::Plain => vec![lab],
        Handing::TwoFiles => vec![lab, ("Help.java", format!("class Help {{}} // {at}.").into())],
        Handing::Zipped => vec![("Lab.zip", zipped(&[("./Project/src/Lab.java", &lab.1)]))],
        Handing::Damaged => vec![("Lab.zip", damaged("Lab.java"))],
        Handing::WithScreenshot => vec![lab, ("Screenshot_20240924_101530_Chrome.jpg", Vec::new())],
    }
}

proptest! {
    #![proptest_config(test_support::seeded())]

    #[test]
    fn each_student_comes_once_with_their_own_files_or_it_asks(
        layout in select(&Layout::CHOICES[..Layout::CHOICES.len() - 1]),
        students in vec(("[A-Zé李][a-z']{1,4}([ _-][A-Z][a-zø]{1,3})?", select(&HANDINGS[..])), 4..12),
        stray in select(&["index.html", "Lab/marks.csv", "__MACOSX/._Lab.java", ".DS_Store"][..]),
    ) {
        prop_assume!(students.iter().any(|(_, handing)| *handing != Handing::Damaged));
        let mut files = vec![(stray.to_owned(), Vec::new())];
        for (at, (name, handing)) in students.iter().enumerate() {
            let own = handed_in(at, *handing).into_iter();
            files.extend(own.map(|(file, bytes)| (path(layout, at, name, file), bytes)));
        }
        let zip = zipped(&files.iter().map(|(path, bytes)| (&**path, &bytes[..])).collect::<Vec<_>>());
        let download = downloaded("CS_101_202410_01-Lab 4-5567.zip", &zip);
        let read = download.layout();
        prop_assert!(!read.as_ref().is_err_and(|unclear| !unclear.0.contains(&layout)));
        let class = download.class(read.unwrap_or(layout)).unwrap();
        prop_assert_eq!(class.submissions.len(), students.len());
        for (at, (_, handing)) in students.iter().enumerate().filter(|(_, own)| own.1 != Handing::Damaged) {
            let is_own = |file: &project::File| file.text.ends_with(&format!(" {at}."));
            let row = class.submissions.iter().find(|row| row.files.iter().any(is_own)).unwrap();
            prop_assert!(row.files.iter().all(is_own) && row.trouble.is_none());
            prop_assert_eq!(row.files.len(), 1 + usize::from(*handing == Handing::TwoFiles));
        }
        let troubled = class.submissions.iter().filter(|row| row.trouble.is_some()).count();
        prop_assert_eq!(troubled, students.iter().filter(|own| own.1 == Handing::Damaged).count());
        let used: usize = class.submissions.iter().map(|row| row.files.len()).sum();
        prop_assert_eq!(used + class.set_aside.len(), files.len());
    }
}
