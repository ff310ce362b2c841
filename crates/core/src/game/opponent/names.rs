//! The opponents' names.

use super::Opponent;
use crate::text::{ParseError, any_of, phrase, quote, serde_as_text};
use std::{fmt, str::FromStr};

const NAMES: &[(&str, Opponent)] = &[
    ("human", Opponent::Human),
    ("simple", Opponent::Simple),
    ("search", Opponent::Search(None)),
    ("easy", Opponent::Easy),
    ("medium", Opponent::Medium),
    ("hard", Opponent::Hard),
    ("perfect", Opponent::Perfect),
];

serde_as_text!(Opponent);

impl FromStr for Opponent {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim().to_ascii_lowercase();
        if let Some(depth) = name.strip_prefix("search:") {
            let refuse = |_| ParseError(phrase!(not_a_depth, text = quote(depth), most = u32::MAX));
            return depth.trim().parse().map(|depth| Self::Search(Some(depth))).map_err(refuse);
        }
        NAMES.iter().find(|known| known.0 == name).map(|known| known.1).ok_or_else(|| {
            let names = any_of(NAMES.iter().map(|known| known.0));
            ParseError(phrase!(not_an_opponent, text = quote(text), names))
        })
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(Some(depth)) => write!(f, "search:{depth}"),
            _ => f.write_str(NAMES.iter().find(|known| known.1 == *self).ok_or(fmt::Error)?.0),
        }
    }
}
