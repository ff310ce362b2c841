//! All that is known, or supposed, of how a program talks.

mod bare;
mod board;
mod columns;
mod labelled;
mod layout;
mod printed;
mod questions;
mod typing;

pub use board::Board;
pub use layout::Layout;
pub use printed::{Printed, Shape, Token};
pub use questions::{Answered, Cue, Questions};
pub use typing::{Field, Parting, Said, Typing};

/// What becomes of the rows as a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    Kept,
    /// They keep their labels, and the empty ones are not drawn.
    EmptiesHidden,
    /// They are sorted, or close up over an empty one.
    Changed,
}

impl Order {
    /// The simplest first.
    pub const ALL: [Self; 3] = [Self::Kept, Self::EmptiesHidden, Self::Changed];

    /// Whether the board has a stick that these rows have not.
    pub fn exceeds(self, board: &[i64], rows: &[u64]) -> bool {
        let (mut board, mut rows) = (board.to_vec(), rows.to_vec());
        if self == Self::Changed {
            board.sort_unstable_by(|a, b| b.cmp(a));
            rows.sort_unstable_by(|a, b| b.cmp(a));
        }
        let limits = rows.into_iter().chain(std::iter::repeat(0));
        board.into_iter().zip(limits).any(|(drawn, limit)| drawn > limit as i64)
    }
}

#[derive(Clone)]
pub struct Dialogue {
    /// The first is the one in which a game's first board was found.
    pub layouts: Vec<Layout>,
    pub order: Order,
    pub typing: Typing,
    pub questions: Questions,
}

impl Dialogue {
    /// Whether both read and type alike.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.layouts, self.order, self.typing) == (&other.layouts, other.order, other.typing)
    }

    /// `height` is the number of rows, once that is known.
    pub fn boards(&self, printed: &Printed, height: Option<usize>) -> Vec<Board> {
        let mut boards = Vec::new();
        for layout in &self.layouts {
            for mut board in layout.boards(printed, height) {
                let height = height.unwrap_or(board.rows.len());
                let is_whole = board.drawn == board.rows.len();
                // `Row 2: 0` alone is rather a refusal.
                let is_part = board.drawn > 1 || board.rows.iter().any(|&sticks| sticks != 0);
                let is_a_board = match self.order {
                    Order::Changed => is_whole || is_part,
                    Order::EmptiesHidden if board.drawn < height => {
                        board.rows.resize(height.max(board.rows.len()), 0);
                        is_part
                    }
                    _ => is_whole && board.drawn == height,
                };
                boards.extend(is_a_board.then_some(board));
            }
        }
        boards.sort_by_key(|board| board.line);
        boards
    }

    pub fn is_unusual(&self) -> bool {
        self.order == Order::Changed || self.typing.leaves || self.typing.is_upwards
    }

    /// Rows change places only to be sorted or to close up, unless blank lines are all that place them.
    pub fn order_of(&self, board: &[i64]) -> Order {
        let is_arranged =
            board.is_sorted() || board.iter().rev().is_sorted() || !board.contains(&0);
        if is_arranged || self.is_bare() {
            self.order
        } else {
            self.order.min(Order::EmptiesHidden)
        }
    }

    pub fn is_bare(&self) -> bool {
        matches!(self.layouts[0], Layout::Bare { .. })
    }
}
