//! The new-game screen.

use super::Input;
use super::chrome::{Chrome, FAINT, FLAME};
use super::sticks::{Sticks, longest};
use marienbad_core::ui::{Settings, spaced};
use marienbad_core::{Game, ParseError, Preset, Rule, Solver};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, MouseEventKind};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

const RANDOM: &str = "random and winnable";
const ROWS: usize = 0;
const RULE: usize = 1;
const ENDING: usize = 2;
const LEVEL: usize = 4;
const LABEL_WIDTH: u16 = 15;

pub enum Chosen {
    Nothing,
    Back,
    Game(Box<Game>),
}

/// A setting, as the text that the command line would take.
struct Field {
    label: &'static str,
    options: Vec<String>,
    text: String,
    /// Whether the text was typed here, so that typing adds to it.
    is_typed: bool,
}

impl Field {
    fn new(
        label: &'static str,
        options: impl IntoIterator<Item = impl ToString>,
        now: impl ToString,
    ) -> Self {
        let (mut options, text) =
            (Vec::from_iter(options.into_iter().map(|option| option.to_string())), now.to_string());
        if !options.contains(&text) {
            options.push(text.clone());
        }
        Self { label, options, text, is_typed: false }
    }

    fn turn(&mut self, forwards: bool) {
        let count = self.options.len();
        let now = self.options.iter().position(|option| *option == self.text);
        let next = now.map_or(0, |now| (now + if forwards { 1 } else { count - 1 }) % count);
        (self.text, self.is_typed) = (self.options[next].clone(), false);
    }

    fn edit(&mut self, typed: Option<char>) {
        if !std::mem::replace(&mut self.is_typed, true) && typed.is_some() {
            self.text.clear();
        }
        match typed {
            Some(character) => self.text.push(character),
            None => drop(self.text.pop()),
        }
    }
}

pub struct Setup {
    fields: [Field; 5],
    focus: usize,
    seed: u64,
    game: Result<Game, ParseError>,
    /// Where the fields were drawn.
    area: Rect,
}

impl Setup {
    pub fn new(now: &Game, solver: &mut Solver) -> Self {
        let (start, presets) = (now.start(), ["marienbad", "classroom"]);
        let preset = presets.into_iter().find(|name| {
            name.parse().is_ok_and(|preset: Preset| preset.position().rows() == start.rows())
        });
        let fields = [
            Field::new(
                "Rows",
                presets.into_iter().chain([RANDOM]),
                preset.map_or_else(|| spaced(start.rows()), String::from),
            ),
            Field::new("Rule", Rule::examples(), start.rule()),
            Field::new("Last stick", ["wins", "loses"], start.ending()),
            Field::new("First move", ["you", "computer"], now.first()),
            Field::new("Opponent", ["easy", "medium", "hard", "perfect", "human"], now.opponent()),
        ];
        let seed = now.seed().wrapping_add(1);
        Self { game: build(&fields, seed, solver), fields, focus: ROWS, seed, area: Rect::ZERO }
    }

    pub fn input(&mut self, input: Input, solver: &mut Solver) -> Chosen {
        let (count, takes_text) = (self.fields.len(), self.focus <= RULE);
        match input {
            Input::Key(KeyCode::Esc) => return Chosen::Back,
            Input::Key(KeyCode::Enter) => {
                return build(&self.fields, self.seed, solver)
                    .map_or(Chosen::Nothing, |game| Chosen::Game(game.into()));
            }
            Input::Key(KeyCode::Up | KeyCode::BackTab) => {
                self.focus = (self.focus + count - 1) % count
            }
            Input::Key(KeyCode::Down | KeyCode::Tab) => self.focus = (self.focus + 1) % count,
            Input::Key(key @ (KeyCode::Left | KeyCode::Right)) => self.turn(key == KeyCode::Right),
            Input::Key(KeyCode::Char(typed)) if takes_text && !typed.is_control() => {
                self.fields[self.focus].edit(Some(typed))
            }
            Input::Key(KeyCode::Backspace) if takes_text => self.fields[self.focus].edit(None),
            Input::Mouse(MouseEventKind::Down(_), point) if self.area.contains(point) => {
                self.focus = (point.y - self.area.y).into();
                self.turn(point.x > self.area.x + LABEL_WIDTH + 1);
            }
            _ => return Chosen::Nothing,
        }
        self.game = build(&self.fields, self.seed, solver);
        Chosen::Nothing
    }

    fn turn(&mut self, forwards: bool) {
        self.fields[self.focus].turn(forwards);
        if self.focus == ROWS {
            self.seed = self.seed.wrapping_add(1);
            if let Ok(preset) = self.fields[ROWS].text.parse::<Preset>() {
                self.fields[ENDING].text = preset.position().ending().to_string();
            }
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let help = match self.focus {
            ROWS => "Choose rows, or type your own, like 2 4 6.",
            RULE => "Choose a rule, or type one, like max:4 or 0.137.",
            LEVEL => {
                "Easy sees one move ahead and medium three. Hard seldom errs, and perfect never. Human is a second player."
            }
            _ => "",
        };
        let chrome = Chrome {
            title: "New game".into(),
            subtitle: self.game.as_ref().map(|game| game.start().describe()).unwrap_or_default(),
            message: (
                self.game.as_ref().err().map(ParseError::to_string).unwrap_or_default(),
                help.into(),
            ),
            keys: vec![("↑↓", "setting"), ("←→", "change"), ("Enter", "start"), ("Esc", "back")],
            ..Chrome::default()
        };
        let Some(body) = chrome.draw(frame) else { return };
        let heights = [
            Constraint::Length(1),
            Constraint::Length(self.fields.len() as u16),
            Constraint::Fill(1),
        ];
        let [_, form, preview] = Layout::vertical(heights).areas(body);
        self.area = form;
        for ((index, field), area) in self.fields.iter().enumerate().zip(form.rows()) {
            let room = usize::from(area.width - LABEL_WIDTH - 6);
            let tail: String =
                field.text.chars().skip(field.text.chars().count().saturating_sub(room)).collect();
            let line = match index == self.focus {
                true => vec![
                    format!("▸ {:<13}", field.label).bold(),
                    "‹ ".fg(FLAME),
                    tail.bold(),
                    if field.is_typed { "▏›" } else { " ›" }.fg(FLAME),
                ],
                false => vec![format!("  {:<15}", field.label).fg(FAINT), tail.into()],
            };
            frame.render_widget(Line::from(line), area);
        }
        if let Ok(game) = &self.game {
            let position = game.start();
            Sticks { position, longest: longest(position), chosen: None, last: None }
                .draw(preview, frame.buffer_mut());
        }
    }
}

fn build(fields: &[Field; 5], seed: u64, solver: &mut Solver) -> Result<Game, ParseError> {
    let [rows, rule, last_stick, first, opponent] =
        fields.each_ref().map(|field| field.text.clone());
    Settings { rows, rule, last_stick, first, opponent, seed: seed.to_string() }.game(solver)
}
