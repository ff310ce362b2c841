//! The rows' values in binary, and their sum without carries.

use crate::Position;
use std::fmt;

/// More rows than this are summed up in one line.
const SHOWN_ROWS: usize = 24;
/// Wider numbers are written without gaps or column heads.
const SPACED_BITS: u32 = 10;

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub label: String,
    pub sticks: Option<u64>,
    pub value: u128,
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    /// The highest row first, as on the board.
    pub lines: Vec<Line>,
    pub sum: u128,
    pub bits: u32,
    /// Whether some value differs from its row's sticks, and needs a column.
    pub has_values: bool,
}

impl Table {
    /// The table of a position, which shows the rows from `focus` on if it cannot show all.
    pub fn new(position: &Position, value: impl Fn(u64) -> u128, focus: usize) -> Self {
        let rows = position.rows();
        let start = if focus < SHOWN_ROWS / 2 {
            0
        } else {
            focus.min(rows.len().saturating_sub(SHOWN_ROWS))
        };
        let shown = start..rows.len().min(start + SHOWN_ROWS);
        let line = |row: usize| Line {
            label: format!("row {}", row + 1),
            sticks: Some(rows[row]),
            value: value(rows[row]),
        };
        let mut lines: Vec<Line> = shown.clone().rev().map(line).collect();
        if rows.len() > shown.len() {
            let others = rows[..shown.start].iter().chain(&rows[shown.end..]);
            let value = others.fold(0, |sum, &row| sum ^ value(row));
            lines.push(Line {
                label: format!("the other {}", rows.len() - shown.len()),
                sticks: None,
                value,
            });
        }
        Self {
            sum: lines.iter().fold(0, |sum, line| sum ^ line.value),
            bits: lines.iter().fold(1, |all, line| all | line.value).ilog2() + 1,
            has_values: lines
                .iter()
                .any(|line| line.sticks.is_some_and(|sticks| line.value != sticks.into())),
            lines,
        }
    }

    /// The columns' weights, largest first.
    pub fn columns(&self) -> impl Iterator<Item = u128> + use<> {
        (0..self.bits).rev().map(|bit| 1 << bit)
    }

    fn cells(&self, cell: impl Fn(u128) -> String) -> String {
        if self.bits > SPACED_BITS {
            return self.columns().map(cell).collect();
        }
        let padded = |column: u128| format!("{:>1$}", cell(column), column.to_string().len());
        self.columns().map(padded).collect::<Vec<_>>().join(" ")
    }

    fn binary(&self, value: u128) -> String {
        self.cells(|column| u8::from(value & column != 0).to_string())
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heads = if self.bits > SPACED_BITS {
            "binary".into()
        } else {
            self.cells(|column| column.to_string())
        };
        let mut grid = vec![[
            String::new(),
            "sticks".into(),
            if self.has_values { "value" } else { "sticks" }.into(),
            heads,
        ]];
        let sum = Line { label: "nim-sum".into(), sticks: None, value: self.sum };
        for line in self.lines.iter().chain([&sum]) {
            let sticks = line.sticks.map(|sticks| sticks.to_string()).unwrap_or_default();
            grid.push([
                line.label.clone(),
                sticks,
                line.value.to_string(),
                self.binary(line.value),
            ]);
        }
        let [labels, sticks, values, digits] =
            [0, 1, 2, 3].map(|i| grid.iter().map(|cells| cells[i].len()).max().unwrap_or(0));
        let lead = |cells: &[String; 4]| {
            let sticks =
                if self.has_values { format!("{:>sticks$}  ", cells[1]) } else { String::new() };
            format!("  {:labels$}  {sticks}{:>values$}   ", cells[0], cells[2])
        };
        for (index, cells) in grid.iter().enumerate() {
            if index + 1 == grid.len() {
                writeln!(f, "{:1$}{2}", "", lead(cells).len(), "-".repeat(digits))?;
                return write!(f, "{}{}", lead(cells), cells[3]);
            }
            writeln!(f, "{}{}", lead(cells), cells[3])?;
        }
        Ok(())
    }
}
