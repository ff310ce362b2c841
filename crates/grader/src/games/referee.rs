//! What happened in each turn of a transcript, if a dialogue is the right one. Whether it is, and
//! so whether something wrong is the program's fault or our misreading, is not decided here.

use super::blunder::Blunder;
use super::dialogue::{Answered, Dialogue, Questions, Shape};
use super::game::{Game, has_no_move, may_end, shows, sticks};
use super::transcript::{Next, Transcript, Turn};
use marienbad_core::{LegalMove, Position};

/// What we did.
#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    Open,
    Play(LegalMove),
    Blunder(Blunder),
}

/// How our move showed on its board.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Following {
    Unseen,
    /// It drew only a legal reply to the move.
    Implied,
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Wrong {
    NoBoard,
    OtherStart(Vec<i64>),
    UnknownQuestion,
    AsksForEver,
    /// It asked again after a legal move, and drew no new board.
    Refused,
    /// A board that is not the one after our move.
    Drew(Vec<i64>),
    /// A board that no legal move of its own leaves.
    Left(Vec<i64>),
    NoMove,
    EndedEarly,
    GoesOn,
    Restarts,
    Crash,
    Hang,
    Flood,
}

impl Wrong {
    /// The board that is wrong.
    pub const fn board(&self) -> Option<&Vec<i64>> {
        if let Self::Drew(board) | Self::Left(board) = self { Some(board) } else { None }
    }
}

pub enum Then {
    OurTurn(Position),
    Over,
    Wrong(Wrong),
}

pub struct Ruling {
    pub act: Act,
    /// Where we acted, or the start.
    pub before: Position,
    /// Where that made it the program's turn.
    pub faced: Option<Position>,
    pub following: Following,
    /// The position after its own move, if that was drawn and legal.
    pub reply: Option<Position>,
    /// How many boards it drew that are none of these, and are not what is wrong.
    pub strays: usize,
    /// The lines since the last board, which may lie in an earlier turn.
    pub tail: Vec<Shape>,
    /// How many of those it printed after our last line.
    fresh: usize,
    pub then: Then,
}

impl Ruling {
    pub const fn wrong(&self) -> Option<&Wrong> {
        if let Then::Wrong(wrong) = &self.then { Some(wrong) } else { None }
    }

    pub const fn our_turn(&self) -> Option<&Position> {
        if let Then::OurTurn(position) = &self.then { Some(position) } else { None }
    }

    pub const fn blunder(&self) -> Option<Blunder> {
        if let Act::Blunder(blunder) = self.act { Some(blunder) } else { None }
    }

    pub fn is_followed(&self) -> bool {
        self.following > Following::Unseen
    }

    /// Whether we made a legal move that came to nothing.
    pub fn is_lost(&self) -> bool {
        matches!(self.act, Act::Play(_)) && !self.is_followed() && self.wrong().is_some()
    }

    /// The same, or the board that we take for our move's may be the one after its own.
    pub fn may_have_missed_our_move(&self) -> bool {
        self.is_lost()
            || (self.reply.is_none() && matches!(self.wrong(), Some(Wrong::NoMove | Wrong::GoesOn)))
    }

    /// The last position that is known.
    pub fn reached(&self) -> &Position {
        self.reply.as_ref().or(self.faced.as_ref()).unwrap_or(&self.before)
    }

    pub fn last_words(&self) -> &[Shape] {
        &self.tail[self.tail.len() - self.fresh..]
    }
}

/// The illegal moves with which these rulings end, the last first.
pub fn refusals(rulings: &[Ruling]) -> impl Iterator<Item = Blunder> {
    rulings.iter().rev().map_while(Ruling::blunder)
}

#[derive(Clone, Copy)]
pub struct Referee<'a> {
    pub game: Game<'a>,
    pub dialogue: &'a Dialogue,
}

impl Referee<'_> {
    /// The games that were typed in the dialogue's way.
    pub fn own<'t>(
        &self,
        transcripts: &'t [Transcript],
    ) -> impl Iterator<Item = &'t Transcript> + use<'t> {
        let typing = Some(self.dialogue.typing);
        transcripts.iter().filter(move |transcript| transcript.typing == typing)
    }

    /// A ruling for each turn, as far as the game can be followed.
    pub fn rule(&self, turns: &[Turn]) -> Vec<Ruling> {
        let mut rulings = Vec::new();
        while let Some(ruling) = turns.get(rulings.len()).and_then(|turn| self.next(&rulings, turn))
        {
            rulings.push(ruling);
        }
        rulings
    }

    /// `None` if the game was over, or this is no move in our dialogue.
    pub fn next(&self, earlier: &[Ruling], turn: &Turn) -> Option<Ruling> {
        let (Some(opening), Some(last)) = (earlier.first(), earlier.last()) else {
            return Some(self.opening(turn));
        };
        let before = last.our_turn()?;
        let (row, take) = self.dialogue.typing.meaning(turn.said.as_ref()?, before.rows())?;
        // From a row of one stick, it may take that without asking for the count.
        let has_one = usize::try_from(row).is_ok_and(|row| before.rows().get(row) == Some(&1));
        let is_uncounted = !turn.is_typed_out() && !self.dialogue.typing.is_count_first;
        let take = if has_one && is_uncounted { 1 } else { take };
        let height = opening.before.rows().len();
        let (mut boards, mut ruling) = self.read(turn, Some(height), before, &last.tail);
        if boards.first().is_some_and(|board| self.shows(board, before)) {
            boards.remove(0);
        }
        match Blunder::check(before, row, take) {
            Ok(legal) => {
                let mut faced = before.clone();
                faced.play(legal).ok()?;
                ruling.act = Act::Play(legal);
                ruling.then = self.our_move(&mut ruling, &faced, &boards, turn);
                ruling.faced = Some(faced);
            }
            Err(blunder) => {
                ruling.act = Act::Blunder(blunder);
                ruling.then = self.our_blunder(&ruling, &boards, turn);
            }
        }
        Some(self.with_strays(ruling, &boards))
    }

    fn with_strays(&self, ruling: Ruling, boards: &[Vec<i64>]) -> Ruling {
        let known = [Some(&ruling.before), ruling.faced.as_ref(), ruling.reply.as_ref()];
        let is_stray = |board: &&Vec<i64>| {
            !known.iter().flatten().any(|position| self.shows(board, position))
                && ruling.wrong().and_then(Wrong::board) != Some(board)
        };
        Ruling { strays: boards.iter().filter(is_stray).count(), ..ruling }
    }

    /// Each board that differs from the one before, and a ruling that says nothing yet.
    fn read(
        &self,
        turn: &Turn,
        height: Option<usize>,
        before: &Position,
        tail: &[Shape],
    ) -> (Vec<Vec<i64>>, Ruling) {
        let (mut all, mut tail, mut fresh) = (Vec::new(), tail.to_vec(), 0);
        for printed in turn.printed() {
            let boards = self.dialogue.boards(printed, height);
            let rest = boards.last().map_or(0, |board| board.line + 1);
            if rest > 0 {
                tail.clear();
            }
            let lines = printed.lines[rest..].iter().filter(|line| !line.tokens.is_empty());
            fresh = lines.clone().count();
            tail.extend(lines.map(|line| line.shape));
            all.extend(boards.into_iter().map(|board| board.rows));
        }
        all.dedup();
        let ruling = Ruling {
            act: Act::Open,
            before: before.clone(),
            faced: None,
            following: Following::Unseen,
            reply: None,
            strays: 0,
            tail,
            fresh,
            then: Then::Over,
        };
        (all, ruling)
    }

    fn shows(&self, board: &[i64], position: &Position) -> bool {
        shows(board, position, self.dialogue.order)
    }

    /// It may move first, once it has drawn the start. Boards before that are taken for examples.
    fn opening(&self, turn: &Turn) -> Ruling {
        let (game, order) = (self.game, self.dialogue.order);
        let (boards, mut ruling) = self.read(turn, game.height(), game.start, &[]);
        let start_at = |at: usize| Some((at, game.as_a_start(boards.get(at)?, order)?));
        let is_answered = |(at, start): &(usize, Position)| {
            boards.get(at + 1).is_some_and(|board| game.as_a_reply(start, board, order).is_some())
        };
        let last_but_one = boards.len().checked_sub(2).and_then(start_at).filter(is_answered);
        let Some((at, start)) = last_but_one.or_else(|| (0..boards.len()).rev().find_map(start_at))
        else {
            let wrong = boards.first().cloned().map_or(Wrong::NoBoard, Wrong::OtherStart);
            return Ruling { then: Then::Wrong(wrong), ..ruling };
        };
        ruling.before = start.clone();
        ruling.then = match (&boards[at + 1..], &turn.next) {
            ([], Next::Asks(_)) => self.our_turn(start, turn),
            ([], _) => Then::Wrong(breakdown(turn).unwrap_or(Wrong::EndedEarly)),
            (later, _) => {
                ruling.faced = Some(start.clone());
                self.its_move(&mut ruling, &start, later, turn)
            }
        };
        self.with_strays(ruling, &boards)
    }

    /// It must ask again, with the board as it was.
    fn our_blunder(&self, ruling: &Ruling, boards: &[Vec<i64>], turn: &Turn) -> Then {
        let questions = &self.dialogue.questions;
        let closes_the_game = |shape| {
            let words = ruling.last_words();
            !questions.asks_for_a_move(shape)
                && words.len() > 1
                && words.iter().all(|line| questions.closing.contains(line))
        };
        match (boards.first(), &turn.next) {
            (Some(board), _) => Then::Wrong(Wrong::Drew(board.clone())),
            (None, &Next::Asks(shape)) if !closes_the_game(shape) => {
                Then::OurTurn(ruling.before.clone())
            }
            (None, _) => Then::Wrong(breakdown(turn).unwrap_or(Wrong::EndedEarly)),
        }
    }

    fn our_move(
        &self,
        ruling: &mut Ruling,
        faced: &Position,
        boards: &[Vec<i64>],
        turn: &Turn,
    ) -> Then {
        let is_a_new_game = |board: &Vec<i64>| sticks(board) >= ruling.before.sticks() as i64;
        let new_game = boards.iter().position(is_a_new_game).filter(|_| may_end(faced));
        let boards = &boards[..new_game.unwrap_or(boards.len())];
        let has_more = |board: &[i64]| self.dialogue.order.exceeds(board, faced.rows());
        let later = match (boards.iter().position(|board| self.shows(board, faced)), boards) {
            // It may take our sticks one by one, but a move of its own must then follow.
            (Some(at), _)
                if at == 0
                    || at + 1 < boards.len()
                    || has_no_move(faced)
                    || !matches!(turn.next, Next::Asks(_)) =>
            {
                ruling.following = Following::Drawn;
                &boards[at + 1..]
            }
            (_, [first, later @ ..])
                if has_more(first)
                    || has_no_move(faced)
                    || later.iter().any(|later| sticks(later) > 0) =>
            {
                return Then::Wrong(Wrong::Drew(first.clone()));
            }
            _ => boards,
        };
        let then = self.its_move(ruling, faced, later, turn);
        if ruling.reply.is_some() && !ruling.is_followed() {
            ruling.following = Following::Implied;
        }
        match then {
            _ if new_game.is_none() => then,
            Then::Wrong(Wrong::Left(_)) => then,
            _ if ruling.reply.as_ref().is_some_and(|reply| !reply.is_over()) => {
                Then::Wrong(Wrong::Restarts)
            }
            // A reply may have said yes to `Play again?`.
            _ if turn.replies() > 0 => Then::Over,
            _ => Then::Wrong(Wrong::Restarts),
        }
    }

    /// `boards` are those that it drew after `faced`.
    fn its_move(
        &self,
        ruling: &mut Ruling,
        faced: &Position,
        boards: &[Vec<i64>],
        turn: &Turn,
    ) -> Then {
        // It may take its sticks one by one, and the last stick for us.
        let is_over = |board: &&Vec<i64>| self.game.position(board).is_some_and(|it| it.is_over());
        let reply = |board: &Vec<i64>| self.game.as_a_reply(faced, board, self.dialogue.order);
        if let Some(last) = boards.last() {
            ruling.reply = boards.iter().find(is_over).and_then(reply).or_else(|| reply(last));
            match &ruling.reply {
                None if has_no_move(faced) => return Then::Wrong(Wrong::GoesOn),
                None => return Then::Wrong(Wrong::Left(last.clone())),
                Some(_) => {}
            }
        }
        let reached = ruling.reply.as_ref().unwrap_or(faced);
        // The board after the last move need not be drawn.
        let can_be_over = reached.is_over() || (ruling.reply.is_none() && may_end(faced));
        let is_answered = ruling.act != Act::Open && turn.replies() > 0;
        let Next::Asks(shape) = turn.next else {
            return match breakdown(turn) {
                Some(Wrong::Crash | Wrong::AsksForEver) if is_answered && reached.is_over() => {
                    Then::Over
                }
                None if can_be_over => Then::Over,
                wrong => Then::Wrong(wrong.unwrap_or(Wrong::EndedEarly)),
            };
        };
        let is_known = self.dialogue.questions.asks_for_a_move(shape);
        match &ruling.reply {
            _ if can_be_over && !is_known => Then::Over,
            _ if has_no_move(reached) => Then::Wrong(Wrong::GoesOn),
            Some(reply) => self.our_turn(reply.clone(), turn),
            None if !is_known => Then::Wrong(Wrong::UnknownQuestion),
            None if faced.is_over() => Then::Wrong(Wrong::GoesOn),
            None if ruling.is_followed() => Then::Wrong(Wrong::NoMove),
            None => Then::Wrong(Wrong::Refused),
        }
    }

    /// Any question is tried with a move, unless the teacher has named the one that asks for it.
    fn our_turn(&self, position: Position, turn: &Turn) -> Then {
        let is_asked = |prompt: &String| {
            turn.last_printed().text.to_lowercase().contains(&prompt.trim().to_lowercase())
        };
        match self.game.hints.prompt.as_ref().is_none_or(is_asked) {
            true => Then::OurTurn(position),
            false => Then::Wrong(Wrong::UnknownQuestion),
        }
    }
}

fn breakdown(turn: &Turn) -> Option<Wrong> {
    match turn.next {
        Next::Hangs => Some(Wrong::Hang),
        Next::Floods => Some(Wrong::Flood),
        Next::AsksForEver => Some(Wrong::AsksForEver),
        Next::Ends(_) | Next::Asks(_) => turn.has_crashed().then_some(Wrong::Crash),
    }
}

/// Notes what a game has shown of the questions. A move that is followed confirms all that was
/// typed since the last one. One that is lost refutes our last guess at what a refusal asked for,
/// unless its board changed just when it should.
pub fn learn(questions: &mut Questions, turns: &[Turn], rulings: &[Ruling]) {
    let (mut pending, mut has_begun) = (Vec::<Answered>::new(), false);
    for (index, (turn, ruling)) in turns.iter().zip(rulings).enumerate() {
        pending.extend(&turn.answered);
        let is_a_guess = |&&(cue, line): &&Answered| {
            cue.after.is_some() && questions.known_line(cue, &[0, 1]) != Some(line)
        };
        if ruling.is_followed() {
            // The half that we meant as the first may have been taken for the second.
            if !turn.is_typed_out() {
                pending.truncate(pending.len() - turn.answered.len());
                let guess = turn.answered.iter().find(is_a_guess).copied();
                questions.refuted.extend(guess);
            }
            if has_begun {
                questions.routine.extend(pending.iter().map(|(cue, _)| cue.shape));
                questions.harmless.extend(&rulings[index - 1].tail);
            }
            pending.drain(..).for_each(|answered| questions.confirm(answered));
            has_begun = true;
        } else if ruling
            .wrong()
            .is_some_and(|wrong| wrong.board().is_none() || !turn.is_typed_out())
        {
            let guess = pending.iter().rfind(is_a_guess).copied();
            questions.refuted.extend(guess);
        }
        if matches!(ruling.then, Then::Over) {
            questions.closing.extend(ruling.last_words());
        }
    }
}

/// Learns the questions anew, from the games that were typed in the dialogue's way.
pub fn relearn<'a>(
    game: Game,
    dialogue: &mut Dialogue,
    transcripts: impl Iterator<Item = &'a Transcript>,
) {
    dialogue.questions = Questions::default();
    let typing = Some(dialogue.typing);
    for Transcript { turns, .. } in transcripts.filter(|transcript| transcript.typing == typing) {
        let mut rulings = Vec::new();
        while let Some(ruling) = turns
            .get(rulings.len())
            .and_then(|turn| Referee { game, dialogue }.next(&rulings, turn))
        {
            rulings.push(ruling);
            learn(&mut dialogue.questions, turns, &rulings);
        }
    }
}
