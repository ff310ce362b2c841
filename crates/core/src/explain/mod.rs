//! Why a position is won or lost, as a teacher would put it on the blackboard.

mod table;

use crate::text::{list, plural};
use crate::{Ending, LegalMove, Outcome, Solution};
use std::fmt;
use table::Table;

/// The working behind a [`Solution`]. It displays as plain text, a paragraph a line.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
enum Block {
    Text(String),
    Table(Table),
}

impl Solution<'_> {
    /// The outcome in a sentence or two.
    pub fn describe(&self) -> String {
        let verdict = match self.outcome() {
            Outcome::Win => "The player to move wins.",
            Outcome::Loss => "The player to move loses against best play.",
            Outcome::Unknown => "The outcome is unknown.",
        };
        match self.moves_to_end() {
            Some(moves @ 1..) => {
                format!("{verdict} Best play takes {} to the end.", plural(moves, "move"))
            }
            _ => verdict.into(),
        }
    }

    /// The working.
    pub fn explain(&self) -> Explanation {
        let mut explanation = Explanation::default();
        if self.position.has_move() {
            explanation.by_values(self, u128::from);
        } else {
            explanation.say(format!(
                "No move is left, so the other player made the last one. {}",
                self.position.describe_ending()
            ));
        }
        explanation
    }
}

impl Explanation {
    fn say(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Text(text.into()));
    }

    fn by_values(&mut self, solution: &Solution, value: impl Fn(u64) -> u128 + Copy) {
        let position = solution.position;
        let win = solution.winning_moves().next();
        let focus = win.map_or(0, |win| win.row());
        let table = Table::new(position, value, focus);
        let odd: Vec<u128> = table.columns().filter(|column| table.sum & column != 0).collect();
        self.say("Write each row in binary, and add each column without carrying.");
        self.blocks.push(Block::Table(table));

        let misere = position.ending() == Ending::LastStickLoses;
        let after = win.map(|win| position.after(win));
        let is_counting = |rows: &[u64]| misere && rows.iter().all(|&row| value(row) <= 1);
        let ones = |rows: &[u64]| rows.iter().filter(|&&row| value(row) == 1).count();
        match (win, &after) {
            _ if is_counting(position.rows()) => self.count_ones(ones(position.rows()), win),
            (Some(win), Some(after)) if is_counting(after.rows()) => self.say(format!(
                "Only one row has more than one stick, and here the strategy turns. Even columns would leave an even number of rows of one, and you would take the last stick. Leave an odd number instead: {}. That leaves {}.",
                win.describe(),
                plural(ones(after.rows()) as u128, "single stick"),
            )),
            (Some(win), Some(after)) => {
                self.say(format!("{} To make every column even, {}:", odd_columns(&odd), win.describe()));
                self.blocks.push(Block::Table(Table::new(after, value, focus)));
                self.keep_even("Whatever your opponent does now makes some column odd, and you can make them all even again.", misere);
            }
            _ => self.keep_even("Every column is even. Any move makes some column odd, and your opponent can make them all even again.", misere),
        }
    }

    fn keep_even(&mut self, why: &str, misere: bool) {
        let end = if misere {
            "That goes on until one row alone has more than one stick. Whoever keeps the columns even then leaves an odd number of rows of one, and wins."
        } else {
            "At the end every column is even, so whoever keeps them even moves last."
        };
        self.say(format!("{why} {end}"));
    }

    fn count_ones(&mut self, ones: usize, win: Option<LegalMove>) {
        let verdict = match win {
            Some(win) => {
                format!("an even number: {}, and your opponent gets the last one", win.describe())
            }
            None => "an odd number, so the player to move gets the last one".into(),
        };
        self.say(format!("No row has more than one stick, so the players take one each in turn, and only the count matters. It is {ones}, {verdict}."));
    }
}

fn odd_columns(odd: &[u128]) -> String {
    match odd {
        [one] => format!("The {one} column is odd."),
        _ if odd.len() > 6 => format!("{} columns are odd.", odd.len()),
        _ => format!("The {} columns are odd.", list(odd, "and")),
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, block) in self.blocks.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n\n" })?;
            match block {
                Block::Text(text) => f.write_str(text)?,
                Block::Table(table) => table.fmt(f)?,
            }
        }
        Ok(())
    }
}
