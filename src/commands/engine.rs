//! `engine`: the JSON protocol, a request to a line.

use crate::io::exit::{Result, Status};
use crate::io::text::Decoded;
use marienbad_core::{Budget, Effort, Engine, Reply};
use marienbad_tables::lines::{Line, Lines};
use std::io::{self, Write};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Multiply the work that a request may take
    #[arg(long, value_name = "N|unlimited", default_value = "1")]
    budget: Budget,
}

pub fn run(args: &Args) -> Result {
    let mut engine = Engine::with_effort(Effort::new(args.budget));
    let mut lines = Lines::new(Decoded::unicode(io::stdin()), Engine::MAX_REQUEST_BYTES);
    let mut out = crate::io::output::stdout();
    // Replies are flushed before each wait. If that fails, so does the next write.
    while let Some(line) = lines.next(|| drop(out.flush()))? {
        match line {
            Line::Text(text) if text.trim_ascii().is_empty() => {}
            Line::Text(text) => writeln!(out, "{}", engine.answer(text))?,
            Line::TooLong => writeln!(out, "{}", Reply::oversized())?,
        }
    }
    out.flush()?;
    Ok(Status::Done)
}
