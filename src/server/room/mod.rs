//! The live games of a shared server. Each has a lock of its own, and is worked on off the
//! network's thread, so that none waits for another.

mod socket;
mod store;

use super::lock;
use super::sharing::Sharing;
use crate::io::exit::{Failure, Result, Status};
use marienbad_coach::{Refusal, Settings};
use marienbad_locales::{Message, say};
use marienbad_room::{Glance, Match, teachers_start};
use serde::{Deserialize, Serialize};
pub use socket::{connect, describe};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{SystemTime, UNIX_EPOCH};
pub use store::Place;
use store::{Entries, Store};
use tokio::sync::watch;

const MOST_GAMES: usize = 5000;
const KEPT_SECONDS: u64 = 7 * 24 * 3600;
/// Without those that look alike, and without vowels, so that no code is a word.
const LETTERS: &[u8; 28] = b"BCDFGHJKMNPQRSTVWXYZ23456789";
const CODE_LENGTH: usize = 6;
const KEY_LENGTH: usize = 27;
const TEACHER: &str = "teacher";
const START: &str = "start";
const GAME: &str = "game ";

type Refused<T> = std::result::Result<T, Refusal>;

pub struct Room {
    pub sharing: Sharing,
    pub teacher_key: String,
    store: Store,
    tables: Mutex<HashMap<String, Arc<Table>>>,
    /// The teacher's start, and that in words.
    start: Mutex<Option<(Settings, Message)>>,
    /// Tells the teacher's view of any change.
    changed: watch::Sender<()>,
}

struct Table {
    /// Held from reading the game until its change is stored.
    changing: tokio::sync::Mutex<()>,
    state: watch::Sender<State>,
}

struct State {
    record: Record,
    glance: Glance,
    /// The secret of each connection.
    here: Vec<String>,
    is_removed: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct Record {
    /// In seconds since 1970.
    changed_at: u64,
    game: Match,
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs())
}

/// From the system's random source. The bias of taking 64 bits modulo 28 is below 2^-59.
fn random_letters(count: usize) -> Refused<String> {
    let letter = |number: u64| char::from(LETTERS[(number % LETTERS.len() as u64) as usize]);
    (0..count).map(|_| getrandom::u64().map(letter).map_err(broken)).collect()
}

/// A failure of the machine, in its own words.
fn broken(cause: impl ToString) -> Refusal {
    Message::of(cause.to_string()).into()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has only strings for keys")
}

async fn off_the_thread<T: Send + 'static>(
    work: impl FnOnce() -> Refused<T> + Send + 'static,
) -> Refused<T> {
    tokio::task::spawn_blocking(work).await.map_err(broken)?
}

impl Table {
    fn new(record: Record) -> Refused<Arc<Self>> {
        let state =
            State { glance: record.game.glance()?, record, here: Vec::new(), is_removed: false };
        Ok(Self { changing: tokio::sync::Mutex::default(), state: watch::Sender::new(state) }
            .into())
    }
}

impl Room {
    pub fn open(place: &Place, sharing: Sharing) -> Result<Self> {
        let key = random_letters(KEY_LENGTH)
            .map_err(|it| Failure::from(it).with_status(Status::Failed))?;
        let (store, entries) = Store::open(place, &Entries::from([(TEACHER.into(), key)]))?;
        let damaged = || store::refuse(&place.file(), &"it is damaged");
        let mut tables = HashMap::new();
        for (key, value) in &entries {
            if let Some(code) = key.strip_prefix(GAME) {
                let table =
                    serde_json::from_str(value).ok().and_then(|record| Table::new(record).ok());
                tables.insert(code.to_owned(), table.ok_or_else(damaged)?);
            }
        }
        let start = entries.get(START).map(|text| {
            let settings: Settings = serde_json::from_str(text).map_err(|_| damaged())?;
            let (_, words) = teachers_start(&settings).map_err(|_| damaged())?;
            Ok::<_, Failure>((settings, words))
        });
        Ok(Self {
            sharing,
            teacher_key: entries.get(TEACHER).ok_or_else(damaged)?.clone(),
            start: start.transpose()?.into(),
            store,
            tables: tables.into(),
            changed: watch::Sender::new(()),
        })
    }

    /// A code may be typed in any case, and with spaces or hyphens.
    fn table(&self, code: &str) -> Option<Arc<Table>> {
        lock(&self.tables).get(&code.replace([' ', '-'], "").to_uppercase()).cloned()
    }

    async fn write(&self, key: &str, value: Option<String>) -> Refused<()> {
        match self.store.write(key, value).await {
            true => Ok(()),
            false => Err(say!(cannot_store).into()),
        }
    }

    async fn make(&self, mut settings: Settings, secret: String, name: String) -> Refused<String> {
        if let Some((start, _)) = lock(&self.start).clone() {
            settings = Settings { first: settings.first, seed: settings.seed, ..start };
        }
        let code = random_letters(CODE_LENGTH)?;
        let own_code = code.clone();
        let table = off_the_thread(move || {
            Table::new(Record {
                changed_at: now(),
                game: Match::new(&own_code, &settings, &secret, &name)?,
            })
        })
        .await?;
        let record = json(&table.state.borrow().record);
        {
            let mut tables = lock(&self.tables);
            if tables.len() >= MOST_GAMES {
                return Err(say!(room_is_full, most = MOST_GAMES).into());
            }
            if tables.contains_key(&code) {
                return Err(say!(code_was_taken).into());
            }
            tables.insert(code.clone(), table);
        }
        let stored = self.write(&format!("{GAME}{code}"), Some(record)).await;
        stored.inspect_err(|_| drop(lock(&self.tables).remove(&code)))?;
        self.changed.send_replace(());
        Ok(code)
    }

    /// No one sees the change before it is stored.
    async fn change(
        &self,
        table: &Table,
        change: impl FnOnce(&mut Match) -> Refused<()> + Send + 'static,
    ) -> Refused<()> {
        let _changing = table.changing.lock().await;
        let before = {
            let state = table.state.borrow();
            if state.is_removed {
                return Err(say!(game_was_removed).into());
            }
            state.record.game.clone()
        };
        let changed = off_the_thread(move || {
            let mut game = before.clone();
            change(&mut game)?;
            (game != before).then(|| Ok((game.glance()?, game))).transpose()
        });
        if let Some((glance, game)) = changed.await? {
            let record = Record { changed_at: now(), game };
            self.write(&format!("{GAME}{}", record.game.code()), Some(json(&record))).await?;
            table.state.send_modify(|state| (state.record, state.glance) = (record, glance));
            self.changed.send_replace(());
        }
        Ok(())
    }

    async fn remove(&self, code: &str) -> Refused<()> {
        let Some(table) = self.table(code) else { return Ok(()) };
        let _changing = table.changing.lock().await;
        let code = table.state.borrow().record.game.code().to_owned();
        self.write(&format!("{GAME}{code}"), None).await?;
        lock(&self.tables).remove(&code);
        table.state.send_modify(|state| state.is_removed = true);
        self.changed.send_replace(());
        Ok(())
    }

    pub async fn remove_the_idle(&self) {
        let is_idle = |state: &State| {
            state.here.is_empty() && now().saturating_sub(state.record.changed_at) > KEPT_SECONDS
        };
        let idle = Vec::from_iter(
            lock(&self.tables)
                .iter()
                .filter(|(_, table)| is_idle(&table.state.borrow()))
                .map(|(code, _)| code.clone()),
        );
        for code in idle {
            // One that cannot be removed now is tried again later.
            let _ = self.remove(&code).await;
        }
    }

    async fn set_start(&self, settings: Option<Settings>) -> Refused<()> {
        let start =
            off_the_thread(move || settings.as_ref().map(teachers_start).transpose()).await?;
        self.write(START, start.as_ref().map(|(settings, _)| json(settings))).await?;
        *lock(&self.start) = start;
        self.changed.send_replace(());
        Ok(())
    }

    fn start_described(&self) -> Option<Message> {
        lock(&self.start).as_ref().map(|(_, words)| words.clone())
    }

    /// Those with someone at the table first, and then by code, so that a board keeps its place.
    fn glances(&self) -> Vec<Glance> {
        let glance = |table: &Arc<Table>| {
            let state = table.state.borrow();
            let mut glance = state.glance.clone();
            glance.is_here = state.record.game.presence(&state.here);
            glance
        };
        let mut glances = Vec::from_iter(lock(&self.tables).values().map(glance));
        glances.sort_by_cached_key(|glance| (glance.is_here == [false; 2], glance.code.clone()));
        glances
    }
}
