//! The games between friends, by their codes.

use super::kept::{Kept, State};
use super::{GAME, Refused, Room, now, random_letters};
use crate::server::lock;
use marienbad_coach::Settings;
use marienbad_locales::say;
use marienbad_room::{Attendance, Board, Match};
use std::sync::Arc;

const MOST_GAMES: usize = 5000;
const KEPT_SECONDS: u64 = 7 * 24 * 3600;
const CODE_LENGTH: usize = 6;

pub type Table = Kept<Match>;

impl Table {
    pub async fn change_the_game(
        &self,
        change: impl FnOnce(&mut Match, &Attendance) -> Refused<()> + Send + 'static,
    ) -> Refused<()> {
        self.change(|game, here| change(game.as_mut().ok_or(say!(game_was_removed))?, here)).await
    }
}

/// A code may be typed in any case, and with spaces or hyphens.
fn plain(code: &str) -> String {
    code.replace([' ', '-'], "").to_uppercase()
}

impl Room {
    pub(super) fn table(&self, code: &str) -> Option<Arc<Table>> {
        lock(&self.tables).get(&plain(code)).cloned()
    }

    pub(super) async fn make(
        &self,
        mut settings: Settings,
        secret: String,
        name: String,
    ) -> Refused<String> {
        if let Some((start, _)) = lock(&self.start).clone() {
            settings = Settings { first: settings.first, seed: settings.seed, ..start };
        }
        let code = random_letters(CODE_LENGTH)?;
        let table = Arc::new(Table::new(format!("{GAME}{code}"), None, self.keeper.clone()));
        {
            let mut tables = lock(&self.tables);
            if tables.len() >= MOST_GAMES {
                return Err(say!(room_is_full, most = MOST_GAMES).into());
            }
            if tables.contains_key(&code) {
                return Err(say!(code_was_taken).into());
            }
            tables.insert(code.clone(), table.clone());
        }
        let own_code = code.clone();
        let made = table.change(move |game, _| {
            Match::new(&own_code, &settings, &secret, &name).map(|new| *game = Some(new))
        });
        made.await.inspect_err(|_| drop(lock(&self.tables).remove(&code)))?;
        Ok(code)
    }

    /// Removes a game, if `check` has nothing against that.
    pub(super) async fn remove(
        &self,
        code: &str,
        check: impl FnOnce(&Match) -> Refused<()> + Send + 'static,
    ) -> Refused<()> {
        let Some(table) = self.table(code) else { return Ok(()) };
        table.change(|game, _| game.take().as_ref().map_or(Ok(()), check)).await?;
        lock(&self.tables).remove(&plain(code));
        Ok(())
    }

    pub async fn remove_the_idle(&self) {
        let is_idle = |state: &State<Match>| {
            state.here.windows() == 0 && now().saturating_sub(state.changed_at) > KEPT_SECONDS
        };
        let idle = Vec::from_iter(
            lock(&self.tables)
                .iter()
                .filter(|(_, table)| is_idle(&table.state.borrow()))
                .map(|(code, _)| code.clone()),
        );
        for code in idle {
            // One that cannot be removed now is tried again later.
            let _ = self.remove(&code, |_| Ok(())).await;
        }
    }

    pub(super) fn boards(&self) -> Vec<Board> {
        let tables = Vec::from_iter(lock(&self.tables).values().cloned());
        let board = |table: &Arc<Table>| {
            let state = table.state.borrow();
            Some(state.thing.as_ref()?.board(&state.here))
        };
        tables.iter().filter_map(board).collect()
    }
}
