//! The reason under another rule: each row's value, shown from its options.

use super::case::Case;
use crate::marks::value;
use crate::words::list;
use marienbad_core::{Position, Solver};
use marienbad_embed::live_rows;

/// A row with more moves makes a poor example, and more rows a poor list.
const MOST_OPTIONS: usize = 8;
const MOST_LISTED: usize = 12;

pub(super) fn reason(case: &Case, solver: &mut Solver) -> Vec<String> {
    let Case { position, winner, loser, noun, .. } = case;
    let mut reason =
        vec![format!("Under this rule each row plays like a Nim row of some size: its {noun}.")];
    let played_in = case.win.map(|win| position.rows()[win.row()]);
    reason.extend(from_options(case, played_in.into_iter().chain(live_rows(position)), solver));

    let now = values(position, solver);
    let lost = values(&case.lost_position(), solver);
    let listed = |values: &[u128]| (1..=MOST_LISTED).contains(&values.len()).then(|| list(values));
    let mut said =
        Vec::from_iter(listed(&now).map(|now| format!("The rows in play have the {noun}s {now}.")));
    if let Some(win) = case.win {
        said.push(case.can(win));
        said.extend(listed(&lost).map(|lost| format!("That leaves {lost}.")));
    }
    reason.push(said.join(" "));

    let above_zero = Vec::from_iter(lost.iter().filter(|&&value| value > 0));
    let shape = match above_zero[..] {
        _ if case.is_misere() && lost.iter().all(|&value| value <= 1) => {
            format!("No {noun} is above 1, and an odd number of them are 1")
        }
        [] => format!("No {noun} is above 0"),
        [_, _] => format!("Two {noun}s are equal, and no other is above 0"),
        _ => format!("Seen as groups of 1, 2, 4 and 8, the {noun}s pair up"),
    };
    reason.push(format!(
        "{shape}. As in Nim, that loses for the player who faces it: whatever {loser} may do, {winner} can answer."
    ));
    reason.retain(|paragraph| !paragraph.is_empty());
    reason
}

fn values(position: &Position, solver: &mut Solver) -> Vec<u128> {
    live_rows(position).filter_map(|row| value(position, row, solver)).collect()
}

/// How one row gets its value: the first of these that has few moves, or else a short one.
pub(super) fn from_options(
    case: &Case,
    rows: impl Iterator<Item = u64>,
    solver: &mut Solver,
) -> Option<String> {
    let Case { position, noun, .. } = case;
    let options_of = |sticks: u64| {
        let alone = Position::new([sticks], position.rule().clone(), position.ending());
        Vec::from_iter(alone.legal_moves().take(MOST_OPTIONS + 1))
    };
    let candidates = Vec::from_iter(rows.take(MOST_LISTED).chain((2..=5).rev()));
    let (sticks, options) = [2, 1].into_iter().find_map(|fewest| {
        let mut with_options = candidates.iter().map(|&sticks| (sticks, options_of(sticks)));
        with_options.find(|(_, options)| (fewest..=MOST_OPTIONS).contains(&options.len()))
    })?;
    let mut described = Vec::new();
    for option in options.iter().rev() {
        let mut parts = option.leaves().iter().map(|&part| value(position, part, solver));
        let worth = parts.try_fold(0, |sum, part| Some(sum ^ part?))?;
        described.push(match option.leaves() {
            [] => format!("nothing ({noun} 0)"),
            [left, right] => format!("{left} and {right} (together {noun} {worth})"),
            parts => format!("{} ({noun} {worth})", parts[0]),
        });
    }
    let own = value(position, sticks, solver)?;
    Some(format!(
        "A move in a row of {sticks} can leave {}. The least {noun} that is missing there is {own}, so a row of {sticks} has the {noun} {own}.",
        described.join(", or ")
    ))
}
