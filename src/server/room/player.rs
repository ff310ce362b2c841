//! A guest who makes a game with a friend, sits at one, or watches it.

use super::line::Event;
use super::routes::Guest;
use super::tables::Table;
use crate::io::words::say;
use marienbad_coach::Settings;
use marienbad_page::room::{FromRoom, ToRoom};
use marienbad_room::Match;
use std::sync::Arc;

const MOST_AT_A_TABLE: usize = 100;

impl Guest {
    pub async fn make(&mut self, settings: Settings, secret: String, name: String) -> Option<()> {
        let made = match self.visitor.may_make_a_game() {
            true => self.room.make(settings, secret, name).await,
            false => Err(say!(too_many_games_made).into()),
        };
        match made {
            Ok(code) => self.line.send(&FromRoom::Made(code)).await,
            Err(refusal) => self.line.answer(Err(refusal)).await,
        }
    }

    /// For anyone without a seat, the code is a guess.
    async fn find(&mut self, secret: &str, code: &str) -> Option<(Arc<Table>, Arc<Match>)> {
        let found = self.room.table(code).and_then(|table| Some((table.clone(), table.get()?)));
        let is_seated = found.as_ref().is_some_and(|(_, game)| game.seats(secret));
        match found {
            _ if !is_seated && !self.visitor.may_guess(found.is_some()) => {
                self.line.close(say!(too_many_guesses)).await
            }
            None => self.line.close(say!(no_such_code)).await,
            found => found,
        }
    }

    pub async fn confirm(&mut self, secret: &str, code: &str) -> Option<()> {
        let (_, game) = self.find(secret, code).await?;
        self.line.send(&FromRoom::Made(game.code().into())).await
    }

    pub async fn sit(&mut self, secret: &str, code: &str) -> Option<()> {
        let (table, game) = self.find(secret, code).await?;
        if !table.state.borrow().here.admits(secret, game.seats(secret), MOST_AT_A_TABLE) {
            return self.line.close(say!(too_many_windows)).await;
        }
        let _presence = table.arrive(secret);
        self.line.invite(format!("{}#live?code={}", self.page, game.code())).await?;

        let mut changes = table.state.subscribe();
        changes.mark_changed();
        // The earlier game in view, and the latest as it was then.
        let mut recalled: Option<(usize, Arc<Match>)> = None;
        loop {
            let own = secret.to_owned();
            let result = match self.line.next(&mut changes).await? {
                Event::Beat => continue,
                Event::Change => {
                    // Whatever the other player does ends a look back.
                    let sight = {
                        let state = changes.borrow_and_update();
                        recalled.take_if(|(_, then)| Some(&*then) != state.thing.as_ref());
                        let number = recalled.as_ref().map(|&(number, _)| number);
                        state.thing.as_ref().map(|game| game.sight(secret, number, &state.here))
                    };
                    match sight {
                        None => return self.line.close(say!(game_was_removed)).await,
                        sight => self.line.show(sight).await?,
                    }
                    continue;
                }
                Event::Request(ToRoom::Join { name }) => {
                    table.change_the_game(move |game, _| game.join(&own, &name)).await
                }
                Event::Request(ToRoom::Tell { turn, action }) => {
                    table
                        .change_the_game(move |game, here| game.tell(&own, turn, &action, here))
                        .await
                }
                Event::Request(ToRoom::Recall(number)) => {
                    recalled = number.zip(table.get());
                    changes.mark_changed();
                    Ok(())
                }
                Event::Request(ToRoom::Cancel(())) => {
                    self.room.remove(code, move |game| game.may_cancel(&own)).await
                }
                Event::Request(_) => Err(say!(not_in_a_game).into()),
            };
            self.line.answer(result).await?;
        }
    }
}
