//! Reasons that can be seen: single sticks, equal rows, 1 2 3, and groups.

use super::case::Case;
use crate::words::list;
use marienbad_embed::{breaks_a_group, live_rows};

const fn parity(count: usize) -> &'static str {
    if count.is_multiple_of(2) { "an even number" } else { "an odd number" }
}

pub(super) fn singles(case: &Case) -> Vec<String> {
    let ending = case.ending();
    vec![match live_rows(case.position).count() {
        1 => format!("One stick is left, and {ending}."),
        count => format!(
            "Only single sticks are left, so they go one at a time. Count them: there are {count}, {}, so {ending}.",
            parity(count)
        ),
    }]
}

pub(super) fn last_long_row(case: &Case) -> Vec<String> {
    let count = live_rows(&case.lost_position()).count();
    let left = match count {
        1 => "That leaves 1 single stick".into(),
        _ => format!("That leaves {count} single sticks, {}. They go one at a time", parity(count)),
    };
    vec![
        "Only one row has more than one stick, and it can be cut down to one stick or to none."
            .into(),
        format!(
            "{} {left}, so {}.",
            case.win.map(|win| case.can(win)).unwrap_or_default(),
            case.ending()
        ),
    ]
}

pub(super) fn copying(case: &Case) -> Vec<String> {
    let Case { winner, loser, .. } = case;
    let rows = live_rows(&case.lost_position()).count();
    let first = match (case.win, rows) {
        (Some(win), 0) => return vec![format!("{} Then no move is left.", case.can(win))],
        (Some(win), 2) => format!("{} That leaves two equal rows.", case.can(win)),
        (Some(win), _) => format!("{} That leaves the rows in equal pairs.", case.can(win)),
        (None, 2) => "The two rows are equal.".into(),
        (None, _) => "The rows come in equal pairs.".into(),
    };
    let copy = format!(
        "Whatever {loser} may do in one row, {winner} can copy in {}.",
        if rows == 2 { "the other" } else { "its twin" }
    );
    let end = if case.is_misere() {
        format!(
            "Once a row is cut to one stick or none, {} just one stick in all instead.",
            winner.does("leave")
        )
    } else {
        format!("So {}.", case.ending())
    };
    vec![first, format!("{copy} {end}")]
}

pub(super) fn one_two_three(case: &Case) -> Vec<String> {
    let Case { winner, loser, .. } = case;
    let has_pairs = live_rows(&case.lost_position()).count() > 3;
    let shape = format!("rows of 1, 2 and 3{}", if has_pairs { ", and equal pairs" } else { "" });
    vec![
        match case.win {
            Some(win) => format!("{} That leaves {shape}.", case.can(win)),
            None => format!("These are {shape}."),
        },
        format!(
            "Whatever {} from 1, 2 and 3, {winner} can make two equal rows of them, and then copy every move.",
            loser.does("take")
        ),
    ]
}

/// The groups that make up a number, largest first.
pub(super) fn groups_of(number: u128) -> Vec<u128> {
    (0..u128::BITS).rev().map(|bit| 1 << bit).filter(|size| number & size != 0).collect()
}

pub(super) fn groups(case: &Case, unpaired: u128) -> Vec<String> {
    let Case { position, winner, loser, .. } = case;
    let small = position.rows().iter().copied().filter(|&row| row < 64);
    let example =
        small.max_by_key(|row| row.count_ones()).filter(|row| row.count_ones() > 1).unwrap_or(7);
    let parts = Vec::from_iter(groups_of(example.into()).iter().map(u128::to_string));
    let sizes = match position.rows().iter().max() {
        Some(..8) => "4, 2 and 1",
        Some(..16) => "8, 4, 2 and 1",
        _ => "1, 2, 4, 8, 16 and so on",
    };
    let mut reason = vec![format!(
        "See each row as groups of {sizes}, the biggest first: {example} is {}. Groups of the same size pair up.",
        parts.join(" + ")
    )];
    reason.push(match case.win {
        None => "Here every group has a partner.".into(),
        Some(win) => {
            let lonely = match &groups_of(unpaired)[..] {
                [size] => format!("A group of {size} has no partner."),
                sizes if sizes.len() > 6 => format!("{} groups have no partner.", sizes.len()),
                sizes => format!("Groups of {} have no partner.", list(sizes)),
            };
            let broken = match groups_of(unpaired).first() {
                Some(size) if breaks_a_group(&win) => {
                    format!("That breaks up a group of {size}, and then")
                }
                _ => "Then".into(),
            };
            format!("{lonely} {} {broken} every group has a partner.", case.can(win))
        }
    });
    let end = if case.is_misere() {
        format!(
            "When only one row has more than one stick, {} an odd number of single sticks instead.",
            winner.does("leave")
        )
    } else {
        format!("In the end {}.", case.ending())
    };
    reason.push(format!(
        "Whatever {} spoils a pair, and {winner} can pair them all up again. {end}",
        loser.does("take")
    ));
    reason
}
