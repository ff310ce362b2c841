//! Typing a line to a program, and telling when it has finished answering.

use super::dialogue::{Printed, Shape};
use super::transcript::{Exchange, Next, Turn};
use crate::host::{Event, Host, Process, Result, Wiring};
use crate::replies::{Question, Replies};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::time::Duration;

/// More output than this, for one line of ours, is a flood.
const MOST_BYTES: usize = 4 << 20;
/// Only the end of a long output is read.
const KEPT_BYTES: usize = 16 << 10;
const KEPT_LINES: usize = 200;
const MOST_REPLIES_RUNNING: usize = 250;
/// The quiet that must follow a known question, where we cannot see that it is waited at.
const MOMENT: Duration = Duration::from_millis(5);

/// What is remembered of a program's output from game to game.
pub struct Ears {
    /// A text that ends a question, in lower case.
    prompt: String,
    sees_it_read: bool,
    /// The questions at which it was found to wait, where we do not see it read.
    waits_at: HashSet<Shape>,
    heard: HashMap<String, Rc<Printed>>,
    /// The bytes in those.
    pub remembered: usize,
}

impl Ears {
    pub fn new(prompt: &str) -> Self {
        let (waits_at, heard) = Default::default();
        let prompt = prompt.trim().to_lowercase();
        Self { prompt, sees_it_read: false, waits_at, heard, remembered: 0 }
    }

    fn ends_in_a_known_question(&self, text: &str) -> bool {
        let end = &text[start_of_the_end(text, 3)..];
        !self.sees_it_read
            && (end.trim_end().to_lowercase().ends_with(&self.prompt)
                || self.waits_at.contains(&Printed::new(end).question()))
    }

    fn classify(&mut self, text: &str) -> Rc<Printed> {
        let text = &text[start_of_the_end(text, KEPT_LINES)..];
        let new = || {
            self.remembered += text.len();
            Rc::new(Printed::new(text))
        };
        self.heard.entry(text.into()).or_insert_with(new).clone()
    }
}

/// Where the last so many lines start, blank ones at the end aside.
fn start_of_the_end(text: &str, lines: usize) -> usize {
    let by_lines =
        text.trim_end().rmatch_indices('\n').nth(lines - 1).map_or(0, |found| found.0 + 1);
    let by_bytes = text.len().saturating_sub(KEPT_BYTES);
    (by_lines.max(by_bytes)..).find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// One game with one process.
pub struct Table<'a> {
    host: Host<'a>,
    replies: &'a Replies,
    ears: &'a mut Ears,
    process: Box<dyn Process + 'a>,
    /// It fell silent after printing this, and may be waiting or busy.
    unproved: Option<Rc<Printed>>,
}

impl<'a> Table<'a> {
    /// Starts it, and gives it the replies that it asks for.
    pub fn open(
        host: Host<'a>,
        replies: &'a Replies,
        ears: &'a mut Ears,
        has_a_board: &dyn Fn(&Printed) -> bool,
    ) -> Result<(Self, Turn)> {
        let process = host.program.start(Wiring::Terminal)?;
        let mut table = Self { host, replies, ears, process, unproved: None };
        let (printed, next) = table.listen(host.timeout)?;
        let exchanges = vec![Exchange { typed: None, is_a_reply: false, printed }];
        let mut turn = Turn { said: None, answered: Vec::new(), exchanges, next };
        // A board's rows could pass for a menu, and `You go first` for its heading.
        table.reply(&mut turn, &|printed| !has_a_board(printed))?;
        Ok((table, turn))
    }

    /// Types a line of a move, and any replies that it then asks for.
    pub fn type_line(&mut self, turn: &mut Turn, line: &str, timeout: Duration) -> Result<()> {
        self.exchange(turn, line, false, timeout)?;
        self.reply(turn, &|_| false)
    }

    fn reply(&mut self, turn: &mut Turn, is_opening: &dyn Fn(&Printed) -> bool) -> Result<()> {
        while let (Next::Asks(_), printed) = (&turn.next, turn.last_printed()) {
            let question = Question { text: printed.text.clone(), is_opening: is_opening(printed) };
            let Some(reply) = self.replies.find(&question) else { break };
            if turn.replies() == MOST_REPLIES_RUNNING {
                turn.next = Next::AsksForEver;
            } else {
                self.exchange(turn, &reply.answer, true, self.host.timeout)?;
            }
        }
        Ok(())
    }

    fn exchange(
        &mut self,
        turn: &mut Turn,
        line: &str,
        is_a_reply: bool,
        timeout: Duration,
    ) -> Result<()> {
        let asked = self.unproved.take();
        self.process.send(line);
        let (printed, next) = self.listen(timeout)?;
        if !printed.is_blank() {
            self.prove(asked);
        }
        turn.exchanges.push(Exchange { typed: Some(line.into()), is_a_reply, printed });
        turn.next = next;
        Ok(())
    }

    /// Ends the game. If it had fallen silent, then ending its input shows whether it was waiting.
    pub fn close(mut self, last: &mut Turn) -> Result<()> {
        if let Some(asked) = self.unproved.take() {
            self.process.close_input();
            match self.process.next(self.host.patience())? {
                Some(_) => self.prove(Some(asked)),
                None => last.next = Next::Hangs,
            }
        }
        Ok(())
    }

    fn prove(&mut self, asked: Option<Rc<Printed>>) {
        let asked = asked.filter(|printed| !printed.is_blank());
        self.ears.waits_at.extend(asked.map(|printed| printed.question()));
    }

    fn listen(&mut self, timeout: Duration) -> Result<(Rc<Printed>, Next)> {
        let deadline = self.host.clock.now().saturating_add(timeout);
        let (mut text, mut is_silent) = (String::new(), false);
        let next = loop {
            let left = deadline.saturating_sub(self.host.clock.now());
            let seems_to_ask = self.ears.ends_in_a_known_question(&text);
            match self.process.next(if seems_to_ask { MOMENT } else { left })? {
                Some(Event::Printed(_)) if left.is_zero() => break Some(Next::Hangs),
                Some(Event::Printed(_)) if text.len() > MOST_BYTES => break Some(Next::Floods),
                Some(Event::Printed(more)) => text += &more,
                Some(Event::Ended(exit)) => break Some(Next::Ends(exit)),
                Some(Event::Reads) => {
                    self.ears.sees_it_read = true;
                    break None;
                }
                None if seems_to_ask => break None,
                // It has been seen to read, or it was still printing a moment ago.
                None if self.ears.sees_it_read || left < timeout.min(self.host.patience()) => {
                    break Some(Next::Hangs);
                }
                None => {
                    is_silent = true;
                    break None;
                }
            }
        };
        let printed = self.ears.classify(&text);
        self.unproved = is_silent.then(|| printed.clone());
        let next = next.unwrap_or_else(|| Next::Asks(printed.question()));
        Ok((printed, next))
    }
}
