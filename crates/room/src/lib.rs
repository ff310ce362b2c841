//! A live game between two people: who sits where, and what each may do.
//!
//! **This crate is unstable.** But the server stores a [`Match`] as its JSON, so every later
//! release must read these fields.

#[cfg(test)]
mod tests;

use constant_time_eq::constant_time_eq;
use marienbad_coach::Proposal::{Rematch, TakeBack};
use marienbad_coach::{Action, Field, GameLink, LiveAction, LiveSeat, Memo, Notice, OpenProposal};
use marienbad_coach::{Nickname, Progress, Refusal, Rows, Session, Settings, Side, Wait};
use marienbad_core::text::brief;
use marienbad_core::{First, Solver};
use marienbad_locales::{Message, say};
use serde::{Deserialize, Serialize};

const MOST_ROWS: usize = 64;
/// A typed rule is checked anew for each screen.
const LONGEST_TYPED_ROW: u64 = 1000;
const DRAWN_AT_A_GLANCE: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Person {
    secret: String,
    name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    code: String,
    rows: String,
    rule: String,
    last_stick: String,
    /// As in a link.
    moves: String,
    /// Who moves first, and who second.
    players: [Option<Person>; 2],
    resigned: Option<Side>,
    #[serde(rename = "wish")]
    proposed: Option<OpenProposal>,
    /// Counts the changes of the board. An action names it, so none is done twice or out of its time.
    turn: u32,
}

/// A game as the teacher sees it.
#[derive(Clone, Debug)]
pub struct Glance {
    pub code: String,
    pub names: [Option<String>; 2],
    pub is_here: [bool; 2],
    pub rows: Vec<u64>,
    pub rule: Message,
    pub status: Message,
}

pub fn is_same_secret(ours: &str, theirs: &str) -> bool {
    constant_time_eq(ours.as_bytes(), theirs.as_bytes())
}

/// Checks the start of a live game, and gives it as settings that always make it.
fn fixed_start(settings: &Settings) -> Result<(Settings, Message), Refusal> {
    let game = settings.clone().between_people().new_game(&mut Solver::new())?;
    let (start, rows) = (game.start(), game.start().rows());
    if rows.len() > MOST_ROWS {
        return Err(Field::Rows.refuse(say!(live_rows_limit, most = MOST_ROWS)));
    }
    if start.rule().is_typed() && rows.iter().any(|&row| row > LONGEST_TYPED_ROW) {
        return Err(Field::Rows.refuse(say!(live_typed_limit, most = LONGEST_TYPED_ROW)));
    }
    Ok((Settings::of_position(start), Message::of(start.describe())))
}

/// The start that a teacher sets for every game, and what it is. Random rows are drawn for each.
pub fn teachers_start(settings: &Settings) -> Result<(Settings, Message), Refusal> {
    let (start, rules) = fixed_start(settings)?;
    Ok(match settings.rows.parse() {
        Ok(Rows::Random) => {
            (Settings { rows: Rows::RANDOM.into(), ..start }, say!(random_rows).then(rules))
        }
        _ => (
            start.clone(),
            say!(these_rows, count = start.rows.split(' ').count(), rows = start.rows).then(rules),
        ),
    })
}

impl Person {
    fn new(secret: &str, name: &str) -> Self {
        Self { secret: secret.into(), name: Nickname::new(name).as_str().into() }
    }
}

impl Match {
    /// Whoever makes it starts, unless `first` is `computer`, which here means the friend.
    pub fn new(code: &str, settings: &Settings, secret: &str, name: &str) -> Result<Self, Refusal> {
        let (Settings { rows, rule, last_stick, .. }, _) = fixed_start(settings)?;
        let mut players = [Some(Person::new(secret, name)), None];
        if settings.first.parse() == Ok(First::Computer) {
            players.reverse();
        }
        Ok(Self {
            code: code.into(),
            rows,
            rule,
            last_stick,
            moves: String::new(),
            players,
            resigned: None,
            proposed: None,
            turn: 0,
        })
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub const fn turn(&self) -> u32 {
        self.turn
    }

    fn side_of(&self, secret: &str) -> Option<Side> {
        let holds = |person: &Person| is_same_secret(&person.secret, secret);
        Side::BOTH.into_iter().find(|&side| self.players[side as usize].as_ref().is_some_and(holds))
    }

    pub fn seats(&self, secret: &str) -> bool {
        self.side_of(secret).is_some()
    }

    /// Whether the player of each side is among the holders of these secrets.
    pub fn presence(&self, secrets: &[String]) -> [bool; 2] {
        self.players
            .each_ref()
            .map(|person| person.as_ref().is_some_and(|one| secrets.contains(&one.secret)))
    }

    pub fn join(&mut self, secret: &str, name: &str) -> Result<(), Refusal> {
        if !self.seats(secret) {
            let free = self.players.iter_mut().find(|seat| seat.is_none());
            *free.ok_or(say!(someone_was_quicker))? = Some(Person::new(secret, name));
        }
        Ok(())
    }

    /// A move that comes again, after it was played, changes nothing.
    pub fn tell(&mut self, secret: &str, turn: u32, action: &LiveAction) -> Result<(), Refusal> {
        let by = self.side_of(secret).ok_or(say!(only_watching))?;
        if turn != self.turn {
            let is_a_request = matches!(action, LiveAction::Resign | LiveAction::Ask(_));
            return if is_a_request { Err(say!(board_has_changed).into()) } else { Ok(()) };
        }
        let mut session = self.session(Some(by), [true; 2])?;
        let view = session.view();
        let (wants_a_move, game) = (view.waits_for == Wait::Move, view.game());
        let is_open = |proposal| match proposal {
            TakeBack => game.is_some_and(|game| game.can_undo),
            Rematch => game.is_some_and(|game| !game.is_unaided),
        };
        let theirs = self.proposed.filter(|open| open.by != by && !open.is_declined);
        match (action, theirs) {
            (LiveAction::Play(_), _) if !wants_a_move => return Err(say!(not_your_move).into()),
            (LiveAction::Play(_), _) if self.move_count() >= GameLink::MOST_MOVES => {
                return Err(say!(live_moves_limit, most = GameLink::MOST_MOVES).into());
            }
            (LiveAction::Play(typed), _) => {
                let view = session.act(Action::Play(typed.clone()));
                if let Some(Notice::Refusal(refusal)) = view.notice {
                    return Err(refusal.clone());
                }
                let moves = view.game().map(|it| GameLink::of(it.game).moves);
                self.set_moves(moves.unwrap_or_default());
            }
            (LiveAction::Resign, _) if game.is_some_and(|game| game.can_resign) => {
                (self.resigned, self.proposed) = (Some(by), None);
            }
            (LiveAction::Ask(Rematch), Some(open)) if open.proposal == Rematch => self.grant(open),
            (LiveAction::Agree, Some(open)) => self.grant(open),
            (&LiveAction::Ask(proposal), _) if is_open(proposal) => {
                self.proposed = Some(OpenProposal { by, proposal, is_declined: false });
            }
            (LiveAction::Decline, Some(open)) => {
                self.proposed = Some(OpenProposal { is_declined: true, ..open });
            }
            _ => {}
        }
        Ok(())
    }

    fn grant(&mut self, open: OpenProposal) {
        let kept = match open.proposal {
            Rematch => {
                self.players.reverse();
                self.resigned = None;
                0
            }
            // The reply to that move goes too.
            TakeBack => {
                (0..self.move_count()).rfind(|index| index % 2 == open.by as usize).unwrap_or(0)
            }
        };
        self.set_moves(Vec::from_iter(self.link().moves().take(kept)).join(","));
    }

    fn set_moves(&mut self, moves: String) {
        (self.moves, self.proposed) = (moves, None);
        self.turn = self.turn.wrapping_add(1);
    }

    fn move_count(&self) -> usize {
        self.link().moves().count()
    }

    fn link(&self) -> GameLink {
        let Self { rows, rule, last_stick, moves, .. } = self.clone();
        let settings = Settings { rows, rule, last_stick, ..Settings::default() };
        GameLink { settings, moves, ..GameLink::default() }
    }

    fn names(&self) -> [Option<String>; 2] {
        self.players.each_ref().map(|person| Some(person.as_ref()?.name.clone()))
    }

    fn session(&self, side: Option<Side>, is_here: [bool; 2]) -> Result<Session, Refusal> {
        let (resigned, proposed, code) = (self.resigned, self.proposed, self.code.clone());
        let seat = LiveSeat { side, code, names: self.names(), is_here, resigned, proposed };
        let memo = Memo::Live { game: self.link(), viewed: None, seat };
        Session::resume(memo.into(), Progress::default(), &mut Solver::new())
    }

    /// The game for the holder of a secret, who last saw `seen`. Its review is still to be made.
    pub fn shown_to(
        &self,
        secret: &str,
        is_here: [bool; 2],
        seen: Option<&Self>,
    ) -> Result<Session, Refusal> {
        let mut session = self.session(self.side_of(secret), is_here)?;
        if let Some(seen) = seen {
            let is_next = seen.turn.wrapping_add(1) == self.turn;
            let was_asked = seen.proposed.is_some_and(|open| open.proposal == TakeBack);
            let is_taken_back = is_next && was_asked && self.move_count() < seen.move_count();
            let remark = is_taken_back.then_some(say!(taken_back));
            session.go_on(is_next && seen.move_count() < self.move_count(), remark);
        }
        Ok(session)
    }

    pub fn glance(&self) -> Result<Glance, Refusal> {
        let session = self.session(None, [true; 2])?;
        let view = session.view();
        let is_waiting = self.players.iter().any(Option::is_none);
        Ok(Glance {
            code: self.code.clone(),
            names: self.names(),
            is_here: [false; 2],
            rule: say!(glance_rule, rule = brief(&self.rule), ending = view.title),
            rows: view.position.rows().iter().take(DRAWN_AT_A_GLANCE).copied().collect(),
            status: if is_waiting { say!(glance_waiting) } else { view.lead },
        })
    }
}
