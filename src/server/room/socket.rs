//! One browser's WebSocket: to make a game, to sit at or watch one, or to see the room.

use super::{Refused, Room, Table, json, off_the_thread};
use crate::io::words::{self, language, said, say, words};
use crate::server::api::PATIENCE;
use crate::server::sharing::host;
use crate::server::visitors::{Connection, Visitor, limiter, too_many};
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Extension, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use governor::DefaultDirectRateLimiter;
use marienbad_coach::Settings;
use marienbad_page::Screen;
use marienbad_page::room::{FromRoom, RoomInfo, ToRoom};
use marienbad_room::{Match, is_same_secret};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout};

const LONGEST_MESSAGE: usize = 8 << 10;
const SECRET_LENGTH: RangeInclusive<usize> = 22..=64;
const MOST_AT_A_TABLE: usize = 100;
/// Each seat may be open in so many tabs, however many watch.
const MOST_TABS: usize = 8;
const BEAT: Duration = Duration::from_secs(5);
/// A browser that answers no ping for so long has gone.
const SILENCE: Duration = Duration::from_secs(16);
const TEACHERS_PACE: Duration = Duration::from_millis(300);

/// The page, at an address that the visitor's neighbours can reach too.
fn page(room: &Room, connection: &Connection) -> String {
    match room.sharing.public.is_some() || connection.local.ip().is_loopback() {
        true => room.sharing.page(),
        false => format!("http://{}/", host(connection.local)),
    }
}

pub async fn describe(
    State(room): State<Arc<Room>>,
    Extension(connection): Extension<Arc<Connection>>,
) -> Response {
    let start = room.start_described().as_ref().map(said);
    let info = RoomInfo { address: page(&room, &connection), start };
    ([(header::CONTENT_TYPE, "application/json")], json(&info)).into_response()
}

pub async fn connect(
    State(room): State<Arc<Room>>,
    Extension(connection): Extension<Arc<Connection>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Ok(place) = visitor.sockets.clone().try_acquire_owned() else {
        return too_many(words!(too_many_sockets));
    };
    let upgrade = upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE);
    upgrade.read_buffer_size(1024).write_buffer_size(0).on_upgrade(async move |socket| {
        let page = page(&room, &connection);
        let line = Line {
            socket,
            heard_at: Instant::now(),
            next_beat: Instant::now() + BEAT,
            pace: limiter(40, Duration::from_millis(100)),
        };
        Guest { room, visitor, page, line }.attend().await;
        drop((place, connection));
    })
}

/// What happened next.
enum Event {
    Request(ToRoom),
    Change,
}

/// Each of its methods gives `None` once the browser has gone, or must go.
struct Line {
    socket: WebSocket,
    heard_at: Instant,
    next_beat: Instant,
    pace: DefaultDirectRateLimiter,
}

impl Line {
    async fn send(&mut self, message: &FromRoom) -> Option<()> {
        timeout(SILENCE, self.socket.send(Message::text(json(message)))).await.ok()?.ok()
    }

    async fn close<T>(&mut self, cause: words::Message) -> Option<T> {
        self.send(&FromRoom::Closed(said(&cause))).await.and(None)
    }

    async fn answer(&mut self, result: Refused<()>) -> Option<()> {
        let refused = |refusal| FromRoom::refused(refusal, language());
        self.send(&result.map_or_else(refused, FromRoom::Done)).await
    }

    async fn next<T>(&mut self, changes: &mut watch::Receiver<T>) -> Option<Event> {
        loop {
            let message = tokio::select! {
                message = self.socket.recv() => message,
                changed = changes.changed() => return changed.ok().map(|()| Event::Change),
                () = sleep_until(self.next_beat) => {
                    self.beat().await?;
                    continue;
                }
            };
            self.heard_at = Instant::now();
            if self.pace.check().is_err() {
                return self.close(say!(too_fast)).await;
            }
            match message? {
                Ok(Message::Text(text)) => match serde_json::from_str(&text) {
                    Ok(request) => return Some(Event::Request(request)),
                    Err(_) => return self.close(say!(unreadable_message)).await,
                },
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(_) => return None,
                Err(_) => return self.too_long().await,
            }
        }
    }

    /// A browser that has only lost its connection never sees this.
    async fn too_long(&mut self) -> Option<Event> {
        self.answer(Err(say!(message_too_long).into())).await.and(None)
    }

    /// The browser answers the ping, and the page, which sees no pings, gets a message.
    async fn beat(&mut self) -> Option<()> {
        if self.heard_at.elapsed() > SILENCE {
            return None;
        }
        self.next_beat = Instant::now() + BEAT;
        self.send(&FromRoom::Beat(())).await?;
        timeout(SILENCE, self.socket.send(Message::Ping(Default::default()))).await.ok()?.ok()
    }
}

struct Guest {
    room: Arc<Room>,
    visitor: Arc<Visitor>,
    page: String,
    line: Line,
}

/// Counts a secret as being at a table.
struct Presence<'a> {
    room: &'a Room,
    table: &'a Table,
    secret: &'a str,
}

impl Presence<'_> {
    fn change(&self, change: impl FnOnce(&mut Vec<String>)) {
        let has_changed = self.table.state.send_if_modified(|state| {
            let before = state.record.game.presence(&state.here);
            change(&mut state.here);
            before != state.record.game.presence(&state.here)
        });
        if has_changed {
            self.room.changed.send_replace(());
        }
    }
}

impl Drop for Presence<'_> {
    fn drop(&mut self) {
        self.change(|here| {
            here.iter()
                .position(|secret| secret == self.secret)
                .map(|index| here.swap_remove(index));
        });
    }
}

impl Guest {
    async fn attend(mut self) -> Option<()> {
        let (_quiet, mut never) = watch::channel(());
        let Event::Request(first) = timeout(PATIENCE, self.line.next(&mut never)).await.ok()??
        else {
            return None;
        };
        match first {
            ToRoom::Make { secret, .. } | ToRoom::Open { secret, .. }
                if !SECRET_LENGTH.contains(&secret.len()) =>
            {
                self.line.close(say!(bad_secret)).await
            }
            ToRoom::Make { secret, name, settings } => self.make(settings, secret, name).await,
            ToRoom::Open { secret, code } => self.sit(&secret, &code).await,
            ToRoom::Teach { key } => self.teach(&key).await,
            _ => self.line.close(say!(no_game_is_open)).await,
        }
    }

    async fn make(&mut self, settings: Settings, secret: String, name: String) -> Option<()> {
        let made = match self.visitor.may_make_a_game() {
            true => self.room.make(settings, secret, name).await,
            false => Err(say!(too_many_games_made).into()),
        };
        match made {
            Ok(code) => self.line.send(&FromRoom::Made(code)).await,
            Err(refusal) => self.line.answer(Err(refusal)).await,
        }
    }

    async fn invite(&mut self, link: String) -> Option<()> {
        let invitation = off_the_thread(move || {
            let picture = marienbad_page::qr_code(&link).unwrap_or_default();
            Ok(FromRoom::Invitation { picture, link })
        });
        self.line.send(&invitation.await.ok()?).await
    }

    async fn sit(&mut self, secret: &str, code: &str) -> Option<()> {
        let room = self.room.clone();
        let table = room.table(code);
        let is_seated =
            table.as_ref().is_some_and(|table| table.state.borrow().record.game.seats(secret));
        if !is_seated && !self.visitor.may_guess(table.is_some()) {
            return self.line.close(say!(too_many_guesses)).await;
        }
        let Some(table) = table else {
            return self.line.close(say!(no_such_code)).await;
        };
        let (is_full, code) = {
            let state = table.state.borrow();
            let tabs = state.here.iter().filter(|&other| other == secret).count();
            (
                tabs >= MOST_TABS || (!is_seated && state.here.len() >= MOST_AT_A_TABLE),
                state.glance.code.clone(),
            )
        };
        if is_full {
            return self.line.close(say!(too_many_windows)).await;
        }
        let presence = Presence { room: &room, table: &table, secret };
        presence.change(|here| here.push(secret.into()));
        self.invite(format!("{}#live?code={code}", self.page)).await?;

        let mut changes = table.state.subscribe();
        changes.mark_changed();
        let mut seen = None;
        loop {
            let secret = secret.to_owned();
            let result = match self.line.next(&mut changes).await? {
                Event::Change => {
                    seen = Some(self.show(&mut changes, secret, seen.take()).await?);
                    continue;
                }
                Event::Request(ToRoom::Join { name }) => {
                    room.change(&table, move |game| game.join(&secret, &name)).await
                }
                Event::Request(ToRoom::Tell { turn, action }) => {
                    room.change(&table, move |game| game.tell(&secret, turn, &action)).await
                }
                Event::Request(_) => Err(say!(not_in_a_game).into()),
            };
            self.line.answer(result).await?;
        }
    }

    /// Sends the game as it stands, and returns that.
    async fn show(
        &mut self,
        changes: &mut watch::Receiver<super::State>,
        secret: String,
        seen: Option<Match>,
    ) -> Option<Match> {
        let now = {
            let state = changes.borrow_and_update();
            (!state.is_removed)
                .then(|| (state.record.game.clone(), state.record.game.presence(&state.here)))
        };
        let Some((game, is_here)) = now else {
            return self.line.close(say!(teacher_removed_it)).await;
        };
        let drawn = off_the_thread(move || {
            let session = game.shown_to(&secret, is_here, seen.as_ref())?;
            Ok((Screen::new(&session, None, language()), game))
        });
        let (screen, game) = drawn.await.ok()?;
        self.line.send(&FromRoom::Game { turn: game.turn(), screen: screen.into() }).await?;
        Some(game)
    }

    async fn teach(&mut self, key: &str) -> Option<()> {
        let room = self.room.clone();
        // No one can guess this key, so the teacher is not shut out by a pupil's guesses.
        if !is_same_secret(&room.teacher_key, key) {
            let is_answered = self.visitor.may_guess(false);
            return self
                .line
                .close(if is_answered {
                    say!(not_the_teachers_link)
                } else {
                    say!(too_many_guesses)
                })
                .await;
        }
        self.invite(format!("{}#friends", self.page)).await?;
        let mut changes = room.changed.subscribe();
        changes.mark_changed();
        loop {
            let result = match self.line.next(&mut changes).await? {
                Event::Change => {
                    let boards =
                        FromRoom::boards(room.start_described(), room.glances(), language());
                    self.line.send(&boards).await?;
                    sleep(TEACHERS_PACE).await;
                    continue;
                }
                Event::Request(ToRoom::SetStart(settings)) => room.set_start(settings).await,
                Event::Request(ToRoom::Remove { code }) => room.remove(&code).await,
                Event::Request(_) => Err(say!(not_for_the_teacher).into()),
            };
            self.line.answer(result).await?;
        }
    }
}
