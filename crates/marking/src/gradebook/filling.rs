//! Putting the grades into the sheet that the teacher exported, and changing nothing else in it.

use text::{InputError, csv::never_a_formula};

use super::{
    matching::rows_of,
    sheet::{Sheet, Site, number},
};
use crate::{markbook::Markbook, report::Points};

#[derive(Clone, Debug, PartialEq)]
pub struct FilledSheet {
    pub text: String,
    /// The course site that it came from.
    pub site: &'static str,
    /// The heading of the column that was filled in.
    pub column: String,
    /// What the grades were scaled to be out of, where the sheet's most is not the assignment's.
    pub scaled_to: Option<f64>,
    pub filled: usize,
    /// The students who have no sure row in it.
    pub unmatched: Vec<String>,
    /// Those whose cells were left as they were, because their grades are open.
    pub open: Vec<String>,
    /// Those whose cells held a word such as `EX`, and were left too.
    pub excused: Vec<String>,
    /// Those who had another grade in the column, with that grade.
    pub replaced: Vec<(String, String)>,
}

/// Stands among the headings to choose from.
const NEW_COLUMN: &str = "A new column";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetTrouble {
    Unreadable(InputError),
    /// The headings that the teacher must choose among.
    WhichColumn(Vec<String>),
}

impl Markbook {
    /// `heading` is the teacher's answer to [`SheetTrouble::WhichColumn`].
    pub fn fill_sheet(
        &self,
        text: &str,
        heading: Option<&str>,
    ) -> Result<FilledSheet, SheetTrouble> {
        let unreadable = |why: &str| SheetTrouble::Unreadable(InputError(why.into()));
        let mut sheet = Sheet::read(text).ok_or_else(|| {
            unreadable("That is not a CSV file that Moodle, Canvas or Brightspace exported. From Moodle, take the grading worksheet.")
        })?;
        let column = match sheet.site {
            Site::Moodle => moodle_grade_column(&sheet)
                .ok_or_else(|| unreadable("The worksheet has no grade in points."))?,
            _ => self.item_column(&mut sheet, heading)?,
        };
        let most = most(&sheet, column);
        let mut filled = FilledSheet {
            text: String::new(),
            site: match sheet.site {
                Site::Moodle => "Moodle",
                Site::Canvas => "Canvas",
                Site::Brightspace => "Brightspace",
            },
            column: sheet.headings()[column].clone(),
            scaled_to: None,
            filled: 0,
            unmatched: Vec::new(),
            open: Vec::new(),
            excused: Vec::new(),
            replaced: Vec::new(),
        };
        let submissions: Vec<_> = self.rows.iter().map(|row| &row.submission).collect();
        for (row, at) in self.rows.iter().zip(rows_of(&sheet, &submissions)) {
            let grade = self.grade(row);
            let (Some(at), Some(points)) = (at, grade.points()) else {
                let left = if at.is_none() { &mut filled.unmatched } else { &mut filled.open };
                left.push(row.submission.name.clone());
                continue;
            };
            let scale =
                most.filter(|&most| grade.out_of > Points(0) && most != grade.out_of.as_number());
            let points = scale.map_or(points, |most| {
                Points::nearest(points.as_number() * most / grade.out_of.as_number())
            });
            let before = sheet.cell(at, Some(column));
            if before.contains(char::is_alphabetic) {
                filled.excused.push(row.submission.name.clone());
                continue;
            }
            if number(before).is_some_and(|before| Points::nearest(before) != points) {
                filled.replaced.push((row.submission.name.clone(), before.into()));
            }
            let point = if sheet.has_decimal_commas() { "," } else { "." };
            sheet.set(at, column, points.to_string().replace('.', point));
            if let Some(feedback) =
                moodle_feedback_column(&sheet).filter(|_| !row.marks.comment.is_empty())
            {
                // The student will read it, so a space does what an apostrophe does elsewhere.
                let comment = &row.marks.comment;
                let guard = if never_a_formula(comment) == *comment { "" } else { " " };
                sheet.set(at, feedback, format!("{guard}{comment}"));
            }
            filled.scaled_to = filled.scaled_to.or(scale);
            filled.filled += 1;
        }
        Ok(FilledSheet { text: sheet.text(), ..filled })
    }

    /// Canvas and Brightspace have a column for each item. One that is not named as the
    /// assignment is never filled unasked.
    fn item_column(&self, sheet: &mut Sheet, chosen: Option<&str>) -> Result<usize, SheetTrouble> {
        let headings = sheet.headings();
        let items: Vec<_> = (0..headings.len())
            .filter_map(|at| Some((at, item(sheet.site, &headings[at])?)))
            .collect();
        let is_wanted = |&&(at, name): &&(usize, &str)| match chosen {
            Some(chosen) => headings[at] == chosen,
            None => name.eq_ignore_ascii_case(&self.title),
        };
        match items.iter().filter(is_wanted).collect::<Vec<_>>()[..] {
            [&(at, _)] => Ok(at),
            _ if !items.is_empty() && chosen != Some(NEW_COLUMN) => {
                let choices = items.iter().map(|&(at, _)| &*headings[at]).chain([NEW_COLUMN]);
                Err(SheetTrouble::WhichColumn(choices.map(String::from).collect()))
            }
            _ => {
                let at = sheet.column("End-of-Line Indicator").unwrap_or(headings.len());
                let ending = if sheet.site == Site::Brightspace { " Points Grade" } else { "" };
                sheet.insert_column(at, never_a_formula(&format!("{}{ending}", self.title)));
                Ok(at)
            }
        }
    }
}

/// The name in Canvas's `Lab 4 (5567)`, or in Brightspace's `Lab 4 Points Grade <…>`.
fn item(site: Site, heading: &str) -> Option<&str> {
    if site == Site::Brightspace {
        return Some(heading.split_once(" Points Grade")?.0.trim());
    }
    let (name, id) = heading.trim().strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().ok().map(|_| name.trim())
}

/// In any language it comes just before the maximum, which is the last number that all rows share.
fn moodle_grade_column(sheet: &Sheet) -> Option<usize> {
    let is_maximum = |&column: &usize| {
        let mut cells = (sheet.top + 1..sheet.rows.len())
            .map(|row| sheet.cell(row, Some(column)))
            .filter(|cell| !cell.is_empty());
        let first = cells.next().and_then(number);
        first.is_some_and(|most| most > 0.0) && cells.all(|cell| number(cell) == first)
    };
    let maximum = (2..sheet.headings().len().saturating_sub(2)).rfind(is_maximum);
    maximum.map(|column| column - 1).or(sheet.column("Grade"))
}

/// It follows `Last modified (grade)`, if the assignment takes comments.
fn moodle_feedback_column(sheet: &Sheet) -> Option<usize> {
    let [.., before, last] = sheet.headings() else { return None };
    let is_last = before.contains('(') && !last.contains('(');
    let by_place = is_last.then(|| sheet.headings().len() - 1);
    sheet.column("Feedback comments").or(by_place).filter(|_| sheet.site == Site::Moodle)
}

/// What the sheet says that a column is out of.
fn most(sheet: &Sheet, column: usize) -> Option<f64> {
    let mut rows = sheet.top + 1..sheet.rows.len();
    let most = match sheet.site {
        Site::Moodle => rows.find_map(|row| number(sheet.cell(row, Some(column + 1)))),
        Site::Canvas => {
            let row =
                rows.find(|&row| sheet.cell(row, Some(0)).eq_ignore_ascii_case("Points Possible"))?;
            number(sheet.cell(row, Some(column)))
        }
        Site::Brightspace => {
            number(sheet.headings()[column].split_once("MaxPoints:")?.1.split([' ', '>']).next()?)
        }
    };
    most.filter(|&most| most > 0.0)
}
