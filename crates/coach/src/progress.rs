//! How far a player has come. `docs/learning.md` has the stored format.

use crate::course::{STAGES, Stage};
use crate::settings::Settings;
use crate::start::Rows;
use marienbad_core::Opponent;
use marienbad_locales::{Message, say};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::{fmt, str::FromStr};

const VERSION: u32 = 1;
/// From the first that a newcomer meets.
const LEVELS: [Opponent; 4] = [Opponent::Easy, Opponent::Medium, Opponent::Hard, Opponent::Perfect];

/// It parses from, and displays as, the JSON that is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// The ids of the stages that have been finished.
    #[serde(default)]
    finished: BTreeSet<String>,
    /// Where the learner stands in each stage that they have begun.
    #[serde(default)]
    begun: BTreeMap<String, Spot>,
    /// How many levels have been beaten, from the easiest on.
    #[serde(default)]
    levels: usize,
}

/// A place within a stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Spot {
    pub stars: usize,
    /// The tasks that have been set, so that each is new.
    pub tries: u32,
}

/// A stage on the map.
#[derive(Clone, Debug)]
pub struct MapEntry {
    pub id: &'static str,
    pub title: Message,
    /// The name of its idea, once it is finished.
    pub learnt: Option<Message>,
    /// Such as `★★☆`.
    pub stars: String,
    pub is_next: bool,
}

/// The level after this one, if it is one.
pub(crate) fn level_after(opponent: Opponent) -> Option<Opponent> {
    LEVELS.into_iter().skip_while(|&level| level != opponent).nth(1)
}

pub(crate) fn stars(earned: usize, stage: &Stage) -> String {
    (0..stage.tasks.len()).map(|task| if task < earned { '★' } else { '☆' }).collect()
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, finished: BTreeSet::new(), begun: BTreeMap::new(), levels: 0 }
    }
}

impl Progress {
    pub fn map(&self) -> Vec<MapEntry> {
        let entry = |(index, stage): (usize, &Stage)| {
            let is_finished = self.finished.contains(stage.id);
            MapEntry {
                id: stage.id,
                title: stage.words.clone(),
                learnt: is_finished.then(|| say!(stage_name, stage = stage.words.clone())),
                stars: stars(if is_finished { usize::MAX } else { self.spot(index).stars }, stage),
                is_next: self.next_stage() == Some(index),
            }
        };
        STAGES.iter().enumerate().map(entry).collect()
    }

    /// The index of the first stage that is not finished.
    pub fn next_stage(&self) -> Option<usize> {
        STAGES.iter().position(|stage| !self.finished.contains(stage.id))
    }

    /// A game that can be won, against the easiest level that has not been beaten.
    pub fn next_game(&self) -> Settings {
        Settings {
            rows: if self.levels == 0 { Settings::simplest().rows } else { Rows::RANDOM.into() },
            opponent: LEVELS[self.levels.min(LEVELS.len() - 1)].to_string(),
            ..Settings::default()
        }
    }

    /// Adds what another window has achieved meanwhile.
    pub fn merge(&mut self, other: Self) {
        for (id, spot) in other.begun {
            if !self.finished.contains(&id) {
                self.begun.entry(id).or_insert(spot);
            }
        }
        self.finished.extend(other.finished);
        self.levels = self.levels.max(other.levels);
    }

    pub(crate) fn spot(&self, stage: usize) -> Spot {
        STAGES.get(stage).and_then(|stage| self.begun.get(stage.id)).copied().unwrap_or_default()
    }

    pub(crate) fn reach(&mut self, stage: &Stage, spot: Spot) {
        if spot.stars >= stage.tasks.len() {
            self.begun.remove(stage.id);
            self.finished.insert(stage.id.into());
        } else if spot != Spot::default() {
            self.begun.insert(stage.id.into(), spot);
        }
    }

    pub(crate) fn beat(&mut self, opponent: Opponent) {
        let beaten =
            LEVELS.iter().position(|&level| level == opponent).map_or(0, |index| index + 1);
        self.levels = self.levels.max(beaten);
    }

    /// Whether a text is progress that only a later release can read, and so must be left alone.
    pub fn is_newer(text: &str) -> bool {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        serde_json::from_slice(text.as_bytes())
            .is_ok_and(|stored: Versioned| stored.version > VERSION)
    }
}

impl FromStr for Progress {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        if Self::is_newer(text) {
            return Err(say!(progress_is_newer));
        }
        serde_json::from_slice(text.as_bytes()).map_err(|_| say!(progress_is_damaged))
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
