//! Splitting a line into cells, and what a cell holds.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use marienbad_core::text::{is_padding, parse_rows_into};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Where a line has several, the later ones are within its cells.
const DELIMITERS: [u8; 4] = *b"\t;|,";
/// What programs write where a value is missing.
const MISSING: [&str; 8] = ["na", "n/a", "<na>", "null", "none", "nil", "missing", "undefined"];

/// The cells of a line. A space stands for any run of white space.
pub fn split(line: &str, delimiter: u8) -> Vec<String> {
    try_split(line, delimiter).unwrap_or_else(|| vec![line.into()])
}

/// There are none if the line ends within quotes.
pub(crate) fn try_split(line: &str, delimiter: u8) -> Option<Vec<String>> {
    // Building one takes as long as reading a hundred lines.
    thread_local!(static READERS: RefCell<BTreeMap<u8, Reader>> = RefCell::default());
    let is_spaced = delimiter == b' ';
    let line = if is_spaced { line.replace(char::is_whitespace, " ") } else { line.into() } + "\n";
    let (mut text, mut ends) = (vec![0; line.len()], vec![0; line.len()]);
    let (result, .., count) = READERS.with_borrow_mut(|readers| {
        let new = || ReaderBuilder::new().delimiter(delimiter).build();
        let reader = readers.entry(delimiter).or_insert_with(new);
        reader.reset();
        reader.read_record(line.as_bytes(), &mut text, &mut ends)
    });
    let cells = [&0].into_iter().chain(&ends).zip(&ends[..count]);
    let cells = cells.map(|(&start, &end)| String::from_utf8_lossy(&text[start..end]).into_owned());
    let cells = cells.filter(|cell| !is_spaced || !cell.is_empty());
    (result == ReadRecordResult::Record).then(|| cells.collect())
}

/// The delimiter that each of these lines has outside its quotes, or else a space.
pub fn delimiter_of(lines: &[&str]) -> u8 {
    let has = |line: &str, mark| line.trim_end().split('"').step_by(2).any(|it| it.contains(mark));
    let is_shared = |&mark: &u8| lines.iter().all(|line| has(line, char::from(mark)));
    DELIMITERS.into_iter().find(is_shared).unwrap_or(b' ')
}

/// Padding, and the quotes that CSV does not know as such.
fn is_wrapping(c: char) -> bool {
    is_padding(c) || matches!(c, '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '„' | '«' | '»')
}

pub fn trimmed(cell: &str) -> &str {
    cell.trim_matches(is_wrapping)
}

/// A spreadsheet pads an empty line with delimiters.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| is_wrapping(c) || DELIMITERS.map(char::from).contains(&c))
}

/// Whether it starts with a `#` that is no failed formula.
pub fn is_comment(text: &str) -> bool {
    trimmed(text).starts_with('#') && parse_rows_into(text, &mut Vec::new()).is_ok()
}

/// Whether a line's label says that a spreadsheet has added the columns up.
pub fn is_a_total(label: &str) -> bool {
    ["total", "totals", "grand total"].iter().any(|word| label.eq_ignore_ascii_case(word))
}

/// What a cell holds. The later, the more it is like a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Empty,
    /// `Ann`, `p1`, `Week 3`.
    Text,
    /// Digits that are no number: `2024-01-01`, `3-4-5`, `5x`.
    Figures,
    /// `NA`, `?`, `#WERT!`.
    Missing,
    /// One or more, whole or not.
    Numbers,
}

impl Kind {
    pub fn of(cell: &str) -> Self {
        let cell = trimmed(cell);
        let is_missing = || MISSING.iter().any(|word| cell.eq_ignore_ascii_case(word));
        let is_number = |it: &str| it.chars().all(char::is_numeric) || it.parse::<f64>().is_ok();
        let pieces = cell.split(|c: char| c.is_whitespace() || ",;|'()[]{}".contains(c));
        let mut digits = cell.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
        // LibreOffice writes `Err:502`, in the user's language.
        let is_failure = || cell.split_once(":5").is_some_and(|(_, code)| code.len() == 2);
        match cell.chars().find(|c| c.is_alphanumeric()) {
            _ if cell.is_empty() => Self::Empty,
            None => Self::Missing,
            _ if pieces.into_iter().all(is_number) => Self::Numbers,
            Some(first) if first.is_numeric() || digits.nth(1).is_some() => Self::Figures,
            _ if cell.starts_with('#') || is_missing() || is_failure() => Self::Missing,
            _ => Self::Text,
        }
    }
}
