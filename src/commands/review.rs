//! `review`: judges each move of a saved game.

use super::play;
use crate::console::{self, Prompt};
use crate::exit::{Result, Status};
use crate::output::{json_line, prose, warn};
use crate::saved::{self, Autosave};
use marienbad_core::ui::{Narrator, spaced};
use marienbad_core::{Game, Opponent, Verdict};
use std::io;
use std::path::PathBuf;

const ASSUMED: &str = "The file has no last-stick line, so it is assumed that the last stick wins.";

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A game from play --save, or one that you typed
    file: PathBuf,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// Try again in the line console, even on a terminal
    #[arg(long)]
    plain: bool,
}

pub fn run(args: &Args) -> Result {
    let saved = saved::open(&args.file)?;
    let assumed = !saved.states_ending();
    let mut game = saved.into_game(Opponent::Human);
    let review = game.review();
    let all_judged = review.moves().iter().all(|judged| judged.verdict() != Verdict::Unknown);
    let status = if all_judged { Status::Done } else { Status::Unknown };
    let out = &mut io::stdout();
    if args.json {
        if assumed {
            warn(ASSUMED);
        }
        json_line(out, &review)?;
        return Ok(status);
    }

    prose(out, super::solve::heading(game.start()))?;
    prose(out, if assumed { format!("{ASSUMED}\n\n") } else { "\n".into() })?;
    console::write_review(out, &game, &review)?;
    let narrator = Narrator(&game);
    prose(
        out,
        narrator
            .end()
            .map_or("The game is not over.".into(), |(cause, result)| format!("{cause}\n{result}")),
    )?;

    let Some(mistake) = narrator.retry_from(&review) else { return Ok(status) };
    game.go_to(mistake);
    let position = game.position();
    let mut prompt = Prompt::new();
    if !prompt.is_terminal() {
        let (rows, rule, ending) = (spaced(position.rows()), position.rule(), position.ending());
        prose(
            out,
            format!(
                "\nTo try again from move {}:\n  marienbad play {rows} --rule {rule} --last-stick {ending}",
                mistake + 1
            ),
        )?;
    } else if prompt.confirm(&format!("Try again from move {}?", mistake + 1))? {
        let opponent = Some(game.opponent()).filter(|&opponent| opponent != Opponent::Human);
        let retry =
            Game::new(position.clone(), opponent.unwrap_or_default()).with_seed(game.seed());
        return play::host(retry, Autosave::default(), args.plain);
    }
    Ok(status)
}
