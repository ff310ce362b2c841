//! Before a program is blamed for a game, we look for a dialogue that explains that game too.

use super::evidence::Evidence;
use super::study::Study;
use crate::games::dialogue::{Dialogue, Layout, Shape, Typing};
use crate::games::learning::relearn;
use crate::games::referee::Referee;
use crate::games::ruling::{Following, Wrong};
use crate::games::scene::Scene;
use crate::games::transcript::Transcript;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::mem::{Discriminant, discriminant};

/// These bound the games that are studied.
const MOST_TROUBLES: usize = 20;
const EARLY_GAMES: usize = 8;

pub struct SecondLook<'a> {
    study: Study<'a>,
    /// What went wrong in the games that were added to it, and in what words.
    troubles: HashSet<(Discriminant<Wrong>, BTreeSet<Shape>)>,
}

impl<'a> SecondLook<'a> {
    pub fn new(study: Study<'a>) -> Self {
        Self { study, troubles: HashSet::new() }
    }

    /// After the last of these games.
    pub fn better_dialogue(
        &mut self,
        referee: Referee,
        transcripts: &[Transcript],
    ) -> Option<Dialogue> {
        if !self.is_worth_studying(referee, transcripts) {
            return None;
        }
        self.study.add_the_last(transcripts);
        let (own, fit) = (referee.dialogue.typing, |typing| self.study.fit(typing, transcripts));
        let ours = fit(own)?;
        let has_failed = ours.tally.failed() > 0;
        let is_a_rival =
            |typing: &Typing| has_failed && typing.parting == own.parting && *typing != own;
        let rivals = Typing::all().into_iter().filter(is_a_rival).filter_map(fit);
        let mut best =
            [ours].into_iter().chain(rivals).min_by_key(|fit| Reverse(fit.tally.points))?.dialogue;

        // To stop reading a sentence that has often been right would only hide what is wrong in it.
        let is_kept = |old: &Layout| {
            old.sentence().is_none()
                || best.layouts.iter().any(|new| new.sentence() == old.sentence())
        };
        if best.is_like(referee.dialogue)
            || !Evidence::of(referee, transcripts).layouts_with(3).into_iter().all(is_kept)
        {
            return None;
        }
        relearn(referee.game, &mut best, transcripts.iter());
        Some(best)
    }

    /// Whether the last game has a new kind of trouble, or may show a board that we do not yet read.
    fn is_worth_studying(&mut self, referee: Referee, transcripts: &[Transcript]) -> bool {
        let scene = Scene::of(referee, &transcripts[transcripts.len() - 1]);
        let (turn, ruling) = scene.last();
        let shapes =
            turn.printed().flat_map(|printed| &printed.lines).map(|line| line.shape).collect();
        let is_new = |wrong| self.troubles.insert((discriminant(wrong), shapes));
        let is_half_read = referee.dialogue.layouts[0].sentence().is_some()
            && scene.rulings().iter().any(|ruling| ruling.following == Following::Implied);
        (is_half_read && referee.own(transcripts).count() <= EARLY_GAMES)
            || (ruling.wrong().is_some_and(is_new) && self.troubles.len() <= MOST_TROUBLES)
    }
}
