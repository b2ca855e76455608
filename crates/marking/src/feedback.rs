//! A page for each student, which stands alone.

use std::collections::BTreeSet;

use html_escape::encode_text;

use crate::{
    markbook::{Markbook, Row},
    report::{Difference, Excerpt, Finding},
};

const STYLE: &str = include_str!("feedback.css");

impl Markbook {
    /// The bytes of a zip of them all.
    pub fn feedback_zip(&self, shows_hidden: bool) -> Vec<u8> {
        let mut taken = BTreeSet::new();
        let page = |row: &Row| {
            let is_safe = |letter: char| letter.is_alphanumeric() || " -_(),'".contains(letter);
            let stem = row.submission.name.replace(|letter| !is_safe(letter), "_");
            // Some disks take `Ann` and `ann` for one name.
            let mut names = (1..).map(|copy| {
                if copy == 1 { format!("{stem}.html") } else { format!("{stem} {copy}.html") }
            });
            let name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
            (name, self.feedback(row, shows_hidden))
        };
        let pages: Vec<_> = self.rows.iter().map(page).collect();
        project::archive::zip(pages.iter().map(|(name, page)| (&**name, page.as_bytes())))
    }

    pub fn feedback(&self, row: &Row, shows_hidden: bool) -> String {
        let grade = self.grade(row);
        let total = match grade.points() {
            Some(points) => format!("{points} out of {}", grade.out_of),
            None => "Your teacher has not settled this grade yet.".into(),
        };
        let comment = match row.marks.comment.trim() {
            "" => String::new(),
            comment => format!("<p class=\"comment\">{}</p>", encode_text(comment)),
        };
        let (hidden, shown): (Vec<_>, Vec<_>) =
            row.findings().iter().partition(|own| own.is_hidden && !shows_hidden);
        let mut items: String = shown.into_iter().map(|finding| item(row, finding)).collect();
        if !hidden.is_empty() {
            items += "<li>Some checks are not shown here. They count towards the grade.</li>";
        }
        if row.marks.total.is_some() {
            items += "<li>Your teacher gave the grade as a whole, in place of these points.</li>";
        }
        if let Some(own) = row.marks.own {
            items += &format!(
                "<li><h2>From your teacher <span>{own} / {}</span></h2></li>",
                self.own_worth
            );
        }
        let (title, name) = (encode_text(&self.title), encode_text(&row.submission.name));
        format!(
            "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width\">\
             <title>{title}: {name}</title><style>{STYLE}</style>\n\
             <main><p>{title}</p><h1>{name}</h1><p class=\"grade\">{total}</p>{comment}\n<ul>{items}</ul></main></html>\n"
        )
    }
}

fn item(row: &Row, finding: &Finding) -> String {
    let verdict = finding.verdict.word();
    let points = row.points(finding).map_or("?".into(), |points| points.to_string());
    let mut parts = vec![sentence(&finding.detail)];
    if let Some(Difference { expected, got }) = &finding.difference {
        parts.push(format!("<pre>Expected {}\nGot      {}</pre>", excerpt(expected), excerpt(got)));
    }
    parts.extend(finding.hint.as_deref().map(sentence));
    if row.marks.changed.contains_key(&finding.check) {
        parts.push(sentence("Your teacher gave these points."));
    }
    format!(
        "<li class=\"{verdict}\"><h2>{} <small>{verdict}</small> <span>{points} / {}</span></h2>{}</li>\n",
        encode_text(&finding.check),
        finding.worth,
        parts.concat()
    )
}

/// Code stands between backticks.
fn sentence(text: &str) -> String {
    let piece = |(at, piece): (usize, &str)| match at % 2 {
        0 => encode_text(piece).into_owned(),
        _ => format!("<code>{}</code>", encode_text(piece)),
    };
    format!("<p>{}</p>", text.split('`').enumerate().map(piece).collect::<String>())
}

fn excerpt(Excerpt { before, marked, after }: &Excerpt) -> String {
    let [before, marked, after] = [before, marked, after].map(encode_text);
    format!("{before}<mark>{marked}</mark>{after}")
}
