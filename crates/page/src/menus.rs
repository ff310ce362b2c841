//! What the page offers away from the table: the welcome, the map, the forms and the worksheet.

use marienbad_coach::{MapEntry, Progress, Settings, Worksheet};
use marienbad_core::text::spaced;
use marienbad_core::{Preset, Rule};
use marienbad_locales::{Language, Message, say};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Home {
    /// The game that Play starts.
    game: Settings,
    stages: Vec<Stage>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Stage {
    id: &'static str,
    title: String,
    /// The name of its idea, once it is finished.
    learnt: Option<String>,
    stars: String,
    /// The stars, for a screen reader.
    spoken: String,
    is_next: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Options {
    /// The name of each rule, its line in a list, and whether the last move decides, not the last stick.
    rules: Vec<(String, String, bool)>,
    presets: Vec<Start>,
    /// Where two friends begin.
    friends: Settings,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Start {
    name: String,
    label: String,
    /// Its rows, its rule and its ending, in words.
    text: String,
    /// What choosing it fills in.
    settings: Settings,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Sheet {
    /// To be shown in the page.
    body: String,
    style: &'static str,
    /// To be downloaded.
    document: String,
}

impl Home {
    pub fn new(progress: &Progress, language: &Language) -> Self {
        let stage = |MapEntry { id, title, learnt, stars, is_next }| Stage {
            id,
            title: language.say(&title),
            learnt: learnt.map(|name| language.say(&name)),
            spoken: language.say(&say!(
                stars_spoken,
                earned = stars.matches('★').count(),
                count = stars.chars().count()
            )),
            stars,
            is_next,
        };
        Self { game: progress.next_game(), stages: progress.map().into_iter().map(stage).collect() }
    }
}

impl Options {
    pub fn new(language: &Language) -> Self {
        let start = |preset: &Preset| {
            let (position, name) = (preset.position(), preset.to_string());
            let (count, rows) = (position.rows().len(), spaced(position.rows()));
            let rows = say!(preset_rows, count, rows);
            Start {
                label: language.say(&say!(preset_name, name = name.as_str())),
                name,
                text: language.say(&rows.then(Message::of(position.describe()))),
                settings: Settings::of_position(&position),
            }
        };
        let rule = |rule: &Rule| {
            let line = say!(rule_option, name = rule.to_string(), rule = rule.describe());
            (rule.to_string(), language.say(&line), rule.strands_sticks())
        };
        Self {
            rules: Rule::examples().iter().map(rule).collect(),
            presets: Preset::ALL.iter().map(start).collect(),
            friends: Settings::simplest().between_people(),
        }
    }
}

impl Sheet {
    pub fn new(sheet: &Worksheet, language: &Language) -> Self {
        Self { body: sheet.body(language), style: Worksheet::STYLE, document: sheet.html(language) }
    }
}
