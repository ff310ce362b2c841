//! Hints, each of which gives a little more away.

use crate::selection::Selection;
use marienbad_core::{Position, Solver};
use marienbad_embed::Hint as Step;

/// One step of a hint.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hint {
    pub text: String,
    /// The index of the row, once that is given away.
    pub row: Option<usize>,
    /// The move, once that is.
    pub choice: Option<Selection>,
    /// Whether it says that no move wins.
    pub is_lost: bool,
}

/// The hint after `given` earlier ones. The first says that there is a win, or gives a lesson's
/// tip; the next names the row, if there are several; the last is the move.
pub(crate) fn hint(
    position: &Position,
    given: usize,
    tip: Option<&str>,
    solver: &mut Solver,
) -> Hint {
    let step = Step::after(given, position, solver);
    let said = Hint { text: step.in_english(position.rule()), ..Hint::default() };
    match step {
        Step::CanWin => Hint { text: tip.map_or(said.text, String::from), ..said },
        Step::Row(row) => Hint { row: Some(row), ..said },
        Step::Move(win) => Hint { row: Some(win.row()), choice: Some(Selection::of(win)), ..said },
        Step::Lost => Hint { is_lost: true, ..said },
        Step::Unknown => said,
    }
}
