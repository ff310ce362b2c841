//! What sentences are about: a player, a move, a value.

use marienbad_core::text::{Joint, Phrase};
use marienbad_core::{LegalMove, Opponent, Player, Rule};
use marienbad_locales::{Message, say};
use serde::Serialize;

/// What a player is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    You,
    Computer,
    Opponent,
    Friend,
    Numbered(Player),
    /// In a position that is no one's game.
    ToMove,
    NotToMove,
}

impl From<Name> for Phrase {
    fn from(name: Name) -> Self {
        Self::from(match name {
            Name::You => say!(player_you),
            Name::Computer => say!(player_computer),
            Name::Opponent => say!(player_opponent),
            Name::Friend => say!(player_friend),
            Name::Numbered(player) => say!(player_numbered, number = u32::from(player.number())),
            Name::ToMove => say!(player_to_move),
            Name::NotToMove => say!(player_not_to_move),
        })
    }
}

/// The words that a reader has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Terms {
    /// A learner's, who gets no working, and to whom a value is just a row's number.
    Plain,
    All,
}

/// As an argument, it is what a row's value is called.
impl From<Terms> for Phrase {
    fn from(terms: Terms) -> Self {
        if terms == Terms::All { say!(noun_value) } else { say!(noun_number) }.into()
    }
}

pub(crate) fn level(opponent: Opponent) -> Message {
    say!(level, name = opponent.to_string())
}

/// `1, 2 and 3`.
pub(crate) fn all_of(items: impl IntoIterator<Item = impl Into<Phrase>>) -> Message {
    Message::list(Joint::And, items)
}

/// A move that is recommended, with what it leaves.
pub(crate) fn move_in_words(rule: &Rule, played: LegalMove) -> Phrase {
    played.describe_in(played.describe_row(rule, false), true)
}
