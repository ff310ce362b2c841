//! What the grading found, and the score that follows from it.

use crate::replies::Unanswered;
use marienbad_core::{Ending, LegalMove, Position, Rule, Solver};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Board,
    Refusal,
    Illegal,
    Rubbish,
    Crash,
    MissedWin,
    Ending,
}

/// Why the grading ended early.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    Timeout,
    Flood,
    Crashes,
    Rubbish,
    /// Only in a class: there was nothing to run.
    Empty,
    CannotRun,
    NotUnderstood,
    Interrupted,
}

/// One move that was typed in a whole game, and the rows that it and the reply should leave.
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    /// A line for each question. `None` where the program moved first.
    pub sent: Option<String>,
    /// `None` for an illegal move.
    pub leaves: Option<Vec<u64>>,
    pub reply_leaves: Option<Vec<u64>>,
}

#[derive(Clone, Serialize)]
pub struct Example {
    pub fault: Fault,
    pub rows: Vec<u64>,
    pub message: String,
    /// The message without the output that it quotes, where that adds little.
    #[serde(skip)]
    pub summary: Option<String>,
    pub winning_moves: Vec<LegalMove>,
    /// The rows from which the game began, where the program chooses them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Vec<Step>>,
}

impl Example {
    pub(crate) fn new(
        fault: Fault,
        position: &Position,
        message: String,
        solver: &mut Solver,
    ) -> Self {
        let is_its_move = !matches!(fault, Fault::Board | Fault::Refusal | Fault::Ending);
        let most = if is_its_move { 100 } else { 0 };
        let winning_moves = solver.solve(position).winning_moves().take(most).collect();
        Self {
            fault,
            rows: position.rows().into(),
            message,
            summary: None,
            winning_moves,
            start: None,
            game: None,
        }
    }
}

/// What only whole games show.
#[derive(Clone, Default, Serialize)]
pub struct Games {
    pub games: u64,
    /// Whether the games ran out because nothing was left to try.
    pub complete: bool,
    /// Whether the program chose the starts, so that the games are a sample.
    pub sampled: bool,
    /// What was found of how it talks, in sentences.
    pub dialogue: Vec<String>,
    /// The positions in which it made the last move and did not draw it. They are not judged.
    pub unseen_moves: u64,
    pub wrong_boards: u64,
    pub illegal_accepted: u64,
    pub wrong_endings: u64,
    #[serde(skip)]
    pub right_boards: u64,
    #[serde(skip)]
    pub illegal_refused: u64,
    #[serde(skip)]
    pub right_endings: u64,
}

#[derive(Clone, Default, Serialize)]
pub struct Report {
    rule: Rule,
    last_stick: Ending,
    rows: Vec<u64>,
    pub positions: u64,
    pub graded: u64,
    pub legal_moves: u64,
    pub won_positions: u64,
    pub wins_kept: u64,
    /// Rubbish is among these.
    pub illegal: u64,
    pub missed_wins: u64,
    pub rubbish: u64,
    pub crashes: u64,
    #[serde(flatten)]
    pub games: Option<Games>,
    #[serde(skip)]
    pub started: bool,
    pub stopped: Option<Stop>,
    pub stopped_at: Option<Vec<u64>>,
    pub stopped_message: Option<String>,
    /// The smallest example of each kind of fault.
    pub failures: Vec<Example>,
    pub advice: Vec<String>,
    /// What it asked, if a reply to one of these may get it marked. The likeliest is first.
    #[serde(skip)]
    pub questions: Vec<Unanswered>,
}

/// One thing that is checked.
pub struct Check {
    pub name: &'static str,
    pub faults: u64,
    /// Whether the lack of faults shows anything.
    pub is_shown: bool,
    /// The share of its points that was earned.
    earned: (u64, u64),
}

impl Check {
    fn all_or_nothing(name: &'static str, faults: u64, successes: u64) -> Self {
        let earned = (u64::from(faults == 0 && successes > 0), 1);
        Self { name, faults, is_shown: successes > 0, earned }
    }
}

impl Report {
    pub(crate) fn of_strategy(start: &Position, positions: usize) -> Self {
        Self {
            rule: start.rule().clone(),
            last_stick: start.ending(),
            rows: start.rows().into(),
            positions: positions as u64,
            started: true,
            ..Self::default()
        }
    }

    pub(crate) fn of_whole_games(start: &Position, sampled: bool) -> Self {
        let games = Some(Games { sampled, ..Games::default() });
        let rows = if sampled { Vec::new() } else { start.rows().into() };
        Self { games, rows, ..Self::of_strategy(start, 0) }
    }

    pub(crate) fn count(&mut self, fault: Fault) {
        self.rubbish += u64::from(fault == Fault::Rubbish);
        match (fault, &mut self.games) {
            (Fault::Illegal | Fault::Rubbish, _) => self.illegal += 1,
            (Fault::Crash, _) => self.crashes += 1,
            (Fault::MissedWin, _) => self.missed_wins += 1,
            (Fault::Board, Some(games)) => games.wrong_boards += 1,
            (Fault::Refusal, Some(games)) => games.illegal_accepted += 1,
            (Fault::Ending, Some(games)) => games.wrong_endings += 1,
            (_, None) => {}
        }
    }

    pub fn stop(&mut self, stop: Stop, rows: &[u64], message: &str) {
        self.stopped = Some(stop);
        self.stopped_at = (!rows.is_empty()).then(|| rows.into());
        self.stopped_message = (!message.is_empty()).then(|| message.into());
    }

    pub fn passed(&self) -> bool {
        self.failures.is_empty() && self.stopped.is_none()
    }

    pub const fn is_marked(&self) -> bool {
        !matches!(self.stopped, Some(Stop::NotUnderstood | Stop::Interrupted))
    }

    /// In a word or two, for a line of a class.
    pub fn result(&self) -> &'static str {
        match self.stopped {
            _ if self.passed() => "passes",
            _ if !self.is_marked() => "not marked",
            Some(Stop::Empty) => "empty",
            Some(Stop::CannotRun) => "does not start",
            _ if !self.started => "does not start",
            Some(Stop::Timeout) => "times out",
            Some(Stop::Flood) => "floods",
            _ if self.crashes > 0 => "crashes",
            _ => "fails",
        }
    }

    pub fn checks(&self) -> Vec<Check> {
        let has_moved = self.legal_moves > 0 || self.passed();
        let share = |part, whole| if whole == 0 { (has_moved.into(), 1) } else { (part, whole) };
        let is_whole = self.stopped.is_none() && self.crashes == 0 && has_moved;
        let legal = Check {
            name: "Always moves legally",
            faults: self.illegal,
            is_shown: is_whole,
            earned: share(self.legal_moves, self.positions),
        };
        let mut wins = Check {
            name: "Always wins when it can",
            faults: self.missed_wins,
            is_shown: is_whole && self.wins_kept == self.won_positions,
            earned: share(self.wins_kept, self.won_positions),
        };
        let Some(games) = &self.games else { return vec![legal, wins] };
        wins.is_shown &= games.wrong_boards == 0;
        let passed = u64::from(self.passed());
        vec![
            Check::all_or_nothing(
                "Its board follows the moves",
                games.wrong_boards,
                games.right_boards + passed,
            ),
            Check::all_or_nothing(
                "Refuses illegal moves",
                games.illegal_accepted,
                // To refuse every move is no merit.
                games.illegal_refused.min(games.right_boards) + passed,
            ),
            legal,
            wins,
            Check::all_or_nothing(
                "Ends when the game does",
                games.wrong_endings + self.crashes,
                games.right_endings + passed,
            ),
        ]
    }

    /// The checks weigh the same. It is rounded down, and 100 only for a pass.
    pub fn score(&self) -> Option<u64> {
        let checks = self.checks();
        let (mut earned, mut out_of) = (0, 1);
        for Check { earned: (part, whole), .. } in &checks {
            (earned, out_of) = (earned * whole + part * out_of, out_of * whole);
        }
        let score = 100 * earned / (out_of * checks.len() as u64);
        self.is_marked().then_some(if self.passed() { score } else { score.min(99) })
    }
}
