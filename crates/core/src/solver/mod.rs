//! Exact answers: the outcome of a position and its winning moves.

pub(crate) mod nim;
pub(crate) mod search;
mod solution;

use crate::Position;
pub use solution::{Solution, WinningMoves};

/// Solves one position. To solve many, keep a [`Solver`].
pub fn solve(position: &Position) -> Solution<'_> {
    Solver::new().solve(position)
}

/// Solves positions, and keeps what it can use again.
#[derive(Debug, Default)]
pub struct Solver {}

impl Solver {
    /// A solver with the default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Solves a position.
    pub fn solve<'a>(&mut self, position: &'a Position) -> Solution<'a> {
        Solution::new(position)
    }
}
