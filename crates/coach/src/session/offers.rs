//! What is offered during a game and after it, and the games that those offers start.

use super::action::Action;
use super::table::Table;
use super::view::{Offer, OfferKind};
use crate::progress::level_after;
use crate::refusal::Refusal;
use crate::series::Series;
use crate::start::{Rows, Start};
use crate::words;
use marienbad_core::{First, Game, Opponent, Player, Rule, Solver};
use marienbad_locales::say;

pub(super) fn retry(table: &Table, index: usize, is_in_view: bool) -> Offer {
    let (game, number) = (&table.game, index + 1);
    let who = table.narrator().name(game.turns()[index].player());
    let label =
        if is_in_view { say!(offer_retry_here, number) } else { say!(offer_retry, number, who) };
    let is_alone = game.opponent() != Opponent::Human;
    let kind = if is_alone { OfferKind::SecondChance } else { OfferKind::Optional };
    Offer { label, kind, action: Action::Retry }
}

/// For a person whose side of the start is lost.
pub(super) fn ways_out(game: &Game) -> Vec<Offer> {
    let label =
        if game.first() == First::You { say!(offer_to_go_second) } else { say!(offer_to_go_first) };
    let mut offers = vec![Offer { label, kind: OfferKind::SecondChance, action: Action::Rematch }];
    let easier = Offer::new(say!(offer_easier), Action::Easier);
    offers.extend((game.opponent() == Opponent::Perfect).then_some(easier));
    offers
}

/// After a game that the person could have won. Whoever lost it keeps the side that can win.
pub(super) fn after_the_end(table: &Table) -> Vec<Offer> {
    let game = &table.game;
    if game.opponent() == Opponent::Human {
        let who = table.narrator().name(Player::Two);
        return vec![Offer::new(say!(offer_again_other, who), Action::Rematch)];
    }
    if game.winner().is_some_and(|winner| game.is_computer(winner)) {
        return vec![play_again(game, Action::Restart)];
    }
    let next = level_after(game.opponent()).map(words::level);
    let next = next.map(|level| Offer::new(say!(offer_next_level, level), Action::NextLevel));
    next.into_iter().chain([play_again(game, Action::Rematch)]).collect()
}

fn play_again(game: &Game, action: Action) -> Offer {
    let label = match (game.first() == First::You) == (action == Action::Restart) {
        true => say!(offer_again_you),
        false => say!(offer_again_computer),
    };
    Offer::new(label, action)
}

/// The game that an action starts after this one, if it starts one.
pub(super) fn next_game(
    game: &Game,
    action: &Action,
    solver: &mut Solver,
) -> Result<Option<Game>, Refusal> {
    let seed = game.seed().wrapping_add(1);
    let against = |opponent| {
        Game::new(game.start().clone(), opponent).with_first(game.first()).with_seed(seed)
    };
    Ok(match action {
        Action::Rematch if game.opponent() != Opponent::Human => Some(game.rematch()),
        Action::Rematch | Action::Restart => Some(against(game.opponent())),
        Action::Easier => Some(against(Opponent::Easy)),
        Action::NextLevel => match level_after(game.opponent()) {
            Some(opponent) if *game.start().rule() == Rule::NIM => {
                let (rows, ending) = (Some(Rows::Random), Some(game.start().ending()));
                Some(Start { rows, ending, opponent, seed, ..Start::default() }.game(solver)?)
            }
            level => level.map(against),
        },
        _ => None,
    })
}

/// The series after this game, for the game that an action starts.
pub(super) fn next_series(Table { game, series, .. }: &Table, action: &Action) -> Series {
    let swaps = *action == Action::Rematch && game.opponent() == Opponent::Human;
    match action {
        Action::Rematch | Action::Restart => Series {
            wins: series.score(game, game.winner()),
            is_swapped: series.is_swapped != swaps,
            ..*series
        },
        _ => series.anew(),
    }
}
