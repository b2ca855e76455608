//! Whose a file is, going by its path in a teacher's folder or a course site's download.

use std::collections::BTreeSet;

/// Folders that belong to one student's project, and so are never a student's name.
const PROJECT_FOLDERS: [&str; 9] =
    ["src", "bin", "out", "build", "target", "lib", "doc", "test", "nbproject"];
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Owner {
    pub name: String,
    /// The course site's number for the student, which tells two of one name apart.
    pub id: String,
    /// The year, month, day and minute of the attempt, where the path says.
    pub attempt: [u32; 4],
}

/// For each path, its owner. A course site's own files have none.
pub(super) fn owners(paths: &[&str]) -> Vec<Option<Owner>> {
    let on_site = |path: &&str| {
        path.split('/')
            .find_map(|part| moodle(part).or_else(|| brightspace(part)).or_else(|| canvas(part)))
    };
    let named = |name: &str| Owner { name: name.into(), ..Owner::default() };
    if paths.iter().any(|path| on_site(path).is_some()) {
        let stray = |path: &str| is_java(path).then(|| named("Other files"));
        return paths.iter().map(|path| on_site(path).or_else(|| stray(path))).collect();
    }
    let (common, rests) = past_common_folders(paths);
    let folders = |only_java: bool| {
        let counted = rests.iter().filter(|rest| !only_java || is_java(rest));
        counted.map(|rest| student_folder(rest)).collect::<BTreeSet<_>>()
    };
    let all = folders(false);
    let with_java = folders(true);
    let is_a_class = with_java.iter().flatten().count() > 1
        || (!with_java.contains(&None) && all.iter().flatten().count() > 1);
    let owner = |rest: &&str| match student_folder(rest) {
        _ if !is_a_class => Some(named(common.unwrap_or("Your files"))),
        Some(folder) => Some(named(folder)),
        None => is_java(rest).then(|| named("Other files")),
    };
    rests.iter().map(owner).collect()
}

pub(super) fn is_java(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".java")
}

fn student_folder(path: &str) -> Option<&str> {
    path.split_once('/')
        .map(|(folder, _)| folder)
        .filter(|folder| !PROJECT_FOLDERS.contains(folder))
}

/// The innermost folder that holds all the paths, and what follows it in each.
fn past_common_folders<'p>(paths: &[&'p str]) -> (Option<&'p str>, Vec<&'p str>) {
    let mut common = None;
    let mut rests = paths.to_vec();
    while let Some(folder) = rests.first().and_then(|first| student_folder(first))
        && rests.iter().all(|rest| student_folder(rest) == Some(folder))
    {
        common = Some(folder);
        rests.iter_mut().for_each(|rest| *rest = &rest[folder.len() + 1..]);
    }
    (common, rests)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Student One_123_assignsubmission_file_`
fn moodle(part: &str) -> Option<Owner> {
    let (name, id) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    Some(Owner { name: name.into(), id: id.into(), ..Owner::default() })
}

/// `397063-2557369 - Student One - Sep 24, 2024 926 PM`, perhaps with ` - ` and a file's name.
fn brightspace(part: &str) -> Option<Owner> {
    let pieces: Vec<_> = part.split(" - ").collect();
    let (id, _) =
        pieces[0].split_once('-').filter(|(id, task)| is_number(id) && is_number(task))?;
    let (end, attempt) = (2..pieces.len()).find_map(|end| Some((end, moment(pieces[end])?)))?;
    Some(Owner { name: pieces[1..end].join(" - "), id: id.into(), attempt })
}

fn moment(text: &str) -> Option<[u32; 4]> {
    let words: Vec<_> =
        text.split(|letter: char| letter.is_whitespace() || letter == ',').collect();
    let month = MONTHS.iter().position(|month| words.iter().any(|word| word.starts_with(month)))?;
    let numbers: Vec<u32> =
        words.iter().filter_map(|word| word.replace(['_', ':'], "").parse().ok()).collect();
    let [day, year, time] = numbers[..] else { return None };
    let clock = match (words.contains(&"AM"), words.contains(&"PM")) {
        (true, _) => time % 1200,
        (_, true) => time % 1200 + 1200,
        _ => time,
    };
    Some([year, month as u32, day, clock])
}

/// `onestudent_340934_208490284_FrootLoops-1.java`, with `_LATE` after the name if it is late.
fn canvas(part: &str) -> Option<Owner> {
    let pieces: Vec<_> =
        part.split('_').filter(|piece| !piece.eq_ignore_ascii_case("late")).collect();
    let [name, id, file, _, ..] = pieces[..] else { return None };
    // A folder such as `Lab_4_2024_spring` has shorter numbers.
    let is_canvas = is_number(id) && is_number(file) && file.len() > 4;
    is_canvas.then(|| Owner { name: name.into(), id: id.into(), ..Owner::default() })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(paths: &[&str]) -> Vec<String> {
        owners(paths).into_iter().map(|owner| owner.unwrap_or_default().name).collect()
    }

    #[test]
    fn each_course_site_gives_its_students_names() {
        let paths = [
            "Lab/Student_One_123_assignsubmission_file_/A.java",
            "397063-2557369 - Student - Two - Sep 24, 2024 926 PM/A.java",
            "397064-2557369 - Student Three - Sep 24, 2024 926 PM - A.java",
            "fourstudent_LATE_340934_208490284_A-1.java",
            "index.html",
        ];
        assert_eq!(
            names(&paths),
            ["Student_One", "Student - Two", "Student Three", "fourstudent", ""]
        );
    }

    #[test]
    fn attempts_are_in_order_of_time() {
        let times = [
            "Sep 9, 2024 1205 AM",
            "Sep 9, 2024 926 AM",
            "Sep 9, 2024 1201 PM",
            "Sep 9, 2024 101 PM",
            "Sep 10, 2024 100 AM",
            "Oct 1, 2024 100 AM",
        ];
        assert!(times.map(|time| moment(time).unwrap()).is_sorted());
    }

    #[test]
    fn folders_are_students_unless_they_make_one_project() {
        let class =
            ["Lab_4_2024_x/s01/src/A.java", "Lab_4_2024_x/s02/essay.pdf", "Lab_4_2024_x/marks.csv"];
        assert_eq!(names(&class), ["s01", "s02", ""]);
        assert_eq!(names(&["Lab/src/a/A.java", "Lab/src/b/B.java", "Lab/data/x.txt"]), ["Lab"; 3]);
        assert_eq!(names(&["A.java", "B.java"]), ["Your files"; 2]);
    }
}
