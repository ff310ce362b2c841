//! A game at one screen: against the computer, between two people, or as an analysis.

use super::action::Action;
use super::offers;
use super::table::Table;
use super::view::{Change, GameView, Offer, View, Wait};
use crate::refusal::Refusal;
use crate::words::level;
use marienbad_core::{
    Effort, First, Game, Move, Opponent, Outcome, Player, Review, Solver, Verdict,
};
use marienbad_embed::with_solver;
use marienbad_locales::{Message, say};
use std::ops::ControlFlow;

#[derive(Debug)]
pub(super) struct Play {
    pub table: Table,
    /// An analysis goes on, so nothing is offered at its end.
    pub is_analysis: bool,
    /// Whether the person is known to have the losing side against the perfect player.
    has_a_lost_start: bool,
    /// What a hint has offered a person who can no longer win.
    ways_out: Vec<Offer>,
}

/// A game waits for no long search before its first move, so the work ends at its first report.
fn is_lost_at_a_glance(game: &Game) -> bool {
    let mut solver =
        Solver::with_effort(Effort::default().with_progress(|_| ControlFlow::Break(())));
    let lost = if game.first() == First::You { Outcome::Loss } else { Outcome::Win };
    game.opponent() == Opponent::Perfect && solver.solve(game.start()).outcome() == lost
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self {
            has_a_lost_start: game.turns().len() < 2 && is_lost_at_a_glance(&game),
            table: Table::new(game),
            is_analysis: false,
            ways_out: Vec::new(),
        }
    }

    const fn game(&self) -> &Game {
        &self.table.game
    }

    /// The level that the person has beaten, once they have.
    pub fn beaten(&self) -> Option<Opponent> {
        let winner = self.game().winner()?;
        (!self.game().is_computer(winner)).then_some(self.game().opponent())
    }

    pub fn wants_a_move(&self) -> bool {
        self.table.is_open() && !self.game().is_computer(self.game().to_move())
    }

    fn waits_for(&self) -> Wait {
        match (self.table.is_open(), self.wants_a_move()) {
            (true, false) => Wait::Computer,
            _ if self.table.is_review_due() => Wait::Review,
            (true, true) => Wait::Move,
            (false, _) => Wait::Offer,
        }
    }

    pub fn play(&mut self, wanted: Move) -> Result<Option<Change>, Refusal> {
        self.table.play(wanted).inspect(|_| self.ways_out.clear())
    }

    pub fn act(&mut self, action: Action, solver: &mut Solver) -> Result<Option<Change>, Refusal> {
        if let Some(game) = offers::next_game(self.game(), &action, solver)? {
            return Ok(self.start(game));
        }
        match action {
            Action::Advance if self.waits_for() == Wait::Computer => {
                return Ok(self.table.let_the_computer_move(solver));
            }
            Action::Undo if self.table.game.undo() => return Ok(self.rewound()),
            Action::Undo => return Err(say!(nothing_to_undo).into()),
            Action::Redo if self.table.game.redo() => return Ok(self.rewound()),
            Action::Redo => return Err(say!(nothing_to_redo).into()),
            Action::Retry => {
                if let Some(index) = self.own_move_in_view().or_else(|| self.find_mistake(solver)) {
                    self.table.game.go_to(index);
                    return Ok(self.rewound());
                }
            }
            Action::Judge(is_judging) => {
                self.table.is_judging = is_judging;
                self.table.clear();
            }
            action => return Ok(self.table.act(&action, solver)),
        }
        Ok(None)
    }

    /// The hint where no move wins. Against the perfect player it brings offers.
    pub fn hint_when_lost(&mut self, solver: &mut Solver) -> Message {
        if self.game().opponent() != Opponent::Perfect {
            return say!(hint_lost).then(say!(hint_wait));
        }
        if let Some(index) = self.find_mistake(solver) {
            self.ways_out = vec![offers::retry(self.game(), index, false)];
            return say!(hint_go_back);
        }
        self.ways_out = offers::ways_out(self.game());
        say!(hint_start_again)
    }

    pub fn go_on_alone(&mut self) -> Result<Option<Change>, Refusal> {
        let old = self.game();
        let opponent = Some(old.opponent()).filter(|&opponent| opponent != Opponent::Human);
        let first = if old.to_move() == Player::One { First::You } else { First::Computer };
        let game = Game::new(old.start().clone(), opponent.unwrap_or_default());
        let mut game = game.with_first(first).with_seed(old.seed());
        game.replay(&Vec::from_iter(old.turns().iter().map(|&turn| Move::from(turn))))?;
        Ok(self.start(game))
    }

    fn start(&mut self, game: Game) -> Option<Change> {
        *self = Self { is_analysis: self.is_analysis, ..Self::new(game) };
        Some(Change::Started)
    }

    fn rewound(&mut self) -> Option<Change> {
        self.table.clear();
        self.ways_out.clear();
        Some(Change::Rewound)
    }

    fn is_persons(&self, index: usize) -> bool {
        !self.game().is_computer(self.game().turns()[index].player())
    }

    fn own_move_in_view(&self) -> Option<usize> {
        self.table.viewed().filter(|&index| self.is_persons(index))
    }

    fn own_mistake(&self, review: &Review) -> Option<usize> {
        review.deciding_mistake().filter(|&index| self.is_persons(index))
    }

    fn find_mistake(&mut self, solver: &mut Solver) -> Option<usize> {
        if let Some(review) = &self.table.review {
            return self.own_mistake(review);
        }
        let review = with_solver(&mut self.table.game, solver, Game::review);
        self.own_mistake(&review)
    }

    fn has_moved(&self) -> bool {
        (0..self.game().turns().len()).any(|index| self.is_persons(index))
    }

    /// Whether the person's side is lost, as they learn before their first move or after the last.
    fn is_hopeless(&self) -> bool {
        let (Some(review), Some(winner)) = (&self.table.review, self.game().winner()) else {
            return self.has_a_lost_start && self.wants_a_move() && !self.has_moved();
        };
        let mut own_moves =
            review.moves().iter().enumerate().filter(|&(index, _)| self.is_persons(index));
        self.game().is_computer(winner)
            && own_moves.all(|(_, judged)| judged.verdict() == Verdict::Lost)
    }

    fn offers(&self) -> Vec<Offer> {
        let (game, in_view) = (self.game(), self.own_move_in_view());
        let mistake = self.table.review.as_ref().and_then(|review| self.own_mistake(review));
        let retry = in_view.or(mistake).map(|index| offers::retry(game, index, in_view.is_some()));
        let others = match self.waits_for() {
            Wait::Offer if self.table.viewed().is_some() => vec![Table::way_back()],
            _ if self.is_analysis => return Vec::new(),
            Wait::Offer | Wait::Move if self.is_hopeless() => offers::ways_out(game),
            Wait::Offer => offers::after_the_end(game),
            _ => return self.ways_out.clone(),
        };
        retry.filter(|_| self.waits_for() == Wait::Offer).into_iter().chain(others).collect()
    }

    pub fn view(&self) -> View<'_> {
        let (game, is_now) = (self.game(), self.table.viewed().is_none());
        let winner = game.winner().filter(|_| is_now && game.opponent() != Opponent::Human);
        let (lead, text) = self.table.state();
        let advice =
            if game.first() == First::You { say!(first_loses) } else { say!(second_loses) };
        let about = GameView { can_undo: self.has_moved(), ..self.table.about() };
        View {
            standing: match game.opponent() {
                Opponent::Human => say!(two_players),
                opponent => say!(against_the_computer, level = level(opponent)),
            },
            lead,
            text,
            is_good: winner.map(|winner| !game.is_computer(winner)),
            advice: (is_now && self.is_hopeless()).then_some(advice),
            offers: self.offers(),
            ..self.table.view(self.waits_for(), about)
        }
    }
}
