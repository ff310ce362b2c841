//! `genus`: the genus of a rule's rows, and which of them are tame.

use super::args::{MORE_BUDGET, MiserePlay};
use crate::io::exit::{Result, Status};
use crate::io::output::{answer, warn};
use crate::io::watch::Watch;
use marienbad_core::{Budget, Rule, Stopped};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// What a move may do to a row
    #[arg(long, value_parser = super::args::rule)]
    rule: Rule,
    /// The last row, at most 1000000
    #[arg(long, value_name = "N")]
    to: u64,
    /// Multiply the work that may be done
    #[arg(long, value_name = "N|unlimited", default_value = "1")]
    budget: Budget,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    ending: MiserePlay,
}

pub fn run(args: &Args) -> Result {
    args.ending.check("A genus")?;
    let watch = Watch::new()?;
    let found = marienbad_embed::genus(&args.rule, args.to, &watch.effort(args.budget));
    let (finished, genera) = (watch.finish(), found?);
    answer(&genera, args.json)?;
    if genera.stopped() == Some(Stopped::Budget) && !args.json {
        warn(MORE_BUDGET);
    }
    finished.map(|()| if genera.stopped().is_some() { Status::Unknown } else { Status::Done })
}
