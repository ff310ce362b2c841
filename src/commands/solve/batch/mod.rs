//! `solve --batch`: one answer a position, streamed.

mod answers;
mod counted;
mod sheet;

use super::Args;
use crate::io::exit::{Failure, Result};
use crate::io::output::warn;
use crate::io::text::Decoded;
use crate::io::watch::Watch;
use answers::{Answers, flush};
use counted::Counted;
use marienbad_core::Solver;
use marienbad_tables::positions::Positions;
use marienbad_tables::source::Source;
use marienbad_tables::{self as tables, Question};
use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "With --batch")]
pub struct Options {
    #[command(flatten)]
    reading: tables::Options,
    /// Write the input's own columns back as CSV, with the outcome and a winning move added
    #[arg(long, requires = "batch", conflicts_with = "json")]
    csv: bool,
}

pub fn run(args: &Args, path: &Path, solver: Solver, watch: &Watch) -> Result {
    let mut answers = Answers::new(args, solver, watch)?;
    let read = answer_all(path, &args.batch_options.reading, &mut answers);
    answers.finish(read)
}

/// A file is judged whole before its first answer, and a pipe as it arrives.
fn open(path: &Path, options: &tables::Options, question: &Question) -> Result<Source> {
    if path == Path::new("-") {
        return Ok(Source::new(Path::new("standard input"), Decoded::saved(io::stdin())));
    }
    let unreadable = |cause| Failure::unreadable(path, cause);
    let mut file = File::open(path).map_err(unreadable)?;
    if path.is_file() {
        let source = Source::new(path, Decoded::saved(file.try_clone().map_err(unreadable)?));
        let mut question = Question { cells: None, ..question.clone() };
        Positions::new(source, options, &mut question)?.judge(question)?;
        file.rewind().map_err(unreadable)?;
    }
    Ok(Source::new(path, Decoded::saved(file)))
}

#[inline(never)]
fn answer_all(path: &Path, options: &tables::Options, answers: &mut Answers) -> Result<()> {
    let source = open(path, options, &answers.question)?;
    let mut positions = Positions::new(source, options, &mut answers.question)?;
    answers.sheet.iter_mut().for_each(|sheet| sheet.names = positions.names().into());
    let mut counted = options.counted.then(Counted::default);
    // A program on the other end of a pipe gets its answer before it asks again.
    while let Some((line, read)) =
        positions.next(&mut answers.question, || drop(flush(&mut answers.out)))?
    {
        if !answers.question.notes.is_empty() {
            answers.question.notes.drain(..).for_each(warn);
        }
        match (read, &mut counted) {
            (Ok(true), None) => answers.solve(line)?,
            (Ok(true), Some(counted)) => counted.read(line, answers)?,
            (Ok(false), _) => {}
            (Err(cause), counted) => {
                counted.iter_mut().for_each(|counted| counted.open = None);
                answers.refuse(line, &cause)?;
            }
        }
    }
    counted.map_or(Ok(()), |mut counted| counted.close(answers))
}
