//! A stage of the course in a session: its scenes, its tasks, and the name of its idea.

use super::action::Action;
use super::table::Table;
use super::view::{About, Change, LessonView, Offer, OfferKind, View, Wait};
use crate::course::{Kind, STAGES, Stage, what_is_left};
use crate::marks::Marks;
use crate::progress::{Spot, stars};
use crate::refusal::Refusal;
use crate::selection::Selection;
use crate::settings::Settings;
use marienbad_core::{First, Game, Move, Opponent, Outcome, Preset, Solver};
use marienbad_locales::{Message, say};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Scene(usize),
    Task,
    Named,
}

/// Why a task earns no star.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Spoilt {
    WrongMove,
    GivenAway,
}

/// All that a lesson is made from, besides its seed and its moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Bookmark {
    pub stage: usize,
    pub phase: Phase,
    pub spot: Spot,
    pub spoilt: Option<Spoilt>,
    /// The last move as it is typed, if it was wrong. Only the last stage plays such a move.
    pub slip: Option<String>,
    /// Whether the learner has been told that Why costs the star.
    pub is_warned: bool,
}

impl Bookmark {
    /// A stage that has been begun goes on with its tasks.
    pub(super) fn at(stage: usize, spot: Spot) -> Self {
        Self::new(stage, if spot == Spot::default() { Phase::Scene(0) } else { Phase::Task }, spot)
    }

    const fn new(stage: usize, phase: Phase, spot: Spot) -> Self {
        Self { stage, phase, spot, spoilt: None, slip: None, is_warned: false }
    }
}

#[derive(Debug)]
pub(super) struct Lesson {
    pub at: Bookmark,
    pub seed: u64,
    /// In a scene it only holds the rows.
    pub table: Table,
    marks: Option<Marks>,
    /// What the learner's last move has left, or would have.
    left: Message,
}

impl Lesson {
    pub fn new(
        mut at: Bookmark,
        seed: u64,
        moves: &[Move],
        solver: &mut Solver,
    ) -> Result<Self, Refusal> {
        let stage = STAGES.get(at.stage).ok_or(say!(no_such_stage, count = STAGES.len()))?;
        at.spot.stars = at.spot.stars.min(stage.tasks.len() - 1);
        let shown = |rows: &[u64]| Game::new(stage.position(rows), Opponent::Human);
        let mut game = match &mut at.phase {
            Phase::Scene(index) => {
                *index = (*index).min(stage.scenes.len() - 1);
                shown(stage.scenes[*index].rows)
            }
            Phase::Named => shown(stage.emblem),
            Phase::Task => {
                let seed = fastrand::Rng::with_seed(seed).u64(..) ^ at.stage as u64;
                stage.game(&stage.tasks[at.spot.stars], seed, at.spot.tries, solver)
            }
        };
        game.replay(moves)?;
        let mut lesson =
            Self { at, seed, table: Table::new(game), marks: None, left: Message::EMPTY };
        lesson.follow(solver);
        Ok(lesson)
    }

    pub fn stage(&self) -> &'static Stage {
        &STAGES[self.at.stage]
    }

    fn kind(&self) -> Kind {
        self.stage().tasks[self.at.spot.stars].kind
    }

    fn is_task_over(&self) -> bool {
        self.table.position().is_over()
            || self.is_lost()
            || (self.kind() == Kind::Move && !self.table.game.turns().is_empty())
    }

    fn is_lost(&self) -> bool {
        self.kind() == Kind::Final && self.at.slip.is_some()
    }

    pub fn waits_for(&self) -> Wait {
        if self.at.phase != Phase::Task || self.is_task_over() {
            Wait::Offer
        } else if self.table.game.is_computer(self.table.game.to_move()) {
            Wait::Computer
        } else {
            Wait::Move
        }
    }

    /// Where to go on from: past a task that is over, or that can no longer earn its star.
    pub fn next_spot(&self) -> Spot {
        let Spot { stars, tries } = self.at.spot;
        let tries_after = tries.saturating_add(1);
        match self.at.phase {
            Phase::Named => Spot { stars: self.stage().tasks.len(), tries },
            Phase::Task if self.at.spoilt.is_some() => Spot { stars, tries: tries_after },
            Phase::Task if self.is_lost() => self.at.spot,
            Phase::Task if self.is_task_over() => Spot { stars: stars + 1, tries: tries_after },
            _ => self.at.spot,
        }
    }

    /// But in the last stage, a wrong move is not played.
    pub fn play(&mut self, wanted: Move, solver: &mut Solver) -> Result<Option<Change>, Refusal> {
        let mut after = self.table.position().clone();
        after.play(wanted)?;
        let is_wrong = solver.solve(&after).outcome() != Outcome::Loss;
        self.at.slip = is_wrong.then(|| wanted.to_string());
        let change = if is_wrong && self.kind() != Kind::Final {
            self.at.spoilt.get_or_insert(Spoilt::WrongMove);
            Some(Change::Judged)
        } else {
            self.table.play(wanted)?
        };
        self.follow(solver);
        Ok(change)
    }

    /// The first time that Why would cost the star, a warning takes its place.
    pub fn warning(&mut self) -> Option<Message> {
        let is_due = self.at.spoilt.is_none() && !std::mem::replace(&mut self.at.is_warned, true);
        is_due.then_some(say!(why_costs_the_star))
    }

    pub fn act(&mut self, action: &Action, solver: &mut Solver) -> Result<Option<Change>, Refusal> {
        let (scenes, spot) = (self.stage().scenes.len(), self.next_spot());
        let phase = match (action, self.at.phase) {
            (Action::Advance, _) if self.waits_for() == Wait::Computer => {
                let change = self.table.let_the_computer_move(solver);
                self.follow(solver);
                return Ok(change);
            }
            (Action::Next, Phase::Scene(index)) if index + 1 < scenes => Phase::Scene(index + 1),
            (Action::Next, Phase::Scene(_)) => Phase::Task,
            (Action::Next, Phase::Task) if self.is_task_over() => {
                if spot.stars < self.stage().tasks.len() { Phase::Task } else { Phase::Named }
            }
            (Action::Back, Phase::Scene(index @ 1..)) => Phase::Scene(index - 1),
            (Action::Back, Phase::Task) if !self.is_task_over() => Phase::Scene(0),
            _ => return Ok(None),
        };
        let at = Bookmark::new(self.at.stage, phase, spot);
        *self = Self::new(at, self.seed, &[], solver)?;
        Ok(Some(Change::Started))
    }

    fn follow(&mut self, solver: &mut Solver) {
        let (stage, position) = (self.stage(), self.table.position());
        let aid = if let Phase::Scene(index) = self.at.phase {
            stage.scenes[index].aid
        } else {
            stage.aid
        };
        let marks = aid.and_then(|aid| stage.marks(aid, position, solver));
        let is_test = self.kind() == Kind::Final && !self.is_lost();
        self.marks = if is_test { marks.map(Marks::unmarked) } else { marks };
        let mut after = position.clone();
        if let Some(slip) = self.at.slip.as_ref().filter(|_| !self.is_lost()) {
            slip.parse::<Move>().ok().map(|slip| after.play(slip));
        }
        self.left = what_is_left(&after, stage.aid, solver);
    }

    pub fn view(&self) -> View<'_> {
        let (stage, is_task) = (self.stage(), self.at.phase == Phase::Task);
        let can_go_back =
            matches!(self.at.phase, Phase::Scene(1..)) || (is_task && !self.is_task_over());
        let about = About::Lesson(LessonView { is_task, can_go_back });
        let number = self.at.stage + 1;
        let mut view = View {
            title: say!(stage_heading, number, count = STAGES.len(), stage = stage.words.clone()),
            standing: Message::of(stars(self.next_spot().stars, stage)),
            start: self.table.game.start(),
            turns: self.table.game.turns(),
            marks: self.marks.as_ref(),
            ..View::new(self.table.position(), self.waits_for(), about)
        };
        match self.at.phase {
            Phase::Scene(index) => {
                let scene = &stage.scenes[index];
                let (number, count) = (index + 1, stage.scenes.len());
                (view.lead, view.text) = (say!(watch, number, count), scene.text.clone());
                let lit = |(row, take)| Selection { row, left: scene.rows[row] - take, take };
                view.chosen = scene.lit.map(lit);
                view.offers =
                    next(if number == count { say!(offer_task) } else { say!(offer_next) });
            }
            Phase::Task => self.tell_of_task(&mut view),
            Phase::Named => {
                view.lead = say!(you_learned, stage = stage.words.clone());
                (view.text, view.is_good) =
                    (say!(stage_moral, stage = stage.words.clone()), Some(true));
                view.offers = vec![self.way_on()];
            }
        }
        view
    }

    fn tell_of_task(&self, view: &mut View) {
        let (stage, left) = (self.stage(), self.left.clone());
        let (lead, news) = self.table.state();
        let is_a_game = self.kind() != Kind::Move;
        if self.is_lost() {
            (view.lead, view.is_good) = (say!(that_move_loses), Some(false));
            view.text = left.then(say!(perfect_would_win));
            view.offers = next(say!(offer_same_task));
        } else if self.at.slip.is_some() {
            (view.lead, view.is_good) = (say!(not_that_one), Some(false));
            view.text = left.then(stage.tip());
        } else if !self.is_task_over() {
            let goal = say!(stage_goal, stage = stage.words.clone());
            (view.lead, view.text) = (lead, if is_a_game { news.then(goal) } else { goal });
        } else {
            let (result, cause) = if is_a_game { (lead, news) } else { (say!(right), left) };
            let (star, label) = match self.at.spoilt {
                Some(Spoilt::WrongMove) => (say!(no_star_for_a_slip), say!(offer_another_task)),
                Some(Spoilt::GivenAway) => (say!(no_star_when_told), say!(offer_another_task)),
                None => (say!(star_earned), say!(offer_next)),
            };
            (view.lead, view.text, view.is_good) = (result, cause.then(star), Some(true));
            view.offers = next(label);
        }
    }

    /// After the last stage comes the classic game, from the side that wins it.
    fn way_on(&self) -> Offer {
        if self.at.stage + 1 < STAGES.len() {
            let action = Action::Stage(self.at.stage + 1);
            return Offer { label: say!(offer_next_stage), kind: OfferKind::AfterReading, action };
        }
        let classic = Game::new(Preset::Marienbad.position(), Opponent::Perfect);
        let classic = classic.with_first(First::Computer).with_seed(self.seed);
        Offer::new(say!(offer_classic), Action::NewGame(Settings::of(&classic)))
    }
}

fn next(label: Message) -> Vec<Offer> {
    vec![Offer { label, kind: OfferKind::AfterReading, action: Action::Next }]
}
