//! A program on a terminal of its own.

use super::family::Family;
use super::output::Output;
use super::supervisor::{Supervisor, TICK};
use marienbad_grader::{Event, Process, Result};
use pty_process::blocking::{self, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::process::Command;
use std::time::{Duration, Instant};

const LINES: u16 = 24;
const COLUMNS: u16 = 80;
/// A read that has just been answered looks for an instant like one that waits. So a program that
/// has printed nothing since our line must be seen to wait for this long.
const STEADY: Duration = Duration::from_millis(100);

pub struct OnATerminal<'a> {
    supervisor: &'a Supervisor,
    /// It is closed first: a dying process may wait for its output to be read.
    our_end: Pty,
    family: Family,
    /// Opened apart from the program's own, so that it alone does not block.
    its_end: OwnedFd,
    output: Output,
    has_printed: bool,
}

impl<'a> OnATerminal<'a> {
    pub fn spawn(command: &Command, supervisor: &'a Supervisor) -> io::Result<Self> {
        let (our_end, terminal) = blocking::open().map_err(io::Error::other)?;
        our_end.resize(pty_process::Size::new(LINES, COLUMNS)).map_err(io::Error::other)?;
        rustix::io::ioctl_fionbio(&our_end, true)?;
        let mut modes = tcgetattr(&terminal)?;
        modes.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&terminal, OptionalActions::Now, &modes)?;
        let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
        let its_end = rustix::fs::open(rustix::pty::ptsname(&our_end, [])?, flags, Mode::empty())?;

        let variables = command.get_envs().filter_map(|(name, value)| Some((name, value?)));
        let mut leader =
            blocking::Command::new(command.get_program()).args(command.get_args()).envs(variables);
        if let Some(folder) = command.get_current_dir() {
            leader = leader.current_dir(folder);
        }
        let family = Family::of(leader.spawn(terminal).map_err(io::Error::other)?);
        Ok(Self { supervisor, our_end, family, its_end, output: Output::new(), has_printed: false })
    }

    /// Whether a process waits in `read` for a line that we have not sent.
    ///
    /// In Linux's `n_tty_read` a reader holds a lock while it waits, and a read that may not block
    /// fails at that lock before it looks at its length. So an empty read tells, and takes nothing.
    /// A program that polls, as Node does, is not seen.
    fn is_reading(&self) -> bool {
        let mut input = [PollFd::new(&self.its_end, PollFlags::IN)];
        cfg!(target_os = "linux")
            && poll(&mut input, Some(&Timespec::default())) == Ok(0)
            && rustix::io::read(&self.its_end, &mut [0; 0]) == Err(Errno::AGAIN)
    }

    fn write(&mut self, bytes: &[u8]) {
        let _ = self.our_end.write_all(bytes);
        self.has_printed = false;
    }
}

impl Process for OnATerminal<'_> {
    fn send(&mut self, line: &str) {
        self.write(format!("{line}\n").as_bytes());
    }

    /// Each Ctrl-D ends one read, and a program may ask again.
    fn close_input(&mut self) {
        self.write(&[4; 8]);
    }

    fn next(&mut self, within: Duration) -> Result<Option<Event>> {
        let (began, mut reads_since) = (Instant::now(), None);
        loop {
            self.supervisor.check()?;
            // What it printed before either of these is there to be read after.
            let (exit, is_reading) = (self.family.exit()?, self.is_reading());
            if let Ok(Some(text)) = self.output.read(&self.our_end) {
                self.has_printed = true;
                return Ok(Some(Event::Printed(text)));
            } else if let Some(exit) = exit {
                return Ok(Some(Event::Ended(exit)));
            }
            reads_since = is_reading.then(|| reads_since.unwrap_or_else(Instant::now));
            match reads_since {
                Some(since) if self.has_printed || since.elapsed() >= STEADY => {
                    return Ok(Some(Event::Reads));
                }
                None if began.elapsed() >= within => return Ok(None),
                _ => std::thread::sleep((began.elapsed() / 8).clamp(TICK / 200, TICK / 2)),
            }
        }
    }
}
