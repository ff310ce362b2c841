//! `play`: sets a game up and hands it to a front end.

use crate::args::Start;
use crate::console;
use crate::exit::{Failure, Result};
use marienbad_core::{First, Game, Opponent};

#[derive(Debug, Default, clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// human, simple, search, search:DEPTH or perfect [default: perfect]
    #[arg(long)]
    opponent: Option<Opponent>,
    /// Who moves first [default: you]
    #[arg(long, value_name = "you|computer")]
    first: Option<First>,
    /// Makes the computer's random choices repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Use the line console, even on a terminal
    #[arg(long)]
    plain: bool,
}

pub fn run(args: &Args) -> Result {
    if args.opponent == Some(Opponent::Human) && args.first == Some(First::Computer) {
        return Err(Failure::bad_input(
            "The computer cannot move first between two people. Drop --first, or choose another --opponent.",
        ));
    }
    let game = Game::new(args.start.position()?, args.opponent.unwrap_or_default())
        .with_first(args.first.unwrap_or_default())
        .with_seed(args.seed.unwrap_or_else(|| fastrand::u32(..).into()));
    console::play(game)
}
