//! A game as one person sees it.

use crate::game::link;
use marienbad_coach::{LiveSeat, Memo, Progress, Proposal, Refusal, Session, Settings};
use marienbad_core::Solver;
use marienbad_locales::{Message, say};

/// While it stays the same, so does the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    /// An action names it, so that none is done twice or out of its time.
    pub turn: u32,
    /// The number of this game among the person's own, and those of the ones before the latest.
    pub number: usize,
    pub earlier: Vec<(usize, Message)>,
    pub(crate) start: Settings,
    pub(crate) moves: String,
    pub(crate) seat: LiveSeat,
}

impl Sight {
    /// For someone who last saw `seen`. Its review is still to be made.
    pub fn session(&self, seen: Option<&Self>) -> Result<Session, Refusal> {
        let count = |sight: &Self| link(&sight.start, &sight.moves).moves().count();
        let game = link(&self.start, &self.moves);
        let memo = Memo::Live { game, viewed: None, seat: self.seat.clone() };
        let mut session = Session::resume(memo.into(), Progress::default(), &mut Solver::new())?;
        if let Some(seen) = seen.filter(|seen| seen.number == self.number) {
            let is_next = seen.turn.wrapping_add(1) == self.turn;
            let was_asked = seen.seat.proposed.is_some_and(|it| it.proposal == Proposal::TakeBack);
            let is_taken_back = is_next && was_asked && count(self) < count(seen);
            let remark = is_taken_back.then_some(say!(taken_back));
            session.go_on(is_next && count(seen) < count(self), remark);
        }
        Ok(session)
    }
}
