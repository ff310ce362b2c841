//! `quotient`: a rule's misère quotient.

use crate::io::exit::{Failure, Result, Status};
use crate::io::output::{json_line, prose, stdout};
use crate::io::watch::Watch;
use marienbad_core::{Budget, Ending, Rule};
use std::io::Write;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// An octal code, the name of one, or grundy
    #[arg(long, value_parser = super::args::rule)]
    rule: Rule,
    /// The partial quotient for the rows up to N [default: all rows]
    #[arg(long, value_name = "N")]
    to: Option<u64>,
    /// Multiply the work that may be done; a quotient can be infinite [default: 1, or 10 with --to]
    #[arg(long, value_name = "N|unlimited")]
    budget: Option<Budget>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    #[arg(long, hide = true)]
    last_stick: Option<Ending>,
    #[arg(long, hide = true)]
    misere: bool,
}

pub fn run(args: &Args) -> Result {
    if args.last_stick == Some(Ending::LastStickWins) {
        return Err(Failure::bad_input(
            "A quotient describes the game in which the last stick loses. For the other ending, use values.",
        ));
    }
    let watch = Watch::new()?;
    let budget =
        args.budget.map_or_else(|| if args.to.is_some() { "10" } else { "1" }.parse(), Ok)?;
    let quotient =
        marienbad_embed::quotient(&args.rule, args.to.unwrap_or(u64::MAX), &watch.effort(budget))
            .map_err(|cause| {
            Failure::bad_input(format!("{cause} For its positions, use solve --misere."))
        })?;
    let finished = watch.finish();
    let mut out = stdout();
    if args.json {
        json_line(&mut out, &quotient)?;
    } else {
        prose(&mut out, &quotient)?;
    }
    out.flush()?;
    finished.map(|()| if quotient.stopped().is_some() { Status::Unknown } else { Status::Done })
}
