//! A game in a session: its turns, its review, and what is offered after it.

use super::action::{Action, Errand};
use super::offers;
use super::seat::{Seat, Side, moves_in};
use super::view::{About, Change, GameView, Offer, View, Wait};
use crate::narrator::Narrator;
use crate::refusal::Refusal;
use crate::selection::Selection;
use crate::words::Name;
use marienbad_core::{
    Effort, First, Game, Move, Opponent, Outcome, Player, Position, Review, Solver, Turn, Verdict,
};
pub(super) use marienbad_embed::with_solver;
use std::ops::ControlFlow;

#[derive(Debug)]
pub(super) struct Play {
    pub game: Game,
    /// In a game with a friend on another device.
    pub seat: Option<Seat>,
    review: Option<Review>,
    /// Whether the moves are judged before the end.
    pub is_judging: bool,
    /// The index of the move in view, and the position before it.
    viewed: Option<(usize, Position)>,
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

pub(super) fn let_the_computer_move(game: &mut Game) {
    while game.next_event().is_some() {}
}

impl Play {
    pub fn new(mut game: Game) -> Self {
        game.begin();
        Self {
            has_a_lost_start: game.turns().len() < 2 && is_lost_at_a_glance(&game),
            game,
            seat: None,
            review: None,
            is_judging: false,
            viewed: None,
            ways_out: Vec::new(),
        }
    }

    pub fn seated(game: Game, mut seat: Seat) -> Self {
        seat.settle(&game);
        Self { seat: Some(seat), ..Self::new(game) }
    }

    fn narrator(&self) -> Narrator<'_> {
        self.seat.as_ref().map_or(Narrator::new(&self.game), |seat| seat.narrator(&self.game))
    }

    fn has_ended(&self) -> bool {
        self.game.position().is_over()
            || self.seat.as_ref().is_some_and(|seat| seat.resigned().is_some())
    }

    /// Hints and reasons are off while a friend on another device is playing.
    pub fn is_unaided(&self) -> bool {
        self.seat.is_some() && !self.has_ended()
    }

    /// The last move, as a change to show.
    pub fn last_move(&self) -> Option<Change> {
        let &turn = self.game.turns().last()?;
        let is_own = |seat: &Seat| seat.side.map(Side::player) == Some(turn.player());
        Some(Change::Moved {
            text: self.narrator().turn(turn),
            is_others: self.game.is_computer(turn.player())
                || self.seat.as_ref().is_some_and(|seat| !is_own(seat)),
        })
    }

    /// The moves that led to the position on the table.
    fn turns(&self) -> &[Turn] {
        &self.game.turns()[..self.viewed().unwrap_or(self.game.turns().len())]
    }

    /// Who is to move on the table, and the other player.
    pub fn sides(&self) -> [Name; 2] {
        let mover =
            self.viewed().map_or(self.game.to_move(), |index| self.game.turns()[index].player());
        [mover, mover.other()].map(|player| self.narrator().name(player))
    }

    /// The level that the person has beaten, once they have.
    pub fn beaten(&self) -> Option<Opponent> {
        self.game
            .winner()
            .filter(|&winner| !self.game.is_computer(winner) && self.seat.is_none())
            .map(|_| self.game.opponent())
    }

    pub fn position(&self) -> &Position {
        self.viewed.as_ref().map_or(self.game.position(), |(_, position)| position)
    }

    pub fn viewed(&self) -> Option<usize> {
        self.viewed.as_ref().map(|&(index, _)| index)
    }

    /// Whether the table shows a position in which someone here is to move.
    fn is_open(&self) -> bool {
        let is_elsewhere =
            |seat: &Seat| !seat.is_playing() || seat.side != Some(Side::to_move(&self.game));
        self.viewed.is_none() && !self.has_ended() && !self.seat.as_ref().is_some_and(is_elsewhere)
    }

    pub fn wants_a_move(&self) -> bool {
        self.is_open() && !self.game.is_computer(self.game.to_move())
    }

    fn is_review_due(&self) -> bool {
        self.review.is_none() && ((self.is_judging && self.seat.is_none()) || self.has_ended())
    }

    fn waits_for(&self) -> Wait {
        match (self.is_open(), self.wants_a_move()) {
            (true, false) => Wait::Computer,
            _ if self.is_review_due() => Wait::Review,
            (true, true) => Wait::Move,
            (false, _) => Wait::Offer,
        }
    }

    pub fn judge(&mut self, solver: &mut Solver) {
        if self.is_review_due() {
            self.review = Some(with_solver(&mut self.game, solver, Game::review));
        }
    }

    pub fn play(&mut self, wanted: Move) -> Result<Option<Change>, Refusal> {
        self.game.play(wanted)?;
        Ok(self.moved())
    }

    pub fn act(&mut self, action: Action, solver: &mut Solver) -> Result<Option<Change>, Refusal> {
        if self.seat.is_some() && !matches!(action, Action::Advance | Action::Look(_)) {
            return self.act_in_a_seat(&action);
        }
        if let Some(game) = offers::next_game(&self.game, &action, solver)? {
            return Ok(self.start(game));
        }
        match action {
            Action::Advance => return Ok(self.advance(solver)),
            Action::Undo if self.game.undo() => return Ok(self.changed(Change::Rewound)),
            Action::Undo => return Err(Refusal::new("There is no move to take back.")),
            Action::Redo if self.game.redo() => return Ok(self.changed(Change::Rewound)),
            Action::Redo => return Err(Refusal::new("There is no move to play again.")),
            Action::Retry => {
                let viewed = self.viewed().filter(|&index| self.is_persons(index));
                if let Some(index) = viewed.or_else(|| self.find_own_mistake(solver)) {
                    self.game.go_to(index);
                    return Ok(self.changed(Change::Rewound));
                }
            }
            Action::Judge(is_judging) => {
                self.is_judging = is_judging;
                (self.review, self.viewed) = (None, None);
            }
            Action::Look(index) => self.look(index),
            _ => {}
        }
        Ok(None)
    }

    /// No one may rewind or restart a friend's game alone.
    fn act_in_a_seat(&mut self, action: &Action) -> Result<Option<Change>, Refusal> {
        let (Some(seat), Action::Friend(errand)) = (&mut self.seat, action) else {
            return Ok(None);
        };
        match errand {
            Errand::GoToTheKnown => {
                let Some(known) = &seat.known else { return Ok(None) };
                let moves: Vec<Move> = moves_in(known).map(str::parse).collect::<Result<_, _>>()?;
                let mut game = Game::new(self.game.start().clone(), Opponent::Human)
                    .with_seed(self.game.seed());
                game.replay(&moves)?;
                *self = Self::seated(game, seat.clone());
            }
            Errand::Stay => seat.known = None,
            Errand::ChangeSides => seat.side = seat.side.map(Side::other),
            _ => return Ok(None),
        }
        Ok(self.changed(Change::Rewound))
    }

    /// The hint where no move wins. Against the perfect player it brings offers.
    pub fn hint_when_lost(&mut self, solver: &mut Solver) -> &'static str {
        if self.game.opponent() != Opponent::Perfect {
            return "No move wins against best play. Make a small move, and watch for a mistake.";
        }
        if let Some(index) = self.find_own_mistake(solver) {
            self.ways_out = vec![offers::retry(&self.game, index, false)];
            return "No move wins any more, and this opponent makes no mistakes. Go back, and try another move.";
        }
        self.ways_out = offers::ways_out(&self.game);
        "No move wins, and this opponent makes no mistakes. Change who starts, or play an easier level."
    }

    pub fn look(&mut self, index: Option<usize>) {
        let index = index.filter(|&index| index < self.game.turns().len());
        self.viewed = index.map(|index| (index, self.game.position_after(index)));
    }

    pub fn go_on_alone(&mut self) -> Result<Option<Change>, Refusal> {
        let opponent = Some(self.game.opponent()).filter(|&opponent| opponent != Opponent::Human);
        let first = if self.game.to_move() == Player::One { First::You } else { First::Computer };
        let mut game = Game::new(self.game.start().clone(), opponent.unwrap_or_default())
            .with_first(first)
            .with_seed(self.game.seed());
        game.replay(&Vec::from_iter(self.game.turns().iter().map(|&turn| Move::from(turn))))?;
        Ok(self.start(game))
    }

    fn start(&mut self, game: Game) -> Option<Change> {
        *self = Self::new(game);
        Some(Change::Started)
    }

    fn advance(&mut self, solver: &mut Solver) -> Option<Change> {
        match self.waits_for() {
            Wait::Computer => {
                with_solver(&mut self.game, solver, let_the_computer_move);
                self.moved()
            }
            Wait::Review => {
                self.judge(solver);
                Some(Change::Judged)
            }
            Wait::Move | Wait::Offer => None,
        }
    }

    fn moved(&mut self) -> Option<Change> {
        self.changed(self.last_move()?)
    }

    fn changed(&mut self, change: Change) -> Option<Change> {
        (self.review, self.viewed) = (None, None);
        self.ways_out.clear();
        Some(change)
    }

    fn is_persons(&self, index: usize) -> bool {
        !self.game.is_computer(self.game.turns()[index].player())
    }

    fn own_mistake(&self, review: &Review) -> Option<usize> {
        review.deciding_mistake().filter(|&index| self.is_persons(index))
    }

    fn find_own_mistake(&mut self, solver: &mut Solver) -> Option<usize> {
        match &self.review {
            Some(review) => self.own_mistake(review),
            None => {
                let review = with_solver(&mut self.game, solver, Game::review);
                self.own_mistake(&review)
            }
        }
    }

    fn has_moved(&self) -> bool {
        self.game.turns().iter().any(|turn| !self.game.is_computer(turn.player()))
    }

    /// Whether the person's side is lost, as they learn before their first move or after the last.
    fn is_hopeless(&self) -> bool {
        let (Some(review), Some(winner)) = (&self.review, self.game.winner()) else {
            return self.has_a_lost_start && self.wants_a_move() && !self.has_moved();
        };
        let mut own_moves =
            review.moves().iter().enumerate().filter(|&(index, _)| self.is_persons(index));
        self.game.is_computer(winner)
            && own_moves.all(|(_, judged)| judged.verdict() == Verdict::Lost)
    }

    fn offers(&self) -> Vec<Offer> {
        let in_view = self.viewed().filter(|&index| self.is_persons(index));
        let mistake = self.review.as_ref().and_then(|review| self.own_mistake(review));
        let retry =
            in_view.or(mistake).map(|index| offers::retry(&self.game, index, in_view.is_some()));
        let others = match self.waits_for() {
            Wait::Offer if self.viewed.is_some() => {
                vec![Offer::new("Back to the game", Action::Look(None))]
            }
            Wait::Offer | Wait::Move if self.is_hopeless() => offers::ways_out(&self.game),
            Wait::Offer => offers::after_the_end(&self.game),
            _ => return self.ways_out.clone(),
        };
        let is_over = self.waits_for() == Wait::Offer && self.seat.is_none();
        retry.filter(|_| is_over).into_iter().chain(others).collect()
    }

    pub fn view(&self) -> View<'_> {
        let (game, narrator) = (&self.game, self.narrator());
        let can_ask = |seat: &Seat| seat.live.is_some() && seat.is_playing() && !self.has_ended();
        let about = About::Game(GameView {
            game,
            narrator,
            is_unaided: self.is_unaided(),
            can_resign: self.seat.as_ref().is_some_and(can_ask),
            review: self.review.as_ref(),
            viewed: self.viewed(),
            can_undo: self
                .seat
                .as_ref()
                .map_or(self.has_moved(), |seat| can_ask(seat) && seat.has_moved(game)),
            can_redo: !game.undone().is_empty(),
        });
        let mut view = View {
            title: game.start().describe_ending(),
            subtitle: game.start().rule().describe(),
            standing: self.seat.as_ref().map_or(narrator.sides(), Seat::standing),
            start: game.start(),
            turns: self.turns(),
            offers: self.offers(),
            ..View::new(self.position(), self.waits_for(), about)
        };
        if let Some(index) = self.viewed() {
            let turn = game.turns()[index];
            view.chosen = Some(Selection::made(turn));
            view.lead = format!("Move {}.", index + 1);
            view.text = match &self.review {
                Some(review) => {
                    format!("{} {}", narrator.turn(turn), narrator.comment(review, index))
                }
                None => narrator.turn(turn),
            };
            return view;
        }
        (view.lead, view.text) = match narrator.end() {
            Some((cause, result)) => (result, cause),
            None => (narrator.to_move(), narrator.latest()),
        };
        let winner = game.winner().filter(|_| game.opponent() != Opponent::Human);
        view.is_good = winner.map(|winner| !game.is_computer(winner));
        view.advice = self.is_hopeless().then_some(match game.first() {
            First::You => "From this start, whoever moves first loses to best play.",
            _ => "From this start, whoever moves second loses to best play.",
        });
        if let Some(seat) = &self.seat {
            seat.dress(&mut view, game);
            let review = self.review.as_ref().filter(|_| !game.turns().is_empty());
            let start = review.map(|review| review.deciding_mistake().unwrap_or(0));
            view.offers.extend(start.map(|index| Offer::new("Review", Action::Look(Some(index)))));
        }
        view
    }
}
