//! An explanation, in parts that the page can lay out.

use crate::Solution;
use crate::explain::Block;
use crate::explain::table::{Line, Table};
use serde_json::{Value, json};

pub(super) fn of(solution: &Solution) -> Value {
    let block = |block: &Block| match block {
        Block::Text(text) => json!({ "text": text }),
        Block::Grid(lines) => json!({ "grid": lines }),
        Block::Table(table) => json!({ "binary": binary(table) }),
    };
    json!({ "verdict": solution.describe(), "blocks": Vec::from_iter(solution.explain().blocks.iter().map(block)) })
}

fn binary(table: &Table) -> Value {
    let digits = |value: u128| format!("{value:00$b}", table.bits as usize);
    let line = |line: &Line| {
        json!({
            "row": line.row,
            "label": line.label,
            "sticks": line.sticks.map(|sticks| sticks.to_string()).unwrap_or_default(),
            "value": line.value.to_string(),
            "digits": digits(line.value),
            "unpaired": digits(line.unpaired),
        })
    };
    let sum = Line { unpaired: table.sum, ..Line::new("nim-sum".into(), table.sum) };
    json!({
        "columns": Vec::from_iter(table.columns().map(|column| column.to_string())),
        "has_values": table.has_values,
        "lines": Vec::from_iter(table.lines.iter().map(line)),
        "sum": line(&sum),
    })
}
