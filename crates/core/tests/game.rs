use marienbad_core::{
    Effort, Ending, Event, First, Game, IllegalMove, Move, Opponent, Player, Position, Preset,
    Rule, Solver,
};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

fn misere(rows: &[u64], opponent: Opponent) -> Game {
    Game::new(Position::new(rows, Rule::NIM, Ending::LastStickLoses), opponent)
}

/// The waiting events, each with the rows as they stood when it was read.
fn events(game: &mut Game) -> Vec<String> {
    game.begin();
    std::iter::from_fn(|| {
        Some(match game.next_event()? {
            Event::BoardChanged(_) => format!("{:?}", game.position().rows()),
            other => format!("{other:?}"),
        })
    })
    .collect()
}

#[test]
fn the_host_sees_each_board_and_then_what_comes_next() {
    let mut game =
        Game::new(Preset::Classroom.position(), Opponent::Perfect).with_first(First::Computer);
    assert_eq!(game.next_event(), None);
    assert_eq!(game.play(Move::new(0, 1)), Err(IllegalMove::NotYourTurn));
    assert_eq!(events(&mut game), ["[1, 3, 5]", "[1, 3, 2]", "MoveWanted(Two)"]);
    game.play(Move::new(1, 3)).unwrap();
    assert_eq!(game.play(Move::new(0, 1)), Err(IllegalMove::NotYourTurn));
    assert_eq!(events(&mut game), ["[1, 0, 2]", "[1, 0, 1]", "MoveWanted(Two)"]);
    game.play(Move::new(0, 1)).unwrap();
    assert_eq!(events(&mut game), ["[0, 0, 1]", "[0, 0, 0]", "Ended(One)"]);
    assert_eq!(game.play(Move::new(0, 1)), Err(IllegalMove::GameOver));
    assert_eq!(game.next_event(), None);
}

#[test]
fn an_illegal_move_changes_nothing_and_asks_the_same_player_again() {
    let mut game = misere(&[0, 3], Opponent::Human);
    events(&mut game);
    for (wanted, message) in [
        (Move::new(2, 1), "There is no row 3. The last row is 2."),
        (Move::new(usize::MAX, 1), "There is no row 18446744073709551616. The last row is 2."),
        (Move::new(0, 1), "Row 1 is empty. Choose another row."),
        (Move::new(1, 4), "Row 2 has only 3 sticks. Take 1 to 3."),
        (Move::new(1, 0), "A move takes at least one stick. Take 1 to 3."),
        (Move::new(1, 1).at(1), "That would split the row. Take from its end."),
        (Move::new(1, 2).at(u64::MAX), "Row 2 has only 3 sticks. Start at stick 2 or before."),
    ] {
        assert_eq!(game.play(wanted).unwrap_err().to_string(), message);
        assert_eq!(events(&mut game), ["MoveWanted(One)"]);
        assert_eq!(game.position().rows(), [0, 3]);
    }
}

#[test]
fn leaving_one_stick_ends_the_game_under_misere() {
    let mut game = misere(&[3], Opponent::Human);
    game.begin();
    game.play(Move::new(0, 2)).unwrap();
    assert_eq!(events(&mut game), ["[1]", "[1]", "Ended(One)"]);
}

#[test]
fn taking_the_whole_last_row_loses_under_misere() {
    let mut game = misere(&[3], Opponent::Perfect);
    game.begin();
    game.play(Move::new(0, 3)).unwrap();
    assert_eq!(game.winner(), Some(Player::Two));
}

#[test]
fn the_computer_too_loses_by_taking_the_whole_last_row() {
    let mut endings = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let mut game = misere(&[2], Opponent::Simple).with_first(First::Computer).with_seed(seed);
        endings.insert(events(&mut game)[1..].join(" "));
    }
    assert_eq!(Vec::from_iter(endings), ["[0] Ended(Two)", "[1] Ended(One)"]);
}

#[test]
fn a_start_that_is_already_over_ends_at_once() {
    assert_eq!(events(&mut misere(&[1], Opponent::Perfect)), ["[1]", "Ended(Two)"]);
    assert_eq!(misere(&[0, 0], Opponent::Perfect).winner(), Some(Player::One));
}

#[test]
fn undo_takes_back_the_computers_answer_too_and_redo_restores_both() {
    let mut game =
        Game::new(Preset::Marienbad.position(), Opponent::Simple).with_first(First::Computer);
    events(&mut game);
    assert!(!game.undo() && !game.redo());
    let before = game.position().clone();
    game.play(before.legal_moves().last().unwrap()).unwrap();
    events(&mut game);
    let after = game.position().clone();
    assert!(game.undo());
    assert_eq!((game.position(), game.turns().len()), (&before, 1));
    assert!(game.redo());
    assert_eq!((game.position(), game.turns().len()), (&after, 3));
}

#[test]
fn a_cancelled_computer_moves_when_it_is_asked_again() {
    let is_cancelled = Arc::new(AtomicBool::new(true));
    let flag = is_cancelled.clone();
    let effort = Effort::default().with_progress(move |_| match flag.load(Relaxed) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    });
    let mut game =
        Game::new(Preset::Classroom.position(), Opponent::Perfect).with_first(First::Computer);
    *game.solver_mut() = Solver::with_effort(effort);
    game.begin();
    assert_eq!(game.next_event(), Some(Event::BoardChanged(None)));
    assert_eq!((game.next_event(), game.has_more()), (None, true));
    assert_eq!(game.position().rows(), [1, 3, 5]);
    is_cancelled.store(false, Relaxed);
    assert_eq!(events(&mut game), ["[1, 3, 2]", "MoveWanted(Two)"]);
}
