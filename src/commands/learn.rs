//! `learn`: the course.

use super::args;
use crate::io::exit::Result;
use crate::io::progress::ProgressFile;
use crate::io::saved::Autosave;
use crate::{board, console};
use marienbad_coach::{Progress, Session};
use marienbad_core::Solver;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Open this stage, and not the map
    #[arg(long, value_name = "N")]
    stage: Option<usize>,
    /// Open the puzzle of the day
    #[arg(long, conflicts_with = "stage")]
    daily: bool,
    /// Makes the computer's moves repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Use the line console, even on a terminal
    #[arg(long)]
    plain: bool,
}

pub fn run(args: &Args) -> Result {
    let (file, progress) = ProgressFile::open();
    let stage = match args.stage {
        Some(number) => Progress::stage_numbered(number)?,
        None if args.daily => Progress::DAILY,
        None => progress.next_stage().unwrap_or(Progress::DAILY),
    };
    let mut session = Session::learn(stage, progress, args::seed(args.seed), Solver::new())?;
    let mut autosave = Autosave::of_progress(file);
    let shows_the_map = args.stage.is_none() && !args.daily;
    if args.plain || !board::is_possible() {
        if shows_the_map {
            console::write_map(&mut std::io::stdout(), &session.view())?;
        }
        console::run(&mut session, &mut autosave)?;
    } else {
        board::run(session, &mut autosave, shows_the_map)?;
    }
    autosave.finish()
}
