//! A session on the board: keys and clicks become actions, and views are drawn.

use super::help;
use super::input::Input;
use super::keys::command;
use super::map::Map;
use super::picker::Picker;
use super::setup::{Chosen, Form};
use super::table::Table;
use super::why::Why;
use crate::io::saved::Autosave;
use crate::io::words::said;
use marienbad_coach::{About, Action, Change, Session, View, Wait};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use std::ops::ControlFlow;
use std::time::Duration;

/// How long a person's move stands alone, and how long the computer's sticks burn.
const BEFORE_THE_ANSWER: Duration = Duration::from_millis(250);
const BURNING: Duration = Duration::from_millis(600);

enum Overlay {
    Why(Why),
    Setup(Box<Form>),
    Map(Box<Map>),
    Help,
}

pub struct Screen<'a> {
    session: Session,
    autosave: &'a mut Autosave,
    overlay: Option<Overlay>,
    picker: Picker,
    /// A hint, a refusal or a warning. It stays until the next key.
    notice: Option<String>,
    /// Whether the board has stood long enough for the computer to move.
    has_paused: bool,
    /// Whether the computer's sticks are shown before they go.
    is_burning: bool,
}

impl<'a> Screen<'a> {
    pub fn new(session: Session, autosave: &'a mut Autosave) -> Self {
        Self {
            session,
            autosave,
            overlay: None,
            picker: Picker::default(),
            notice: None,
            has_paused: false,
            is_burning: false,
        }
    }

    pub fn view(&self) -> View<'_> {
        self.session.view()
    }

    pub fn show_the_map(&mut self) {
        self.overlay = self.view().progress.map(|progress| Overlay::Map(Map::new(progress).into()));
    }

    /// Goes on by itself if it can, and says how long to show the result.
    pub fn advance(&mut self) -> Option<Duration> {
        if std::mem::take(&mut self.is_burning) {
            return Some(Duration::ZERO);
        }
        match self.view().waits_for {
            _ if self.overlay.is_some() => None,
            Wait::Computer if !self.has_paused => {
                self.has_paused = true;
                Some(BEFORE_THE_ANSWER)
            }
            Wait::Computer => {
                self.act(Action::Advance);
                (self.has_paused, self.is_burning) = (false, true);
                Some(BURNING)
            }
            Wait::Review => {
                self.act(Action::Advance);
                Some(Duration::ZERO)
            }
            Wait::Move | Wait::Touch | Wait::Offer => None,
        }
    }

    /// Reacts to the player. `Break` leaves.
    pub fn input(&mut self, input: Input) -> ControlFlow<()> {
        let key = if let Input::Key(key) = input { Some(key) } else { None };
        self.notice.take_if(|_| key.is_some());
        let view = self.session.view();
        let (is_game, is_lesson) = (view.game().is_some(), matches!(view.about, About::Lesson(_)));
        let has_why = view.has_why();
        match (&mut self.overlay, key) {
            (Some(Overlay::Setup(form)), _) => match form.input(input, self.session.solver_mut()) {
                Chosen::Nothing => {}
                Chosen::Back => self.overlay = None,
                Chosen::Game(settings) => {
                    self.overlay = None;
                    self.act(Action::NewGame(settings));
                }
            },
            (_, Some(KeyCode::Char('q'))) => return ControlFlow::Break(()),
            (Some(Overlay::Help), Some(_)) => self.overlay = None,
            (Some(Overlay::Help), None) => {}
            (Some(Overlay::Why(why)), _) => {
                if !why.input(input) {
                    self.overlay = None;
                    self.act(Action::Why(false));
                    // A digit is the start of a move.
                    if matches!(key, Some(KeyCode::Char('0'..='9'))) {
                        return self.input(input);
                    }
                }
            }
            (Some(Overlay::Map(_)), Some(KeyCode::Esc)) => self.overlay = None,
            (Some(Overlay::Map(map)), _) => {
                if let Some(stage) = map.input(input) {
                    self.overlay = None;
                    self.act(Action::Stage(stage));
                }
            }
            (_, Some(KeyCode::Char('?'))) => self.overlay = Some(Overlay::Help),
            (_, Some(KeyCode::Char('w'))) if has_why => {
                self.act(Action::Why(true));
                let is_open = self.view().is_why_open;
                self.overlay = is_open.then(|| Overlay::Why(Why::new(&mut self.session)));
            }
            (_, Some(KeyCode::Char('m'))) if is_lesson => self.show_the_map(),
            (_, Some(KeyCode::Char('n'))) if is_game => {
                let form =
                    self.session.setup().map(|setup| Form::new(setup, self.session.solver_mut()));
                self.overlay = form.map(|form| Overlay::Setup(form.into()));
            }
            _ => {
                let view = self.session.view();
                let action = command(input, &view).or_else(|| self.picker.input(input, &view));
                action.into_iter().for_each(|action| self.act(action));
            }
        }
        ControlFlow::Continue(())
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        match &mut self.overlay {
            Some(Overlay::Why(why)) => why.draw(frame),
            Some(Overlay::Setup(form)) => form.draw(frame),
            Some(Overlay::Map(map)) => map.draw(frame),
            Some(Overlay::Help) => help::draw(frame, &self.session.view()),
            None => {
                let table = Table {
                    view: self.session.view(),
                    picker: &self.picker,
                    notice: self.notice.as_deref(),
                    is_burning: self.is_burning,
                };
                self.picker.places = table.draw(frame);
            }
        }
    }

    fn act(&mut self, action: Action) {
        let is_hint = action == Action::Hint;
        let view = self.session.act(action);
        if is_hint || view.change.is_some() {
            self.picker.forget();
        }
        let warning = self.autosave.follow(&view);
        if view.change.is_some_and(|change| *change != Change::Judged) {
            self.notice = None;
        }
        self.notice = view.notice.map(|it| said(it.message())).or(warning).or(self.notice.take());
    }
}
