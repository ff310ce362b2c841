//! A board as it was drawn, which need be no position of the game.

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub rows: Vec<i64>,
    /// How many of them were drawn.
    pub drawn: usize,
    /// The index of its last line.
    pub line: usize,
}

impl Board {
    pub fn whole(rows: Vec<i64>, line: usize) -> Self {
        Self { drawn: rows.len(), rows, line }
    }
}
