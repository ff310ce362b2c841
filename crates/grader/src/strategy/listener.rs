//! Reading a program's output until something is found in it.

use crate::host::{Clock, Event, Exit, Host, Process, Result, Wiring};
use std::time::Duration;

/// More output than this, for one position, is a flood.
const MOST_BYTES: usize = 1 << 16;

/// How listening ended.
pub enum Heard<T> {
    Found(T),
    Ended(Exit),
    Flood,
    Silence,
}

pub struct Listener<'a> {
    pub process: Box<dyn Process + 'a>,
    clock: &'a dyn Clock,
    exit: Option<Exit>,
    /// What it has printed and we have not taken.
    pub text: String,
}

impl<'a> Listener<'a> {
    pub fn start(host: Host<'a>) -> Result<Self> {
        let process = host.program.start(Wiring::Pipes)?;
        Ok(Self { process, clock: host.clock, exit: None, text: String::new() })
    }

    /// Takes the text up to this byte.
    pub fn take(&mut self, end: usize) -> String {
        self.text.drain(..end).collect()
    }

    /// Reads until something is found in the text. A last line is ended for the program.
    pub fn listen<T>(
        &mut self,
        patience: Duration,
        find: impl Fn(&str) -> Option<T>,
    ) -> Result<Heard<T>> {
        let deadline = self.clock.now().saturating_add(patience);
        loop {
            // What is found must not depend on how much has arrived past the limit.
            let mut ends = (0..=MOST_BYTES.min(self.text.len())).rev();
            if let Some(found) = ends.find_map(|end| self.text.get(..end)).and_then(&find) {
                return Ok(Heard::Found(found));
            }
            if self.text.len() > MOST_BYTES {
                return Ok(Heard::Flood);
            }
            if let Some(exit) = &self.exit {
                return Ok(Heard::Ended(exit.clone()));
            }
            let left = deadline.saturating_sub(self.clock.now());
            if left.is_zero() {
                return Ok(Heard::Silence);
            }
            match self.process.next(left)? {
                Some(Event::Printed(more)) => self.text += &more,
                Some(Event::Ended(exit)) => {
                    if !self.text.is_empty() && !self.text.ends_with('\n') {
                        self.text.push('\n');
                    }
                    self.exit = Some(exit);
                }
                Some(Event::Reads) | None => {}
            }
        }
    }

    /// Reads until it ends.
    pub fn wait(&mut self, patience: Duration) -> Result<Heard<()>> {
        self.listen(patience, |_| None)
    }
}
