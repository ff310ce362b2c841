//! A reason and its working, in parts that the page can lay out.

use marienbad_coach::{Marks, Why};
use marienbad_core::working::{self, Table};
use marienbad_locales::Language;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Working {
    verdict: String,
    reason: Vec<String>,
    marks: Option<Marks>,
    /// The full working, if there is any.
    blocks: Vec<Block>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Block {
    Text(String),
    Binary(Box<Binary>),
    Grid(Vec<[String; 3]>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Binary {
    columns: Vec<String>,
    has_values: bool,
    lines: Vec<Line>,
    sum: Line,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Line {
    row: Option<usize>,
    label: String,
    sticks: String,
    value: String,
    digits: String,
    unpaired: String,
}

impl Working {
    pub fn new(Why { verdict, reason, marks, working, .. }: Why, language: &Language) -> Self {
        let say = |phrase| language.phrase(phrase);
        let blocks =
            working.iter().flat_map(|working| working.blocks()).filter_map(|block| match block {
                working::Block::Text(text) => Some(Block::Text(say(text))),
                working::Block::Table(table) => {
                    Some(Block::Binary(Binary::new(table, language).into()))
                }
                working::Block::Grid(lines) => {
                    Some(Block::Grid(lines.iter().map(|line| line.each_ref().map(say)).collect()))
                }
                _ => None,
            });
        let reason = reason.iter().map(|paragraph| language.say(paragraph)).collect();
        Self { verdict: language.say(&verdict), reason, marks, blocks: blocks.collect() }
    }
}

impl Binary {
    fn new(table: &Table, language: &Language) -> Self {
        let columns = Vec::from_iter(table.columns().map(|column| column.to_string()));
        let digits = |value: u128| format!("{value:00$b}", columns.len());
        let line = |line: &working::Line| Line {
            row: line.row(),
            label: language.phrase(line.label()),
            sticks: line.sticks().map(|sticks| sticks.to_string()).unwrap_or_default(),
            value: line.value().to_string(),
            digits: digits(line.value()),
            unpaired: digits(line.unpaired()),
        };
        Self {
            has_values: table.has_values(),
            lines: table.lines().iter().map(line).collect(),
            sum: line(&table.total()),
            columns,
        }
    }
}
