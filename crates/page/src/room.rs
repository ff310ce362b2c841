//! What the page and the room say to each other. Like the page's op, it may change in any release.

use super::Screen;
use marienbad_coach::{Field, LiveAction, Refusal, Settings};
use marienbad_core::text::Joint;
use marienbad_locales::{Language, Message, say};
use marienbad_room::Glance;
use serde::{Deserialize, Serialize};

const LONGEST_DRAWN: u64 = 15;

/// A connection starts with one of the first three. `turn` is that of the game as the player saw it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ToRoom {
    Make { secret: String, name: String, settings: Settings },
    Open { secret: String, code: String },
    Teach { key: String },
    Join { name: String },
    Tell { turn: u32, action: LiveAction },
    SetStart(Option<Settings>),
    Remove { code: String },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FromRoom {
    /// A sign of life.
    Beat(()),
    Made(String),
    /// A link, and its QR code as SVG.
    Invitation {
        link: String,
        picture: String,
    },
    Game {
        turn: u32,
        screen: Box<Screen>,
    },
    Boards {
        start: Option<String>,
        title: String,
        boards: Vec<Card>,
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

/// A game in the teacher's view.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    code: String,
    names: [Option<String>; 2],
    is_here: [bool; 2],
    /// The sticks to draw, and else their number in words.
    rows: Vec<(u32, String)>,
    /// The rows, for a screen reader.
    spoken: String,
    rule: String,
    status: String,
}

impl FromRoom {
    pub fn refused(Refusal { message, field }: Refusal, language: &Language) -> Self {
        Self::Refused { message: language.say(&message), field }
    }

    pub fn boards(start: Option<Message>, glances: Vec<Glance>, language: &Language) -> Self {
        let row = |&count: &u64| match count {
            ..=LONGEST_DRAWN => (count as u32, String::new()),
            _ => (0, language.say(&say!(sticks, count))),
        };
        let card = |Glance { code, names, is_here, rows, rule, status }| Card {
            code,
            names,
            is_here,
            rows: rows.iter().map(row).collect(),
            spoken: language.say(&say!(rows_spoken, rows = Message::list(Joint::Commas, rows))),
            rule: language.say(&rule),
            status: language.say(&status),
        };
        Self::Boards {
            start: start.map(|start| language.say(&start)),
            title: language.say(&say!(games_in_the_room, count = glances.len())),
            boards: glances.into_iter().map(card).collect(),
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
}
