//! The reason in a game of one row: its losing sizes, and how to answer.

use super::case::Case;
use super::values::from_options;
use crate::marks::loses_alone;
use crate::words::{capital, list};
use marienbad_core::{Rule, Solver};
use marienbad_embed::live_rows;

/// The losing sizes that are listed, and how far below the row they are looked for.
const LISTED: usize = 8;
const LOOKED_BACK: u64 = 2_000;

pub(super) fn reason(case: &Case, solver: &mut Solver) -> Vec<String> {
    let rule = case.position.rule();
    let sticks = live_rows(case.position).next().unwrap_or(0);
    let most = rule.to_string().strip_prefix("max:").and_then(|most| most.parse::<u64>().ok());
    match (most, case.win) {
        (Some(most), _) if sticks > most => up_to(case, sticks, most + 1),
        (_, Some(win)) if *rule == Rule::NIM || case.lost_position().is_over() => {
            vec![format!("Only one row is in play. {} So {}.", case.can(win), case.ending())]
        }
        _ => by_listing(case, sticks, solver),
    }
}

/// Under `max:K`, any move can be answered so that the two take K + 1.
fn up_to(case: &Case, sticks: u64, pair: u64) -> Vec<String> {
    let Case { winner, loser, .. } = case;
    let first = if case.is_misere() { 1 } else { pair };
    let mut sizes = (first..=sticks).step_by(usize::try_from(pair).unwrap_or(usize::MAX));
    let listed = Vec::from_iter(sizes.by_ref().take(LISTED));
    let listed = match sizes.next() {
        Some(_) => format!("{}, {}, {} or the like", listed[0], listed[1], listed[2]),
        None => list(listed).replace(" and ", " or "),
    };
    let pattern =
        format!("{}a multiple of {pair}", if case.is_misere() { "one more than " } else { "" });
    let now = match case.win {
        Some(win) => {
            let left = sticks - win.take();
            format!("{} can leave {left}, by taking {}.", capital(winner), win.take())
        }
        None => format!("{} facing {sticks}.", capital(loser.is())),
    };
    let then = if case.lost_position().is_over() {
        format!("Then {}.", case.ending())
    } else {
        format!(
            "Whatever {}, {winner} can make each pair of moves add up to {pair}. In the end {}.",
            loser.does("take"),
            case.ending()
        )
    };
    vec![
        format!("Whoever faces {listed} loses. So the way to win is to leave {pattern}."),
        format!("{now} {then}"),
    ]
}

fn by_listing(case: &Case, sticks: u64, solver: &mut Solver) -> Vec<String> {
    let Case { position, winner, loser, noun, .. } = case;
    let below = (sticks.saturating_sub(LOOKED_BACK)..=sticks).rev();
    let mut losing =
        Vec::from_iter(below.filter(|&size| loses_alone(position, size, solver)).take(LISTED + 1));
    let is_all = sticks <= LOOKED_BACK && losing.len() <= LISTED;
    losing.truncate(LISTED);
    losing.reverse();

    let mut reason = Vec::new();
    if !losing.is_empty() {
        let which =
            if is_all { format!("Up to {sticks}, those") } else { "The nearest of those".into() };
        reason.push(format!(
            "Some sizes of a row lose for the player who faces them. {which} are: {}.",
            list(&losing)
        ));
    }
    let is_split = case.win.is_some_and(|win| win.at().is_some());
    reason.push(match case.win {
        Some(win) if is_split && !case.is_misere() => format!(
            "{} The two parts have the same {noun}, so any move in one has an answer that makes it the same again.",
            case.can(win)
        ),
        _ if position.rule().splits() => format!(
            "{} Whatever {loser} may do from there, {winner} can answer it.",
            case.win.map_or(format!("{} facing one of them.", capital(loser.is())), |win| case.can(win))
        ),
        win => format!(
            "{} No move leads from one losing size to another, so {winner} can leave one again every time.",
            win.map_or(format!("{} facing one of them.", capital(loser.is())), |win| case.can(win))
        ),
    });
    if let Some(win) = case.win.filter(|_| is_split && !case.is_misere()) {
        reason.extend(from_options(case, win.leaves().iter().copied(), solver));
    }
    reason
}
