//! Choosing a move with the arrows, with the mouse or by typing it.

use super::Input;
use super::chrome::Keys;
use super::sticks::{Hit, Places};
use marienbad_core::ui::{self, Selection};
use marienbad_core::{Move, Position, Solver};
use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEventKind};

/// Three numbers of 20 digits, and what separates them.
const LONGEST_TYPED: usize = 64;

#[derive(Default)]
pub struct Picker {
    pub chosen: Option<Selection>,
    pub places: Places,
    typed: String,
    hints_given: usize,
    /// Where the button went down, and whether letting go makes the move.
    pressed: Option<(Hit, bool)>,
}

impl Picker {
    pub fn keys(position: &Position) -> Keys {
        let mut keys = vec![("↑↓", "row"), ("←→", "sticks"), ("Enter", "take")];
        if position.rule().splits() {
            keys.splice(1..2, [("←→", "place"), ("+-", "count")]);
        }
        keys.extend([("3 2", "type a move"), ("h", "hint"), ("w", "why")]);
        keys
    }

    /// Returns the move once it is made, or why what was typed is none.
    pub fn input(&mut self, input: Input, position: &Position) -> Option<Result<Move, String>> {
        let key = match input {
            Input::Key(key) => key,
            Input::Mouse(kind, point) => {
                return self.point(kind, self.places.hit(point), position).map(Ok);
            }
        };
        match key {
            KeyCode::Enter if !self.typed.is_empty() => {
                self.chosen = None;
                return Some(
                    std::mem::take(&mut self.typed).parse().map_err(|cause| format!("{cause}")),
                );
            }
            KeyCode::Char(' ') if self.typed.is_empty() => {
                return self.input(Input::Key(KeyCode::Enter), position);
            }
            KeyCode::Enter if self.chosen.is_some() => {
                return self.chosen.take().map(|chosen| Ok(chosen.into()));
            }
            KeyCode::Char(c @ ('0'..='9' | ' ' | ',')) if self.typed.len() < LONGEST_TYPED => {
                self.typed.push(c);
                self.follow_typing(position);
            }
            KeyCode::Backspace => {
                self.typed.pop();
                self.follow_typing(position);
            }
            KeyCode::Esc => (self.chosen, self.typed) = (None, String::new()),
            KeyCode::Enter
            | KeyCode::Up
            | KeyCode::Down
            | KeyCode::Left
            | KeyCode::Right
            | KeyCode::Char('+' | '=' | '-') => {
                self.typed.clear();
                self.chosen = self.stepped(key, position).or(self.chosen);
            }
            _ => {}
        }
        None
    }

    /// The next step of the hint, with what it gives away picked out.
    pub fn hint(&mut self, position: &Position, solver: &mut Solver) -> String {
        let hint = ui::hint(&solver.solve(position), self.hints_given);
        self.hints_given += 1;
        self.typed.clear();
        self.chosen = hint.choice.or(hint.row.and_then(|row| Selection::first(position, row)));
        hint.text
    }

    /// What Enter would do, or what has been typed.
    pub fn describe(&self, position: &Position) -> Option<String> {
        let legal = self.chosen.and_then(|chosen| position.check(chosen).ok());
        match (self.typed.as_str(), legal) {
            ("", legal) => Some(format!("Enter will {}.", legal?.describe())),
            (typed, Some(legal)) if typed.parse::<Move>().is_ok() => {
                Some(format!("{typed}▏ Enter will {}.", legal.describe()))
            }
            (typed, _) => Some(format!("{typed}▏")),
        }
    }

    fn follow_typing(&mut self, position: &Position) {
        let row = self.typed.trim_matches([' ', ',']).parse::<usize>().ok();
        self.chosen = match self.typed.parse() {
            Ok(wanted) => Selection::typed(position, wanted),
            Err(_) => row.and_then(|row| Selection::first(position, row.checked_sub(1)?)),
        };
    }

    fn stepped(&self, key: KeyCode, position: &Position) -> Option<Selection> {
        let (rows, first) = (position.rows().len(), |row| Selection::first(position, row));
        match (self.chosen, key) {
            (None, KeyCode::Up) => (0..rows).find_map(first),
            (None, _) => (0..rows).rev().find_map(first),
            (Some(chosen), KeyCode::Up) => {
                (chosen.row + 1..rows).chain(0..chosen.row).find_map(first)
            }
            (Some(chosen), KeyCode::Down) => {
                (chosen.row + 1..rows).chain(0..chosen.row).rev().find_map(first)
            }
            (Some(chosen), KeyCode::Left | KeyCode::Right) => {
                chosen.step(position, key == KeyCode::Left)
            }
            (Some(chosen), _) => chosen.resize(position, key != KeyCode::Char('-')),
        }
    }

    /// A click makes the move that is already shown, and a drag the one that it marked out.
    fn point(
        &mut self,
        kind: MouseEventKind,
        hit: Option<Hit>,
        position: &Position,
    ) -> Option<Move> {
        let pointed =
            hit.and_then(|hit| Selection::pointed(position, hit.row, hit.stick, hit.at_gap));
        match (kind, hit, self.pressed) {
            (MouseEventKind::Moved, Some(_), _) if self.typed.is_empty() => self.chosen = pointed,
            (MouseEventKind::Down(MouseButton::Left), Some(hit), _) => {
                self.typed.clear();
                self.pressed = Some((hit, self.chosen == pointed));
                self.chosen = pointed;
            }
            (MouseEventKind::Drag(MouseButton::Left), Some(hit), Some((from, _)))
                if hit.row == from.row && hit != from =>
            {
                let run = Selection {
                    row: hit.row,
                    left: hit.stick.min(from.stick),
                    take: hit.stick.abs_diff(from.stick) + 1,
                };
                self.chosen = Some(run).filter(|run| run.is_offered(position));
                self.pressed = Some((from, true));
            }
            (MouseEventKind::Up(MouseButton::Left), _, Some((from, makes_the_move))) => {
                self.pressed = None;
                if makes_the_move && hit.is_some_and(|hit| hit.row == from.row) {
                    return self.chosen.take().map(Move::from);
                }
            }
            _ => {}
        }
        None
    }
}
