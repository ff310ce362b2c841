//! The answer for one position.

use super::nim;
use crate::rule::Cut;
use crate::{Ending, LegalMove, Outcome, Position};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::cell::RefCell;

/// The answer for one position.
#[derive(Debug)]
pub struct Solution<'a> {
    pub(crate) position: &'a Position,
    nim_sum: u64,
    long_rows: usize,
}

impl<'a> Solution<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        let rows = position.rows();
        let nim_sum = rows.iter().fold(0, |sum, row| sum ^ row);
        Self { position, nim_sum, long_rows: rows.iter().filter(|&&row| row > 1).count() }
    }

    /// What best play brings the player to move.
    pub fn outcome(&self) -> Outcome {
        let counting = self.position.ending() == Ending::LastStickLoses && self.long_rows == 0;
        if self.nim_sum == u64::from(counting) { Outcome::Loss } else { Outcome::Win }
    }

    /// The XOR of the rows' values, where it is known.
    pub fn nim_sum(&self) -> Option<u128> {
        Some(self.nim_sum.into())
    }

    /// Both players' moves to the last stick, the winner hurrying and the loser delaying,
    /// where it is known.
    pub fn moves_to_end(&self) -> Option<u128> {
        nim::moves_to_end(self)
    }

    /// The moves that keep a win, lazily, ordered by row.
    pub fn winning_moves(&self) -> WinningMoves<'_> {
        WinningMoves { solution: self, row: 0 }
    }

    /// The answer as `solve --json` prints it, with at most `max_moves` winning moves.
    pub fn report(&self, max_moves: u64) -> impl Serialize + '_ {
        Report { solution: self, max_moves }
    }
}

/// The winning moves of a [`Solution`].
#[derive(Debug)]
pub struct WinningMoves<'a> {
    solution: &'a Solution<'a>,
    row: usize,
}

impl WinningMoves<'_> {
    /// Whether there may be winning moves besides those that have been returned.
    pub fn may_be_more(mut self) -> bool {
        self.next().is_some()
    }
}

impl Iterator for WinningMoves<'_> {
    type Item = LegalMove;

    fn next(&mut self) -> Option<LegalMove> {
        let Solution { position, nim_sum, long_rows } = self.solution;
        loop {
            let (row, &sticks) = (self.row, position.rows().get(self.row)?);
            self.row += 1;
            let counting = position.ending() == Ending::LastStickLoses
                && *long_rows == usize::from(sticks > 1);
            let target = sticks ^ nim_sum ^ u64::from(counting);
            if target < sticks {
                return Some(LegalMove { row, cut: Cut::leaving(sticks, target, 0) });
            }
        }
    }
}

struct Report<'a> {
    solution: &'a Solution<'a>,
    max_moves: u64,
}

/// Serializes moves as they are found, so that a long list is never held.
struct Listed<'a>(RefCell<WinningMoves<'a>>, u64);

impl Serialize for Listed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut moves = self.0.borrow_mut();
        serializer.collect_seq((0..self.1).map_while(|_| moves.next()))
    }
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let solution = self.solution;
        let moves = Listed(RefCell::new(solution.winning_moves()), self.max_moves);
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("rule", solution.position.rule())?;
        map.serialize_entry("last_stick", &solution.position.ending())?;
        map.serialize_entry("rows", solution.position.rows())?;
        map.serialize_entry("outcome", &solution.outcome())?;
        map.serialize_entry("nim_sum", &solution.nim_sum())?;
        map.serialize_entry("moves_to_end", &solution.moves_to_end())?;
        map.serialize_entry("winning_moves", &moves)?;
        map.serialize_entry("more_moves", &moves.0.into_inner().may_be_more())?;
        map.end()
    }
}
