//! The board as lines of text.

use crate::io::words::words;
use std::io::{self, Write};

/// A longer row would not fit 80 columns, and shows its count.
const LONGEST_DRAWN: u64 = 36;

/// Draws the rows with row 1 at the bottom, between two empty lines.
pub fn draw(out: &mut impl Write, rows: &[u64]) -> io::Result<()> {
    let width = rows.len().to_string().len() + 2;
    writeln!(out)?;
    for (index, &sticks) in rows.iter().enumerate().rev() {
        let label = format!("({})", index + 1);
        match sticks {
            0 => writeln!(out, "{label}")?,
            1..=LONGEST_DRAWN => writeln!(out, "{label:width$} {}", " |".repeat(sticks as usize))?,
            _ => writeln!(out, "{label:width$}  {}", words!(sticks, count = sticks))?,
        }
    }
    writeln!(out)
}
