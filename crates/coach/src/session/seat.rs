//! One person's place in a game with a friend on another device: what they may do, and are told.

use super::action::{Action, Errand};
use super::view::{Offer, View};
use crate::narrator::Narrator;
use crate::words::capital;
use marienbad_core::{Game, Move, Player};
use serde::{Deserialize, Serialize};

/// Who moves first, or second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub const fn player(self) -> Player {
        match self {
            Self::First => Player::One,
            Self::Second => Player::Two,
        }
    }

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn to_move(game: &Game) -> Self {
        Self::BOTH[game.turns().len() % 2]
    }
}

/// What a player does in a live game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Play(String),
    Resign,
    Ask(Want),
    Agree,
    Decline,
}

/// What needs both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Want {
    TakeBack,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Wish {
    pub by: Side,
    pub want: Want,
    pub is_declined: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Seat {
    /// A watcher has none. Whoever opens a link, and has none yet, is the one to move.
    pub side: Option<Side>,
    /// By link: the moves of this game that are known here, where the link lacks some of them.
    pub known: Option<String>,
    pub live: Option<Live>,
}

/// What the room knows besides the moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Live {
    pub code: String,
    /// For each side whose seat is taken. It may be empty.
    pub names: [Option<String>; 2],
    pub is_here: [bool; 2],
    pub resigned: Option<Side>,
    pub wish: Option<Wish>,
}

fn offer(label: &str, errand: Errand) -> Offer {
    Offer::new(label, Action::Friend(errand))
}

fn tell(label: &str, deed: Deed) -> Offer {
    offer(label, Errand::Tell(deed))
}

impl Seat {
    /// Fits a seat by link to the link's game.
    pub fn settle(&mut self, game: &Game) {
        if self.live.is_none() {
            self.side.get_or_insert(Side::to_move(game));
            self.known.take_if(|known| moves_in(known).count() == shared_moves(known, game));
        }
    }

    pub fn narrator<'a>(&self, game: &'a Game) -> Narrator<'a> {
        Narrator::new(game).speaking_to(self.side.map(Side::player))
    }

    pub fn resigned(&self) -> Option<Side> {
        self.live.as_ref()?.resigned
    }

    /// Whether a move may be made here, once it is this side's turn.
    pub fn is_playing(&self) -> bool {
        let has_both = self.live.as_ref().is_none_or(|live| live.names.iter().all(Option::is_some));
        self.side.is_some() && self.known.is_none() && has_both && self.resigned().is_none()
    }

    pub fn has_moved(&self, game: &Game) -> bool {
        self.side.is_some_and(|side| game.turns().len() > side as usize)
    }

    /// Turns the view of a game at one screen into that from this seat.
    pub fn dress(&self, view: &mut View, game: &Game) {
        let narrator = self.narrator(game);
        let winner = self.resigned().map(|side| side.other().player()).or(game.winner());
        if let Some(side) = self.resigned() {
            view.lead = capital(narrator.name(side.other().player()).does("win")) + ".";
            view.text = format!("{} resigned.", capital(narrator.name(side.player())));
        }
        view.is_good = self.side.zip(winner).map(|(side, winner)| side.player() == winner);
        view.advice = None;
        match &self.live {
            Some(live) => self.dress_live(view, live, winner.is_some()),
            None => self.dress_link(view, game),
        }
    }

    pub fn standing(&self) -> String {
        let Some(live) = &self.live else {
            let place = if self.side == Some(Side::First) { "first" } else { "second" };
            return format!("by link: you go {place}");
        };
        let name = |side: Side| live.names[side as usize].as_deref();
        let is_here = |side: Side| live.is_here[side as usize];
        match self.side.map(Side::other) {
            Some(other) => match name(other) {
                None => format!("code {}", live.code),
                Some(name) => {
                    let name = if name.is_empty() { "your friend" } else { name };
                    format!("{name} is {}", if is_here(other) { "here" } else { "away" })
                }
            },
            None => {
                let player = |side: Side| {
                    let number = side.player().number();
                    let away = if is_here(side) { "" } else { ", away" };
                    name(side).map(|name| format!("{name} (Player {number}{away})"))
                };
                Vec::from_iter(Side::BOTH.into_iter().filter_map(player)).join(" and ")
            }
        }
    }

    fn dress_link(&self, view: &mut View, game: &Game) {
        let is_mine = self.side == Some(Side::to_move(game));
        let again = offer("Play again: you start", Errand::PlayAgain);
        view.offers = match &self.known {
            Some(known) if shared_moves(known, game) == game.turns().len() => {
                view.lead = "This is an older link.".into();
                view.text = "A later move of this game is known here.".into();
                vec![offer("Go to the latest move", Errand::GoToTheKnown)]
            }
            Some(known) => {
                view.lead = "A move has been changed.".into();
                let number = shared_moves(known, game) + 1;
                view.text = format!("This link differs at move {number} from the game known here.");
                vec![
                    offer("Go to the known game", Errand::GoToTheKnown),
                    offer("Go on from this link", Errand::Stay),
                ]
            }
            None if game.position().is_over() && is_mine => vec![again],
            None if game.position().is_over() => {
                vec![offer("Send the result", Errand::Send), again]
            }
            None if is_mine => {
                let is_new = game.turns().is_empty();
                view.advice = is_new.then_some("Move, and then send the link to your friend.");
                Vec::new()
            }
            None => {
                view.advice = Some("Send them the link, and open the one that they send back.");
                vec![
                    offer("Send the link", Errand::Send),
                    offer("I am the friend", Errand::ChangeSides),
                ]
            }
        };
    }

    fn dress_live(&self, view: &mut View, live: &Live, has_ended: bool) {
        let has_a_free_seat = live.names.iter().any(Option::is_none);
        let Some(side) = self.side else {
            view.offers =
                Vec::from_iter(has_a_free_seat.then(|| offer("Join the game", Errand::Join)));
            if has_a_free_seat {
                let starts = if live.names[0].is_none() { "You start" } else { "They start" };
                (view.lead, view.text) = ("A friend is waiting.".into(), format!("{starts}."));
            } else {
                view.advice = Some("Both seats are taken, so you are watching.");
            }
            return;
        };
        view.offers = Vec::from_iter(
            has_ended.then(|| tell("Rematch, with sides swapped", Deed::Ask(Want::Rematch))),
        );
        if has_a_free_seat {
            view.lead = "Waiting for your friend.".into();
            view.offers = vec![offer("Show the invitation", Errand::Invite)];
        }
        match live.wish {
            Some(Wish { by, is_declined: true, .. }) if by == side => {
                view.advice = Some("Your friend said no.");
            }
            Some(Wish { is_declined: true, .. }) | None => {}
            Some(Wish { by, want, .. }) if by == side => {
                view.offers.clear();
                view.advice = Some(match want {
                    Want::TakeBack => "You have asked to take your move back.",
                    Want::Rematch => "You have asked for a rematch.",
                });
            }
            Some(Wish { want, .. }) => {
                let (question, yes) = match want {
                    Want::TakeBack => {
                        ("Your friend asks to take their last move back.", "Allow it")
                    }
                    Want::Rematch => ("Your friend asks for a rematch.", "Play again"),
                };
                view.advice = Some(question);
                view.offers = vec![tell(yes, Deed::Agree), tell("Say no", Deed::Decline)];
            }
        }
    }
}

pub(super) fn moves_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').filter(move |_| !text.is_empty())
}

/// For how many moves from the start they agree.
fn shared_moves(known: &str, game: &Game) -> usize {
    let pairs = moves_in(known).zip(game.turns());
    pairs.take_while(|(known, turn)| *known == Move::from(**turn).to_string()).count()
}
