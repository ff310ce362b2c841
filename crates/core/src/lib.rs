//! Nim and its one-row relatives: the rules, an exact solver, opponents and a game loop.
//!
//! Every answer is exact, or it is [`Outcome::Unknown`]. Rows are indexed from 0; text meant
//! for people, and JSON, count them from 1. The library never prints, touches a file, reads
//! a clock or draws an unseeded random number.
//!
//! ```
//! use marienbad_core::{Ending, Move, Outcome, Position, Rule, solve};
//!
//! let mut position = Position::new([1, 3, 5, 7], Rule::NIM, Ending::LastStickLoses);
//! assert_eq!(solve(&position).outcome(), Outcome::Loss);
//!
//! position.play(Move::new(3, 6))?;
//! let reply = solve(&position).winning_moves().next().expect("a win");
//! assert_eq!((reply.row(), reply.take()), (2, 2));
//! # Ok::<(), marienbad_core::IllegalMove>(())
//! ```
//!
//! To run a whole game against the computer, see [`Game`]. What these pages do not show serves
//! Marienbad's own front ends, and may change in any release.

#![warn(missing_docs)]

mod coach;
mod effort;
#[cfg(test)]
mod exhaustive;
mod explain;
mod game;
mod moves;
mod position;
mod protocol;
mod quotient;
mod review;
mod rule;
mod sequence;
mod solver;
mod strategy;
mod text;
#[doc(hidden)]
pub mod ui;

pub use effort::{Budget, Effort, Progress, Stopped};
pub use explain::Explanation;
pub use game::{Event, First, Game, Player, Preset, SavedGame, Turn};
pub use moves::{IllegalMove, LegalMove, Move};
pub use position::{Ending, Outcome, Position};
pub use protocol::{Engine, Reply};
pub use quotient::Quotient;
pub use review::{Judged, Review, Verdict};
pub use rule::Rule;
pub use sequence::{Period, Sequence, Stretch};
pub use solver::{Solution, Solver, WinningMoves, solve};
pub use strategy::{Choice, Opponent};
pub use text::ParseError;
