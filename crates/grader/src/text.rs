//! A program's words, as they may stand in a report.

use marienbad_core::text::escape;

const SHOWN_LINES: usize = 20;
const SHOWN_CHARACTERS: usize = 200;

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let shown = |line: &str| escape(&String::from_iter(line.chars().take(SHOWN_CHARACTERS)));
    lines
        .map(|line| format!("\n  {}", shown(&line.replace('\t', " "))).trim_end().to_owned())
        .collect()
}

/// The start of a program's output, on lines of its own.
pub fn excerpt(text: &str) -> String {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let shown = indented(lines.by_ref().take(SHOWN_LINES));
    if lines.next().is_some() { shown + "\n  …" } else { shown }
}

/// The end of it.
pub fn ending(text: &str) -> String {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let skipped = lines.len().saturating_sub(SHOWN_LINES);
    let shown = indented(lines.into_iter().skip(skipped));
    if skipped > 0 { format!("\n  …{shown}") } else { shown }
}

pub fn last_lines(text: &str) -> String {
    indented(text.lines().map(str::trim))
}
