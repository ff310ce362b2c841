//! The line console, for a pipe or `--plain`.

mod board;
mod game;
mod practice;
mod prompt;

pub use board::draw;
pub use game::{play, write_review};
pub use practice::practice;
pub use prompt::Prompt;

use crate::output::prose;
use marienbad_core::{Position, Solver, ui};
use std::io::{self, Write};

/// What a player typed, where the coach has not dealt with it.
enum Said {
    Text(String),
    Unreadable(&'static str),
    Quit,
}

/// Asks about one position, and answers `hint`, `why` and `help` itself.
struct Dialogue<'a> {
    prompt: &'a mut Prompt,
    solver: &'a mut Solver,
    /// The lines of the help for the caller's own commands.
    commands: &'static str,
    hints_given: usize,
}

impl Dialogue<'_> {
    fn ask(&mut self, position: &Position) -> io::Result<Said> {
        let out = &mut io::stdout();
        loop {
            let text = match self.prompt.ask("move? ")? {
                None => return Ok(Said::Quit),
                Some(Err(cause)) => return Ok(Said::Unreadable(cause)),
                Some(Ok(text)) => text,
            };
            match text.as_str() {
                "quit" | "q" | "exit" => return Ok(Said::Quit),
                "help" | "h" | "?" => self.help(out, position)?,
                "why" => prose(out, self.solver.solve(position).explain().with_groups())?,
                "hint" => {
                    writeln!(
                        out,
                        "{}",
                        ui::hint(&self.solver.solve(position), self.hints_given).text
                    )?;
                    self.hints_given += 1;
                }
                _ => return Ok(Said::Text(text)),
            }
        }
    }

    fn help(&self, out: &mut impl Write, position: &Position) -> io::Result<()> {
        writeln!(
            out,
            "{}\n  3 2     take 2 sticks from the right end of row 3",
            position.describe()
        )?;
        if position.rule().splits() {
            writeln!(out, "  3 2 4   take 2 from row 3, starting at its 4th stick")?;
            writeln!(
                out,
                "  3 0 4   split row 3 before its 4th stick, where the rule allows that"
            )?;
        }
        writeln!(out, "  hint    a hint; ask again for more\n  why     the working")?;
        writeln!(out, "{}\n  quit    leave", self.commands)
    }
}

/// How to type a move.
fn move_form(position: &Position) -> &'static str {
    if position.rule().splits() {
        "Type a row, a count and the stick to start at, like 3 2 4"
    } else {
        "Type a row and a count, like 3 2"
    }
}
