//! Marks someone's program: its strategy on every position, or the whole game that it runs.
//!
//! An [`Exercise`] is graded on a [`Host`], which starts the program and tells the time, and gives
//! a [`Report`]. Nothing here starts a process, reads a clock or prints.

mod games;
mod host;
mod replies;
mod report;
mod strategy;
mod text;

pub use games::Hints;
pub use host::{Clock, Error, Event, Exit, Host, Process, Program, Result, Wiring};
use marienbad_core::{Outcome, Position, Solver};
pub use replies::{Question, Replies, Reply, Unanswered};
pub use report::{Check, Example, Fault, Games, Report, Step, Stop};
pub use strategy::Pattern;

/// What is asked of a program.
pub struct Exercise {
    start: Position,
    form: Form,
}

enum Form {
    Strategy { positions: Vec<Position>, reader: strategy::Reader },
    WholeGames(Hints),
}

impl Exercise {
    /// `first_row` is the number that the program gives to row 1.
    pub fn of_strategy(start: Position, first_row: u64, pattern: Option<Pattern>) -> Result<Self> {
        let positions = strategy::all(&start)?;
        if pattern.as_ref().is_some_and(|pattern| !pattern.has_row())
            && positions.iter().any(|position| position.rows().len() > 1)
        {
            return Err(Error::BadInput(
                r"With more than one row, --answer needs a group named row, such as (?<row>\d+)."
                    .into(),
            ));
        }
        let reader = strategy::Reader::new(pattern, first_row);
        Ok(Self { start, form: Form::Strategy { positions, reader } })
    }

    pub fn of_whole_games(start: Position, hints: Hints) -> Result<Self> {
        games::check(&start, &hints)?;
        Ok(Self { start, form: Form::WholeGames(hints) })
    }

    /// The report on a program that has done nothing.
    pub fn blank_report(&self) -> Report {
        match &self.form {
            Form::Strategy { positions, .. } => Report::of_strategy(&self.start, positions.len()),
            Form::WholeGames(hints) => Report::of_whole_games(&self.start, hints.is_any_start),
        }
    }

    /// The first question before a game that has no reply. It takes one start to find.
    pub fn opening_question(&self, host: Host, replies: &Replies) -> Result<Option<Unanswered>> {
        match &self.form {
            Form::Strategy { .. } => Ok(None),
            Form::WholeGames(hints) => games::opening_question(&self.start, hints, replies, host),
        }
    }

    /// If it is interrupted, the report has what was found until then.
    pub fn grade(&self, host: Host, replies: &Replies) -> Result<Report> {
        let mut report = self.blank_report();
        let graded = match &self.form {
            Form::Strategy { positions, reader } => {
                strategy::grade(&self.start, positions, reader, host, &mut report)
                    .and_then(|()| self.try_as_a_whole_game(host, &mut report))
            }
            Form::WholeGames(hints) => games::grade(&self.start, hints, replies, host, &mut report),
        };
        match graded {
            Err(Error::Interrupted) => report.stop(Stop::Interrupted, &[], ""),
            graded => graded?,
        }
        Ok(report)
    }

    /// A program that seldom answers a position with a move may have been written for the other
    /// form of the exercise.
    fn try_as_a_whole_game(&self, host: Host, report: &mut Report) -> Result<()> {
        let hints = Hints::default();
        if report.started
            && report.advice.is_empty()
            && 2 * report.legal_moves < report.positions
            && games::check(&self.start, &hints).is_ok()
            && games::is_understood(&self.start, &hints, &Replies::default(), host)?
        {
            report.advice.push("It runs a whole game, and is marked with:\n  --whole-games".into());
        }
        Ok(())
    }
}

/// Whether the player to move wins.
fn is_won(position: &Position, solver: &mut Solver) -> Result<bool> {
    match solver.solve(position).outcome() {
        Outcome::Win => Ok(true),
        Outcome::Loss => Ok(false),
        _ => Err(Error::TooLarge),
    }
}
