//! Marking programs, several at once.

use super::settings::Settings;
use super::teacher::Teacher;
use crate::io::exit::Result;
use crate::process::{Launcher, Supervisor};
use indicatif::{ProgressBar, ProgressStyle};
use marienbad_grader::{Error, Exercise, Host, Replies, Reply, Report, Stop, Unanswered};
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

pub struct Marker<'a> {
    pub teacher: &'a Teacher,
    pub supervisor: &'a Supervisor,
}

impl Marker<'_> {
    /// In their order. After Ctrl-C each has what was found until then.
    pub fn mark<'a>(&self, all: &[Submission<'a>]) -> Result<Vec<Mark<'a>>> {
        // Most questions come first, so that the teacher need not stay.
        if Teacher::is_there() && all.len() > 1 {
            at_once(all, "{wide_bar} {pos} of {len} opened", |one, bar| self.meet(one, bar));
        }
        let template = match all {
            [_] => "{spinner} marking for {elapsed}. Ctrl-C shows what has been found",
            _ => "{wide_bar} {pos} of {len} marked, {eta} left",
        };
        let reports = at_once(all, template, |one, bar| self.mark_one(one, bar));
        let mark = |(one, report): (&Submission<'a>, Result<Report>)| {
            Ok(Mark { name: one.name.clone(), heading: &one.settings.heading, report: report? })
        };
        all.iter().zip(reports).map(mark).collect()
    }

    /// `tried` are the answers that are not yet kept.
    fn run<T>(
        &self,
        submission: &Submission,
        tried: &[Reply],
        work: impl FnOnce(&Exercise, Host, &Replies) -> T,
    ) -> T {
        let (settings, supervisor) = (submission.settings, self.supervisor);
        let launcher = Launcher {
            command: &settings.command,
            folder: submission.folder.as_deref(),
            supervisor,
        };
        let host = Host { program: &launcher, clock: supervisor, timeout: settings.timeout };
        let replies =
            Replies([&settings.replies[..], &[self.teacher.replies(), tried.into()]].concat());
        work(&settings.exercise, host, &replies)
    }

    fn ask(&self, submission: &Submission, asked: &Unanswered, bar: &ProgressBar) -> Option<Reply> {
        self.teacher.answer(&submission.name.to_string_lossy(), asked, self.supervisor, bar)
    }

    /// Whatever goes wrong here will again when it is marked.
    fn meet(&self, submission: &Submission, bar: &ProgressBar) {
        for _ in 0..MOST_QUESTIONS {
            let asked = self.run(submission, &[], Exercise::opening_question).ok().flatten();
            if asked.and_then(|asked| self.ask(submission, &asked, bar)).is_none() {
                break;
            }
        }
    }

    fn mark_one(&self, submission: &Submission, bar: &ProgressBar) -> Result<Report> {
        let stopped = |stop, message: &str| {
            let mut report = submission.settings.exercise.blank_report();
            report.stop(stop, &[], message);
            Ok(report)
        };
        match submission.folder.as_deref().map(super::class::contents) {
            Some(Ok(files)) if files.is_empty() => return stopped(Stop::Empty, ""),
            Some(Err(failure)) => return stopped(Stop::CannotRun, &failure.to_string()),
            _ => {}
        }
        let mut tried = Vec::new();
        loop {
            let report = match self.run(submission, &tried, Exercise::grade) {
                Err(Error::CannotRun(cause)) if submission.folder.is_some() => {
                    return stopped(Stop::CannotRun, &cause);
                }
                graded => graded?,
            };
            let questions = report.questions.iter().filter(|_| tried.len() < MOST_QUESTIONS);
            let mut replies = questions.filter_map(|asked| self.ask(submission, asked, bar));
            match replies.find(|reply| !tried.contains(reply)) {
                Some(reply) => tried.push(reply),
                None => {
                    tried
                        .iter()
                        .filter(|_| report.is_marked())
                        .for_each(|reply| self.teacher.keep(reply, bar));
                    return Ok(report);
                }
            }
        }
    }
}

/// Does the work for each, on every core, under a bar of this form.
fn at_once<T: Send>(
    all: &[Submission],
    template: &str,
    work: impl Fn(&Submission, &ProgressBar) -> T + Sync,
) -> Vec<T> {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    let bar = ProgressBar::new(all.len() as u64).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(250));
    let taken = AtomicUsize::new(0);
    let take_turns = || {
        let indices = std::iter::repeat_with(|| taken.fetch_add(1, Relaxed));
        let done = indices.map_while(|index| Some((index, work(all.get(index)?, &bar))));
        Vec::from_iter(done.inspect(|_| bar.inc(1)))
    };
    // With more than one for each core, a slow program could time out for want of a turn.
    let workers = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let mut done: Vec<_> = thread::scope(|scope| {
        let threads = Vec::from_iter((0..workers).map(|_| scope.spawn(take_turns)));
        threads.into_iter().flat_map(|thread| thread.join().expect("no worker panics")).collect()
    });
    bar.finish_and_clear();
    done.sort_by_key(|one| one.0);
    done.into_iter().map(|one| one.1).collect()
}
