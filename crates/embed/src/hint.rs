//! Hints, each of which gives a little more away.

use marienbad_core::working::{live_rows, simplest};
use marienbad_core::{LegalMove, Outcome, Position, Rule, RuleError, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    CanWin,
    /// The index of a row that has a winning move.
    Row(usize),
    Move(LegalMove),
    Lost,
    /// The position is too large for an exact answer.
    Unknown,
}

impl Hint {
    /// The hint after `given` earlier ones. The row is a step of its own only if several have a move.
    pub fn after(given: usize, position: &Position, solver: &mut Solver) -> Self {
        let solution = solver.solve(position);
        match (simplest(&solution).1, given) {
            (Some(_), 0) => Self::CanWin,
            (Some(win), 1) if live_rows(position).nth(1).is_some() => Self::Row(win.row()),
            (Some(win), _) => Self::Move(win),
            (None, _) if solution.outcome() == Outcome::Loss => Self::Lost,
            (None, _) => Self::Unknown,
        }
    }

    pub fn in_english(self, rule: &Rule) -> String {
        match self {
            Self::CanWin => "You can win from here.".into(),
            Self::Row(row) => format!("Look at row {}.", row + 1),
            Self::Move(win) => match (win.row() + 1, win.take(), win.leaves()) {
                (row, 0, [left, right]) => {
                    format!(
                        "To win, split the {} in row {row} into {left} and {right}.",
                        left + right
                    )
                }
                (row, take, [left]) if rule.splits() => {
                    format!("To win, take {take} from the right end of row {row}, leaving {left}.")
                }
                _ => format!("To win, {}.", win.describe()),
            },
            Self::Lost => "No move wins against best play.".into(),
            Self::Unknown => {
                "This position is too large for an exact answer, so there is no hint.".into()
            }
        }
    }
}

/// A hint as a binding returns it: the sentence, and the move once that is given away.
pub fn hint(
    position: &Position,
    given: usize,
    solver: &mut Solver,
) -> Result<(String, Option<LegalMove>), RuleError> {
    position.validate()?;
    let hint = Hint::after(given, position, solver);
    let win = if let Hint::Move(win) = hint { Some(win) } else { None };
    Ok((hint.in_english(position.rule()), win))
}
