//! A game in the console: a host of the library's `Game`.

use super::{Dialogue, Prompt, Said, draw, move_form};
use crate::output::{prose, warn};
use crate::saved::Autosave;
use marienbad_core::ui::Narrator;
use marienbad_core::{Event, Game, Move, Review, Solver};
use std::io::{self, Write};

const COMMANDS: &str = "  undo    take back your last move\n  redo    play it again";

struct Console<'a> {
    game: Game,
    autosave: &'a mut Autosave,
    prompt: Prompt,
    solver: Solver,
    out: io::Stdout,
}

/// Whether the player is still there.
type Stays = bool;

pub fn play(game: Game, autosave: &mut Autosave) -> io::Result<()> {
    let mut console =
        Console { game, autosave, prompt: Prompt::new(), solver: Solver::new(), out: io::stdout() };
    console.introduce()?;
    while let Some(event) = console.game.next_event() {
        if !console.handle(event)? {
            break;
        }
    }
    Ok(())
}

/// Every move with its verdict, and what decided the game.
pub fn write_review(out: &mut impl Write, game: &Game, review: &Review) -> io::Result<()> {
    let narrator = Narrator(game);
    for (index, (turn, judged)) in game.turns().iter().zip(review.moves()).enumerate() {
        let (name, played) = (narrator.name(turn.player()), turn.played().to_string());
        let better = judged.better().first().map(|better| format!(": {better} would have won"));
        writeln!(
            out,
            "{:>3}. {name:<12}  {played:<7}  {}{}",
            index + 1,
            narrator.verdict(judged.verdict()),
            better.unwrap_or_default()
        )?;
    }
    prose(out, format!("\n{}\n\n", narrator.summary(review)))
}

impl Console<'_> {
    fn introduce(&mut self) -> io::Result<()> {
        self.game.begin();
        let position = self.game.position();
        writeln!(self.out, "{} {}, or help.", position.describe(), move_form(position))
    }

    fn handle(&mut self, event: Event) -> io::Result<Stays> {
        match event {
            Event::BoardChanged(turn) => {
                self.autosave.save(&self.game).inspect(|warning| warn(warning));
                if let Some(turn) = turn {
                    writeln!(self.out, "{}", Narrator(&self.game).turn(turn))?;
                }
                draw(&mut self.out, self.game.position().rows())?;
            }
            Event::MoveWanted(_) => return self.take_turn(),
            Event::Ended(_) => return self.finish(),
            _ => {}
        }
        Ok(true)
    }

    /// Asks until the game has something new to tell.
    fn take_turn(&mut self) -> io::Result<Stays> {
        let Self { game, prompt, solver, out, .. } = self;
        let mut dialogue = Dialogue { prompt, solver, commands: COMMANDS, hints_given: 0 };
        loop {
            let refusal = match dialogue.ask(game.position())? {
                Said::Quit => return Ok(false),
                Said::Unreadable(cause) => cause.into(),
                Said::Text(text) => match text.as_str() {
                    "undo" if game.undo() => return Ok(true),
                    "undo" => "There is no move to take back.".into(),
                    "redo" if game.redo() => return Ok(true),
                    "redo" => "There is no move to play again.".into(),
                    _ => match text.parse::<Move>().map(|wanted| game.play(wanted)) {
                        Ok(Ok(_)) => return Ok(true),
                        Ok(Err(illegal)) => illegal.to_string(),
                        Err(unreadable) => unreadable.to_string(),
                    },
                },
            };
            writeln!(out, "{refusal}")?;
            draw(out, game.position().rows())?;
        }
    }

    fn finish(&mut self) -> io::Result<Stays> {
        let review = self.game.review();
        if !review.moves().is_empty() {
            write_review(&mut self.out, &self.game, &review)?;
        }
        let narrator = Narrator(&self.game);
        let (cause, result) = narrator.end().unwrap_or_default();
        writeln!(self.out, "{cause}\n{result}")?;

        // A program that plays both sides through a pipe gets the result as the last line.
        let is_asked =
            self.prompt.is_terminal() || self.game.opponent() != marienbad_core::Opponent::Human;
        let retry = narrator.retry_from(&review).filter(|_| is_asked);
        if let Some(consolation) = narrator.hopeless_start(&review) {
            writeln!(self.out, "{consolation}")?;
            if self.prompt.confirm("Play again, with the computer starting?")? {
                self.game = self.game.rematch();
                self.autosave.follow(&self.game);
                self.introduce()?;
                return Ok(true);
            }
        }
        let Some(mistake) = retry else { return Ok(false) };
        let again = self.prompt.confirm(&format!("Try again from move {}?", mistake + 1))?;
        if again {
            self.game.go_to(mistake);
        }
        Ok(again)
    }
}
