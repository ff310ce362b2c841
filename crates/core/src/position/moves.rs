//! A move as it is asked for, and a move that has been checked.

use super::illegal::{self, IllegalMove};
use crate::rule::{Cut, Rule};
use crate::text::{Joint, ParseError, Phrase, parse_number, phrase, refuse};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::{fmt, str::FromStr};

/// A move that someone wants to play. [`Position::check`](crate::Position::check) says
/// whether they may.
///
/// It parses from, and displays as, what people type: `ROW COUNT [AT]`, in which rows and sticks
/// count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    row: usize,
    take: u64,
    at: Option<u64>,
}

impl Move {
    /// Takes `take` sticks from the right end of the row with this index.
    pub const fn new(row: usize, take: u64) -> Self {
        Self { row, take, at: None }
    }

    /// Starts taking at the stick with this index, so that `at` sticks stay on the left.
    #[must_use]
    pub const fn at(self, at: u64) -> Self {
        Self { at: Some(at), ..self }
    }

    /// The index of the first stick taken, unless the move takes from the row's right end
    /// without saying where that is.
    pub const fn start(&self) -> Option<u64> {
        self.at
    }

    /// The move with its row and its first stick counted from 1, as people count them.
    pub fn counted_from_one(row: u64, take: u64, at: Option<u64>) -> Result<Self, ParseError> {
        match (row, at) {
            (0, _) => refuse!(no_row_zero),
            (_, Some(0)) => refuse!(no_stick_zero),
            _ => {
                let row = usize::try_from(row - 1).unwrap_or(usize::MAX);
                Ok(Self { row, take, at: at.map(|at| at - 1) })
            }
        }
    }

    pub(crate) fn check(self, rows: &[u64], rule: &Rule) -> Result<LegalMove, IllegalMove> {
        let Self { row, take, at } = self;
        let &sticks = rows.get(row).ok_or(IllegalMove::NoSuchRow { row, rows: rows.len() })?;
        if sticks == 0 {
            return Err(IllegalMove::EmptyRow { row });
        }
        let Some(rest) = sticks.checked_sub(take) else {
            return Err(IllegalMove::TooMany {
                row,
                sticks,
                advice: illegal::advice(rule, sticks),
            });
        };
        let left = at.unwrap_or(rest);
        let Some(right) = rest.checked_sub(left) else {
            return Err(IllegalMove::PastTheEnd { row, sticks, last_start: rest });
        };
        let cut = Cut::leaving(sticks, left, right);
        if rule.allows(cut) {
            return Ok(LegalMove { row, cut });
        }
        Err(IllegalMove::AgainstTheRule { row, why: illegal::why_not(rule, row, sticks, take) })
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let form = || phrase!(move_form);
        let mut fields = text
            .split(|c: char| c.is_whitespace() || c == ',' || c == ';')
            .filter(|f| !f.is_empty());
        let mut next = || {
            let number = fields.next().map(parse_number).transpose();
            number.map_err(|cause| ParseError(cause.0.then(form())))
        };
        match (next()?, next()?, next()?, next()?) {
            (Some(row), Some(take), at, None) => Self::counted_from_one(row, take, at),
            (_, None, ..) | (None, ..) => Err(ParseError(form())),
            _ => Err(ParseError(phrase!(too_many_numbers).then(form()))),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row as u128 + 1, self.take)?;
        self.at.map_or(Ok(()), |at| write!(f, " {}", u128::from(at) + 1))
    }
}

/// A move that is legal in the position it came from, with what it leaves.
///
/// It displays as people type it, and serializes as `row`, `take`, `leaves` and, for a
/// split, `at`; both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LegalMove {
    pub(crate) row: usize,
    pub(crate) cut: Cut,
}

impl LegalMove {
    /// The index of the row.
    pub const fn row(&self) -> usize {
        self.row
    }

    /// How many sticks it takes: 0 for a pure split.
    pub const fn take(&self) -> u64 {
        self.cut.take
    }

    /// For a move that splits the row, how many sticks stay on the left.
    pub const fn at(&self) -> Option<u64> {
        match self.cut.parts {
            [_, 0] => None,
            [left, _] => Some(left),
        }
    }

    /// What stands of the row: no part, one, or two.
    pub fn leaves(&self) -> &[u64] {
        let standing = self.cut.parts.iter().filter(|&&part| part > 0).count();
        &self.cut.parts[..standing]
    }

    /// The move in words, such as `take 2 from row 3, leaving 1`. One that splits the row says
    /// which sticks it takes.
    pub fn describe(&self) -> Phrase {
        self.describe_in(phrase!(row, number = self.row + 1), true)
    }

    /// Its row in words. Where the rule lets sticks be taken from anywhere, that says which end.
    pub fn describe_row(&self, rule: &Rule, from_the_left: bool) -> Phrase {
        let number = self.row + 1;
        match (self.take(), self.leaves()) {
            (0, &[left, right]) => phrase!(row_sized, number, size = left + right),
            (_, [_]) if rule.splits() && from_the_left => phrase!(row_left_end, number),
            (_, [_]) if rule.splits() => phrase!(row_right_end, number),
            _ => phrase!(row, number),
        }
    }

    /// The move with its row called this, and with what it leaves or without.
    pub fn describe_in(&self, row: Phrase, tells_what_is_left: bool) -> Phrase {
        let leaves = match self.leaves() {
            [] => phrase!(leaves_none),
            parts => Phrase::list(Joint::And, parts.iter().copied()),
        };
        let (first, last) = (self.cut.parts[0] as u128 + 1, self.cut.parts[0] + self.take());
        let taken = match (self.take(), self.at()) {
            (0, _) => return phrase!(split, row, leaves),
            (take, None) => take.into(),
            (1, _) => phrase!(one_stick, first),
            (2, _) => phrase!(two_sticks, first, last),
            _ => phrase!(run_of_sticks, first, last),
        };
        if tells_what_is_left {
            phrase!(take_leaving, taken, row, leaves)
        } else {
            phrase!(take, taken, row)
        }
    }
}

impl From<LegalMove> for Move {
    fn from(legal: LegalMove) -> Self {
        Self { row: legal.row, take: legal.take(), at: legal.at() }
    }
}

impl fmt::Display for LegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Move::from(*self).fmt(f)
    }
}

impl Serialize for LegalMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("row", &(self.row + 1))?;
        map.serialize_entry("take", &self.take())?;
        if let Some(at) = self.at() {
            map.serialize_entry("at", &(at + 1))?;
        }
        map.serialize_entry("leaves", self.leaves())?;
        map.end()
    }
}
