//! A guest who is in the lesson, or at its door.

use super::line::Event;
use super::routes::{Guest, MOST_TABS};
use super::{Refused, Room};
use crate::io::words::{language, say};
use marienbad_page::room::{FromRoom, Place, ToRoom};
use marienbad_room::lesson::Task;
use std::time::Duration;
use tokio::time::sleep;

/// Past so many windows, only those on the roll get in.
const MOST_AT_THE_DOOR: usize = 500;
/// The pupil first sees their own move, or the start.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(900);

impl Guest {
    pub async fn attend(&mut self, secret: &str) -> Option<()> {
        let room = self.room.clone();
        let is_listed = room.lesson.get().is_some_and(|lesson| lesson.seats(secret));
        let is_full = {
            let here = &room.lesson.state.borrow().here;
            here.windows_of(secret) >= MOST_TABS
                || (!is_listed && here.windows() >= MOST_AT_THE_DOOR)
        };
        if is_full {
            return self.line.close(say!(too_many_windows_in_the_lesson)).await;
        }
        let _presence = room.lesson.arrive(secret);

        let mut changes = room.lesson.state.subscribe();
        changes.mark_changed();
        let (mut sent, mut recalled, mut waits_for_the_computer) = (None, None, false);
        loop {
            let result = match self.line.next(&mut changes).await? {
                Event::Change => {
                    let desk = {
                        let state = changes.borrow_and_update();
                        recalled.take_if(|_| state.thing.as_ref().is_none_or(|it| it.is_playing()));
                        state
                            .thing
                            .as_ref()
                            .map(|lesson| lesson.desk(secret, recalled, &state.here))
                    };
                    let place = match &desk {
                        None => Place::NoLesson,
                        Some(None) => Place::Outside,
                        Some(Some(desk)) => Place::at(desk, room.is_in_a_round(), language()),
                    };
                    if sent.replace(place.clone()).as_ref() != Some(&place) {
                        self.line.send(&FromRoom::Place(place)).await?;
                    }
                    let sight = match desk.flatten().map(|desk| desk.task) {
                        Some(Task::Play { sight, is_the_computers_turn }) => {
                            Some((*sight, is_the_computers_turn))
                        }
                        _ => None,
                    };
                    waits_for_the_computer = sight.as_ref().is_some_and(|sight| sight.1);
                    self.line.show(sight.map(|sight| sight.0)).await?;
                    None
                }
                Event::Beat => None,
                Event::Request(ToRoom::Recall(round)) => {
                    recalled = round;
                    changes.mark_changed();
                    Some(Ok(()))
                }
                Event::Request(ToRoom::Join { .. }) if !self.visitor.may_make_a_game() => {
                    Some(Err(say!(too_many_have_joined).into()))
                }
                Event::Request(request) => Some(room.hear_a_pupil(secret.into(), request).await),
            };
            match result {
                Some(result) => self.line.answer(result).await?,
                None if waits_for_the_computer => {
                    sleep(COMPUTERS_PAUSE).await;
                    let own = secret.to_owned();
                    // If it cannot be stored, it is tried again at the next beat.
                    let _ = room
                        .change_the_lesson(move |it, now| it.let_the_computer_move(&own, now))
                        .await;
                }
                None => {}
            }
        }
    }
}

impl Room {
    async fn hear_a_pupil(&self, secret: String, request: ToRoom) -> Refused<()> {
        let change = self.change_the_lesson(move |lesson, now| match request {
            ToRoom::Join { name } => lesson.enrol(&secret, &name, now.time),
            ToRoom::Tell { turn, action } => lesson.tell(&secret, turn, &action, now.solver),
            ToRoom::Report { stage, report } => lesson.note(&secret, &stage, report, now.time),
            _ => Err(say!(only_the_teacher).into()),
        });
        change.await
    }
}
