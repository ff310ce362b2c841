//! The `ui.*` ops, which only our own page uses. `web/src/types.js` has their shapes.
//!
//! A number that may pass 2^53 travels as text, so the page cannot round it.

mod board;
mod game;
mod working;

use super::{Refusal, Result};
use crate::coach::{Practice, Selection, hint};
use crate::game::settings::{Settings, given};
use crate::text::{decode_file, escape, parse_number, quote};
use crate::{Opponent, Outcome, Position, Preset, Rule, SavedGame, Sequence, Solver};
use board::Board;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

/// The analysis lists this many winning moves, and plots at most this many rows.
const LISTED_MOVES: usize = 200;
const PLOTTED_ROWS: u64 = 20_000;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Args {
    settings: Settings,
    /// Both players' moves as they are typed, and how many of the last have been undone.
    moves: Vec<String>,
    undone: String,
    action: game::Action,
    judge: bool,
    /// A typed move, or in practice `none`.
    answer: Option<String>,
    hints_given: usize,
    progress: String,
    bytes: Vec<u8>,
}

pub(super) fn answer(op: &str, args: &RawValue, solver: &mut Solver) -> Result<Value> {
    let args: Args = serde_json::from_str(args.get())
        .map_err(|cause| Refusal::bad(escape(&cause.to_string())))?;
    match op {
        "options" => Ok(options()),
        "game" => game::view(args, solver),
        "open" => open(&args.bytes),
        "coach" => coach(&args, solver),
        "practice" => practice(&args, solver),
        "analyse" => analyse(&args, solver),
        _ => Err(Refusal::bad(format!("The page has no op {}.", quote(op)))),
    }
}

impl Args {
    fn position(&self, solver: &mut Solver) -> Result<Position> {
        Ok(self.settings.game(solver)?.start().clone())
    }
}

fn options() -> Value {
    let preset = |preset: Preset| Settings::of_position(&preset.position());
    json!({
        "rules": Vec::from_iter(Rule::examples().iter().map(|rule| json!({ "name": rule, "text": rule.describe() }))),
        "presets": { "marienbad": preset(Preset::Marienbad), "classroom": preset(Preset::Classroom) },
    })
}

fn open(bytes: &[u8]) -> Result<Value> {
    let game = decode_file(bytes).parse::<SavedGame>()?.into_game(Opponent::Perfect);
    let moves = Vec::from_iter(game.turns().iter().map(|turn| turn.played().to_string()));
    Ok(json!({ "settings": Settings::of(&game), "moves": moves, "undone": "" }))
}

fn coach(args: &Args, solver: &mut Solver) -> Result<Value> {
    let position = args.position(solver)?;
    let solution = solver.solve(&position);
    let hint = hint(&solution, args.hints_given);
    let choice = hint.choice.map(|choice| board::choice(&position, choice));
    Ok(
        json!({ "hint": { "text": hint.text, "row": hint.row, "choice": choice }, "working": working::of(&solution) }),
    )
}

fn practice(args: &Args, solver: &mut Solver) -> Result<Value> {
    let Settings { rule, last_stick, seed, .. } = &args.settings;
    let mut practice =
        Practice::new(given(rule)?.unwrap_or_default(), given(last_stick)?, parse_number(seed)?)?
            .resumed(&args.progress)?;
    let question = practice.question(solver)?;
    let answer = args
        .answer
        .as_deref()
        .map(|text| (text != "none").then(|| text.parse()).transpose())
        .transpose()?;
    let feedback = answer.map(|answer| practice.answer(&question, answer, solver)).transpose()?;
    let played = answer.flatten().and_then(|wanted| Selection::typed(&question.position, wanted));
    Ok(json!({
        "title": question.title,
        "lesson": question.lesson,
        "board": Board::new(&question.position).view(),
        "played": played.map(|played| board::choice(&question.position, played)),
        "feedback": feedback,
        "score": practice.score(),
        "progress": practice.progress(),
    }))
}

fn analyse(args: &Args, solver: &mut Solver) -> Result<Value> {
    let mut position = args.position(solver)?;
    if let Some(typed) = &args.answer {
        position.play(typed.parse::<crate::Move>()?)?;
    }
    let solution = solver.solve(&position);
    let mut wins = solution.winning_moves();
    let listed = Vec::from_iter(
        wins.by_ref().take(LISTED_MOVES).map(|win| board::choice(&position, Selection::of(win))),
    );

    let mut sequence = Sequence::new(position.rule().clone());
    let longest = position.rows().iter().copied().max().unwrap_or(0);
    let reach = longest.clamp(100, PLOTTED_ROWS);
    // A few periods show all that there is to see.
    let plot = sequence.find_period(reach, solver.effort()).ok().and_then(|period| {
        let enough =
            period.map_or(u128::MAX, |period| 2 * u128::from(period.preperiod) + 4 * period.length);
        Some(sequence.stretch(0..=enough.clamp(100, reach.into()) as u64)?.plot())
    });
    Ok(json!({
        "board": Board::new(&position).view(),
        "outcome": solution.outcome(),
        "wins": listed,
        "more_wins": solution.outcome() == Outcome::Win && wins.may_be_more(),
        "working": working::of(&solution),
        "plot": plot,
        "period": sequence.period().map(|_| sequence.describe_period()),
    }))
}
