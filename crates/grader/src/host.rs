//! What the grader is handed: a program that it can start, and a clock.

use std::fmt;
use std::time::Duration;

#[derive(Debug)]
pub enum Error {
    /// The exercise cannot be set as it was asked for.
    BadInput(String),
    CannotRun(String),
    /// The solver has no answer for some position.
    TooLarge,
    Interrupted,
    Io(std::io::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error)
    }
}

#[derive(Clone, Copy)]
pub enum Wiring {
    Pipes,
    /// As when a person runs it: C then shows its prompt before it reads. Its standard error
    /// comes with its output, because that is where Python then prompts.
    Terminal,
}

pub trait Program {
    fn start(&self, wiring: Wiring) -> Result<Box<dyn Process + '_>>;
}

/// One run of a program. Dropping it ends the run.
pub trait Process {
    fn send(&mut self, line: &str);
    fn close_input(&mut self);
    /// The next thing that it does, if that comes within this time.
    fn next(&mut self, within: Duration) -> Result<Option<Event>>;
    /// The end of its standard error, once it has ended, unless that came with its output.
    fn last_words(&mut self) -> String {
        String::new()
    }
}

pub enum Event {
    /// Without colours or carriage returns.
    Printed(String),
    /// It waits for a line, and all that it has printed has been passed on. Only some systems
    /// can tell, and only of a program on a terminal.
    Reads,
    Ended(Exit),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    /// `None` if the system ended it.
    pub code: Option<i32>,
    /// As in `exit status: 3`.
    pub words: String,
}

impl Exit {
    pub(crate) fn is_success(&self) -> bool {
        self.code == Some(0)
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

pub trait Clock {
    /// The time since 1970. It never goes back.
    fn now(&self) -> Duration;
    fn sleep(&self, time: Duration) -> Result<()>;
}

#[derive(Clone, Copy)]
pub struct Host<'a> {
    pub program: &'a dyn Program,
    pub clock: &'a dyn Clock,
    /// The time that the program has for each answer.
    pub timeout: Duration,
}

/// Many programs seed their random numbers with the time in seconds, and so play the same for a
/// second on end. One that is seen to vary is therefore tried in so many other seconds.
pub(crate) const SECONDS_TRIED: u64 = 8;
/// The C library's clock may be so far behind ours.
const LAG: Duration = Duration::from_millis(10);

impl Host<'_> {
    /// How long to wait for what may never come. No mark depends on it.
    pub(crate) fn patience(&self) -> Duration {
        Duration::from_secs(1).min(self.timeout / 2)
    }

    /// The second, if every clock agrees on it.
    pub(crate) fn sure_second(&self) -> Option<u64> {
        let now = self.clock.now();
        Some(now.as_secs()).filter(|&second| now.saturating_sub(LAG).as_secs() == second)
    }

    /// Waits for a second in which nothing has been asked yet, however long the asking took.
    pub(crate) fn wait_for_a_new_second(&self) -> Result<()> {
        let now = self.clock.now();
        self.clock.sleep(Duration::from_secs(now.as_secs() + 1) - now + LAG)
    }
}
