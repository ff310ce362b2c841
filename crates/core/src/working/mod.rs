//! Why a position is won or lost, as a teacher would put it on the blackboard.

mod idea;
mod product;
mod table;

use crate::position::LegalMove;
use crate::position::{Ending, Outcome, Position};
use crate::rule::Rule;
use crate::solver::{Basis, Solution};
use crate::text::{Joint, Phrase, phrase};
use crate::values::{Formula, Values};
pub use idea::{Idea, breaks_a_group, live_rows, simplest};
use std::fmt;
pub use table::{Line, Table};

/// The working behind a [`Solution`]. It displays as plain text, a paragraph a line.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    blocks: Vec<Block>,
}

/// A part of an [`Explanation`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Block {
    /// A paragraph.
    Text(Phrase),
    /// The rows in binary.
    Table(Table),
    /// The rows' elements in a misère quotient: the heads, then a label, the sticks and the
    /// element of each row, and last their product.
    Grid(Vec<[Phrase; 3]>),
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
            Some(1) => format!("{verdict} Best play takes 1 move to the end."),
            Some(moves @ 2..) => format!("{verdict} Best play takes {moves} moves to the end."),
            _ => verdict.into(),
        }
    }

    /// The working. Of the winning moves, it shows the [`simplest`].
    pub fn explain(&self) -> Explanation {
        let (_, win) = simplest(self);
        let mut explanation = Explanation::default();
        match &self.basis {
            _ if self.is_known_to_have_no_move() => {
                let over = phrase!(
                    working_over,
                    "No move is left, so the other player made the last one."
                );
                explanation.say(over.then(self.position.describe_ending()));
            }
            Basis::Sum(sum) => explanation.by_values(self.position, &sum.values, win),
            Basis::Product(quotient) => explanation.by_product(self, quotient, win),
            Basis::Search { .. } => explanation.by_search(win),
            Basis::Unknown { reason, .. } => explanation.say(reason.clone()),
        }
        explanation
    }
}

impl Explanation {
    /// Its paragraphs and tables, for a program that lays them out itself.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// Also displays each row as groups of 1, 2, 4 and 8 sticks, where they are few enough.
    #[must_use]
    pub fn with_groups(mut self) -> Self {
        let mut first_drawn = None;
        for (index, block) in self.blocks.iter_mut().enumerate() {
            if let Block::Table(table) = block {
                table.draws_groups = table.bits <= table::DRAWN_BITS;
                first_drawn =
                    first_drawn.or((table.draws_groups && index == 1).then_some(table.sum));
            }
        }
        if let Some(sum) = first_drawn {
            let marks = match sum {
                0 => phrase!(all_paired, "Every group has a partner."),
                _ => phrase!(in_brackets, "A group in [brackets] has no partner."),
            };
            let groups =
                phrase!(ones_are_groups, "Each 1 is a group of sticks, and equal groups pair off.");
            self.blocks.insert(2, Block::Text(groups.then(marks)));
        }
        self
    }

    /// The text that it displays as, in another language. `say` puts a phrase into words, and
    /// `width` is the columns that words take.
    pub fn text(&self, say: &dyn Fn(&Phrase) -> String, width: fn(&str) -> usize) -> String {
        let block = |block: &Block| match block {
            Block::Text(text) => say(text),
            Block::Table(table) => table.text(say, width),
            Block::Grid(lines) => {
                let cells = lines.iter().map(|line| line.each_ref().map(say).to_vec());
                table::aligned(cells.collect(), width).join("\n")
            }
        };
        Vec::from_iter(self.blocks.iter().map(block)).join("\n\n")
    }

    fn say(&mut self, text: Phrase) {
        self.blocks.push(Block::Text(text));
    }

    fn by_search(&mut self, win: Option<LegalMove>) {
        self.say(phrase!(by_search, "Under this rule and ending, the rows' values do not tell who wins, so every line of play was followed to its end."));
        self.say(match win.map(|win| win.describe()) {
            Some(win) => phrase!(
                search_wins,
                "The way to win is to {win}: every reply to that has a winning answer.",
                win
            ),
            None => phrase!(search_loses, "Every move has a winning answer."),
        });
    }

    fn by_values(&mut self, position: &Position, values: &Values, win: Option<LegalMove>) {
        let value = |row| values.of(row);
        let focus = win.map_or(0, |win| win.row());
        let table = Table::new(position, value, focus);
        let odd: Vec<u128> = table.columns().filter(|column| table.sum & column != 0).collect();
        self.say(introduction(position, values));
        self.blocks.push(Block::Table(table));

        // How to speak of the rows that matter near the end.
        let (is_rich, ones) = match *position.rule() == Rule::NIM {
            true => {
                (phrase!(is_long, "has more than one stick"), phrase!(singles, "single sticks"))
            }
            false => (phrase!(is_rich, "has a value above 1"), phrase!(ones, "rows of value 1")),
        };
        let misere = position.ending() == Ending::LastStickLoses;
        let is_counting =
            |position: &Position| misere && position.rows().iter().all(|&row| value(row) <= 1);
        let count =
            |position: &Position| position.rows().iter().filter(|&&row| value(row) == 1).count();
        let end = match misere {
            true => phrase!(
                columns_until,
                "That goes on until one row alone {is_rich}. Whoever keeps the columns even then leaves an odd number of {ones}, and wins.",
                is_rich = is_rich.clone(),
                ones = ones.clone()
            ),
            false => phrase!(
                columns_end,
                "At the end every column is even, so whoever keeps them even moves last."
            ),
        };
        match win.map(|win| (win.describe(), position.after(win))) {
            win if is_counting(position) => {
                let count = count(position);
                let verdict = match win {
                    Some((win, _)) => phrase!(count_is_even, "It is {count}, an even number. Make it odd: {win}. Then the other player is left with the last move.", count, win),
                    None => phrase!(count_is_odd, "It is {count}, an odd number, so the player to move is left with the last move.", count),
                };
                self.say(phrase!(only_the_count, "No row {is_rich}, so only the number of {ones} matters.", is_rich, ones).then(verdict));
            }
            Some((win, after)) if is_counting(&after) => self.say(phrase!(strategy_turns, "Only one row {is_rich}, and here the strategy turns. Even columns would leave an even number of {ones}, and the last move to the wrong player. Leave an odd number instead: {win}. That makes {count} of them.", is_rich, ones, win, count = count(&after))),
            Some((win, after)) => {
                self.say(odd_columns(odd).then(phrase!(make_even, "To make every column even, {win}:", win)));
                self.blocks.push(Block::Table(Table::new(&after, value, focus)));
                self.say(phrase!(even_again, "Any reply makes some column odd, and they can all be made even again.").then(end));
            }
            None => self.say(phrase!(all_even, "Every column is even. Any move makes some column odd, and the other player can make them all even again.").then(end)),
        }
    }
}

fn introduction(position: &Position, values: &Values) -> Phrase {
    let longest = position.longest();
    let source = match *values {
        Values::Formula(Formula::Nim) => {
            return phrase!(
                rows_in_binary,
                "Write each row in binary, with a 1 for each group that it has. Then add each column without carrying: an even number of 1s gives 0, and an odd number 1."
            );
        }
        Values::Formula(Formula::Adjacent) => {
            Some(phrase!(value_is_size, "Here it is simply the number of sticks."))
        }
        Values::Formula(Formula::Max(most)) => Some(phrase!(
            value_is_remainder,
            "Here it is the remainder after dividing by {divisor}.",
            divisor = u128::from(most) + 1
        )),
        Values::Formula(Formula::Lasker) => Some(phrase!(
            value_of_lasker,
            "Here it is the number of sticks, with 3 and 4 exchanged, 7 and 8, and so on."
        )),
        Values::Formula(Formula::Half) => Some(phrase!(
            value_of_half,
            "Here it is half of an even row. An odd row has the value of its half, rounded down."
        )),
        Values::Formula(Formula::Divisors) => {
            Some(phrase!(value_of_divisors, "Here it is how many times 2 divides the row."))
        }
        Values::Formula(Formula::Powers(base)) if base % 2 == 1 => {
            Some(phrase!(value_is_parity, "Here it is 1 for an odd row, and 0 for an even one."))
        }
        Values::Formula(Formula::Powers(base)) => Some(phrase!(
            value_of_powers,
            "Here, divide the row by {divisor}: its value is 2 if the remainder is {base}, 1 if that is odd, and otherwise 0.",
            divisor = base + 1,
            base
        )),
        Values::Formula(Formula::Range(least, most)) => Some(phrase!(
            value_of_range,
            "Here it is how many whole times {least} fits in the remainder after dividing by {divisor}.",
            least,
            divisor = u128::from(least) + u128::from(most)
        )),
        Values::Table(ref table) => {
            table.cycle(longest).map(|(start, length)| match table.saltus_at(longest) {
                None => phrase!(
                    proved_to_repeat,
                    "From {start} sticks on, the values are proved to repeat every {length}.",
                    start,
                    length
                ),
                Some(rise) => phrase!(
                    proved_to_rise,
                    "From {start} sticks on, {length} more are proved to add {rise} to the value.",
                    start,
                    length,
                    rise
                ),
            })
        }
    };
    let meaning = phrase!(
        what_a_value_is,
        "Each row plays like a Nim row of some size, called its value. To find it, list the values of what a move can leave: the least one that is missing is the row's."
    );
    let method = phrase!(
        values_in_binary,
        "Write each value in binary, and add each column without carrying."
    );
    Phrase::list(Joint::Sentences, [Some(meaning), source, Some(method)].into_iter().flatten())
}

fn odd_columns(odd: Vec<u128>) -> Phrase {
    match odd.len() {
        1 => phrase!(odd_column, "The {size} column is odd.", size = odd[0]),
        count @ 7.. => phrase!(many_odd_columns, "{count} columns are odd.", count),
        _ => phrase!(
            odd_columns,
            "The {sizes} columns are odd.",
            sizes = Phrase::list(Joint::And, odd)
        ),
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(&Phrase::to_string, str::len))
    }
}
