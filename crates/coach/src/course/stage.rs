//! What a stage of the course is made of.

use crate::draw::draw_fitting;
use crate::marks::{Marks, Style};
use crate::words::Terms;
use fastrand::Rng;
use marienbad_core::working::{Idea, simplest};
use marienbad_core::{Ending, First, Game, Opponent, Outcome, Position, Rule, Solver};
use marienbad_locales::{Message, say};

/// A task takes its rows from so many draws, in turn.
const DRAWN: usize = 24;

/// One idea: it is shown, then used, and only then named.
#[derive(Debug)]
pub(crate) struct Stage {
    /// In links and in stored progress, so it never changes.
    pub id: &'static str,
    /// Its title, with its goal, its tip, and the name and the moral of its idea as forms.
    pub words: Message,
    /// Nim, unless the most that a move takes is given.
    pub most: Option<u64>,
    pub ending: Ending,
    pub aid: Option<Style>,
    pub scenes: &'static [Scene],
    /// Each earns a star.
    pub tasks: &'static [Task],
    /// The rows that stand beside the moral.
    pub emblem: &'static [u64],
}

/// A board to look at.
#[derive(Debug)]
pub(crate) struct Scene {
    pub rows: &'static [u64],
    /// The index of a row, and how many of its sticks are lit.
    pub lit: Option<(usize, u64)>,
    pub aid: Option<Style>,
    pub text: Message,
}

#[derive(Debug)]
pub(crate) struct Task {
    pub rows: fn(&mut Rng) -> Vec<u64>,
    /// What the start must be about.
    pub ideas: &'static [Idea],
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Find one winning move.
    Move,
    /// Win a game, in which a wrong move is taken back at once.
    Game(First),
    /// Win a game against the perfect player, which one wrong move loses.
    Final,
}

impl Stage {
    pub fn position(&self, rows: impl Into<Vec<u64>>) -> Position {
        let rule = self.most.and_then(|most| format!("max:{most}").parse().ok());
        Position::new(rows, rule.unwrap_or(Rule::NIM), self.ending)
    }

    /// The first hint, and the advice after a wrong move.
    pub fn tip(&self) -> Message {
        say!(stage_tip, stage = self.words.clone())
    }

    /// The last stage comes after every word has been taught.
    pub fn terms(&self) -> Terms {
        if self.tasks[0].kind == Kind::Final { Terms::All } else { Terms::Plain }
    }

    /// A game that the learner can win. No scene has shown its rows, nor has the try before.
    pub fn game(&self, task: &Task, seed: u64, tries: u32, solver: &mut Solver) -> Game {
        let rng = &mut Rng::with_seed(seed);
        let (opponent, first) = match task.kind {
            // The idea must work against any move, so the computer plays them all.
            Kind::Game(first) => (Opponent::Simple, first),
            Kind::Move | Kind::Final => (Opponent::Perfect, First::You),
        };
        let wanted = if first == First::You { Outcome::Win } else { Outcome::Loss };
        let sorted = |rows: &[u64]| {
            let mut rows = rows.to_vec();
            rows.sort_unstable();
            rows
        };
        let mut seen = Vec::from_iter(self.scenes.iter().map(|scene| sorted(scene.rows)));
        let mut draw =
            || draw_fitting(wanted, task.ideas, solver, || self.position((task.rows)(rng)));
        let mut starts = Vec::new();
        for start in std::iter::repeat_with(&mut draw).take(DRAWN) {
            if !seen.contains(&sorted(start.rows())) {
                seen.push(sorted(start.rows()));
                starts.push(start);
            }
        }
        let start = match starts.len() {
            0 => draw(),
            count => starts.swap_remove(tries as usize % count),
        };
        Game::new(start, opponent).with_first(first).with_seed(seed ^ u64::from(tries))
    }

    /// An aid on a position, if it is of use there.
    pub fn marks(&self, aid: Style, position: &Position, solver: &mut Solver) -> Option<Marks> {
        let (idea, win) = simplest(&solver.solve(position));
        let is_counting =
            matches!(idea, Idea::Singles | Idea::LastLongRow | Idea::OneRow | Idea::Over);
        match aid {
            Style::Targets => Marks::of_targets(position, solver),
            Style::Values => Marks::of_values(position, Terms::Plain, solver),
            // Pairing would mislead here.
            _ if is_counting && self.ending == Ending::LastStickLoses => None,
            style => Marks::of_sticks(style, position, win.map_or(0, |win| win.row())),
        }
    }
}
