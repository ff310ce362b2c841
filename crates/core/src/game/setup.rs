//! The sides of a game, and the classic starts.

use crate::position::{Ending, Position};
use crate::rule::{Kind, Rule};
use crate::text::{ParseError, any_of, quote, refuse, serde_as_text};
use std::{fmt, str::FromStr};

/// A side. Player 1 is whoever moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Moves first.
    One,
    /// Moves second.
    Two,
}

impl Player {
    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The other side.
    #[must_use]
    pub const fn other(self) -> Self {
        Self::of_move(self as usize + 1)
    }

    pub(crate) const fn of_move(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::One } else { Self::Two }
    }
}

/// Who moves first against the computer. It parses from, and displays as, `you` or
/// `computer`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum First {
    /// The person.
    #[default]
    You,
    /// The computer.
    Computer,
}

serde_as_text!(First);

impl FromStr for First {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "you" => Ok(Self::You),
            "computer" => Ok(Self::Computer),
            _ => refuse!(not_a_side, text = quote(text)),
        }
    }
}

impl fmt::Display for First {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::You { "you" } else { "computer" })
    }
}

/// A well-known start. It parses from, and displays as, its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// Rows 1 3 5 7; the last stick loses.
    #[default]
    Marienbad,
    /// Rows 1 3 5; the last stick wins.
    Classroom,
    /// One row of 21, of which a move takes 1 to 3; the last stick loses. It also parses from `21`.
    TwentyOne,
    /// Rows 3 4 5; the last stick loses.
    Pearls,
    /// One row of 100, of which a move takes up to half. Whoever is left with one cannot move, and
    /// loses.
    Marbles,
}

impl Preset {
    /// Every preset. Later releases may have more.
    pub const ALL: &[Self] =
        &[Self::Marienbad, Self::Classroom, Self::TwentyOne, Self::Pearls, Self::Marbles];

    /// Its rows, rule and ending.
    pub fn position(self) -> Position {
        match self {
            Self::Marienbad => Position::new([1, 3, 5, 7], Rule::NIM, Ending::LastStickLoses),
            Self::Classroom => Position::new([1, 3, 5], Rule::NIM, Ending::LastStickWins),
            Self::TwentyOne => Position::new([21], Rule(Kind::Max(3)), Ending::LastStickLoses),
            Self::Pearls => Position::new([3, 4, 5], Rule::NIM, Ending::LastStickLoses),
            Self::Marbles => Position::new([100], Rule(Kind::Half), Ending::LastStickWins),
        }
    }
}

impl FromStr for Preset {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim().to_ascii_lowercase();
        let named = Self::ALL.iter().copied().find(|preset| preset.to_string() == name);
        let Some(preset) = named.or((name == "21").then_some(Self::TwentyOne)) else {
            let (text, names) = (quote(text), any_of(Self::ALL.iter().map(Self::to_string)));
            return refuse!(not_a_preset, text, names);
        };
        Ok(preset)
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Marienbad => "marienbad",
            Self::Classroom => "classroom",
            Self::TwentyOne => "twenty-one",
            Self::Pearls => "pearls",
            Self::Marbles => "marbles",
        })
    }
}
