//! The line console: a host of the library's `Game`.

mod board;
mod prompt;

use crate::exit::{Result, Status};
use marienbad_core::{Event, Game, Move, Solver, coach};
use prompt::Prompt;
use std::io::{self, Write};

const COMMANDS: &str = "  hint    a hint; ask again for more
  undo    take back your last move
  quit    leave the game";

struct Console {
    game: Game,
    prompt: Prompt,
    solver: Solver,
    out: io::Stdout,
}

/// Whether the player is still there.
type Stays = bool;

pub fn play(game: Game) -> Result {
    let mut console =
        Console { game, prompt: Prompt::new(), solver: Solver::new(), out: io::stdout() };
    console.introduce()?;
    while let Some(event) = console.game.next_event() {
        if !console.handle(event)? {
            break;
        }
    }
    Ok(Status::Done)
}

impl Console {
    fn introduce(&mut self) -> io::Result<()> {
        self.game.begin();
        let position = self.game.position();
        let form = if position.rule().splits() {
            "Type a row, a count and the stick to start at, like 3 2 4, or help."
        } else {
            "Type a row and a count, like 3 2, or help."
        };
        writeln!(self.out, "{} {form}", position.describe())
    }

    fn help(&mut self) -> io::Result<()> {
        let position = self.game.position();
        writeln!(
            self.out,
            "{}\n  3 2     take 2 sticks from the right end of row 3",
            position.describe()
        )?;
        if position.rule().splits() {
            writeln!(self.out, "  3 2 4   take 2 from row 3, starting at its 4th stick")?;
            writeln!(
                self.out,
                "  3 0 4   split row 3 before its 4th stick, where the rule allows that"
            )?;
        }
        writeln!(self.out, "{COMMANDS}")
    }

    fn draw(&mut self) -> io::Result<()> {
        board::draw(&mut self.out, self.game.position().rows())
    }

    fn handle(&mut self, event: Event) -> Result<Stays> {
        match event {
            Event::BoardChanged(turn) => {
                if let Some(turn) = turn {
                    writeln!(self.out, "{}", self.game.describe_turn(turn))?;
                }
                self.draw()?;
            }
            Event::MoveWanted(_) => return self.take_turn(),
            Event::Ended(_) => return self.finish(),
            _ => {}
        }
        Ok(true)
    }

    /// Asks until the game has something new to tell.
    fn take_turn(&mut self) -> Result<Stays> {
        let mut hints_given = 0;
        loop {
            let Some(typed) = self.prompt.ask("move? ")? else { return Ok(false) };
            let refusal = match typed.as_deref() {
                Ok("quit" | "q" | "exit") => return Ok(false),
                Ok("help" | "h" | "?") => {
                    self.help()?;
                    continue;
                }
                Ok("hint") => {
                    let hints = coach::hints(&self.solver.solve(self.game.position()));
                    writeln!(self.out, "{}", hints[hints_given.min(hints.len() - 1)])?;
                    hints_given += 1;
                    continue;
                }
                Ok("undo") if self.game.undo() => return Ok(true),
                Ok("undo") => "There is no move to take back.".into(),
                Ok(text) => match text.parse::<Move>().map(|wanted| self.game.play(wanted)) {
                    Ok(Ok(_)) => return Ok(true),
                    Ok(Err(illegal)) => illegal.to_string(),
                    Err(unreadable) => unreadable.to_string(),
                },
                Err(&cause) => cause.into(),
            };
            writeln!(self.out, "{refusal}")?;
            self.draw()?;
        }
    }

    fn finish(&mut self) -> Result<Stays> {
        writeln!(self.out, "{}", self.game.describe_end().unwrap_or_default())?;
        let Some(consolation) = self.game.describe_hopeless_start() else { return Ok(false) };
        writeln!(self.out, "{consolation}")?;
        let answer = self.prompt.ask("Play again, with the computer starting? (y/n) ")?;
        let again = matches!(answer, Some(Ok(text)) if text == "y" || text == "yes");
        if again {
            self.game = self.game.rematch();
            self.introduce()?;
        }
        Ok(again)
    }
}
