//! Marking programs, several at once.

use super::settings::Settings;
use super::teacher::Teacher;
use crate::io::exit::Result;
use crate::process::{Launcher, Supervisor};
use indicatif::{ProgressBar, ProgressStyle};
use marienbad_grader::{Error, Host, Replies, Report, Stop};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

/// A program that asks more than this is asking at random.
const MOST_QUESTIONS: usize = 20;

pub struct Submission<'a> {
    pub name: OsString,
    /// In a class.
    pub folder: Option<PathBuf>,
    pub settings: &'a Settings,
}

pub struct Mark<'a> {
    pub name: OsString,
    pub heading: &'a str,
    pub report: Report,
}

/// In their order. After Ctrl-C each has what was found until then.
pub fn mark<'a>(
    all: &[Submission<'a>],
    teacher: &Teacher,
    supervisor: &Supervisor,
) -> Result<Vec<Mark<'a>>> {
    let template = match all {
        [_] => "{spinner} marking for {elapsed}. Ctrl-C shows what has been found",
        _ => "{wide_bar} {pos} of {len} marked, {eta} left",
    };
    let style = ProgressStyle::with_template(template).expect("a valid template");
    let bar = ProgressBar::new(all.len() as u64).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(250));
    let taken = AtomicUsize::new(0);
    let work = || -> Result<Vec<(usize, Report)>> {
        let mut reports = Vec::new();
        loop {
            let index = taken.fetch_add(1, Relaxed);
            let Some(submission) = all.get(index) else { return Ok(reports) };
            reports.push((index, mark_one(submission, teacher, supervisor, &bar)?));
            bar.inc(1);
        }
    };
    // With more than one for each core, a slow program could time out for want of a turn.
    let workers = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let finished: Vec<_> = thread::scope(|scope| {
        let threads = Vec::from_iter((0..workers).map(|_| scope.spawn(work)));
        threads.into_iter().map(|thread| thread.join().expect("no worker panics")).collect()
    });
    bar.finish_and_clear();
    let mut reports = Vec::new();
    for some in finished {
        reports.extend(some?);
    }
    reports.sort_by_key(|report| report.0);
    let mark = |(submission, (_, report)): (&Submission<'a>, _)| Mark {
        name: submission.name.clone(),
        heading: &submission.settings.heading,
        report,
    };
    Ok(all.iter().zip(reports).map(mark).collect())
}

fn mark_one(
    submission: &Submission,
    teacher: &Teacher,
    supervisor: &Supervisor,
    bar: &ProgressBar,
) -> Result<Report> {
    let Submission { name, folder, settings } = submission;
    let stopped = |stop, message: &str| {
        let mut report = settings.exercise.blank_report();
        report.stop(stop, &[], message);
        Ok(report)
    };
    match folder.as_deref().map(super::class::contents) {
        Some(Ok(files)) if files.is_empty() => return stopped(Stop::Empty, ""),
        Some(Err(failure)) => return stopped(Stop::CannotRun, &failure.to_string()),
        _ => {}
    }
    let launcher = Launcher { command: &settings.command, folder: folder.as_deref(), supervisor };
    let host = Host { program: &launcher, clock: supervisor, timeout: settings.timeout };
    let mut questions = 0..MOST_QUESTIONS;
    loop {
        let kept = teacher.replies();
        let (given, replies) = (kept.len(), Replies([&settings.replies[..], &[kept]].concat()));
        let report = match settings.exercise.grade(host, &replies) {
            Err(Error::CannotRun(cause)) if folder.is_some() => {
                return stopped(Stop::CannotRun, &cause);
            }
            graded => graded?,
        };
        let is_answered =
            |question| teacher.answers(&name.to_string_lossy(), question, given, supervisor, bar);
        if questions.next().is_none() || !report.questions.iter().any(is_answered) {
            return Ok(report);
        }
    }
}
