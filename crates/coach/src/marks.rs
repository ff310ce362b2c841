//! What is written on or beside the sticks, to show an idea.

use crate::words::Terms;
use marienbad_core::{Ending, Outcome, Position, Solver};
use marienbad_locales::{Language, padded, say, width};
use serde::Serialize;

/// Larger groups than 16 would not be seen at a glance, nor would more rows than this.
const LONGEST_GROUPED: u64 = 31;
const MOST_ROWS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// The sticks stand in groups of 1, 2, 4 and 8.
    Groups,
    /// Each row is written in binary.
    Digits,
    /// Each row is labelled with its value.
    Values,
    /// The sizes to leave are numbered along the one row.
    Targets,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Marks {
    pub style: Style,
    /// The sizes of the groups, largest first; or the targets.
    pub sizes: Vec<u32>,
    pub rows: Vec<RowMarks>,
    /// What a value is called.
    pub noun: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RowMarks {
    pub value: u32,
    /// The sizes of its groups that have no partner, added up.
    pub unpaired: u32,
}

/// The value of one row under the rule of a position.
pub(crate) fn value(position: &Position, sticks: u64, solver: &mut Solver) -> Option<u128> {
    solver.solve(&Position::new([sticks], position.rule().clone(), Ending::LastStickWins)).nim_sum()
}

/// Whether the player who faces this row alone loses, under the rule and ending of a position.
pub(crate) fn loses_alone(position: &Position, sticks: u64, solver: &mut Solver) -> bool {
    let alone = Position::new([sticks], position.rule().clone(), position.ending());
    solver.solve(&alone).outcome() == Outcome::Loss
}

impl Marks {
    /// Groups or digits. Any group in an odd column can be called the unpaired one: those of the
    /// row `focus` come first, so that the marks show the move.
    pub(crate) fn of_sticks(style: Style, position: &Position, focus: usize) -> Option<Self> {
        let rows = position.rows();
        let longest = rows.iter().copied().max().filter(|&longest| longest <= LONGEST_GROUPED)?;
        let mut marks = Vec::from_iter(
            rows.iter().take(MOST_ROWS + 1).map(|&row| RowMarks { value: row as u32, unpaired: 0 }),
        );
        if marks.len() > MOST_ROWS {
            return None;
        }
        let mut odd = marks.iter().fold(0, |sum, row| sum ^ row.value);
        for index in [focus].into_iter().chain((0..marks.len()).rev()) {
            let unpaired = marks[index].value & odd;
            marks[index].unpaired |= unpaired;
            odd ^= unpaired;
        }
        let sizes = (0..=longest.max(4).ilog2()).rev().map(|bit| 1 << bit).collect();
        Some(Self { style, sizes, rows: marks, noun: Terms::All })
    }

    pub(crate) fn of_values(position: &Position, noun: Terms, solver: &mut Solver) -> Option<Self> {
        let rows = Some(position.rows()).filter(|rows| rows.len() <= MOST_ROWS)?;
        let mut marks = |&row: &u64| {
            Some(RowMarks { value: value(position, row, solver)?.try_into().ok()?, unpaired: 0 })
        };
        let rows = rows.iter().map(&mut marks).collect::<Option<_>>()?;
        Some(Self { style: Style::Values, sizes: Vec::new(), rows, noun })
    }

    pub(crate) fn of_targets(position: &Position, solver: &mut Solver) -> Option<Self> {
        let &[sticks @ ..=LONGEST_GROUPED] = position.rows() else { return None };
        let lost = (1..=sticks).filter(|&size| loses_alone(position, size, solver));
        let sizes = lost.map(|size| size as u32).collect();
        let rows = vec![RowMarks { value: sticks as u32, unpaired: 0 }];
        Some(Self { style: Style::Targets, sizes, rows, noun: Terms::All })
    }

    /// Without telling which groups have no partner.
    pub(crate) fn unmarked(mut self) -> Self {
        self.rows.iter_mut().for_each(|row| row.unpaired = 0);
        self
    }

    /// What stands over the notes, where they are in columns.
    pub fn heading(&self) -> String {
        let columns = self.sizes.iter().filter(|_| self.style == Style::Digits);
        columns.map(|size| format!("{size:^4}")).collect()
    }

    /// A row's marks as text, to stand beside it. What has no partner is in brackets.
    pub fn note(&self, row: usize, language: &Language) -> String {
        let RowMarks { value, unpaired } = self.rows[row];
        let cell = |size: u32, text: String| {
            if unpaired & size == 0 { format!(" {text} ") } else { format!("[{text}]") }
        };
        let cells = self.sizes.iter().map(|&size| match (self.style, value & size == 0) {
            (Style::Digits, is_absent) => {
                format!("{:4}", cell(size, u8::from(!is_absent).to_string()))
            }
            (_, true) => cell(size, " ".repeat(size as usize)),
            (_, false) => cell(size, "|".repeat(size as usize)),
        });
        match self.style {
            Style::Groups | Style::Digits => cells.collect(),
            Style::Values => language.say(&say!(marked_value, noun = self.noun, value)),
            // They stand under the sticks.
            Style::Targets => String::new(),
        }
    }

    /// The groups or digits as indented lines of text, the highest row first.
    pub(crate) fn picture(&self, language: &Language) -> Option<String> {
        let label = |number: usize| language.say(&say!(row, number));
        let line = |row: usize| {
            let (label, value) = (padded(&label(row + 1), width(&label(10))), self.rows[row].value);
            format!("  {label} {value:>2}   {}", self.note(row, language)).trim_end().to_owned()
        };
        let lines = Vec::from_iter((0..self.rows.len()).rev().map(line));
        (self.style == Style::Groups).then(|| lines.join("\n"))
    }
}
