//! Asking the teacher a program's question, once.

use super::answers::Answers;
use crate::io::exit::shown;
use crate::io::output::warn;
use crate::process::Supervisor;
use indicatif::ProgressBar;
use marienbad_core::text::escape;
use marienbad_grader::{Reply, Unanswered};
use std::collections::HashMap;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

/// Of what it printed before a question.
const SHOWN_LINES: usize = 12;

pub struct Teacher {
    path: Option<PathBuf>,
    kept: Mutex<Vec<Reply>>,
    /// What was said to each question that has been put. It is held while one is, so that they come
    /// one by one.
    said: Mutex<HashMap<String, Option<String>>>,
    has_named_the_file: Once,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Teacher {
    pub fn new(path: Option<PathBuf>, replies: Vec<Reply>) -> Self {
        Self {
            path,
            kept: Mutex::new(replies),
            said: Mutex::default(),
            has_named_the_file: Once::new(),
        }
    }

    pub fn is_there() -> bool {
        io::stdin().is_terminal() && io::stderr().is_terminal()
    }

    pub fn replies(&self) -> Vec<Reply> {
        locked(&self.kept).clone()
    }

    /// An answer after a board is not kept yet: given to a question for a move, it would spoil
    /// every program that asks in those words.
    pub fn answer(
        &self,
        who: &str,
        asked: &Unanswered,
        supervisor: &Supervisor,
        bar: &ProgressBar,
    ) -> Option<Reply> {
        let question = asked.question.key();
        let mut said = locked(&self.said);
        let can_be_asked = Self::is_there() && !question.is_empty() && supervisor.check().is_ok();
        let put = || can_be_asked.then(|| bar.suspend(|| ask(who, asked, supervisor)))?;
        let answer = said.entry(question.clone()).or_insert_with(put).clone()?;
        let reply = Reply { question, answer };
        if !asked.is_after_a_board {
            self.keep(&reply, bar);
        }
        Some(reply)
    }

    pub fn keep(&self, reply: &Reply, bar: &ProgressBar) {
        let mut kept = locked(&self.kept);
        if kept.contains(reply) {
            return;
        }
        kept.push(reply.clone());
        let Some(path) = &self.path else { return };
        bar.suspend(|| match Answers::keep(path, reply) {
            Ok(()) => self
                .has_named_the_file
                .call_once(|| warn(format_args!("Your answers are kept in {}.", shown(path)))),
            Err(failure) => warn(format_args!("warning: {failure} The answer holds for this run.")),
        });
    }
}

/// `None` for Ctrl-D or Ctrl-C. An empty line is an answer, to `Press Enter`.
fn ask(who: &str, asked: &Unanswered, supervisor: &Supervisor) -> Option<String> {
    let lines = Vec::from_iter(asked.screen.lines().filter(|line| !line.trim().is_empty()));
    warn(format_args!("\n{} asks:", escape(who)));
    for line in &lines[lines.len().saturating_sub(SHOWN_LINES)..] {
        warn(format_args!("  {}", escape(&line.replace('\t', " "))));
    }
    warn("Type what a player would, or just Enter. If it asks for a move, press Ctrl-D.");
    let _ = write!(io::stderr(), "Your answer: ");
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
