//! Asking the teacher a program's question, once.

use super::answers::Answers;
use crate::io::exit::shown;
use crate::io::output::warn;
use crate::process::Supervisor;
use indicatif::ProgressBar;
use marienbad_core::text::escape;
use marienbad_grader::{Question, Replies, Reply};
use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// Of what it printed before a question.
const SHOWN_LINES: usize = 12;

pub struct Teacher {
    path: Option<PathBuf>,
    replies: Mutex<Vec<Reply>>,
    /// The questions that have been put. It is held while one is, so that they come one by one.
    asked: Mutex<HashSet<String>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Teacher {
    pub fn new(path: Option<PathBuf>, replies: Vec<Reply>) -> Self {
        Self { path, replies: Mutex::new(replies), asked: Mutex::default() }
    }

    pub fn replies(&self) -> Vec<Reply> {
        locked(&self.replies).clone()
    }

    /// Whether there is now a reply to it, beyond the first so many, which it has been `given`.
    /// Another program may have just asked the same.
    pub fn answers(
        &self,
        who: &str,
        question: &Question,
        given: usize,
        supervisor: &Supervisor,
        bar: &ProgressBar,
    ) -> bool {
        let mut asked = locked(&self.asked);
        if Replies(vec![self.replies().split_off(given)]).find(question).is_some() {
            return true;
        }
        let is_there = io::stdin().is_terminal() && io::stderr().is_terminal();
        let key = question.key();
        if !is_there || key.is_empty() || supervisor.check().is_err() || !asked.insert(key.clone())
        {
            return false;
        }
        let (is_first, reply) = (asked.len() == 1, |answer| Reply { question: key, answer });
        bar.suspend(|| {
            let Some(reply) = ask(who, question, supervisor).map(reply) else { return false };
            match self.path.as_ref().map(|path| (path, Answers::keep(path, &reply))) {
                Some((_, Err(failure))) => {
                    warn(format_args!("warning: {failure} The answer holds for this run."))
                }
                Some((path, Ok(()))) if is_first => {
                    warn(format_args!("Your answers are kept in {}.", shown(path)))
                }
                _ => {}
            }
            locked(&self.replies).push(reply);
            true
        })
    }
}

/// `None` for Ctrl-D or Ctrl-C. An empty line is an answer, to `Press Enter`.
fn ask(who: &str, question: &Question, supervisor: &Supervisor) -> Option<String> {
    let lines = Vec::from_iter(question.text.lines().filter(|line| !line.trim().is_empty()));
    warn(format_args!("\n{} asks:", escape(who)));
    for line in &lines[lines.len().saturating_sub(SHOWN_LINES)..] {
        warn(format_args!("  {}", escape(&line.replace('\t', " "))));
    }
    let _ = write!(io::stderr(), "Your answer (Ctrl-D to leave it unmarked): ");
    // A read goes on through Ctrl-C.
    let (typed, answer) = channel();
    thread::spawn(move || typed.send(io::stdin().lines().next()));
    let line = loop {
        match answer.recv_timeout(Duration::from_millis(50)) {
            Err(RecvTimeoutError::Timeout) if supervisor.check().is_ok() => {}
            line => break line.ok().flatten().and_then(Result::ok),
        }
    };
    if line.is_none() {
        warn("");
    }
    line
}
