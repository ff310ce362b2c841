//! A program on pipes. Each stream has a thread, so that none can block the grading.

use super::family::Family;
use super::output::Output;
use super::supervisor::{Supervisor, TICK};
use marienbad_grader::{Event, Process, Result};
use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

/// How much of a crashed program's standard error is kept.
const LAST_WORDS: usize = 1000;
/// How long a pipe is read after the program has ended, if something still holds it open.
const MOMENT: Duration = Duration::from_secs(1);

pub struct Piped<'a> {
    supervisor: &'a Supervisor,
    family: Family,
    input: Option<Sender<String>>,
    output: Receiver<String>,
    errors: Receiver<Vec<u8>>,
}

impl<'a> Piped<'a> {
    pub fn spawn(
        mut command: Command,
        errors_are_output: bool,
        supervisor: &'a Supervisor,
    ) -> io::Result<Self> {
        let ((stdin, mut to_it), (from_it, stdout)) = (io::pipe()?, io::pipe()?);
        let (its_errors, stderr) = io::pipe()?;
        let stderr = if errors_are_output { stdout.try_clone()? } else { stderr };
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let family = Family::of(command.stdin(stdin).stdout(stdout).stderr(stderr).spawn()?);

        let (input, lines) = channel::<String>();
        thread::spawn(move || lines.iter().try_for_each(|line| to_it.write_all(line.as_bytes())));
        let (heard, output) = sync_channel(1);
        thread::spawn(move || {
            let mut output = Output::new();
            while let Ok(Some(text)) = output.read(&from_it)
                && heard.send(text).is_ok()
            {}
        });
        let (told, errors) = channel();
        thread::spawn(move || told.send(tail(its_errors)));
        Ok(Self { supervisor, family, input: Some(input), output, errors })
    }
}

fn tail(mut errors: impl Read) -> Vec<u8> {
    let (mut tail, mut buffer) = (Vec::new(), [0; 4096]);
    while let Ok(count @ 1..) = errors.read(&mut buffer) {
        tail.extend(&buffer[..count]);
        tail.drain(..tail.len().saturating_sub(LAST_WORDS));
    }
    tail
}

impl Process for Piped<'_> {
    fn send(&mut self, line: &str) {
        self.input.iter().for_each(|input| drop(input.send(format!("{line}\n"))));
    }

    fn close_input(&mut self) {
        self.input = None;
    }

    fn next(&mut self, within: Duration) -> Result<Option<Event>> {
        let began = Instant::now();
        loop {
            self.supervisor.check()?;
            if let Some(exit) = self.family.exit()? {
                return Ok(Some(
                    self.output.recv_timeout(MOMENT).map_or(Event::Ended(exit), Event::Printed),
                ));
            }
            let Some(left) = within.checked_sub(began.elapsed()) else { return Ok(None) };
            match self.output.recv_timeout(left.min(TICK)) {
                Ok(text) => return Ok(Some(Event::Printed(text))),
                Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 20),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    fn last_words(&mut self) -> String {
        String::from_utf8_lossy(&self.errors.recv_timeout(MOMENT).unwrap_or_default()).into()
    }
}
