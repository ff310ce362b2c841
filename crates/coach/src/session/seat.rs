//! One person's place in a game with a friend on another device.

use super::action::Proposal;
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
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct LiveSeat {
    /// A watcher has none.
    pub side: Option<Side>,
    pub code: String,
    /// For each side whose seat is taken. It may be empty.
    pub names: [Option<String>; 2],
    pub is_here: [bool; 2],
    pub resigned: Option<Side>,
    pub proposed: Option<OpenProposal>,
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
