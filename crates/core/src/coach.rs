//! Help for a player.

use crate::{Outcome, Solution};

/// The hint for a position in steps, each giving more away: whether there is a win, in
/// which row, and the move.
pub fn hints(solution: &Solution) -> Vec<String> {
    match (solution.outcome(), solution.winning_moves().next()) {
        (_, Some(win)) => vec![
            "You can win from here.".into(),
            format!("Look at row {}.", win.row() + 1),
            format!("To win, {} ({win}).", win.describe()),
        ],
        (Outcome::Win, None) => vec!["No move is left.".into()],
        (Outcome::Loss, None) => {
            vec!["No move wins against best play. Take little, and wait for a mistake.".into()]
        }
        (Outcome::Unknown, None) => {
            vec!["This position is too large for an exact answer, so there is no hint.".into()]
        }
    }
}
