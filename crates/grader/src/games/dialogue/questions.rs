//! What experiments have shown of a program's questions.

use super::printed::Shape;
use std::collections::HashSet;

/// A question, and how it came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cue {
    pub shape: Shape,
    /// The line of an illegal move after which it was asked. `Try again: ` may ask for either.
    pub after: Option<usize>,
}

/// A cue, and the line of a move that was typed at it: 0, or 1 for a second half.
pub type Answered = (Cue, usize);

#[derive(Clone, Default)]
pub struct Questions {
    /// A move that was typed so was followed.
    pub confirmed: HashSet<Answered>,
    pub refuted: HashSet<Answered>,
    /// The lines that have stood between a board and a move from that board, in the middle of a
    /// game. Any other line might tell of a move that we have not read.
    pub harmless: HashSet<Shape>,
    /// The lines that have stood after the end of a game.
    pub closing: HashSet<Shape>,
    /// The questions that have asked for a move in the middle of a game, not only at its start.
    pub routine: HashSet<Shape>,
    /// The shapes of the confirmed questions.
    asking: HashSet<Shape>,
}

impl Questions {
    pub fn confirm(&mut self, answered: Answered) {
        self.confirmed.insert(answered);
        self.asking.insert(answered.0.shape);
    }

    pub fn asks_for_a_move(&self, shape: Shape) -> bool {
        self.asking.contains(&shape)
    }

    /// Which of these lines of a move it is known to ask for.
    pub fn known_line(&self, cue: Cue, lines: &[usize]) -> Option<usize> {
        let confirmed = |cue: Cue| {
            Vec::from_iter(
                lines.iter().copied().filter(|&line| self.confirmed.contains(&(cue, line))),
            )
        };
        match confirmed(Cue { after: None, ..cue })[..] {
            [line] => Some(line),
            _ => confirmed(cue).first().copied(),
        }
    }

    /// That, or else the first that has not been tried in vain.
    pub fn likely_line(&self, cue: Cue, lines: &[usize]) -> Option<usize> {
        let is_untried = |&line: &usize| !self.refuted.contains(&(cue, line));
        self.known_line(cue, lines).or_else(|| lines.iter().copied().find(is_untried))
    }
}
