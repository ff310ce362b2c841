//! What a move in a lesson has left, in the words of that lesson.

use crate::marks::{Style, value};
use crate::reasons::parity;
use crate::words::all_of;
use marienbad_core::working::{Idea, live_rows, simplest};
use marienbad_core::{Outcome, Position, Solver};
use marienbad_locales::{Message, say};

/// One sentence on the position after the learner's move, right or wrong.
pub(crate) fn what_is_left(after: &Position, aid: Option<Style>, solver: &mut Solver) -> Message {
    let solution = solver.solve(after);
    let is_right = solution.outcome() == Outcome::Loss;
    let sizes = Vec::from_iter(live_rows(after));
    let (count, rows) = (sizes.len(), all_of(sizes.clone()));
    match simplest(&solution) {
        (Idea::Over, _) => say!(left_nothing),
        _ if aid == Some(Style::Values) => {
            let numbers = Vec::from_iter(sizes.iter().filter_map(|&row| value(after, row, solver)));
            if numbers.iter().all(|&number| number == 0) {
                return say!(left_zeros);
            }
            say!(left_numbers, count, numbers = all_of(numbers))
        }
        (Idea::Singles, _) => say!(left_singles, count, parity = parity(count)),
        (Idea::OneRow, Some(reply)) => match *reply.leaves() {
            [left] => say!(left_a_winning_size, size = sizes[0], left),
            _ => say!(left_one_row),
        },
        (Idea::OneRow, None) => say!(left_sticks, count = sizes[0]),
        (Idea::LastLongRow, _) => say!(left_a_long_row),
        _ if aid == Some(Style::Digits) && is_right => say!(left_even_columns),
        _ if aid == Some(Style::Digits) => say!(left_an_odd_column),
        _ if aid == Some(Style::Groups) && is_right => say!(all_paired),
        _ if aid == Some(Style::Groups) => say!(left_a_lonely_group),
        (Idea::Copying, None) => say!(leaves_equal_rows),
        (Idea::Copying, Some(_)) => say!(left_a_way_to_copy, rows),
        (_, None) => say!(that_leaves, numbers = rows),
        (_, Some(_)) => say!(left_a_way_to_123, rows),
    }
}
