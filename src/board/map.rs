//! The map of the course, with the puzzle of the day below it.

use super::chrome::{Chrome, FAINT, FLAME};
use super::input::Input;
use crate::console::{map_cells, puzzle_line};
use crate::io::words::{said, say, words};
use marienbad_coach::Progress;
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, MouseEventKind};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

const PLACES: usize = Progress::DAILY + 1;

pub struct Map {
    progress: Progress,
    focus: usize,
    /// Where each stage was drawn, with its index.
    drawn: Vec<(usize, Rect)>,
}

impl Map {
    pub fn new(progress: &Progress) -> Self {
        let focus = progress.next_stage().unwrap_or(Progress::DAILY);
        Self { progress: progress.clone(), focus, drawn: Vec::new() }
    }

    /// Returns the index of a stage, once one is chosen.
    pub fn input(&mut self, input: Input) -> Option<usize> {
        match input {
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => return Some(self.focus),
            Input::Key(KeyCode::Up) => self.focus = (self.focus + PLACES - 1) % PLACES,
            Input::Key(KeyCode::Down) => self.focus = (self.focus + 1) % PLACES,
            Input::Mouse(MouseEventKind::Up(_), point) => {
                return self.drawn.iter().find(|(_, area)| area.contains(point)).map(|it| it.0);
            }
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let keys = vec![("↑↓", say!(key_stage)), ("Enter", say!(key_start)), ("q", say!(key_quit))];
        let chrome = Chrome { title: words!(map_title), keys, ..Chrome::default() };
        let Some(body) = chrome.draw(frame) else { return };
        let name = |index, name: String| match index == self.focus {
            true => format!("▸ {name}").bold(),
            false => format!("  {name}").into(),
        };
        let mut lines = Vec::new();
        for (index, stage) in self.progress.map().iter().enumerate() {
            lines.extend(
                stage.chapter.iter().map(|title| (None, Line::from(said(title).fg(FAINT)))),
            );
            let [title, stars, learnt] = map_cells(index, stage);
            lines.push((
                Some(index),
                vec![name(index, title), stars.fg(FLAME), learnt.fg(FAINT)].into(),
            ));
        }
        lines.push((
            Some(Progress::DAILY),
            name(Progress::DAILY, puzzle_line(&self.progress)).into(),
        ));
        // There is no message here, so the stages have its lines too, and in a low window the one above.
        let top = body.y - u16::from(usize::from(body.height) + 3 < lines.len());
        let areas = Rect { y: top, height: lines.len() as u16, ..body }.rows();
        self.drawn.clear();
        for ((index, line), area) in lines.into_iter().zip(areas) {
            frame.render_widget(line, area);
            self.drawn.extend(index.map(|index| (index, area)));
        }
    }
}
