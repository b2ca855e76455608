//! A sheet that a course site exported, perhaps saved again by a spreadsheet, and its columns.

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// How far down its headings may be.
const MOST_TITLE_ROWS: usize = 10;

pub(super) struct Sheet {
    pub site: Site,
    pub rows: Vec<Vec<String>>,
    /// The row of the headings.
    pub top: usize,
    delimiter: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Site {
    Moodle,
    Canvas,
    Brightspace,
}

impl Sheet {
    /// None unless it is one of the sites'.
    pub(super) fn read(text: &str) -> Option<Sheet> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let mut reader = csv::ReaderBuilder::new();
            let reader = reader
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            let cells = |record: csv::Result<csv::StringRecord>| {
                Some(record.ok()?.iter().map(String::from).collect())
            };
            let rows: Vec<Vec<String>> = reader.into_records().map(cells).collect::<Option<_>>()?;
            let (top, site) = (0..rows.len().min(MOST_TITLE_ROWS))
                .find_map(|top| Some((top, site_of(&rows[top..])?)))?;
            Some(Sheet { site, rows, top, delimiter })
        })
    }

    pub(super) fn headings(&self) -> &[String] {
        &self.rows[self.top]
    }

    pub(super) fn column(&self, heading: &str) -> Option<usize> {
        column(self.headings(), heading)
    }

    pub(super) fn cell(&self, row: usize, column: Option<usize>) -> &str {
        column.and_then(|column| self.rows[row].get(column)).map_or("", |cell| cell.trim())
    }

    pub(super) fn set(&mut self, row: usize, column: usize, text: String) {
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }

    pub(super) fn insert_column(&mut self, at: usize, heading: String) {
        for row in &mut self.rows[self.top..] {
            row.resize(row.len().max(at), String::new());
            row.insert(at, String::new());
        }
        self.rows[self.top][at] = heading;
    }

    /// Where cells are parted by semicolons, a comma marks decimals.
    pub(super) fn has_decimal_commas(&self) -> bool {
        self.delimiter == b';'
    }

    pub(super) fn text(&self) -> String {
        let mut writer = csv::WriterBuilder::new();
        writer.delimiter(self.delimiter).flexible(true).terminator(csv::Terminator::CRLF);
        let mut writer = writer.from_writer(Vec::from("\u{feff}"));
        self.rows
            .iter()
            .for_each(|row| writer.write_record(row).expect("memory can be written to"));
        let bytes = writer.into_inner().expect("memory can be written to");
        String::from_utf8(bytes).expect("every cell is text")
    }
}

fn column(headings: &[String], wanted: &str) -> Option<usize> {
    headings.iter().position(|heading| heading.trim().eq_ignore_ascii_case(wanted))
}

fn site_of(rows: &[Vec<String>]) -> Option<Site> {
    let has = |heading| column(&rows[0], heading).is_some();
    // Moodle's headings are in the site's language, so it is known by its first column.
    let mut students =
        rows[1..].iter().filter(|row| row.iter().any(|cell| !cell.trim().is_empty())).peekable();
    let is_moodle = rows[0].iter().filter(|heading| !heading.trim().is_empty()).count() > 4
        && students.peek().is_some()
        && students.all(|row| participant(&row[0]).is_some());
    if has("End-of-Line Indicator") {
        Some(Site::Brightspace)
    } else if has("Student") && has("ID") {
        Some(Site::Canvas)
    } else {
        is_moodle.then_some(Site::Moodle)
    }
}

/// The number in Moodle's `Participant 123`.
pub(super) fn participant(cell: &str) -> Option<&str> {
    let cell = cell.trim();
    let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (word.chars().filter(|letter| letter.is_alphabetic()).count() > 2 && word != cell)
        .then(|| &cell[word.len()..])
}

pub(super) fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}
