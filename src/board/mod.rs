//! The full-screen board, for a terminal.

mod chrome;
mod game;
mod moves;
mod picker;
mod practice;
mod setup;
mod sticks;
mod terminal;
#[cfg(test)]
mod tests;
mod why;

use crate::exit::Result;
use crate::saved::Autosave;
use marienbad_core::Game;
use marienbad_core::ui::{Narrator, Practice};
use ratatui::crossterm::event::{KeyCode, MouseEventKind};
use ratatui::{Frame, layout::Position as Point};
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
enum Input {
    Key(KeyCode),
    Mouse(MouseEventKind, Point),
}

trait Screen {
    fn draw(&mut self, frame: &mut Frame);

    /// Reacts to the player. `Break` leaves.
    fn input(&mut self, input: Input) -> ControlFlow<()>;

    /// Goes on by itself if it can, and says how long to show the result.
    fn advance(&mut self) -> Option<Duration> {
        None
    }
}

pub fn is_possible() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub fn play(game: Game, autosave: &mut Autosave) -> Result<()> {
    let mut screen = game::GameScreen::new(game, autosave);
    terminal::run(&mut screen)?;
    if let Some((_, result)) = Narrator(screen.game()).end() {
        writeln!(io::stdout(), "{result}")?;
    }
    Ok(())
}

pub fn practice(practice: Practice) -> Result<()> {
    let mut screen = practice::PracticeScreen::new(practice)?;
    terminal::run(&mut screen)?;
    Ok(writeln!(io::stdout(), "{}.", screen.score())?)
}
