//! Something that is stored and watched: two friends' games, or the lesson. Each has a lock of its
//! own, and is worked on off the network's thread, so that none waits for another.

use super::store::Store;
use super::{Refused, broken, json, now, off_the_thread};
use crate::server::lock;
use marienbad_locales::say;
use marienbad_room::Attendance;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, Mutex};
use tokio::sync::{oneshot, watch};

/// It may also make the thing, or remove it.
type Change<T> = Box<dyn FnOnce(&mut Option<T>, &Attendance) -> Refused<()> + Send>;
type Answer = oneshot::Sender<Refused<()>>;

/// What all that is kept in a room shares.
pub struct Keeper {
    pub store: Store,
    /// Tells the teacher's view of any change.
    pub changed: watch::Sender<()>,
}

pub struct Kept<T> {
    key: String,
    keeper: Arc<Keeper>,
    waiting: Mutex<Vec<(Change<T>, Answer)>>,
    /// Held from reading the thing until its change is stored.
    changing: tokio::sync::Mutex<()>,
    pub state: watch::Sender<State<T>>,
}

pub struct State<T> {
    pub thing: Option<Arc<T>>,
    /// In seconds since 1970.
    pub changed_at: u64,
    pub here: Attendance,
}

#[derive(Serialize, Deserialize)]
pub struct Record<T> {
    changed_at: u64,
    /// Version 1 kept only games.
    #[serde(alias = "game")]
    pub value: T,
}

/// Counts a secret as being here.
pub struct Presence<'a, T>(&'a Kept<T>, &'a str);

impl<T> Drop for Presence<'_, T> {
    fn drop(&mut self) {
        self.0.announce(|state| state.here.leave(self.1));
    }
}

impl<T> Kept<T> {
    pub fn new(key: String, record: Option<Record<T>>, keeper: Arc<Keeper>) -> Self {
        let changed_at = record.as_ref().map_or_else(now, |record| record.changed_at);
        let thing = record.map(|record| record.value.into());
        let state = watch::Sender::new(State { thing, changed_at, here: Attendance::default() });
        Self { key, keeper, waiting: Mutex::default(), changing: Default::default(), state }
    }

    pub fn get(&self) -> Option<Arc<T>> {
        self.state.borrow().thing.clone()
    }

    pub fn arrive<'a>(&'a self, secret: &'a str) -> Presence<'a, T> {
        self.announce(|state| state.here.arrive(secret));
        Presence(self, secret)
    }

    fn announce(&self, change: impl FnOnce(&mut State<T>)) {
        self.state.send_modify(change);
        self.keeper.changed.send_replace(());
    }
}

impl<T: Clone + PartialEq + Serialize + Send + Sync + 'static> Kept<T> {
    /// No one sees a change before it is stored, and one that is refused leaves no trace.
    pub async fn change(
        &self,
        change: impl FnOnce(&mut Option<T>, &Attendance) -> Refused<()> + Send + 'static,
    ) -> Refused<()> {
        let (answer, answered) = oneshot::channel();
        lock(&self.waiting).push((Box::new(change), answer));
        let changing = self.changing.lock().await;
        // A class moves at once, so all that has come in meanwhile shares one wait for the disk.
        let (changes, answers): (Vec<_>, Vec<_>) = lock(&self.waiting).drain(..).unzip();
        if !changes.is_empty() {
            let results = self.make(changes).await;
            for (index, answer) in answers.into_iter().enumerate() {
                let _ = answer.send(
                    results.as_ref().map_or_else(|it| Err(it.clone()), |all| all[index].clone()),
                );
            }
        }
        drop(changing);
        answered.await.map_err(broken)?
    }

    async fn make(&self, changes: Vec<Change<T>>) -> Refused<Vec<Refused<()>>> {
        let (before, here, changed_at) = (self.get(), self.state.borrow().here.clone(), now());
        let work = off_the_thread(move || {
            let mut thing = before.as_deref().cloned();
            let attempt = |change: Change<T>| {
                let mut copy = thing.clone();
                change(&mut copy, &here).map(|()| thing = copy)
            };
            let results = Vec::from_iter(changes.into_iter().map(attempt));
            let is_changed = thing.as_ref() != before.as_deref();
            let text =
                |thing: &Option<T>| thing.as_ref().map(|value| json(&Record { changed_at, value }));
            Ok((results, is_changed.then(|| (text(&thing), thing))))
        });
        let (results, changed) = work.await?;
        if let Some((text, thing)) = changed {
            self.keeper.write(&self.key, text).await?;
            self.announce(|state| {
                (state.thing, state.changed_at) = (thing.map(Arc::new), changed_at)
            });
        }
        Ok(results)
    }
}

impl Keeper {
    pub async fn write(&self, key: &str, value: Option<String>) -> Refused<()> {
        if self.store.write(key, value).await { Ok(()) } else { Err(say!(cannot_store).into()) }
    }
}
