//! Reading tables as people save them, for `solve --batch` and `census`.
//!
//! A file is read in one way, or refused: where several readings fit, each is shown
//! with the flags that choose it. `docs/solving.md` has the rule.

mod bare;
pub mod cells;
mod columns;
mod digits;
pub mod head;
pub mod header;
pub mod positions;
mod shape;
pub mod source;
mod table;

use crate::io::exit::{Failure, Result};
use std::fmt::Display;

/// One way to read a file: what it means, and the flags or the edit that choose it.
#[derive(Clone)]
struct Reading(String);

fn reading(meaning: impl Display, choice: impl Display) -> Reading {
    Reading(format!("\n{meaning}:\n    {choice}"))
}

/// Refuses a file that has several readings.
fn one_of(readings: &[Reading]) -> Result<()> {
    let cause = "The input can be read in more than one way. Choose the one that you mean.";
    let shown = String::from_iter(readings.iter().map(|reading| &*reading.0));
    if readings.len() > 1 { Err(Failure::bad_input(format!("{cause}{shown}"))) } else { Ok(()) }
}

/// What a line holds, or why it is bad.
pub type OrBad<T> = std::result::Result<T, String>;
