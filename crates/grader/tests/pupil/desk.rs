//! Runs a function as if it were a program, with a clock that moves only when it is waited on.

use marienbad_grader::{Clock, Error, Event, Exit, Host, Process, Program, Result, Wiring};
use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// The program's side.
pub struct Console {
    /// `None` says that it hangs.
    events: Sender<Option<Event>>,
    lines: Receiver<String>,
    pub second: u64,
    pub run: u64,
}

/// How a program stops before its end.
pub enum Halt {
    Crash(String),
    Hang,
    Quit,
}

pub type Run<T> = std::result::Result<T, Halt>;

impl Console {
    pub fn print(&self, text: impl Into<String>) {
        let _ = self.events.send(Some(Event::Printed(text.into())));
    }

    pub fn ask(&self, question: impl Into<String>) -> Run<String> {
        self.print(question);
        let _ = self.events.send(Some(Event::Reads));
        self.lines.recv().map_err(|_| Halt::Crash("EOFError".into()))
    }
}

/// It returns its exit code.
type Main = dyn Fn(&Console) -> Run<i32> + Send + Sync;

pub struct Desk {
    main: Arc<Main>,
    now: Cell<Duration>,
    /// As on a system that cannot tell when a program reads.
    pub is_blind: bool,
    /// The run at which Ctrl-C is pressed.
    pub is_stopped_at: Option<u64>,
    pub runs: Cell<u64>,
    pub typed: RefCell<Vec<String>>,
}

impl Desk {
    pub fn new(main: impl Fn(&Console) -> Run<i32> + Send + Sync + 'static) -> Self {
        let (now, runs, typed) = Default::default();
        Self { main: Arc::new(main), now, is_blind: false, is_stopped_at: None, runs, typed }
    }

    pub fn host(&self) -> Host<'_> {
        Host { program: self, clock: self, timeout: Duration::from_secs(5) }
    }
}

impl Clock for Desk {
    fn now(&self) -> Duration {
        self.now.get()
    }

    fn sleep(&self, time: Duration) -> Result<()> {
        self.now.set(self.now.get() + time);
        Ok(())
    }
}

impl Program for Desk {
    fn start(&self, _: Wiring) -> Result<Box<dyn Process + '_>> {
        let run = self.runs.replace(self.runs.get() + 1);
        if self.is_stopped_at == Some(run) {
            return Err(Error::Interrupted);
        }
        self.sleep(Duration::from_millis(20))?;
        let ((told, events), (input, lines)) = (channel(), channel());
        let console = Console { events: told, lines, second: self.now().as_secs(), run };
        let main = self.main.clone();
        std::thread::spawn(move || {
            let code = match main(&console) {
                Ok(code) => Some(code),
                Err(Halt::Hang) => None,
                Err(Halt::Quit) => Some(0),
                Err(Halt::Crash(cause)) => {
                    console
                        .print(format!("Traceback (most recent call last):\n  line 12\n{cause}\n"));
                    Some(1)
                }
            };
            let exit = |code| Exit { code: Some(code), words: format!("exit status: {code}") };
            console.events.send(code.map(exit).map(Event::Ended))
        });
        Ok(Box::new(Running {
            desk: self,
            input: Some(input),
            events,
            unread: 0,
            is_waiting: false,
        }))
    }
}

struct Running<'a> {
    desk: &'a Desk,
    input: Option<Sender<String>>,
    events: Receiver<Option<Event>>,
    /// The lines that were typed ahead.
    unread: usize,
    is_waiting: bool,
}

impl Process for Running<'_> {
    fn send(&mut self, line: &str) {
        self.desk.typed.borrow_mut().push(line.into());
        self.unread += usize::from(!std::mem::take(&mut self.is_waiting));
        self.input.iter().for_each(|input| drop(input.send(line.into())));
    }

    fn close_input(&mut self) {
        (self.input, self.is_waiting) = (None, false);
    }

    fn next(&mut self, within: Duration) -> Result<Option<Event>> {
        while !self.is_waiting {
            match self.events.recv() {
                Ok(Some(Event::Reads)) if self.unread > 0 => self.unread -= 1,
                Ok(Some(Event::Reads)) if self.input.is_none() => {}
                Ok(Some(Event::Reads)) => self.is_waiting = true,
                Ok(Some(event)) => return Ok(Some(event)),
                Ok(None) | Err(_) => break,
            }
        }
        if self.is_waiting && !self.desk.is_blind {
            return Ok(Some(Event::Reads));
        }
        self.desk.sleep(within).map(|()| None)
    }
}
