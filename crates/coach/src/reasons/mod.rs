//! Why a position is won or lost: the simplest true reason, with the full working behind it.

mod case;
mod line;
mod one_row;
mod shapes;
mod values;

use crate::marks::{Marks, Style};
use crate::words::{Name, capital};
use case::Case;
use marienbad_core::working::Block;
use marienbad_core::{Explanation, Outcome, Position, Solution, Solver};
pub(crate) use marienbad_embed::{Idea, live_rows, simplest};

/// The words that a reader has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terms {
    /// A learner's, who gets no working, and to whom a value is just a row's number.
    Plain,
    All,
}

#[derive(Clone, Debug)]
pub struct Why {
    /// Who is winning.
    pub verdict: String,
    /// Its paragraphs.
    pub reason: Vec<String>,
    /// The reason, on the sticks.
    pub marks: Option<Marks>,
    /// One step further in, unless the reason is all that there is to say.
    pub working: Option<Explanation>,
    /// Whether the working says all that the reason does.
    pub is_in_the_working: bool,
}

impl Why {
    /// `sides` are the player to move and the other.
    pub fn new(
        position: &Position,
        solution: &Solution,
        [mover, other]: [Name; 2],
        terms: Terms,
        solver: &mut Solver,
    ) -> Self {
        let (idea, win) = simplest(position, solution);
        let (winner, loser) =
            if solution.outcome() == Outcome::Win { (mover, other) } else { (other, mover) };
        let noun = if terms == Terms::All { "value" } else { "number" };
        let case = &Case { position, win, winner, loser, noun };
        let index = win.and_then(|win| solution.winning_moves().position(|other| other == win));
        let working = solution.explain_nth(index.unwrap_or(0));
        let has_quotient = working.blocks().iter().any(|block| matches!(block, Block::Grid(_)));
        let reason = match idea {
            Idea::Over => vec![format!("No move is left. {}", position.describe_ending())],
            Idea::Singles => shapes::singles(case),
            Idea::OneRow => one_row::reason(case, solver),
            Idea::LastLongRow => shapes::last_long_row(case),
            Idea::Copying => shapes::copying(case),
            Idea::OneTwoThree => shapes::one_two_three(case),
            Idea::Groups | Idea::Breaking => shapes::groups(case, solution.nim_sum().unwrap_or(0)),
            Idea::Values => values::reason(case, solver),
            Idea::Line => line::reason(case, has_quotient, solver),
            Idea::Unknown => Vec::from_iter(solution.reason().map(String::from)),
        };
        let marks = match idea {
            Idea::Groups | Idea::Breaking => {
                Marks::of_sticks(Style::Groups, position, win.map_or(0, |win| win.row()))
            }
            Idea::Values => Marks::of_values(position, noun, solver),
            Idea::OneRow if !position.rule().splits() => Marks::of_targets(position, solver),
            _ => None,
        };
        // One row needs no adding up, and a search has no working.
        let is_whole = matches!(idea, Idea::Over | Idea::Unknown)
            || (solution.nim_sum().is_none() && !has_quotient)
            || (solution.nim_sum().is_some() && live_rows(position).nth(1).is_none());
        Self {
            verdict: capital(match idea {
                Idea::Unknown => "it is not known who is winning.".into(),
                _ if position.is_over() => winner.does("win") + ".",
                _ => winner.is() + " winning.",
            }),
            reason,
            marks,
            working: (terms == Terms::All && !is_whole).then_some(working),
            is_in_the_working: matches!(idea, Idea::Groups | Idea::Breaking),
        }
    }

    /// The verdict and the reason as text, a paragraph a line. The lines of a picture are indented.
    pub fn text(&self) -> String {
        let mut paragraphs = vec![self.verdict.clone()];
        paragraphs.extend(self.reason.iter().cloned());
        if let Some(picture) = self.marks.as_ref().and_then(Marks::picture) {
            paragraphs.insert(2, picture);
        }
        paragraphs.join("\n\n")
    }
}
