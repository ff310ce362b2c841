//! A line for each program: as a table, as CSV or as JSON.

use super::marker::Mark;
use super::words::first_failure;
use crate::io::output::json_line;
use crate::io::spreadsheet::CsvWriter;
use marienbad_core::text::escape;
use marienbad_grader::Report;
use serde::Serialize;
use std::io::{self, Write};
use textwrap::core::display_width;

/// On one line.
fn advice(report: &Report) -> String {
    Vec::from_iter(report.advice.iter().flat_map(|advice| advice.lines()).map(str::trim)).join(" ")
}

/// `heading` is that of those who have no flags of their own.
pub fn write_table(out: &mut impl Write, marks: &[Mark], heading: &str) -> io::Result<()> {
    let names = Vec::from_iter(marks.iter().map(|mark| escape(&mark.name.to_string_lossy())));
    let width = names.iter().map(|name| display_width(name)).max().unwrap_or(0);
    writeln!(out)?;
    for (name, Mark { report, .. }) in names.iter().zip(marks) {
        let gap = " ".repeat(width - display_width(name));
        let cause = if report.advice.is_empty() { first_failure(report) } else { advice(report) };
        let score = report.score().map(|score| score.to_string()).unwrap_or_default();
        let line = format!("{name}{gap}  {score:>3}  {:14}  {cause}", report.result());
        writeln!(out, "{}", line.trim_end())?;
    }
    let count =
        |holds: fn(&Report) -> bool| marks.iter().filter(|mark| holds(&mark.report)).count();
    write!(out, "\n{} of {} pass.", count(Report::passed), marks.len())?;
    match count(|report| !report.is_marked()) {
        0 => writeln!(out)?,
        1 => writeln!(out, " 1 is not marked.")?,
        several => writeln!(out, " {several} are not marked.")?,
    }
    let apart = names.iter().zip(marks).filter(|(_, mark)| mark.heading != heading);
    match Vec::from_iter(apart.map(|(name, _)| &name[..])).join(", ") {
        names if names.is_empty() => Ok(()),
        names => writeln!(out, "With flags of their own: {names}."),
    }
}

pub enum Cell {
    Text(String),
    Number(Option<u64>),
}

pub fn cells(Mark { name, report, .. }: &Mark) -> Vec<(&'static str, Cell)> {
    let mut counts = vec![
        ("positions", report.positions),
        ("graded", report.graded),
        ("legal_moves", report.legal_moves),
        ("won_positions", report.won_positions),
        ("wins_kept", report.wins_kept),
        ("illegal", report.illegal),
        ("missed_wins", report.missed_wins),
        ("crashes", report.crashes),
    ];
    if let Some(games) = &report.games {
        counts.extend([
            ("wrong_boards", games.wrong_boards),
            ("illegal_accepted", games.illegal_accepted),
            ("wrong_endings", games.wrong_endings),
        ]);
    }
    let mut cells = vec![
        ("name", Cell::Text(name.to_string_lossy().into())),
        ("score", Cell::Number(report.score())),
        ("result", Cell::Text(report.result().into())),
    ];
    cells.extend(counts.into_iter().map(|(column, count)| (column, Cell::Number(Some(count)))));
    cells.push(("first_failure", Cell::Text(first_failure(report))));
    cells.push(("advice", Cell::Text(advice(report))));
    cells
}

pub fn write_csv(csv: &mut CsvWriter<impl Write>, marks: &[Mark]) -> io::Result<()> {
    for (index, cells) in marks.iter().map(cells).enumerate() {
        if index == 0 {
            csv.line(cells.iter().map(|cell| cell.0))?;
        }
        csv.line(cells.into_iter().map(|(_, cell)| match cell {
            Cell::Text(text) => text,
            Cell::Number(number) => number.map(|number| number.to_string()).unwrap_or_default(),
        }))?;
    }
    csv.flush()
}

pub fn write_json(out: &mut impl Write, marks: &[Mark], with_names: bool) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        #[serde(flatten)]
        report: &'a Report,
        score: Option<u64>,
        result: &'static str,
    }
    marks.iter().try_for_each(|Mark { name, report, .. }| {
        let name = with_names.then(|| name.to_string_lossy().into());
        json_line(out, &Line { name, report, score: report.score(), result: report.result() })
    })
}
