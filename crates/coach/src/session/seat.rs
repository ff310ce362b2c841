//! One person's place in a game with a friend on another device.

use marienbad_core::{Game, Player};
use serde::{Deserialize, Serialize};

/// Who moves first, or second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub const fn player(self) -> Player {
        match self {
            Self::First => Player::One,
            Self::Second => Player::Two,
        }
    }

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn of(player: Player) -> Self {
        if player == Player::One { Self::First } else { Self::Second }
    }

    pub fn to_move(game: &Game) -> Self {
        Self::BOTH[game.turns().len() % 2]
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct LinkSeat {
    /// Whoever opens a link, and has no side yet, is the one to move.
    pub side: Option<Side>,
    /// The moves of this game that are known here, where the link lacks some of them.
    pub known: Option<String>,
}

/// What the room knows besides the moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct LiveSeat {
    /// A watcher has none.
    pub side: Option<Side>,
    pub code: String,
    /// For each side whose seat is taken. It may be empty.
    pub names: [Option<String>; 2],
    pub is_here: [bool; 2],
    pub early_end: Option<EarlyEnd>,
    pub proposed: Option<OpenProposal>,
    /// Who asks for the seat of each side, while its player is away.
    pub claims: [Option<Claimant>; 2],
    /// What each side's player has won before this game.
    pub wins: [u32; 2],
    /// Whether later games have followed this one.
    pub is_earlier: bool,
    /// In a lesson.
    pub round: Option<RoundSeat>,
}

/// How a game has ended before its last move. The room stores these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EarlyEnd {
    Resigned(Side),
    /// The teacher has taken this side's pupil off the roll.
    Removed(Side),
    /// The teacher has ended the round, and no one wins.
    Stopped,
}

impl EarlyEnd {
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Resigned(loser) | Self::Removed(loser) => Some(loser.other()),
            Self::Stopped => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Claimant {
    Reader,
    Another,
}

/// What is special about a game of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RoundSeat {
    pub number: usize,
    pub computer: Option<Side>,
    /// While others play the same start, a game that is over has no review and no reasons.
    pub is_class_playing: bool,
}

/// It stands until it is granted, or the board changes. The room stores these fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct OpenProposal {
    pub by: Side,
    #[serde(rename = "want")]
    pub proposal: Proposal,
    pub is_declined: bool,
}

/// What a player does in a live game. A browser stores one until the room has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LiveAction {
    Play(String),
    Resign,
    Ask(Proposal),
    Agree,
    Decline,
    /// A watcher asks for the seat of a player who is away.
    Claim(Side),
    /// The other player allows that, or not.
    HandOver(bool),
}

/// What needs both players of a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    TakeBack,
    Rematch,
}
