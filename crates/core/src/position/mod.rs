//! The rows, with the rule and the ending that they are played under.

mod illegal;
mod mention;
mod moves;

use crate::rule::{Rule, RuleError};
use crate::text::{ParseError, Phrase, phrase, quote, refuse, serde_as_text};
pub use illegal::IllegalMove;
pub(crate) use illegal::MOST_REPLAYED;
pub use mention::Mention;
pub use moves::{LegalMove, Move};
use serde::Serialize;
use std::{fmt, str::FromStr};

/// Whether the player who makes the last move wins or loses. It parses from, and displays
/// as, `wins` or `loses`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Normal play.
    #[default]
    LastStickWins,
    /// Misère play.
    LastStickLoses,
}

impl Ending {
    /// The outcome for a player who has no move.
    pub(crate) const fn without_a_move(self) -> Outcome {
        match self {
            Self::LastStickWins => Outcome::Loss,
            Self::LastStickLoses => Outcome::Win,
        }
    }
}

serde_as_text!(Ending);

impl FromStr for Ending {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "wins" => Ok(Self::LastStickWins),
            "loses" => Ok(Self::LastStickLoses),
            _ => refuse!(not_an_ending, text = quote(text)),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::LastStickWins => "wins",
            Self::LastStickLoses => "loses",
        })
    }
}

/// What best play brings the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// They can force a win.
    Win,
    /// The other player can.
    Loss,
    /// No exact answer was found within the budget.
    Unknown,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The rows, in order, with their rule and ending. An emptied row keeps its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rows: Vec<u64>,
    rule: Rule,
    ending: Ending,
}

impl Position {
    /// The most rows that text or another language may hand in.
    pub const MAX_ROWS: usize = crate::text::MAX_ROWS;

    /// A position with these numbers of sticks in its rows.
    pub fn new(rows: impl Into<Vec<u64>>, rule: Rule, ending: Ending) -> Self {
        Self { rows: rows.into(), rule, ending }
    }

    /// The number of sticks in each row.
    #[inline]
    pub fn rows(&self) -> &[u64] {
        &self.rows
    }

    /// Gives up the rows, so that their memory can serve the next position.
    #[inline]
    pub fn into_rows(self) -> Vec<u64> {
        self.rows
    }

    /// What a move may do to a row.
    pub const fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Whether the last stick wins or loses.
    pub const fn ending(&self) -> Ending {
        self.ending
    }

    /// The number of sticks in all rows.
    pub fn sticks(&self) -> u128 {
        self.rows.iter().map(|&row| u128::from(row)).sum()
    }

    /// Checks that a typed rule can be played here: that it neither divides by zero nor overflows
    /// in any row up to the longest, and that the rows are short enough to list their moves.
    /// Under any other rule this always succeeds.
    ///
    /// Call it before you list or play moves under a rule that someone typed. Without it, a take
    /// at which the rule fails is refused when it is played, but is left out of lists, and a very
    /// long row may take for ever to list. Solving needs no such check.
    ///
    /// ```
    /// use marienbad_core::{Ending, Position};
    ///
    /// let position = Position::new([5], "take:n % (k-3) == 0".parse()?, Ending::LastStickWins);
    /// assert!(position.validate().unwrap_err().to_string().contains("n = 3, k = 3"));
    /// # Ok::<(), marienbad_core::ParseError>(())
    /// ```
    pub fn validate(&self) -> Result<(), RuleError> {
        self.rule.as_typed().map_or(Ok(()), |typed| typed.validate(self.longest()))
    }

    pub(crate) fn longest(&self) -> u64 {
        self.rows.iter().copied().max().unwrap_or(0)
    }

    /// The legal moves, lazily, ordered by row. Of two mirror images, only the one with the
    /// smaller left part is listed.
    pub fn legal_moves(&self) -> impl Iterator<Item = LegalMove> + '_ {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, &sticks)| {
            self.rule.cuts(sticks).map(move |cut| LegalMove { row, cut })
        })
    }

    /// Checks a move without playing it.
    pub fn check(&self, wanted: impl Into<Move>) -> Result<LegalMove, IllegalMove> {
        wanted.into().check(&self.rows, &self.rule)
    }

    /// Plays a move. An illegal one changes nothing.
    ///
    /// The right part of a split becomes the next row, and the higher rows move up.
    pub fn play(&mut self, wanted: impl Into<Move>) -> Result<LegalMove, IllegalMove> {
        let legal = self.check(wanted)?;
        self.apply(legal);
        Ok(legal)
    }

    /// Whether a game ends here: no move is left, or the last stick loses and the player to
    /// move must take it.
    pub fn is_over(&self) -> bool {
        self.final_outcome().is_some()
    }

    /// The rule and the ending, in two sentences for a player.
    pub fn describe(&self) -> Phrase {
        self.rule.describe().then(self.describe_ending())
    }

    /// The ending in one sentence. Where the rule can leave sticks that no one may take, it
    /// says what becomes of whoever cannot move.
    pub fn describe_ending(&self) -> Phrase {
        match (self.rule.strands_sticks(), self.ending) {
            (false, Ending::LastStickWins) => phrase!(last_stick_wins),
            (false, Ending::LastStickLoses) => phrase!(last_stick_loses),
            (true, Ending::LastStickWins) => phrase!(cannot_move_loses),
            (true, Ending::LastStickLoses) => phrase!(cannot_move_wins),
        }
    }

    pub(crate) fn has_move(&self) -> bool {
        self.rows.iter().any(|&row| self.rule.has_move(row))
    }

    /// If a game ends here, how it ends for the player to move.
    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        if !self.has_move() {
            Some(self.ending.without_a_move())
        } else {
            (self.ending == Ending::LastStickLoses && self.sticks() == 1).then_some(Outcome::Loss)
        }
    }

    pub(crate) fn apply(&mut self, legal: LegalMove) {
        let [left, right] = legal.cut.parts;
        self.rows[legal.row] = left;
        if right > 0 {
            self.rows.insert(legal.row + 1, right);
        }
    }

    pub(crate) fn take_back(&mut self, legal: LegalMove) {
        let [left, right] = legal.cut.parts;
        self.rows[legal.row] = left + right + legal.take();
        if right > 0 {
            self.rows.remove(legal.row + 1);
        }
    }

    pub(crate) fn after(&self, legal: LegalMove) -> Self {
        let mut next = self.clone();
        next.apply(legal);
        next
    }
}
