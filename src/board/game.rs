//! A game on the board: a host of the library's `Game`.

use super::chrome::{Chrome, Keys};
use super::picker::Picker;
use super::setup::{Chosen, Setup};
use super::sticks::{Sticks, longest};
use super::why::Why;
use super::{Input, Screen, moves};
use crate::saved::Autosave;
use marienbad_core::ui::{Narrator, Selection};
use marienbad_core::{Event, Game, Opponent, Position, Review, Solver};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout};
use std::ops::ControlFlow;
use std::time::Duration;

/// How long a person's move stands alone, and how long the computer's sticks burn.
const BEFORE_THE_ANSWER: Duration = Duration::from_millis(250);
const BURNING: Duration = Duration::from_millis(600);

enum Overlay {
    Why(Why),
    Setup(Box<Setup>),
}

pub struct GameScreen<'a> {
    game: Game,
    autosave: &'a mut Autosave,
    solver: Solver,
    overlay: Option<Overlay>,
    /// The index of a move whose sticks are shown before they go, and the position then.
    viewed: Option<(usize, Position)>,
    /// Once the game has ended.
    review: Option<Review>,
    picker: Picker,
    /// A hint, a refusal or a warning.
    notice: Option<String>,
}

impl<'a> GameScreen<'a> {
    pub fn new(mut game: Game, autosave: &'a mut Autosave) -> Self {
        game.begin();
        let (solver, picker) = Default::default();
        Self {
            game,
            autosave,
            solver,
            overlay: None,
            viewed: None,
            review: None,
            picker,
            notice: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn start(&mut self, game: Game) {
        self.autosave.follow(&game);
        self.game = game;
        self.game.begin();
    }

    fn view(&mut self, index: Option<usize>) {
        self.viewed = index.map(|index| (index, self.game.position_after(index)));
    }

    fn viewed(&self) -> Option<usize> {
        self.viewed.as_ref().map(|viewed| viewed.0)
    }

    fn position(&self) -> &Position {
        self.viewed.as_ref().map_or(self.game.position(), |viewed| &viewed.1)
    }

    /// The move that `t` goes back to: the one in view, or else the deciding mistake.
    fn retry(&self) -> Option<usize> {
        let viewed = self
            .viewed()
            .filter(|&index| !self.game.is_computer(self.game.turns()[index].player()));
        viewed.or(Narrator(&self.game).retry_from(self.review.as_ref()?))
    }

    fn key_in_review(&mut self, key: KeyCode) {
        let moves = self.game.turns().len();
        match key {
            KeyCode::Left | KeyCode::Up if moves > 0 => {
                self.view(Some(self.viewed().unwrap_or(moves).saturating_sub(1)))
            }
            KeyCode::Right | KeyCode::Down => self.view(
                Some(self.viewed().map_or(0, |index| index + 1)).filter(|&index| index < moves),
            ),
            KeyCode::Char('m') => {
                self.view(self.review.as_ref().and_then(Review::deciding_mistake))
            }
            KeyCode::Esc => self.view(None),
            KeyCode::Char('t') => self.retry().into_iter().for_each(|index| self.game.go_to(index)),
            _ => {}
        }
    }

    fn input_in_play(&mut self, input: Input) {
        let position = self.game.position();
        if let Input::Key(KeyCode::Char('h' | '?')) = input {
            self.notice = Some(self.picker.hint(position, &mut self.solver));
        } else if let Some(picked) = self.picker.input(input, position) {
            self.notice = picked
                .and_then(|wanted| self.game.play(wanted).map_err(|illegal| illegal.to_string()))
                .err();
        }
    }

    fn message(&self) -> (String, String) {
        let narrator = Narrator(&self.game);
        let last = self.game.turns().last().map(|&turn| narrator.turn(turn));
        let (lead, parts) = match (&self.review, self.viewed(), narrator.end()) {
            (Some(review), Some(index), _) => (
                format!("Move {}.", index + 1),
                [
                    Some(narrator.turn(self.game.turns()[index])),
                    Some(narrator.comment(review, index)),
                ],
            ),
            (Some(review), None, Some((cause, result))) => {
                let hopeless = narrator
                    .hopeless_start(review)
                    .filter(|_| narrator.retry_from(review).is_none());
                let lesson = hopeless.map_or(narrator.summary(review), |text| {
                    format!("{text} Press a to let the computer start.")
                });
                (result, [Some(cause), Some(lesson)])
            }
            (None, Some(_), _) | (None, _, Some(_)) => (String::new(), [last, None]),
            _ => {
                let choice = self.picker.describe(self.position());
                let welcome =
                    self.game.turns().is_empty().then(|| {
                        "Choose sticks with the arrows or the mouse, or type a move.".into()
                    });
                (narrator.to_move(), [choice.or(last).or(welcome), None])
            }
        };
        (
            lead,
            self.notice
                .iter()
                .cloned()
                .chain(parts.into_iter().flatten())
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    fn keys(&self) -> Keys {
        let mut keys = match &self.review {
            None => Picker::keys(self.position()),
            Some(review) => {
                let mistake = review.deciding_mistake().map(|_| ("m", "the mistake"));
                let retry = self.retry().map(|_| ("t", "try again from there"));
                [Some(("←→", "review")), mistake, retry, Some(("w", "why"))]
                    .into_iter()
                    .flatten()
                    .collect()
            }
        };
        keys.extend([
            ("u", "undo"),
            ("r", "redo"),
            ("a", "rematch"),
            ("n", "new game"),
            ("q", "quit"),
        ]);
        keys
    }
}

impl Screen for GameScreen<'_> {
    fn advance(&mut self) -> Option<Duration> {
        if self.review.is_none() {
            self.viewed = None;
        }
        match self.game.next_event()? {
            Event::BoardChanged(turn) => {
                (self.review, self.viewed, self.picker) = Default::default();
                self.notice = self.autosave.save(&self.game);
                if turn.is_some_and(|turn| self.game.is_computer(turn.player())) {
                    self.view(Some(self.game.turns().len() - 1));
                    return Some(BURNING);
                }
                if self.game.is_computer(self.game.to_move()) {
                    return Some(BEFORE_THE_ANSWER);
                }
            }
            Event::Ended(_) => self.review = Some(self.game.review()),
            _ => {}
        }
        Some(Duration::ZERO)
    }

    fn input(&mut self, input: Input) -> ControlFlow<()> {
        let key = if let Input::Key(key) = input { key } else { KeyCode::Null };
        match (&mut self.overlay, key) {
            (Some(Overlay::Setup(setup)), _) => match setup.input(input, &mut self.solver) {
                Chosen::Nothing => {}
                Chosen::Back => self.overlay = None,
                Chosen::Game(game) => {
                    self.overlay = None;
                    self.start(*game);
                }
            },
            (_, KeyCode::Char('q')) => return ControlFlow::Break(()),
            (Some(Overlay::Why(why)), _) => {
                if !why.input(input) {
                    self.overlay = None;
                }
            }
            (_, KeyCode::Char('w')) => {
                self.overlay =
                    Some(Overlay::Why(Why::new(&self.position().clone(), &mut self.solver)))
            }
            (_, KeyCode::Char('n')) => {
                self.overlay = Some(Overlay::Setup(Setup::new(&self.game, &mut self.solver).into()))
            }
            (_, KeyCode::Char('a')) => self.start(self.game.rematch()),
            (_, KeyCode::Char('u')) => {
                self.notice = (!self.game.undo()).then(|| "There is no move to take back.".into())
            }
            (_, KeyCode::Char('r')) => {
                self.notice = (!self.game.redo()).then(|| "There is no move to play again.".into())
            }
            _ if self.review.is_some() => self.key_in_review(key),
            _ => {
                self.notice.take_if(|_| key != KeyCode::Null);
                self.input_in_play(input);
            }
        }
        ControlFlow::Continue(())
    }

    fn draw(&mut self, frame: &mut Frame) {
        match &mut self.overlay {
            Some(Overlay::Why(why)) => return why.draw(frame),
            Some(Overlay::Setup(setup)) => return setup.draw(frame),
            None => {}
        }
        let (game, position) = (&self.game, self.position());
        let chrome = Chrome {
            title: position.describe_ending(),
            corner: match game.opponent() {
                Opponent::Human => "two players".into(),
                level => format!("against {level}"),
            },
            subtitle: position.rule().describe(),
            message: self.message(),
            keys: self.keys(),
        };
        let Some(body) = chrome.draw(frame) else { return };
        let list_width = if body.width >= 70 { moves::WIDTH } else { 0 };
        let [table, list] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(list_width)]).areas(body);
        moves::draw(frame, list, game, self.review.as_ref(), self.viewed());

        let played = |index: usize| game.turns()[index].played();
        let (chosen, last) = match self.viewed() {
            Some(index) => (Some(Selection::of(played(index))), None),
            None => (self.picker.chosen, game.turns().len().checked_sub(1).map(played)),
        };
        let sticks = Sticks { position, longest: longest(game.start()), chosen, last };
        self.picker.places = sticks.draw(table, frame.buffer_mut());
    }
}
