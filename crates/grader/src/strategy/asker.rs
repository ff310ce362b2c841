//! Asking a program for its move in each position.
//!
//! What it does with one position in a process of its own, with its input closed, is its answer.
//! Where its habits allow, one process answers many, which gives the same and is quicker. So no
//! report depends on when its output arrives.

use super::listener::{Heard, Listener};
use super::reader::{Choice, Reader, Said};
use crate::host::{Exit, Host, Result};
use marienbad_core::Position;
use marienbad_core::text::spaced;

/// Each of these takes a process of its own, which may take a second.
pub const MOST_CRASHES: usize = 50;
pub const MOST_WITHOUT_AN_ANSWER: usize = 500;
/// After so many waits in vain, it is no longer talked to line by line.
const MOST_WAITS: usize = 2;

#[derive(Clone, PartialEq)]
pub struct Death {
    pub status: Exit,
    pub last_words: String,
}

pub enum Reply {
    Answer(Said),
    NoAnswer,
    Crashed(Death),
    Flooded,
    TimedOut,
}

pub struct Asked {
    pub reply: Reply,
    pub came_back: String,
    /// The process before died, perhaps of the position before.
    pub died_before: Option<Death>,
}

impl Asked {
    pub fn line(&self) -> Option<&str> {
        if let Reply::Answer(said) = &self.reply { Some(&said.line) } else { None }
    }
}

#[derive(Default)]
struct Habits {
    /// How many times it prints its input in a form that could be a move.
    echoes: usize,
    /// Whether it prints other such things too, so that answers cannot be told apart in a stream.
    chatters: bool,
    /// It goes on when its input has ended, silently or not.
    never_ends: bool,
}

pub struct Asker<'a> {
    host: Host<'a>,
    reader: &'a Reader,
    habits: Habits,
    /// What it prints with no input at all, and how it ends then.
    unasked: Option<(String, Option<Death>)>,
}

impl<'a> Asker<'a> {
    /// Learns its habits from the start.
    pub fn meet(host: Host<'a>, reader: &'a Reader, start: &Position) -> Result<Self> {
        let mut asker = Self { host, reader, habits: Habits::default(), unasked: None };
        let mut run = asker.start_on(std::slice::from_ref(start))?;
        let mut heard =
            run.listen(host.timeout, |text| reader.find(text, start).next().map(drop))?;
        let has_answered = matches!(heard, Heard::Found(()));
        if has_answered {
            heard = run.wait(host.patience())?;
        }
        let mut found = Vec::from_iter(reader.find(&run.text, start));
        let is_echo = |said: &&Said| said.repeats(start.rows());
        let mut echoes = found.iter().filter(is_echo).count();
        drop(run);
        let never_ends = match heard {
            Heard::Silence => has_answered,
            // A loop that misses the end of its input is quiet while that is open.
            Heard::Flood => {
                let mut open = Listener::start(host)?;
                open.process.send(&spaced(start.rows()));
                let is_quiet = matches!(open.wait(host.patience())?, Heard::Silence);
                echoes = found.iter().take_while(is_echo).count().min(1);
                if is_quiet {
                    found = reader.find(&open.text, start).collect();
                }
                is_quiet
            }
            _ => false,
        };
        if echoes > 0 && echoes == found.len() && reader.play(&found[0], start).is_ok() {
            echoes -= 1;
        }
        asker.habits = Habits { echoes, chatters: echoes > 0 || found.len() > 1, never_ends };
        Ok(asker)
    }

    /// Gathers the replies to these positions, up to one that ends the grading.
    pub fn ask(&mut self, positions: &[Position], asked: &mut Vec<Asked>) -> Result<()> {
        asked.clear();
        if !self.habits.chatters {
            self.line_by_line(positions, asked)?;
        }
        let mut tally = Tally::default();
        asked.iter().for_each(|asked| tally.add(asked));
        for position in &positions[asked.len()..] {
            if tally.is_enough() {
                break;
            }
            let reply = self.alone(position)?;
            tally.add(&reply);
            asked.push(reply);
        }
        Ok(())
    }

    /// Whether it fails before it reads or prints anything.
    pub fn does_not_start(&self, asked: &[Asked]) -> bool {
        let Some((text, Some(unasked))) = &self.unasked else { return false };
        let dies_alike = |one: &Asked| matches!(&one.reply, Reply::Crashed(how) if how == unasked);
        text.is_empty() && asked.iter().all(dies_alike)
    }

    /// Talks to one process, for as many positions as that works.
    fn line_by_line(&mut self, positions: &[Position], asked: &mut Vec<Asked>) -> Result<()> {
        let mut tally = Tally::default();
        let mut running = None;
        let mut waits = 0;
        for position in positions {
            let has_answered = running.is_some();
            let mut run = running.take().map_or_else(|| Listener::start(self.host), Ok)?;
            run.process.send(&spaced(position.rows()));
            let heard = self.next_answer(&mut run, position, true)?;
            if let Heard::Found(answer) = heard {
                asked.push(answer);
                running = Some(run);
                continue;
            }
            let died = death(&mut run, &heard).filter(|death| !death.status.is_success());
            drop(run);
            let mut reply = self.alone(position)?;
            let is_answered = matches!(reply.reply, Reply::Answer(_));
            reply.died_before = died.filter(|_| has_answered && is_answered);
            let is_one_shot = is_answered && reply.died_before.is_none();
            tally.add(&reply);
            asked.push(reply);
            match heard {
                _ if tally.is_enough() => break,
                Heard::Silence if is_answered => {
                    asked.extend(self.all_at_once(&positions[asked.len()..])?);
                    break;
                }
                Heard::Silence if waits < MOST_WAITS => waits += 1,
                Heard::Ended(_) if !is_one_shot => {}
                _ => break,
            }
        }
        if let (Some(mut run), Some(last)) = (running, positions.last())
            && self.has_more(&mut run, last)?
        {
            asked.clear();
        }
        Ok(())
    }

    /// For a program that answers once its input has ended: every answer, or else none.
    fn all_at_once(&self, positions: &[Position]) -> Result<Vec<Asked>> {
        let Some(last) = positions.last().filter(|_| !self.habits.never_ends) else {
            return Ok(Vec::new());
        };
        let mut run = self.start_on(positions)?;
        let mut asked = Vec::new();
        for position in positions {
            match self.next_answer(&mut run, position, false)? {
                Heard::Found(answer) => asked.push(answer),
                _ => return Ok(Vec::new()),
            }
        }
        Ok(if self.has_more(&mut run, last)? { Vec::new() } else { asked })
    }

    fn next_answer(
        &self,
        run: &mut Listener,
        position: &Position,
        may_never_come: bool,
    ) -> Result<Heard<Asked>> {
        let patience = if may_never_come { self.host.patience() } else { self.host.timeout };
        Ok(match run.listen(patience, |text| self.reader.find(text, position).next())? {
            Heard::Found(said) => Heard::Found(Asked {
                came_back: run.take(said.end),
                reply: Reply::Answer(said),
                died_before: None,
            }),
            Heard::Ended(status) => Heard::Ended(status),
            Heard::Flood => Heard::Flood,
            Heard::Silence => Heard::Silence,
        })
    }

    /// Whether it has more answers than it was asked for, so that they may be out of step.
    fn has_more(&self, run: &mut Listener, last: &Position) -> Result<bool> {
        if !self.habits.never_ends {
            run.process.close_input();
        }
        Ok(matches!(self.next_answer(run, last, true)?, Heard::Found(_)))
    }

    fn alone(&mut self, position: &Position) -> Result<Asked> {
        let Habits { echoes, never_ends, .. } = self.habits;
        let mut run = self.start_on(std::slice::from_ref(position))?;
        let first = |text: &str| {
            never_ends.then(|| self.reader.find_after_echoes(text, position, echoes).next())?
        };
        let heard = run.listen(self.host.timeout, first)?;
        let died = death(&mut run, &heard);
        let came_back = std::mem::take(&mut run.text);
        drop(run);
        let reply = match (heard, died) {
            (Heard::Found(said), _) => Reply::Answer(said),
            (Heard::Flood, _) => Reply::Flooded,
            (_, died) => match (self.reader.choose(&came_back, position, echoes), died) {
                (Choice::One(said), _) => Reply::Answer(said),
                (Choice::Several, _) => Reply::Flooded,
                (Choice::Nothing, None) => Reply::TimedOut,
                (Choice::Nothing, Some(death)) => self.without_an_answer(&came_back, death)?,
            },
        };
        Ok(Asked { reply, came_back, died_before: None })
    }

    /// Many programs die when their input ends. If it died just so, and said something first, it
    /// has not crashed on the position.
    fn without_an_answer(&mut self, came_back: &str, died: Death) -> Result<Reply> {
        if self.unasked.is_none() {
            let mut run = self.start_on(&[])?;
            let heard = run.wait(self.host.patience())?;
            self.unasked = Some((run.text.clone(), death(&mut run, &heard)));
        }
        let dies_at_the_end = self
            .unasked
            .as_ref()
            .is_some_and(|(text, how)| how.as_ref() == Some(&died) && text != came_back);
        let has_spoken =
            !came_back.trim().is_empty() && (died.status.is_success() || dies_at_the_end);
        Ok(if has_spoken { Reply::NoAnswer } else { Reply::Crashed(died) })
    }

    fn start_on(&self, positions: &[Position]) -> Result<Listener<'a>> {
        let mut run = Listener::start(self.host)?;
        positions.iter().for_each(|position| run.process.send(&spaced(position.rows())));
        run.process.close_input();
        Ok(run)
    }
}

fn death<T>(run: &mut Listener, heard: &Heard<T>) -> Option<Death> {
    let Heard::Ended(status) = heard else { return None };
    Some(Death { status: status.clone(), last_words: run.process.last_words() })
}

/// The replies after which asking more would only take time.
#[derive(Default)]
struct Tally {
    crashes: usize,
    without_an_answer: usize,
    is_out_of_hand: bool,
}

impl Tally {
    fn add(&mut self, asked: &Asked) {
        self.crashes += usize::from(asked.died_before.is_some());
        match asked.reply {
            Reply::Answer(_) => {}
            Reply::NoAnswer => self.without_an_answer += 1,
            Reply::Crashed(_) => self.crashes += 1,
            Reply::Flooded | Reply::TimedOut => self.is_out_of_hand = true,
        }
    }

    const fn is_enough(&self) -> bool {
        self.is_out_of_hand
            || self.crashes >= MOST_CRASHES
            || self.without_an_answer >= MOST_WITHOUT_AN_ANSWER
    }
}
