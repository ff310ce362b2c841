//! A session's view, as the page draws it.

use super::board::{Board, Choice};
use super::layout::Layout;
use crate::marks::Marks;
use crate::refusal::Field;
use crate::session::{About, Action, Change, GameView, Keys, Memo, Notice, Place, Session, Wait};
use marienbad_core::{Game, Move, Opponent, Turn};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Screen {
    /// To be sent back with the next action.
    memo: Memo,
    /// For the address.
    link: Keys,
    /// To be stored, unless what is stored is a later release's.
    progress: Option<String>,
    is_new: bool,
    title: String,
    subtitle: String,
    standing: String,
    board: Board,
    marks: Option<Marks>,
    chosen: Option<Choice>,
    hinted_row: Option<usize>,
    waits_for: Wait,
    moved: Option<Moved>,
    /// A hint or a refusal, and the field of a form that was refused.
    notice: Option<String>,
    refused_field: Option<Field>,
    lead: String,
    is_good: Option<bool>,
    text: String,
    advice: Option<&'static str>,
    offers: Vec<Button>,
    has_why: bool,
    is_why_open: bool,
    /// What a lesson of practice teaches.
    lesson: Option<&'static str>,
    can_go_back: bool,
    game: Option<GamePart>,
}

/// The move that has just been made, on the board before it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Moved {
    choice: Choice,
    text: String,
    is_others: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Button {
    label: String,
    action: Action,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GamePart {
    turns: Vec<Entry>,
    viewed: Option<usize>,
    summary: Option<String>,
    can_undo: bool,
    can_redo: bool,
    can_resign: bool,
    saved: String,
}

/// A move in the list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Entry {
    name: String,
    r#move: String,
    verdict: Option<String>,
    verdict_text: Option<&'static str>,
}

impl Screen {
    pub(crate) fn new(session: &Session, place: Place, may_store: bool) -> Self {
        let view = session.view();
        let (_, link) = session.link(place);
        let moved = match view.change {
            Some(Change::Moved { text, is_others }) => {
                let choice = view
                    .before_the_last_move()
                    .and_then(|(before, made)| Choice::new(&before, made));
                choice.map(|choice| Moved { choice, text: text.clone(), is_others: *is_others })
            }
            _ => None,
        };
        let offers =
            view.offers.iter().filter(|_| place != Place::Analyse || view.chosen.is_some());
        Self {
            memo: session.memo(place),
            link,
            progress: view.progress.filter(|_| may_store).map(ToString::to_string),
            is_new: view.change == Some(&Change::Started),
            board: Board::new(view.position, &Layout::new(view.start, view.turns)),
            marks: view.marks.cloned(),
            chosen: view.chosen.and_then(|chosen| Choice::new(view.position, chosen)),
            hinted_row: view.hinted_row,
            waits_for: view.waits_for,
            moved,
            notice: view.notice.map(Notice::to_string),
            refused_field: if let Some(Notice::Refusal(refusal)) = view.notice {
                refusal.field
            } else {
                None
            },
            is_good: view.is_good,
            advice: view.advice,
            offers: offers
                .map(|offer| Button { label: offer.label.clone(), action: offer.action.clone() })
                .collect(),
            has_why: view.has_why(),
            is_why_open: view.is_why_open,
            lesson: if let About::Question(question) = &view.about {
                question.lesson
            } else {
                None
            },
            can_go_back: matches!(view.about, About::Lesson(lesson) if lesson.can_go_back),
            game: view.game().map(|game| match place {
                Place::Friend | Place::Live => {
                    GamePart { saved: with_its_review(game), ..GamePart::new(game) }
                }
                _ => GamePart::new(game),
            }),
            title: view.title,
            subtitle: view.subtitle,
            standing: view.standing,
            lead: view.lead,
            text: view.text,
        }
    }
}

impl GamePart {
    fn new(view: GameView) -> Self {
        let narrator = view.narrator;
        let entry = |(index, turn): (usize, &Turn)| {
            let verdict = view.review.map(|review| review.moves()[index].verdict());
            Entry {
                name: narrator.short_name(turn.player()),
                r#move: narrator.made(*turn),
                verdict: verdict.map(|verdict| verdict.to_string()),
                verdict_text: verdict.map(|verdict| narrator.verdict(verdict)),
            }
        };
        Self {
            turns: view.game.turns().iter().enumerate().map(entry).collect(),
            viewed: view.viewed,
            summary: view.review.map(|review| narrator.summary(review)),
            can_undo: view.can_undo,
            can_redo: view.can_redo,
            can_resign: view.can_resign,
            saved: view.game.to_saved(),
        }
    }
}

/// The saved game, with the review as comments once there is one.
fn with_its_review(view: GameView) -> String {
    let Some(review) = view.review else { return view.game.to_saved() };
    let narrator = view.narrator;
    let moves = view.game.turns().iter().enumerate().map(|(index, &turn)| {
        format!("{}. {} {}\n", index + 1, narrator.turn(turn), narrator.comment(review, index))
    });
    let comments = String::from_iter(moves) + &narrator.summary(review);
    let mut copy = Game::new(view.game.start().clone(), Opponent::Human).with_comments(&comments);
    let moves = Vec::from_iter(view.game.turns().iter().map(|&turn| Move::from(turn)));
    copy.replay(&moves).map_or_else(|_| view.game.to_saved(), |()| copy.to_saved())
}
