//! Computing a sequence for hours: on many threads, and with a checkpoint.

use crate::io::exit::{Failure, Result, Status, shown};
use crate::io::files;
use crate::io::lock::Lock;
use crate::io::output::warn;
use crate::io::watch::Watch;
use marienbad_core::text::brief;
use marienbad_core::{Budget, Effort, PeriodSearch, Rule, Stopped};
use std::fs::File;
use std::io::{self, BufReader, ErrorKind};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The time between two saves grows from the first to the second, unless saving is slow.
const BETWEEN_SAVES: (Duration, Duration) = (Duration::from_secs(1), Duration::from_secs(60));

type Outcome = std::result::Result<(), Stopped>;

const FULL: [ErrorKind; 3] =
    [ErrorKind::StorageFull, ErrorKind::QuotaExceeded, ErrorKind::FileTooLarge];

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Reach {
    checked_to: u64,
    has_period: bool,
}

fn reach(search: &PeriodSearch) -> Reach {
    Reach { checked_to: search.checked_to(), has_period: search.period().is_some() }
}

pub struct Finished {
    pub done: PeriodSearch,
    pub outcome: Outcome,
    /// It has failed if the checkpoint lacks some of the work.
    pub status: Status,
}

#[derive(Debug, clap::Args)]
pub struct LongRun {
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Save the values to this file as they come, and go on from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

impl Finished {
    fn unless_the_rule_failed(self) -> Result<Self> {
        self.done.rule_error().cloned().map_or(Ok(self), |error| Err(error.into()))
    }
}

impl LongRun {
    pub fn has_checkpoint(&self) -> bool {
        self.checkpoint.is_some()
    }

    /// Does some work on a rule. For a save, the work is cancelled and then begun again.
    pub fn run(
        &self,
        rule: &Rule,
        watch: &Watch,
        budget: Budget,
        work: impl Fn(&mut PeriodSearch, &Effort) -> Outcome,
    ) -> Result<Finished> {
        let effort = |pause| {
            self.threads.into_iter().fold(watch.effort_until(budget, pause), Effort::with_threads)
        };
        let Some(path) = &self.checkpoint else {
            let mut done = PeriodSearch::new(rule.clone());
            let outcome = work(&mut done, &effort(None));
            return Finished { done, outcome, status: Status::Done }.unless_the_rule_failed();
        };
        let _lock = Lock::take(path)?;
        let mut checkpoint = Checkpoint { path, saved: Reach::default(), is_behind: false };
        let (mut done, start) = (checkpoint.open(rule)?, Instant::now());
        let mut saving = Duration::ZERO;
        loop {
            let interval =
                (start.elapsed() / 8).clamp(BETWEEN_SAVES.0, BETWEEN_SAVES.1).max(20 * saving);
            let outcome = work(&mut done, &effort(Some(Instant::now() + interval)));
            let is_paused = outcome == Err(Stopped::Cancelled);
            // A proof makes headway without reaching further.
            let has_news =
                reach(&done) > checkpoint.saved || (reach(&done) == checkpoint.saved && is_paused);
            let before = Instant::now();
            if has_news || checkpoint.is_behind {
                checkpoint.follow(save(path, &done), reach(&done));
            }
            saving = before.elapsed();
            if !is_paused || watch.is_interrupted() {
                let status = if checkpoint.is_behind { Status::Failed } else { Status::Done };
                return Finished { done, outcome, status }.unless_the_rule_failed();
            }
        }
    }
}

struct Checkpoint<'a> {
    path: &'a Path,
    saved: Reach,
    /// Whether the last save failed.
    is_behind: bool,
}

impl Checkpoint<'_> {
    /// A new file is written at once, so that a wrong place is found at once.
    fn open(&mut self, rule: &Rule) -> Result<PeriodSearch> {
        let path = self.path;
        let unreadable = |cause| Failure::unreadable(path, cause);
        let file = match File::open(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            file => Some(file.map_err(unreadable)?),
        };
        let Some(file) = file.filter(|file| !file.metadata().is_ok_and(|file| file.len() == 0))
        else {
            let search = PeriodSearch::new(rule.clone());
            match save(path, &search) {
                Err(cause) if !FULL.contains(&cause.kind()) => {
                    return Err(Failure::unwritable(path, cause));
                }
                saved => self.follow(saved, reach(&search)),
            }
            return Ok(search);
        };
        let search = PeriodSearch::read_checkpoint(BufReader::new(file)).map_err(unreadable)?;
        if search.rule() != rule {
            let [held, asked] = [search.rule(), rule].map(|rule| brief(&rule.to_string()));
            return Err(Failure::bad_input(format!(
                "The checkpoint {} holds the rule {held}, not {asked}. Use another file.",
                shown(path),
            )));
        }
        self.saved = reach(&search);
        Ok(search)
    }

    /// The answer is worth more than the file, so the work goes on after a failure.
    fn follow(&mut self, saved: io::Result<()>, reach: Reach) {
        let was_behind = std::mem::replace(&mut self.is_behind, saved.is_err());
        match saved {
            Ok(()) => self.saved = reach,
            Err(_) if was_behind => {}
            Err(cause) => warn(format_args!(
                "warning: {}. It still holds the rows up to {}, and the work goes on.",
                Failure::unwritable(self.path, cause),
                self.saved.checked_to
            )),
        }
    }
}

fn save(path: &Path, done: &PeriodSearch) -> io::Result<()> {
    files::try_replace(path, |file| done.write_checkpoint(file))
}
