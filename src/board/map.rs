//! The map of the course.

use super::chrome::{Chrome, FAINT, FLAME};
use super::input::Input;
use crate::console::map_cells;
use crate::io::words::{say, words};
use marienbad_coach::{MapEntry, Progress};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, MouseEventKind};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

pub struct Map {
    stages: Vec<MapEntry>,
    focus: usize,
    /// Where the stages were drawn.
    area: Rect,
}

impl Map {
    pub fn new(progress: &Progress) -> Self {
        Self { stages: progress.map(), focus: progress.next_stage().unwrap_or(0), area: Rect::ZERO }
    }

    /// Returns the index of a stage, once one is chosen.
    pub fn input(&mut self, input: Input) -> Option<usize> {
        let count = self.stages.len();
        match input {
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => return Some(self.focus),
            Input::Key(KeyCode::Up) => self.focus = (self.focus + count - 1) % count,
            Input::Key(KeyCode::Down) => self.focus = (self.focus + 1) % count,
            Input::Mouse(MouseEventKind::Up(_), point) if self.area.contains(point) => {
                return Some((point.y - self.area.y).into());
            }
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let keys = vec![("↑↓", say!(key_stage)), ("Enter", say!(key_start)), ("q", say!(key_quit))];
        let chrome = Chrome { title: words!(map_title), keys, ..Chrome::default() };
        let Some(body) = chrome.draw(frame) else { return };
        // There is no message here, so the stages have its lines too.
        self.area = Rect { height: self.stages.len() as u16, ..body };
        for ((index, stage), area) in self.stages.iter().enumerate().zip(self.area.rows()) {
            let mark = if index == self.focus { '▸' } else { ' ' };
            let [name, stars, learnt] = map_cells(index, stage);
            let name = format!("{mark} {name}");
            let name = if index == self.focus { name.bold() } else { name.into() };
            let line = Line::from(vec![name, stars.fg(FLAME), learnt.fg(FAINT)]);
            frame.render_widget(line, area);
        }
    }
}
