//! What a seat in a room says and offers: between two friends, or in a round of a lesson.

use super::action::FrontEndTask;
use super::friend::{Status, delegated};
use super::seat::{Claimant, LiveAction, LiveSeat, OpenProposal, Proposal, RoundSeat, Side};
use super::table::Table;
use super::view::Offer;
use crate::words::{Name, Nickname};
use marienbad_core::Game;
use marienbad_core::text::Joint;
use marienbad_locales::{Message, say};

fn tell(label: Message, action: LiveAction) -> Offer {
    delegated(label, FrontEndTask::TellTheRoom(action))
}

fn advised(advice: Message, offers: impl IntoIterator<Item = Offer>) -> Status {
    Status { hitch: None, advice: Some(advice), offers: Vec::from_iter(offers) }
}

impl LiveSeat {
    pub(super) fn table(&self, game: Game) -> Table {
        let mut table = Table::new(game);
        (table.is_remote, table.reader) = (true, self.side.map(Side::player));
        (table.series.names, table.series.wins) =
            (Side::BOTH.map(|side| self.nickname(side)), self.wins);
        table.early_end = self.early_end;
        if let Some(round) = self.round {
            table.called = Side::BOTH.map(|side| Some(self.name(side)));
            table.is_help_withheld = round.is_class_playing;
        }
        table
    }

    fn nickname(&self, side: Side) -> Nickname {
        Nickname::new(self.names[side as usize].as_deref().unwrap_or_default())
    }

    /// What someone who is not at the table calls a side's player.
    fn name(&self, side: Side) -> Name {
        match self.round {
            Some(round) if round.computer == Some(side) => Name::Computer,
            _ => self.nickname(side).or(Name::Numbered(side.player())),
        }
    }

    pub(super) fn standing(&self) -> Message {
        let person =
            |side: Side| Some((self.names[side as usize].as_deref()?, self.is_here[side as usize]));
        let Some(side) = self.side else {
            let player = |side: Side| match (person(side)?, side as usize + 1) {
                ((name, true), number) => Some(say!(watched_here, name, number)),
                ((name, false), number) => Some(say!(watched_away, name, number)),
            };
            return Message::list(Joint::And, Side::BOTH.into_iter().filter_map(player));
        };
        // A friend who has lost their storage needs it to come back.
        let code = self.code.as_str();
        match (person(side.other()), self.round) {
            (Some((name, false)), Some(RoundSeat { number, .. })) => {
                say!(round_and_away, number, name)
            }
            (_, Some(RoundSeat { number, .. })) => {
                say!(round_against, number, who = self.name(side.other()))
            }
            (None, _) => say!(seat_is_free, code),
            (Some(("", true)), _) => say!(friend_is_here),
            (Some(("", false)), _) => say!(friend_is_away, code),
            (Some((name, true)), _) => say!(name_is_here, name),
            (Some((name, false)), _) => say!(name_is_away, name, code),
        }
    }

    pub(super) fn status(&self, table: &Table) -> Status {
        // Whatever the player is looking at, the other is waiting for an answer.
        if let Some(question) = self.side.and_then(|side| self.question_for(side)) {
            return question;
        }
        match (self.side, self.round) {
            _ if table.viewed().is_some() => Status::default(),
            _ if self.is_earlier => advised(
                say!(this_is_an_earlier_game),
                [delegated(say!(to_the_latest_game), FrontEndTask::ShowTheLatest)],
            ),
            (_, Some(_)) if !table.has_ended() => Status::default(),
            (_, Some(round)) if round.is_class_playing => advised(say!(others_still_play), []),
            (_, Some(_)) => advised(say!(wait_for_the_teacher), []),
            (Some(side), None) => self.status_of_a_player(side, table),
            (None, None) => self.status_of_a_watcher(),
        }
    }

    fn question_for(&self, side: Side) -> Option<Status> {
        let answers = |yes, agree, decline| [tell(yes, agree), tell(say!(say_no), decline)];
        if self.claims[side.other() as usize].is_some() {
            let [agree, decline] = [true, false].map(LiveAction::HandOver);
            let offers = answers(say!(hand_the_seat_over), agree, decline);
            return Some(advised(say!(someone_asks_for_the_seat), offers));
        }
        let open = self.proposed.filter(|open| open.by != side && !open.is_declined)?;
        let (question, yes) = match open.proposal {
            Proposal::TakeBack => (say!(asked_to_take_back), say!(allow_it)),
            Proposal::Rematch => (say!(asked_for_a_rematch), say!(play_again)),
        };
        Some(advised(question, answers(yes, LiveAction::Agree, LiveAction::Decline)))
    }

    fn status_of_a_player(&self, side: Side, table: &Table) -> Status {
        if self.names.contains(&None) {
            let offers = vec![
                delegated(say!(show_the_invitation), FrontEndTask::ShowInvitation),
                delegated(say!(cancel_the_game), FrontEndTask::Cancel),
            ];
            let hitch = Some((say!(waiting_for_a_friend), table.state().1));
            return Status { hitch, advice: None, offers };
        }
        let rematch = tell(say!(ask_for_a_rematch), LiveAction::Ask(Proposal::Rematch));
        let rematch = table.has_ended().then_some(rematch);
        match self.proposed.filter(|open| open.by == side) {
            None => Status { offers: Vec::from_iter(rematch), ..Status::default() },
            Some(OpenProposal { is_declined: true, .. }) => advised(say!(friend_said_no), rematch),
            Some(OpenProposal { proposal: Proposal::TakeBack, .. }) => {
                advised(say!(you_ask_to_take_back), [])
            }
            Some(_) => advised(say!(you_ask_for_a_rematch), []),
        }
    }

    fn status_of_a_watcher(&self) -> Status {
        if self.names.contains(&None) {
            let starts = if self.names[0].is_none() { say!(you_start) } else { say!(they_start) };
            let offers = vec![delegated(say!(join_the_game), FrontEndTask::Join)];
            return Status { hitch: Some((say!(a_friend_waits), starts)), advice: None, offers };
        }
        if self.claims.contains(&Some(Claimant::Reader)) {
            return advised(say!(you_ask_for_the_seat), []);
        }
        let is_open =
            |&side: &Side| !self.is_here[side as usize] && self.claims[side as usize].is_none();
        let claim = |side| tell(say!(i_am, who = self.name(side)), LiveAction::Claim(side));
        advised(say!(seats_are_taken), Side::BOTH.into_iter().filter(is_open).map(claim))
    }
}
