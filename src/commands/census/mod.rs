//! `census`: the period, the largest value and the rare rows of many rules, as CSV.

mod crew;
mod list;
mod sheet;
mod unfinished;

use super::args::NormalPlay;
use crate::io::exit::{Failure, Result, Status, shown};
use crate::io::lock::Lock;
use crate::io::output::warn;
use crate::io::spreadsheet::CsvWriter;
use crate::io::text;
use crate::io::watch::{Watch, cores};
use crew::{Crew, Event};
use marienbad_core::Rule;
use marienbad_core::text::brief;
use marienbad_embed::census::{COLUMNS, Line, MOST_ROWS, Reach};
use marienbad_tables::source::Source;
use sheet::Sheet;
use std::collections::{BTreeMap, HashSet};
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use unfinished::Unfinished;

/// Over twice the largest census of codes.
const MOST_BYTES: usize = 64 << 20;

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("which").required(true).multiple(true))]
pub struct Args {
    /// Some rules
    #[arg(long, group = "which", num_args = 1.., value_parser = super::args::rule)]
    rule: Vec<Rule>,
    /// The rules in a file: one to a line, or in a column named rule (- reads standard input)
    #[arg(long, group = "which", value_name = "FILE")]
    rules: Option<PathBuf>,
    /// All octal codes of up to N digits, from 1 to 6: 2 gives 0.01 to 0.77
    #[arg(long, group = "which", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=6))]
    digits: Option<u32>,
    /// The last row
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(..=MOST_ROWS))]
    to: u64,
    /// Go on as far as this row with each rule that has few rare rows and no period yet
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MOST_ROWS))]
    sparse_to: Option<u64>,
    /// Keep the table in this file, and go on from what it holds [default: standard output]
    #[arg(long, short, value_name = "FILE.csv")]
    output: Option<PathBuf>,
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    ending: NormalPlay,
}

impl Args {
    fn reach(&self) -> Result<Reach> {
        let (to, sparse_to) = (self.to, self.sparse_to.unwrap_or(self.to));
        if sparse_to < to {
            return Err(Failure::bad_input(format!(
                "--sparse-to {sparse_to} is before --to {to}."
            )));
        }
        Ok(Reach { to, sparse_to })
    }

    /// Each rule once, in the order given.
    fn all_rules(&self) -> Result<Vec<Rule>> {
        let mut rules = self.rule.clone();
        if let Some(path) = &self.rules {
            rules.extend(list::read(path)?);
        }
        if let Some(digits) = self.digits {
            for code in 1..8_u32.pow(digits) {
                rules.push(format!("0.{code:0width$o}", width = digits as usize).parse()?);
            }
        }
        rules.iter().try_for_each(Rule::check_values)?;
        let mut seen = HashSet::new();
        rules.retain(|rule| seen.insert(rule.to_string()));
        Ok(rules)
    }
}

pub fn run(args: &Args) -> Result {
    args.ending.check()?;
    let (rules, watch) = (args.all_rules()?, Watch::new()?);
    let threads = args.threads.unwrap_or_else(cores);
    let crew = Crew { reach: args.reach()?, threads, watch: &watch };
    for rule in rules.iter().filter(|rule| crew.reach.leaves_out(rule)) {
        warn(format_args!(
            "note: {} ends at --to. --sparse-to is for octal codes that end, grundy and lists of takes.",
            brief(&rule.to_string())
        ));
    }
    match args.output.as_deref().filter(|&path| path != Path::new("-")) {
        Some(path) => to_file(&rules, &crew, path),
        None => to_standard_output(&rules, &crew),
    }
}

/// A list of rules, or a census. `-` is standard input.
fn open(path: &Path) -> Result<Source> {
    let text = match path == Path::new("-") {
        true => text::read_from(path, io::stdin(), MOST_BYTES),
        false => text::read(path, MOST_BYTES),
    };
    Ok(Source::new(path, io::Cursor::new(text?)))
}

/// Each line is printed once all before it have been.
fn to_standard_output(rules: &[Rule], crew: &Crew) -> Result {
    let mut out = CsvWriter::new(io::stdout());
    out.line(COLUMNS)?;
    out.flush()?;
    let (mut waiting, mut printed, mut status) = (BTreeMap::new(), 0, Status::Done);
    let worked = crew.work(rules, None, |event| {
        match event {
            Event::Done(index, line) => {
                crew.watch.aside(|| explain_gap(&line));
                waiting.insert(index, Some(line.cells()))
            }
            Event::Failed(index, cause) => {
                status = crew.watch.aside(|| leave_out(&rules[index], &cause));
                waiting.insert(index, None)
            }
            Event::Tick => None,
        };
        while let Some(line) = waiting.remove(&printed) {
            printed += 1;
            if let Some(cells) = line {
                crew.watch.aside(|| out.line(cells).and_then(|()| out.flush()))?;
            }
        }
        Ok(())
    });
    let finished = crew.watch.finish();
    worked?;
    finished
        .map_err(|_| Failure::interrupted("Stopped. With --output, a census can go on later."))?;
    Ok(status)
}

fn to_file(rules: &[Rule], crew: &Crew, path: &Path) -> Result {
    let _lock = Lock::take(path)?;
    let mut sheet = Sheet::open(path, rules)?;
    let Reach { to, sparse_to } = crew.reach;
    let (known, missing): (Vec<_>, Vec<_>) = rules.iter().partition(|rule| sheet.has(rule, to));
    // A line does not say whether its rule is sparse, so those that may be are tried again, last.
    let may_go_on = |rule: &&Rule| !sheet.has(rule, sparse_to) && !sheet.has_period(rule);
    let to_do =
        Vec::from_iter(missing.into_iter().chain(known.into_iter().filter(may_go_on)).cloned());
    let (unfinished, mut status) = (Unfinished::beside(path), Status::Done);
    let mut left = to_do.len();
    let worked = crew.work(&to_do, Some(&unfinished), |event| {
        left -= usize::from(!matches!(event, Event::Tick));
        match event {
            Event::Done(_, line) => {
                crew.watch.aside(|| explain_gap(&line));
                sheet.put(*line);
            }
            Event::Failed(index, cause) => {
                status = crew.watch.aside(|| leave_out(&to_do[index], &cause));
            }
            Event::Tick => {}
        }
        if sheet.is_due() { unfinished.after_saving(&mut sheet) } else { Ok(()) }
    });
    let finished = crew.watch.finish();
    worked.and_then(|()| unfinished.after_saving(&mut sheet))?;

    let done = rules.iter().filter(|rule| sheet.has(rule, to)).count();
    let further = if sparse_to > to { " or further" } else { "" };
    let tally =
        format!("{} has {done} of {} rules, to row {to}{further}.", shown(path), rules.len());
    finished.map_err(|_| {
        Failure::interrupted(format!(
            "Stopped, with {left} of the rules still to finish. {tally} The same command goes on."
        ))
    })?;
    warn(tally);
    Ok(status)
}

fn explain_gap(line: &Line) {
    line.gap().inspect(|gap| warn(format_args!("note: {} {gap}", brief(&line.rule))));
}

fn leave_out(rule: &Rule, cause: &Failure) -> Status {
    warn(format_args!("error: {} is left out. {cause}", brief(&rule.to_string())));
    cause.status()
}
