//! Games one after another between the same two: their names, their score, and who starts.

use crate::words::Nickname;
use marienbad_core::{Game, Opponent, Player};

/// The two are numbered from 0. Against the computer, the person is the first of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Series {
    /// Of two people. One may be empty.
    pub names: [Nickname; 2],
    /// In the games before this one.
    pub wins: [u32; 2],
    /// Whether the second of two people moves first.
    pub is_swapped: bool,
}

impl Series {
    /// Which of the two plays this side of a game.
    pub fn place(&self, game: &Game, player: Player) -> usize {
        match game.opponent() {
            Opponent::Human => usize::from((player == Player::Two) != self.is_swapped),
            _ => game.is_computer(player).into(),
        }
    }

    /// With this game, once it has a winner.
    pub fn score(&self, game: &Game, winner: Option<Player>) -> [u32; 2] {
        let winner = winner.map(|winner| self.place(game, winner));
        [0, 1].map(|place| self.wins[place].saturating_add((winner == Some(place)).into()))
    }

    /// The same two, at nil all.
    pub fn anew(self) -> Self {
        Self { names: self.names, ..Self::default() }
    }
}
