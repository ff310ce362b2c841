//! The table of a census in its file, which is also the record of what has been done.

use crate::io::exit::{Failure, Result, shown};
use crate::io::files;
use crate::io::spreadsheet::CsvWriter;
use marienbad_core::Rule;
use marienbad_core::text::parse_number;
use marienbad_embed::census::{COLUMNS, Line, VERSION};
use marienbad_tables::cells::{delimiter_of, is_a_total, split, trimmed};
use marienbad_tables::header::rule_in;
use marienbad_tables::source::Source;
use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

/// The least time between two saves. It is more if saving is slow.
const BETWEEN_SAVES: Duration = Duration::from_secs(1);
const PERIOD: usize = 2;
const LARGEST: usize = 5;
const CHECKED_TO: usize = COLUMNS.len() - 2;

pub struct Sheet<'a> {
    path: &'a Path,
    /// The lines above the header, the header, and the rules' lines, which are empty until they
    /// are known. All may have more cells than ours, which are kept.
    lines: Vec<Vec<String>>,
    /// The index of each rule's line.
    places: HashMap<String, usize>,
    unsaved_rules: Vec<String>,
    next_save: Instant,
}

impl<'a> Sheet<'a> {
    /// New rules go after those that it has. A new file is written at once, so that a wrong
    /// place is found at once.
    pub fn open(path: &'a Path, rules: &[Rule]) -> Result<Self> {
        let mut sheet = Self {
            path,
            lines: Vec::new(),
            places: HashMap::new(),
            unsaved_rules: Vec::new(),
            next_save: Instant::now() + BETWEEN_SAVES,
        };
        if path.is_file() {
            sheet.read(&mut super::open(path)?)?;
        }
        if sheet.lines.is_empty() {
            sheet.lines.push(COLUMNS.map(String::from).to_vec());
            sheet.write()?;
        }
        for rule in rules {
            sheet.places.entry(rule.to_string()).or_insert_with(|| {
                sheet.lines.push(Vec::new());
                sheet.lines.len() - 1
            });
        }
        Ok(sheet)
    }

    fn read(&mut self, source: &mut Source) -> Result<()> {
        // That of the header, once it is found.
        let mut found = None;
        while let Some(mut line) = source.next_line()? {
            if let Some(delimiter) = found {
                line = source.close_quotes(line, delimiter)?;
            }
            let refuse = |cause| Failure::unreadable(self.path, format!("line {} {cause}", line.0));
            let text = line.1.as_deref().map_err(|cause| refuse(format!("is bad. {cause}")))?;
            let delimiter = found.unwrap_or_else(|| delimiter_of(&[text]));
            let mut cells = split(text, delimiter);
            let names = cells.iter().take(COLUMNS.len()).map(|name| trimmed(name).to_lowercase());
            if names.eq(COLUMNS) {
                found = Some(delimiter);
            } else if found.is_none() {
                // It would tell Excel a delimiter that the file no longer has.
                if text.starts_with("sep=") {
                    continue;
                }
                if delimiter == b' ' {
                    cells = vec![text.into()];
                }
            } else if let Some(rule) = tidy(&mut cells).map_err(refuse)? {
                self.places.insert(rule.to_string(), self.lines.len());
            }
            self.lines.push(cells);
        }
        if found.is_none() && !self.lines.is_empty() {
            return Err(Failure::bad_input(format!(
                "{} does not have the columns of a census, so it is not replaced. Use another file.",
                shown(self.path)
            )));
        }
        Ok(())
    }

    /// Whether it has a rule as far as this row.
    pub fn has(&self, rule: &Rule, to: u64) -> bool {
        reaches(self.line(rule), to)
    }

    pub fn has_period(&self, rule: &Rule) -> bool {
        number(self.line(rule), PERIOD).is_some()
    }

    fn line(&self, rule: &Rule) -> &[String] {
        self.places.get(&rule.to_string()).map_or(&[], |&place| &self.lines[place])
    }

    /// It keeps a line that goes further.
    pub fn put(&mut self, line: Line) {
        let Some(&place) = self.places.get(&line.rule) else { return };
        self.unsaved_rules.push(line.rule.clone());
        let cells = &mut self.lines[place];
        if !reaches(cells, line.checked_to() + 1) {
            cells.splice(..cells.len().min(COLUMNS.len()), line.cells());
        }
    }

    pub fn is_due(&self) -> bool {
        Instant::now() >= self.next_save
    }

    /// Writes it if it has changed, and returns the rules that are new in the file.
    pub fn save(&mut self) -> Result<Vec<String>> {
        let begun = Instant::now();
        if !self.unsaved_rules.is_empty() {
            self.write()?;
        }
        self.next_save = Instant::now() + BETWEEN_SAVES.max(20 * begun.elapsed());
        Ok(std::mem::take(&mut self.unsaved_rules))
    }

    fn write(&self) -> Result<()> {
        let width = self.lines.iter().map(Vec::len).max().unwrap_or(0);
        files::replace(self.path, |file| {
            let mut out = CsvWriter::for_a_file(file);
            for line in self.lines.iter().filter(|line| !line.is_empty()) {
                out.line((0..width).map(|column| line.get(column).map_or("", String::as_str)))?;
            }
            out.flush()
        })
    }
}

fn number(cells: &[String], column: usize) -> Option<u128> {
    cells.get(column)?.parse().ok()
}

fn reaches(cells: &[String], to: u64) -> bool {
    number(cells, LARGEST).is_some() && number(cells, CHECKED_TO) >= Some(to.into())
}

/// Checks a rule's line, and writes our cells of it as we do. A line of the user's own, such as one
/// of totals, has no rule and stays as it is.
fn tidy(cells: &mut [String]) -> std::result::Result<Option<Rule>, String> {
    let cell = |column: usize| cells.get(column).map_or("", |cell| trimmed(cell));
    // A spreadsheet writes a code with its own decimal mark.
    let read = |cell: &str| {
        rule_in(cell).or_else(|cause| rule_in(&cell.replace(',', ".")).map_err(|_| cause))
    };
    let is_of_this_version = parse_number(cell(COLUMNS.len() - 1)).map(u128::from) == Ok(VERSION);
    let rule = match read(cell(0)) {
        Ok(rule) => rule,
        Err(_) if !is_of_this_version || cell(0).is_empty() || is_a_total(cell(0)) => {
            return Ok(None);
        }
        Err(cause) => return Err(format!("has no rule. {cause}")),
    };
    let ours = cells.get_mut(..COLUMNS.len()).ok_or("has too few cells")?;
    for (cell, column) in ours.iter_mut().zip(COLUMNS).skip(2) {
        // pandas writes 12.0 in a column that has an empty cell, and R writes 1e+05.
        let number = trimmed(cell);
        let number = number.strip_suffix(".0").unwrap_or(number);
        *cell = match number.parse().or_else(|_| parse_number(number).map(u128::from)) {
            Ok(number) => number.to_string(),
            Err(_) if number.is_empty() => String::new(),
            Err(_) => return Err(format!("has no whole number for {column}")),
        };
    }
    if !is_of_this_version {
        return Err("has a version that this release does not read".into());
    }
    (ours[0], ours[1]) = (rule.to_string(), rule.octal_code().unwrap_or_default());
    Ok(Some(rule))
}
