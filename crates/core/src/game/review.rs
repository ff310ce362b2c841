//! Every move of a game, judged by the outcomes before and after it.

use crate::effort::Progress;
use crate::packed;
use crate::position::{Ending, LegalMove, Outcome, Position};
use crate::rule::{Cut, Rule};
use crate::solver::Solver;
use serde::{Serialize, Serializer};
use std::fmt;

/// A mistake lists at most this many moves that would have won.
const MOST_BETTER: usize = 100;

/// What a move did to its player's prospects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// It kept a win.
    Winning,
    /// It threw one away.
    Mistake,
    /// There was none.
    Lost,
    /// The position was too large to judge.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// One move with its verdict.
#[derive(Clone, Debug, Serialize)]
pub struct Judged {
    player: u8,
    #[serde(flatten)]
    played: LegalMove,
    verdict: Verdict,
    better: Better,
}

/// A long game has millions of these moves, so they are packed until they are asked for.
#[derive(Clone, Debug, Default)]
struct Better(Box<[u8]>);

impl Better {
    fn new(moves: impl Iterator<Item = LegalMove>) -> Self {
        let mut bytes = Vec::new();
        for LegalMove { row, cut: Cut { take, parts: [left, right] } } in moves {
            [row as u64, take, left, right]
                .into_iter()
                .for_each(|number| packed::push(&mut bytes, number));
        }
        Self(bytes[..].into())
    }

    fn iter(&self) -> impl Iterator<Item = LegalMove> + '_ {
        let mut numbers = packed::numbers(&self.0);
        std::iter::from_fn(move || {
            let (row, take) = (numbers.next()? as usize, numbers.next()?);
            Some(LegalMove { row, cut: Cut { take, parts: [numbers.next()?, numbers.next()?] } })
        })
    }
}

impl Serialize for Better {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Vec::from_iter(self.iter()).serialize(serializer)
    }
}

impl Judged {
    /// The move.
    pub const fn played(&self) -> LegalMove {
        self.played
    }

    /// The verdict.
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// For a mistake, moves that would have won.
    pub fn better(&self) -> impl Iterator<Item = LegalMove> + '_ {
        self.better.iter()
    }
}

/// The verdicts on a game. It serializes as `review --json` prints it.
#[derive(Clone, Debug, Serialize)]
pub struct Review {
    rule: Rule,
    last_stick: Ending,
    rows: Vec<u64>,
    winner: Option<u8>,
    moves: Vec<Judged>,
}

impl Review {
    /// Judges the moves that led to `end`, last first. Once a position is too large to
    /// solve, those before it are not tried, so a review spends one budget in vain at most.
    pub(crate) fn new(
        end: &Position,
        played: &[LegalMove],
        winner: Option<u8>,
        solver: &mut Solver,
    ) -> Self {
        let mut position = end.clone();
        let mut after = solver.solve(&position).outcome();
        let total = played.len() as u64;
        let mut moves = Vec::with_capacity(played.len());
        for (index, &played) in played.iter().enumerate().rev() {
            position.take_back(played);
            let progress = Progress { done: moves.len() as u64, total: Some(total), unit: "moves" };
            if solver.effort().report(progress).is_err() {
                after = Outcome::Unknown;
            }
            let (before, verdict, better) = match after {
                Outcome::Unknown => (Outcome::Unknown, Verdict::Unknown, Better::default()),
                Outcome::Loss => (Outcome::Win, Verdict::Winning, Better::default()),
                Outcome::Win => {
                    let solution = solver.solve(&position);
                    let verdict = match solution.outcome() {
                        Outcome::Win => Verdict::Mistake,
                        Outcome::Loss => Verdict::Lost,
                        Outcome::Unknown => Verdict::Unknown,
                    };
                    (
                        solution.outcome(),
                        verdict,
                        Better::new(solution.winning_moves().take(MOST_BETTER)),
                    )
                }
            };
            moves.push(Judged { player: (index % 2) as u8 + 1, played, verdict, better });
            after = before;
        }
        moves.reverse();
        Self {
            rule: end.rule().clone(),
            last_stick: end.ending(),
            rows: position.into_rows(),
            winner,
            moves,
        }
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Judged] {
        &self.moves
    }

    /// Leaves it with none.
    pub(crate) fn take_moves(&mut self) -> Vec<Judged> {
        std::mem::take(&mut self.moves)
    }

    /// Whether no move was too large to judge.
    pub fn is_complete(&self) -> bool {
        self.moves.iter().all(|judged| judged.verdict != Verdict::Unknown)
    }

    /// The index of the mistake that decided the game: the last one.
    pub fn deciding_mistake(&self) -> Option<usize> {
        self.moves.iter().rposition(|judged| judged.verdict == Verdict::Mistake)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Opponent;
    use crate::tests::kit::{ENDINGS, Exhaustive, rules};

    fn sorted(mut moves: Vec<LegalMove>) -> Vec<LegalMove> {
        moves.sort_by_key(|legal| (legal.row, legal.cut.parts));
        moves
    }

    #[test]
    fn verdicts_equal_exhaustive_search_on_random_games() {
        let (solver, mut rng) = (&mut Solver::new(), fastrand::Rng::with_seed(4));
        for (rule, ending) in
            rules(20).into_iter().flat_map(|rule| ENDINGS.map(|ending| (rule.clone(), ending)))
        {
            let mut truth = Exhaustive::default();
            for _ in 0..5 {
                let mut position =
                    Position::new([(); 3].map(|()| rng.u64(0..8)), rule.clone(), ending);
                let (mut played, mut expected) = (Vec::new(), Vec::new());
                while let Some(choice) = Opponent::Simple.choose(&position, solver, rng.u64(..)) {
                    let wins = truth.winning_moves(&position);
                    expected.push(match wins.contains(&choice.chosen()) {
                        true => (Verdict::Winning, Vec::new()),
                        false if wins.is_empty() => (Verdict::Lost, Vec::new()),
                        false => (Verdict::Mistake, sorted(wins)),
                    });
                    played.push(position.play(choice.chosen()).unwrap());
                }
                let review = Review::new(&position, &played, None, solver);
                assert_eq!(
                    review
                        .moves
                        .iter()
                        .map(|judged| (judged.verdict, sorted(judged.better().collect())))
                        .collect::<Vec<_>>(),
                    expected
                );
            }
        }
    }
}
