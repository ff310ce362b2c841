//! Practice on the board.

use super::chrome::{Chrome, wrapped};
use super::picker::Picker;
use super::sticks::{Sticks, longest};
use super::why::Why;
use super::{Input, Screen};
use marienbad_core::ui::{Feedback, Practice, Question, Selection};
use marienbad_core::{Move, ParseError, Solver};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, MouseEventKind};
use ratatui::layout::{Constraint, Layout, Margin};
use std::ops::ControlFlow;

pub struct PracticeScreen {
    practice: Practice,
    solver: Solver,
    question: Question,
    feedback: Option<Feedback>,
    picker: Picker,
    notice: Option<String>,
    why: Option<Why>,
}

impl PracticeScreen {
    pub fn new(practice: Practice) -> Result<Self, ParseError> {
        let mut solver = Solver::new();
        let question = practice.question(&mut solver)?;
        Ok(Self {
            practice,
            solver,
            question,
            feedback: None,
            picker: Picker::default(),
            notice: None,
            why: None,
        })
    }

    pub fn score(&self) -> String {
        self.practice.score()
    }

    fn answer(&mut self, answer: Option<Move>) {
        match self.practice.answer(&self.question, answer, &mut self.solver) {
            Ok(feedback) => self.feedback = Some(feedback),
            Err(illegal) => self.notice = Some(illegal.to_string()),
        }
        self.picker.chosen =
            answer.and_then(|wanted| Selection::typed(&self.question.position, wanted));
    }

    fn next_question(&mut self) {
        match self.practice.question(&mut self.solver) {
            Ok(question) => {
                (self.question, self.feedback, self.picker) = (question, None, Picker::default())
            }
            Err(cause) => self.notice = Some(cause.to_string()),
        }
    }
}

impl Screen for PracticeScreen {
    fn input(&mut self, input: Input) -> ControlFlow<()> {
        let position = &self.question.position;
        self.notice.take_if(|_| matches!(input, Input::Key(_)));
        match input {
            Input::Key(KeyCode::Char('q')) => return ControlFlow::Break(()),
            _ if self.why.is_some() => drop(self.why.take_if(|why| !why.input(input))),
            Input::Key(KeyCode::Char('w')) => self.why = Some(Why::new(position, &mut self.solver)),
            Input::Key(KeyCode::Enter | KeyCode::Char(' '))
            | Input::Mouse(MouseEventKind::Up(_), _)
                if self.feedback.is_some() =>
            {
                self.next_question()
            }
            _ if self.feedback.is_some() => {}
            Input::Key(KeyCode::Char('n')) => self.answer(None),
            Input::Key(KeyCode::Char('h' | '?')) => {
                self.notice = Some(self.picker.hint(position, &mut self.solver));
            }
            _ => match self.picker.input(input, position) {
                Some(Ok(wanted)) => self.answer(Some(wanted)),
                Some(Err(refusal)) => self.notice = Some(refusal),
                None => {}
            },
        }
        ControlFlow::Continue(())
    }

    fn draw(&mut self, frame: &mut Frame) {
        if let Some(why) = &mut self.why {
            return why.draw(frame);
        }
        let position = &self.question.position;
        let (message, mut keys) = match &self.feedback {
            Some(feedback) => (
                (if feedback.right { "✓" } else { "✗" }.into(), feedback.text.clone()),
                vec![("Enter", "next"), ("w", "why")],
            ),
            None => {
                let detail = self.notice.clone().or(self.picker.describe(position));
                let lead = format!("{} Find a move that wins.", position.describe_ending());
                (
                    (lead, detail.unwrap_or_default()),
                    [Picker::keys(position), vec![("n", "no move wins")]].concat(),
                )
            }
        };
        keys.push(("q", "quit"));
        let chrome = Chrome {
            title: self.question.title.clone(),
            corner: self.score(),
            subtitle: position.describe(),
            message,
            keys,
        };
        let Some(body) = chrome.draw(frame) else { return };
        let lesson = self.question.lesson.unwrap_or_default();
        let lines = if lesson.is_empty() {
            0
        } else {
            textwrap::wrap(lesson, usize::from(body.width)).len() as u16 + 2
        };
        let [text, table] =
            Layout::vertical([Constraint::Length(lines.min(body.height / 2)), Constraint::Fill(1)])
                .areas(body);
        frame.render_widget(wrapped(lesson), text.inner(Margin::new(0, 1)));
        let sticks =
            Sticks { position, longest: longest(position), chosen: self.picker.chosen, last: None };
        self.picker.places = sticks.draw(table, frame.buffer_mut());
    }
}
