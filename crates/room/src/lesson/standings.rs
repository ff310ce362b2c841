//! What the games that are over say: of each pupil, and of the positions that went wrong.

use super::{Lesson, PupilId};
use marienbad_coach::{Settings, Side};
use marienbad_core::Verdict;
use marienbad_core::text::spaced;
use marienbad_locales::Message;
use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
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

/// A position that could be won, and that pupils threw away.
#[derive(Clone, Debug, PartialEq)]
pub struct Trap {
    pub start: Settings,
    pub rows: Vec<u64>,
    pub rule: Message,
    /// How many pupils had it before them, and how many of those went wrong in it.
    pub met_by: usize,
    pub missed_by: usize,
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
            tally.games += 1;
            tally.wins += usize::from(game.glance.state.winner() == Some(side));
            tally.began += usize::from(side == Side::First);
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

    /// Those that most pupils got wrong first. Rows in another order, or empty ones, make no difference.
    pub fn traps(&self) -> Vec<Trap> {
        let mut met = BTreeMap::new();
        for round in &self.rounds {
            for game in &round.games {
                for ((rows, verdict), seat) in game.verdicts.iter().zip(game.pupils.iter().cycle())
                {
                    let (Some(id), Verdict::Winning | Verdict::Mistake) = (*seat, verdict) else {
                        continue;
                    };
                    let mut rows = Vec::from_iter(rows.iter().copied().filter(|&row| row > 0));
                    rows.sort();
                    let Settings { rule, last_stick, .. } = &round.start;
                    let (_, all, wrong) = met.entry((rows, rule, last_stick)).or_insert((
                        &game.glance.rule,
                        BTreeSet::new(),
                        BTreeSet::new(),
                    ));
                    all.insert(id);
                    wrong.extend((*verdict == Verdict::Mistake).then_some(id));
                }
            }
        }
        let mut traps = Vec::new();
        met.retain(|_, (.., wrong)| !wrong.is_empty());
        for ((rows, rule, last_stick), (words, all, wrong)) in met {
            let (rule, last_stick) = (rule.clone(), last_stick.clone());
            let start = Settings { rows: spaced(&rows), rule, last_stick, ..Settings::default() };
            traps.push(Trap {
                start,
                rows,
                rule: words.clone(),
                met_by: all.len(),
                missed_by: wrong.len(),
            });
        }
        let sticks = |trap: &Trap| trap.rows.iter().map(|&row| u128::from(row)).sum::<u128>();
        traps.sort_by_key(|trap| (Reverse(trap.missed_by), trap.met_by, sticks(trap)));
        traps
    }
}
