//! The record of one game: what was typed and printed, with no meaning given to either.

use super::dialogue::{Answered, Printed, Said, Shape, Typing};
use crate::host::Exit;
use std::rc::Rc;

/// What it did after printing.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Asks(Shape),
    Ends(Exit),
    Hangs,
    Floods,
    /// It is given reply after reply, and nothing else happens.
    AsksForEver,
}

pub struct Exchange {
    /// `None` at its start.
    pub typed: Option<String>,
    pub is_a_reply: bool,
    pub printed: Rc<Printed>,
}

/// The opening, or one move of ours, with all that followed until we could move again.
pub struct Turn {
    /// With the half that it still held, if it asked for the other alone.
    pub said: Option<Said>,
    pub answered: Vec<Answered>,
    /// Never empty.
    pub exchanges: Vec<Exchange>,
    pub next: Next,
}

impl Turn {
    pub fn printed(&self) -> impl DoubleEndedIterator<Item = &Printed> {
        self.exchanges.iter().map(|exchange| &*exchange.printed)
    }

    pub fn last_printed(&self) -> &Printed {
        self.printed().next_back().expect("a turn has an exchange")
    }

    pub fn replies(&self) -> usize {
        self.exchanges.iter().filter(|exchange| exchange.is_a_reply).count()
    }

    /// Whether the last line of our move was typed.
    pub fn is_typed_out(&self) -> bool {
        self.said
            .zip(self.answered.last())
            .is_some_and(|(said, last)| last.1 + 1 == said.lines().len())
    }

    /// The lines of our move that were typed.
    pub fn sent(&self) -> Option<String> {
        let ours = self.exchanges.iter().filter(|exchange| !exchange.is_a_reply);
        let lines = Vec::from_iter(ours.filter_map(|exchange| exchange.typed.as_deref()));
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// Adds to what a terminal would show, with what was typed in «».
    pub fn show(&self, screen: &mut String) {
        for Exchange { typed, printed, .. } in &self.exchanges {
            screen.extend(typed.iter().map(|typed| format!("«{typed}»\n")));
            screen.push_str(&printed.text);
        }
    }

    /// A `void main` ends with any status, so a status alone is no crash. One that the system or
    /// the language's runtime ended is: they say so in English, whatever the program speaks.
    pub fn has_crashed(&self) -> bool {
        const KILLED: std::ops::Range<i32> = 129..160;
        let Next::Ends(exit) = &self.next else { return false };
        let text = &self.last_printed().text;
        let is_told =
            ["Traceback", "Exception", "Error", "panic"].iter().any(|word| text.contains(word));
        exit.code.is_none_or(|code| code < 0 || KILLED.contains(&code) || (code != 0 && is_told))
    }
}

pub struct Transcript {
    /// How we meant our moves. `None` if only the opening was listened to.
    pub typing: Option<Typing>,
    /// The second, if all of it lay within one.
    pub second: Option<u64>,
    /// The opening comes first.
    pub turns: Vec<Turn>,
}
