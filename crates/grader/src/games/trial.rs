//! Finding out how a program talks, by typing moves and seeing what its board does. Nothing that
//! goes wrong here is held against it unless it was typed in the way that proves to be its own.

use super::blunder::Blunder;
use super::dialogue::{Dialogue, Layout, Typing};
use super::game::options;
use super::player::{Intent, Player};
use super::referee::Referee;
use super::study::{Evidence, Fit, Study};
use super::transcript::{Next, Transcript};
use crate::host::Result;
use marienbad_core::{LegalMove, Position};
use std::cmp::Reverse;
use std::collections::HashMap;

const MOST_GAMES: usize = 60;
/// A dialogue is believed after so many games of its own in which it did not have to change.
const FEWEST_GAMES: usize = 2;
/// One that is promising has so many games in which to be confirmed.
const MOST_CHANCES: usize = 5;
/// Games that took a whole `--timeout`, or in which no move could be typed.
const MOST_WASTED: usize = 5;
/// In its first game a dialogue makes so many smallest moves, which even a faulty program follows.
const GENTLE_MOVES: usize = 4;

/// The games are added to `transcripts`.
pub fn understand(
    player: &mut Player,
    transcripts: &mut Vec<Transcript>,
) -> Result<Option<Dialogue>> {
    let game = player.game;
    transcripts.push(player.listen(&|printed| !game.openers(printed).is_empty())?);
    let typings = Typing::all();
    let mut fits: HashMap<Typing, Fit> = HashMap::new();
    let (mut tried, mut wasted) = (Vec::<Dialogue>::new(), 0);
    let mut dice = fastrand::Rng::with_seed(0);
    loop {
        let last = transcripts.last().expect("it has been listened to");
        let has_hung = last.turns.last().is_some_and(|turn| turn.next == Next::Hangs);
        wasted += usize::from(has_hung || (last.typing.is_some() && last.turns.len() == 1));
        let can_be_typed_to = last.typing.is_some() || matches!(last.turns[0].next, Next::Asks(_));
        // A game tells only of the typings whose keys it could have been typed with.
        let study = Study::new(game, transcripts.iter().collect());
        let is_affected =
            |typing: &&Typing| last.typing.is_none_or(|used| used.parting == typing.parting);
        for &typing in typings.iter().filter(is_affected) {
            fits.extend(study.fit(typing).map(|fit| (typing, fit)));
        }

        let in_order = || typings.iter().filter_map(|typing| fits.get(typing));
        let best = in_order()
            .filter(|fit| fit.tally.followed > 0)
            .min_by_key(|fit| Reverse(fit.tally.points));
        let confirmed = best.filter(|Fit { dialogue, .. }| {
            Evidence::of(Referee { game, dialogue }, transcripts).confirms()
        });
        let led = |fit: &Fit| tried.iter().filter(|one| one.is_like(&fit.dialogue)).count();
        let is_open = |fit: &&Fit| {
            let has_letters = |fit: &Fit| fit.dialogue.typing.has_letters();
            fit.tally.followed + fit.tally.lost == 0
                && led(fit) == 0
                && confirmed.is_none_or(|best| has_letters(best) == has_letters(fit))
        };
        let next = match (best, confirmed) {
            (Some(best), Some(_)) if led(best) < FEWEST_GAMES => Some(best),
            (Some(best), None)
                if led(best) < MOST_CHANCES && best.tally.lost <= best.tally.followed =>
            {
                Some(best)
            }
            (_, Some(best)) if best.tally.lost == 0 => None,
            _ => in_order().filter(is_open).min_by_key(|fit| !suits_its_labels(&fit.dialogue)),
        };
        let goes_on = can_be_typed_to && tried.len() < MOST_GAMES && wasted < MOST_WASTED;
        let Some(next) = next.filter(|_| goes_on) else {
            return Ok(confirmed.map(|fit| fit.dialogue.clone()));
        };

        let mut dialogue = next.dialogue.clone();
        let typing = dialogue.typing;
        let gentle = if tried.iter().any(|one| one.typing == typing) { 1 } else { GENTLE_MOVES };
        let is_untested = next.tally.followed == 0;
        transcripts.push(player.play(&mut dialogue, &mut |position, moves| {
            let legal = match moves {
                0 if is_untested => telling_move(position, typing, &typings),
                _ if moves < gentle => dice.choice(smallest_moves(position)),
                _ => dice.choice(Vec::from_iter(position.legal_moves())),
            };
            Ok(legal.map(Intent::from))
        })?);
        tried.push(dialogue);
    }
}

fn suits_its_labels(dialogue: &Dialogue) -> bool {
    let has_letters =
        matches!(&dialogue.layouts[0], Layout::Labelled(labelled) if labelled.first.is_none());
    dialogue.typing.has_letters() == has_letters
}

/// One for each row that has a move.
fn smallest_moves(position: &Position) -> Vec<LegalMove> {
    let mut moves = Vec::from_iter(options(position).map(|(legal, _)| legal));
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
