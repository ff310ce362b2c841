//! Moves as people type them at a table, where the position tells what a short form means.

use crate::refusal::Refusal;
use crate::selection::Selection;
use marienbad_core::text::parse_number;
use marienbad_core::{Move, Position};
use marienbad_locales::{Message, say};

/// What is being typed is no move while it has more numbers than this.
const MOST_NUMBERS: usize = 3;

/// Whether every move from here splits a row and takes nothing.
pub fn only_splits(position: &Position) -> bool {
    let rule = position.rule();
    rule.splits() && position.rows().iter().all(|&row| rule.least_take(row, 1).is_none())
}

/// Reads a move. The row can be left out if there is only one. Where rows are only split, the
/// number after the row is the size of the left part.
pub fn read_move(typed: &str, position: &Position) -> Result<Move, Refusal> {
    let refuse = |cause: Message| cause.then(say!(type_a_move, form = move_form(position)));
    let fields = typed.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let numbers = fields.filter(|field| !field.is_empty()).take(MOST_NUMBERS + 1).map(parse_number);
    let mut numbers: Vec<u64> =
        numbers.collect::<Result<_, _>>().map_err(|cause| refuse(Message::of(cause)))?;
    if numbers.len() == 1 && position.rows().len() == 1 {
        numbers.insert(0, 1);
    }
    let (row, take, at) = match numbers[..] {
        [] | [_] => return Err(refuse(Message::EMPTY).into()),
        [row, left] if only_splits(position) => (row, 0, Some(left.saturating_add(1))),
        [row, take] => (row, take, None),
        [row, take, at] => (row, take, Some(at)),
        _ => return Err(refuse(say!(too_many_numbers)).into()),
    };
    Ok(Move::counted_from_one(row, take, at)?)
}

/// The shortest way to type a choice in which its row is named.
pub fn as_typed(chosen: Selection, position: &Position) -> String {
    match only_splits(position) {
        true => format!("{} {}", chosen.row + 1, chosen.left),
        false => chosen.as_move(position).to_string(),
    }
}

/// A move to show how one is typed. It is legal, unless none is.
pub fn example_move(position: &Position) -> String {
    let usual: &[&str] = match (position.rule().splits(), only_splits(position)) {
        (true, false) => &["3 2 4", "1 2 2", "1 1 2"],
        _ if position.rows().len() == 1 => &["2", "1"],
        _ => &["3 2", "1 2"],
    };
    let is_legal = |typed: &&&str| {
        read_move(typed, position).is_ok_and(|wanted| position.check(wanted).is_ok())
    };
    let any = (0..position.rows().len()).find_map(|row| Selection::first(position, row));
    match (usual.iter().find(is_legal), any) {
        (None, Some(any)) => as_typed(any, position),
        (usual_and_legal, _) => (*usual_and_legal.unwrap_or(&usual[0])).into(),
    }
}

/// What to type for a move, such as `a row and a count, like 3 2`.
pub fn move_form(position: &Position) -> Message {
    let example = example_move(position);
    match (example.split(' ').count(), only_splits(position)) {
        (1, true) => say!(form_part, example),
        (_, true) => say!(form_row_part, example),
        (1, _) => say!(form_count, example),
        (2, _) => say!(form_row_count, example),
        _ => say!(form_row_count_start, example),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{english, rules};
    use marienbad_core::Ending;

    #[test]
    fn the_example_is_legal_and_every_move_reads_back_as_it_is_typed() {
        let starts: [&[u64]; 5] = [&[21], &[1], &[3], &[1, 3, 5, 7], &[0, 1, 0, 9]];
        for (rule, rows) in rules(30).iter().flat_map(|rule| starts.map(|rows| (rule, rows))) {
            let position = &Position::new(rows, rule.clone(), Ending::LastStickWins);
            let read = |typed: &str| position.check(read_move(typed, position).unwrap());
            assert_eq!(read(&example_move(position)).is_ok(), !position.is_over(), "{position:?}");
            for legal in position.legal_moves() {
                assert_eq!(read(&as_typed(Selection::of(legal), position)), Ok(legal));
                assert_eq!(read(&legal.to_string()), Ok(legal));
            }
        }
    }

    #[test]
    fn a_refusal_gives_the_form_that_fits_the_game() {
        let refusal = |typed, rows: &[u64], rule: &str| {
            let position = Position::new(rows, rule.parse().unwrap(), Ending::LastStickWins);
            english(&read_move(typed, &position).unwrap_err().message)
        };
        assert_eq!(refusal("", &[21], "max:3"), "Type how many to take, like 2.");
        assert_eq!(refusal("2", &[1, 3, 5], "nim"), "Type a row and a count, like 3 2.");
        assert_eq!(
            refusal("split 1 3", &[7, 4], "grundy"),
            r#""split" is not a number. Type a row and the size of its left part, like 1 2."#
        );
    }
}
