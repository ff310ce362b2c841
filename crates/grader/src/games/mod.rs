//! Playing whole games against a program that runs the game itself.
//!
//! A [`player`] types at a [`table`] and records a [`transcript`], in which the [`referee`] reads
//! what happened, given a [`dialogue`]. [`understanding`] finds the dialogue by experiment, and
//! only then does [`judging`] begin.

mod account;
mod blunder;
mod dialogue;
mod game;
mod judging;
mod learning;
mod player;
mod referee;
mod ruling;
mod scene;
mod table;
mod transcript;
mod understanding;

use crate::host::{Error, Host, Result};
use crate::replies::{Replies, Unanswered};
use crate::report::Report;
use game::Game;
pub use game::Hints;
use judging::examiner::Examiner;
use marienbad_core::Position;
use player::Player;
use transcript::{Transcript, Turn};
use understanding::study::Study;
use understanding::trial;

const MOST_STICKS: u128 = 200;

pub fn check(start: &Position, hints: &Hints) -> Result<()> {
    let cause = if start.rule().splits() {
        "--whole-games reads moves from boards whose rows stay the same, and this rule splits rows."
            .into()
    } else if hints.prompt.as_ref().is_some_and(|prompt| prompt.trim().is_empty()) {
        "--prompt needs a few characters, such as 'move? '.".into()
    } else if hints.is_any_start {
        return Ok(());
    } else if start.sticks() > MOST_STICKS || start.rows().len() as u128 > MOST_STICKS {
        format!("--whole-games plays from a start of at most {MOST_STICKS} sticks and rows.")
    } else if start.is_over() {
        "The game is over at this start.".into()
    } else {
        return Ok(());
    };
    Err(Error::BadInput(cause))
}

/// What it asks before it has drawn anything like a board.
pub fn opening_question(
    start: &Position,
    hints: &Hints,
    replies: &Replies,
    host: Host,
) -> Result<Option<Unanswered>> {
    let (game, any_start) = (Game { start, hints }, Hints { is_any_start: true, ..hints.clone() });
    let Transcript { turns, .. } = Player::new(game, host, replies).listen()?;
    let games = [game, Game { start, hints: &any_start }];
    let has_a_board =
        turns[0].printed().any(|printed| games.iter().any(|game| game.has_a_start(printed)));
    Ok(account::unanswered(&turns[0], std::iter::empty()).filter(|_| !has_a_board))
}

pub fn is_understood(
    start: &Position,
    hints: &Hints,
    replies: &Replies,
    host: Host,
) -> Result<bool> {
    let game = Game { start, hints };
    let mut player = Player::new(game, host, replies);
    Ok(trial::understand(&mut player, &mut Study::new(game), &mut Vec::new())?.is_some())
}

pub fn grade(
    start: &Position,
    hints: &Hints,
    replies: &Replies,
    host: Host,
    report: &mut Report,
) -> Result<()> {
    let game = Game { start, hints };
    let (mut player, mut transcripts) = (Player::new(game, host, replies), Vec::new());
    let mut study = Study::new(game);
    let Some(dialogue) = trial::understand(&mut player, &mut study, &mut transcripts)? else {
        if !account::note_a_failed_start(game, &transcripts[0].turns[0], report) {
            account::not_understood(game, &transcripts, report);
            advise(game, &transcripts, replies, host, report)?;
        }
        return Ok(());
    };

    let mut examiner = Examiner::new(player, study, dialogue, transcripts);
    let examined = examiner.examine();
    let (dialogue, stop) = (examiner.dialogue.clone(), examiner.stop);
    if let Some(games) = &mut report.games {
        games.complete = examiner.is_complete && examined.is_ok();
        games.dialogue = account::of_dialogue(&dialogue, &examiner.transcripts);
    }
    let findings = examiner.findings()?;
    match findings
        .doubts
        .iter()
        .min_by_key(|doubt| (doubt.fault.is_some(), doubt.scene.turns.len()))
    {
        Some(doubt) if examined.is_ok() => {
            account::in_doubt(game, &dialogue, doubt, report);
            advise(game, &examiner.transcripts, replies, host, report)
        }
        _ => {
            findings.fill_in(report);
            stop.into_iter().for_each(|stop| report.stop(stop, &[], ""));
            examined
        }
    }
}

/// Tries it with other flags, and names those with which it is understood.
fn advise(
    game: Game,
    transcripts: &[Transcript],
    replies: &Replies,
    host: Host,
    report: &mut Report,
) -> Result<()> {
    let Hints { is_any_start, first_row, prompt } = game.hints;
    let any_start = Hints { is_any_start: true, ..game.hints.clone() };
    let openings = transcripts.iter().map(|transcript| &transcript.turns[0]);
    let has_a_start = |turn: &&Turn| turn.printed().any(|printed| game.has_a_start(printed));
    let others = openings
        .filter(|turn| !is_any_start && !has_a_start(turn))
        .flat_map(|turn| Game { hints: &any_start, ..game }.openers(turn.last_printed()));
    let others = Vec::from_iter(others);
    if (first_row.is_some() || prompt.is_some())
        && is_understood(
            game.start,
            &Hints { is_any_start: *is_any_start, ..Hints::default() },
            replies,
            host,
        )?
    {
        report.advice =
            vec!["Its board follows our moves without --count-from and --prompt.".into()];
        report.questions.clear();
    } else if others.iter().all(|(_, board)| board.rows.len() == 1) {
        // Any number could be one row, and nothing is typed on the strength of that.
        let advice = "If it chooses how many sticks there are, add:\n  --any-start";
        report.advice.extend((!others.is_empty()).then(|| advice.into()));
    } else if is_understood(game.start, &any_start, replies, host)? {
        report.advice = vec![
            "It begins with other rows. Its board follows our moves with:\n  --any-start".into(),
        ];
        report.questions.clear();
    }
    Ok(())
}
