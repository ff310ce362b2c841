//! The board as the page draws it, with every choice and what pointing at each stick means.

use super::layout::{Gone, Layout, Spot, drawn_sticks};
use marienbad_coach::{Selection, Settings, example_move, only_splits};
use marienbad_core::Position;
use marienbad_core::text::Joint;
use marienbad_locales::{Language, Message, say};
use serde::Serialize;

/// Further rows are only counted.
const DRAWN_ROWS: usize = 64;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Board {
    settings: Settings,
    splits: bool,
    only_splits: bool,
    /// A move as it is typed.
    example: String,
    /// Of each line, in sticks, as is each `x`.
    widths: Vec<f32>,
    rows: Vec<Row>,
    /// That some rows are not drawn.
    more_rows: Option<String>,
    /// For a screen reader.
    spoken: String,
    gone: Option<Gone>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Row {
    name: String,
    sticks: String,
    drawn: u32,
    /// Its size, if only its right end is drawn.
    total: Option<String>,
    line: usize,
    x: f32,
    choices: Vec<Choice>,
    /// The index of the choice that pointing at each stick means.
    on_stick: Vec<Option<usize>>,
    /// The same for the gap before each stick.
    at_gap: Vec<Option<usize>>,
}

/// A legal move. It covers the drawn sticks `from` up to `to`; a pure split covers none.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Choice {
    row: usize,
    from: u32,
    to: u32,
    /// As it is typed.
    r#move: String,
    /// For the button that makes it.
    label: String,
    is_split: bool,
    text: String,
}

impl Board {
    pub fn new(position: &Position, layout: &Layout, language: &Language) -> Self {
        let count = position.rows().len().saturating_sub(DRAWN_ROWS);
        let spots = layout.spots.iter().take(DRAWN_ROWS).enumerate();
        let lines = spots.clone().map(|(_, spot)| spot.line + 1).max().unwrap_or(0);
        Self {
            settings: Settings::of_position(position),
            splits: position.rule().splits(),
            only_splits: only_splits(position),
            example: example_move(position),
            widths: layout.widths.iter().copied().take(lines).collect(),
            rows: spots.map(|(row, &spot)| Row::new(position, row, spot, language)).collect(),
            more_rows: (count > 0).then(|| language.say(&say!(more_rows, count))),
            spoken: language.say(&say!(
                rows_spoken,
                rows =
                    Message::list(Joint::Commas, position.rows().iter().copied().take(DRAWN_ROWS))
            )),
            gone: layout.gone,
        }
    }
}

impl Row {
    fn new(position: &Position, row: usize, Spot { line, x }: Spot, language: &Language) -> Self {
        let whole = position.rows()[row];
        let first = whole.saturating_sub(drawn_sticks(position));
        let takes = 0..=whole - first;
        let takes = takes.filter(|&take| position.rule().greatest_take(whole, take) == Some(take));
        let every = takes.flat_map(|take| {
            (first..=whole - take).rev().map(move |left| Selection { row, left, take })
        });
        let mut offered = Vec::from_iter(every.filter(|choice| choice.is_offered(position)));
        if offered.is_empty() {
            offered.extend(Selection::first(position, row));
        }
        let pointed = |at_gap| {
            let nearest = |stick| Selection::nearest(offered.iter().copied(), stick, at_gap);
            Vec::from_iter((first..whole).map(|stick| {
                nearest(stick).and_then(|meant| offered.iter().position(|&choice| choice == meant))
            }))
        };
        Self {
            name: language.say(&say!(
                row_name,
                number = row + 1,
                sticks = say!(sticks, count = whole)
            )),
            sticks: whole.to_string(),
            drawn: (whole - first) as u32,
            total: (first > 0).then(|| language.say(&say!(sticks, count = whole))),
            line,
            x,
            choices: offered
                .iter()
                .filter_map(|&chosen| Choice::new(position, chosen, language))
                .collect(),
            on_stick: pointed(false),
            at_gap: pointed(true),
        }
    }
}

impl Choice {
    pub fn new(position: &Position, chosen: Selection, language: &Language) -> Option<Self> {
        let Selection { row, left, take } = chosen;
        let made = chosen.describe(position)?;
        let hidden = position.rows()[row].saturating_sub(drawn_sticks(position));
        let drawn = |stick: u64| stick.saturating_sub(hidden) as u32;
        Some(Self {
            row,
            from: drawn(left),
            to: drawn(left + take),
            r#move: chosen.as_move(position).to_string(),
            label: language.say(&match take {
                0 => say!(button_split),
                1..1000 => say!(button_take_some, take),
                _ => say!(button_take),
            }),
            is_split: take == 0,
            text: language.say(&say!(choice, made)),
        })
    }
}
