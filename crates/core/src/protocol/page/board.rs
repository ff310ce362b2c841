//! Where the sticks lie on the page, and what pointing at each one means.

use crate::coach::Selection;
use crate::game::settings::Settings;
use crate::text::sticks;
use crate::{Move, Position};
use serde_json::{Value, json};

/// A longer row shows its right end, and further rows are only counted.
const DRAWN_STICKS: u64 = 32;
const DRAWN_ROWS: usize = 64;

/// A position, with each stick where it has lain since the start.
pub(super) struct Board {
    position: Position,
    /// In sticks, as are the rows' indents.
    width: u64,
    indents: Vec<f32>,
    /// The row of the last move, where its sticks lay, and how many they were.
    gone: Option<(usize, f32, u64)>,
}

impl Board {
    /// The rows of a start are centred.
    pub fn new(start: &Position) -> Self {
        let drawn = || start.rows().iter().map(|&row| row.min(DRAWN_STICKS));
        let width = drawn().max().unwrap_or(0).max(1);
        Self {
            position: start.clone(),
            width,
            indents: drawn().map(|row| (width - row) as f32 / 2.0).collect(),
            gone: None,
        }
    }

    /// Plays a move, and returns it as a choice on the board before.
    pub fn play(&mut self, wanted: Move) -> Option<Value> {
        let chosen = Selection::typed(&self.position, wanted)?;
        let shown = choice(&self.position, chosen);
        let Selection { row, left, take } = chosen;
        let whole = self.position.rows()[row];
        let (indent, drawn) = (self.indents[row], whole <= DRAWN_STICKS);
        let right_part = if drawn { indent + (left + take) as f32 } else { 0.0 };
        if self.position.play(wanted).ok()?.at().is_some() {
            self.indents.insert(row + 1, right_part);
        } else if left == 0 {
            self.indents[row] = right_part;
        }
        self.gone = Some((row, indent + left as f32, if drawn { take } else { 0 }));
        Some(shown)
    }

    pub fn view(&self) -> Value {
        let count = self.position.rows().len();
        json!({
            "settings": Settings::of_position(&self.position),
            "rule": self.position.rule().describe(),
            "ending": self.position.describe_ending(),
            "splits": self.position.rule().splits(),
            "width": self.width,
            "rows": Vec::from_iter((0..count.min(DRAWN_ROWS)).map(|row| self.row(row))),
            "hidden_rows": count.saturating_sub(DRAWN_ROWS),
            "gone": self.gone.map(|(row, from, count)| json!({ "row": row, "from": from, "count": count })),
        })
    }

    fn row(&self, row: usize) -> Value {
        let whole = self.position.rows()[row];
        let first = whole.saturating_sub(DRAWN_STICKS);
        let every = (0..=whole - first).flat_map(|take| {
            (first..=whole - take).rev().map(move |left| Selection { row, left, take })
        });
        let mut offered = Vec::from_iter(every.filter(|choice| choice.is_offered(&self.position)));
        if offered.is_empty() {
            offered.extend(Selection::first(&self.position, row));
        }
        let pointed = |at_gap| {
            let nearest = |stick| Selection::nearest(offered.iter().copied(), stick, at_gap);
            Vec::from_iter((first..whole).map(|stick| {
                nearest(stick).and_then(|meant| offered.iter().position(|&choice| choice == meant))
            }))
        };
        json!({
            "name": format!("Row {}, {}", row + 1, sticks(whole)),
            "sticks": whole.to_string(),
            "drawn": whole - first,
            "is_cut_off": first > 0,
            "indent": self.indents[row],
            "choices": Vec::from_iter(offered.iter().map(|&chosen| choice(&self.position, chosen))),
            "on_stick": pointed(false),
            "at_gap": pointed(true),
        })
    }
}

/// A legal selection: which of the drawn sticks it covers, and the move as typed and in words.
pub(super) fn choice(position: &Position, chosen: Selection) -> Value {
    let Selection { row, left, take } = chosen;
    let whole = position.rows()[row];
    let drawn = |stick: u64| stick.saturating_sub(whole.saturating_sub(DRAWN_STICKS));
    let at = if left + take == whole { String::new() } else { format!(" {}", left + 1) };
    json!({
        "row": row,
        "from": drawn(left),
        "to": drawn(left + take),
        "move": format!("{} {take}{at}", row + 1),
        "text": position.check(chosen).map(|legal| legal.describe()).unwrap_or_default(),
    })
}
