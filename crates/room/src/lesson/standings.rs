//! What the games that are over say of each pupil.

use super::{Lesson, PupilId};
use marienbad_coach::Side;
use marienbad_core::Verdict;
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// Those that had a winner.
    pub games: usize,
    pub wins: usize,
    pub began: usize,
    /// The moves from a position that could be won, and those of them that kept the win.
    pub chances: usize,
    pub kept: usize,
    /// The moves that were too large to judge, which count as neither.
    pub unjudged: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// By wins, so it may be shared. One who has been removed has none.
    pub place: Option<usize>,
    pub id: PupilId,
    pub name: String,
    pub tally: Tally,
}

impl Tally {
    pub fn share_kept(&self) -> Option<f64> {
        (self.chances > 0).then(|| self.kept as f64 / self.chances as f64)
    }
}

impl Lesson {
    pub(super) fn tally(&self, id: PupilId) -> Tally {
        let mut tally = Tally::default();
        for (_, game, side) in self.games_of(id).filter(|(_, game, _)| game.is_over()) {
            let own = game.verdicts.iter().skip(side as usize).step_by(2);
            let count = |verdict| own.clone().filter(|judged| judged.1 == verdict).count();
            if let Some(winner) = game.glance.state.winner() {
                tally.games += 1;
                tally.wins += usize::from(winner == side);
                tally.began += usize::from(side == Side::First);
            }
            tally.kept += count(Verdict::Winning);
            tally.chances += count(Verdict::Winning) + count(Verdict::Mistake);
            tally.unjudged += count(Verdict::Unknown);
        }
        tally
    }

    /// By wins, and then by the share of won positions kept. Those who were removed come last.
    pub fn standings(&self) -> Vec<Standing> {
        let mut all = Vec::from_iter(self.pupils.iter().map(|pupil| Standing {
            place: pupil.secret.as_ref().map(|_| 1),
            id: pupil.id,
            name: pupil.name.clone(),
            tally: self.tally(pupil.id),
        }));
        all.sort_by_cached_key(|it| it.name.to_lowercase());
        let rank = |it: &Standing| (it.place.is_some(), it.tally.wins, it.tally.share_kept());
        all.sort_by(|one, other| rank(other).partial_cmp(&rank(one)).unwrap_or(Ordering::Equal));
        for index in 0..all.len() {
            let ahead = all.iter().take_while(|it| it.tally.wins > all[index].tally.wins).count();
            all[index].place = all[index].place.map(|_| ahead + 1);
        }
        all
    }
}
