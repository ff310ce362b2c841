//! What the page and the room say to each other. Like the page's op, it may change in any release.

mod card;
mod panel;

use super::Screen;
pub use card::Card;
use marienbad_coach::{Field, LiveAction, MapEntry, Progress, Refusal, Settings, Side};
use marienbad_locales::{Language, say};
use marienbad_room::Sight;
use marienbad_room::lesson::{Desk, Order, Report, Task};
pub use panel::Panel;
use serde::{Deserialize, Serialize};

/// A connection starts with one of the first five. `turn` is that of the game as the player saw it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ToRoom {
    Make {
        secret: String,
        name: String,
        settings: Settings,
    },
    /// Whether a typed code is a game's.
    Find {
        secret: String,
        code: String,
    },
    Open {
        secret: String,
        code: String,
    },
    Attend {
        secret: String,
    },
    Teach {
        key: String,
    },

    /// Takes the free seat of a game, or a place on the roll.
    Join {
        name: String,
    },
    Tell {
        turn: u32,
        action: LiveAction,
    },
    /// Shows the earlier game with this number, or else the latest.
    Recall(Option<usize>),
    Cancel(()),
    Report {
        stage: String,
        report: Report,
    },

    SetStart(Option<Settings>),
    Remove {
        code: String,
    },
    AnswerTheClaim {
        code: String,
        side: Side,
        agrees: bool,
    },
    StartLesson(()),
    /// These two name the lesson by its id.
    Order {
        lesson: String,
        order: Order,
    },
    EndLesson(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FromRoom {
    /// A sign of life.
    Beat(()),
    /// The code of a game that has been made, or found.
    Made(String),
    /// A link, and its QR code as SVG.
    Invitation {
        link: String,
        picture: String,
    },
    /// With the numbers and the results of the games before the latest.
    Game {
        turn: u32,
        number: usize,
        earlier: Vec<(usize, String)>,
        screen: Box<Screen>,
    },
    /// For a pupil. Their game comes after it.
    Place(Place),
    /// The start that the teacher has set for friends, and that in words.
    Start(Option<(Settings, String)>),
    Lesson(Option<Box<Panel>>),
    /// The id of each stage of the course, its title, and the name of its idea.
    Stages(Vec<[String; 3]>),
    /// What has changed since the last. The first on a connection replaces all.
    Boards {
        is_the_first: bool,
        title: String,
        changed: Vec<Card>,
        gone: Vec<String>,
    },
    /// The last request has been carried out and stored, or was refused.
    Done(()),
    Refused {
        message: String,
        field: Option<Field>,
    },
    /// It is no use to connect again.
    Closed(String),
}

/// Where someone stands with the lesson.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Place {
    NoLesson,
    Outside,
    /// `call` changes whenever the class is sent somewhere.
    OnTheRoll {
        name: String,
        call: String,
        is_class_playing: bool,
        duty: Duty,
    },
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Duty {
    /// For what.
    Wait(String),
    Play(()),
    /// Its id.
    Stage(String),
}

impl FromRoom {
    pub fn refused(Refusal { message, field }: Refusal, language: &Language) -> Self {
        Self::Refused { message: language.say(&message), field }
    }

    pub fn stages(language: &Language) -> Self {
        let entry = |MapEntry { id, title, .. }| {
            [id.into(), language.say(&title), language.say(&say!(stage_name, stage = title))]
        };
        Self::Stages(Progress::default().map().into_iter().map(entry).collect())
    }

    pub fn game(sight: &Sight, seen: Option<&Sight>, language: &Language) -> Result<Self, Refusal> {
        let earlier = sight.earlier.iter().map(|(number, result)| (*number, language.say(result)));
        let screen = Screen::new(&sight.session(seen)?, None, language).into();
        Ok(Self::Game {
            turn: sight.turn,
            number: sight.number,
            earlier: earlier.collect(),
            screen,
        })
    }
}

impl Place {
    pub fn at(desk: &Desk, is_class_playing: bool, language: &Language) -> Self {
        Self::OnTheRoll {
            name: desk.name.clone(),
            call: desk.call.clone(),
            is_class_playing,
            duty: match &desk.task {
                Task::Wait(cause) => Duty::Wait(language.say(cause)),
                Task::Play { .. } => Duty::Play(()),
                Task::Stage(id) => Duty::Stage(id.clone()),
            },
        }
    }
}

/// The answer to `GET /room`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomInfo {
    /// Of the page, for other devices.
    pub address: String,
    /// The start that the teacher has set, in words.
    pub start: Option<String>,
    pub has_a_lesson: bool,
}
