//! A game on the page: the one that the address holds, after one action.

use super::board::Board;
use super::{Args, Refusal, Result};
use crate::game::settings::Settings;
use crate::game::words::Narrator;
use crate::text::quote;
use crate::{Game, Move, Solver};
use serde::Deserialize;
use serde_json::{Value, json};

const MOST_MOVES: usize = 2_000;
const MOST_ROWS: usize = 10_000;

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    #[default]
    Show,
    Play(String),
    /// Lets the computer move.
    Answer,
    Undo,
    Redo,
    Rematch,
    GoTo(usize),
    /// Shows the board before this move, and changes nothing.
    View(usize),
}

pub(super) fn view(args: Args, solver: &mut Solver) -> Result<Value> {
    let (mut game, mut typed) = replay(&args, solver)?;
    let before = game.turns().len();
    match &args.action {
        Action::Show | Action::View(_) => {}
        Action::Play(text) => {
            game.begin();
            game.play(text.parse::<Move>()?)?;
            typed.splice(
                before..,
                [text
                    .split(|c: char| c.is_whitespace() || ",;".contains(c))
                    .filter(|part| !part.is_empty())
                    .collect::<Vec<_>>()
                    .join(" ")],
            );
        }
        Action::Answer => {
            game.begin();
            game.with_solver(solver, |game| while game.next_event().is_some() {});
            if let Some(turn) = game.turns().get(before) {
                typed.splice(before.., [turn.played().to_string()]);
            }
        }
        Action::Undo => drop(game.undo()),
        Action::Redo => drop(game.redo()),
        Action::Rematch => (game, typed) = (game.rematch(), Vec::new()),
        Action::GoTo(moves) => game.go_to(*moves),
    }

    // The moves as they were typed tell a row's left end from its right.
    let played = game.turns().len();
    let viewed = if let Action::View(index) = args.action {
        Some(index).filter(|&index| index < played)
    } else {
        None
    };
    let (mut board, mut shown, mut last) = (Board::new(game.start()), None, None);
    for (index, text) in typed.iter().enumerate().take(viewed.map_or(played, |index| index + 1)) {
        if viewed == Some(index) {
            shown = Some(board.view());
        }
        last = board.play(text.parse()?);
    }
    let review = (args.judge || game.winner().is_some()).then(|| review(&mut game, solver));
    let narrator = Narrator(&game);
    let turn = |&turn: &crate::Turn| json!({ "name": narrator.name(turn.player()), "move": turn.played().describe(), "text": narrator.turn(turn) });
    Ok(json!({
        "game": {
            "settings": Settings::of(&game),
            "undone": if typed.len() > played { (typed.len() - played).to_string() } else { String::new() },
            "moves": typed,
        },
        "board": shown.unwrap_or_else(|| board.view()),
        "last": last,
        "viewed": viewed,
        "turns": Vec::from_iter(game.turns().iter().map(turn)),
        "to_move": narrator.to_move(),
        "is_computers_turn": game.winner().is_none() && game.is_computer(game.to_move()),
        "can_undo": game.turns().iter().any(|turn| !game.is_computer(turn.player())),
        "end": narrator.end().map(|(cause, result)| json!({ "cause": cause, "result": result })),
        "review": review,
        "saved": game.to_saved(),
    }))
}

/// The game of an address, and its moves, the undone ones too.
fn replay(args: &Args, solver: &mut Solver) -> Result<(Game, Vec<String>)> {
    let mut game = args.settings.game(solver)?;
    let grows = usize::from(matches!(args.action, Action::Play(_) | Action::Answer));
    if args.moves.len() + grows > MOST_MOVES || game.start().rows().len() > MOST_ROWS {
        return Err(Refusal::too_large(format!(
            "The page holds games of up to {MOST_ROWS} rows and {MOST_MOVES} moves. The command line holds more."
        )));
    }
    let numbered =
        |index: usize, refusal: Refusal| refusal.within(format_args!("move {}", index + 1));
    let moves =
        args.moves.iter().enumerate().map(|(index, text)| {
            text.parse().map_err(|cause| numbered(index, Refusal::bad(cause)))
        });
    game.replay(&moves.collect::<Result<Vec<Move>>>()?)
        .map_err(|(index, illegal)| numbered(index, illegal.into()))?;
    let typed = args.moves[..game.turns().len()].to_vec();
    let undone = if args.undone.is_empty() { Some(0) } else { args.undone.parse().ok() };
    let kept = undone.and_then(|undone| typed.len().checked_sub(undone));
    game.go_to(kept.ok_or_else(|| {
        Refusal::bad(format!("{} is not a number of moves to undo.", quote(&args.undone)))
    })?);
    Ok((game, typed))
}

fn review(game: &mut Game, solver: &mut Solver) -> Value {
    let review = game.with_solver(solver, Game::review);
    let narrator = Narrator(game);
    let judged = |(index, judged): (usize, &crate::Judged)| {
        let verdict = judged.verdict();
        let can_retry = !game.is_computer(game.turns()[index].player());
        json!({ "verdict": verdict, "label": narrator.verdict(verdict), "comment": narrator.comment(&review, index), "can_retry": can_retry })
    };
    json!({
        "moves": Vec::from_iter(review.moves().iter().enumerate().map(judged)),
        "summary": narrator.summary(&review),
        "hopeless": narrator.hopeless_start(&review),
        "retry_from": narrator.retry_from(&review),
    })
}
