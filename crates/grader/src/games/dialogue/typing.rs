//! The ways in which a move is typed.

use std::fmt;

/// What stands between the two halves of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parting {
    /// There is one row, and only the count is typed.
    CountAlone,
    Question,
    By(&'static str),
    /// Two lines, with nothing printed between them. A program that can be typed to like this can
    /// often read them from one line too, which is quicker.
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Number(i64),
    Letter(char),
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

impl Field {
    fn plus(self, rows: i64) -> Option<Self> {
        match self {
            Self::Number(first) => Some(Self::Number(first + rows)),
            Self::Letter(first) => {
                let rows = u8::try_from(rows).ok().filter(|&rows| rows < 26)?;
                Some(Self::Letter((first as u8 + rows).into()))
            }
        }
    }

    fn minus(self, first: Self) -> Option<i64> {
        match (self, first) {
            (Self::Number(label), Self::Number(first)) => Some(label - first),
            (Self::Letter(label), Self::Letter(first))
                if label.is_lowercase() == first.is_lowercase() =>
            {
                Some(label as i64 - first as i64)
            }
            _ => None,
        }
    }
}

/// The keys that were typed for a move. Several typings may each give them a meaning, so that one
/// experiment tests them all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Said {
    pub parting: Parting,
    pub fields: [Field; 2],
}

impl Said {
    pub fn lines(&self) -> Vec<String> {
        let [first, second] = self.fields;
        match self.parting {
            Parting::CountAlone => vec![second.to_string()],
            Parting::By(parting) => vec![format!("{first}{parting}{second}")],
            Parting::Question | Parting::Line => vec![first.to_string(), second.to_string()],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Typing {
    pub parting: Parting,
    /// The label of the first row.
    pub first: Field,
    pub is_count_first: bool,
    /// Whether the row that is drawn last is the first.
    pub is_upwards: bool,
    /// Whether the count is of the sticks that stay.
    pub leaves: bool,
}

impl Typing {
    /// The likeliest first.
    pub fn all() -> Vec<Self> {
        use {Field::*, Parting::*};
        let usual = Self {
            parting: CountAlone,
            first: Number(1),
            is_count_first: false,
            is_upwards: false,
            leaves: false,
        };
        let mut all = vec![usual, Self { leaves: true, ..usual }];
        for first in [Number(1), Number(0), Letter('A'), Letter('a')] {
            let joined = matches!(first, Letter(_)).then_some(By(""));
            for parting in [Question, By(" "), By(", "), By(","), Line].into_iter().chain(joined) {
                all.extend((0..8).map(|odd| Self {
                    parting,
                    first,
                    is_count_first: odd & 1 != 0,
                    is_upwards: odd & 2 != 0,
                    leaves: odd & 4 != 0,
                }));
            }
        }
        all.sort_by_key(|typing| {
            (typing.leaves, typing.is_upwards, typing.has_letters(), typing.is_count_first)
        });
        all
    }

    pub const fn has_letters(&self) -> bool {
        matches!(self.first, Field::Letter(_))
    }

    pub const fn lines(&self) -> usize {
        if matches!(self.parting, Parting::Question | Parting::Line) { 2 } else { 1 }
    }

    /// The move need not be legal. `None` if it cannot be typed.
    pub fn say(&self, rows: &[u64], row: i64, take: i64) -> Option<Said> {
        let label = self.first.plus(self.turned(rows, row))?;
        let count = Field::Number(self.counted(rows, row, take));
        let fields = if self.is_count_first { [count, label] } else { [label, count] };
        let can_be_typed = self.parting != Parting::CountAlone || (row == 0 && rows.len() == 1);
        can_be_typed.then_some(Said { parting: self.parting, fields })
    }

    /// The row, from 0, and the sticks taken. `None` if it was not typed in this way.
    pub fn meaning(&self, said: &Said, rows: &[u64]) -> Option<(i64, i64)> {
        let [label, count] = said.fields;
        let (label, count) = if self.is_count_first { (count, label) } else { (label, count) };
        let Field::Number(count) = count else { return None };
        let row = self.turned(rows, label.minus(self.first)?);
        let is_ours = self.parting != Parting::CountAlone || rows.len() == 1;
        (is_ours && said.parting == self.parting).then(|| (row, self.counted(rows, row, count)))
    }

    /// A row's place among the labels, or a label's among the rows.
    fn turned(&self, rows: &[u64], row: i64) -> i64 {
        let last = rows.len() as i64 - 1;
        if self.is_upwards && (0..=last).contains(&row) { last - row } else { row }
    }

    /// What is typed for a take, or taken for what is typed.
    fn counted(&self, rows: &[u64], row: i64, count: i64) -> i64 {
        match usize::try_from(row).ok().and_then(|row| rows.get(row)) {
            Some(&sticks) if self.leaves => sticks as i64 - count,
            _ => count,
        }
    }
}

impl fmt::Display for Typing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = if self.leaves { "the number of sticks to leave" } else { "the count" };
        let halves = if self.is_count_first { [count, "the row"] } else { ["the row", count] };
        let [one, other] = halves;
        match self.parting {
            Parting::CountAlone => return write!(f, "It asks for {count}."),
            Parting::Question => write!(f, "It asks for {one}, and then for {other}.")?,
            Parting::Line => write!(f, "It reads {one}, and {other} on the next line.")?,
            Parting::By("") => write!(f, "It reads {one} and {other}, with nothing between.")?,
            Parting::By(" ") => write!(f, "It reads {one}, a space and {other}.")?,
            Parting::By(_) => write!(f, "It reads {one}, a comma and {other}.")?,
        }
        let direction = if self.is_upwards { ", the last drawn first" } else { "" };
        write!(f, " Its rows count from {}{direction}.", self.first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_typing_means_what_it_says() {
        for typing in Typing::all() {
            let rows: &[u64] =
                if typing.parting == Parting::CountAlone { &[5] } else { &[1, 3, 5] };
            for (row, take) in [(0, 1), (0, 0), (2, 6), (3, 1), (-1, 1)] {
                match typing.say(rows, row, take) {
                    Some(said) => assert_eq!(typing.meaning(&said, rows), Some((row, take))),
                    None => assert!(row < 0 || (row > 0 && rows.len() == 1), "{typing:?}"),
                }
            }
        }
    }
}
