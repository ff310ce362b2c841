//! A game, and the events that it tells its host.

use crate::position::{marienbad_move, marienbad_position};
use crate::status::{given, guarded, marienbad_status, parsed};
use marienbad_core::{Event, Game, Stopped};
use std::ffi::c_char;
use std::ptr::NonNull;

/// A start, two players and the moves so far.
pub struct marienbad_game(pub(crate) Game);

#[repr(C)]
pub enum marienbad_event_kind {
    /// The game waits for a move, or is over.
    MARIENBAD_NO_EVENT = 0,
    /// By the move `played` of `player`, or if `player` is 0, because the game began, or a move was
    /// undone or redone.
    MARIENBAD_BOARD_CHANGED = 1,
    /// From `player`, a person.
    MARIENBAD_MOVE_WANTED = 2,
    /// `player` has won.
    MARIENBAD_GAME_ENDED = 3,
}

#[repr(C)]
pub struct marienbad_event {
    pub kind: marienbad_event_kind,
    /// 1 for whoever moved first, or 2.
    pub player: u8,
    /// Whether that player is the computer.
    pub is_computer: bool,
    pub played: marienbad_move,
}

/// Makes a game, which you free, from a copy of a position. `opponent` is such as "perfect",
/// "easy" or "human", and `first` is "you" or "computer". Its events can be read at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn marienbad_game_new(
    start: Option<&marienbad_position>,
    opponent: *const c_char,
    first: *const c_char,
    seed: u64,
    game: *mut *mut marienbad_game,
) -> marienbad_status {
    guarded(|| {
        let (start, out) = (given(start, "start")?.0.clone(), given(NonNull::new(game), "game")?);
        start.validate()?;
        // SAFETY: nothing is null, and the caller vouches for the rest.
        unsafe {
            let mut made = Game::new(start, parsed(opponent, "opponent")?)
                .with_first(parsed(first, "first")?)
                .with_seed(seed);
            made.begin();
            out.write(Box::into_raw(Box::new(marienbad_game(made))));
        }
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn marienbad_game_free(game: Option<Box<marienbad_game>>) {
    drop(game);
}

/// Reads the next event. The computer moves only within this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn marienbad_game_next_event(
    game: Option<&mut marienbad_game>,
    event: *mut marienbad_event,
) -> marienbad_status {
    use marienbad_event_kind::*;
    guarded(|| {
        let (game, out) = (&mut given(game, "game")?.0, given(NonNull::new(event), "event")?);
        let (kind, player, played) = match game.next_event() {
            None if game.has_more() => return Err(Stopped::Cancelled.into()),
            Some(Event::BoardChanged(turn)) => (
                MARIENBAD_BOARD_CHANGED,
                turn.map(|turn| turn.player()),
                turn.map(|turn| turn.played().into()),
            ),
            Some(Event::MoveWanted(player)) => (MARIENBAD_MOVE_WANTED, Some(player), None),
            Some(Event::Ended(winner)) => (MARIENBAD_GAME_ENDED, Some(winner), None),
            _ => (MARIENBAD_NO_EVENT, None, None),
        };
        let is_computer = player.is_some_and(|player| game.is_computer(player));
        let player = player.map_or(0, |player| player.number());
        // SAFETY: it is not null, and the caller vouches for the rest.
        unsafe {
            out.write(marienbad_event {
                kind,
                player,
                is_computer,
                played: played.unwrap_or_default(),
            })
        };
        Ok(())
    })
}

/// Hands in a person's move. After an illegal one, the same player is asked again.
#[unsafe(no_mangle)]
pub extern "C" fn marienbad_game_play(
    game: Option<&mut marienbad_game>,
    wanted: marienbad_move,
) -> marienbad_status {
    guarded(|| Ok(given(game, "game")?.0.play(wanted).map(drop)?))
}

/// Makes a copy of the position now, which you free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn marienbad_game_position(
    game: Option<&marienbad_game>,
    position: *mut *mut marienbad_position,
) -> marienbad_status {
    guarded(|| {
        let (now, out) =
            (given(game, "game")?.0.position().clone(), given(NonNull::new(position), "position")?);
        // SAFETY: it is not null, and the caller vouches for the rest.
        unsafe { out.write(Box::into_raw(Box::new(marienbad_position(now)))) };
        Ok(())
    })
}
