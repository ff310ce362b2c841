//! Finding out how a program talks, by typing moves and seeing what its board does. Nothing that
//! goes wrong here is held against it unless it was typed in the way that proves to be its own.

use super::evidence::Evidence;
use super::study::{Fit, Study};
use crate::games::blunder::Blunder;
use crate::games::dialogue::{Dialogue, Layout, Typing};
use crate::games::player::{Intent, Player};
use crate::games::referee::Referee;
use crate::games::transcript::{Next, Transcript};
use crate::host::Result;
use marienbad_core::{LegalMove, Position};
use std::cmp::Reverse;
use std::collections::HashMap;

const MOST_GAMES: usize = 60;
/// A dialogue is believed after so many games of its own in which it did not have to change.
const FEWEST_GAMES: usize = 2;
/// And after so many moves, if its games are long enough.
const FEWEST_MOVES: u32 = 8;
/// One that is promising has so many games in which to be confirmed.
const MOST_CHANCES: usize = 5;
/// Each of these has taken a whole `--timeout`.
const MOST_HANGS: usize = 4;
/// If no move could be typed in any.
const MOST_OPENINGS: usize = 6;
/// A typing begins its first games with so many smallest moves, which even a faulty program follows.
const GENTLE_MOVES: [usize; 2] = [4, 1];

/// The games are added to `transcripts`, and to the study.
pub fn understand(
    player: &mut Player,
    study: &mut Study,
    transcripts: &mut Vec<Transcript>,
) -> Result<Option<Dialogue>> {
    let (game, typings) = (player.game, Typing::all());
    let (mut fits, mut tried) = (HashMap::new(), Vec::<Dialogue>::new());
    let mut dice = fastrand::Rng::with_seed(0);
    listen(player, study, transcripts)?;
    loop {
        // A game tells only of the typings whose keys it was typed with.
        let used = tried.last().map(|dialogue| dialogue.typing.parting);
        for &typing in
            typings.iter().filter(|typing| used.is_none_or(|used| used == typing.parting))
        {
            fits.extend(study.fit(typing, transcripts).map(|fit| (typing, fit)));
        }
        let fits = Vec::from_iter(typings.iter().filter_map(|typing| fits.get(typing)));
        let mut leaders = Vec::from_iter(fits.iter().copied().filter(|fit| fit.tally.followed > 0));
        leaders.sort_by_key(|fit| Reverse(rank(fit)));
        let confirmed = leaders.iter().copied().find(|Fit { dialogue, .. }| {
            Evidence::of(Referee { game, dialogue }, transcripts).confirms()
        });

        let last_turns = transcripts.iter().filter_map(|transcript| transcript.turns.last());
        let hangs = last_turns.filter(|turn| turn.next == Next::Hangs).count();
        let has_been_typed_to = transcripts.iter().any(|transcript| transcript.turns.len() > 1);
        let most = if has_been_typed_to { MOST_GAMES } else { MOST_OPENINGS };
        let goes_on = tried.len() < most && hangs < MOST_HANGS;
        let Some(next) = next_to_try(&fits, &leaders, confirmed, &tried).filter(|_| goes_on) else {
            return Ok(confirmed.map(|fit| fit.dialogue.clone()));
        };

        let mut dialogue = next.dialogue.clone();
        let typing = dialogue.typing;
        let games = tried.iter().filter(|one| one.typing == typing).count();
        let gentle = GENTLE_MOVES.get(games).copied().unwrap_or(0);
        transcripts.push(player.play(&mut dialogue, &mut |position, moves| {
            let legal = match moves {
                0 if next.tally.followed == 0 => telling_move(position, typing, &typings),
                _ if moves < gentle => dice.choice(smallest_moves(position)),
                _ => dice.choice(Vec::from_iter(position.legal_moves())),
            };
            Ok(legal.map(Intent::from))
        })?);
        study.add_the_last(transcripts);
        tried.push(dialogue);
    }
}

/// Listens to its opening, and again while that shows no board and is not the same as before.
fn listen(player: &mut Player, study: &mut Study, transcripts: &mut Vec<Transcript>) -> Result<()> {
    while transcripts.len() < MOST_OPENINGS {
        transcripts.push(player.listen()?);
        study.add_the_last(transcripts);
        let mut openings = transcripts.iter().rev().map(|transcript| &transcript.turns[0]);
        let (last, before) = (openings.next().expect("it was listened to"), openings.next());
        let is_as_before =
            before.is_some_and(|before| before.last_printed().text == last.last_printed().text);
        let may_vary =
            player.game.hints.is_any_start && matches!(last.next, Next::Asks(_) | Next::Ends(_));
        if study.has_a_board() || is_as_before || !may_vary {
            break;
        }
    }
    Ok(())
}

/// To have drawn our moves and lost none counts before all else.
const fn rank(fit: &Fit) -> (bool, i64) {
    (fit.tally.drawn > 0 && fit.tally.lost == 0, fit.tally.points)
}

/// If rows may change places, almost any move of its own can pass for ours and a reply.
fn is_beyond_doubt(Fit { dialogue, tally }: &Fit) -> bool {
    tally.failed() == 0 && (tally.drawn > 0 || !dialogue.is_unusual())
}

/// First one that has followed every move, until it has had its games. Then, unless that is
/// confirmed, any that no game has yet told of. Last, those that follow only some moves, or none.
fn next_to_try<'a>(
    fits: &[&'a Fit],
    leaders: &[&'a Fit],
    confirmed: Option<&'a Fit>,
    tried: &[Dialogue],
) -> Option<&'a Fit> {
    let games = |fit: &Fit| tried.iter().filter(|one| one.is_like(&fit.dialogue)).count();
    let has_letters = |fit: &Fit| fit.dialogue.typing.has_letters();
    let is_promising = |fit: &&Fit| {
        confirmed.is_none_or(|confirmed| rank(fit) > rank(confirmed))
            && fit.tally.failed() <= fit.tally.followed
            && games(fit) < MOST_CHANCES
    };
    let promising = || leaders.iter().copied().filter(is_promising);
    match (promising().find(|fit| fit.tally.lost == 0), confirmed) {
        (Some(flawless), _) => return Some(flawless),
        (None, Some(best)) if games(best) < FEWEST_GAMES => return Some(best),
        (None, Some(best)) if best.tally.followed < FEWEST_MOVES && games(best) < MOST_CHANCES => {
            return Some(best);
        }
        (None, Some(best)) if is_beyond_doubt(best) => return None,
        _ => {}
    }
    let is_open = |fit: &&Fit| {
        // Its game may have ended before a move could be typed.
        fit.tally.followed + fit.tally.failed() == 0
            && games(fit) < FEWEST_GAMES
            && confirmed.is_none_or(|best| !rank(best).0 || has_letters(best) == has_letters(fit))
    };
    // Of those that read its openings equally well, labels say most of how rows are typed.
    let unlikelihood = |fit: &Fit| match &fit.dialogue.layouts[0] {
        Layout::Labelled(labelled) if labelled.first.is_none() == has_letters(fit) => 0,
        Layout::Columns { .. } => 1,
        _ => 2,
    };
    let open = fits.iter().copied().filter(is_open);
    let open = open.min_by_key(|fit| (Reverse(fit.tally.points), unlikelihood(fit)));
    // Its own first move may have been at fault.
    let has_had_bad_luck =
        |fit: &&Fit| confirmed.is_none() && fit.tally.misfits == 1 && fit.tally.failed() == 1;
    let unlucky =
        || fits.iter().copied().filter(has_had_bad_luck).find(|fit| games(fit) < FEWEST_GAMES);
    open.or_else(|| promising().next()).or_else(unlucky)
}

/// One for each row that has a move.
fn smallest_moves(position: &Position) -> Vec<LegalMove> {
    let mut moves = Vec::from_iter(position.legal_moves());
    moves.sort_by_key(|legal| (legal.row(), legal.take()));
    moves.dedup_by_key(|legal| legal.row());
    moves
}

/// The one whose keys are a legal move in the most typings, so that one game tries them all.
fn telling_move(position: &Position, typing: Typing, typings: &[Typing]) -> Option<LegalMove> {
    let rows = position.rows();
    smallest_moves(position).into_iter().max_by_key(|legal| {
        let said = typing.say(rows, legal.row() as i64, legal.take() as i64);
        let meanings = typings.iter().filter_map(|other| other.meaning(said.as_ref()?, rows));
        meanings.filter(|&(row, take)| Blunder::check(position, row, take).is_ok()).count()
    })
}
